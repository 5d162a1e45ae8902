package viewer

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"nelson-mcp/viewer/internal/gallery"
	"nelson-mcp/viewer/internal/picture"
)

const (
	stripPadding  = 4
	captionHeight = 15
	captionInset  = 6
	// captionedHeight is the least height of a thumbnail that has room for words.
	captionedHeight = 90
)

// newFilmstrip lists the figures from left to right, oldest first.
func newFilmstrip(u *ui) *cells[*thumbnail] {
	g := u.gallery
	return (&cells[*thumbnail]{
		count: func() int { return len(g.Figures()) },
		cellSize: func(view fyne.Size) fyne.Size {
			if view.Height < captionedHeight {
				return fyne.NewSize(80, view.Height)
			}
			return fyne.NewSize(128, view.Height)
		},
		create:  func() *thumbnail { return newThumbnail(u) },
		bind:    func(t *thumbnail, index int) { t.show(g.Figures()[index]) },
		padding: stripPadding,
	}).start(container.ScrollHorizontalOnly)
}

// newGrid lists them in rows, in the same order.
func newGrid(u *ui) *cells[*thumbnail] {
	grid := newFilmstrip(u)
	grid.scroll.Direction = container.ScrollVerticalOnly
	grid.cellSize = func(view fyne.Size) fyne.Size {
		least := fyne.NewSize(170, 176)
		if view.Width > 900 {
			least = fyne.NewSize(240, 226)
		}
		return fyne.NewSize(view.Width/float32(max(int(view.Width/least.Width), 1)), least.Height)
	}
	return grid
}

type thumbnail struct {
	widget.BaseWidget
	hoverable
	u      *ui
	figure *gallery.Figure

	background, edge, blank, badge *box
	image                          *canvas.Image
	badgeIcon, broken              *icon
	title, caption                 *label
	letter                         *label // A or B, in a comparison
	letterPlate                    *box

	wanted    thumbnailRequest
	pixels    image.Point
	cancel    func()
	comparing bool // a modifier was down at the press
}

type thumbnailRequest struct {
	figure *gallery.Figure
	box    image.Point
}

func newThumbnail(u *ui) *thumbnail {
	t := &thumbnail{
		u: u, background: newBox(noColor, 6), edge: newBox(edgeColor, 0), blank: newBox(stageColor, 0), badge: newBox(accentColor, 9), cancel: func() {},
		image:     &canvas.Image{ScaleMode: canvas.ImageScaleFastest},
		badgeIcon: u.newIcon(pinGlyph, theme.ColorNameForegroundOnPrimary),
		broken:    u.newIcon(alertGlyph, mutedColor),
		title:     newLabel("", smallFont, inkColor), caption: newLabel("", font{size: smallSize - 1}, mutedColor),
	}
	t.letter, t.letterPlate = newLabel("", headingFont, theme.ColorNameForegroundOnPrimary), newBox(accentColor, 4)
	t.letter.drawn.Alignment = fyne.TextAlignCenter
	t.title.drawn.Alignment, t.caption.drawn.Alignment = fyne.TextAlignCenter, fyne.TextAlignCenter
	t.onHover = func() {
		t.show(t.figure)
		u.tooltip.hover(t, t.figure.Title+" · "+caption(t.figure), t.hovered)
	}
	t.ExtendBaseWidget(t)
	return t
}

func (t *thumbnail) CreateRenderer() fyne.WidgetRenderer {
	return renderer(t, t.arrange, t.background, t.edge, t.blank, t.image, t.broken, t.badge, t.badgeIcon, t.letterPlate, t.letter, t.title, t.caption)
}

// frame is the room for the picture.
func (t *thumbnail) frame(size fyne.Size) picture.Rect {
	const margin = 8
	height := size.Height - 2*margin
	if size.Height >= captionedHeight {
		height -= 2*captionHeight + 2
	}
	// The width comes in steps, so that resizing the grid does not decode it all again.
	width := min(size.Width-2*margin, float32(int(height*1.5)), float32(int((size.Width-2*margin)/16)*16+8))
	return picture.Rect{Origin: picture.Point{X: float64(size.Width-width) / 2, Y: margin}, Size: picture.Point{X: float64(width), Y: float64(height)}}
}

func (t *thumbnail) show(f *gallery.Figure) {
	t.figure = f
	fill, edge, letter := noColor, edgeColor, ""
	switch {
	case f == t.u.gallery.Selected():
		fill, edge = theme.ColorNameSelection, accentColor
		if t.u.figures.other != nil {
			letter = "B"
		}
	case f == t.u.figures.other:
		edge, letter = accentColor, "A"
	case t.hovered:
		fill = theme.ColorNameHover
	}
	t.background.setFill(fill)
	t.edge.setFill(edge)
	t.letter.setText(letter)
	setVisible(t.letterPlate, letter != "")
	if f.Warnings > 0 {
		t.title.set(f.Title, warningColor)
	} else {
		t.title.set(f.Title, inkColor)
	}
	if full := caption(f); t.caption.font.width(full) < t.Size().Width-2*captionInset {
		t.caption.setText(full)
	} else {
		t.caption.setText(formatTime(f.Time) + " · " + f.ShortOrigin())
	}
	setVisible(t.badge, f.Pinned)
	setVisible(t.badgeIcon, f.Pinned)

	room, scale := t.frame(t.Size()).Size, t.u.scale
	if wanted := (thumbnailRequest{f, image.Pt(max(int(room.X*scale), 1), max(int(room.Y*scale), 1))}); wanted != t.wanted {
		t.cancel()
		t.wanted = wanted
		t.setPicture(picture.Picture{}, f.Problem != "")
		if f.Problem == "" {
			t.cancel = t.u.pictures.Load(f.Path, wanted.box, func(p picture.Picture, err error) { t.setPicture(p, err != nil) })
		}
	}
	t.arrange(t.Size())
}

func (t *thumbnail) setPicture(p picture.Picture, broken bool) {
	t.pixels = p.Pixels
	setVisible(t.broken, broken)
	setVisible(t.blank, p.Image == nil)
	showImage(t.image, p.Image)
	t.arrange(t.Size())
	t.u.repaint()
}

func (t *thumbnail) arrange(size fyne.Size) {
	place(t.background, 2, 3, size.Width-4, size.Height-6)
	frame := t.frame(size)
	if t.pixels == (image.Point{}) {
		frame = frame.Fit(image.Pt(4, 3))
	} else {
		frame = frame.Fit(t.pixels)
	}
	at, extent := snap(frame, t.u.scale)
	place(t.image, at.X, at.Y, extent.Width, extent.Height)
	line := t.u.hairline()
	place(t.edge, at.X-line, at.Y-line, extent.Width+2*line, extent.Height+2*line)
	place(t.blank, at.X, at.Y, extent.Width, extent.Height)
	place(t.broken, at.X+extent.Width/2-12, at.Y+extent.Height/2-12, 24, 24)
	place(t.badge, at.X+extent.Width-14, at.Y-4, 18, 18)
	place(t.badgeIcon, at.X+extent.Width-11, at.Y-1, 12, 12)
	place(t.letterPlate, at.X-4, at.Y-4, 16, 16)
	place(t.letter, at.X-4, at.Y-4, 16, 16)
	captioned := size.Height >= captionedHeight
	setVisible(t.title, captioned)
	setVisible(t.caption, captioned)
	place(t.title, captionInset, size.Height-2*captionHeight-7, size.Width-2*captionInset, captionHeight)
	place(t.caption, captionInset, size.Height-captionHeight-7, size.Width-2*captionInset, captionHeight)
}

func (t *thumbnail) MouseDown(event *desktop.MouseEvent) { t.comparing = event.Modifier != 0 }
func (t *thumbnail) MouseUp(*desktop.MouseEvent)         {}

func (t *thumbnail) Tapped(*fyne.PointEvent) {
	t.u.tooltip.hide()
	if t.comparing {
		t.u.figures.compareWith(t.figure)
	} else {
		t.u.figures.pick(t.figure)
	}
}

func (t *thumbnail) TappedSecondary(event *fyne.PointEvent) {
	t.u.popUpFor(t.figure, event.AbsolutePosition)
}
