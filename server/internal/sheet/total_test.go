package sheet

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestTotalsAndFootnotesAreNoData(t *testing.T) {
	const header, rows = "at,id,sum\n", "EU,1,10\nEU,2,20\n"
	for _, body := range []string{
		rows + "Total,,30\n",
		rows + "Total (EUR),3,30\n",
		rows + "EU,Subtotal,30\nGrand total,,30\n",
		rows + "Summe,1.5,30\n,,\nTotal:,,99\n",
		rows + "Total général,,99\n",
		rows + ",,30\n",
		rows + ",,30\nTotal,,30\n",
		"Total,,30\n" + rows,
		rows + "Total,,30\nAll sums in euros\n",
		rows + ",,\nExported on 1 May,,\nUnaudited,,\n",
		rows + "```\n",
		",,EUR\n" + rows,
	} {
		wantTable(t, []byte(header+body), Options{}, "at|id|sum / EU|1|10 / EU|2|20")
	}
	wantTable(t, []byte("at;sum\nA;1.000,50\nB;2,25\nGesamt;1.002,75\n"), Options{}, "at|sum / A|1.000,50 / B|2,25")
}

func TestRowsThatResembleTotalsAreData(t *testing.T) {
	for _, file := range []string{
		"name,sum\nShell,10\nBP,20\nTotal,25\n",
		"id,name,sum\n1,Shell,10\n2,BP,20\n3,Total,25\n4,Eni,5\n",
		"name,id,sum\nShell,1,10\nBP,2,20\nTotal SE,3,25\n",
		"name,year,sum\nShell,2024,10\nTotal SE,2024,25\nBP,2024,7\n",
		"name,year,sum\nShell,2024,10\nTotal,2024,25\nBP,2024,7\n",
		"name,year,a,sum\nShell,2024,1,10\nTotal SE,2024,,25\n",
		"name,at,sum\nShell,NL,10\nBP,UK,20\nTotal,FR,30\n",
		"name,a,b\nShell,1,10\nTotal,,25\nBP,2,20\n",
		"item,date,sum\nTotal assets,2024-12-31,10\nTotal assets,2025-12-31,10\n",
		"name,sum\nA,pending\nB,5\n",
		"name,sum\nA,10\n,10\nB,5\n",
		"group,sum\nA,10\n,20\n,30\n",
		"name,sum\nShell,10\nEni SpA,\n",
		"name,sum\nShell,10\nTotal SE,7\nEni SpA,\n",
		"name,a,b\nShell,,10\nBP,2,20\nTotal,,25\n",
	} {
		want := strings.NewReplacer(",", "|", "\n", " / ").Replace(strings.TrimSpace(file))
		wantTable(t, []byte(file), Options{}, want)
	}
}

func TestTotalsThatAreDataAreKeptAndNamed(t *testing.T) {
	for file, want := range map[string]int{
		"item,sum\nGoods,10\nServices,20\nTotal revenue,30\nTax,4\n":                       1,
		"year,sex,n\n2024,F,1\n2024,M,2\n2024,Total,3\n2025,F,4\n2025,M,5\n2025,Total,9\n": 2,
	} {
		table, err := ReadTable([]byte(file), Options{})
		if err != nil || len(table.Rows) != strings.Count(file, "\n")-1 || len(table.Totals) != want {
			t.Errorf("%q gave %v and the error %v, want every row and %d totals", file, table, err, want)
		}
	}
}

func TestASecondHeaderIsRefused(t *testing.T) {
	wantTable(t, []byte(",2024,2025\nitem,sum,sum\nGoods,10,1\n"), Options{}, "!line 2 looks like a second header")
	wantTable(t, []byte("item,sum\nGoods,10\n\nSummary,Figure\nCount,2\n"), Options{}, "!line 4 looks like a second header")
	wantTable(t, []byte("item,sum\nGoods,10\n\nFees,\nTax,2\n"), Options{}, "item|sum / Goods|10 / Fees| / Tax|2")
}

func TestAHeaderMayLeaveItsCornerBlank(t *testing.T) {
	wantTable(t, []byte(",sum\nA,4\nB,5\n"), Options{}, "column_1|sum / A|4 / B|5")
	wantTable(t, []byte(",sum\nA,N/A\nB,5\n"), Options{}, "column_1|sum / A|N/A / B|5")
}

// However a spreadsheet groups the rows, the table is those rows alone.
func TestAnySubtotalsAreLeftOut(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		file, want := "group,id,sum\n", "group|id|sum"
		var write func(group string, depth int) int
		write = func(group string, depth int) (sum int) {
			for i := range 1 + random.IntN(3) {
				if depth > 0 {
					sum += write(fmt.Sprint(group, i), depth-1)
					continue
				}
				value := 1 + random.IntN(900)
				file += fmt.Sprintf("%s,x%d,%d\n", group, i, value)
				want += fmt.Sprintf(" / %s|x%d|%d", group, i, value)
				sum += value
			}
			file += fmt.Sprintf("%s Total,,%d\n", group, sum)
			return sum
		}
		write("G", random.IntN(4))
		wantTable(t, []byte(file), Options{}, want)
	}
}
