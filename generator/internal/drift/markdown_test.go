package drift_test

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"

	"github.com/sugra-go/sugra-api-mcp/generator/internal/drift"
	"github.com/sugra-go/sugra-api-mcp/generator/internal/project"
	"github.com/sugra-go/sugra-api-mcp/generator/internal/spec"
	"github.com/sugra-go/sugra-api-mcp/openapi/model"
)

// upheaval changes n operations of each kind, with the text in every place that a document controls.
func upheaval(t *testing.T, n, tools int, text string) *drift.Report {
	t.Helper()
	version := func(id, v string) *model.Operation {
		s := model.Schema{Format: v, Default: model.Literal(v), Enum: []model.Literal{model.Literal(v)}, Limits: &model.Limits{Pattern: v}}
		return &model.Operation{
			ID: id, Method: "GET", Path: "/" + id + v, Summary: v, Tags: []string{v}, Groups: [][]string{{v}},
			Params: model.Params{{Name: text, Description: v, Schema: s}, {Name: v + "2", Required: true}},
		}
	}
	was, now := []*model.Operation{version("a", text)}, []*model.Operation{version("a", text+"!")}
	var definitions []project.Definition
	for i := range n {
		id := fmt.Sprintf("op_%05d_", i)
		held := version(id+"post", text)
		held.Method = "POST"
		was = append(was, version(id+"changed", text), version(id+"gone", text))
		now = append(now, version(id+"changed", text+"!"), version(id+"new", text), held)
		if i < tools {
			definitions = append(definitions, project.Definition{Name: "get_broken_" + id, Operation: id + "gone"})
		}
	}
	in := inputs(t, was, append(definitions, project.Definition{Name: "get_a", Operation: "a"})...)
	in.Tools.Definitions = append(in.Tools.Definitions, project.Definition{Name: "get_unknown", Operation: text})
	return drift.Compare(in, &spec.Spec{Operations: now})
}

func TestTheReportFitsAPullRequest(t *testing.T) {
	for _, c := range []struct {
		n    int
		text string
	}{{1, strings.Repeat("😀", 20_000)}, {30, strings.Repeat("`", 300)}, {150, "x"}, {400, "é"}} {
		tools := min(c.n, 145)
		report := upheaval(t, c.n, tools, c.text)
		got, full := report.Markdown(drift.MaxBytes), report.Markdown(math.MaxInt)
		if len(got) > drift.MaxBytes || !utf8.ValidString(got) {
			t.Errorf("%d operations: %d bytes, valid UTF-8: %v", c.n, len(got), utf8.ValidString(got))
		}
		if named := strings.Count(got, "`get_broken_"); named != tools {
			t.Errorf("%d operations: %d of %d broken tools are named", c.n, named, tools)
		}
		// Every section is there, and accounts for each of its lines.
		sections, wholeSections := strings.Split(got, "\n### "), strings.Split(full, "\n### ")
		if len(sections) != len(wholeSections) {
			t.Fatalf("%d operations: %d of %d sections", c.n, len(sections), len(wholeSections))
		}
		for i, section := range sections {
			shown, rest, _ := strings.Cut(section, "- … and ")
			var more int
			_, _ = fmt.Sscan(rest, &more)
			if !strings.HasPrefix(wholeSections[i], shown) || strings.Count(shown, "\n- ")+more != strings.Count(wholeSections[i], "\n- ") {
				t.Errorf("%d operations: lines are lost from %.60s", c.n, section)
			}
		}
	}
}

func TestTextFromTheSpecStaysText(t *testing.T) {
	parser := goldmark.New(goldmark.WithExtensions(extension.GFM)).Parser()
	for _, hostile := range []string{
		"@EVIL", "fixes EVIL#1", "<img src=EVIL>", "<!-- EVIL", "[EVIL](http://a.test)", "www.EVIL.test", "**EVIL**", "| EVIL |",
		"`EVIL", "EVIL`", "`` @EVIL ` ```", "\\`EVIL\\", "a\n\n# EVIL\n", "a\r- EVIL", "\n```\nEVIL", "\x1b[2J\u202eEVIL\u2028\x00",
		strings.Repeat("`", 159) + "`` @EVIL", "", " ",
	} {
		source := []byte(upheaval(t, 1, 1, hostile).Markdown(drift.MaxBytes))
		if strings.ContainsAny(string(source), "\r\x00\x1b\u202e\u2028") {
			t.Errorf("%q: a control character got through", hostile)
		}
		quoted := 0
		_ = ast.Walk(parser.Parse(text.NewReader(source)), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
			switch node := node.(type) {
			case *ast.CodeSpan:
				quoted++
				return ast.WalkSkipChildren, nil
			case *ast.Text:
				if words := string(node.Value(source)); entering && strings.ContainsAny(words, "EV`") {
					t.Errorf("%q: %q is outside a code span", hostile, words)
				}
			case *ast.Document, *ast.Heading, *ast.Paragraph, *ast.List, *ast.ListItem, *ast.TextBlock, *ast.Emphasis:
			default:
				t.Errorf("%q became a %s", hostile, node.Kind())
			}
			return ast.WalkContinue, nil
		})
		if quoted == 0 {
			t.Errorf("%q: the report quotes nothing", hostile)
		}
	}
}
