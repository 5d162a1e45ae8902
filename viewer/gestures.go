package viewer

import (
	"image"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"nelson-mcp/internal/figure"
	"nelson-mcp/viewer/internal/explore"
	"nelson-mcp/viewer/internal/picture"
)

const (
	// wheelNotch is what Fyne reports for one click of a mouse wheel.
	wheelNotch = 25
	// minMark tells a box from a click that slipped, in points.
	minMark = 4
	// tickLabelRoom is how far from an axes its tick labels lie, in the figure's own pixels.
	tickLabelRoom = 45
	// halfTurn is the degrees that a drag across a whole axes turns it by.
	halfTurn = 180
)

type dragKind int

const (
	dragPansPicture dragKind = iota
	dragPansData
	dragTurns
	dragZooms
	dragMarks
	dragWipes
)

// gesture is what the pointer does from a press to its release.
type gesture struct {
	kind   dragKind
	from   fyne.Position
	target explore.Target
	moving bool
}

// pixelAt converts a place on the stage to the picture's pixels.
func (s *stage) pixelAt(at fyne.Position) picture.Point { return s.view.Pixel(s.inView(at)) }

// exploring reports whether gestures act on the data, rather than on the picture.
func (s *stage) exploring() bool {
	return s.Visible() && s.main.ready() && s.main.figure == s.main.wanted && !s.comparing() && s.u.figures.note.figure == nil && s.explorer.Live()
}

func (s *stage) targetAt(at fyne.Position) (explore.Target, bool) {
	if !s.exploring() {
		return explore.Target{}, false
	}
	pixel := s.pixelAt(at)
	return s.explorer.TargetAt(pixel.X, pixel.Y, tickLabelRoom*float64(s.main.figure.Scale))
}

func (s *stage) legendEntryAt(at fyne.Position) (figure.LegendEntry, bool) {
	entries, pixel := s.explorer.LegendEntries(), s.pixelAt(at)
	i := slices.IndexFunc(entries, func(entry figure.LegendEntry) bool { return entry.Area.Contains(pixel.X, pixel.Y) })
	if i < 0 || !s.exploring() || s.pointing || s.framing {
		return figure.LegendEntry{}, false
	}
	return entries[i], true
}

// gestureAt says what a drag from a place would do.
func (s *stage) gestureAt(at fyne.Position, button desktop.MouseButton, held fyne.KeyModifier) gesture {
	target, onAxes := s.targetAt(at)
	g := gesture{from: at, target: target}
	nearDivider := math.Abs(float64(at.X-s.Size().Width*s.wipeAt)) < 16
	flat, middle := onAxes && !target.ThreeD, button == desktop.MouseButtonTertiary
	switch {
	case middle && onAxes && !s.view.Overflows(), onAxes && target.ThreeD && held&ctrl != 0:
		g.kind = dragPansData
	case middle:
	case s.comparing() && s.wipe && (nearDivider || !s.view.Overflows()):
		g.kind = dragWipes
	case s.comparing() || !s.main.ready():
	case s.pointing || held&fyne.KeyModifierShift != 0:
		g.kind = dragMarks
	case flat && (s.framing || held&ctrl != 0):
		g.kind = dragZooms
	case s.view.Overflows():
	case onAxes && target.ThreeD:
		g.kind = dragTurns
	case flat && s.explorer.Zoomed(target.Axes):
		g.kind = dragPansData
	default:
		g.kind = dragMarks
	}
	return g
}

// heldKeys is for the events that do not say.
func (s *stage) heldKeys() fyne.KeyModifier {
	if driver, ok := s.u.app.Driver().(desktop.Driver); ok {
		return driver.CurrentKeyModifiers()
	}
	return 0
}

// nextDrag says what the drag under way does, or one from where the pointer is.
func (s *stage) nextDrag() gesture {
	switch {
	case s.gesture.moving:
		return s.gesture
	case s.pointer != nil:
		return s.gestureAt(*s.pointer, desktop.MouseButtonPrimary, s.heldKeys())
	}
	return s.gestureAt(fyne.NewPos(s.Size().Width/2, s.Size().Height/2), desktop.MouseButtonPrimary, 0)
}

func (s *stage) Scrolled(event *fyne.ScrollEvent) {
	if event.Scrolled.DY != 0 {
		s.zoomAt(math.Pow(zoomStep, min(max(float64(event.Scrolled.DY)/wheelNotch, -3), 3)), event.Position)
	}
}

func (s *stage) zoomAt(factor float64, at fyne.Position) {
	if s.heldKeys()&ctrl != 0 {
		s.magnify(factor, s.inView(at))
	} else if target, onAxes := s.targetAt(at); onAxes {
		s.zoomData(target, s.pixelAt(at), factor)
	} else {
		s.magnifyInstead(factor, s.inView(at))
	}
}

func (s *stage) MouseDown(event *desktop.MouseEvent) {
	s.gesture = s.gestureAt(event.Position, event.Button, event.Modifier)
}

// MouseUp takes the click on a legend, as a tap would come only once it is known not to be a double one.
func (s *stage) MouseUp(event *desktop.MouseEvent) {
	if entry, on := s.legendEntryAt(event.Position); on && !s.gesture.moving && event.Button == desktop.MouseButtonPrimary {
		s.holdFigure()
		s.explorer.Toggle(entry)
	}
}

func (s *stage) TappedSecondary(event *fyne.PointEvent) {
	s.u.popUpFor(s.u.gallery.Selected(), event.AbsolutePosition)
}

func (s *stage) DoubleTapped(event *fyne.PointEvent) {
	if _, onLegend := s.legendEntryAt(event.Position); onLegend {
		return
	}
	if s.view.Fitted() && !s.viewChanged() {
		s.zoomAt(2, event.Position)
	} else {
		s.reset()
	}
}

func (s *stage) Dragged(event *fyne.DragEvent) {
	g := &s.gesture
	g.moving, s.pointer = true, new(event.Position)
	dx, dy := float64(event.Dragged.DX)/s.view.Zoom(), float64(event.Dragged.DY)/s.view.Zoom()
	from, to := s.pixelAt(g.from), s.pixelAt(event.Position)
	switch area := g.target.Area; g.kind {
	case dragPansPicture:
		s.view.Pan(picture.Point{X: float64(event.Dragged.DX), Y: float64(event.Dragged.DY)})
	case dragPansData:
		s.panData(g.target, dx, dy)
	case dragTurns:
		s.turn(g.target.Axes, -halfTurn*dx/(area.Right-area.Left), halfTurn*dy/(area.Bottom-area.Top))
	case dragZooms:
		s.holdFigure()
		s.guides.zoomBox = zoomBox(g.target, from, to)
	case dragWipes:
		s.wipeAt = min(max(event.Position.X/s.Size().Width, 0.01), 0.99)
	case dragMarks:
		s.u.figures.note.begin(s.main.figure)
		s.marks.draft = image.Rect(int(from.X), int(from.Y), int(to.X), int(to.Y)).Intersect(image.Rectangle{Max: s.view.Pixels})
	}
	s.redraw()
}

// zoomBox stays inside the axes. From the tick labels it spans the whole of the other direction.
func zoomBox(target explore.Target, from, to picture.Point) figure.Area {
	a := target.Area
	if target.OnlyX {
		from.Y, to.Y = a.Top, a.Bottom
	} else if target.OnlyY {
		from.X, to.X = a.Left, a.Right
	}
	return figure.Area{
		Left: max(min(from.X, to.X), a.Left), Top: max(min(from.Y, to.Y), a.Top),
		Right: min(max(from.X, to.X), a.Right), Bottom: min(max(from.Y, to.Y), a.Bottom),
	}
}

func (s *stage) DragEnd() {
	g, box := s.gesture, s.guides.zoomBox
	s.gesture.moving, s.guides.zoomBox = false, figure.Area{}
	switch g.kind {
	case dragZooms:
		if min(box.Right-box.Left, box.Bottom-box.Top)*s.view.Zoom() >= minMark {
			s.framing = false
			s.sayIfAtLimit(s.explorer.Show(g.target, box))
		}
	case dragMarks:
		if size := s.view.Screen(s.marks.draft).Size; s.marks.draft.Empty() || size.X < minMark && size.Y < minMark {
			s.u.figures.note.close()
		} else {
			s.u.figures.note.open()
		}
	}
	s.u.refresh()
}

func (s *stage) Cursor() desktop.Cursor {
	if _, onLegend := s.hoveredEntry(); onLegend {
		return desktop.PointerCursor
	}
	switch s.nextDrag().kind {
	case dragMarks, dragZooms:
		return desktop.CrosshairCursor
	case dragWipes:
		return desktop.HResizeCursor
	case dragPansData, dragTurns:
		return moveCursor{}
	}
	if s.view.Overflows() {
		return moveCursor{}
	}
	return desktop.DefaultCursor
}

func (s *stage) hoveredEntry() (figure.LegendEntry, bool) {
	if s.pointer == nil || s.gesture.moving {
		return figure.LegendEntry{}, false
	}
	return s.legendEntryAt(*s.pointer)
}

func (s *stage) MouseIn(event *desktop.MouseEvent)    { s.pointAt(&event.Position) }
func (s *stage) MouseMoved(event *desktop.MouseEvent) { s.pointAt(&event.Position) }
func (s *stage) MouseOut()                            { s.pointAt(nil) }

func (s *stage) pointAt(at *fyne.Position) {
	s.pointer = at
	s.guides.arrange(s)
	s.u.figures.footer.refresh()
}
