package picture

import "image"

const (
	// Margin is the room, in points, left around a picture that is fitted.
	Margin  = 10
	minZoom = 0.02
	maxZoom = 16
)

// Point is a place or an extent on the screen, in points.
type Point struct{ X, Y float64 }

// Rect is a part of the screen.
type Rect struct{ Origin, Size Point }

// Contains reports whether p lies in r.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.Origin.X && p.X <= r.Origin.X+r.Size.X && p.Y >= r.Origin.Y && p.Y <= r.Origin.Y+r.Size.Y
}

// Fit returns the largest rectangle of a picture's shape in the middle of r.
func (r Rect) Fit(pixels image.Point) Rect {
	zoom := min(r.Size.X/float64(pixels.X), r.Size.Y/float64(pixels.Y))
	size := Point{float64(pixels.X) * zoom, float64(pixels.Y) * zoom}
	return Rect{Point{r.Origin.X + (r.Size.X-size.X)/2, r.Origin.Y + (r.Size.Y-size.Y)/2}, size}
}

// Viewport places a picture in an area. Until it is zoomed, the picture is fitted.
type Viewport struct {
	Area   Point
	Pixels image.Point

	zoom   float64 // points to a pixel; 0 for fitted
	centre Point   // the pixel in the middle of the area
}

// Fitted reports whether the zoom follows the size of the area.
func (v *Viewport) Fitted() bool { return v.zoom == 0 }

// Fit makes it so.
func (v *Viewport) Fit() { v.zoom = 0 }

// Zoom is the number of points to a pixel. Fitting never enlarges a pixel, as that would blur it.
func (v *Viewport) Zoom() float64 {
	if !v.Fitted() {
		return v.zoom
	}
	return max(min((v.Area.X-2*Margin)/float64(v.Pixels.X), (v.Area.Y-2*Margin)/float64(v.Pixels.Y), 1), 0.001)
}

// Overflows reports whether there is anything to pan to.
func (v *Viewport) Overflows() bool {
	size := v.Place().Size
	return size.X > v.Area.X || size.Y > v.Area.Y
}

// Place is where the picture lies in the area.
func (v *Viewport) Place() Rect {
	zoom := v.Zoom()
	size := Point{float64(v.Pixels.X) * zoom, float64(v.Pixels.Y) * zoom}
	return Rect{Point{edge(v.Area.X, size.X, v.centre.X*zoom), edge(v.Area.Y, size.Y, v.centre.Y*zoom)}, size}
}

// edge centres a picture that fits, and keeps a larger one from leaving the area.
func edge(area, size, centre float64) float64 {
	if size <= area {
		return (area - size) / 2
	}
	return min(max(area/2-centre, area-size-Margin), Margin)
}

// Pixel converts a place in the area to the picture's pixels.
func (v *Viewport) Pixel(at Point) Point {
	origin, zoom := v.Place().Origin, v.Zoom()
	return Point{(at.X - origin.X) / zoom, (at.Y - origin.Y) / zoom}
}

// Screen converts a box of pixels to a part of the area.
func (v *Viewport) Screen(box image.Rectangle) Rect {
	origin, zoom := v.Place().Origin, v.Zoom()
	return Rect{
		Point{origin.X + float64(box.Min.X)*zoom, origin.Y + float64(box.Min.Y)*zoom},
		Point{float64(box.Dx()) * zoom, float64(box.Dy()) * zoom},
	}
}

// ZoomAt changes the zoom, and keeps the pixel under a place where it is.
func (v *Viewport) ZoomAt(zoom float64, at Point) {
	pixel := v.Pixel(at)
	v.zoom = min(max(zoom, minZoom), maxZoom)
	v.centre = Point{pixel.X - (at.X-v.Area.X/2)/v.zoom, pixel.Y - (at.Y-v.Area.Y/2)/v.zoom}
}

// Middle is the middle of the area.
func (v *Viewport) Middle() Point { return Point{v.Area.X / 2, v.Area.Y / 2} }

// Pan moves the picture.
func (v *Viewport) Pan(by Point) {
	middle := v.Middle()
	v.centre = v.Pixel(Point{middle.X - by.X, middle.Y - by.Y})
}
