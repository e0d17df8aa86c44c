package bind

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/engine/args"
	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/index"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
	"github.com/sugra-go/sugra-api-mcp/server/internal/spelling"
)

// A Request is an operation with the inputs that were read from a question. Every value has passed the argument check.
type Request struct {
	Operation    *model.Operation
	Params, Body rawjson.Object
	Each         rawjson.Object // an input that needs several requests, with its value in each
	Assumed      []string       // what was filled in although the question does not state it
	StandIn      string         // says that something else stands for a subject, as a capital does for a state
}

// String writes a request as its operation and its inputs.
func (r Request) String() string {
	if r.Operation == nil {
		return "nothing"
	}
	words := r.Operation.ID
	if inputs := slices.Concat(r.Params, r.Body); len(inputs) > 0 {
		words += " " + string(inputs.JSON())
	}
	if r.Each != nil {
		words += " each " + string(r.Each.JSON())
	}
	return words
}

// A Binding is the request that a question makes of one target, and what it leaves undone.
type Binding struct {
	Request
	Missing  []string         // required inputs that are neither stated nor given
	Unused   []*entity.Entity // what is stated, and would be neither sent nor covered by the reply
	Conflict string           // an input for which the question states more values than it takes
	Lookup   *Request         // finds a value that is missing
	Since    int              // the first year of the data; 0 when it is not known
	Reach    string           // says what time the data has, after Untimely words; it may be empty

	Used       text.Set // the words that went into values, or that a given value stands for
	Searched   text.Set // those of them that went in as free text
	Chosen     text.Set // those of them that chose a known value
	Repeated   text.Set // those of them for which the request is repeated
	Passed     text.Set // words for a known value that the request does not have
	Untimely   text.Set // words for a time or a frequency that the operation does not have
	Loose      bool     // the reply answers a stated sum or period only roughly, as a rate does a conversion
	Guessed    bool     // an input has a customary value, for want of a stated one
	Converts   bool     // it carries a sum of money that the question states
	HasGiven   bool     // a given input says what is wanted, and not just how much
	HasGivenID bool     // and it is an id, whose subject cannot be told
}

// IsComplete reports whether the request has all that it needs and all that was stated, or will have after its lookup.
func (b *Binding) IsComplete() bool {
	return (b.Missing == nil || b.Lookup != nil) && len(b.Unused) == 0 && b.Untimely == 0 && b.Conflict == ""
}

// mostRequests is how many values the gateway's each takes.
const mostRequests = 12

type binder struct {
	Binding
	q       *Question
	t       *Target
	overlap *index.Overlap
	given   []string
	sent    []assignment

	series    reach // of the target, or of the series that was chosen
	quarterly bool  // an input switched it to quarters
}

type assignment struct {
	*input
	values []string
}

// Bind fills a target's inputs. It leaves alone those that are given, whose names are as the target spells them.
func Bind(q *Question, t *Target, overlap *index.Overlap, given []string) Binding {
	b := binder{q: q, t: t, overlap: overlap, given: given, series: t.reach}
	b.Operation, b.HasGiven = t.Operation, slices.Contains(given, "body")
	for _, in := range t.inputs {
		if b.isGiven(&in) && in.Kind != model.KindCount && in.Kind != model.KindOffset {
			code := in.Schema.Type == model.String && in.Schema.Enum == nil && in.Schema.Default == ""
			b.HasGiven, b.HasGivenID = true, b.HasGivenID || in.kind&idKinds != 0 || in.Kind == "" && (in.Required || code)
		}
	}
	b.bindSeries()
	b.bindParties()
	b.bindPlace()
	b.bindBase()
	b.bindPairs()
	b.bindSubjects()
	b.bindBounds()
	b.bindWindow()
	b.bindValues()
	b.bindTime()
	b.bindNumbers()
	b.bindText()
	b.bindCustomary()
	b.findUnused()
	b.assumeAmerica()
	b.findMissing()
	b.Since = b.series.since
	return b.Binding
}

func (b *binder) assume(format string, args ...any) {
	b.Assumed = append(b.Assumed, fmt.Sprintf(format, args...))
}

// valuesOf returns what an input was set to, or nil.
func (b *binder) valuesOf(in *input) []string {
	for _, a := range b.sent {
		if a.input == in {
			return a.values
		}
	}
	return nil
}

func (b *binder) isGiven(in *input) bool { return in != nil && slices.Contains(b.given, in.Name) }

func (b *binder) has(in *input) bool { return b.valuesOf(in) != nil || b.isGiven(in) }

func (b *binder) hasNamed(name string) bool {
	return slices.Contains(b.given, name) || slices.ContainsFunc(b.sent, func(a assignment) bool { return a.Name == name })
}

// set gives an input the values that some words state, if it can take them. A given value stands for those words instead.
func (b *binder) set(in *input, from text.Set, values ...string) bool {
	if in == nil || len(values) == 0 || b.valuesOf(in) != nil {
		return false
	}
	if b.isGiven(in) {
		b.Used |= from
		return true
	}
	return len(values) <= in.capacity() && b.setJSON(in, from, in.encode(values), values)
}

func (b *binder) setNumber(in *input, from text.Set, n int) bool {
	return n > 0 && b.set(in, from, strconv.Itoa(n))
}

func (b *binder) setJSON(in *input, from text.Set, value jsontext.Value, values []string) bool {
	if value = args.Conform(in.Param, value); value == nil || b.excludes(in) {
		return false
	}
	member := rawjson.Member{Name: in.Name, Value: value}
	if in.In == "" {
		b.Body = append(b.Body, member)
	} else {
		b.Params = append(b.Params, member)
	}
	b.Used, b.sent = b.Used|from, append(b.sent, assignment{in, values})
	return true
}

// setAll is set for values that may be more than one request takes. It then shares them out over several.
func (b *binder) setAll(in *input, from text.Set, values ...string) bool {
	if b.set(in, from, values...) {
		return true
	}
	if in == nil || len(values) <= in.capacity() || len(values) > mostRequests*in.capacity() {
		return false
	}
	if holdsAll := b.t.Worldwide && !in.Required; holdsAll || b.has(in) || b.Each != nil || in.In == "" {
		return false
	}
	var shares []jsontext.Value
	for share := range slices.Chunk(values, in.capacity()) {
		if shares = append(shares, args.Conform(in.Param, in.encode(share))); shares[len(shares)-1] == nil {
			return false
		}
	}
	b.Each, b.Repeated = b.Each.With(in.Name, shares), from
	b.Used, b.sent = b.Used|from, append(b.sent, assignment{in, values})
	return true
}

// together makes some assignments, or none if one of them fails.
func (b *binder) together(assign func() bool) bool {
	before, sent := b.Binding, b.sent
	if assign() {
		return true
	}
	b.Binding, b.sent = before, sent
	return false
}

func (in *input) encode(values []string) jsontext.Value {
	if in.Schema.Type == model.Array {
		return rawjson.Marshal(values)
	}
	return rawjson.Quote(strings.Join(values, ","))
}

// excludes reports whether no group holds both an input and those of the groups that have a value already.
func (b *binder) excludes(in *input) bool {
	names := slices.DeleteFunc(slices.Concat(b.t.Groups...), func(name string) bool { return name != in.Name && !b.hasNamed(name) })
	return slices.Contains(names, in.Name) && !slices.ContainsFunc(b.t.Groups, func(group []string) bool {
		return !slices.ContainsFunc(names, func(name string) bool { return !slices.Contains(group, name) })
	})
}

// Recognize returns the inputs that were given as an operation spells them, and whether it has them all.
func Recognize(op *model.Operation, params rawjson.Object, body jsontext.Value) (given []string, all bool) {
	all = true
	for _, m := range params {
		if m.Value.Kind() == 'n' {
			continue
		}
		name, ok := spelling.Match(m.Name, op.Params.Names(nil))
		if all = all && ok; ok {
			given = append(given, name)
		}
	}
	if body == nil {
		return given, all
	}
	fields, err := rawjson.ParseObject(body)
	for _, in := range cmp.Or(op.Body, &model.Schema{}).Properties {
		isGiven := func(m rawjson.Member) bool {
			_, same := spelling.Match(m.Name, []string{in.Name})
			return same
		}
		if err != nil || slices.ContainsFunc(fields, isGiven) {
			given = append(given, in.Name)
		}
	}
	return append(given, "body"), all && op.Body != nil
}

// SharesSubject reports whether some inputs of a target take a kind of subject that another takes too.
func (t *Target) SharesSubject(names []string, other *Target) bool {
	return slices.ContainsFunc(t.inputs, func(in input) bool { return slices.Contains(names, in.Name) && in.kind&subjectKinds&other.kinds != 0 })
}
