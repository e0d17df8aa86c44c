// Command sugra-gen generates gen/ and keeps the spec in step with the live API.
package main

import (
	"os"

	"github.com/sugra-go/sugra-api-mcp/generator"
)

func main() { os.Exit(generator.Main()) }
