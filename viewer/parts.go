package viewer

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// inset is the room between the edge of a pane and its text.
const inset = 12

// arrangement is a layout given as a function.
type arrangement struct {
	minSize fyne.Size
	arrange func(fyne.Size)
}

func (a *arrangement) Layout(_ []fyne.CanvasObject, size fyne.Size) { a.arrange(size) }
func (a *arrangement) MinSize([]fyne.CanvasObject) fyne.Size        { return a.minSize }

func arranged(minSize fyne.Size, arrange func(fyne.Size), objects ...fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: &arrangement{minSize, arrange}, Objects: objects}
}

// rearrange lays a container out again. Unlike Refresh, it keeps its children's textures.
func rearrange(c *fyne.Container) { c.Layout.Layout(c.Objects, c.Size()) }

// partsRenderer draws a widget of the viewer's own from parts that arrange places.
// It keeps no size, since Fyne drops the renderer of a widget that is hidden for a minute.
type partsRenderer struct {
	widget  fyne.Widget
	arrange func(fyne.Size)
	parts   []fyne.CanvasObject
}

func renderer(of fyne.Widget, arrange func(fyne.Size), parts ...fyne.CanvasObject) fyne.WidgetRenderer {
	return &partsRenderer{of, arrange, parts}
}

func (r *partsRenderer) Destroy()                     {}
func (r *partsRenderer) Layout(size fyne.Size)        { r.arrange(size) }
func (r *partsRenderer) MinSize() fyne.Size           { return fyne.Size{} }
func (r *partsRenderer) Objects() []fyne.CanvasObject { return r.parts }

func (r *partsRenderer) Refresh() {
	r.arrange(r.widget.Size())
	for _, part := range r.parts {
		part.Refresh()
	}
}

func place(object fyne.CanvasObject, x, y, width, height float32) {
	object.Move(fyne.NewPos(x, y))
	object.Resize(fyne.NewSize(max(width, 0), max(height, 0)))
}

func setVisible(object fyne.CanvasObject, visible bool) {
	switch {
	case visible == object.Visible():
	case visible:
		object.Show()
	default:
		object.Hide()
	}
}

// clipped shows only the part of its objects that lies inside it.
func clipped(objects ...fyne.CanvasObject) *container.Clip {
	clip := container.NewClip(arranged(fyne.Size{}, func(fyne.Size) {}, objects...))
	clip.ExtendBaseWidget(clip)
	return clip
}

// box is a rectangle in the theme's colours.
type box struct {
	widget.BaseWidget
	fill, stroke fyne.ThemeColorName
	rectangle    canvas.Rectangle
}

func newBox(fill fyne.ThemeColorName, radius float32) *box {
	b := &box{fill: fill}
	b.rectangle.CornerRadius = radius
	b.ExtendBaseWidget(b)
	b.Refresh()
	return b
}

func (b *box) outlined(stroke fyne.ThemeColorName, width float32) *box {
	b.stroke, b.rectangle.StrokeWidth = stroke, width
	b.Refresh()
	return b
}

func (b *box) setFill(fill fyne.ThemeColorName) {
	if fill != b.fill {
		b.fill = fill
		b.Refresh()
	}
}

func (b *box) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(&b.rectangle) }

func (b *box) Refresh() {
	b.rectangle.FillColor, b.rectangle.StrokeColor = theme.Color(b.fill), theme.Color(b.stroke)
	// A software renderer pays for every pixel, even a clear one.
	b.rectangle.Hidden = b.fill == noColor && b.stroke == noColor
	b.rectangle.Refresh()
	canvas.Refresh(b)
}

// surround fills the room between two rectangles, and not the inner one: a software renderer pays for hidden pixels too.
type surround struct {
	*fyne.Container
	bands [4]*box
}

func newSurround(fill fyne.ThemeColorName) *surround {
	s := &surround{Container: arranged(fyne.Size{}, func(fyne.Size) {})}
	for i := range s.bands {
		s.bands[i] = newBox(fill, 0)
		s.Objects = append(s.Objects, s.bands[i])
	}
	return s
}

// placeAround puts the outer rectangle at a place, with the inner one at a place inside it.
func (s *surround) placeAround(at fyne.Position, outer fyne.Size, innerAt fyne.Position, inner fyne.Size) {
	place(s.Container, at.X, at.Y, outer.Width, outer.Height)
	end := innerAt.Add(inner)
	place(s.bands[0], 0, 0, outer.Width, innerAt.Y)
	place(s.bands[1], 0, end.Y, outer.Width, outer.Height-end.Y)
	place(s.bands[2], 0, innerAt.Y, innerAt.X, inner.Height)
	place(s.bands[3], end.X, innerAt.Y, outer.Width-end.X, inner.Height)
}
