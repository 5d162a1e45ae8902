package viewer

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"nelson-mcp/internal/figure"
	"nelson-mcp/viewer/internal/explore"
	"nelson-mcp/viewer/internal/gallery"
	"nelson-mcp/viewer/internal/picture"
)

const handleSize = 26

// stage shows the selected figure, alone or against another, and takes the pointer's gestures.
type stage struct {
	widget.BaseWidget
	u        *ui
	view     picture.Viewport
	explorer *explore.Explorer // has main's figure open

	divider, handle *box
	arrows          *icon
	main, other     *layer
	frames          []figure.Frame // of main, as it was captured
	marks           *markLayer
	guides          *guideLayer

	wipe     bool    // the compared figures lie one over the other
	wipeAt   float32 // the divider's share of the width
	pointing bool    // a drag marks even where it could pan
	framing  bool    // a drag zooms to its box

	pointer  *fyne.Position // nil while it is elsewhere
	gesture  gesture
	lastAxes int  // the one that was last zoomed or turned
	held     bool // the gallery was following when the view was first changed
}

func newStage(u *ui) *stage {
	s := &stage{
		u: u, wipeAt: 0.5, divider: newBox(accentColor, 0),
		handle: newBox(accentColor, handleSize/2), arrows: u.newIcon(wipeGlyph, theme.ColorNameForegroundOnPrimary), marks: newMarkLayer(),
		guides: newGuideLayer(),
	}
	s.explorer = explore.New(explore.Owner{Post: u.post, Changed: s.explored, Failed: func(err error) { u.fail("Cannot show that view", err) }})
	s.main = newLayer(u, s.loaded)
	s.other = newLayer(u, func(*gallery.Figure) { s.redraw() })
	s.ExtendBaseWidget(s)
	return s
}

func (s *stage) CreateRenderer() fyne.WidgetRenderer {
	return renderer(s, s.arrange, s.other.clip, s.main.clip, s.divider, s.handle, s.arrows, s.marks.root, s.guides.root)
}

func (s *stage) show(main, other *gallery.Figure) {
	s.main.show(main)
	s.other.show(other)
	s.redraw()
}

// loaded keeps the zoom from one revision to the next, so that a detail can be followed.
func (s *stage) loaded(previous *gallery.Figure) {
	f := s.main.figure
	revision := f != nil && slices.Contains(s.u.gallery.Revisions(f), previous)
	if !revision || s.main.picture.Pixels != s.view.Pixels {
		s.view.Fit()
	}
	s.view.Pixels, s.frames = s.main.picture.Pixels, nil
	s.framing, s.held, s.lastAxes = false, false, 0
	var source explore.Source
	if f != nil {
		detail, _ := f.Detail() // the inspector shows the error
		s.frames = detail.Frames
		source.Path, source.Missing = f.FigureFile()
		source.Revision = revision && !f.Kept() && !previous.Kept() // a kept view is to be seen as it is
		if f.Session != nil {
			source.EngineRoot = f.Session.EngineRoot
		}
	}
	s.explorer.Open(source)
	s.explored()
}

func (s *stage) explored() {
	s.redraw()
	s.u.figures.header.refresh()
	s.u.figures.note.refresh()
}

// axesFrames returns where the data lie on the picture that is shown.
func (s *stage) axesFrames() []figure.Frame {
	if s.viewChanged() {
		return s.explorer.Frames()
	}
	return s.frames
}

func (s *stage) comparing() bool  { return s.other.wanted != nil }
func (s *stage) sideBySide() bool { return s.comparing() && !s.wipe }

func (s *stage) redraw() {
	s.marks.notes = nil
	shown := s.main.picture
	if s.main.ready() && !s.comparing() {
		shown = s.explorer.Picture(shown)
		for _, note := range s.u.gallery.Notes(s.main.figure) {
			s.marks.notes = append(s.marks.notes, s.explorer.PlaceOf(note.Note))
		}
	}
	s.main.display(shown.Image)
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
	s.guides.arrange(s)
	s.u.figures.followStage()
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

// inView converts a place on the stage to one in the viewport, which side by side is either half.
func (s *stage) inView(at fyne.Position) picture.Point {
	if half := s.Size().Width / 2; s.sideBySide() && at.X >= half {
		at.X -= half
	}
	return picture.Point{X: float64(at.X), Y: float64(at.Y)}
}
