package viewer

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"nelson-mcp/viewer/internal/explore"
	"nelson-mcp/viewer/internal/picture"
)

const (
	zoomStep = 1.25
	// One press of a key pans by this share of an axes, or turns it by these degrees.
	panStep  = 0.1
	turnStep = 10
)

// viewChanged reports whether the stage shows the data otherwise than as they were captured.
func (s *stage) viewChanged() bool { return s.explorer.Changed() && !s.comparing() }

// holdFigure keeps new figures off the stage while the user looks into this one.
func (s *stage) holdFigure() {
	if g := s.u.gallery; g.Following() && g.Selected() == s.main.figure {
		s.held = true
		g.Hold()
	}
}

// releaseFigure follows again, unless that would skip what has come meanwhile.
func (s *stage) releaseFigure() {
	held := s.held
	if s.held = false; held && s.u.gallery.Unseen() == 0 {
		s.u.gallery.Step(0)
	}
}

func (s *stage) zoomData(target explore.Target, pixel picture.Point, factor float64) {
	s.holdFigure()
	s.lastAxes = target.Axes
	s.sayIfAtLimit(s.explorer.Zoom(target, pixel.X, pixel.Y, factor))
}

func (s *stage) panData(target explore.Target, dx, dy float64) {
	s.holdFigure()
	s.lastAxes = target.Axes
	s.sayIfAtLimit(s.explorer.Pan(target, dx, dy))
}

func (s *stage) turn(axes int, azimuth, elevation float64) {
	s.holdFigure()
	s.lastAxes = axes
	s.explorer.Turn(axes, azimuth, elevation)
}

func (s *stage) sayIfAtLimit(changed bool) {
	if !changed && s.exploring() {
		s.u.say("The axes cannot go any further.")
	}
}

// keyTarget is the axes that keys and buttons act on: the one under the pointer, else the one used last, else the first.
func (s *stage) keyTarget() (target explore.Target, found bool) {
	if s.pointer != nil {
		target, found = s.targetAt(*s.pointer)
		return explore.Target{Placement: target.Placement}, found
	}
	for _, p := range s.explorer.Axes() {
		if !found || target.Axes != s.lastAxes && (p.Axes == s.lastAxes || p.Axes < target.Axes) {
			target, found = explore.Target{Placement: p}, true
		}
	}
	return target, found && s.exploring()
}

func (s *stage) zoomIn()  { s.zoomBy(zoomStep) }
func (s *stage) zoomOut() { s.zoomBy(1 / zoomStep) }

func (s *stage) zoomBy(factor float64) {
	if target, ok := s.keyTarget(); ok {
		a := target.Area
		s.zoomData(target, picture.Point{X: (a.Left + a.Right) / 2, Y: (a.Top + a.Bottom) / 2}, factor)
	} else {
		s.magnifyInstead(factor, s.view.Middle())
	}
}

// move looks one step to the right and up: it pans or turns the data, or else pans the picture.
func (s *stage) move(right, up float64) {
	switch target, ok := s.keyTarget(); {
	case !ok || s.view.Overflows():
		s.view.Pan(picture.Point{X: -right * panStep * s.view.Area.X, Y: up * panStep * s.view.Area.Y})
		s.redraw()
	case target.ThreeD:
		s.turn(target.Axes, right*turnStep, up*turnStep)
	default:
		a := target.Area
		s.panData(target, -right*panStep*(a.Right-a.Left), up*panStep*(a.Bottom-a.Top))
	}
}

// reset shows the whole figure as it was captured. A note under way keeps the view that its box was drawn on.
func (s *stage) reset() {
	s.view.Fit()
	if !s.comparing() && s.u.figures.note.figure == nil {
		s.explorer.Reset()
		s.releaseFigure()
	}
	s.redraw()
}

func (s *stage) toggleFraming() {
	s.u.figures.note.dismiss()
	switch {
	case s.framing:
		s.framing = false
	case s.explorer.Obstacle() != nil:
		s.u.say(s.limitation())
	case !s.exploring() || len(s.explorer.Frames()) == 0:
		s.u.say("Zooming to a box needs a single figure with a 2-D axes.")
	default:
		s.framing = true
	}
	s.u.refresh()
}

// limitation says why the data cannot be zoomed, or is empty.
func (s *stage) limitation() string {
	if err := s.explorer.Obstacle(); err != nil && s.main.ready() && !s.comparing() {
		return "Only the picture can be zoomed: " + err.Error() + "."
	}
	return ""
}

// magnifyInstead is for a zoom that cannot act on the data, and says why as it begins.
func (s *stage) magnifyInstead(factor float64, at picture.Point) {
	switch {
	case !s.view.Fitted():
	case s.exploring():
		s.u.say("This chart has no limits to zoom, so its picture is enlarged.")
	case s.limitation() != "" && s.main.figure.Source == "": // of a plain PNG nobody expects more
		s.u.say(s.limitation())
	}
	s.magnify(factor, at)
}

func (s *stage) magnify(factor float64, at picture.Point) {
	if s.main.ready() {
		s.view.ZoomAt(s.view.Zoom()*factor, at)
		s.redraw()
	}
}

func (s *stage) actualSize() {
	if s.main.ready() {
		s.magnify(1/(s.view.Zoom()*float64(s.main.figure.Scale)), s.view.Middle())
	}
}

// percent is the picture's size, where 100 is the size that the figure was drawn at.
func (s *stage) percent() int {
	return int(math.Round(s.view.Zoom() * float64(s.main.figure.Scale) * 100))
}

// moveCommand gives Ctrl with an arrow key back to a text field, where it moves by words.
func (s *stage) moveCommand(label string, key fyne.KeyName, right, up float64) *command {
	return &command{label: label, key: key, modifier: ctrl, action: s.u.unlessTyping(&desktop.CustomShortcut{KeyName: key, Modifier: ctrl}, func() { s.move(right, up) })}
}
