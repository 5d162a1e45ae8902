package viewer

import (
	"image"
	"image/color"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"nelson-mcp/internal/figure"
	"nelson-mcp/viewer/internal/explore"
	"nelson-mcp/viewer/internal/picture"
)

// In points.
const (
	tipReach    = 16
	tipRing     = 12
	maxTipWidth = 280
	cubeSize    = 96
)

// guideLayer draws what follows the pointer over a figure: the data tip, the legend's entry, the box to zoom to and the angle.
type guideLayer struct {
	root *fyne.Container

	zoomBox     figure.Area
	zoomOutline *box
	entry       *box

	ring, card *box
	lines      []*label

	cube *cube
}

func newGuideLayer() *guideLayer {
	return &guideLayer{
		root: arranged(fyne.Size{}, func(fyne.Size) {}), cube: newCube(),
		zoomOutline: newBox(guideTint, 0).outlined(guideColor, 1), entry: newBox(guideTint, 3),
		ring: newBox(noColor, tipRing/2).outlined(guideColor, 2), card: newBox(theme.ColorNameOverlayBackground, 6).outlined(edgeColor, 1),
	}
}

func (g *guideLayer) arrange(s *stage) {
	before := g.root.Objects
	g.root.Objects = nil
	g.root.Resize(s.Size())
	entry, onLegend := s.hoveredEntry()
	turned, turning := s.turning()
	switch {
	case g.zoomBox != figure.Area{}:
		g.cover(g.zoomOutline, g.zoomBox, &s.view)
	case onLegend:
		g.cover(g.entry, entry.Area, &s.view)
	case turning:
		g.cube.show(turned.Angle)
		g.root.Objects = append(g.root.Objects, g.cube.root)
	default:
		if tip, found := s.tip(); found {
			g.drawTip(tip, &s.view)
		}
	}
	if !slices.Equal(before, g.root.Objects) {
		g.root.Refresh() // the theme may have changed while they were away
		s.u.repaint()
	}
}

func (g *guideLayer) cover(part *box, area figure.Area, view *picture.Viewport) {
	at, size := snap(view.Screen(image.Rect(int(area.Left), int(area.Top), int(area.Right), int(area.Bottom))), 1)
	place(part, at.X, at.Y, size.Width, size.Height)
	g.root.Objects = append(g.root.Objects, part)
}

// tip returns the point near the pointer.
func (s *stage) tip() (figure.Tip, bool) {
	if s.pointer == nil || s.gesture.moving || s.comparing() || !s.main.ready() || !s.marks.draft.Empty() {
		return figure.Tip{}, false
	}
	pixel := s.pixelAt(*s.pointer)
	return s.explorer.TipAt(pixel.X, pixel.Y, tipReach/s.view.Zoom())
}

// turning returns the axes whose picture lags behind its angle, or is being dragged round.
func (s *stage) turning() (figure.Placement, bool) {
	p, ok := s.explorer.AxesNumbered(s.lastAxes)
	return p, ok && p.ThreeD && !s.comparing() && (s.explorer.Turning(p.Axes) || s.gesture.moving && s.gesture.kind == dragTurns)
}

// drawTip rings the point, and puts its card above and to the right where there is room.
func (g *guideLayer) drawTip(tip figure.Tip, view *picture.Viewport) {
	const padding, row, gap = 8, 17, 10
	origin, zoom, room := view.Place().Origin, view.Zoom(), g.root.Size()
	x, y := float32(origin.X+tip.PixelX*zoom), float32(origin.Y+tip.PixelY*zoom)
	place(g.ring, x-tipRing/2, y-tipRing/2, tipRing, tipRing)
	g.root.Objects = append(g.root.Objects, g.ring, g.card)

	texts := strings.Split(tip.String(), "\n")
	var width float32
	for i, text := range texts {
		if i == len(g.lines) {
			font := proseFont
			font.style.Bold = i == 0
			g.lines = append(g.lines, newLabel("", font, inkColor))
		}
		g.lines[i].setText(text)
		width = max(width, min(g.lines[i].width(), maxTipWidth))
	}
	size := fyne.NewSize(width+2*padding, float32(len(texts))*row+padding)
	left, top := x+gap, y-gap-size.Height
	if left+size.Width > room.Width {
		left = x - gap - size.Width
	}
	if top < 0 {
		top = y + gap
	}
	left, top = float32(int(max(left, 0))), float32(int(min(top, room.Height-size.Height)))
	place(g.card, left, top, size.Width, size.Height)
	for i, line := range g.lines[:len(texts)] {
		place(line, left+padding, top+padding/2+float32(i)*row, width, row)
		g.root.Objects = append(g.root.Objects, line)
	}
}

// cube shows an angle at once, while a heavy plot is still being drawn from it.
type cube struct {
	root    *fyne.Container
	edges   [12]canvas.Line
	letters [3]*label
}

func newCube() *cube {
	plate := newBox(theme.ColorNameOverlayBackground, 8).outlined(edgeColor, 1)
	c := &cube{root: arranged(fyne.Size{}, plate.Resize, plate)}
	for i := range c.edges {
		c.root.Objects = append(c.root.Objects, &c.edges[i])
	}
	for i, letter := range []string{"x", "y", "z"} {
		c.letters[i] = newLabel(letter, headingFont, accentColor)
		c.root.Objects = append(c.root.Objects, c.letters[i])
	}
	place(c.root, inset, inset, cubeSize, cubeSize)
	return c
}

// show takes an azimuth and an elevation in degrees.
func (c *cube) show(angle [2]float64) {
	right, up := explore.ScreenDirections(angle)
	project := func(p [3]float64) fyne.Position {
		const middle, side = cubeSize / 2, cubeSize / 4.6
		dot := func(v [3]float64) float64 { return p[0]*v[0] + p[1]*v[1] + p[2]*v[2] }
		return fyne.NewPos(float32(middle+side*dot(right)), float32(middle-side*dot(up)))
	}
	for i := range c.edges {
		along, corner, edge := i/4, i%4, &c.edges[i]
		var p [3]float64
		p[along], p[(along+1)%3], p[(along+2)%3] = -1, float64(corner%2*2-1), float64(corner/2*2-1)
		edge.Position1 = project(p)
		p[along] = 1
		edge.Position2, edge.StrokeColor, edge.StrokeWidth = project(p), theme.Color(edgeColor), 1
		if corner == 0 {
			p[along] = 1.45
			at := project(p)
			place(c.letters[along], at.X-3, at.Y-8, 12, 14)
			edge.StrokeColor, edge.StrokeWidth = theme.Color(accentColor), 1.5
		}
		edge.Refresh()
	}
}

// moveCursor is four arrows, which Fyne's own cursors lack.
type moveCursor struct{}

func (moveCursor) Image() (cursor image.Image, hotX, hotY int) {
	const arm, head, middle = 10, 4, 11
	inked := func(x, y int) bool {
		far, near := max(x, -x, y, -y), min(max(x, -x), max(y, -y))
		return far <= arm && (near == 0 || far > arm-head && near <= arm-far)
	}
	pixels := image.NewNRGBA(image.Rect(0, 0, 2*middle+1, 2*middle+1))
	for y := -middle; y <= middle; y++ {
		for x := -middle; x <= middle; x++ {
			if inked(x, y) {
				pixels.Set(middle+x, middle+y, color.Black)
			} else if inked(x-1, y) || inked(x+1, y) || inked(x, y-1) || inked(x, y+1) {
				pixels.Set(middle+x, middle+y, color.White)
			}
		}
	}
	return pixels, middle, middle
}
