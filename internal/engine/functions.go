package engine

import (
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"nelson-mcp/internal/compat"
	"nelson-mcp/internal/interp"
	"nelson-mcp/internal/library"
)

// functionSet sees that each name leads where the user's files say, as in a
// fresh interpreter. It has three folders on the path, and a name is in one of
// them only while it hides nothing that should win. Their order cannot see to
// that, since Nelson searches the working folder after the whole path.
type functionSet struct {
	kind library.Engine
	// installedFolders hold the installation's own functions.
	installedFolders []string
	installed        *library.Library
	layer            *compat.Layer
	scratch          *scratchFolder

	user userFiles
	// server is the text of our helpers and overrides, by file name.
	server map[string]string
	// defined holds the functions that sources have defined, and copied the
	// user's files that run from a copy. Both are by the name that calls them.
	defined, copied map[string]definition

	// front holds copied, and goes ahead of the user's folders. base holds
	// server and the layer, ahead of the installation. back holds defined.
	front, base, back ownFolder

	changes fileChanges
	memory  nelsonMemory
	// methodsStayed is set if Nelson began the call with methods that an earlier one had loaded.
	methodsStayed bool
}

func newFunctionSet(options Options, scratch *scratchFolder, firstPath []string) *functionSet {
	folders := slices.DeleteFunc(slices.Clone(firstPath), func(dir string) bool { return !filepath.IsAbs(dir) })
	if root := options.Installation.InnerRoot(); root != "" {
		folders = slices.Insert(folders, 0, filepath.Join(root, "modules"), filepath.Join(options.Installation.Root, "modules"))
	}
	return &functionSet{
		kind: options.Installation.Kind, installedFolders: folders, installed: options.Library, layer: options.Layer, scratch: scratch,
		server: serverFunctions(options), defined: map[string]definition{},
		front:  ownFolder{dir: filepath.Join(scratch.dir, "copied")},
		base:   ownFolder{dir: filepath.Join(scratch.dir, "functions")},
		back:   ownFolder{dir: filepath.Join(scratch.dir, "defined")},
		memory: nelsonMemory{stateful: map[string]statefulFile{}, keepers: ownFolder{dir: filepath.Join(scratch.dir, "keepers")}},
	}
}

func within(dir, path string) bool {
	rest, ok := strings.CutPrefix(path, dir)
	return ok && (rest == "" || rest[0] == filepath.Separator)
}

func (f *functionSet) isInstalled(path string) bool {
	return slices.ContainsFunc(f.installedFolders, func(dir string) bool { return within(dir, path) })
}

// isUsers reports whether a path is neither ours nor the installation's.
func (f *functionSet) isUsers(path string) bool {
	return filepath.IsAbs(path) && !within(f.scratch.dir, path) && !f.isInstalled(path)
}

// scan looks at the user's files that are in reach, with lent folders ahead of the path.
func (f *functionSet) scan(status interp.Status, lent []string, afterCall bool) {
	folders := slices.DeleteFunc(slices.Concat(lent, status.Path, []string{status.UserPath}), func(dir string) bool { return !f.isUsers(dir) })
	switch {
	case !filepath.IsAbs(status.Folder) || status.Folder == f.scratch.dir:
	case f.kind == library.Nelson:
		folders = append(folders, status.Folder)
	default:
		folders = slices.Insert(folders, 0, status.Folder)
	}
	f.user.scan(folders, afterCall, &f.changes)
}

// isTaken reports whether a function that was defined in origin must leave its
// name to another. Evaluated code, like a file of the user's, beats a supplied function.
func (f *functionSet) isTaken(name, origin string) bool {
	_, ours := f.server[name+".m"]
	return ours || f.user.byName[name] != "" || f.installed.Provides(name) || origin != "" && f.layer.Has(name)
}

// define takes in a program's functions. A local one can also be called by its
// own name, as the last resort.
func (f *functionSet) define(p program) {
	for name, function := range p.functions {
		names := map[string]definition{}
		if local := p.local[name]; local != "" {
			names[local] = function
		}
		if name != p.main && !f.isTaken(name, function.origin) {
			names[name] = p.underOwnName(name)
		}
		for name, function := range names {
			f.defined[name] = function
			f.changes.add(filepath.Join(f.back.dir, name+".m"), false) // its persistent variables start again
		}
	}
}

// copyUnreadable chooses the user's files that Nelson must be given a copy of:
// those with a byte-order mark, which it takes for an error, and those that
// lose to a function of its own which the layer would have replaced.
func (f *functionSet) copyUnreadable(status interp.Status) {
	f.copied = map[string]definition{}
	if f.kind != library.Nelson {
		return
	}
	for name, path := range f.user.byName {
		marked, corrected := f.user.files[path].marked, f.layer.Has(name)
		if !marked && !corrected || !functionName.MatchString(name) {
			continue
		}
		hidden := f.hiddenByNelson(path, status)
		if hidden != corrected && (hidden || !marked) {
			continue
		}
		if source, err := ReadScript(path); err == nil && (!hidden || isFunctionFile(source.Text)) {
			f.copied[name] = definition{text: program{}.rewrite(source.Text, path), origin: path}
		}
	}
}

// hiddenByNelson reports whether a file of the user's loses to a .m file of the installation.
func (f *functionSet) hiddenByNelson(path string, status interp.Status) bool {
	return !slices.Contains(status.Path, filepath.Dir(path)) && f.installed.Provides(nameOf(path)) && !f.installed.IsBuiltin(nameOf(path))
}

// write brings our three folders up to date. lending says that a folder is on the path for this call alone.
func (f *functionSet) write(lending bool) error {
	if err := f.scratch.restore(); err != nil {
		return errNoScratch(err)
	}
	maps.DeleteFunc(f.defined, func(name string, function definition) bool {
		return !localSuffix.MatchString(name) && f.isTaken(name, function.origin)
	})
	base := f.layer.Texts()
	maps.Copy(base, f.server)
	if lending {
		base["addpath.m"] = addpathOverride
	}
	for name := range f.defined {
		delete(base, name+".m")
		if localSuffix.MatchString(name) {
			base["func2str.m"] = func2strOverride
		}
	}
	for name := range f.user.byName {
		if !isHelper(name) {
			delete(base, name+".m")
			delete(base, "@"+name+"/"+name+".m")
		}
	}
	return errors.Join(f.base.update(base, &f.changes), f.back.update(textsOf(f.defined), &f.changes), f.front.update(textsOf(f.copied), &f.changes))
}

func isHelper(name string) bool { return strings.HasPrefix(name, "nmcp_") }

func textsOf(functions map[string]definition) map[string]string {
	texts := make(map[string]string, len(functions))
	for name, function := range functions {
		texts[name+".m"] = function.text
	}
	return texts
}

// addOwn returns a statement that puts a folder of ours on the path. Nelson
// polls every folder that is not frozen each time that it calls a function.
func (f *functionSet) addOwn(dir, place string) string {
	if f.kind == library.Nelson {
		return callBuiltin("addpath", dir, place, "-frozen")
	}
	return callBuiltin("addpath", dir, place)
}

// restorePath returns statements that put our folders on the path, where the user's code has taken them off.
func (f *functionSet) restorePath(status interp.Status) (code string) {
	if !slices.Contains(status.Path, f.base.dir) {
		code += f.addOwn(f.base.dir, "-begin")
	}
	if len(f.defined) > 0 && !slices.Contains(status.Path, f.back.dir) {
		code += f.addOwn(f.back.dir, "-end")
	}
	return code
}

// raiseCopies returns statements that put the copies ahead of their originals.
func (f *functionSet) raiseCopies(status interp.Status) (code string) {
	if slices.Contains(status.Path, f.front.dir) {
		code = callBuiltin("rmpath", f.front.dir)
	}
	if len(f.copied) > 0 {
		code += f.addOwn(f.front.dir, "-begin")
	}
	return code
}

// definitionAt returns what a file in our folders was made from.
func (f *functionSet) definitionAt(path string) (function definition, ok bool) {
	switch filepath.Dir(path) {
	case f.back.dir:
		function, ok = f.defined[nameOf(path)]
	case f.front.dir:
		function, ok = f.copied[nameOf(path)]
	}
	return function, ok
}

// defines reports whether the user has a function of this name in reach.
func (f *functionSet) defines(name string) bool {
	_, defined := f.defined[name]
	return defined || f.user.byName[name] != ""
}

// hidesInstalled reports whether a file of the user's has a name that our helpers may need.
func (f *functionSet) hidesInstalled() bool {
	for name := range f.user.byName {
		if f.installed.Has(name) || isHelper(name) || !f.installed.Has("disp") { // an empty index tells nothing
			return true
		}
	}
	return false
}
