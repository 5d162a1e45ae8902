package engine

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
)

// allVariables is an argument for a helper, which could not get the names itself without setting ans on Octave.
const allVariables = "builtin('who')"

// Variable describes one of the user's variables.
type Variable struct {
	Name  string `json:"name"`
	Class string `json:"class"`
	Size  []int  `json:"size"`
}

// State is the user's workspace between calls.
type State struct {
	Folder    string
	Variables []Variable
	// FreshEngine is set if the interpreter has ended since the last call.
	FreshEngine bool
}

// Inspect returns the workspace. It does not start the interpreter to find it empty.
func (e *Engine) Inspect(ctx context.Context) (State, error) {
	if err := e.acquire(ctx); err != nil {
		return State{}, err
	}
	defer e.release()
	state := State{Folder: e.options.Folder, FreshEngine: e.restartUnreported}
	e.restartUnreported = false
	if e.instance == nil {
		return state, nil
	}
	state.Folder = e.instance.folder.home
	e.instance.rescan()
	var err error
	state.Variables, err = e.instance.variables(ctx)
	return state, err
}

// rescan sees the files that were written since the last call, which may hide what a helper needs.
func (in *instance) rescan() { in.functions.scan(in.process.Status(), nil, false) }

func (in *instance) variables(ctx context.Context) ([]Variable, error) {
	frames, err := in.helpers.call(ctx, "nmcp_variables", allVariables)
	var variables []Variable
	for _, fields := range frames {
		if len(fields) != 3 {
			continue
		}
		variables = append(variables, Variable{Name: fields[0], Class: fields[1], Size: parseSize(fields[2])})
	}
	return variables, err
}

func parseSize(text string) (size []int) {
	for field := range strings.FieldsSeq(text) {
		length, _ := strconv.Atoi(field)
		size = append(size, length)
	}
	return size
}

// Version asks the interpreter for its version.
func (e *Engine) Version(ctx context.Context) (string, error) {
	if err := e.acquireRunning(ctx); err != nil {
		return "", err
	}
	defer e.release()
	e.instance.rescan()
	frames, err := e.instance.helpers.call(ctx, "nmcp_emit", "{feval('version')}")
	if err != nil {
		return "", err
	}
	if len(frames) != 1 || len(frames[0]) != 1 {
		return "", errors.New("the engine did not give its version; try restart_nelson")
	}
	return frames[0][0], nil
}

// WithUserNames calls use with a test for the names of the user's variables and functions.
func (e *Engine) WithUserNames(ctx context.Context, use func(defined func(name string) bool)) {
	if e.acquire(ctx) != nil {
		return
	}
	defer e.release()
	if e.instance == nil {
		return
	}
	variables, err := e.instance.variables(ctx)
	if err != nil {
		return
	}
	names := make(map[string]bool, len(variables))
	for _, variable := range variables {
		names[variable.Name] = true
	}
	use(func(name string) bool { return names[name] || e.instance.functions.defines(name) })
}

// variableNames is quicker than variables, and does not fail on any of them.
func (in *instance) variableNames(ctx context.Context) ([]string, error) {
	frames, err := in.helpers.call(ctx, "nmcp_emit", allVariables)
	return slices.Concat(frames...), err
}
