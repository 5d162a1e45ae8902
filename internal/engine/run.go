package engine

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"

	"nelson-mcp/internal/compat"
	"nelson-mcp/internal/interp"
)

// Request is one call's code.
type Request struct {
	Source Source
	// Folder is the working folder for this call alone. A script's default is its own.
	Folder string
	// CloseFigures leaves no figure open for the next call.
	CloseFigures bool
	// Output receives what the code prints, as it comes.
	Output io.Writer
	Frames Frames
}

// Result is what a call brought about, beside its output and its error.
type Result struct {
	// Folder is where the code started. It is empty if it did not.
	Folder string
	// Captures are the figures that the call drew or changed, the current one last.
	Captures []Capture
	// Loaded are the user's files that Nelson read by itself for this call, and so with no mend.
	Loaded []string
	// Compat is what the call took from the compatibility layer.
	Compat compat.Usage
	// Uncaptured counts the figures that could not be saved. Notices say why.
	Uncaptured int
	// Interrupted is set if the code stopped because the context ended.
	Interrupted bool
	// LostEngine is set if the interpreter ended during the call, and FreshEngine if it had before.
	LostEngine, FreshEngine bool
	Notices                 []string
}

func (r *Result) notice(format string, args ...any) {
	r.Notices = append(r.Notices, fmt.Sprintf(format, args...))
}

// Run runs the user's code. Its error is a *Failure if the code raised one,
// and wraps the context's cause if that ended it. Call Settle afterwards.
func (e *Engine) Run(ctx context.Context, request Request) (Result, error) {
	if err := e.acquireRunning(ctx); err != nil {
		return Result{}, err
	}
	defer e.release()
	result := Result{FreshEngine: e.restartUnreported}
	e.restartUnreported = false
	err := e.instance.run(ctx, request, &result)
	if _, result.LostEngine = errors.AsType[interp.LostError](err); result.LostEngine {
		e.options.Log.Warn("the engine was lost", "cause", err)
		e.replace(nil)
	}
	return result, err
}

func (in *instance) run(ctx context.Context, request Request, result *Result) error {
	setup, err := in.prepare(ctx, request, result)
	if err != nil {
		return errors.Join(err, in.takeBack(setup, nil))
	}
	result.Folder = in.process.Status().Folder
	in.scratch.takeRecord() // what our helpers used since the last call is not this one's
	stopFrames := in.takeFrames(request.Frames)
	outcome, err := in.process.Run(ctx, setup.before, setup.script, ownNames{request.Output})
	stopFrames()
	if _, lost := errors.AsType[interp.LostError](err); lost {
		return err
	}
	status := in.process.Status()
	if !setup.ownFolder && filepath.IsAbs(status.Folder) {
		in.folder.home = in.options.Installation.Outer(status.Folder)
	}
	record := in.scratch.takeRecord()
	result.Notices = append(result.Notices, record["notice"]...)
	in.functions.review(status, setup, result)
	result.Loaded = append(result.Loaded, record["ran"]...)
	result.Compat = in.options.Layer.Usage(in.functions.fromLayer(status.Loaded), record["used"], setup.mends)
	if outcome.RenamedBuiltin {
		result.notice("The variable builtin hid a function that the server needs, and is now named builtin_.")
	}
	switch {
	case outcome.Interrupted:
		// The code has stopped, and what it drew is still its own.
		result.Interrupted = true
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(context.WithoutCancel(ctx), lateCaptureTimeout)
		defer cancel()
	case outcome.Prompted:
		err = &Failure{Message: nobodyCanType}
	case !outcome.Succeeded:
		err = in.lastFailure(ctx, setup)
	}
	if _, raised := errors.AsType[*Failure](err); err == nil || raised || outcome.Interrupted {
		err = errors.Join(err, in.figures.capture(ctx, request.CloseFigures, result))
	}
	return errors.Join(err, in.takeBack(setup, record["added"]))
}

// formatTests is what Nelson 1.17 prints when it first reads or writes an image, which saveas does here.
var formatTests = regexp.MustCompile(`(Testing format: \w+\r?\n){8,}`)

// ownNames shows local functions in the output as the user named them.
type ownNames struct{ output io.Writer }

func (o ownNames) Write(text []byte) (int, error) {
	_, err := o.output.Write(formatTests.ReplaceAll(localSuffix.ReplaceAll(text, nil), nil))
	return len(text), err
}
