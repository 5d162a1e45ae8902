package mcp

import (
	"errors"
	"os"
	"path/filepath"
	"slices"

	"nelson-mcp/internal/compat"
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

// noticeUnmendedBefore covers the files that may have led to a failure. Hints cover the one that it is in.
func (c *call) noticeUnmendedBefore(failure *engine.Failure, loaded []string) {
	if c.server.layer.Mends() {
		c.noticeUnmended(slices.DeleteFunc(slices.Clone(loaded), func(path string) bool { return path == failure.File }))
	}
}

// noticeUnmended names the misread lines of files that ran as they are saved.
func (c *call) noticeUnmended(paths []string) {
	found, seen := false, map[string]bool{}
	for i := 0; i < len(paths); i++ {
		path := filepath.Clean(paths[i])
		if seen[path] {
			continue
		}
		seen[path] = true
		source, err := engine.ReadScript(path)
		if _, misencoded := errors.AsType[*syntax.EncodingError](err); misencoded {
			c.notice(mayBeWrong + err.Error())
		}
		for _, sentence := range c.misreadings(source.Text, true) {
			c.notice(mayBeWrong + path + ", " + sentence)
			found = true
		}
		if c.server.layer.Mends() {
			paths = append(paths, scriptsRunBy(source)...)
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

// scriptsRunBy may miss a file: only mended code tells what it gives to run.
func scriptsRunBy(source engine.Source) (paths []string) {
	for _, path := range compat.ScriptsRun(source.Text) {
		if !filepath.IsAbs(path) {
			path = filepath.Join(filepath.Dir(source.Path), path)
		}
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			paths = append(paths, path)
		}
	}
	return paths
}
