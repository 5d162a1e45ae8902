//go:build nogui

package app

import (
	"errors"

	"nelson-mcp/internal/journal"
)

var errNoViewer = errors.New("this is the nogui build of nelson-mcp, which has no viewer. Install the full build for a window; figures are still saved as PNG files")

func findDisplay() ([]string, error) { return nil, errNoViewer }

func (c *viewerCommand) open(journal.State, version) error { return errNoViewer }
