package engine

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"nelson-mcp/internal/interp"
	"nelson-mcp/internal/library"
)

// helperCaller calls the functions of assets/engine.
type helperCaller struct {
	process   *interp.Process
	functions *functionSet
}

// call returns the fields of the frames that a helper sends. The helper gets their mark before the other arguments.
func (h helperCaller) call(ctx context.Context, name string, arguments ...string) ([][]string, error) {
	return h.callEach(ctx, nil, name, arguments...)
}

// callEach is call, and also gives each frame to onData as it comes.
func (h helperCaller) callEach(ctx context.Context, onData func(fields []string), name string, arguments ...string) (frames [][]string, err error) {
	f := h.functions
	if err := f.write(false); err != nil {
		return nil, err
	}
	status := h.process.Status()
	before := f.restorePath(status)
	if f.hidesInstalled() {
		away, back := h.withoutUserFolders(status)
		forget, forgetErr := f.forget(status)
		if forgetErr != nil {
			return nil, forgetErr
		}
		before += away + forget
		defer func() {
			if !h.process.Dead() {
				_, backErr := h.process.Ask(context.WithoutCancel(ctx), back)
				err = errors.Join(err, backErr)
			}
		}()
	} else if f.changes.index {
		before += "builtin('rehash'); "
		f.changes.index = false
	}
	if f.kind == library.Nelson {
		before += forgetBuiltins
	}
	arguments = append([]string{interp.Literal(h.process.DataMark())}, arguments...)
	return h.process.AskEach(ctx, fmt.Sprintf("%s%s(%s);", before, name, strings.Join(arguments, ", ")), onData)
}

// withoutUserFolders returns statements that take the user's files out of reach, and others that bring them back.
func (h helperCaller) withoutUserFolders(status interp.Status) (away, back string) {
	f := h.functions
	away = callBuiltin("cd", f.scratch.dir)
	installed := slices.IndexFunc(status.Path, f.isInstalled)
	for i, dir := range status.Path {
		switch {
		case dir == f.front.dir:
		case !f.isUsers(dir):
			continue
		case i < installed:
			back = callBuiltin("addpath", dir) + back
		default:
			back += callBuiltin("addpath", dir, "-end")
		}
		away += callBuiltin("rmpath", dir)
	}
	if _, err := os.Stat(status.Folder); err == nil {
		back += callBuiltin("cd", status.Folder)
	}
	return away, back
}
