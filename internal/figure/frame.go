package figure

import (
	"image"
	"math"
)

// Frame places a 2-D axes on the figure's picture.
type Frame struct {
	// Axes counts from 1, in the order of Description.Axes.
	Axes int `json:"axes"`
	// The edges of the plot box, in pixels from the picture's top left corner.
	Left   float64 `json:"left"`
	Top    float64 `json:"top"`
	Right  float64 `json:"right"`
	Bottom float64 `json:"bottom"`
	X      Axis    `json:"x"`
	Y      Axis    `json:"y"`
	// Y2 is a second y axis.
	Y2 *Axis `json:"y2,omitempty"`
}

// FrameAt returns the topmost frame under a pixel.
func FrameAt(frames []Frame, x, y float64) (Frame, bool) {
	for i := len(frames) - 1; i >= 0; i-- {
		if f := frames[i]; f.Left <= x && x <= f.Right && f.Top <= y && y <= f.Bottom {
			return f, true
		}
	}
	return Frame{}, false
}

// FrameUnder returns the frame that a box overlaps most; of equals, the topmost.
func FrameUnder(frames []Frame, box image.Rectangle) (Frame, bool) {
	var best Frame
	var most float64
	for _, f := range frames {
		width := min(f.Right, float64(box.Max.X)) - max(f.Left, float64(box.Min.X))
		height := min(f.Bottom, float64(box.Max.Y)) - max(f.Top, float64(box.Min.Y))
		if width > 0 && height > 0 && width*height >= most {
			best, most = f, width*height
		}
	}
	return best, most > 0
}

// Data converts a pixel to data coordinates.
func (f Frame) Data(x, y float64) (dataX, dataY float64) {
	return f.X.valueAt((x - f.Left) / (f.Right - f.Left)), f.Y.valueAt((f.Bottom - y) / (f.Bottom - f.Top))
}

// Pixel converts data coordinates to a pixel.
func (f Frame) Pixel(dataX, dataY float64) (x, y float64) {
	return f.Left + f.X.fractionOf(dataX)*(f.Right-f.Left), f.Bottom - f.Y.fractionOf(dataY)*(f.Bottom-f.Top)
}

// DataBox converts the part of a box that lies inside the frame to data coordinates.
func (f Frame) DataBox(box image.Rectangle) (x, y Range) {
	x0, y0 := f.Data(max(f.Left, float64(box.Min.X)), min(f.Bottom, float64(box.Max.Y)))
	x1, y1 := f.Data(min(f.Right, float64(box.Max.X)), max(f.Top, float64(box.Min.Y)))
	return Range{min(x0, x1), max(x0, x1)}, Range{min(y0, y1), max(y0, y1)}
}

// valueAt returns the value a fraction of the way from the left or bottom edge.
func (a Axis) valueAt(fraction float64) float64 {
	if a.Reversed {
		fraction = 1 - fraction
	}
	low, high := a.Limits[0], a.Limits[1]
	switch {
	case fraction == 0:
		return low
	case fraction == 1:
		return high // exactly, so that a point on the edge is inside a box that reaches it
	case a.Scale == Log:
		return low * math.Pow(high/low, fraction)
	default:
		return low + fraction*(high-low)
	}
}

func (a Axis) fractionOf(value float64) float64 {
	low, high := a.Limits[0], a.Limits[1]
	fraction := (value - low) / (high - low)
	if a.Scale == Log {
		fraction = math.Log(value/low) / math.Log(high/low)
	}
	if a.Reversed {
		return 1 - fraction
	}
	return fraction
}
