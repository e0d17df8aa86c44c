package screening

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// Headers are matched in lower case, without spaces, punctuation and remarks in brackets.
const (
	parties = `vendor|supplier|company|customer|client|counterparty|entity|organi[sz]ation|business|party|partner|businesspartner|` +
		`thirdparty|payee|beneficiary|creditor|contractor|merchant|firm|person|individual|subject|` +
		`firma|lieferant|kunde|unternehmen|fournisseur|société|entreprise|proveedor|empresa|fornitore|fornecedor|leverancier`
	names = `names?|name1|nom|nombre|nome|naam`
)

// A headerPattern is compiled at its first use, so that the server's start does not pay for it.
type headerPattern func() *regexp.Regexp

func header(pattern string) headerPattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(` + pattern + `)$`) })
}

var (
	partyNameHeader = header(`(` + parties + `)s?(legal|full)?(` + names + `)|nameof(the)?(` + parties + `)|(legal|legalentity|full|registered)name|` +
		`firmenname|lieferantenname|raisonsociale|raz[oó]nsocial|ragionesociale`)
	plainNameHeader = header(names)
	partyHeader     = header(`(` + parties + `)s?`)
	firstNameHeader = header(`(first|given|fore)names?|vorname|prénom`)
	middleHeader    = header(`middlenames?|patronymic`)
	lastNameHeader  = header(`(last|family|sur)name|nachname|apellidos?|cognome`)

	// Of several columns, the one that an earlier pattern matches is taken.
	countryHeaders = []headerPattern{
		header(`(` + parties + `)?country(name|code|iso[23]?|region|of(residence|registration|incorporation))?`),
		header(`jurisdiction|domicile|land|pays|país|pais|paese`),
	}
	birthHeaders = []headerPattern{header(`dob|dateofbirth|birthdate|birthday|born|geburtsdatum|datedenaissance|fechadenacimiento`)}

	totalLabel = header(`(grand|sub)?totals?|sum|summe|gesamt`)

	remark = regexp.MustCompile(`\(.*\)|\[.*\]`)
)

func foldHeader(cell string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '#' {
			return unicode.ToLower(r)
		}
		return -1
	}, remark.ReplaceAllString(cell, ""))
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

func nameChoices(cells []string, below []record) (choices [][]int, certain bool) {
	each := func(columns []int) {
		for _, column := range columns {
			choices = append(choices, []int{column})
		}
	}
	if each(matching(cells, partyNameHeader)); choices != nil {
		return choices, true
	}
	plain, first, last := matching(cells, plainNameHeader), matching(cells, firstNameHeader), matching(cells, lastNameHeader)
	switch {
	case first != nil && last != nil:
		choices = append(choices, slices.Concat(first[:1], matching(cells, middleHeader), last[:1]))
		each(plain)
	case plain != nil && (first != nil || last != nil): // "Name" is then the other half
		choices = append(choices, slices.Concat(first, plain[:1], last))
	default:
		each(plain)
	}
	certain = choices != nil
	each(slices.DeleteFunc(matching(cells, partyHeader), func(column int) bool { return len(cells) > 1 && holdsCodes(below, column) }))
	return choices, certain
}

// holdsCodes reports whether a column such as "Vendor" holds account numbers, not names.
func holdsCodes(rows []record, column int) bool {
	rows = rows[:min(len(rows), 50)]
	codes := 0
	for _, r := range rows {
		if cell := r.cell(column); cell == "" || !strings.Contains(cell, " ") && strings.ContainsFunc(cell, unicode.IsDigit) && cell == strings.ToUpper(cell) {
			codes++
		}
	}
	return 2*codes > len(rows)
}
