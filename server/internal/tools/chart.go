package tools

import "github.com/sugra-go/sugra-api-mcp/server/internal/outline"

// drawn is told which rows a call's result stands for, and which operation they came from, if just one.
func (c *call) drawn(outline.Dataset, string) {}
