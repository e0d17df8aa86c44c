package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/sugra-go/sugra-api-mcp/server/internal/screening"
)

type screenFlags struct {
	destination
	list   screening.ListOptions
	file   string
	most   int
	fresh  bool
	asJSON bool
}

func (a *app) screenCommand() *cobra.Command {
	var f screenFlags
	cmd := &cobra.Command{
		Use: "screen [NAME...]", Short: "Screen names, or a vendor list, against the OFAC SDN list",
		Long: "Screens names against the US OFAC SDN list, at one request a name, and reports on each.\n" +
			"Exits 0 if all are clear, 3 for a hit or a review, and 1 if any name was not screened.",
		Example: `  sugra-api-mcp screen "Acme Trading" "Jo Roe"
  sugra-api-mcp screen --file vendors.csv --output report.csv
  sugra-api-mcp screen --file report.csv --output report.csv   # sends only what is left`,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(cmd *cobra.Command, names []string) error { return a.screen(cmd, names, &f) },
	}
	flags := cmd.Flags()
	flags.StringVarP(&f.file, "file", "f", "", "a CSV, a list of one name a line, or an earlier report; - reads the standard input")
	flags.StringArrayVar(&f.list.Columns, "column", nil, "the `header` or number of the name column; repeat it to join several")
	flags.BoolVar(&f.list.Lines, "lines", false, "read each whole line as a name")
	flags.StringVar((*string)(&f.list.Dates), "dates", "", "how to read 01/02/1970: day-first or month-first")
	flags.IntVar(&f.most, "max", 0, "send at most this many names, and mark the rest")
	flags.BoolVar(&f.fresh, "fresh", false, "screen all of a report again, and ignore the remembered quota")
	flags.BoolVar(&f.asJSON, "json", false, "print JSON even on a terminal")
	f.addFlags(cmd)
	cmd.MarkFlagsMutuallyExclusive("column", "lines")
	completeFlag(cmd, "dates", string(screening.DayFirst), string(screening.MonthFirst))
	return cmd
}

func (f *screenFlags) validate(cmd *cobra.Command, names []string, format string) error {
	switch {
	case (f.file == "") == (len(names) == 0):
		return errors.New("give names, or --file, but not both")
	case slices.ContainsFunc(names, func(name string) bool { return strings.TrimSpace(name) == "" || !utf8.ValidString(name) }):
		return errors.New("a name is blank, or not UTF-8 text")
	case slices.ContainsFunc(names, func(name string) bool { return strings.Contains(strings.TrimSpace(name), "\n") }):
		return errors.New("a name has several lines: give a list with --file, or with --file - from a pipe")
	case format == "" && f.format != "":
		return errors.New("--format must be csv, ndjson or json")
	case f.most < 1 && cmd.Flags().Changed("max"):
		return errors.New("--max must be 1 or more")
	case f.list.Dates != "" && f.list.Dates != screening.DayFirst && f.list.Dates != screening.MonthFirst:
		return fmt.Errorf("--dates must be %s or %s", screening.DayFirst, screening.MonthFirst)
	}
	// Screening a file's name would answer clear, and exit 0.
	for _, name := range names {
		if extension := strings.ToLower(filepath.Ext(name)); name == "-" || slices.Contains(listExtensions, extension) {
			return fmt.Errorf("%s looks like a file: give it with --file", name)
		}
	}
	return nil
}

var listExtensions = []string{".csv", ".tsv", ".txt", ".xls", ".xlsx", ".json", ".ndjson", ".jsonl"}

func (a *app) readList(cmd *cobra.Command, names []string, f *screenFlags) (screening.Report, error) {
	if f.file == "" {
		return screening.Names(names), nil
	}
	file, err := a.readInput(f.file)
	if err != nil {
		return nil, err
	}
	f.list.IsCSV = strings.EqualFold(filepath.Ext(f.file), ".csv")
	list, err := screening.ReadList(file, f.list)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.file, err)
	}
	input, _ := os.Stat(f.file)
	if output, err := os.Stat(f.path); err == nil && os.SameFile(input, output) && !list.IsReport {
		return nil, fmt.Errorf("the report would replace the list %s: give --output another name", f.file)
	}
	if f.fresh {
		list.Reset()
	} else if !list.IsReport && f.isRegularFile() && isUnfinishedReport(f.path, list.Report) {
		return nil, fmt.Errorf("%s is an unfinished report on this list. To send only the rest, give it as --file; to pay for every name again, add --fresh", f.path)
	}
	note(cmd, "Read %s, %s.", plural(len(list.Report), "name"), list.Origin)
	if kept := len(list.Report) - list.Counts().NotScreened; kept > 0 {
		note(cmd, "Keeping %s from then; --fresh screens those again.", plural(kept, "result"))
	}
	return list.Report, nil
}

// isUnfinishedReport finds the user who repeats a command that stopped half way, and so would lose what it paid for.
func isUnfinishedReport(path string, names screening.Report) bool {
	file, _ := os.ReadFile(path) // without one, there is nothing to lose
	earlier, _ := screening.ReadList(file, screening.ListOptions{})
	return earlier.Counts().NotScreened < len(earlier.Report) && len(earlier.Pending()) > 0 &&
		slices.EqualFunc(earlier.Report, names, func(a, b screening.Row) bool { return a.Subject == b.Subject })
}

func (a *app) screen(cmd *cobra.Command, names []string, f *screenFlags) error {
	format, err := f.wholeFormat(cmd)
	if err = cmp.Or(err, f.validate(cmd, names, format)); err != nil {
		return err
	}
	report, err := a.readList(cmd, names, f)
	if err != nil {
		return exit{exitUsage, err}
	}
	s, err := a.openSession()
	if err != nil {
		return err
	}
	defer s.close()
	if err := f.check(); err != nil {
		return err
	}

	job := &screenJob{cmd: cmd, session: s, flags: f, format: format, report: report}
	before := report.Counts()
	stopped := job.run()
	if stopped != nil {
		job.explain(stopped)
	}
	counts := report.Counts()
	if _, err := os.Stat(f.path); err == nil && f.isRegularFile() && counts == before && counts.NotScreened > 0 {
		note(cmd, "Nothing was screened, so %s is left as it was.", f.path)
	} else if err := job.write(); err != nil {
		return failed(err)
	}
	job.summarize(counts)
	switch {
	case counts.NotScreened > 0:
		return exit{code: exitFailure}
	case counts.Hit+counts.Review > 0:
		return exit{code: exitFlagged}
	}
	return nil
}
