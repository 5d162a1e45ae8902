package engine

import (
	"path/filepath"
	"slices"
	"strings"

	"nelson-mcp/internal/compat"
	"nelson-mcp/internal/interp"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/workspace"
)

// forget returns statements that make the interpreter read the files as they
// are now. Call told once they have run.
func (f *functionSet) forget(status interp.Status) (code string, err error) {
	if f.changes.index {
		code = "builtin('rehash'); "
	}
	if f.kind != library.Nelson {
		return code + octaveForget(f.changes.paths), nil
	}
	f.memory.note(status.Loaded, &f.base)
	keepers, err := f.memory.keep(func(path string) bool {
		name := nameOf(path)
		winner := f.user.byName[name]
		replaced := winner != "" && winner != path && winner != f.copied[name].origin && !inSpecialFolder(path) && (f.isUsers(path) || !f.hiddenByNelson(winner, status))
		redefined := filepath.Dir(path) == f.back.dir && slices.Contains(f.changes.paths, path)
		return replaced || redefined || name == compat.UsageRecorder
	})
	var names []string
	if names, f.methodsStayed = f.namesToForget(status.Loaded); f.methodsStayed {
		// Three names or more are never taken for keywords.
		return code + "nmcp_empty_memory(" + cellOf(keepers) + ", " + cellOf(append(names, "nmcp_a", "nmcp_b", "nmcp_c")) + "); ", err
	}
	return code + "nmcp_empty_memory(" + cellOf(keepers) + ", {'functions'}); ", err
}

func (f *functionSet) told() { f.changes = fileChanges{} }

// namesToForget returns the loaded functions that must go, or false if all must. A plot loads over a
// hundred of our helpers. To read them again takes a fifth of its time, and memory that Nelson never
// frees, so they stay: their names are ours alone. Nelson cannot forget a method, a private function
// or a __name__ by itself, so those stay too, unless a result would tell of them or the user has methods.
func (f *functionSet) namesToForget(loaded []string) (names []string, ok bool) {
	if f.user.hasMethods() {
		return nil, false
	}
	for _, path := range loaded {
		ours, name := within(f.base.dir, path), nameOf(path)
		switch {
		case ours && slices.Contains(f.changes.paths, path):
			return nil, false
		case ours && (isHelper(name) || f.layer.MayStayLoaded(workspace.Relative(f.base.dir, path))):
		case !inSpecialFolder(path) && functionName.MatchString(name):
			names = append(names, name)
		case !f.isInstalled(path):
			return nil, false
		}
	}
	return names, true
}

// forgetBuiltins ends the hold that our own lines' builtins have on their names.
const forgetBuiltins = "builtin('clear', 'mex'); "

var clearKeywords = []string{"all", "classes", "functions", "global", "mex", "variables"}

// octaveForget returns the statements that make Octave read changed files again.
// By itself it misses an edit made within a second of its last reading.
func octaveForget(paths []string) string {
	var names []string
	for _, path := range paths {
		name := nameOf(path)
		if inSpecialFolder(path) || slices.Contains(clearKeywords, name) {
			return "nmcp_forget({'functions'}); " // these cannot be cleared by name
		}
		if functionName.MatchString(name) {
			names = append(names, name)
		}
	}
	if len(names) == 0 {
		return ""
	}
	return "nmcp_forget(" + cellOf(names) + "); "
}

func cellOf(texts []string) string {
	literals := make([]string, len(texts))
	for i, text := range texts {
		literals[i] = interp.Literal(text)
	}
	return "{" + strings.Join(literals, ", ") + "}"
}
