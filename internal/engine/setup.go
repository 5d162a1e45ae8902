package engine

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"nelson-mcp/internal/compat"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/syntax"
)

// callSetup is how the interpreter was prepared for one call.
type callSetup struct {
	source Source
	// script is the file to run: the source's own, or a copy. before comes first, on the same line.
	script, before string
	program        program
	mends          []string
	// ownFolder is set if the working folder is for this call alone.
	ownFolder bool
	// lent are the folders that are on the path for this call alone.
	lent []string
}

// prepare brings the interpreter's folder and functions up to date, and writes the call's files.
func (in *instance) prepare(ctx context.Context, request Request, result *Result) (callSetup, error) {
	setup := callSetup{source: request.Source}
	f := in.functions
	var folder string
	folder, setup.ownFolder = in.folder.choose(request, result)
	if err := in.folder.enter(ctx, in.process, folder, result); err != nil {
		return setup, err
	}
	isLent := func(dir string) bool {
		return dir == folder || slices.Contains(in.process.Status().Path, dir) || slices.Contains(setup.lent, dir)
	}
	var lend string
	for _, dir := range request.Source.folders() {
		if !isLent(dir) {
			setup.lent, lend = slices.Insert(setup.lent, 0, dir), lend+callBuiltin("addpath", dir)
		}
	}
	f.scan(in.process.Status(), setup.lent, false)
	if path := f.user.byName["builtin"]; path != "" {
		return callSetup{}, fmt.Errorf("%s hides the function builtin, which the server needs. Rename it", path)
	}
	text := in.mend(ctx, &setup)
	status := in.process.Status()
	f.copyUnreadable(status)
	if err := errors.Join(f.scratch.restore(), in.writeProgram(&setup, text)); err != nil {
		return callSetup{}, errNoScratch(err)
	}
	// A copy cannot see the private folder beside its original.
	for _, origin := range in.originsOfCopies(setup) {
		dir := filepath.Join(filepath.Dir(origin), "private")
		if _, has := f.user.listings[dir]; has && !isLent(dir) {
			setup.lent, lend = append(setup.lent, dir), lend+callBuiltin("addpath", dir, "-end")
		}
	}
	if err := f.write(len(setup.lent) > 0); err != nil {
		return callSetup{}, err
	}
	forget, err := f.forget(status)
	if err != nil {
		return callSetup{}, err
	}
	if code := f.restorePath(status) + lend + f.raiseCopies(status) + forget; code != "" {
		if _, err := in.process.Ask(ctx, code); err != nil {
			return setup, err
		}
	}
	f.told()
	return setup, in.pinRunners(&setup)
}

// folders are those whose functions the source can call, weakest first.
func (s Source) folders() []string {
	if s.Path == "" {
		return s.Libraries
	}
	return append(slices.Clone(s.Libraries), filepath.Dir(s.Path))
}

// mend returns the source's text as the interpreter has to be given it.
func (in *instance) mend(ctx context.Context, setup *callSetup) (text string) {
	if !in.options.Layer.Mends() {
		return setup.source.Text
	}
	var variables []string
	var asked bool
	var err error
	text, setup.mends = compat.Mend(setup.source.Text, compat.Setting{IsVariable: func(name string) bool {
		if !asked {
			variables, err = in.variableNames(ctx)
			asked = true
		}
		return err != nil || slices.Contains(variables, name) // a mend that was not needed does no harm
	}})
	return text
}

// writeProgram chooses the script to run, and takes in the functions that text defines.
func (in *instance) writeProgram(setup *callSetup, text string) error {
	f, source := in.functions, setup.source
	p := split(text, source.Path, func(name string) bool { return source.Path != "" || f.isTaken(name, "") })
	asSaved := source.Path != "" && !source.cleaned && text == source.Text
	switch {
	case asSaved && len(p.functions) == 0:
		setup.script = source.Path
		return nil
	case asSaved && in.canCallInPlace(p, source.Path):
		p = program{script: "feval('" + p.main + "')\n"}
	}
	f.define(p)
	setup.program, setup.script = p, filepath.Join(f.scratch.dir, "run", "code.m")
	return writeFile(setup.script, p.script)
}

// canCallInPlace reports whether a function file can run as it is. Nelson's
// handles to local functions do not work outside their file.
func (in *instance) canCallInPlace(p program, path string) bool {
	f := in.functions
	if p.main != nameOf(path) || f.user.byName[p.main] != path {
		return false
	}
	return f.kind != library.Nelson || len(p.functions) == 1 && !f.hiddenByNelson(path, in.process.Status())
}

func (in *instance) originsOfCopies(setup callSetup) (origins []string) {
	if setup.source.Path != "" && len(setup.program.functions) > 0 {
		origins = append(origins, setup.source.Path)
	}
	for _, function := range in.functions.copied {
		origins = append(origins, function.origin)
	}
	slices.Sort(origins)
	return origins
}

// pinRunners lets the script find each builtin's namesake among the user's files, but for the two that start it.
func (in *instance) pinRunners(setup *callSetup) error {
	f := in.functions
	if f.kind != library.Nelson {
		return nil
	}
	setup.before = forgetBuiltins
	if !f.defines("run") && !f.defines("feval") {
		return nil
	}
	empty := filepath.Join(f.scratch.dir, "run", "empty.m")
	setup.before += callBuiltin("run", empty) + strings.Replace(callBuiltin("run", empty), "(", "('feval', ", 1)
	return writeFile(empty, "")
}

// takeBack ends what was for one call alone. added are the calls of addpath that the code made.
func (in *instance) takeBack(setup callSetup, added []string) error {
	f := in.functions
	if setup.program.main != "" {
		// Only a script's functions can be called later.
		for name := range setup.program.functions {
			if f.defined[name].origin == setup.source.Path {
				delete(f.defined, name)
			}
		}
	}
	var code string
	for _, dir := range setup.lent {
		if slices.Contains(in.process.Status().Path, dir) && !slices.ContainsFunc(added, func(call string) bool { return adds(call, dir) }) {
			code += callBuiltin("rmpath", dir)
		}
	}
	if code == "" || in.process.Dead() {
		return nil
	}
	_, err := in.process.Ask(context.Background(), code)
	return err
}

// adds reports whether a line from addpathOverride, the working folder and then an argument, names dir.
func adds(call, dir string) bool {
	folders := strings.Split(call, string(os.PathListSeparator))
	return slices.ContainsFunc(folders[1:], func(added string) bool {
		if !filepath.IsAbs(added) {
			added = filepath.Join(folders[0], added)
		}
		return sameFile(added, dir)
	})
}

func isFunctionFile(text string) bool {
	spans := syntax.Functions(text)
	return len(spans) > 0 && syntax.OnlyComments(text[:spans[0].Start])
}
