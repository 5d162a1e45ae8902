package mcp

import (
	"nelson-mcp/internal/engine"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/lint"
)

// noticeMisreadings warns of code that ran, but perhaps not as it was meant:
// the call's own, and that of the files which it was the first to call.
func (c *call) noticeMisreadings(ran engine.Source, loaded []string) {
	if c.server.installation.Kind != library.Nelson {
		return
	}
	c.noticeMisread(ran.Text, "")
	for _, path := range loaded {
		if called, err := engine.ReadScript(path); err == nil && path != ran.Path {
			c.noticeMisread(called.Text, path+", ")
		}
	}
}

func (c *call) noticeMisread(code, place string) {
	// Nearly all code passes the first look, which spares it reading the installation.
	if lint.Misreadings(code, lint.Environment{}) == nil {
		return
	}
	for _, sentence := range lint.Misreadings(code, lint.Installed(c.server.installation, c.server.library)) {
		c.notice("The result may be wrong: " + place + sentence)
	}
}
