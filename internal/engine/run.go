package engine

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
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

func (s *session) run(ctx context.Context, request Request, result *Result) error {
	s.figures.closeAfter = request.CloseFigures
	visit, err := s.enter(ctx, request, result)
	if err != nil {
		return err
	}
	code := s.reachOf(request.Source.Text)
	if code != variablesOnly {
		s.opaque = nil
	}
	s.figures.redrawn = request.CloseFigures && code != variablesOnly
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
	return errors.Join(err, s.leave(visit))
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
	if s.options.Installation.Kind == Nelson && s.functions.defines("run") {
		// Once builtin has looked it up, a file called run.m does not hide it.
		line += fmt.Sprintf("builtin('run', %s); ", pathLiteral(s.emptyScript()))
	}
	return line + fmt.Sprintf(s.dialect.run[s.status.runner], pathLiteral(script), "'%c"+s.mark(ranFrame)+"\x1f%d\x1d', 30")
}

// visit is how the interpreter was set up for one call.
type visit struct {
	source Source
	// script is the file to run: the source's own, or a copy.
	script string
	// folder is the call's own working folder, if it has one.
	folder string
	// borrowed folders are on the path for this call alone.
	borrowed []string
}

// enter writes the call's files, and brings the interpreter's folder and functions up to date.
func (s *session) enter(ctx context.Context, request Request, result *Result) (visit, error) {
	v := visit{source: request.Source, script: request.Source.Path, folder: request.Folder}
	libraries := request.Source.Libraries
	if v.script != "" {
		// A script finds the functions beside it, wherever it is run.
		libraries = append(libraries, filepath.Dir(v.script))
		if v.folder == "" {
			v.folder = filepath.Dir(v.script)
		}
	}
	folder := v.folder
	if folder == "" {
		folder = s.existingHome(result)
	}
	var code strings.Builder
	// A folder that was deleted and made again has the same name, and is another.
	if info, _ := os.Stat(folder); folder != s.status.folder || !os.SameFile(info, s.entered) {
		s.entered = info
		fmt.Fprintf(&code, "builtin('cd', %s); ", pathLiteral(folder))
	}
	for _, library := range libraries {
		if library != folder && !slices.Contains(filepath.SplitList(filepath.FromSlash(s.status.path)), library) && !slices.Contains(v.borrowed, library) {
			v.borrowed = append(v.borrowed, library)
			fmt.Fprintf(&code, "builtin('addpath', %s); ", pathLiteral(library))
		}
	}
	stale, err := s.functions.refresh(append([]string{folder}, v.borrowed...), s.status)
	if err = errors.Join(err, s.writeProgram(&v, &stale)); err != nil {
		return v, fmt.Errorf("the code could not be handed to the engine: %w. Free some space in the temporary folder, or use restart_nelson", err)
	}
	code.WriteString(stale.code())
	if code.Len() == 0 {
		return v, nil
	}
	if _, err := s.ask(ctx, code.String()); err != nil {
		return v, err
	}
	if !sameFolder(folder, s.status.folder) {
		return v, fmt.Errorf("the engine cannot work in %q; check that the folder can be read, and that its name does not end in a space", folder)
	}
	return v, nil
}

func sameFolder(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

func (s *session) existingHome(result *Result) string {
	if _, err := os.Stat(s.home); err != nil && s.home != s.options.Folder {
		result.Notices = append(result.Notices, fmt.Sprintf("The working folder %s is gone, so it is %s again.", s.home, s.options.Folder))
		s.home = s.options.Folder
	}
	return s.home
}

func (s *session) writeProgram(v *visit, stale *staleness) error {
	program := v.source.split()
	for name, text := range program.functions {
		if !functionName.MatchString(name) {
			continue // the script then fails on its use, as it would in a file of its own
		}
		if err := s.functions.putStandIn(name, text, standIn{origin: v.source.Path}, stale); err != nil {
			return err
		}
	}
	if program.script == "" {
		return nil
	}
	v.script = filepath.Join(s.scratch, "code.m")
	if v.source.Path != "" {
		v.script = filepath.Join(s.scratch, "copy", filepath.Base(v.source.Path))
		if err := os.MkdirAll(filepath.Dir(v.script), 0o700); err != nil {
			return err
		}
	}
	return overwrite(v.script, program.script)
}

// overwrite cuts the file afterwards: ext4 flushes one that is emptied and
// written again, which takes longer than all the rest of a short call.
func overwrite(path, text string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	return errors.Join(err, file.Truncate(int64(len(text))), file.Close())
}

func (s staleness) code() string {
	var code string
	if s.index {
		code += "builtin('rehash'); "
	}
	if s.all {
		code += "nmcp_forget({'functions'}); "
	} else if len(s.names) > 0 {
		code += "nmcp_forget({'" + strings.Join(s.names, "', '") + "'}); "
	}
	return code
}

// leave takes back what a visit borrowed. Its folder is left when another is needed.
func (s *session) leave(v visit) error {
	var code string
	for _, library := range v.borrowed {
		code += fmt.Sprintf("builtin('rmpath', %s); ", pathLiteral(library))
	}
	if code == "" || s.dead() {
		return nil
	}
	_, err := s.ask(context.Background(), code)
	return err
}
