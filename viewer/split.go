package viewer

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// gripWidth is how much of a split's hairline the pointer can take hold of.
const gripWidth = 7

// split divides its room between two panes, of which the second may be hidden.
type split struct {
	root          *fyne.Container
	first, second fyne.CanvasObject
	stacked       bool
	share         float64 // the first pane's
	grip          *grip
}

func newSplit(first, second fyne.CanvasObject, stacked bool, share float64) *split {
	s := &split{first: first, second: second, stacked: stacked, share: share}
	s.grip = &grip{split: s, line: newBox(lineColor, 0)}
	s.grip.onHover = s.grip.paint
	s.grip.ExtendBaseWidget(s.grip)
	s.root = arranged(first.MinSize().Max(second.MinSize()), s.arrange, first, second, s.grip)
	return s
}

// along picks the measure across the hairline.
func (s *split) along(v fyne.Vector2) float32 {
	x, y := v.Components()
	if s.stacked {
		return y
	}
	return x
}

func (s *split) arrange(size fyne.Size) {
	length := s.along(size)
	span := func(object fyne.CanvasObject, from, extent float32) {
		if s.stacked {
			place(object, 0, from, size.Width, extent)
		} else {
			place(object, from, 0, extent, size.Height)
		}
	}
	if setVisible(s.grip, s.second.Visible()); !s.second.Visible() {
		span(s.first, 0, length)
		return
	}
	at := max(min(float32(int(float64(length)*s.share)), length-s.along(s.second.MinSize())-1), s.along(s.first.MinSize()))
	span(s.first, 0, at)
	span(s.second, at+1, length-at-1)
	span(s.grip, at-gripWidth/2, gripWidth)
}

type grip struct {
	widget.BaseWidget
	hoverable
	split *split
	line  *box
}

func (g *grip) CreateRenderer() fyne.WidgetRenderer {
	return renderer(g, func(size fyne.Size) {
		if g.split.stacked {
			place(g.line, 0, gripWidth/2, size.Width, 1)
		} else {
			place(g.line, gripWidth/2, 0, 1, size.Height)
		}
	}, g.line)
}

func (g *grip) paint() {
	if g.hovered {
		g.line.setFill(accentColor)
	} else {
		g.line.setFill(lineColor)
	}
}

func (g *grip) Cursor() desktop.Cursor {
	if g.split.stacked {
		return desktop.VResizeCursor
	}
	return desktop.HResizeCursor
}

func (g *grip) Dragged(event *fyne.DragEvent) {
	s := g.split
	s.share = min(max(float64(s.along(g.Position().Add(event.Position))/s.along(s.root.Size())), 0), 1)
	rearrange(s.root)
}

func (g *grip) DragEnd() {}
