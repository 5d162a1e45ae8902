package app

import (
	"nelson-mcp/internal/desktop"
	"nelson-mcp/internal/journal"
)

type viewerCommand struct {
	Folders []string `arg:"" optional:"" type:"path" name:"folder" help:"Folders to watch for PNGs, or PNGs to show."`
	Hidden  bool     `help:"Start as a tray icon, with no window until an agent plots."`
	// Background is how a server starts the viewer: one that already runs is not raised.
	Background bool `hidden:""`
}

func (c *viewerCommand) Run(v version) error {
	state, err := journal.UserState()
	if err != nil {
		return err
	}
	if err := joinDisplay(); err != nil {
		return err
	}
	if _, err := desktop.TryDisplay(); err != nil {
		return err
	}
	desktop.ReleaseConsole()
	return c.open(state, v)
}
