package mcp

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"nelson-mcp/internal/library"
)

// maxModulePaths bounds each list of a module. The largest in Nelson 1.17 fits.
const maxModulePaths = 400

type modulesInput struct {
	Module string `json:"module,omitempty" jsonschema:"A module whose functions and files to list; by default all modules are counted"`
}

type modulesData struct {
	Modules []moduleData `json:"modules"`
}

// moduleData has its lists only for a module that was asked for by name.
type moduleData struct {
	Name          string   `json:"name"`
	Path          string   `json:"path"`
	BuiltinCount  int      `json:"builtin_count"`
	FunctionCount int      `json:"function_count"`
	TestCount     int      `json:"test_count"`
	HelpCount     int      `json:"help_count"`
	Builtins      []string `json:"builtins,omitzero"`
	Functions     []string `json:"functions,omitzero"`
	Tests         []string `json:"tests,omitzero"`
	Help          []string `json:"help,omitzero"`
}

func detectModules(_ context.Context, c *call, in modulesInput) (reply[modulesData], error) {
	modules := c.server.library.Modules()
	if len(modules) == 0 {
		return reply[modulesData]{}, c.server.libraryMissing()
	}
	var data modulesData
	var names []string
	for _, m := range modules {
		data.Modules = append(data.Modules, countModule(m))
		names = append(names, m.Name)
	}
	wanted := strings.TrimSpace(in.Module)
	if wanted == "" {
		output := fmt.Sprintf("%s has %d modules: %s\n", c.server.installation.Kind.Title(), len(names), strings.Join(names, ", "))
		return reply[modulesData]{output: output, data: &data}, nil
	}
	if i := slices.Index(names, wanted); i >= 0 {
		return c.listModule(modules[i]), nil
	}
	if near := library.Nearest(wanted, names, 3); len(near) > 0 {
		names = near
	}
	return reply[modulesData]{}, fmt.Errorf("module not found, or not loaded by this installation: %.100q. Try: %s", wanted, strings.Join(names, ", "))
}

func countModule(m library.Module) moduleData {
	return moduleData{
		Name: m.Name, Path: m.Path,
		BuiltinCount: len(m.BuiltinNames), FunctionCount: len(m.Functions), TestCount: len(m.Tests), HelpCount: len(m.Help),
	}
}

func (c *call) listModule(m library.Module) reply[modulesData] {
	bounded := func(paths []string) []string {
		if len(paths) > maxModulePaths {
			c.notice(fmt.Sprintf("Each list stops at %d paths. The counts are whole.", maxModulePaths))
		}
		return append([]string{}, paths[:min(len(paths), maxModulePaths)]...)
	}
	data := countModule(m)
	data.Builtins, data.Functions, data.Tests, data.Help = bounded(m.Builtins), bounded(m.Functions), bounded(m.Tests), bounded(m.Help)
	// The names come first, since clients cut a long result from the end.
	output := fmt.Sprintf("Module %s, in %s\nBuiltins: %s\nFunctions: %s\n",
		m.Name, m.Path, strings.Join(m.BuiltinNames, ", "), strings.Join(m.FunctionNames, ", "))
	return reply[modulesData]{output: output, data: &modulesData{Modules: []moduleData{data}}}
}
