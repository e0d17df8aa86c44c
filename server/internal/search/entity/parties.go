package entity

import (
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

const (
	screening         text.List = "screening"
	screeningRequests text.List = "screening_request"
	newsWords         text.List = "news"
	beforeParty       text.List = "before_party"
	afterParty        text.List = "after_party"
	partyDoubts       text.List = "party_doubt"
	partyLabels       text.List = "party_label"
)

// readParties takes the names in a request for a sanctions screening, exactly as they were typed. They are what is left
// between the words of the request, so that no table, stop word or correction can change them.
func (r *reader) readParties() {
	if !r.says(screening) && !r.asksToScreen() || r.asksForNews() || r.readQuotedParties() {
		return
	}
	from, to := r.partySpan()
	if to <= from || !r.mayBeParties(from, to) {
		r.readCapitalizedParties()
		return
	}
	parts, sure := r.splitList(from, to)
	if len(parts) == 1 {
		parts, sure = r.splitProse(parts[0][0], to)
	}
	r.addParties(parts, sure && r.hasClearEdges(from, to))
	r.taken = text.Span(0, len(r.Tokens)) // the rest is the request
}

func (r *reader) addParties(parts [][2]int, sure bool) {
	for _, part := range parts {
		e := r.add(part[0], part[1], &Subject{Class: Party})
		e.Text += r.nameEnding(e)
		e.Subject().Name, e.Ambiguous = e.Text, !sure
	}
}

// readCapitalizedParties finds the names in a request that is wrapped in other talk. It is never sure of them, so the
// asker learns of the screening and is told to quote the names.
func (r *reader) readCapitalizedParties() {
	if !r.says(screeningRequests) || r.saysAny("born") {
		return
	}
	var parts [][2]int
	for from, to := 0, 1; from < len(r.Tokens); from, to = to, to+1 {
		named := func(i int) bool { return r.isCapital(i) && !screening.Has(r.word(i)) && r.word(i) != "i" }
		for named(from) && !r.startsSentence(from) && named(to) && r.isJoined(to) {
			to++
		}
		if known := r.names[r.phrase(from, to)]; to > from+1 && (known == nil || known[0].subject == nil || known[0].subject.Class == Company) {
			parts = append(parts, [2]int{from, to})
		}
	}
	if r.addParties(parts, false); parts != nil {
		r.taken = text.Span(0, len(r.Tokens))
	}
}

// asksForNews tells "news about sanctions on Rosneft" from "Is Daily News Ltd sanctioned?".
func (r *reader) asksForNews() bool {
	return slices.ContainsFunc(r.Tokens, func(t text.Token) bool { return newsWords.Has(t.Key) && (t.Start == 0 || !t.IsCapital()) })
}

// asksToScreen tells "screen Bosch GmbH" from "screen for cheap stocks".
func (r *reader) asksToScreen() bool {
	verb := slices.IndexFunc(r.Tokens, func(t text.Token) bool { return t.Key == "screen" || t.Key == "vet" })
	return verb >= 0 && !r.says(shares) && !r.says(finances) && (verb == 0 || r.is(verb-1, "please", "you", "to")) &&
		(r.isCapital(verb+1) || r.saysAny("name", "names") || r.says(legal) || strings.ContainsAny(r.token(verb).After, `"“:`))
}

func (r *reader) readQuotedParties() bool {
	parts := strings.Split(strings.NewReplacer("“", `"  `, "”", `"  `).Replace(r.Text), `"`) // of the same length
	if len(parts)%2 == 0 {
		return false
	}
	var found []*Entity
	for at, start := 0, 0; at < len(parts); at, start = at+1, start+len(parts[at])+1 {
		from := slices.IndexFunc(r.Tokens, func(t text.Token) bool { return t.Start >= start })
		to := from
		for from >= 0 && to < len(r.Tokens) && r.Tokens[to].End <= start+len(parts[at]) {
			to++
		}
		if name := strings.TrimRight(strings.TrimSpace(parts[at]), ","); at%2 == 1 && to > from {
			found = append(found, &Entity{From: from, To: to, Text: name, Readings: []*Subject{{Class: Party, Name: name}}})
		}
	}
	for _, e := range found {
		r.taken |= e.Tokens()
	}
	for i, t := range r.Tokens { // a nickname in quotes is only a part of the name
		framing := screening.Has(t.Key) || beforeParty.Has(t.Key) || afterParty.Has(t.Key) || r.role(i) != text.Content
		adjoins := r.taken.Has(i-1) && !strings.ContainsAny(t.Before, ".,;?!") || r.taken.Has(i+1) && !strings.ContainsAny(t.After, ".,:;?!")
		if !r.taken.Has(i) && !framing && (adjoins && (t.IsCapital() || !r.isEnglish(i)) || !r.says(screeningRequests)) || r.taken.Has(i) && screening.Has(t.Key) {
			r.taken, found = 0, nil
			break
		}
	}
	r.entities = found
	return found != nil
}

// partySpan returns what is left when the words of the request are taken off both ends.
func (r *reader) partySpan() (from, to int) {
	// A capital makes a word part of the name, as in "Is Check Point sanctioned" and "OFAC: The Best Company".
	framing := func(i int, list text.List) bool {
		opens := r.startsSentence(i) && (!r.opensList(i) || !r.isCapital(i+1) || !r.isJoined(i+1)) || strings.Contains(r.token(i).Before, ". ") && (legal.Has(r.word(i-1)) || screening.Has(r.word(i-1)))
		return screening.Has(r.word(i)) || list.Has(r.word(i)) && (!r.isCapital(i) || opens || r.word(i) == "i" || screening.Has(r.word(i+1)) || screening.Has(r.word(i-1)) && r.is(i, "list", "check", "screening") && !r.opensList(i))
	}
	for framing(from, beforeParty) && !r.startsKnownName(from) || r.isAuthority(from) && screening.Has(r.word(from+1)) {
		from++
	}
	to = len(r.Tokens)
	for to > from && (framing(to-1, afterParty) || r.isAuthority(to-1) && (r.is(to-2, "by") || r.follows(to-1, "by", "in") || screening.Has(r.word(to)))) {
		to--
	}
	for i := from + 1; i < to && (!r.isCapital(i-1) || r.startsSentence(i-1) && r.isEnglish(i-1)); i++ {
		if r.opensList(i) && !r.opensList(from) { // "these vendors: ..."
			from = i
		}
	}
	// In a longer sentence, the names start at the first capital after a word of the request.
	for i := from + 1; i < to && !r.opensList(from) && (!r.isCapital(from) || r.startsSentence(from) && r.role(from) != text.Content); i++ {
		if r.isCapital(i) && !framing(i, beforeParty) {
			if beforeParty.Has(r.word(i-1)) && !r.is(i-1, "of", "the", "and") || r.is(i-1, "the") && beforeParty.Has(r.word(i-2)) && !r.is(i-2, "of") {
				from = i
			}
			break
		}
	}
	for partyLabels.Has(r.word(to)) { // "acme trading company"
		to++
	}
	return from, to
}

// opensList reports whether a word follows a colon or starts a line.
func (r *reader) opensList(i int) bool { return i > 0 && strings.ContainsAny(r.token(i).Before, ":\n") }

// isAuthority reports whether a word names the government whose list the API screens against.
func (r *reader) isAuthority(i int) bool { return r.is(i, "us", "usa", "american", "treasury") }

func (r *reader) startsKnownName(i int) bool {
	_, starts := r.names[r.phrase(i, i+2)]
	return starts && r.isCapital(i+1)
}

// mayBeParties reports whether a span holds nothing but names: no clause, no code, no country alone, not just a topic.
func (r *reader) mayBeParties(from, to int) bool {
	if known := r.names[r.phrase(from, to)]; known != nil && known[0].subject != nil && known[0].subject.Class == Country {
		return false
	}
	named := false
	for i := from; i < to; i++ {
		t := r.token(i)
		grammar := r.role(i) == text.Stop && !r.is(i, "and", "or", "of", "the") && (!r.is(i, "for") || !r.isCapital(from)) || r.is(i, "born", "dob", "aged", "aka", "vessel", "ship", "passport", "imo", "wallet", "address")
		prose := r.isCapital(from) && i < to-1 && r.isCapital(to-1) && len(t.Key) > 3 && r.isEnglish(i) && t.Before == " " ||
			i > from && legal.Has(r.word(i-1)) && r.role(i) == text.Filler // "Foo Ltd before Friday"
		if screening.Has(t.Key) || i > from && strings.ContainsAny(t.Before, ":?") || (grammar || prose) && !r.isCapital(i) || len(t.Key) > 20 && strings.ContainsAny(t.Key, digits) || r.isFigure(i) && len(t.Key) > 5 || r.is(i, "imo") {
			return false
		}
		named = named || r.isCapital(i) && (!r.startsSentence(i) && !t.IsUpper() || !r.Known.Has(i) || r.isCapital(i+1)) ||
			!r.Known.Has(i) && (!r.isEnglish(i) || r.is(0, "is", "are", "screen")) || i > from && legal.Has(t.Key) && !partyLabels.Has(t.Key) || r.names[t.Key] != nil && r.is(0, "is", "are")
	}
	last := r.word(to - 1)
	return named && (!r.isCapital(from) || r.isCapital(to-1) || !r.Known.Has(to-1) || legal.Has(last) || partyLabels.Has(last) || r.isFigure(to-1))
}

// hasClearEdges reports whether no word at either end of a span may belong on the other side, as "us" may in
// "is us steel sanctioned", and "onboarding" in "we are onboarding Acme Ltd".
func (r *reader) hasClearEdges(from, to int) bool {
	stray := func(i, neighbor int) bool {
		return !r.isCapital(i) && r.isEnglish(i) && !legal.Has(r.word(i)) && r.isCapital(neighbor) && r.token(max(i, neighbor)).Before == " "
	}
	doubtful := func(outside, inside int) bool {
		return partyDoubts.Has(r.word(outside)) && r.isJoined(max(outside, inside)) && !r.isCapital(inside)
	}
	continuous := r.is(from-2, "we", "i") && strings.HasSuffix(r.word(from), "ing") || r.is(from-1, "we", "i")
	return !continuous && !doubtful(from-1, from) && !doubtful(to, to-1) && (to == from+1 || !stray(from, from+1) && !stray(to-1, to-2))
}

// splitList divides names at semicolons, slashes and lines, less their numbering. Commas then belong to the names,
// but it is not sure of one that follows a legal form.
func (r *reader) splitList(from, to int) (parts [][2]int, sure bool) {
	sure = true
	for i, start := from+1, from; i <= to; i++ {
		if before := r.token(i).Before; i < to && !strings.ContainsAny(before, ";\n") && !strings.Contains(before, " / ") {
			sure = sure && (!legal.Has(r.word(i-1)) || legal.Has(r.word(i)) || !strings.Contains(before, ",") && !r.is(i, "and", "or"))
			continue
		}
		numbered := r.integer(start) > 0 && (strings.HasPrefix(r.token(start).After, ".") || strings.HasPrefix(r.token(start).After, ")"))
		if i > start+1 && (numbered || r.token(start).Text == "and") {
			start++
		}
		parts, start = append(parts, [2]int{start, i}), i
	}
	return parts, sure
}

// splitProse divides names at commas and "and". It is not sure where those may as well be part of one name.
func (r *reader) splitProse(from, to int) (parts [][2]int, sure bool) {
	if r.names[r.phrase(from, to)] != nil {
		return [][2]int{{from, to}}, true
	}
	doubtful := 0
	for i, start := from+1, from; i <= to; i++ {
		word := r.is(i, "and", "or") && i+1 < to
		mark := strings.Contains(r.token(i).Before, ",") && !legal.Has(r.word(i)) && !r.is(i, "jr", "sr")
		if i < to && (i == start || !word && !mark) {
			continue
		}
		if i < to && !legal.Has(r.word(i-1)) && !r.is(i, "or") {
			doubtful++
		}
		if parts, start = append(parts, [2]int{start, i}), i; word {
			start++
		}
	}
	last := parts[len(parts)-1]
	plural := r.is(0, "are") || r.saysAny("these", "following", "names", "both", "each")
	whole := !slices.ContainsFunc(parts, func(p [2]int) bool { return p[1]-p[0] == 1 && r.names[r.word(p[0])] == nil })
	// "Smith and Sons Ltd", "Oil and Gas Trading Company" and "Putin, Vladimir" may each be one party.
	oneFirm := r.is(last[0]-1, "and") && len(parts) == 2 && (legal.Has(r.word(to-1)) || corporateNouns.Has(r.word(to-1)) || corporateNouns.Has(r.word(last[0]-2)))
	return parts, doubtful == 0 || plural || len(parts) > 2 && !r.is(0, "is") || whole && !oneFirm && !r.is(0, "is")
}

// nameEnding returns the marks after a name's last word that belong to it: those of "Ltd.", "(Pvt)" and "Macy's".
func (r *reader) nameEnding(e *Entity) (ending string) {
	last := r.token(e.To - 1)
	if last.HasEnding("s") && !screening.Has(r.word(e.To)) || last.HasEnding("s") && r.is(e.To, "sanctioned", "blacklisted") {
		return last.After[:strings.IndexAny(last.After, "sS")+1]
	}
	if strings.HasPrefix(last.After, ".") && (strings.Contains(last.Text, ".") || legal.Has(last.Key) && len(last.Key) <= 4 && e.To < len(r.Tokens) || r.is(e.To-1, "jr", "sr")) {
		ending = "."
	}
	if strings.Count(e.Text, "(") > strings.Count(e.Text, ")") && strings.HasPrefix(last.After[len(ending):], ")") {
		ending += ")"
	}
	return ending
}
