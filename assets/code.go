package assets

import (
	"embed"
	"io/fs"
	"strings"
)

//go:embed engine/*.m
var engineFiles embed.FS

//go:embed all:compat
var compatFiles embed.FS

//go:embed demo/plots.m
var demo string

// EngineHelpers returns the .m functions that the server calls in the interpreter.
func EngineHelpers() fs.FS {
	helpers, _ := fs.Sub(engineFiles, "engine") // fails only for a malformed name
	return helpers
}

// Compat returns the .m functions of the compatibility layer, in folders by subject.
func Compat() fs.FS {
	layer, _ := fs.Sub(compatFiles, "compat") // fails only for a malformed name
	return layer
}

// DemoPlots returns the code of each figure of the demo.
func DemoPlots() []string {
	plots := strings.Split(demo, "%%")
	for i, code := range plots {
		plots[i] = strings.TrimSpace(code)
	}
	return plots
}
