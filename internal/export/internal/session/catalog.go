package session

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"

	"nelson-mcp/assets"
	"nelson-mcp/internal/compat"
	"nelson-mcp/internal/library"
)

// catalog knows the functions that are not the user's: the engine's and the layer's.
type catalog struct {
	installed *library.Library
	project   *library.Project
	// layer has the files that are no methods, by name. It also tells of Octave's functions of those names.
	layer   map[string]compat.File
	methods set
	entries map[string]entry
}

// entry is what a function does. draws says that it may, where its result is not taken.
type entry struct{ known, graphics, draws, random bool }

func newCatalog(installed *library.Library) *catalog {
	c := &catalog{installed: installed, project: installed.Project(""), layer: map[string]compat.File{}, methods: set{}, entries: map[string]entry{}}
	files, _ := compat.Files(assets.Compat()) // embedded files can always be read
	for _, file := range files {
		if c.methods[file.Name] = true; file.Class == "" || file.Class == "graphics_object" && (file.Name == "set" || file.Name == "get") {
			c.layer[file.Name] = file
		}
	}
	for _, module := range installed.Modules() {
		if slices.Contains([]string{"graphics", "graphics_io", "plot", "gui"}, module.Name) {
			for _, name := range slices.Concat(module.BuiltinNames, module.FunctionNames) {
				c.entries[name] = entry{known: true, graphics: true}
			}
		}
	}
	return c
}

var (
	comments    = regexp.MustCompile(`(?m)^\s*[%#].*$`)
	helperNames = regexp.MustCompile(`\bcompat_\w+`)
	drawingCall = regexp.MustCompile(`\b(figure|gca|imagesc|lsim|newplot|plot|semilog[xy]|subplot) ?\(`)
	randomCall  = regexp.MustCompile(`\b(rand[nieg]?|randperm) ?\(`)
)

func (c *catalog) lookUp(name string) entry {
	e, seen := c.entries[name]
	if seen {
		return e
	}
	file, inLayer := c.layer[name]
	e = entry{known: c.methods[name] || c.installed.Has(name), graphics: strings.HasPrefix(file.Subject, "graphics"), random: random[name]}
	c.entries[name] = e // helpers may call each other
	var source []byte
	if inLayer {
		source, _ = fs.ReadFile(assets.Compat(), file.Path)
	} else if c.installed.Provides(name) && !c.installed.IsBuiltin(name) {
		info, _ := c.project.Info(name)
		source, _ = os.ReadFile(info.Path) // what cannot be read was not called
	}
	source = comments.ReplaceAll(source, nil)
	e.draws, e.random = drawingCall.Match(source), e.random || randomCall.Match(source)
	for _, helper := range helperNames.FindAll(source, -1) {
		if !e.graphics {
			its := c.lookUp(string(helper))
			e.draws, e.random = e.draws || its.draws, e.random || its.random
		}
	}
	c.entries[name] = e
	return e
}

// hasSource reports whether a function is written in Nelson, or may call one that is.
func (c *catalog) hasSource(name string) bool {
	_, inLayer := c.layer[name]
	return inLayer || c.installed.Provides(name) && !c.installed.IsBuiltin(name)
}
