package search

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/words"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/world"
)

type builder struct {
	*index
	typed   map[string]termID           // by word as written, to fold each only once
	named   map[string][]*world.Subject // by value phrase, likewise
	text    []termID                    // of the doc in hand
	phrases []phrase
}

func build(catalog *model.Catalog, w weights) *index {
	x := &index{
		weights: w, lexicon: words.Load(), atlas: world.Load(), docs: make([]doc, len(catalog.Operations)),
		terms: make([]term, 0, 8000), termIDs: make(map[string]termID, 10000), families: make(map[string][]termID, 7000),
		wordings: make(map[wording][]*doc, 4*len(catalog.Operations)),
		kindBits: map[model.Kind]kinds{}, patterns: map[string]*regexp.Regexp{},
	}
	x.sortKinds()
	b := builder{index: x, typed: make(map[string]termID, 12000), named: map[string][]*world.Subject{}}
	for i, op := range catalog.Operations {
		x.docs[i] = doc{Operation: op, at: i, prior: w.priorOf(op)}
		b.describe(&x.docs[i])
	}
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
	b.text, b.phrases = b.text[:0], b.phrases[:0]
	b.add(phrase{field: inSummary}, d.Summary)
	b.add(phrase{field: inID}, d.ID)
	d.forFunds = b.forFunds(d.Summary)
	for _, keyword := range d.Keywords {
		b.add(phrase{field: inKeyword}, keyword)
	}
	for _, question := range d.Questions {
		b.add(phrase{field: inQuestion}, question)
		w := b.wordingOf(question)
		b.wordings[w] = append(b.wordings[w], d)
	}
	for _, institution := range d.Institutions {
		b.add(phrase{field: inInstitution}, institution)
	}
	if len(d.Institutions) == 1 {
		d.members = b.atlas.Members(d.Institutions[0])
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
	d.text, d.phrases = slices.Clone(b.text), slices.Clone(b.phrases)
}

func (b *builder) forFunds(summary string) (funds bool) {
	for _, word := range words.Scan(strings.ToLower(summary)) {
		switch b.atlas.ClassOf(word) {
		case world.Company:
			return false
		case world.Fund, world.Manager:
			funds = true
		}
	}
	return funds
}

func (b *builder) addInputs(d *doc, params model.Params) {
	for i := range params[:min(len(params), math.MaxUint8-len(d.inputs))] {
		p, input := &params[i], uint8(len(d.inputs))
		d.inputs, d.known = append(d.inputs, p), append(d.known, b.atlas.Values(d.Operation, p))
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
				b.patterns[limits.Pattern], _ = regexp.Compile(limits.Pattern) // what Go cannot compile is left to the API
			}
		}
		for at, value := range d.known[input] {
			for _, text := range value.Phrases {
				b.add(phrase{field: inValue, input: input, value: uint16(at)}, text)
				for _, subject := range b.subjects(text) {
					if l := (listing{subject, input, uint16(at)}); !slices.Contains(d.listed, l) {
						d.listed = append(d.listed, l)
					}
				}
			}
		}
	}
}

func (b *builder) subjects(text string) []*world.Subject {
	subjects, ok := b.named[text]
	if !ok {
		subjects = b.atlas.Named(text)
		b.named[text] = subjects
	}
	return subjects
}

// add appends a phrase to the doc in hand, without its <placeholders>.
func (b *builder) add(p phrase, text string) {
	from := len(b.text)
	for start, word := range words.Scan(text) {
		if start > 0 && text[start-1] == '<' {
			continue
		}
		if id := b.intern(word); b.terms[id].role != words.Stop || p.field == inValue {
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

func (b *builder) intern(word string) termID {
	if id, ok := b.typed[word]; ok {
		return id
	}
	token := words.Token{Text: word, Key: words.Fold(word)}
	key, role := b.lexicon.Classify(token)
	id, ok := b.termIDs[key]
	if !ok {
		id = termID(len(b.terms))
		stem := words.Stem(key)
		b.termIDs[key], b.families[stem] = id, append(b.families[stem], id)
		b.terms = append(b.terms, term{family: b.families[stem][0], role: role})
	}
	if _, ok := b.termIDs[token.Key]; !ok && role != words.Stop && key != word {
		b.termIDs[token.Key] = id
	}
	b.typed[word] = id
	return id
}

// post turns the docs' texts into postings, by BM25F: fields add up by weight, and the sum saturates.
func (x *index) post() {
	counts, families := make([]int, len(x.terms)), make([]int, len(x.terms))
	lastDoc, lastFamily := make([]int, len(x.terms)), make([]int, len(x.terms))
	total, length := 0, 0
	for i := range x.docs {
		length += len(x.docs[i].text)
		for _, id := range x.docs[i].text {
			if lastDoc[id] != i+1 {
				lastDoc[id], counts[id], total = i+1, counts[id]+1, total+1
			}
			if family := x.terms[id].family; lastFamily[family] != i+1 {
				lastFamily[family], families[family] = i+1, families[family]+1
			}
		}
	}
	all := make([]posting, total)
	for id := range x.terms {
		t := &x.terms[id]
		t.postings, all = all[:0:counts[id]], all[counts[id]:]
		t.rarity = float32(x.rarityOf(families[t.family]))
	}
	sums, valued := make([]float64, len(x.terms)), make([]float64, len(x.terms))
	for i := range x.docs {
		d := &x.docs[i]
		own := 0
		for _, p := range d.phrases {
			weight := x.field[p.field]
			if p.field == inKeyword || p.field == inValue {
				weight /= math.Sqrt(float64(p.to - p.from))
			}
			for _, id := range d.terms(p) {
				if p.field == inValue { // many values share a word without making it more telling
					valued[id] = max(valued[id], weight)
				} else {
					sums[id], own = sums[id]+weight, own+1
				}
			}
		}
		norm := 1 - x.lengthNorm + x.lengthNorm*float64(own*len(x.docs))/float64(length)
		for _, id := range d.text {
			if sum := sums[id]/norm + valued[id]; sum > 0 && x.terms[id].role != words.Stop {
				x.terms[id].postings = append(x.terms[id].postings, posting(i<<8|max(1, int(255*sum/(sum+1)))))
			}
			sums[id], valued[id] = 0, 0
		}
	}
}
