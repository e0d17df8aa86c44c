package screening

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sugra-go/sugra-api-mcp/server/internal/lazyregexp"
)

// maxNameLength is the API's limit, in characters.
const maxNameLength = 256

func tidy(text string) string { return strings.Join(strings.Fields(text), " ") }

// invisible are the soft hyphens, zero-width spaces and direction marks that come with pasted text, and would keep a
// name from matching. The joiners are not among them, since some scripts spell with those.
var invisible = lazyregexp.New(`[\x{AD}\x{200B}\x{200E}\x{200F}\x{202A}\x{202C}\x{2060}\x{FEFF}]`)

var (
	// spreadsheetError is what a formula leaves when it finds no name: #N/A, #REF!, #NAME?, #NV.
	spreadsheetError = lazyregexp.New(`^(#\pL+[!?]|#DIV/0!|#NV|#?N/[ABD]|n/a|NULL)$`)
	// damagedLetter is what a wrong encoding leaves: "Gda?sk" or "???" for the letters that it lacks, and "MÃ¼ller".
	damagedLetter = lazyregexp.New(`\?[?\pL]|[ÃÐ][\x{80}-\x{BF}]`)
)

// unsendable says why a name is not sent: the API would refuse the whole batch for it, or call it clear although it is
// not the real name.
func (s Subject) unsendable() string {
	switch {
	case s.Name == "":
		return "the name is blank"
	case utf8.RuneCountInString(s.Name) > maxNameLength:
		return fmt.Sprintf("the name is over %d characters", maxNameLength)
	case spreadsheetError().MatchString(s.Name):
		return "this is no name"
	case damagedLetter().MatchString(s.Name):
		return `the name has damaged letters: correct it, or save the list again from its source as "CSV UTF-8"`
	case !strings.ContainsFunc(s.Name, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }):
		return "this is no name"
	}
	return ""
}
