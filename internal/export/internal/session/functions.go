package session

import (
	"os"
	"path/filepath"

	"nelson-mcp/internal/engine"
	"nelson-mcp/internal/syntax"
	"nelson-mcp/internal/workspace"
)

// function is one of the user's: a definition in a call's code, or a file.
type function struct {
	name string
	// path is the file, or the folder of a class or a package. It is "" for a definition.
	path string
	// file is nil where there is nothing to read.
	file *syntax.File
	// call is the one that defined it.
	call *call
	// mentions are the places in file that name definitions.
	mentions map[syntax.Extent]*function
	// finalName is what a program calls a definition. Two of one name cannot both keep it.
	finalName string
}

// isScript reports whether its statements run among its caller's variables.
func (f *function) isScript() bool {
	if f.file == nil || len(f.file.Body) == 0 {
		return false
	}
	first := f.file.Body[0]
	_, isFunction := first.(*syntax.Function)
	block, isBlock := first.(*syntax.Block)
	return !isFunction && (!isBlock || block.Kind() != syntax.Classdef)
}

// userFunctions finds the user's functions as the session's engine did at one call.
type userFunctions struct {
	catalog   *catalog
	workspace string
	call      *call
	defined   map[string]*function
	files     map[string]*function
	// added are the folders that the code may have put in reach, and index is what lies in and below them.
	added []string
	index map[string]string
	// effects are of calling each, for as long as the call lasts.
	effects map[*function]*effects
}

func (u *userFunctions) enter(c *call) { u.call, u.effects = c, map[*function]*effects{} }

func (u *userFunctions) define(name string, file *syntax.File) {
	if old := u.defined[name]; old != nil && old.file.Source == file.Source {
		old.call = u.call
		return
	}
	u.defined[name] = &function{name: name, file: file, call: u.call, mentions: map[syntax.Extent]*function{}}
}

// reach notes that code has changed the path or the folder, with these texts.
func (u *userFunctions) reach(texts set) {
	for text := range texts {
		if info, err := os.Stat(within(u.call.Folder, text)); err == nil && info.IsDir() && !workspace.TooWide(within(u.call.Folder, text)) {
			u.added, u.index = append(u.added, within(u.call.Folder, text)), nil
		}
	}
	if len(u.added) == 0 && !workspace.TooWide(u.workspace) {
		u.added, u.index = []string{u.workspace}, nil
	}
}

// find returns the user's function that a name means in a function, or in a call's own code if that is nil.
func (u *userFunctions) find(name string, in *function) *function {
	defined, folders := u.defined[name], []string{u.call.Folder}
	switch {
	case in != nil && in.path != "":
		folders = append(folders, filepath.Join(filepath.Dir(in.path), "private"), filepath.Dir(in.path))
	case defined != nil && (defined.call == u.call || in != nil && defined.call == in.call):
		return defined
	}
	if u.call.script != "" {
		folders = append(folders, filepath.Dir(u.call.script))
	}
	if len(u.added) > 0 && !u.catalog.lookUp(name).known {
		if u.index == nil {
			u.index = workspace.Functions(u.added...)
		}
		if folder := u.index[name]; folder != "" {
			folders = append(folders, folder)
		}
	}
	for _, folder := range folders {
		for _, file := range []string{name + ".m", "@" + name, "+" + name} {
			if found := u.open(filepath.Join(folder, file)); found != nil {
				return found
			}
		}
	}
	if u.catalog.installed.Provides(name) {
		return nil
	}
	return defined
}

// open returns the function at a path as it is now, or nil.
func (u *userFunctions) open(path string) *function {
	found, seen := u.files[path]
	if seen {
		return found
	}
	if info, err := os.Stat(path); err == nil {
		found = &function{name: stem(path), path: path, mentions: map[syntax.Extent]*function{}}
		if info.Mode().IsRegular() {
			if source, err := engine.ReadScript(path); err == nil {
				found.file = syntax.Parse(source.Text)
			}
		}
	}
	u.files[path] = found
	return found
}

// stem is a file's name without its folder or extension.
func stem(path string) string {
	name := filepath.Base(path)
	return name[:len(name)-len(filepath.Ext(name))]
}

// effectsOf returns what calling a function may do. A script's are read where it is called.
func (u *userFunctions) effectsOf(f *function) *effects {
	if known := u.effects[f]; known != nil {
		return known
	}
	all := newEffects()
	u.effects[f] = all // it may call itself
	all.functions[f] = true
	if f.path != "" {
		all.usesFolder, all.reads[pathState] = true, true
		all.always = f.file == nil
	}
	if f.file == nil {
		return all
	}
	for _, scope := range f.file.Scopes()[1:] {
		inner := newScope(u)
		inner.function = f
		for _, input := range scope.Function.Inputs {
			inner.variables[input.Text] = true
		}
		all.add(inner.read(f.file, f.mentions, scope.Body).outside(inner.globals))
	}
	return all
}
