package engine

import (
	"path/filepath"
	"slices"

	"nelson-mcp/internal/interp"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/workspace"
)

const cameLate = "The result may be wrong: another %s ran in place of %s, which came into reach only during this call. Run the code again."

// review looks at which files a call has run. Our folders were filled before
// it began, so it tells of a name that they took from a file which the code
// itself brought into reach, and of one that Nelson's own function took.
func (f *functionSet) review(status interp.Status, setup callSetup, result *Result) {
	f.scan(status, nil, true)
	f.memory.note(status.Loaded, &f.base)
	for _, path := range slices.Sorted(slices.Values(status.Loaded)) {
		name := nameOf(path)
		winner := f.user.byName[name]
		function, defined := f.definitionAt(path)
		switch {
		case f.isUsers(path):
			result.Loaded = append(result.Loaded, path)
		case filepath.Dir(path) == f.front.dir:
			result.Loaded = append(result.Loaded, function.origin)
			if winner != function.origin {
				result.notice("The result may be wrong: %s ran, though the code has changed the path or the folder. Run it again.", function.origin)
			}
		case f.methodsStayed && isClassFolder(filepath.Dir(path)) && f.user.hasMethods():
			if method := f.user.method(path); method != "" {
				result.notice(cameLate, name, method)
			}
		case winner == "" || inSpecialFolder(path) || isHelper(name):
		case defined || filepath.Dir(path) == f.base.dir:
			if _, own := setup.program.functions[name]; !own {
				result.notice(cameLate, name, winner)
			}
		default:
			if source, err := ReadScript(winner); err == nil && isFunctionFile(source.Text) {
				result.notice("Nelson ran its own %s, not %s: it searches the working folder last. Rename yours, or call addpath(pwd()).", name, winner)
			}
		}
	}
	for name := range setup.program.functions {
		if setup.source.Path == "" {
			f.reviewEvaluated(name, setup.program.local[name] != "", status, result)
		}
	}
}

// reviewEvaluated tells where a function that the call's own code defines does not hold its name.
func (f *functionSet) reviewEvaluated(name string, local bool, status interp.Status, result *Result) {
	winner := f.user.byName[name]
	// Nelson says what it ran. On Octave any file comes before our definitions.
	lost := slices.Contains(status.Loaded, winner) || f.kind == library.Octave && winner != ""
	switch {
	case local:
		result.notice("Another function is named %s, so later calls get that one, not the one that this code defines.", name)
	case lost:
		result.notice("%s hides the function %s that this code defines. Rename one of them.", winner, name)
	}
}

// fromLayer returns those of the loaded files that are in our base folder, by their paths within it.
func (f *functionSet) fromLayer(loaded []string) (targets []string) {
	for _, path := range loaded {
		if within(f.base.dir, path) {
			targets = append(targets, workspace.Relative(f.base.dir, path))
		}
	}
	return targets
}
