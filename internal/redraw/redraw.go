// Package redraw draws a figure file again, in a Nelson of its own that does nothing else.
// That engine runs none of the user's code, and the file reaches it as data.
package redraw

import (
	"context"
	"errors"
	"fmt"
	"image"
	"log/slog"
	"time"

	"nelson-mcp/internal/compat"
	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/sandbox"
)

const (
	defaultIdle = 2 * time.Minute
	// drawTimeout bounds one drawing, for a caller that sets no bound.
	drawTimeout = 5 * time.Minute
)

// The reasons for which a sound figure file is not drawn. They are fit to show.
var (
	ErrNoNelson = errors.New("drawing a figure again needs Nelson, which is not installed")
	ErrOctave   = errors.New("this figure was drawn by Octave, and only Nelson's figures can be drawn again")
	ErrClosed   = errors.New("the drawing engine has been closed")
)

// Format is the kind of file that a drawing is.
type Format string

// The formats. A PDF has the figure in the middle of a page, as Nelson's saveas puts it.
const (
	PNG Format = "png"
	SVG Format = "svg"
	PDF Format = "pdf"
)

// Request is one drawing of a figure.
type Request struct {
	// File is the figure. Give the same pointer again, and the figure is not built again to be zoomed or turned.
	File *figure.File
	// View is relative to the file, never to an earlier request.
	View View
	// Format is PNG if it is empty.
	Format Format
	// Keep asks for Drawing.File.
	Keep bool
	// ForScreen asks for Drawing.Image in place of a PNG, which would take as long to pack and unpack as to draw.
	ForScreen bool
}

// Drawing is a figure as a request had it drawn.
type Drawing struct {
	// Data is the file, or else Image has the pixels.
	Data  []byte
	Image image.Image
	// Width and Height are in pixels, of which Scale go to one of the figure's own.
	// A vector file measures Width / Scale by Height / Scale, at 96 to the inch.
	Width, Height int
	Scale         float64
	// Scene says where the data now lie. Its axes and series have the numbers and IDs that they have in the request's file.
	Scene *figure.Scene
	// File is the figure file of this view, if it was asked for.
	File *figure.File
	// Notices say what could not be drawn.
	Notices []string
}

// Options say which Nelson draws.
type Options struct {
	// Installation is discovered when first needed, if it is the zero value.
	Installation library.Installation
	// Layer is the installation's compatibility layer. If it is nil, it is made when first needed.
	Layer *compat.Layer
	// Sandbox confines the engine, which needs only its own temporary folder.
	Sandbox sandbox.Policy
	// Idle is how long the engine outlives its last drawing. It is two minutes by default.
	Idle time.Duration
	// Log is discarded if it is nil.
	Log *slog.Logger
}

// Drawer has an engine that starts when first needed, and ends when idle, with
// Close, or with this process. It is safe for concurrent use, and draws one thing at a time.
type Drawer struct {
	life  context.Context
	close context.CancelCauseFunc

	// turn is full while someone draws, and guards the next fields.
	turn    chan struct{}
	options Options
	engine  *engine
	idle    *time.Timer
}

// New starts nothing.
func New(options Options) *Drawer {
	if options.Idle <= 0 {
		options.Idle = defaultIdle
	}
	if options.Log == nil {
		options.Log = slog.New(slog.DiscardHandler)
	}
	life, cancel := context.WithCancelCause(context.Background())
	return &Drawer{life: life, close: cancel, turn: make(chan struct{}, 1), options: options}
}

// Draw waits for its turn, and draws. Its errors are fit to show.
// Nelson cannot be stopped as it paints, so the end of ctx ends the engine, and the next drawing pays for a start.
// While a person drags, let each drawing finish, and then ask for the newest view.
func (d *Drawer) Draw(ctx context.Context, request Request) (Drawing, error) {
	select {
	case d.turn <- struct{}{}:
		defer func() { <-d.turn }()
	case <-ctx.Done():
		return Drawing{}, context.Cause(ctx)
	}
	if d.life.Err() != nil {
		return Drawing{}, ErrClosed
	}
	ctx, cancel := context.WithTimeoutCause(ctx, drawTimeout, fmt.Errorf("the figure took over %v to draw", drawTimeout))
	defer cancel()
	ctx, abandon := context.WithCancelCause(ctx)
	defer abandon(nil)
	defer context.AfterFunc(d.life, func() { abandon(ErrClosed) })()

	job, err := d.prepare(request)
	if err != nil {
		return Drawing{}, err
	}
	if d.engine != nil && !d.engine.suits(job) {
		d.stop()
	}
	if d.engine == nil {
		if d.engine, err = startEngine(ctx, d.options, job); err != nil {
			return Drawing{}, err
		}
	}
	drawing, err := d.engine.draw(ctx, job)
	if err != nil {
		d.stop() // what it holds is no longer known
		return Drawing{}, err
	}
	d.stopWhenIdle()
	return drawing, nil
}

// Check returns the error that Draw would, without starting an engine.
func (d *Drawer) Check(file *figure.File) error {
	d.turn <- struct{}{}
	defer func() { <-d.turn }()
	_, err := d.prepare(Request{File: file})
	return err
}

// prepare finds the installation, and checks a request.
func (d *Drawer) prepare(request Request) (job, error) {
	if request.File.Engine != string(library.Nelson) {
		return job{}, ErrOctave
	}
	options := &d.options
	if options.Installation.Kind != library.Nelson {
		found, err := library.Discover(library.Choice(library.Nelson), "")
		if err != nil {
			return job{}, ErrNoNelson
		}
		options.Installation = found
	}
	if request.File.Layer && options.Layer == nil {
		options.Layer = compat.For(options.Installation, library.Open(options.Installation.Root))
	}
	if request.File.Layer && !options.Layer.Corrects() {
		return job{}, fmt.Errorf("this figure was drawn by Nelson %s with the compatibility layer, which Nelson %s does not take; run its code again",
			request.File.Version, options.Installation.Version())
	}
	if d.engine == nil || d.engine.built.File != request.File {
		if err := check(request.File, options.Layer); err != nil {
			return job{}, err
		}
	}
	return newJob(request)
}

func (d *Drawer) stopWhenIdle() {
	if d.idle != nil {
		d.idle.Stop()
	}
	var timer *time.Timer
	timer = time.AfterFunc(d.options.Idle, func() {
		d.turn <- struct{}{}
		defer func() { <-d.turn }()
		if d.idle == timer {
			d.stop()
		}
	})
	d.idle = timer
}

func (d *Drawer) stop() {
	if d.idle != nil {
		d.idle.Stop()
	}
	if d.engine != nil {
		d.engine.stop()
	}
	d.engine, d.idle = nil, nil
}

// Close ends the engine, and any drawing that is under way.
func (d *Drawer) Close() {
	d.close(ErrClosed)
	d.turn <- struct{}{}
	defer func() { <-d.turn }()
	d.stop()
}
