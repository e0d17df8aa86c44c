package sandbox

import (
	"cmp"
	"fmt"
	"time"
)

const storiesOnFile = 500

type story struct {
	Title       string    `json:"title"`
	Description string    `json:"description"`
	Link        string    `json:"link"`
	Published   time.Time `json:"published"`
	Source      string    `json:"source"`
	SourceName  string    `json:"source_name"`
	Region      string    `json:"region"`
}

// news has a story every quarter of an hour, newest first.
func news(r *request) reply {
	topic := cmp.Or(r.get("q"), r.get("category"), "the markets")
	stories := []story{}
	for i := r.integer("offset", 0); i < storiesOnFile && len(stories) < r.integer("limit", 50); i++ {
		published := r.today.Add(-time.Duration(i) * 15 * time.Minute)
		company := companyName(ticker(seedOf(topic, published.String())))
		stories = append(stories, story{
			Title:       fmt.Sprintf("%s comments on %s", company, topic),
			Description: fmt.Sprintf("An invented story about %s. %s does not exist, and nothing reported here took place.", topic, company),
			Link:        fmt.Sprintf("https://news.example/%d", published.Unix()),
			Published:   published,
			Source:      cmp.Or(r.get("source"), "sandbox"),
			SourceName:  "Sandbox Wire",
			Region:      cmp.Or(r.get("region"), "global"),
		})
	}
	return r.wrap(struct {
		Total int     `json:"total"`
		Count int     `json:"count"`
		Items []story `json:"items"`
	}{storiesOnFile, len(stories), stories})
}
