// Package engine runs code in one long-lived interpreter: Nelson, or else Octave.
package engine

import (
	"context"
	"errors"
	"log/slog"
	"sync"

	"nelson-mcp/internal/compat"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/sandbox"
)

// Options say which interpreter an Engine runs, and how.
type Options struct {
	Installation library.Installation
	// Folder is the first working folder.
	Folder string
	// Figures turns on the capture of figures.
	Figures bool
	// Library is the installation's index. If it is nil, New opens one.
	Library *library.Library
	// Layer is the compatibility layer, or nil for none.
	Layer   *compat.Layer
	Sandbox sandbox.Policy
	Log     *slog.Logger
}

// Engine is an interpreter that starts when first needed, and again after it
// has died. One piece of work has it at a time, and the others wait.
type Engine struct {
	options Options
	// life ends with Close, and with it whatever runs in the background.
	life  context.Context
	close context.CancelFunc

	// turn is full while someone has the engine, and guards the next fields.
	turn chan struct{}
	// failedStart is why the last start gave no instance.
	failedStart error
	// restartUnreported is set while the agent has not been told that its variables went.
	restartUnreported bool

	mu       sync.Mutex // Close reads instance out of turn
	instance *instance
}

var errClosed = errors.New("the server is shutting down")

// New returns an engine, and starts nothing.
func New(options Options) *Engine {
	if options.Library == nil {
		options.Library = library.Open(options.Installation.Root)
	}
	life, cancel := context.WithCancel(context.Background())
	return &Engine{options: options, life: life, close: cancel, turn: make(chan struct{}, 1)}
}

func (e *Engine) acquire(ctx context.Context) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	select {
	case e.turn <- struct{}{}:
	case <-ctx.Done():
		return context.Cause(ctx)
	}
	if e.instance != nil && e.instance.process.Dead() {
		e.options.Log.Warn("the engine ended between calls")
		e.replace(nil)
		e.restartUnreported = true
	}
	return nil
}

func (e *Engine) release() { <-e.turn }

// replace ends the current instance, if any, in favour of next.
func (e *Engine) replace(next *instance) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.instance != nil {
		e.instance.stop()
	}
	e.instance = next
	if next != nil && e.life.Err() != nil {
		next.stop()
	}
}

// startAndRelease takes over the caller's turn, and starts an instance in the background.
func (e *Engine) startAndRelease() {
	go func() {
		defer e.release()
		started, err := startInstance(e.life, e.options)
		e.failedStart = err
		e.replace(started)
	}()
}

// acquireRunning takes the turn with an instance running. A caller that gives up
// meanwhile leaves the start going, for the next.
func (e *Engine) acquireRunning(ctx context.Context) error {
	if err := e.acquire(ctx); err != nil || e.instance != nil {
		return err
	}
	e.startAndRelease()
	if err := e.acquire(ctx); err != nil || e.instance != nil {
		return err
	}
	defer e.release()
	if e.failedStart == nil {
		return errors.New("the engine ended as soon as it had started; try again")
	}
	return e.failedStart
}

// Prepare starts the interpreter in the background, unless it runs.
func (e *Engine) Prepare() {
	if e.acquire(e.life) != nil {
		return
	}
	if e.instance != nil {
		e.release()
		return
	}
	e.startAndRelease()
}

// Restart ends the interpreter, and starts another in the background.
func (e *Engine) Restart() {
	if e.acquire(e.life) != nil {
		return
	}
	e.replace(nil)
	e.restartUnreported = false
	e.startAndRelease()
}

// Drain waits for the work in the background, and flushes the files that the code left open.
func (e *Engine) Drain(ctx context.Context) {
	if e.acquire(ctx) != nil {
		return
	}
	defer e.release()
	if e.instance != nil {
		_, _ = e.instance.process.Ask(ctx, "builtin('fclose', 'all');") // it is about to be killed either way
	}
}

// Close kills the interpreter and all that it started, whatever they are doing.
func (e *Engine) Close() {
	e.close()
	e.mu.Lock()
	if e.instance != nil {
		e.instance.stop()
	}
	e.mu.Unlock()
	e.turn <- struct{}{}
	e.release()
}
