package explore

import (
	"image"
	"math"
	"slices"

	"nelson-mcp/internal/figure"
)

// PlaceOf returns where a note's box lies in the view. That is empty if the view does not show it,
// or if the box has no data coordinates and was drawn on another view.
func (e *Explorer) PlaceOf(note figure.Note) image.Rectangle {
	p := note.Pixels
	pixels := image.Rect(p.Left, p.Top, p.Left+p.Width, p.Top+p.Height)
	if note.View == nil && !e.Changed() {
		return pixels
	}
	if note.Box == nil {
		if note.View == nil || slices.ContainsFunc(note.View, e.differsFrom) {
			return image.Rectangle{}
		}
		return pixels
	}
	for _, f := range e.Frames() {
		if f.Axes == note.Box.Axes {
			x0, y0 := f.Pixel(note.Box.X[0], note.Box.Y[0])
			x1, y1 := f.Pixel(note.Box.X[1], note.Box.Y[1])
			within := func(v, low, high float64) int { return int(math.Round(min(max(v, low), high))) }
			return image.Rect(within(x0, f.Left, f.Right), within(y0, f.Top, f.Bottom), within(x1, f.Left, f.Right), within(y1, f.Top, f.Bottom))
		}
	}
	return image.Rectangle{}
}

// differsFrom allows for the rounding of a note's numbers.
func (e *Explorer) differsFrom(seen figure.AxesView) bool {
	p, ok := e.shown.placement(seen.Axes)
	p = e.wanted.applied(p)
	apart := func(a, b [2]float64, tolerance float64) bool {
		return max(math.Abs(a[0]-b[0]), math.Abs(a[1]-b[1])) > tolerance
	}
	moved := func(a, b figure.Range) bool { return apart(a, b, (b[1]-b[0])/500) }
	return !ok || moved(p.X.Limits, seen.X) || moved(p.Y.Limits, seen.Y) || seen.Angle != nil && apart(p.Angle, *seen.Angle, 0.1)
}
