package viewer

import (
	"image"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"nelson-mcp/internal/figure"
	"nelson-mcp/viewer/internal/gallery"
	"nelson-mcp/viewer/internal/picture"
)

const (
	zoomStep = 1.25
	// wheelNotch is what Fyne reports for one click of a mouse wheel.
	wheelNotch = 25
	// minMark tells a box from a click that slipped, in points.
	minMark    = 4
	handleSize = 26
)

type dragKind int

const (
	dragPans dragKind = iota
	dragMarks
	dragWipes
)

// stage shows the selected figure, alone or against another, and takes the pointer's gestures.
type stage struct {
	widget.BaseWidget
	u    *ui
	view picture.Viewport

	divider, handle *box
	arrows          *icon
	main, other     *layer
	frames          []figure.Frame // of main
	marks           *markLayer

	wipe     bool    // the compared figures lie one over the other
	wipeAt   float32 // the divider's share of the width
	pointing bool    // a drag marks even where it could pan

	pointer  *fyne.Position // nil while it is elsewhere
	drag     dragKind
	dragFrom fyne.Position
}

func newStage(u *ui) *stage {
	s := &stage{
		u: u, wipeAt: 0.5, divider: newBox(accentColor, 0),
		handle: newBox(accentColor, handleSize/2), arrows: u.newIcon(wipeGlyph, theme.ColorNameForegroundOnPrimary), marks: newMarkLayer(),
	}
	s.main = newLayer(u, s.loaded)
	s.other = newLayer(u, func(*gallery.Figure) { s.redraw() })
	s.ExtendBaseWidget(s)
	return s
}

func (s *stage) CreateRenderer() fyne.WidgetRenderer {
	return renderer(s, s.arrange, s.other.clip, s.main.clip, s.divider, s.handle, s.arrows, s.marks.root)
}

func (s *stage) show(main, other *gallery.Figure) {
	s.main.show(main)
	s.other.show(other)
	s.redraw()
}

// loaded keeps the zoom from one revision to the next, so that a detail can be followed.
func (s *stage) loaded(previous *gallery.Figure) {
	f := s.main.figure
	if f == nil || s.main.picture.Pixels != s.view.Pixels || !slices.Contains(s.u.gallery.Revisions(f), previous) {
		s.view.Fit()
	}
	s.view.Pixels, s.frames = s.main.picture.Pixels, nil
	if f != nil {
		detail, _ := f.Detail() // the inspector shows the error
		s.frames = detail.Frames
	}
	s.redraw()
}

func (s *stage) comparing() bool  { return s.other.wanted != nil }
func (s *stage) sideBySide() bool { return s.comparing() && !s.wipe }

func (s *stage) redraw() {
	s.marks.notes = nil
	if f := s.main.figure; s.main.ready() && !s.comparing() {
		s.marks.notes = s.u.gallery.Notes(f)
	}
	s.arrange(s.Size())
	s.u.repaint()
}

func (s *stage) arrange(size fyne.Size) {
	s.view.Area = picture.Point{X: float64(size.Width), Y: float64(size.Height)}
	var split float32
	switch {
	case s.sideBySide():
		split, s.view.Area.X = size.Width/2, s.view.Area.X/2
	case s.comparing():
		split = size.Width * s.wipeAt
	}
	if !s.main.ready() {
		s.view.Pixels = s.other.picture.Pixels
	}
	where := s.view.Place()
	setVisible(s.other.clip, s.comparing())
	var tag string
	if s.comparing() {
		s.other.arrange(0, split, size.Height, where.Fit(s.other.picture.Pixels), s.tagFor("A", s.other.wanted))
		tag = s.tagFor("B", s.main.wanted)
	}
	if s.sideBySide() {
		where.Origin.X += float64(split)
	}
	s.main.arrange(split, size.Width, size.Height, where, tag)

	setVisible(s.divider, s.comparing())
	setVisible(s.handle, s.comparing() && s.wipe)
	setVisible(s.arrows, s.handle.Visible())
	if s.wipe {
		s.divider.setFill(accentColor)
	} else {
		s.divider.setFill(edgeColor)
	}
	place(s.divider, split-1, 0, 2, size.Height)
	place(s.handle, split-handleSize/2, (size.Height-handleSize)/2, handleSize, handleSize)
	place(s.arrows, split-iconSize/2, (size.Height-iconSize)/2, iconSize, iconSize)
	s.marks.arrange(size, &s.view)
	s.u.figures.viewChanged()
}

func (s *stage) tagFor(letter string, f *gallery.Figure) string {
	if f == nil {
		return ""
	}
	tag := letter + " · " + formatTime(f.Time)
	if s.main.wanted == nil || s.main.wanted.Title != s.other.wanted.Title {
		tag += " · " + f.Title
	}
	return tag
}

// percent is the zoom, where 100 is the size that the figure was drawn at.
func (s *stage) percent() int {
	return int(math.Round(s.view.Zoom() * float64(s.main.figure.Scale) * 100))
}

func (s *stage) zoomBy(factor float64, at picture.Point) {
	if s.main.ready() {
		s.view.ZoomAt(s.view.Zoom()*factor, at)
		s.redraw()
	}
}

func (s *stage) zoomIn()  { s.zoomBy(zoomStep, s.view.Middle()) }
func (s *stage) zoomOut() { s.zoomBy(1/zoomStep, s.view.Middle()) }

func (s *stage) fit() {
	s.view.Fit()
	s.redraw()
}

func (s *stage) actualSize() {
	if s.main.ready() {
		s.zoomBy(1/(s.view.Zoom()*float64(s.main.figure.Scale)), s.view.Middle())
	}
}

// inView converts a place on the stage to one in the viewport, which side by side is either half.
func (s *stage) inView(at fyne.Position) picture.Point {
	if half := s.Size().Width / 2; s.sideBySide() && at.X >= half {
		at.X -= half
	}
	return picture.Point{X: float64(at.X), Y: float64(at.Y)}
}

func (s *stage) Scrolled(event *fyne.ScrollEvent) {
	notches := min(max(float64(event.Scrolled.DY)/wheelNotch, -3), 3)
	s.zoomBy(math.Pow(zoomStep, notches), s.inView(event.Position))
}

func (s *stage) dragKindAt(at fyne.Position, shift bool) dragKind {
	nearDivider := math.Abs(float64(at.X-s.Size().Width*s.wipeAt)) < 16
	switch {
	case s.comparing() && s.wipe && (nearDivider || !s.view.Overflows()):
		return dragWipes
	case !s.comparing() && s.main.ready() && (shift || s.pointing || !s.view.Overflows()):
		return dragMarks
	}
	return dragPans
}

func (s *stage) MouseDown(event *desktop.MouseEvent) {
	s.dragFrom, s.drag = event.Position, s.dragKindAt(event.Position, event.Modifier&fyne.KeyModifierShift != 0)
	if event.Button == desktop.MouseButtonTertiary {
		s.drag = dragPans
	}
}

func (s *stage) TappedSecondary(event *fyne.PointEvent) {
	s.u.popUpFor(s.u.gallery.Selected(), event.AbsolutePosition)
}

func (s *stage) DoubleTapped(event *fyne.PointEvent) {
	if s.view.Fitted() {
		s.zoomBy(2, s.inView(event.Position))
	} else {
		s.fit()
	}
}

func (s *stage) MouseUp(*desktop.MouseEvent) {}

func (s *stage) Dragged(event *fyne.DragEvent) {
	switch s.drag {
	case dragPans:
		s.view.Pan(picture.Point{X: float64(event.Dragged.DX), Y: float64(event.Dragged.DY)})
	case dragWipes:
		s.wipeAt = min(max(event.Position.X/s.Size().Width, 0.01), 0.99)
	case dragMarks:
		s.u.figures.note.begin(s.main.figure)
		from, to := s.view.Pixel(s.inView(s.dragFrom)), s.view.Pixel(s.inView(event.Position))
		s.marks.draft = image.Rect(int(from.X), int(from.Y), int(to.X), int(to.Y)).Intersect(image.Rectangle{Max: s.view.Pixels})
	}
	s.redraw()
}

func (s *stage) DragEnd() {
	if s.drag != dragMarks {
		return
	}
	if size := s.view.Screen(s.marks.draft).Size; s.marks.draft.Empty() || size.X < minMark && size.Y < minMark {
		s.u.figures.note.close()
	} else {
		s.u.figures.note.open()
	}
}

func (s *stage) Cursor() desktop.Cursor {
	switch s.dragKindAt(fyne.NewPos(-100, 0), false) {
	case dragMarks:
		return desktop.CrosshairCursor
	case dragWipes:
		return desktop.HResizeCursor
	}
	return desktop.DefaultCursor
}

func (s *stage) MouseIn(event *desktop.MouseEvent)    { s.pointAt(&event.Position) }
func (s *stage) MouseMoved(event *desktop.MouseEvent) { s.pointAt(&event.Position) }
func (s *stage) MouseOut()                            { s.pointAt(nil) }

func (s *stage) pointAt(at *fyne.Position) {
	s.pointer = at
	s.u.figures.footer.refresh()
}
