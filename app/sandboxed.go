package app

import (
	"fmt"
	"os"
	"syscall"

	"nelson-mcp/internal/sandbox"
)

// sandboxedCommand is what sandbox.Policy.Wrap starts.
type sandboxedCommand struct {
	Workspace string   `required:""`
	Scratch   []string `sep:"none"`
	Program   []string `arg:""`
}

func (c *sandboxedCommand) Run() error {
	if err := (sandbox.Policy{Workspace: c.Workspace, Scratch: c.Scratch}).Enter(); err != nil {
		return fmt.Errorf("the sandbox could not be set up: %w", err)
	}
	return syscall.Exec(c.Program[0], c.Program, os.Environ())
}
