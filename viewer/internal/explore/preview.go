package explore

import (
	"image"
	"math"

	"nelson-mcp/internal/figure"
	"nelson-mcp/viewer/internal/picture"
)

// preview stands in for a view until that has been drawn.
type preview struct {
	picture picture.Picture
	of      *image.RGBA
	change  int
}

// Picture returns what shows the view best, given the captured picture. Until the view has been drawn,
// that is the last drawing with the inside of each flat axes scaled to its new limits.
func (e *Explorer) Picture(captured picture.Picture) picture.Picture {
	last := e.shown.picture
	if last.Image == nil {
		last = captured
	}
	if e.Settled() || last.Image == nil {
		return last
	}
	if e.preview.of != last.Image || e.preview.change != e.changes {
		e.preview = preview{picture.Stretch(last, e.stretches(), e.legends()), last.Image, e.changes}
	}
	return e.preview.picture
}

func (e *Explorer) stretches() (all []picture.Stretching) {
	for _, drawn := range e.shown.frames {
		p, _ := e.shown.placement(drawn.Axes)
		p = e.wanted.applied(p)
		if p.X.Limits == drawn.X.Limits && p.Y.Limits == drawn.Y.Limits {
			continue
		}
		left, top := drawn.Pixel(frameOf(p).Data(drawn.Left, drawn.Top))
		right, bottom := drawn.Pixel(frameOf(p).Data(drawn.Right, drawn.Bottom))
		all = append(all, picture.Stretching{Into: p.Area, From: figure.Area{Left: left, Top: top, Right: right, Bottom: bottom}})
	}
	return all
}

// legends returns the box around the entries of each legend.
func (e *Explorer) legends() (boxes []figure.Area) {
	margin := 5 * e.file.Scale
	for i, entry := range e.shown.entries {
		if i == 0 || entry.Axes != e.shown.entries[i-1].Axes {
			boxes = append(boxes, figure.Area{Left: math.Inf(1), Top: math.Inf(1)})
		}
		box, a := &boxes[len(boxes)-1], entry.Area
		*box = figure.Area{Left: min(box.Left, a.Left-margin), Top: min(box.Top, a.Top-margin), Right: max(box.Right, a.Right+margin), Bottom: max(box.Bottom, a.Bottom+margin)}
	}
	return boxes
}
