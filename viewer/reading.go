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
	if p, turning := s.turning(); turning {
		return fmt.Sprintf("view(%.0f, %.0f)", p.Angle[0], p.Angle[1])
	}
	if _, onLegend := s.hoveredEntry(); onLegend || s.pointer == nil || !s.Visible() || !s.main.ready() {
		return ""
	}
	at := *s.pointer
	if at.X < s.main.clip.Position().X || !s.view.Place().Contains(s.inView(at)) {
		return ""
	}
	pixel := s.view.Pixel(s.inView(at))
	frame, inAxes := figure.FrameAt(s.axesFrames(), pixel.X, pixel.Y)
	if !inAxes && s.exploring() {
		return ""
	} else if !inAxes {
		return fmt.Sprintf("pixel %d, %d", int(pixel.X), int(pixel.Y))
	}
	x, y := frame.Data(pixel.X, pixel.Y)
	nextX, nextY := frame.Data(pixel.X+1, pixel.Y+1)
	text := "x " + spell(frame.X, x, nextX-x) + "    y " + spell(frame.Y, y, nextY-y)
	if frame.Y2 != nil {
		frame.Y = *frame.Y2
		_, y = frame.Data(pixel.X, pixel.Y)
		_, nextY = frame.Data(pixel.X, pixel.Y+1)
		text += "    right " + spell(frame.Y, y, nextY-y)
	}
	return text
}

// describe says what a box of pixels covers.
func (s *stage) describe(box image.Rectangle) string {
	frame, inAxes := figure.FrameUnder(s.axesFrames(), box)
	if !inAxes {
		return fmt.Sprintf("%d × %d pixels", box.Dx(), box.Dy())
	}
	x, y := frame.DataBox(box)
	span := func(r figure.Range, pixels int, axis figure.Axis) string {
		if axis.Scale == figure.Log {
			return fmt.Sprintf("%.3g to %.3g", r[0], r[1])
		}
		step := (r[1] - r[0]) / float64(pixels)
		return spell(axis, r[0], step) + " to " + spell(axis, r[1], step)
	}
	return "x " + span(x, box.Dx(), frame.X) + "    y " + span(y, box.Dy(), frame.Y)
}

// spell writes a value as its axis does, and no finer than a pixel's step.
func spell(axis figure.Axis, value, step float64) string {
	const day = 24 * 60 * 60
	switch step = math.Abs(step); {
	case axis.Type == figure.Datetime:
		for _, seconds := range []float64{day, 60, 1} {
			if 4*step*day >= seconds {
				return axis.Text(math.Floor(value*day/seconds) * seconds / day)
			}
		}
	case axis.Type == figure.Duration:
		unit := min(math.Pow(10, math.Floor(math.Log10(step))), 1)
		value = math.Round(value/unit) * unit
	case len(axis.Categories) == 0 || math.Round(value) < 1 || math.Round(value) > float64(len(axis.Categories)):
		return toResolution(value, step)
	}
	return axis.Text(value)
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
