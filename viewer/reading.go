package viewer

import (
	"fmt"
	"image"
	"math"
	"strconv"

	"nelson-mcp/internal/figure"
)

// reading gives the data coordinates of the box being drawn or under the pointer, or else their pixels.
func (s *stage) reading() string {
	if !s.marks.draft.Empty() {
		return s.describe(s.marks.draft)
	}
	if s.pointer == nil || !s.Visible() || !s.main.ready() {
		return ""
	}
	at := *s.pointer
	if at.X < s.main.clip.Position().X || !s.view.Place().Contains(s.inView(at)) {
		return ""
	}
	pixel := s.view.Pixel(s.inView(at))
	frame, inAxes := figure.FrameAt(s.frames, pixel.X, pixel.Y)
	if !inAxes {
		return fmt.Sprintf("pixel %d, %d", int(pixel.X), int(pixel.Y))
	}
	x, y := frame.Data(pixel.X, pixel.Y)
	nextX, nextY := frame.Data(pixel.X+1, pixel.Y+1)
	return "x " + toResolution(x, nextX-x) + "    y " + toResolution(y, nextY-y)
}

// describe says what a box of pixels covers.
func (s *stage) describe(box image.Rectangle) string {
	frame, inAxes := figure.FrameUnder(s.frames, box)
	if !inAxes {
		return fmt.Sprintf("%d × %d pixels", box.Dx(), box.Dy())
	}
	x, y := frame.DataBox(box)
	span := func(r figure.Range, pixels int, scale figure.Scale) string {
		if scale == figure.Log {
			return fmt.Sprintf("%.3g to %.3g", r[0], r[1])
		}
		step := (r[1] - r[0]) / float64(pixels)
		return toResolution(r[0], step) + " to " + toResolution(r[1], step)
	}
	return "x " + span(x, box.Dx(), frame.X.Scale) + "    y " + span(y, box.Dy(), frame.Y.Scale)
}

// toResolution writes a value with the digits that a pixel's step makes meaningful.
func toResolution(value, step float64) string {
	place := math.Floor(math.Log10(math.Abs(step)))
	switch size := math.Floor(math.Log10(math.Abs(value))); {
	case math.IsInf(place, 0) || math.IsNaN(place):
		return strconv.FormatFloat(value, 'g', 6, 64)
	case place < -7 && size < -4 || place > 5:
		return strconv.FormatFloat(value, 'e', int(min(max(size-place, 0), 15)), 64)
	case math.Abs(value) < math.Pow(10, place)/2:
		value = 0 // and not -0
	}
	return strconv.FormatFloat(value, 'f', int(max(-place, 0)), 64)
}
