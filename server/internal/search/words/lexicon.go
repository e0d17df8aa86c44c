package words

import (
	_ "embed"
	"slices"
	"strings"
)

var (
	//go:embed data/stop.txt
	stopTable string
	//go:embed data/filler.txt
	fillerTable string
	//go:embed data/offtopic.txt
	offTopicTable string
	//go:embed data/spellings.txt
	spellingTable string
	//go:embed data/synonyms.txt
	synonymTable string
	//go:embed data/capitals.txt
	capitalTable string
	//go:embed data/cues.txt
	cueTable string
)

// A Role says how much a word tells about what is wanted.
type Role uint8

// The roles.
const (
	Content  Role = iota
	Stop          // nothing
	Filler        // little: it may break a tie, and is not missed
	OffTopic      // that the request is not for data
)

// A Cue is a sort of word that changes the sense of a sentence.
type Cue string

// The cues.
const (
	Negation  Cue = "negation"
	Holdings  Cue = "holdings"  // what a catalog has
	Offered   Cue = "offered"   // that it is to be had
	Machinery Cue = "machinery" // the API itself
	Recency   Cue = "recency"   // that the newest figure is wanted
	Aspect    Cue = "aspect"    // a filler that is what is asked, if nothing else is: "what time is it in Tokyo"
)

// LongestSynonym is the most words that a phrase with synonyms has.
const LongestSynonym = 4

// A Lexicon is what the tables say of English words.
type Lexicon struct {
	roles     map[string]Role
	spellings map[string]string
	synonyms  map[string][]string
	capitals  []string
	cues      map[Cue][]string
}

// Load reads the tables.
func Load() *Lexicon {
	l := &Lexicon{make(map[string]Role, 850), map[string]string{}, make(map[string][]string, 1700), nil, map[Cue][]string{}}
	for row := range Rows(cueTable) {
		cue, list, _ := strings.Cut(row, "|")
		l.cues[Cue(cue)] = strings.Fields(list)
	}
	for row := range Rows(capitalTable) {
		l.capitals = append(l.capitals, strings.Fields(row)...)
	}
	for row := range Rows(spellingTable) {
		for _, pair := range Items(row) {
			from, to, _ := strings.Cut(pair, " ")
			l.spellings[from] = to
		}
	}
	for role, table := range []string{Stop: stopTable, Filler: fillerTable, OffTopic: offTopicTable} {
		for row := range Rows(table) {
			for word := range strings.FieldsSeq(row) {
				l.roles[word] = Role(role)
			}
		}
	}
	for row := range Rows(synonymTable) {
		said, meant, oneWay := strings.Cut(row, ">")
		if !oneWay {
			meant = said
		}
		meanings := l.phrases(meant)
		for _, phrase := range l.phrases(said) {
			if earlier := l.synonyms[phrase]; earlier != nil {
				l.synonyms[phrase] = slices.Concat(earlier, meanings)
			} else {
				l.synonyms[phrase] = meanings
			}
		}
	}
	return l
}

func (l *Lexicon) phrases(list string) []string {
	phrases := Items(list)
	for i, phrase := range phrases {
		terms := make([]string, 0, 8)
		for _, word := range Scan(phrase) {
			if !l.KeepsCapitals(word) {
				word = l.Term(Fold(word))
			}
			terms = append(terms, word)
		}
		phrases[i] = strings.Join(terms, " ")
	}
	return phrases
}

// Role returns the role of a folded word.
func (l *Lexicon) Role(key string) Role {
	if role, ok := l.roles[key]; ok {
		return role
	}
	if role := l.roles[l.Term(key)]; role != Stop {
		return role
	}
	return Content
}

// Classify returns a word's term and role.
func (l *Lexicon) Classify(t Token) (string, Role) {
	role := l.Role(t.Key)
	switch {
	case l.KeepsCapitals(t.Text):
		return t.Text, Content
	case role != Stop:
		return l.Term(t.Key), role
	}
	return t.Key, Stop
}

// KeepsCapitals reports whether a word is an acronym that would mean something else if it were folded.
func (l *Lexicon) KeepsCapitals(word string) bool { return slices.Contains(l.capitals, word) }

// Cues reports whether a folded word is a cue of one sort.
func (l *Lexicon) Cues(key string, cue Cue) bool { return slices.Contains(l.cues[cue], key) }

// Term gives a folded word one spelling, in the singular.
func (l *Lexicon) Term(key string) string {
	if term, ok := l.spellings[key]; ok {
		return term
	}
	key = singular(key)
	if term, ok := l.spellings[key]; ok {
		return term
	}
	return key
}

// Synonyms returns what a phrase of terms can mean, as phrases of terms. It may be among them itself.
func (l *Lexicon) Synonyms(phrase string) []string { return l.synonyms[phrase] }

func singular(word string) string {
	ends := func(suffix string) bool { return strings.HasSuffix(word, suffix) }
	switch {
	case len(word) < 4 || !ends("s") || ends("ss") || ends("us") || ends("sis"):
		return word
	case ends("ies") && len(word) > 4:
		return word[:len(word)-3] + "y"
	case ends("sses") || ends("ches") || ends("shes") || ends("xes"):
		return word[:len(word)-2]
	}
	return word[:len(word)-1]
}
