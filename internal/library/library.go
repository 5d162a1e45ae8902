// Package library knows the modules, functions and help of an installation of
// Nelson or Octave, and the user's own functions. It reads files and never runs
// the interpreter.
package library

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// Kind says how a function is defined.
type Kind string

// The kinds of [Function].
const (
	Builtin Kind = "builtin" // compiled
	Macro   Kind = "macro"   // a .m file
	Method  Kind = "method"  // of some classes only
	Script  Kind = "script"  // a .m file of the user's that defines no function
)

// A Function is something that code can call by name.
type Function struct {
	Name string
	Kind Kind
	// Module is "" for the user's own, and for a builtin known only from its help.
	Module string
	// Path is its .m file, or else the library or source that holds it.
	Path string

	declared *Arity // by a gateway
	// source is the text of an [Addition], and corrects is set if the installation has its name too.
	source   string
	corrects bool
}

// A Module is a part of the installation.
type Module struct {
	Name, Path string
	// These hold paths. Builtins are C++ sources or, in an installed tree, the compiled library.
	Builtins, Functions, Tests, Help []string
	// These leave out methods and private functions.
	BuiltinNames, FunctionNames []string
}

// A Library is an installation. It is indexed at first use, and is safe for
// concurrent use.
type Library struct {
	root      string
	index     func() *index
	documents func() []document
	advice    func() *Advice
}

type index struct {
	modules   []Module
	functions map[string]Function
	// disabled gives the module of each function that the installation has but does not load.
	disabled map[string]string
	// pages gives the help on each topic, which may also be a keyword.
	pages func() map[string]pageSource
}

// Open returns the library under root: Nelson's nelsonroot, or Octave's
// share/octave/<version>. Under any other root, "" included, it is empty.
func Open(root string) *Library {
	l := &Library{root: root, advice: plainAdvice}
	l.index = sync.OnceValue(func() *index {
		x := &index{functions: map[string]Function{}, disabled: map[string]string{}}
		x.pages = func() map[string]pageSource { return nil }
		switch {
		case root == "":
		case isFile(filepath.Join(root, "modules", "modules.m")):
			x.readNelson(root)
		case isFile(filepath.Join(root, "etc", "built-in-docstrings")):
			x.readOctave(root)
		}
		slices.SortFunc(x.modules, func(a, b Module) int { return strings.Compare(a.Name, b.Name) })
		return x
	})
	l.documents = sync.OnceValue(func() []document { return indexWords(l.index()) })
	return l
}

// Advice returns what the guidelines say of calls that fail with this library.
func (l *Library) Advice() *Advice { return l.advice() }

// Has reports whether an enabled module defines a function of that name.
func (l *Library) Has(name string) bool {
	_, ok := l.index().functions[name]
	return ok
}

// Provides is Has for a function that any argument can reach, unlike a method.
func (l *Library) Provides(name string) bool {
	kind := l.index().functions[name].Kind
	return kind == Builtin || kind == Macro
}

// IsBuiltin reports whether name is a compiled function of an enabled module.
func (l *Library) IsBuiltin(name string) bool {
	return l.index().functions[name].Kind == Builtin
}

// Modules returns the enabled modules, by name. The caller must not change them.
func (l *Library) Modules() []Module { return l.index().modules }

// DisabledModule names the module that would define name if it were enabled, or "".
func (l *Library) DisabledModule(name string) string { return l.index().disabled[name] }

// define adds f unless its name has a stronger claim already: as in the
// interpreters, a .m file hides a builtin, and a method serves only its class.
func (x *index) define(f Function) {
	strength := func(k Kind) int { return slices.Index([]Kind{Method, Builtin, Macro}, k) }
	if strength(f.Kind) > strength(x.functions[f.Name].Kind) {
		x.functions[f.Name] = f
	}
}

// readMacros fills in the module's .m files, which are in dir, and returns the
// functions that they offer. Their names are qualified from top down.
func (m *Module) readMacros(top, dir string) (functions []Function) {
	m.Functions = filesUnder(dir, ".m")
	for _, path := range m.Functions {
		if f, public := macroAt(top, path); public {
			f.Module = m.Name
			functions = append(functions, f)
			if f.Kind == Macro {
				m.FunctionNames = append(m.FunctionNames, f.Name)
			}
		}
	}
	return functions
}

// macroAt names the function in a .m file by its place under dir.
func macroAt(dir, path string) (f Function, public bool) {
	f = Function{Name: stem(path), Kind: Macro, Path: path}
	var qualifier string
	public = true
	for folder := range strings.SplitSeq(strings.TrimPrefix(filepath.Dir(path), dir), string(filepath.Separator)) {
		switch {
		case folder == "private":
			public = false
		case strings.HasPrefix(folder, "+"):
			qualifier += folder[1:] + "."
		case strings.HasPrefix(folder, "@") && folder[1:] != f.Name:
			f.Kind = Method
		}
	}
	f.Name = qualifier + f.Name
	return f, public
}

// filesUnder lists the files with an extension in and below dir. What cannot be
// read is left out: a module need not have every folder.
func filesUnder(dir, extension string) []string {
	var paths []string
	// The separator makes the walk follow dir where that is a link.
	_ = filepath.WalkDir(dir+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && filepath.Ext(path) == extension {
			paths = append(paths, path)
		}
		return nil
	})
	return paths
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func stem(path string) string {
	return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
}

// readText returns a file of the installation, or "" where it cannot be read.
func readText(path string) string {
	data, _ := os.ReadFile(path)
	return string(data)
}
