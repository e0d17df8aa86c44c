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

type index struct {
	weights
	lexicon    *words.Lexicon
	atlas      *entity.Atlas
	docs       []doc // in the catalog's order
	terms      []term
	postings   []posting                      // of all terms, end to end
	vocabulary map[string]entry               // by folded word, in every form that the catalog has, and by stem
	recitals   []recital                      // sorted by wording
	extended   map[*model.Param][]model.Value // the known values of the inputs that the tables add to
	queries    sync.Pool                      // spent ones, for their buffers
	kindBits   map[model.Kind]kinds
	patterns   map[string]func() (*regexp.Regexp, error) // compiled at their first use

	countryKinds, subjectKinds, namedKinds, freeKinds, timeKinds kinds
}

type termID uint16

const noTerm termID = 0

// An entry is what some letters stand for.
type entry struct {
	term   termID // as a word
	family termID // as a stem: the first term that has it
}

// A term is a word of the catalog, in the singular.
type term struct {
	family   termID // the first term with the same stem
	next     termID // the next one
	role     words.Role
	rarity   float32 // inverse document frequency of the family
	from, to int32   // in the index's postings
}

// A posting says how strongly an operation's text has a term, out of 255.
type posting uint32

func (p posting) doc() int        { return int(p >> 8) }
func (p posting) strength() uint8 { return uint8(p) }

// kinds is a set of parameter kinds.
type kinds uint64

// A doc is an operation as the index sees it.
type doc struct {
	*model.Operation
	at        int
	inputs    []*model.Param // parameters, then the properties of the body
	members   []string       // the countries or currencies that its institution keeps to
	phrases   []phrase
	text      []termID // of all phrases, end to end
	listed    []listing
	kinds     kinds // of all inputs
	required  kinds
	partners  kinds
	lists     kinds
	forFunds  bool // it is for funds or their managers, and takes no company by its ticker or CIK
	forEither bool // it takes a fund as it does a company, and so tells nothing of a company's funds
	domestic  bool // it knows only US listings
	prior     float64
}

// A field is the part of a note that a phrase comes from.
type field uint8

const (
	inSummary field = iota
	inKeyword
	inQuestion
	inValue
	inID
	inInstitution
	inDescription
	fields
)

type phrase struct {
	from, to uint16 // in the doc's text
	field    field
	input    uint8  // of a value
	value    uint16 // likewise
}

// A listing is a known value of an input that stands for a subject.
type listing struct {
	subject *entity.Subject
	input   uint8
	value   uint16
}

// foreign reports whether an operation keeps to countries other than the US.
func (d *doc) foreign() bool { return d.Countries != nil && !slices.Contains(d.Countries, "US") }

func (d *doc) terms(p phrase) []termID { return d.text[p.from:p.to] }

func (x *index) postingsOf(id termID) []posting { return x.postings[x.terms[id].from:x.terms[id].to] }

// known returns the values that an input is known to take.
func (x *index) known(p *model.Param) []model.Value {
	if values, ok := x.extended[p]; ok {
		return values
	}
	return p.Values
}

func (x *index) kindsOf(list ...model.Kind) (set kinds) {
	for _, kind := range list {
		set |= x.kindBits[kind]
	}
	return set
}

// lookup finds the term of a folded word.
func (x *index) lookup(key string) termID {
	return cmp.Or(x.vocabulary[key].term, x.vocabulary[x.lexicon.Term(key)].term)
}

// rarityOf is the inverse document frequency of what so many operations have.
func (x *index) rarityOf(count int) float64 {
	share := (float64(count) + 0.5) / (float64(len(x.docs)) + 1)
	return math.Log(1 + 1/max(share, x.rarest))
}

func (x *index) docOf(id string) *doc {
	at, found := slices.BinarySearchFunc(x.docs, id, func(d doc, id string) int { return strings.Compare(d.ID, id) })
	if !found {
		return nil
	}
	return &x.docs[at]
}
