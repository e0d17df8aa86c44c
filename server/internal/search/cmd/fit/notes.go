package main

import (
	"regexp"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/eval"
)

var (
	placeholders = regexp.MustCompile(`<.*?>`)
	examples     = strings.NewReplacer("<company>", "Pfizer", "<country>", "Portugal", "<city>", "Denver", "<coin>", "Solana", "<year>", "2021",
		"<date>", "March 5, 2024", "<name>", "Jana Roewe", "<topic>", "zebras", "<fund>", "VTI", "<asn>", "AS3333", "<domain>", "example.org",
		"<ip>", "192.0.2.1", "<state>", "Ohio", "<prefix>", "192.0.2.0/24", "<airport>", "Heathrow")
)

// holdOutQuestions takes one question out of each note that has several, and returns the catalog without them.
// They teach the ranking about the operations that people seldom ask for.
func holdOutQuestions(catalog *model.Catalog) (*model.Catalog, []eval.Question) {
	rest := &model.Catalog{}
	var questions []eval.Question
	for _, op := range catalog.Operations {
		shortened := *op
		if len(op.Questions) > 1 && !op.Deprecated {
			shortened.Questions = op.Questions[1:]
			if text := examples.Replace(op.Questions[0]); !placeholders.MatchString(text) {
				questions = append(questions, eval.Question{Text: text, Accept: []string{op.ID}})
			}
		}
		rest.Operations = append(rest.Operations, &shortened)
	}
	return rest, questions
}
