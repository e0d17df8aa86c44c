// Package spelling matches the names that an agent sends to the names that exist.
package spelling

import (
	"cmp"
	"slices"
	"strings"
)

func fold(name string) string {
	return strings.ReplaceAll(strings.ToLower(strings.TrimSpace(name)), "-", "_")
}

// Match returns the one name that sent can mean: itself, or the same in another case or with - for _.
func Match(sent string, names []string) (string, bool) {
	if slices.Contains(names, sent) {
		return sent, true
	}
	var matches []string
	folded := fold(sent)
	for _, name := range names {
		if len(name) == len(folded) && fold(name) == folded {
			matches = append(matches, name)
		}
	}
	if len(matches) != 1 {
		return "", false
	}
	return matches[0], true
}

// Near returns the names that sent may be a slip for, nearest first.
func Near(sent string, names []string) []string {
	sent = fold(sent)
	allowed := min(1+len(sent)/5, 4)
	distances := map[string]int{}
	var near []string
	for _, name := range names {
		if max(len(name)-len(sent), len(sent)-len(name)) > allowed {
			continue
		}
		if d := Distance(sent, fold(name)); d <= allowed && d < len(name) {
			distances[name], near = d, append(near, name)
		}
	}
	slices.SortStableFunc(near, func(a, b string) int { return cmp.Compare(distances[a], distances[b]) })
	return near
}

// Distance counts the bytes to insert, delete, change or swap with a neighbour to turn a into b.
func Distance(a, b string) int {
	n := len(b) + 1
	cells := make([]int, 3*n)
	older, last, row := cells[:n], cells[n:2*n], cells[2*n:]
	for j := range last {
		last[j] = j
	}
	for i := 1; i <= len(a); i++ {
		row[0] = i
		for j := 1; j <= len(b); j++ {
			change := last[j-1]
			if a[i-1] != b[j-1] {
				change++
			}
			row[j] = min(change, last[j]+1, row[j-1]+1)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], older[j-2]+1)
			}
		}
		older, last, row = last, row, older
	}
	return last[len(b)]
}
