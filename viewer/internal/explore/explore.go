// Package explore lets a person look into one figure's data, without widgets: it holds
// the view that they have chosen, has that drawn, and finds the point that they point at.
package explore

import (
	"context"
	"errors"
	"image"
	"io/fs"
	"sync"
	"time"

	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/redraw"
	"nelson-mcp/viewer/internal/picture"
)

// drawingGrace is how long a drawing that nobody waits for may go on. To stop it costs the next one an engine's start.
const drawingGrace = time.Second

// Owner is how an Explorer reaches the goroutine that it belongs to.
type Owner struct {
	// Post arranges for a function to run there, and does not wait for it.
	Post func(func())
	// Changed is called there whenever what is to be shown has changed.
	Changed func()
	// Failed is called there when a view could not be drawn, and the one before it is back.
	Failed func(error)
}

// Explorer belongs to one goroutine, its owner, and has one figure open at a time.
type Explorer struct {
	owner   Owner
	life    context.Context
	end     context.CancelFunc
	workers sync.WaitGroup
	// reading is full while a figure file is read, which bounds the memory in use.
	reading chan struct{}

	drawer *redraw.Drawer
	nelson library.Installation // the zero value until one is found

	*subject
}

// subject is the open figure.
type subject struct {
	ctx    context.Context
	cancel context.CancelFunc

	file     *figure.File // nil until it has been read
	obstacle error
	captured Shown
	// inherited is the view of the revision before, until the file has been read.
	inherited *inheritance

	wanted  view
	shown   Shown
	drawing bool
	// changes counts the changes of wanted, and lastReset is the count at which it last became empty.
	changes, lastReset int
	links              map[axisID]axisID
	preview            preview
	tips               tips
}

// Shown is a view that has been drawn.
type Shown struct {
	Scene *figure.Scene
	// Image is nil for the figure as it was captured.
	Image image.Image

	picture    picture.Picture
	placements []figure.Placement
	frames     []figure.Frame
	entries    []figure.LegendEntry
	view       view
	change     int
}

func shownOf(scene *figure.Scene) Shown {
	return Shown{Scene: scene, placements: scene.Placements(), frames: scene.Frames(), entries: scene.LegendEntries()}
}

// New starts nothing.
func New(owner Owner) *Explorer {
	e := &Explorer{owner: owner, reading: make(chan struct{}, 1), subject: &subject{cancel: func() {}}}
	e.life, e.end = context.WithCancel(context.Background())
	return e
}

// Close ends the drawing engine and the background work.
func (e *Explorer) Close() {
	e.end()
	if e.drawer != nil {
		e.drawer.Close()
	}
	e.workers.Wait()
}

// Drawer returns the viewer's drawing engine, which any goroutine may then use.
func (e *Explorer) Drawer() *redraw.Drawer {
	e.findNelson("")
	return e.drawer
}

// Nelson returns the installation that draws, or the zero value.
func (e *Explorer) Nelson() library.Installation { return e.nelson }

func (e *Explorer) hasNelson() bool { return e.nelson.Kind == library.Nelson }

// findNelson falls back on the Nelson at root, since a server may have been told of one that is not on the PATH.
func (e *Explorer) findNelson(root string) {
	if e.hasNelson() {
		return
	}
	found, err := library.Discover(library.Choice(library.Nelson), "")
	if err != nil && root != "" {
		found, err = library.Discover(library.Choice(library.Nelson), root)
	}
	if err == nil {
		e.nelson = found
	}
	if err == nil || e.drawer == nil {
		if old := e.drawer; old != nil {
			e.workers.Go(old.Close)
		}
		e.drawer = redraw.New(redraw.Options{Installation: found})
	}
}

// Source says where a figure's data are.
type Source struct {
	// Path is the figure file, or else Missing says why there is none.
	Path    string
	Missing error
	// EngineRoot is the folder of the engine that drew it, if that is known.
	EngineRoot string
	// Revision is set for another revision of the open figure, which takes over its zoom and angle where its axes are the same.
	Revision bool
}

// Open takes up another figure, and reads its file in the background.
func (e *Explorer) Open(source Source) {
	before, s := e.subject, &subject{obstacle: source.Missing, links: map[axisID]axisID{}}
	before.cancel()
	s.ctx, s.cancel = context.WithCancel(e.life)
	if e.subject = s; source.Path == "" {
		return
	}
	if source.Revision {
		s.inherited = before.inheritance()
	}
	e.findNelson(source.EngineRoot)
	drawer := e.drawer
	e.workers.Go(func() {
		file, err := e.read(s.ctx, source.Path)
		if err != nil {
			e.deliver(s, func() { s.obstacle = err })
			return
		}
		captured := shownOf(file.Scene())
		e.deliver(s, func() {
			s.file, s.captured, s.shown = file, captured, captured
			e.inherit()
		})
		// Tips need no engine, so they do not wait for this, which waits for any drawing.
		if s.ctx.Err() == nil {
			if err := drawer.Check(file); err != nil {
				e.deliver(s, func() {
					s.obstacle = err
					s.reset()
				})
			}
		}
	})
}

func (e *Explorer) read(ctx context.Context, path string) (*figure.File, error) {
	e.reading <- struct{}{}
	defer func() { <-e.reading }()
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	file, err := figure.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = errors.New("the figure file has been removed from the history")
	}
	return file, err
}

// deliver runs a change on the owner, unless another figure has been opened by then.
func (e *Explorer) deliver(s *subject, change func()) {
	e.owner.Post(func() {
		if s.ctx.Err() == nil {
			change()
			e.owner.Changed()
		}
	})
}

// Obstacle says why the figure cannot be drawn again, in words that are fit to show. It is nil if nothing is known against it.
func (e *Explorer) Obstacle() error { return e.obstacle }

// Live reports whether the view can be changed.
func (e *Explorer) Live() bool { return e.file != nil && e.obstacle == nil }

// Changed reports whether the view is not the captured one.
func (e *Explorer) Changed() bool { return !e.wanted.empty() }

// Settled reports whether the picture is the view's own, and not a stand-in for it.
func (e *Explorer) Settled() bool { return e.shown.change == e.changes }

// Shown returns the last view that has been drawn. Its Scene is nil where the figure's data are not known.
func (e *Explorer) Shown() Shown { return e.shown }

// Request returns what draws the view. Its File is nil until that has been read.
func (e *Explorer) Request() redraw.Request {
	return redraw.Request{File: e.file, View: e.wanted.request()}
}

// Reset goes back to the figure as it was captured.
func (e *Explorer) Reset() {
	e.reset()
	e.owner.Changed()
}

func (s *subject) reset() {
	s.changes++
	s.wanted, s.shown, s.inherited, s.preview = view{}, s.captured, nil, preview{}
	s.shown.change, s.lastReset = s.changes, s.changes
}

// want has a view drawn. A drawing that is under way finishes first, and then only the newest view is drawn.
func (e *Explorer) want(v view) {
	if v.empty() {
		e.Reset()
		return
	}
	e.wanted = v
	e.changes++
	e.draw()
	e.owner.Changed()
}

func (e *Explorer) draw() {
	s := e.subject
	if s.drawing || e.Settled() {
		return
	}
	s.drawing = true
	drawer, request, asked, change := e.drawer, e.Request(), s.wanted, s.changes
	e.workers.Go(func() {
		ctx, abandon := context.WithCancel(e.life)
		defer abandon()
		defer context.AfterFunc(s.ctx, func() { time.AfterFunc(drawingGrace, abandon) })()
		shown, err := drawShown(ctx, drawer, request)
		shown.view, shown.change = asked, change
		e.deliver(s, func() { e.receive(shown, err) })
	})
}

func drawShown(ctx context.Context, drawer *redraw.Drawer, request redraw.Request) (Shown, error) {
	request.ForScreen = true
	drawing, err := drawer.Draw(ctx, request)
	if err != nil {
		return Shown{}, err
	}
	shown := shownOf(drawing.Scene)
	shown.Image, shown.picture = drawing.Image, picture.Of(drawing.Image)
	return shown, nil
}

func (e *Explorer) receive(shown Shown, err error) {
	e.drawing = false
	switch {
	case shown.change < e.lastReset:
	case err != nil:
		e.changes++
		e.wanted, e.shown.change = e.shown.view, e.changes
		e.owner.Failed(err)
	default:
		e.learnLinks(shown)
		e.shown = shown
	}
	e.draw()
}
