//go:build !nogui

package app

import (
	"nelson-mcp/internal/desktop"
	"nelson-mcp/internal/journal"
	"nelson-mcp/viewer"
)

func findDisplay() ([]string, error) { return desktop.Display() }

func (c *viewerCommand) open(state journal.State, v version) error {
	return viewer.Run(viewer.Options{State: state, Version: string(v), Folders: c.Folders, Quiet: c.Background, Hidden: c.Hidden})
}
