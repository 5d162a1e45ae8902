package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"nelson-mcp/internal/interp"
	"nelson-mcp/internal/library"
)

// instance is one interpreter process, with what is known of its state.
type instance struct {
	process   *interp.Process
	options   Options
	scratch   *scratchFolder
	folder    workingFolder
	functions *functionSet
	helpers   helperCaller
	figures   capturer
}

func startInstance(ctx context.Context, options Options) (*instance, error) {
	if ctx.Err() != nil {
		return nil, errClosed
	}
	scratch, err := newScratchFolder(options.Installation)
	if err != nil {
		return nil, err
	}
	process, err := interp.Start(ctx, interp.Options{
		Installation: options.Installation, Scratch: scratch.dir, Sandbox: options.Sandbox, Log: options.Log,
		Env: []string{recordVariable + "=" + scratch.recordFile(), frameVariable + "=" + filepath.ToSlash(scratch.frameBase())},
	})
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(scratch.dir))
	}
	in := &instance{process: process, options: options, scratch: scratch, folder: workingFolder{installation: options.Installation, first: options.Folder, home: options.Folder}}
	in.functions = newFunctionSet(options, scratch, process.Status().Path)
	in.helpers = helperCaller{process: process, functions: in.functions}
	in.figures = capturer{helpers: in.helpers, options: options, dir: scratch.dir}
	options.Log.Info("the engine has started", "executable", options.Installation.Executable)
	return in, nil
}

func (in *instance) stop() {
	in.process.Stop()
	if err := os.RemoveAll(in.scratch.dir); err != nil {
		in.options.Log.Warn("cannot remove the engine's temporary folder", "error", err)
	}
}

// workingFolder tracks where calls run.
type workingFolder struct {
	installation library.Installation
	first        string
	// home is the folder of a call that names none. A cd in such a call moves it.
	home    string
	entered fs.FileInfo
}

// choose returns the folder for a request, and whether that is for this call alone.
func (w *workingFolder) choose(request Request, result *Result) (folder string, own bool) {
	switch {
	case request.Folder != "":
		return request.Folder, true
	case request.Source.Path != "":
		return filepath.Dir(request.Source.Path), true
	}
	if _, err := os.Stat(w.home); err != nil && w.home != w.first {
		result.notice("The working folder %s is gone, so it is %s again.", w.home, w.first)
		w.home = w.first
	}
	return w.home, false
}

// enter takes the interpreter to a folder.
func (w *workingFolder) enter(ctx context.Context, process *interp.Process, folder string, result *Result) error {
	// A folder that was deleted and made again has the same name, and is another.
	info, _ := os.Stat(folder)
	if folder == process.Status().Folder && os.SameFile(info, w.entered) {
		return nil
	}
	w.entered = info
	_, err := process.Ask(ctx, callBuiltin("cd", folder))
	confinement := w.installation.Confinement(folder)
	if _, refused := errors.AsType[interp.LineError](err); (err == nil || refused) && !sameFile(folder, process.Status().Folder) {
		return fmt.Errorf("the engine cannot work in %q. %s", folder,
			cmp.Or(confinement, "Check that the folder can be read, and that its name does not end in a space"))
	}
	if confinement != "" { // a snap can enter a folder that it cannot read
		result.notice("%s", confinement)
	}
	return err
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// callBuiltin returns a statement that calls a builtin with a path and options.
func callBuiltin(name, path string, options ...string) string {
	call := "builtin('" + name + "', " + interp.PathLiteral(path)
	for _, option := range options {
		call += ", '" + option + "'"
	}
	return call + "); "
}
