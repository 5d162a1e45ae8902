package app

import (
	"os"
	"strings"

	"nelson-mcp/internal/desktop"
	"nelson-mcp/internal/journal"
)

type viewerCommand struct {
	Folders []string `arg:"" optional:"" type:"path" name:"folder" help:"Folders to watch for PNGs, or PNGs to show."`
	// Background is how a server starts the viewer: one that already runs is not raised.
	Background bool `hidden:""`
}

func (c *viewerCommand) Run(v version) error {
	state, err := journal.UserState()
	if err != nil {
		return err
	}
	display, err := findDisplay()
	if err != nil {
		return err
	}
	for _, variable := range display {
		name, value, _ := strings.Cut(variable, "=")
		if err := os.Setenv(name, value); err != nil {
			return err
		}
	}
	desktop.ReleaseConsole()
	return c.open(state, v)
}
