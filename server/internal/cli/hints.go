package cli

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/spf13/cobra"

	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
	"github.com/sugra-go/sugra-api-mcp/server/internal/terminal"
)

// The tools word their hints for an agent. These turn them to a person at a shell.
var (
	commandsForTools = strings.NewReplacer(
		"call call_endpoint with only sql, reading from", "run '"+name+" sql' over", "meta.reply_id of an earlier result", "id of an earlier reply",
		"Choose among the candidates and use call_endpoint", "Try one of these", "Use one of did_you_mean, or find", "Find", "without sql", "without --sql", "send sql alone", "run '"+name+" sql'",
		"search_endpoints", "'"+name+" search'", "describe_endpoint", "'"+name+" describe'", "call_endpoint", "'"+name+" call'",
		"fetch_data", "'"+name+" fetch'", "list_toolsets", "'"+name+" list-toolsets'", "list_sources", "'"+name+" list-sources'",
		"sugra_entity_screen", "'"+name+" screen'", "analyze_results", "'"+name+" sql'", "get_next_page", "--cursor",
		"in body", "in --body", "in params", "in --params", "params and each", "--params and --each", "drop cursor", "drop --cursor",
		"set fields", "set --fields", "fewer fields", "fewer --fields", "params.", "", "Ask the user to set", "Set", "ask the user to ", "",
	)
	tellTheUser = regexp.MustCompile(`(, (or|and|then)|; if it [a-z ]+,) tell the user[^.]*`)
)

func reword(hint string) string {
	return commandsForTools.Replace(tellTheUser.ReplaceAllString(hint, ""))
}

// printFailure words an error result on stderr.
func printFailure(cmd *cobra.Command, result jsontext.Value) {
	failure, _ := rawjson.ParseObject(result)
	note(cmd, "%s: %s", name, terminal.Line(cellText(failure.Get("error"))))
	for _, m := range failure.Without("error", "hint", "retry_hint", "elapsed_ms") {
		problems, _ := rawjson.ParseArray(m.Value)
		if m.Name == "invalid" {
			for _, p := range problems {
				note(cmd, "  %s", terminal.Line(cellText(at(p, "parameter"))+" "+reword(cellText(at(p, "problem")))))
			}
		} else if m.Name == "repeat" {
			note(cmd, "  repeat: %s", terminal.Line(commandFor(cellText(m.Value))))
		} else if text := cellText(m.Value); text != "" {
			note(cmd, "  %s: %s", terminal.Line(m.Name), terminal.Line(text))
		}
	}
	if hint := cellText(failure.Get("hint")) + cellText(failure.Get("retry_hint")); hint != "" {
		note(cmd, "%s", reword(hint))
	}
}

// commandFor turns a tool's name and its JSON arguments into the command that makes the same call.
func commandFor(toolCall string) string {
	_, text, _ := strings.Cut(toolCall, " ")
	arguments, err := rawjson.ParseObject([]byte(text))
	if err != nil { // too long to have been kept whole
		return reword(toolCall)
	}
	words := []string{name}
	for _, command := range [][2]string{{"call", "operation_id"}, {"fetch", "query"}, {"sql", "sql"}} {
		if subject := arguments.Get(command[1]); subject != nil && len(words) == 1 {
			words, arguments = append(words, command[0], shellWord(cellText(subject))), arguments.Without(command[1])
		}
	}
	for _, m := range arguments {
		words = append(words, "--"+strings.ReplaceAll(m.Name, "_", "-")+"="+shellWord(cellText(m.Value)))
	}
	return strings.Join(words, " ")
}

func isAbstention(result jsontext.Value) bool {
	return at(result, "candidate_endpoints") != nil && at(result, "data") == nil
}

// printAbstention says on stderr why nothing was fetched, and gives a command for each likely operation.
func printAbstention(cmd *cobra.Command, result jsontext.Value) {
	const mostCommands = 4
	note(cmd, "%s\n", reword(cellText(at(result, "hint"))))
	selected, _ := rawjson.ParseObject(at(result, "selected_endpoint"))
	selected = selected.With("params", at(result, "filled")).With("required_parameters", at(result, "needs_params"))
	candidates, _ := rawjson.ParseArray(at(result, "candidate_endpoints"))
	var shown []string
	for _, candidate := range slices.Insert(candidates, 0, selected.JSON()) {
		if id := cellText(at(candidate, "operation_id")); id != "" && !slices.Contains(shown, id) && len(shown) < mostCommands {
			shown = append(shown, id)
			note(cmd, "  # %s\n  %s", cellText(at(candidate, "summary")), callCommandFor(id, candidate))
		}
	}
}

func callWords(id string, inputs rawjson.Object) []string {
	words := []string{"call", id}
	for _, m := range inputs {
		if kind := m.Value.Kind(); kind == '{' || kind == '[' {
			words = append(words, shellWord(m.Name+":="+string(m.Value)))
		} else {
			words = append(words, shellWord(m.Name+"="+cellText(m.Value)))
		}
	}
	return words
}

// callCommandFor writes the inputs that were read from the question, and a name in capitals for each that is missing.
func callCommandFor(id string, candidate jsontext.Value) string {
	params, _ := rawjson.ParseObject(at(candidate, "params"))
	body, _ := rawjson.ParseObject(at(candidate, "body"))
	filled := slices.Concat(params, body)
	words := append([]string{name}, callWords(id, filled)...)
	var needed []string
	if op := findOperation(id); op != nil {
		if needed = op.Params.Required(); op.Body != nil {
			needed = append(needed, op.Body.Properties.Required()...)
		}
		stated, _ := rawjson.ParseArray(at(candidate, "required_parameters"))
		for _, value := range stated {
			if text := cellText(value); op.Params.Find(text) != nil || op.Body != nil && op.Body.Properties.Find(text) != nil {
				needed = append(needed, text)
			}
		}
	}
	for i, parameter := range needed {
		if filled.Get(parameter) == nil && !slices.Contains(needed[:i], parameter) {
			words = append(words, shellWord(parameter+"="+strings.ToUpper(parameter)))
		}
	}
	return terminal.Line(strings.Join(words, " "))
}

// announceCut says on stderr that the default output is not the whole reply.
func announceCut(cmd *cobra.Command, result jsontext.Value) {
	cut, cursor := at(result, "meta", "truncated"), cellText(at(result, "meta", "next_cursor"))
	if at(result, "meta", "each") != nil {
		items, _ := rawjson.ParseArray(at(result, "data"))
		if slices.ContainsFunc(items, func(item jsontext.Value) bool { return isCut(at(item, "result", "meta", "truncated")) }) {
			note(cmd, "The output is cut. %s", everything)
		}
	}
	if !isCut(cut) {
		return
	}
	text := "The output is cut"
	if kept, all := at(cut, "kept_count"), at(cut, "original_count"); kept != nil && all != nil {
		text += fmt.Sprintf(": %s has %s of its %s", cmp.Or(cellText(at(cut, "path")), "it"), kept, all)
	}
	if text += ". " + everything; cursor != "" {
		text += " For the next page, add --cursor " + shellWord(cursor)
	}
	note(cmd, "%s", text)
}

const everything = "For everything, add --all, --format csv or --output FILE."

// isCut tells the server's report from a member of the same name that the API sent.
func isCut(report jsontext.Value) bool { return at(report, "cap_chars") != nil }
