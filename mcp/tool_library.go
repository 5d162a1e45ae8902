package mcp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"nelson-mcp/internal/config"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/workspace"
)

const (
	maxSymbolBytes   = 256
	maxSearchMatches = 50
	maxInfoMatches   = 10
)

type symbolInput struct {
	Symbol string `json:"symbol" jsonschema:"The name of a function"`
}

type searchInput struct {
	Symbol string `json:"symbol" jsonschema:"A name, part of a name, or a few keywords such as: standard deviation"`
}

type symbolMatch struct {
	Path         string       `json:"path"`
	Name         string       `json:"name"`
	Kind         library.Role `json:"kind" jsonschema:"workspace, definition, help or test"`
	NameMatch    bool         `json:"name_match"`
	ContentMatch bool         `json:"content_match"`
}

type searchData struct {
	Symbol  string        `json:"symbol"`
	Matches []symbolMatch `json:"matches"`
	Omitted int           `json:"omitted_matches,omitempty"`
}

type functionData struct {
	searchData
	Which         string       `json:"which"`
	Kind          library.Kind `json:"kind" jsonschema:"builtin, macro, method or script"`
	Module        string       `json:"module,omitempty"`
	Signature     string       `json:"signature,omitempty"`
	Nargin        *int         `json:"nargin" jsonschema:"Negative where the number may vary"`
	Nargout       *int         `json:"nargout" jsonschema:"Negative where the number may vary"`
	HasTests      bool         `json:"has_tests"`
	HasHelp       bool         `json:"has_help"`
	WorkspaceRoot string       `json:"workspace_root"`
}

func (s *server) addLibraryTools() {
	addTool(s, tool[modulesInput, modulesData]{
		name: "detect_nelson_modules", title: "Modules",
		description: "List the installed modules. For a named module, list its functions, and the paths of its sources, tests and help.",
		run:         detectModules,
	})
	addTool(s, tool[symbolInput, struct{}]{
		name: "get_nelson_help", title: "Help",
		description: "Get the syntax and description of a function, installed or in the workspace. " +
			"Use it to check that a MATLAB function exists here: for an unknown name it suggests near ones.",
		run: getHelp,
	})
	addTool(s, tool[searchInput, searchData]{
		name: "find_nelson_symbol", title: "Search",
		description: "Search the names and text of functions, help pages and tests, in the installation and the workspace. " +
			"Use it to find a function by keywords, or the files that use a name.",
		run: findSymbol,
	})
	addTool(s, tool[symbolInput, functionData]{
		name: "get_nelson_function_info", title: "Function details",
		description: "Say where a function is defined, how many inputs and outputs it has, and whether it has tests and help.",
		run:         getFunctionInfo,
	})
}

// userFolder returns where the user's own functions are, given the engine's first folder.
func (s *server) userFolder(first string) string {
	switch {
	case s.Options.WorkspaceRoot != config.EngineRoot:
		return s.root.Dir()
	case workspace.TooWide(first): // where a desktop client happened to start us
		return ""
	default:
		return first
	}
}

// libraryMissing says why the library is empty, or returns nil when it is not.
func (s *server) libraryMissing() error {
	if s.missingEngine != nil || len(s.library.Modules()) > 0 {
		return s.missingEngine
	}
	return fmt.Errorf("the library of %s was not found near %s. Ask the engine itself, with help or which in evaluate_nelson_code",
		s.installation.Kind.Title(), s.installation.Executable)
}

// cleanSymbol takes a name as models write it: "plot()", "@plot" and "plot.m" all mean plot.
func cleanSymbol(given string) (string, error) {
	symbol := strings.TrimSpace(given)
	switch {
	case symbol == "":
		return "", errors.New("symbol is required")
	case len(symbol) > maxSymbolBytes:
		return "", fmt.Errorf("symbol is over the limit of %d bytes; give one name, or a few words", maxSymbolBytes)
	}
	if bare := strings.TrimSuffix(strings.TrimSuffix(strings.TrimPrefix(symbol, "@"), "()"), ".m"); bare != "" {
		return bare, nil
	}
	return symbol, nil
}

// adviseOnUnknown adds what to try next to the error for an unknown symbol.
func (s *server) adviseOnUnknown(symbol string, err error) error {
	if !errors.Is(err, library.ErrNotFound) {
		return err
	}
	if missing := s.libraryMissing(); missing != nil {
		return fmt.Errorf("%w. Only the workspace was searched: %w", err, missing)
	}
	if strings.Contains(symbol, " ") {
		return fmt.Errorf("%w. find_nelson_symbol finds the files that hold every word: give it fewer words, or others", err)
	}
	if s.installation.Kind == library.Octave {
		return fmt.Errorf("%w. The engine is GNU Octave, not Nelson; find_nelson_symbol searches it by keyword", err)
	}
	name, _, _ := strings.Cut(symbol, ".")
	if call, write := s.library.Advice().Substitute(name); call != "" {
		return fmt.Errorf("%w. In place of `%s`, write `%s`", err, call, write)
	}
	return fmt.Errorf("%w. find_nelson_symbol searches by keyword, and the resources guidelines://nelson-coding "+
		"and guidelines://nelson-plotting replace common functions that Nelson lacks", err)
}

func getHelp(_ context.Context, c *call, in symbolInput) (reply[struct{}], error) {
	s := c.server
	symbol, err := cleanSymbol(in.Symbol)
	if err != nil {
		return reply[struct{}]{}, err
	}
	text, err := s.library.Project(s.projectDir).Help(symbol)
	if err != nil {
		return reply[struct{}]{}, s.adviseOnUnknown(symbol, err)
	}
	if s.installation.Kind == library.Octave {
		c.notice("The engine is GNU Octave, not Nelson, and so is its help.")
	}
	return reply[struct{}]{output: text}, nil
}

func findSymbol(_ context.Context, c *call, in searchInput) (reply[searchData], error) {
	s := c.server
	symbol, err := cleanSymbol(in.Symbol)
	if err != nil {
		return reply[searchData]{}, err
	}
	project := s.library.Project(s.projectDir)
	data, listing := c.search(project, symbol, maxSearchMatches)
	if len(data.Matches) == 0 {
		return reply[searchData]{data: &data}, s.adviseOnUnknown(symbol, project.NotFound(symbol))
	}
	if missing := s.libraryMissing(); missing != nil {
		c.notice(fmt.Sprintf("Only the workspace was searched: %v", missing))
	}
	return reply[searchData]{output: listing, data: &data}, nil
}

// search returns the best matches, and a line of text for each.
func (c *call) search(project *library.Project, symbol string, limit int) (data searchData, listing string) {
	matches, complete := project.Search(symbol)
	if !complete {
		c.notice("The workspace is too large to search whole, so its deepest folders were left out. Set --workspace-root to a smaller folder.")
	}
	data = searchData{Symbol: symbol, Matches: []symbolMatch{}, Omitted: max(0, len(matches)-limit)}
	var lines strings.Builder
	for _, m := range matches[:len(matches)-data.Omitted] {
		data.Matches = append(data.Matches, symbolMatch{m.Path, m.Name, m.Role, m.InName, m.InContent})
		fmt.Fprintf(&lines, "%s (%s): %s\n", m.Name, m.Role, cmp.Or(m.Summary, m.Path))
	}
	return data, lines.String()
}

func getFunctionInfo(_ context.Context, c *call, in symbolInput) (reply[functionData], error) {
	s := c.server
	symbol, err := cleanSymbol(in.Symbol)
	if err != nil {
		return reply[functionData]{}, err
	}
	project := s.library.Project(s.projectDir)
	info, err := project.Info(symbol)
	if err != nil {
		return reply[functionData]{}, s.adviseOnUnknown(symbol, err)
	}
	data := functionData{
		Which: info.Path, Kind: info.Kind, Module: info.Module, Signature: info.Signature,
		HasTests: len(info.Tests) > 0, HasHelp: info.HasHelp, WorkspaceRoot: s.root.Dir(),
	}
	data.searchData, _ = c.search(project, symbol, maxInfoMatches)
	output := fmt.Sprintf("%s is a %s, in %s\n", symbol, info.Kind, info.Path)
	if origin := info.Origin(); origin != "" {
		output += "It is " + origin + "\n"
	}
	if info.Arity != nil {
		data.Nargin, data.Nargout = &info.Arity.Inputs, &info.Arity.Outputs
		output += fmt.Sprintf("nargin %d, nargout %d\n", *data.Nargin, *data.Nargout)
	}
	return reply[functionData]{output: output, data: &data}, nil
}
