package library

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"nelson-mcp/internal/syntax"
)

// ErrNotFound is wrapped by the error for a name that nothing defines.
var ErrNotFound = errors.New("symbol not found")

// Info describes a function.
type Info struct {
	Function
	// Arity is nil for a script, and for a builtin that declares none.
	Arity     *Arity
	Signature string
	HasHelp   bool
	Tests     []string // paths
}

// Help returns the help on a function or a keyword, as plain text.
func (p *Project) Help(name string) (string, error) {
	f, defined := p.resolve(name)
	var ours string
	if f.Module == Supplier {
		ours = f.ownPage().String()
	}
	if source, ok := p.page(name, f); ok {
		page, err := source.read()
		if ours != "" {
			ours += "\nNelson's own page follows.\n\n"
		}
		return ours + page.String(), err
	}
	if ours != "" {
		return ours, nil
	}
	if tokens := syntax.Parse(name).Tokens; !strings.ContainsFunc(name, isNotWordRune) && len(tokens) > 0 && tokens[0].Kind.IsKeyword() {
		return name + " is a keyword of the language. This installation has no help page for it.\n", nil
	}
	if !defined {
		return "", p.NotFound(name)
	}
	if !isSource(f) {
		return fmt.Sprintf("%s is a %s%s. This installation has no help page for it.\n", name, f.Kind, inModule(f)), nil
	}
	h, err := f.header()
	if err != nil {
		return "", err
	}
	fallback := page{Topic: name, Summary: "a script in " + f.Path, Description: h.comment}
	if h.signature != "" {
		fallback.Summary, fallback.Syntax = "a function in "+f.Path, list[string]{h.signature}
	}
	if f.Kind == Method {
		fallback.Summary = "a method of some classes only, as in " + f.Path
	}
	if h.comment == "" {
		fallback.Description = "It has no help page and no help comment."
	}
	return fallback.String(), nil
}

// Info describes the function that name means.
func (p *Project) Info(name string) (Info, error) {
	f, ok := p.resolve(name)
	if !ok {
		return Info{}, p.NotFound(name)
	}
	info := Info{Function: f, Arity: f.declared, Tests: p.tests(f)}
	_, info.HasHelp = p.page(name, f)
	if !isSource(f) {
		return info, nil
	}
	h, err := f.header()
	if err != nil {
		return Info{}, err
	}
	info.Arity, info.Signature = h.arity, h.signature
	info.HasHelp = info.HasHelp || h.comment != ""
	if h.selfTests {
		info.Tests = append(info.Tests, f.Path)
	}
	if h.arity == nil && isUsers(f) {
		info.Kind = Script
	}
	return info, nil
}

// page returns the installation's page on name, unless f is the user's own.
func (p *Project) page(name string, f Function) (pageSource, bool) {
	if isUsers(f) {
		return pageSource{}, false
	}
	source, ok := p.library.index().pages()[name]
	return source, ok
}

// tests returns the files that are named as tests of f.
func (p *Project) tests(f Function) []string {
	var candidates, tests []string
	if isUsers(f) {
		candidates, _ = p.files()
	} else {
		for _, m := range p.library.Modules() {
			candidates = append(candidates, m.Tests...)
		}
	}
	for _, path := range candidates {
		rest, ok := strings.CutPrefix(stem(path), "test_"+f.Name)
		// test_sort_empty is about sort, but test_assert_isequal is not about assert.
		if ok && (rest == "" || rest[0] == '_' && !p.library.Has(f.Name+rest)) {
			tests = append(tests, path)
		}
	}
	return tests
}

// NotFound returns the error for a name that nothing defines, with what to try instead.
func (p *Project) NotFound(name string) error {
	if module := p.library.DisabledModule(name); module != "" {
		return fmt.Errorf("%w: %q belongs to the module %s, which this installation does not load", ErrNotFound, name, module)
	}
	if p.library.Advice().Lacks(name) { // so it is no slip of the keys
		return fmt.Errorf("%w: %q", ErrNotFound, name)
	}
	names := p.library.names()
	paths, _ := p.files()
	for _, path := range paths {
		names = append(names, stem(path))
	}
	slices.Sort(names)
	if near := Nearest(name, slices.Compact(names), 5); len(near) > 0 {
		return fmt.Errorf("%w: %q. Near names: %s", ErrNotFound, name, strings.Join(near, ", "))
	}
	return fmt.Errorf("%w: %q", ErrNotFound, name)
}

func isSource(f Function) bool { return filepath.Ext(f.Path) == ".m" }

func isUsers(f Function) bool { return f.Module == "" && isSource(f) }

func inModule(f Function) string {
	if f.Module == "" {
		return ""
	}
	return " of the module " + f.Module
}
