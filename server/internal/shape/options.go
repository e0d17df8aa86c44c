package shape

import (
	"time"

	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
)

// MaxChars is the size cap of every result, as rawjson.Chars counts.
const MaxChars = 18_000

// Options say what to make of a reply. The zero value only caps it.
type Options struct {
	Limit      *int // nil: none; never negative
	Fields     []string
	IncludeRaw bool
	Table      bool
	Forecast   bool // keep the records nearest Today
	Screening  bool // warn when anything is left out
	Compact    bool // for typed tools: drop request ids, URLs, timings and quota outside data
	Today      time.Time
	Cap        int            // 0 means MaxChars
	Meta       rawjson.Object // the server's own members, merged into meta and counted in the cap
	Levers     Levers

	// Page is an opaque position from an earlier call of Cursor; 0 is the first page.
	Page int
	// Cursor makes meta.next_cursor from a position; nil turns paging off.
	// It must be pure and return at most 80 ASCII characters.
	Cursor func(page int) string
}

// Levers are what this tool and operation offer for a smaller result.
// Names are spelled as the agent must write them: "params.last_n" for the gateway, "last_n" for a typed tool.
type Levers struct {
	Count    []string // count parameters
	Window   []string // date-window parameters
	Offset   []string // paging parameters
	Shaping  bool     // the tool has limit, fields, format and cursor
	Uncached bool     // so that using the first three costs a request too
}

// A Result is a tool's result: one compact JSON object within the cap.
type Result struct {
	JSON  []byte
	Paged bool // it holds a next_cursor
}
