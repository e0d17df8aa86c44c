package analyze

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/ncruces/go-sqlite3"
	"github.com/ncruces/go-sqlite3/ext/stats"
)

// An Error is a mistake in a statement, or a bound that it went past.
type Error struct {
	Message string
	Bound   string  // "time", "memory" or "result"; empty for a mistake
	Tables  []Table // that the statement could have used
}

func (e *Error) Error() string { return e.Message }

func outOfMemory() *Error {
	return &Error{Bound: "memory", Message: "the query needs more memory than one may use"}
}

// explain words an error of SQLite's.
func explain(err error) *Error {
	switch {
	case errors.Is(err, sqlite3.INTERRUPT):
		return &Error{Bound: "time", Message: "the query ran longer than one may"}
	case errors.Is(err, sqlite3.NOMEM), errors.Is(err, sqlite3.FULL):
		return outOfMemory()
	case errors.Is(err, sqlite3.TOOBIG):
		return &Error{Bound: "memory", Message: "the query makes a value longer than one may be"}
	case errors.Is(err, sqlite3.AUTH):
		return &Error{Message: "only a SELECT can be run"}
	}
	return &Error{Message: strings.TrimPrefix(strings.TrimPrefix(err.Error(), "sqlite3: "), "SQL logic error: ")}
}

// withDatabase runs work on a new database in memory, which stops when ctx ends.
func withDatabase(ctx context.Context, memory int64, work func(*sqlite3.Conn) error) (err error) {
	defer func() {
		// The driver panics where SQLite's memory may grow no further.
		if cause := recover(); cause != nil && strings.Contains(fmt.Sprint(cause), "out of memory") {
			err = outOfMemory()
		} else if cause != nil {
			panic(cause)
		}
	}()
	db, err := sqlite3.OpenContext(sqlite3.WithMaxMemory(ctx, memory), ":memory:")
	if err != nil {
		return explain(err)
	}
	defer closeDatabase(db)
	db.SetInterrupt(ctx)
	db.Limit(sqlite3.LIMIT_ATTACHED, 0)
	db.Limit(sqlite3.LIMIT_LIKE_PATTERN_LENGTH, 200)
	db.Limit(sqlite3.LIMIT_LENGTH, int(memory/4))
	if _, err := db.Config(sqlite3.DBCONFIG_DQS_DML, false); err != nil { // or a misspelt "column" would be a string
		return err
	}
	if err := errors.Join(db.Exec("pragma temp_store=memory; pragma journal_mode=off"), stats.Register(db), registerSearches(db)); err != nil {
		return explain(err)
	}
	return work(db)
}

// closeDatabase frees the memory, which SQLite refuses to do while a statement is open. The calls are deferred since
// closing a statement that ran out of memory panics again.
func closeDatabase(db *sqlite3.Conn) {
	defer db.Close()
	for stmt := range db.Stmts() {
		defer stmt.Close()
	}
}

// onlyReading is an authorizer that allows a SELECT and nothing else. It tells read, if set, of each column used.
func onlyReading(read func(table, column string)) func(sqlite3.AuthorizerActionCode, string, string, string, string) sqlite3.AuthorizerReturnCode {
	return func(action sqlite3.AuthorizerActionCode, table, column, _, _ string) sqlite3.AuthorizerReturnCode {
		switch action {
		case sqlite3.AUTH_READ:
			if read != nil {
				read(table, column)
			}
			return sqlite3.AUTH_OK
		case sqlite3.AUTH_SELECT, sqlite3.AUTH_FUNCTION, sqlite3.AUTH_RECURSIVE:
			return sqlite3.AUTH_OK
		}
		return sqlite3.AUTH_DENY
	}
}

// registerSearches replaces SQLite's own functions that search one text for another. Those take time by the product
// of the lengths, and cannot be interrupted.
func registerSearches(db *sqlite3.Conn) error {
	const longestCutset = 256
	register := func(name string, arguments int, run func(sqlite3.Context, [3][]byte)) error {
		return db.CreateFunction(name, arguments, sqlite3.DETERMINISTIC|sqlite3.INNOCUOUS, func(ctx sqlite3.Context, values ...sqlite3.Value) {
			var texts [3][]byte
			for i, value := range values {
				if value.Type() == sqlite3.NULL {
					return
				}
				texts[i] = []byte(value.Text())
			}
			run(ctx, texts)
		})
	}
	trim := func(cut func([]byte, string) []byte) func(sqlite3.Context, [3][]byte) {
		return func(ctx sqlite3.Context, texts [3][]byte) {
			if len(texts[1]) > longestCutset {
				ctx.ResultError(sqlite3.TOOBIG)
				return
			}
			ctx.ResultText(string(cut(texts[0], string(texts[1]))))
		}
	}
	return errors.Join(
		register("instr", 2, func(ctx sqlite3.Context, texts [3][]byte) {
			at := bytes.Index(texts[0], texts[1])
			ctx.ResultInt(utf8.RuneCount(texts[0][:max(at, 0)]) + min(at+1, 1))
		}),
		register("replace", 3, func(ctx sqlite3.Context, texts [3][]byte) {
			text, old, replacement := texts[0], texts[1], texts[2]
			switch {
			case len(old) == 0:
				ctx.ResultText(string(text))
			case len(text)+bytes.Count(text, old)*(len(replacement)-len(old)) > db.Limit(sqlite3.LIMIT_LENGTH, -1):
				ctx.ResultError(sqlite3.TOOBIG)
			default:
				ctx.ResultText(string(bytes.ReplaceAll(text, old, replacement)))
			}
		}),
		register("trim", 2, trim(bytes.Trim)), register("ltrim", 2, trim(bytes.TrimLeft)), register("rtrim", 2, trim(bytes.TrimRight)),
	)
}
