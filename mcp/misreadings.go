package mcp

import (
	"errors"
	"slices"

	"nelson-mcp/internal/engine"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/lint"
	"nelson-mcp/internal/syntax"
)

const mayBeWrong = "The result may be wrong: "

// noticeMisreadings warns of code that ran, but perhaps not as it was meant:
// the call's own, and that of the files which Nelson read by itself.
func (c *call) noticeMisreadings(ran engine.Source, loaded []string) {
	if c.server.installation.Kind != library.Nelson {
		return
	}
	for _, sentence := range c.misreadings(ran.Text, false) {
		c.notice(mayBeWrong + sentence)
	}
	c.noticeUnmended(slices.DeleteFunc(slices.Clone(loaded), func(path string) bool { return path == ran.Path }))
}

// noticeUnmended names the misread lines of files that ran as they are saved.
func (c *call) noticeUnmended(paths []string) {
	found := false
	for _, path := range slices.Compact(slices.Sorted(slices.Values(paths))) {
		source, err := engine.ReadScript(path)
		if _, misencoded := errors.AsType[*syntax.EncodingError](err); misencoded {
			c.notice(mayBeWrong + err.Error())
		}
		for _, sentence := range c.misreadings(source.Text, true) {
			c.notice(mayBeWrong + path + ", " + sentence)
			found = true
		}
	}
	if found && c.server.layer.Mends() && c.server.Options.AllowFormat {
		c.notice("Files that the code calls run as they are saved. format_nelson_file with fix=true writes the mends into one.")
	}
}

func (c *call) misreadings(code string, called bool) []string {
	// Nearly all code passes the first look, which spares it reading the installation.
	if lint.Misreadings(code, called, lint.Environment{Layer: c.server.layer}) == nil {
		return nil
	}
	return lint.Misreadings(code, called, c.server.lintEnvironment())
}
