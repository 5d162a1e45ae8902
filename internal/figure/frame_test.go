package figure

import (
	"image"
	"math"
	"testing"
)

func TestFrameMapsPixelsToData(t *testing.T) {
	for _, c := range []struct {
		axis Axis
		// want is the value a quarter of the way from the left or the bottom.
		want float64
	}{
		{Axis{Limits: Range{-4, 4}, Scale: Linear}, -2},
		{Axis{Limits: Range{-4, 4}, Scale: Linear, Reversed: true}, 2},
		{Axis{Limits: Range{1, 10_000}, Scale: Log}, 10},
		{Axis{Limits: Range{1, 10_000}, Scale: Log, Reversed: true}, 1000},
	} {
		frame := Frame{Left: 100, Right: 500, Top: 50, Bottom: 250, X: c.axis, Y: c.axis}
		if x, y := frame.Data(200, 200); math.Hypot(x-c.want, y-c.want) > 1e-9 {
			t.Errorf("%+v: the pixel is at (%v, %v), want %v", c.axis, x, y, c.want)
		}
		if x, y := frame.Pixel(c.want, c.want); math.Hypot(x-200, y-200) > 1e-9 {
			t.Errorf("%+v: the point is at pixel (%v, %v)", c.axis, x, y)
		}
		if x, y := frame.DataBox(image.Rect(0, 0, 900, 900)); x != c.axis.Limits || y != c.axis.Limits {
			t.Errorf("%+v: a box around it all is %v by %v", c.axis, x, y)
		}
	}
}

func TestFrameUnderABox(t *testing.T) {
	frames := []Frame{{Axes: 1, Right: 100, Bottom: 100}, {Axes: 2, Left: 120, Right: 220, Bottom: 100}, {Axes: 3, Left: 10, Top: 10, Right: 40, Bottom: 40}}
	for box, want := range map[image.Rectangle]int{
		image.Rect(90, 50, 200, 60):  2,
		image.Rect(20, 20, 30, 30):   3,
		image.Rect(20, 20, 90, 90):   1,
		image.Rect(102, 50, 118, 60): 0,
	} {
		if got, _ := FrameUnder(frames, box); got.Axes != want {
			t.Errorf("%v is over axes %d, want %d", box, got.Axes, want)
		}
	}
}
