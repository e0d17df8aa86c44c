package screening

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/sugra-go/sugra-api-mcp/server/internal/lazyregexp"
)

// Headers are matched in lower case, without accents, spaces, punctuation and remarks in brackets.
const (
	// A role says what the party is to the list's owner. "Company" may be the owner's own.
	roles = `vendor|supplier|customer|client|counterparty|payee|creditor|contractor|merchant|` +
		`lieferant|kunde|fournisseur|proveedor|fornitore|fornecedor|leverancier`
	parties = roles + `|company|entity|organi[sz]ation|business|party|partner|businesspartner|thirdparty|beneficiary|firm|person|individual|subject|` +
		`firma|unternehmen|societe|entreprise|empresa`
	names = `names?|name1|nom|nombres?|nome|naam`
)

// A headerPattern is compiled at its first use, so that the server's start does not pay for it.
type headerPattern func() *regexp.Regexp

func header(pattern string) headerPattern {
	return lazyregexp.New(`^(` + pattern + `)$`)
}

var (
	partyNameHeader = header(`(` + parties + `)s?(legal|full)?(` + names + `)|(` + names + `)(of|ofthe|des|der|du|del?|dela|do|da)?(` + parties + `)(en)?|` +
		`(legal|legalentity|full|registered)name|nombrecompleto|nombreyapellidos|nomcomplet|firmenname|lieferantenname|raisonsociale|razonsocial|razaosocial|ragionesociale`)
	plainNameHeader = header(names)
	partyHeader     = header(`(` + parties + `)s?`)
	roleHeader      = header(`(` + roles + `)s?`)
	firstNameHeader = header(`(first|given|fore|christian)names?|vornamen?|prenoms?|voorna(am|men)`)
	middleHeader    = header(`middlenames?|patronymic|tussenvoegsel`)
	lastNameHeader  = header(`(last|family|sur)names?|(nach|familien|zu)name|nomdefamille|(primer|segundo)?apellidos?(paterno|materno|[12])?|cognome|sobrenome|apelido|achternaam`)
	// Beside a first and a last name, such a column may be the company, and those its contact person.
	accountNameHeader = header(`(account|contact|display|trading)name`)
	secondLineHeader  = header(`name2`)

	// Of several columns, the one that an earlier pattern matches is taken.
	countryHeaders = []headerPattern{
		header(`(` + parties + `|registered|address|billing)?country(name|code|iso[23]?|region|of(residence|registration|incorporation))?`),
		header(`jurisdiction|domicile|land|pays|pais|paese`),
	}
	birthHeaders = []headerPattern{header(`dob|dateofbirth|birthdate|birthday|born|geburtsdatum|datedenaissance|fechadenacimiento`)}

	totalLabel = header(`(grand|sub)?totals?|sum|summe|gesamt`)

	remark = lazyregexp.New(`\(.*\)|\[.*\]`)
)

func foldHeader(cell string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '#' {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFD.String(remark().ReplaceAllString(cell, "")))
}

func matching(cells []string, pattern headerPattern) (columns []int) {
	for i, cell := range cells {
		if pattern().MatchString(foldHeader(cell)) {
			columns = append(columns, i)
		}
	}
	return columns
}

// findColumn returns -1 if there is no such column.
func findColumn(cells []string, patterns []headerPattern) int {
	for _, pattern := range patterns {
		if columns := matching(cells, pattern); columns != nil {
			return columns[0]
		}
	}
	return -1
}

// nameColumns reads cells as a header, and returns the columns that make up the name, or nil. It is not certain of a
// word such as "Company", which data may hold too. If several columns could be meant, it returns one and an error.
func nameColumns(cells []string, below []record, wanted []string) (columns []int, certain bool, err error) {
	if wanted != nil && columnNumbers(wanted) == nil {
		return wantedColumns(cells, wanted), true, nil
	}
	choices, certain := nameChoices(cells, below)
	if numbers := columnNumbers(wanted); numbers != nil && choices != nil {
		if slices.Max(numbers) >= len(cells) {
			return nil, false, nil
		}
		return numbers, certain, nil
	}
	if len(choices) == 0 {
		return nil, false, nil
	}
	if len(choices) > 1 {
		var flags []string
		for _, choice := range choices {
			flag := ""
			for _, column := range choice {
				flag += fmt.Sprintf(" --column %q", cells[column])
			}
			flags = append(flags, flag)
		}
		err = fmt.Errorf("has several columns that may hold the names: choose with%s", strings.Join(flags, " or"))
	}
	return choices[0], certain, err
}

func wantedColumns(cells, wanted []string) (columns []int) {
	for _, name := range wanted {
		column := slices.Index(cells, name)
		if column < 0 && foldHeader(name) != "" {
			column = slices.IndexFunc(cells, func(cell string) bool { return foldHeader(cell) == foldHeader(name) })
		}
		if column < 0 {
			return nil
		}
		columns = append(columns, column)
	}
	return columns
}

// nameChoices returns each way to read a name from the columns. There are several if the header leaves that open.
func nameChoices(cells []string, below []record) (choices [][]int, certain bool) {
	each := func(columns []int) {
		for _, column := range columns {
			choices = append(choices, []int{column})
		}
	}
	withNames := func(pattern headerPattern) []int {
		return slices.DeleteFunc(matching(cells, pattern), func(column int) bool { return len(cells) > 1 && holdsCodes(below, column) })
	}
	if named := matching(cells, partyNameHeader); named != nil {
		each(named)
		// "Vendor" gives way to "Vendor name", but not to "Full name", which may be its contact person's.
		each(slices.DeleteFunc(withNames(roleHeader), func(column int) bool {
			return strings.Contains(foldHeader(cells[named[0]]), strings.TrimSuffix(foldHeader(cells[column]), "s"))
		}))
		return choices, true
	}
	plain, first, last := matching(cells, plainNameHeader), matching(cells, firstNameHeader), matching(cells, lastNameHeader)
	middle := matching(cells, middleHeader)
	switch {
	case first != nil && last != nil:
		choices = append(choices, slices.Concat(first[:1], middle, last))
		each(plain)
		each(withNames(accountNameHeader))
	case plain != nil && first != nil: // "Name" is then the other half
		choices = append(choices, slices.Concat(first, middle, plain[:1]))
	case plain != nil && last != nil:
		choices = append(choices, slices.Concat(plain[:1], middle, last))
	default:
		each(plain)
		// SAP's "Name 2" holds the rest of a long name in some rows, and a department in others.
		if second := matching(cells, secondLineHeader); plain != nil && second != nil && isUsed(below, second[0]) {
			choices = append(choices, []int{plain[0], second[0]})
		}
	}
	certain = choices != nil
	each(withNames(partyHeader))
	return choices, certain
}

func isUsed(rows []record, column int) bool {
	return slices.ContainsFunc(rows, func(r record) bool { return r.cell(column) != "" })
}

var yesOrNo = header(`y|n|x|yes|no|true|false|ja|nein|wahr|falsch|oui|non|vrai|faux|si`)

// holdsCodes reports whether a column such as "Vendor" holds account numbers or ticks, not names.
func holdsCodes(rows []record, column int) bool {
	rows = rows[:min(len(rows), 50)]
	codes := 0
	for _, r := range rows {
		cell := r.cell(column)
		isNumber := !strings.Contains(cell, " ") && strings.ContainsFunc(cell, unicode.IsDigit) && cell == strings.ToUpper(cell)
		if cell == "" || isNumber || yesOrNo().MatchString(foldHeader(cell)) {
			codes++
		}
	}
	return 2*codes > len(rows)
}
