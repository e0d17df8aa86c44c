package search

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/words"
)

type builder struct {
	*index
	stemmer words.Stemmer
	text    []termID  // of the doc in hand
	phrases []phrase  // likewise
	listed  []listing // likewise
}

func build(catalog *model.Catalog, w weights) *index {
	x := &index{
		weights: w, lexicon: words.Load(), atlas: entity.Load(), docs: make([]doc, len(catalog.Operations)),
		terms: make([]term, 1, 7000), vocabulary: make(map[string]entry, 10000),
		recitals: make([]recital, 0, 4*len(catalog.Operations)), extended: map[*model.Param][]model.Value{},
		kindBits: map[model.Kind]kinds{}, patterns: map[string]func() (*regexp.Regexp, error){},
	}
	x.queries.New = func() any { return &query{index: x} }
	x.sortKinds()
	b := builder{index: x}
	for i, op := range catalog.Operations {
		x.docs[i] = doc{Operation: op, at: i, prior: w.priorOf(op)}
		b.describe(&x.docs[i])
	}
	slices.SortFunc(x.recitals, byWording)
	x.countTerms()
	x.post()
	return x
}

func (x *index) sortKinds() {
	for i, kind := range model.Kinds() {
		x.kindBits[kind] = 1 << i
	}
	x.countryKinds = x.kindsOf(model.KindCountryISO2, model.KindCountryISO2Lower, model.KindCountryISO3,
		model.KindCountryM49, model.KindCountryName, model.KindCountrySlug)
	x.namedKinds = x.kindsOf(model.KindTicker, model.KindCIK, model.KindCity, model.KindCoin)
	x.timeKinds = x.kindsOf(model.KindDate, model.KindStartDate, model.KindYear, model.KindStartYear, model.KindStartPeriod,
		model.KindRange, model.KindDays, model.KindWindow)
	x.freeKinds = x.kindsOf(model.KindText, model.KindName)
	x.subjectKinds = x.countryKinds | x.namedKinds | x.kindsOf(model.KindCUSIP, model.KindISIN, model.KindLEI, model.KindDOI,
		model.KindCoinSymbol, model.KindCurrency, model.KindLatitude, model.KindAirportIATA, model.KindAirportICAO,
		model.KindIP, model.KindCIDR, model.KindASN, model.KindDomain, model.KindUSState, model.KindUSStateFIPS, model.KindUSStateName)
}

func (b *builder) describe(d *doc) {
	b.text, b.phrases, b.listed = b.text[:0], b.phrases[:0], b.listed[:0]
	b.add(phrase{field: inSummary}, d.Summary)
	b.add(phrase{field: inID}, d.ID)
	b.readHolders(d)
	for _, keyword := range d.Keywords {
		b.add(phrase{field: inKeyword}, keyword)
	}
	for _, question := range d.Questions {
		b.add(phrase{field: inQuestion}, question)
		b.recitals = append(b.recitals, recital{b.wordingOf(question), d})
	}
	for _, institution := range d.Institutions {
		b.add(phrase{field: inInstitution}, institution)
	}
	if len(d.Institutions) == 1 {
		d.members, d.domestic = b.atlas.Members(d.Institutions[0]), b.atlas.IsDomestic(d.Institutions[0])
	}
	for sentence := range strings.SplitSeq(d.Description, ". ") {
		for clause := range strings.SplitSeq(sentence, "; ") {
			if !strings.Contains(clause, "_") { // else it tells of another operation
				b.add(phrase{field: inDescription}, clause)
			}
		}
	}
	b.addInputs(d, d.Params)
	if d.Body != nil {
		b.addInputs(d, d.Body.Properties)
	}
	d.text, d.phrases, d.listed = slices.Clone(b.text), slices.Clone(b.phrases), slices.Clone(b.listed)
}

// readHolders tells from the nouns of a summary whose tickers an operation takes.
func (b *builder) readHolders(d *doc) {
	var companies, funds bool
	for _, word := range words.Scan(d.Summary) {
		switch b.atlas.ClassOf(word) {
		case entity.Company:
			companies = true
		case entity.Fund, entity.Manager:
			funds, d.forEither = true, d.forEither || companies
		}
	}
	d.forFunds = funds && !companies
}

func (b *builder) addInputs(d *doc, params model.Params) {
	d.inputs = slices.Grow(d.inputs, len(params))
	for i := range params[:min(len(params), math.MaxUint8-len(d.inputs))] {
		p, input := &params[i], uint8(len(d.inputs))
		d.inputs = append(d.inputs, p)
		known := b.atlas.Values(d.Operation, p)
		if len(known) > len(p.Values) {
			b.extended[p] = known
		}
		kind := b.kindBits[p.Kind]
		d.kinds |= kind
		if p.Required {
			d.required |= kind
		}
		if p.Partner {
			d.partners |= kind
		}
		if takesList(p) {
			d.lists |= kind
		}
		if limits := p.Schema.Limits; limits != nil && limits.Pattern != "" && (p.Kind != "" || p.Required || p.Values != nil) {
			if _, ok := b.patterns[limits.Pattern]; !ok {
				b.patterns[limits.Pattern] = sync.OnceValues(func() (*regexp.Regexp, error) { return regexp.Compile(limits.Pattern) })
			}
		}
		for at, value := range known {
			for _, text := range value.Phrases {
				b.add(phrase{field: inValue, input: input, value: uint16(at)}, text)
				for _, subject := range b.atlas.Named(text) {
					if l := (listing{subject, input, uint16(at)}); !slices.Contains(b.listed, l) {
						b.listed = append(b.listed, l)
					}
				}
			}
		}
	}
}

// add appends a phrase to the doc in hand, without its <placeholders>.
func (b *builder) add(p phrase, text string) {
	from := len(b.text)
	for start, word := range words.Scan(text) {
		if start > 0 && text[start-1] == '<' {
			continue
		}
		if id := b.intern(word); id != noTerm && (b.terms[id].role != words.Stop || p.field == inValue) {
			b.text = append(b.text, id)
		}
	}
	if len(b.text) > math.MaxUint16 {
		b.text = b.text[:from]
	}
	if len(b.text) > from {
		p.from, p.to = uint16(from), uint16(len(b.text))
		b.phrases = append(b.phrases, p)
	}
}

// intern returns the term of a word, which it adds if there is room.
func (b *builder) intern(word string) termID {
	capitals := b.lexicon.KeepsCapitals(word)
	if id := b.vocabulary[string(words.AppendFold(make([]byte, 0, 32), word))].term; id != noTerm && !capitals {
		return id
	}
	token := words.Token{Text: word, Key: words.Fold(word)}
	key, role := b.lexicon.Classify(token)
	if b.vocabulary[key].term == noTerm && len(b.terms) < int(blank) {
		b.addTerm(key, role)
	}
	id := b.vocabulary[key].term
	if !capitals {
		b.vocabulary[token.Key] = entry{id, b.vocabulary[token.Key].family}
	}
	return id
}

func (b *builder) addTerm(key string, role words.Role) {
	id, stem := termID(len(b.terms)), b.stemmer.Stem(key)
	family := cmp.Or(b.vocabulary[stem].family, id)
	b.terms = append(b.terms, term{family: family, role: role})
	b.vocabulary[stem] = entry{b.vocabulary[stem].term, family}
	b.vocabulary[key] = entry{id, b.vocabulary[key].family}
	if last := family; last != id {
		for b.terms[last].next != noTerm {
			last = b.terms[last].next
		}
		b.terms[last].next = id
	}
}
