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

	"github.com/sugra-go/sugra-api-mcp/server/internal/sheet"
)

func init() {
	_ = flag.Set("rapid.seed", "1") // the command line is parsed later, and wins
	_ = flag.Set("rapid.nofailfile", "true")
}

// subjectsOf shows what would be sent, with "-" for a row that would not.
func subjectsOf(list List) string {
	var all []string
	for _, row := range list.Rows {
		if row.isPending() {
			all = append(all, strings.TrimRight(row.Name+"/"+row.Country+"/"+row.DOB, "/"))
		} else {
			all = append(all, "-")
		}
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
		{file: "id,name,spend\n1,Total,5\n2,,5\nTotal:,,10\n", want: "Total + -"},
		{file: "name,status\nAcme,clear\n", want: "Acme"},
		{file: "Last name,First name,Date of birth\nRoe,Jo,31/01/1970\nPoe,Al,01/02/1971\n", want: "Jo Roe//1970-01-31 + Al Poe//1971-02-01"},
		{file: "name;dob\nA;02.03.1970\nB;4 Jul 1976\nC;1970\nD;1970-01-02 00:00:00", want: "A//1970-03-02 + B//1976-07-04 + C + D//1970-01-02"},
		{file: "name,dob\nA,01/02/1970\n", want: "A//1970-01-02", options: ListOptions{Dates: MonthFirst}},
		{file: "Acme, Inc.\nSmith, John\nHana Co.,Ltd.\n", want: "Acme, Inc. + Smith, John + Hana Co.,Ltd."},
		{file: "Acme\nCompany\n\"Beta, \"\"B\"\" Ltd\"\n\"Gamma\" OOO", want: `Acme + - + Beta, "B" Ltd + "Gamma" OOO`},
		{file: "Vendors\n\nName\nAcme, Inc.\nBeta\n", want: "Acme, Inc. + Beta", options: ListOptions{IsCSV: true}},
		{file: "Acme\nBeta\n\nSuppliers\nGamma\n", want: "Acme + Beta + - + Gamma"},
		{file: "Acme\nBeta\nName\nZeta\n", want: "Acme + Beta + - + Zeta"},
		{file: "name,\nAcme,Company\nBeta,Person\n", want: "Acme + Beta"},
		{file: "# Source: ERP\nZed report\nName\nAcme\n", want: "Acme"},
		{file: "Supplier\nAcme\n", want: "Acme"},
		{file: "[Formerly Acme] Ltd\n", want: "[Formerly Acme] Ltd"},
		{file: "Who,Country\nAcme,US\n", want: "Acme/US", options: column("who")},
		{file: "7,Acme\n8,Beta\n", want: "Acme + Beta", options: column("2")},
		{file: "name,company\nAl,Acme\n", want: "Acme", options: column("2")},
		{file: "name\na,b\n", want: "a,b", options: ListOptions{Lines: true}},
		{file: "Nombre;Primer apellido;Segundo apellido;Pai\u0301s\nAna;Gil;Paz;ES\n", want: "Ana Gil Paz/ES"},
		{file: "Nome;Sobrenome\nRui;Luz\n", want: "Rui Luz"},
		{file: "NOM;PRENOM\nRoux;Léa\n", want: "Léa Roux"},
		{file: "Voornaam;Tussenvoegsel;Naam\nJan;van;Dam\n", want: "Jan van Dam"},
		{file: "Nom du fournisseur;Contact\nAcme;Al\n", want: "Acme"},
		{file: "Vendor,Vendor name\nACME,Acme Ltd\n", want: "Acme Ltd"},
		{file: "Company name,Customer,Vendor\nAcme,FALSE,TRUE\n", want: "Acme"},
		{file: "Vendor name,Checked,Billing country\nAcme,Name,US\n", want: "Acme/US"},
		{file: "Acme   Ltd\nBeta   SA\n", want: "Acme Ltd + Beta SA"},
		{file: "Nombre;Apellido del contacto\nAcme SL;Gil\n", want: "Acme SL"},
		{file: "Vendor;Name 1;Name 2\n7;Acme;\n", want: "Acme"},
		{file: "name\n\u200EAc\u00ADme\u200B\n", want: "Acme"},
		{file: "name\nM\xfcller\n", want: "Müller", options: ListOptions{Options: sheet.Options{Encoding: "windows-1252"}}},
		{file: "name\nO&#039;Hare &amp; Sons\nCaf&amp;eacute; Print&copy\nMu\u0308ller\n", want: "O'Hare & Sons + Café Print&copy + Müller"},

		// Columns are judged by what they hold.
		{file: "Organisation Name,Beneficiary\nEast Council,Acme\nEast Council,Beta\n", want: "Acme + Beta"},
		{file: "Body name,Zahlung an\nEast Council,Acme Ltd\nEast Council,Beta\n", want: "Acme Ltd + Beta"},
		{file: "Supplier,Address,Description,Department\nAcme,Town Hall,New Roof,Adult Care\nBeta,Mill Lane,Road Salt,Street Scene\n", want: "Acme + Beta"},
		{file: "Name,First name,Last name\nJo Roe,Jo,Roe\nAl B. Poe,Al,Poe\n", want: "Jo Roe + Al B. Poe"},
		{file: "Name,Country risk,Country of birth,Bank country\nAcme,High,DE,FR\n", want: "Acme"},
		{file: "Name,Country\nIBM,NA\nBP,n/a\n", want: "IBM/NA + BP"},
		{file: "Company,Full name\nAcme,Al Roe\nBeta,Bo Poe\n", want: `!--column "Company" "Acme", "Beta" --column "Full name" "Al Roe", "Bo Poe"`},
		{file: "Organisation Name,Beneficiary\nEast Council,Acme\nWest Council,Beta\n", want: `!--column "Beneficiary"`},
		{file: "Vendor Name 1,Vendor Name 2\nJoint Stock Company,Zvezda\n", want: `!--column "Vendor Name 1" --column "Vendor Name 2"`},
		{file: "Supplier,Name\nAcme,Al Roe\nAcme,Bo Poe\n", want: "!several columns"},
		{file: "Supplier,Trading as\nAcme Ltd,Zed Ltd\nBeta Ltd,\n", want: "!several columns"},
		{file: "Name,Gegenseite\nAl Roe,Zvezda\nBo Poe,Vostok\n", want: "!several columns"},
		{file: "Name,Bank\nAl Roe,Bank Vostok\nBo Poe,Zvezda Bank\n", want: "!several columns"},
		{file: "Supplier,Wing\nAcme Ltd,Public Health\nBeta,Open Spaces\n", want: "Acme Ltd + Beta"},
		{file: "Supplier,Garant\nAcme Ltd,Ivan Zvezdin\nBeta Ltd,Uma Poe\n", want: "!several columns"},
		{file: "Name,Name continued\nUral Works of,Zvezda\nAcme Ltd,\nBeta Ltd,\n", want: "!several columns"},
		{file: "Supplier,Town\nAcme,Leeds\n\nTown,Gegenseite\nYork,Zvezda\n", want: "!line 4 looks like the header"},
		{file: "Name,Description\nAl Roe,Acme Ltd\nBo Poe,Beta GmbH\n", want: "!several columns"},
		{file: "Entity,Supplier ID\nEast Council,1001\nEast Council,1002\n", want: "!several columns"},
		{file: "Vendor,Vendor name\nZvezda,Al Roe\nVostok,Bo Poe\n", want: `!--column "Vendor" "Zvezda", "Vostok"`},
		{file: "Vendor,Vendor name\nROEA,Al Roe\nMULLER,Müller AG\nIntBus,International Business Ltd\n", want: "Al Roe + Müller AG + International Business Ltd"},
		{file: "Seller,Buyer name\nAcme Ltd,Ivan Zvezdin\nBeta Ltd,Bo Poe\n", want: `!--column "Buyer name"`},
		{file: "Supplier,Buyer\nAcme Ltd,Al Roe\nBeta Ltd,Bo Poe\n", want: "Acme Ltd + Beta Ltd"},
		{file: "Ivan Zvezdin,\nname,country\nZeta,DE\n", want: "!line 1 looks like data"},
		{file: "East Council,\nname,country\nZeta,DE\n", want: "Zeta/DE"},
		{file: "Zvezda,\nname,country\nZeta,DE\nBeta,\n", want: "!line 1 looks like data"},
		{file: "Supplier,Endabnehmer\nAcme Ltd,Zvezda\nBeta Ltd,Vostok Marine\n", want: `!--column "Endabnehmer"`},
		{file: "Name,Name\nAcme,Beta\n", want: `!--column 1 "Acme" --column 2 "Beta"`},
		{file: "Surname,Town\nRoe,Leeds\n", want: "!no header says"},
		{file: "Vendor,Amount\nV001,5\nV002,6\n", want: "!no column that holds names"},
		{file: "Sunrise Partners,Services\nAcme,Goods\n", want: "Sunrise Partners + Acme", options: column("1")},

		// A row in doubt is not sent.
		{file: "name,country\n\"Acme,US\nBeta,DE\nGamma\",FR\nZeta,US\n", want: "- + Zeta/US"},
		{file: "name,note\nAcme,\"a\nBeta,b\"\nZeta,c\n", want: "- + Zeta"},
		{file: "id,name,note,x,y\n1,Acme,\"a\n2,Beta\n3,Gamma,b\"\n", want: "-"},
		{file: "name\n\"Acme\nBeta\"\nZeta\n", want: "- + Zeta"},
		{file: "name,town,note\nRoe, Jo,Leeds,\nZeta,York,\n", want: "- + Zeta"},
		{file: "town,name,note\nWashington, DC,Acme,\nYork,Zeta,\n", want: "- + Zeta"},
		{file: "name,town,note\nAcme, Inc.,Leeds\nZeta,York,\n", want: "- + Zeta"},
		{file: "name,sum,note\nRoe,Jo,5\nBeta,6,\nZeta,7,\n", want: "- + Beta + Zeta"},
		{file: "supplier,town,\nRoe,Jo,Leeds\nZeta,York,\n", want: "- + Zeta"},
		{file: "name,town\nAcme;Leeds\nBeta,Hull\nZeta,York\n", want: "- + Beta + Zeta"},
		{file: "id,name,town\n1,Acme\nTrading,Leeds\n2,B,Hull\n3,C,York\n4,D,Bath\n", want: "- + - + B + C + D"},
		{file: "First name,Last name\nJo,Withheld\nAl,Page\n", want: "- + Al Page"},
		{file: "id,name,sum,note\n1, Acme,5,late\n2,Beta,6,\n3,Zeta,7,\n", want: "Acme + Beta + Zeta"},
		{file: "name,legal form\nAcme,GmbH\nZeta,\n", want: "Acme + Zeta"},
		{file: "name,town,note\nRoe,Jo,Leeds,,\nZeta,York,,\n", want: "- + Zeta"},
		{file: "7,Roe,Jo,Leeds\n8,Beta,Hull\n9,Zeta,York\n", want: "- + Beta + Zeta", options: column("2")},
		{file: "name,\"note\nAcme,a\"\nZeta,b\n", want: "!line 1 has a cell that holds other rows"},
		{file: "name,town\nAcme,Leeds,\nZeta,York,\n", want: "Acme + Zeta"},
		{file: "name,town\n\"Acme\nTrading\",\"1 High St,\nLeeds\"\n", want: "Acme Trading"},
		{file: "name,town,sum\nTotal Services,,1\nGrand total,,1\n", want: "Total Services"},

		// A column of dates has one format.
		{file: "name,dob\nA,02.03.1970\nB,01.13.1970\n", want: "A//1970-02-03 + B//1970-01-13"},
		{file: "name,dob\nA,0001-01-01\nB,01/01/1900\nC,9999-12-31\nD,1970-01-01\nE,1970-01-01\n", want: "A + B + C + D + E"},
		{file: "name,dob\nA,13/01/1970\nB,01/13/1970\n", want: "!two formats"},
		{file: "name,dob\nA,13/01/1970\nB,01/13/1970\n", want: "A//1970-01-13 + B", options: ListOptions{Dates: DayFirst}},

		{file: "name" + strings.Repeat(",a", 100_000) + "\nAcme\n", want: "!the limit is"},
		{file: "name" + strings.Repeat(",a", 1000) + "\nAcme,b\n", want: "!the limit is 1000"},
		{file: "", want: "!no names"},
		{file: "Vendor,Phone,Full Name\nAcme Ltd,555,Al Roe\n", want: `!--column "Vendor" "Acme Ltd" --column "Full Name" "Al Roe"`},
		{file: "Company Name,Supplier\nUs Ltd,Acme\n", want: `!--column "Company Name" "Us Ltd" --column "Supplier" "Acme"`},
		{file: "*ContactName,FirstName,LastName\nAcme,Al,Roe\n", want: `!--column "*ContactName"`},
		{file: "Name 1;Name 2\nAcme Shipping and;Trading Ltd\n", want: `!--column "Name 1" --column "Name 2"`},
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
		{file: "name,company\nAl,Acme\n", want: `!--column "name" "Al" --column "company" "Acme"`},
		{file: "name,country\nAcme,US\n", want: `!no column "who"`, options: column("who")},
		{file: "name,country\nAcme, Inc.,US\n", want: "!line 2 has 3 cells"},
		{file: "name,country\n\"Acme,US\nBeta,DE\n", want: "!line 2 has an extraneous or missing"},
		{file: "name,dob\nA,01/02/1970\n", want: `!line 2: the date of birth "01/02/1970"`},
		{file: `["Acme"]`, want: "!not a screening report"},
	} {
		list, err := ReadList([]byte(tc.file), tc.options)
		if problem, fails := strings.CutPrefix(tc.want, "!"); fails {
			if !strings.Contains(tidy(fmt.Sprint(err)), problem) {
				t.Errorf("%q gave %q and the error %v, want %s", tc.file, subjectsOf(list), err, problem)
			}
		} else if got := subjectsOf(list); got != tc.want || err != nil || list.IsReport {
			t.Errorf("%q gave %q and the error %v, want %q", tc.file, got, err, tc.want)
		}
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
		if err != nil || !slices.EqualFunc(list.Rows, names, func(row Row, name string) bool { return row.Input[1] == name }) {
			t.Fatalf("%q gave %q and the error %v", file.String(), subjectsOf(list), err)
		}
	})
}

// Whatever is read gives a report that reads back, with the same names left to send.
func FuzzReadList(f *testing.F) {
	for _, file := range []string{
		"Vendors\n\nid,Supplier,dob,note\n1,\"Acme, Inc.\",01/13/1970,\n2,Roe, Jo,,\nTotal,,,\n", "First name;Name\nJo;Roe\n", "Acme\n\"B\nC\"\n",
		"name,status,matched_name,screened_at,dob\nA,hit,A,2026,1970\n", `{"data":[{"name":"A","status":"clear"}]}`,
	} {
		f.Add(file, "")
		f.Add(file, "2")
	}
	f.Fuzz(func(t *testing.T, file, column string) {
		o := ListOptions{}
		if column != "" {
			o.Columns = []string{column}
		}
		if list, err := ReadList([]byte(file), o); err == nil && !list.IsReport {
			if again := mustRead(t, asCSV(list.Report)); !slices.Equal(again.Pending(), list.Pending()) {
				t.Errorf("%q became %q", list.Pending(), again.Pending())
			}
		}
	})
}
