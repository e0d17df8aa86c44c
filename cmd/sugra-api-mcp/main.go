// Command sugra-api-mcp serves the Sugra data API to AI agents over MCP.
package main

import (
	"os"

	"github.com/sugra-go/sugra-api-mcp/server"
)

// version is set by release builds, with -ldflags "-X main.version=...".
var version = "dev"

func main() { os.Exit(server.Main(version)) }
