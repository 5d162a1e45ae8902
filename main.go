// Command nelson-mcp is an MCP server for Nelson, with a tray app that shows its figures and calls.
package main

import (
	_ "embed"
	"os"

	"nelson-mcp/app"
)

//go:embed FyneApp.toml
var metadata string

func main() {
	os.Exit(app.Main(metadata))
}
