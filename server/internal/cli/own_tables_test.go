package cli

import (
	"strings"
	"testing"
	"time"

	"github.com/sugra-go/sugra-api-mcp/server/internal/analyze"
)

// ask returns a query's rows over a file, or the error.
func ask(t *testing.T, o ownTables, path, content, sql string) string {
	t.Helper()
	reading, _, err := o.parse("t", path, []byte(content))
	if err != nil {
		return err.Error()
	}
	statement, err := analyze.Parse(t.Context(), sql)
	if err != nil {
		t.Fatal(err)
	}
	result, err := statement.Run(t.Context(), []analyze.Input{{Name: "t", Reading: reading}}, analyze.Limits{Time: time.Minute, Memory: 64 << 20, ResultBytes: 1 << 20})
	if err != nil {
		return err.Error()
	}
	_, rows, _ := strings.Cut(string(result.JSON), `"rows":`)
	return strings.TrimSuffix(rows, "}")
}

func TestAFileReadsTheSameHoweverItIsSaved(t *testing.T) {
	const want = `[["007","2015-01-15",1234.5],["008","2015-02-01",-20]]`
	const first, second = `{"code":"007","due date":"15.01.2015","amount":1234.5}`, `{"code":"008","due date":"01.02.2015","amount":-20}`
	for path, content := range map[string]string{
		"clean.csv":   "code,due date,amount\n007,2015-01-15,1234.50\n008,2015-02-01,-20\n",
		"german.csv":  "\uFEFFRechnungen;;\r\n;;\r\ncode;due date;amount\r\n007;15.01.2015;1.234,50\r\n008;01.02.2015;-20,00\r\nSumme;;1.214,50\r\n",
		"ledger.csv":  "code;due date;amount\n007;15.01.2015;1.234,50\n007 Ergebnis;;1.234,50\n008;01.02.2015;20,00-\n008 Ergebnis;;20,00-\nGesamt;;1.214,50\n\nStand 1. Mai\n",
		"short.csv":   "code;due date;amount\n007;15.01.15;1234,5\n008;01.02.15;-20\n",
		"us.tsv":      "code\tdue date\tamount\n007\t1/15/2015\t$1,234.50\n008\t2/1/2015\t($20.00)\n",
		"serials.csv": "code,due date,amount\n007,42019,1234.5\n008,42036,-20\n",
		"list.json":   "[" + first + ",\n" + second + "]",
		"nested.json": `{"invoices":[` + first + "," + second + "]}",
		"-":           first + "\r\n\r\n" + second + "\r\n",
	} {
		if got := ask(t, ownTables{}, path, content, `select code, "due date", amount from t`); got != want {
			t.Errorf("%s gave %s", path, got)
		}
	}
}

func TestAFileIsNeverGuessedAt(t *testing.T) {
	for _, c := range []struct{ dates, path, content, sql, want string }{
		{"", "a.csv", "day,n\n01/02/2024,1\n03/04/2024,2\n", "select date from t", "give --dates day-first"},
		{dayFirst, "a.csv", "day,n\n01/02/2024,1\n03/04/2024,2\n", "select date from t", `[["2024-02-01"],["2024-04-03"]]`},
		{monthFirst, "a.csv", "day,n\n01/02/2024,1\n03/04/2024,2\n", "select date from t", `[["2024-01-02"],["2024-03-04"]]`},
		{"", "a.csv", "name;amount\na;1.200\nb;950\n", "select sum(amount) from t", "thousands or decimals"},
		{"", "a.csv", "name;amount;rate\na;1.200;0,5\nb;950;1\n", "select sum(amount) from t", "[[2150]]"},
		{"", "a.csv", "name;amount\na;1.200\nb;9.5\n", "select sum(amount) from t", "[[10.7]]"},
		{"", "a.csv", "card,n\n9999888877776661,1\n9999888877776663,2\n", "select card from t", `[["9999888877776661"],["9999888877776663"]]`},
		{"", "a.csv", "company,amount\nShell,1\nBP,2\nTotal,7\n", "select sum(amount) from t", "[[10]]"},
		{"", "a.csv", "company,amount\nShell,1\nBP,2\nTotal,3\n", "select sum(amount) from t", "[[3]]"},
		{"", "a.ndjson", "{\"a\":1}\n{\"a\":}\n", "select a from t", "line 2 is not valid JSON"},
		{"", "a.json", " ", "select a from t", "is empty"},
	} {
		if got := ask(t, ownTables{dates: c.dates}, c.path, c.content, c.sql); !strings.Contains(got, c.want) {
			t.Errorf("%q gave %s, want %s", c.content, got, c.want)
		}
	}
}
