package screening

import (
	"encoding/csv"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
)

func init() {
	_ = flag.Set("rapid.seed", "1") // the command line is parsed later, and wins
	_ = flag.Set("rapid.nofailfile", "true")
}

func subjectsOf(list List) string {
	var all []string
	for _, row := range list.Report {
		all = append(all, strings.TrimRight(row.Name+"/"+row.Country+"/"+row.DOB, "/"))
	}
	return strings.Join(all, " + ")
}

func TestReadList(t *testing.T) {
	const two = "Acme, Inc./US + Müller AG/DE"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("Name\tCountry\r\nAcme, Inc.\tUS\r\nMüller AG\tDE\r\n")
	column := func(names ...string) ListOptions { return ListOptions{Columns: names} }
	for _, tc := range []struct {
		file, want string
		options    ListOptions
	}{
		{file: "name,country\n\"Acme, Inc.\",US\nMüller AG,DE", want: two},
		{file: "\uFEFFVendor Name;Country\r\nAcme, Inc.;US\r\n;\r\n\r\n Müller  AG ;DE\r\n", want: two},
		{file: utf16, want: two},
		{file: "sep=;\rid;SUPPLIER_NAME;Land\r1;Acme, Inc.;US\r2;Müller AG;DE\r", want: two},
		{file: "Vendors,,\nCompany:,Us Ltd,\n,,\nVendor,Contact name,Country\n\"Acme, Inc.\",Al,US\nMüller AG,Bo,DE\n", want: two},
		{file: "Vendors\nExported 1 May, by finance\n\nVendor;Name;Country\nV001;Acme, Inc.;US\nV002;Müller AG;DE\n", want: two},
		{file: "name,type\nAcme,Company\nname,type\nBeta,Vendor\n", want: "Acme + Beta"},
		{file: "name, country\nOOO \"Romashka\", RU\n", want: `OOO "Romashka"/RU`},
		{file: "id,name,spend\n1,Total,5\n2,,5\nTotal:,,10\n", want: "Total + "},
		{file: "name,status\nAcme,clear\n", want: "Acme"},
		{file: "Last name,First name,Date of birth\nRoe,Jo,31/01/1970\nPoe,Al,01/02/1971\n", want: "Jo Roe//1970-01-31 + Al Poe//1971-02-01"},
		{file: "name;dob\nA;02.03.1970\nB;4 Jul 1976\nC;1970\nD;1970-01-02 00:00:00", want: "A//1970-03-02 + B//1976-07-04 + C + D//1970-01-02"},
		{file: "name,dob\nA,01/02/1970\n", want: "A//1970-01-02", options: ListOptions{Dates: MonthFirst}},
		{file: "Acme, Inc.\nSmith, John\nHana Co.,Ltd.\n", want: "Acme, Inc. + Smith, John + Hana Co.,Ltd."},
		{file: "Acme\nCompany\n\"Beta, \"\"B\"\" Ltd\"\n\"Gamma\" OOO", want: `Acme + Company + Beta, "B" Ltd + "Gamma" OOO`},
		{file: "Vendors\n\nName\nAcme, Inc.\nBeta\n", want: "Acme, Inc. + Beta", options: ListOptions{IsCSV: true}},
		{file: "Acme\nBeta\n\nSuppliers\nGamma\n", want: "Acme + Beta + Suppliers + Gamma"},
		{file: "Acme\nBeta\nName\nZeta\n", want: "Acme + Beta + Name + Zeta"},
		{file: "name,\nAcme,Company\nBeta,Person\n", want: "Acme + Beta"},
		{file: "Supplier\nAcme\n", want: "Acme"},
		{file: "[Redacted] Ltd\n", want: "[Redacted] Ltd"},
		{file: "Who,Country\nAcme,US\n", want: "Acme/US", options: column("who")},
		{file: "7,Acme\n8,Beta\n", want: "Acme + Beta", options: column("2")},
		{file: "name,company\nAl,Acme\n", want: "Acme", options: column("2")},
		{file: "name\na,b\n", want: "name + a,b", options: ListOptions{Lines: true}},
		{file: "Nombre;Primer apellido;Segundo apellido;Pai\u0301s\nAna;Gil;Paz;ES\n", want: "Ana Gil Paz/ES"},
		{file: "Nome;Sobrenome\nRui;Luz\n", want: "Rui Luz"},
		{file: "NOM;PRENOM\nRoux;Léa\n", want: "Léa Roux"},
		{file: "Voornaam;Tussenvoegsel;Naam\nJan;van;Dam\n", want: "Jan van Dam"},
		{file: "Nom du fournisseur;Contact\nAcme;Al\n", want: "Acme"},
		{file: "Vendor,Vendor name\nACME,Acme Ltd\n", want: "Acme Ltd"},
		{file: "Company name,Customer,Vendor\nAcme,FALSE,TRUE\n", want: "Acme"},
		{file: "Vendor name,Checked,Billing country\nAcme,Name,US\n", want: "Acme/US"},
		{file: "Acme   Ltd\nBeta   SA\n", want: "Acme Ltd + Beta SA"},
		{file: "Nombre;Apellido del contacto\nAcme;Gil\n", want: "Acme"},
		{file: "Vendor;Name 1;Name 2\n7;Acme;\n", want: "Acme"},
		{file: "name\n\u200EAc\u00ADme\u200B\n", want: "Acme"},

		{file: "", want: "!no names"},
		{file: "Vendor,Phone,Full Name\nAcme Ltd,555,Al Roe\n", want: `!--column "Full Name" or --column "Vendor"`},
		{file: "Company Name,Supplier\nUs Ltd,Acme\n", want: `!--column "Company Name" or --column "Supplier"`},
		{file: "*ContactName,FirstName,LastName\nAcme,Al,Roe\n", want: `!or --column "*ContactName"`},
		{file: "Name 1;Name 2\nAcme Shipping and;Trading Ltd\n", want: `!or --column "Name 1" --column "Name 2"`},
		{file: "Name,Country\nAcme,US\nCountry,Vendor name\nDE,Beta\n", want: "!line 3 looks like the header"},
		{file: "Vendor     Country\nAcme Ltd   US\nBeta       DE\n", want: "!lined up with spaces"},
		{file: "<html><table>\n<tr><td>Acme</td></tr>\n", want: "!is HTML"},
		{file: "name,country\n", want: "!no names"},
		{file: "name\nM\xfcller\n", want: "!line 2 is not UTF-8"},
		{file: "PK\x03\x04", want: "!workbook"},
		{file: "Acme,US\nname,country\nZeta,DE\n", want: "!line 1 looks like data"},
		{file: "Who,Kind\nAcme,Company\n", want: "!no header says"},
		{file: "Vendors\nWho;Where\nAcme;US\n", want: "!no header says"},
		{file: "Acme, US\nBeta, DE\n", want: "!--lines", options: ListOptions{IsCSV: true}},
		{file: "name,company\nAl,Acme\n", want: `!--column "name" or --column "company"`},
		{file: "name,country\nAcme,US\n", want: `!no column "who"`, options: column("who")},
		{file: "name,country\nAcme, Inc.,US\n", want: "!line 2 has 3 cells"},
		{file: "name,country\n\"Acme,US\nBeta,DE\n", want: "!line 2 has an extraneous or missing"},
		{file: "name,dob\nA,01/02/1970\n", want: `!line 2: the date of birth "01/02/1970"`},
		{file: `["Acme"]`, want: "!not a screening report"},
	} {
		list, err := ReadList([]byte(tc.file), tc.options)
		if problem, fails := strings.CutPrefix(tc.want, "!"); fails {
			if !strings.Contains(fmt.Sprint(err), problem) {
				t.Errorf("%q gave %q and the error %v, want %s", tc.file, subjectsOf(list), err, problem)
			}
		} else if got := subjectsOf(list); got != tc.want || err != nil || list.IsReport {
			t.Errorf("%q gave %q and the error %v, want %q", tc.file, got, err, tc.want)
		}
	}
}

func TestWhatIsNotTheRealNameIsNotSent(t *testing.T) {
	if sent := Names([]string{"#N/A", "#REF!", "n/a", "-", "\u200B", "???", "?? Trading", "Gda?sk Shipyard", "MÃ¼ller AG"}).Pending(); sent != nil {
		t.Errorf("would send %v", sent)
	}
	odd := []string{"Guess?, Inc.", "#1 Auto Parts", "3M", "1001", "SÃO PAULO SA", "NESTLÉ®", "Null", "Na", "株式会社"}
	if sent := Names(odd).Pending(); len(sent) != len(odd) {
		t.Errorf("would send only %v", sent)
	}
}

func TestAnyNamesSurviveASpreadsheet(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		names := rapid.SliceOfN(rapid.StringMatching(`[A-Zé=]( ?[xyü株,;|"'.&]){1,8}`), 1, 8).Draw(t, "names")
		var file strings.Builder
		w := csv.NewWriter(&file)
		w.Comma, w.UseCRLF = rapid.SampledFrom([]rune(",;\t")).Draw(t, "delimiter"), rapid.Bool().Draw(t, "crlf")
		var rows [][]string
		if rapid.Bool().Draw(t, "title") {
			rows = [][]string{{"Vendor list", ""}, {"", ""}}
		}
		rows = append(rows, []string{"No.", "Name"})
		for i, name := range names {
			rows = append(rows, []string{fmt.Sprint(i), name})
		}
		if err := w.WriteAll(rows); err != nil {
			t.Fatal(err)
		}
		list, err := ReadList([]byte(file.String()), ListOptions{IsCSV: true})
		if err != nil || !slices.EqualFunc(list.Report, names, func(row Row, name string) bool { return row.Name == name }) {
			t.Fatalf("%q gave %q and the error %v", file.String(), subjectsOf(list), err)
		}
	})
}

func TestReportReadsBack(t *testing.T) {
	report := Names([]string{"=Acme", "Beta", "Beta", "", "Gamma"})
	report[0].Verdict, report[0].ScreenedAt = Verdict{Status: Hit, MatchedName: "ACME", Score: []byte("0.90")}, "2026-01-01T00:00:00Z"
	report[4].Status = Clear // without a time
	list, err := ReadList(rawjson.Object{}.With("data", report).JSON(), ListOptions{})
	if err != nil || !list.IsReport || string(rawjson.Marshal(list.Report[0])) != string(rawjson.Marshal(report[0])) {
		t.Fatalf("got %s and the error %v", rawjson.Marshal(list.Report), err)
	}
	if got := list.Pending(); !slices.Equal(got, []Subject{{Name: "Beta"}, {Name: "Gamma"}}) {
		t.Errorf("left to send: %v", got)
	}
}
