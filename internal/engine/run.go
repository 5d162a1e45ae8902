package engine

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"nelson-mcp/internal/library"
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
}

// Result is what a call brought about, beside its output and its error.
type Result struct {
	// Captures are the figures that the call drew or changed, the current one last.
	Captures []Capture
	// Loaded are the user's files that Nelson read for this call.
	Loaded []string
	// Uncaptured counts the figures that could not be saved. Notices say why.
	Uncaptured int
	// Interrupted is set if the code stopped because the context ended.
	Interrupted bool
	// LostEngine is set if the interpreter ended during the call, and FreshEngine if it had before.
	LostEngine, FreshEngine bool
	Notices                 []string
}

// Run runs the user's code. Its error is a *Failure if the code raised one,
// and wraps the context's cause if that ended it. Call Settle afterwards.
func (e *Engine) Run(ctx context.Context, request Request) (Result, error) {
	if err := e.acquireSession(ctx); err != nil {
		return Result{}, err
	}
	defer e.release()
	result := Result{FreshEngine: e.lostUntold}
	e.lostUntold = false
	err := e.session.run(ctx, request, &result)
	if _, result.LostEngine = errors.AsType[lostError](err); result.LostEngine {
		e.options.Log.Warn("the engine was lost", "cause", err)
		e.replace(nil)
	}
	return result, err
}

func (s *session) run(ctx context.Context, request Request, result *Result) (err error) {
	s.figures.closeAfter = request.CloseFigures
	visit, err := s.enter(ctx, request, result)
	defer func() { err = errors.Join(err, s.leave(visit)) }()
	if err != nil {
		return err
	}
	code := s.reachOf(request.Source.Text)
	if code != variablesOnly || strings.Contains(request.Source.Text, "@") { // a handle may call a file that is written later
		s.opaque = nil
	}
	s.figures.redrawn = request.CloseFigures && code != variablesOnly && s.vocabulary.installed != nil
	if err := s.offerSpare(ctx, code, request.CloseFigures); err != nil {
		return err
	}
	loaded := s.status.loaded
	answer, err := s.exchange(ctx, order{line: s.runLine(visit.script), userCode: true, keepsStatus: code == variablesOnly}, request.Output)
	if _, lost := errors.AsType[lostError](err); lost {
		return err
	}
	if visit.folder == "" && filepath.IsAbs(s.status.folder) {
		s.home = s.status.folder
	}
	result.Loaded = s.newlyLoaded(loaded, visit)
	s.noticeHiddenDefinitions(visit, result)
	if answer.renamed {
		result.Notices = append(result.Notices, "The variable builtin hid a function that the server needs, and is now named builtin_.")
	}
	switch {
	case answer.interrupted:
		// The code has stopped, and what it drew is still its own.
		result.Interrupted = true
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(context.WithoutCancel(ctx), lateCaptureTimeout)
		defer cancel()
	case answer.prompted:
		err = &Failure{Message: nobodyCanType}
	case !answer.succeeded:
		err = s.lastFailure(ctx, visit)
	}
	if _, raised := errors.AsType[*Failure](err); err != nil && !raised && !answer.interrupted {
		return err
	}
	if code != variablesOnly {
		err = errors.Join(err, s.capture(ctx, result))
	}
	return err
}

func (s *session) newlyLoaded(before string, v visit) (files []string) {
	if s.status.loaded == before {
		return nil
	}
	known := strings.Split(before, fieldStart)
	for file := range strings.SplitSeq(s.status.loaded, fieldStart) {
		if slices.Contains(known, file) {
			continue
		}
		if origin, ok := s.originOf(file, v); ok && origin != "" {
			files = append(files, origin)
		}
	}
	return files
}

func (s *session) runLine(script string) string {
	line := s.addOwnFolders()
	if s.options.Installation.Kind == library.Nelson && s.functions.defines("run") {
		// Once builtin has looked it up, a file called run.m does not hide it.
		line += fmt.Sprintf("builtin('run', %s); ", pathLiteral(s.emptyScript()))
	}
	return line + fmt.Sprintf(s.dialect.run[s.status.runner], pathLiteral(script), "'%c"+s.mark(ranFrame)+"\x1f%d\x1d', 30")
}
