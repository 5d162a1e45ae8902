package figure

import "math"

// projection gives the pixel at which a point of a series is drawn. It is NaN for one that is not.
type projection func(point) (x, y float64)

// point is an x, a y and a z.
type point [3]float64

func (a point) cross(b point) point {
	return point{a[1]*b[2] - a[2]*b[1], a[2]*b[0] - a[0]*b[2], a[0]*b[1] - a[1]*b[0]}
}

func pointOf(v *Value) point { return point{v.At(0), v.At(1), v.At(2)} }

// projectionOf returns nil where it is not known how a series is drawn.
func (p *plot) projectionOf(s series) projection {
	if !p.isPlaced() || p.octave && p.threeD { // gnuplot lays out three dimensions in its own way
		return nil
	}
	frame := p.frame()
	frame.Y = p.yOf(s)
	switch {
	case p.threeD:
		return p.atAnAngle()
	case p.isPolar():
		return p.roundTheCentre(frame)
	}
	return func(at point) (x, y float64) { return frame.Pixel(at[0], at[1]) }
}

// atAnAngle follows Nelson's camera, which has no perspective, and fits the outline of the limits to the axes' place.
func (p *plot) atAnAngle() projection {
	eye, target := pointOf(p.native("CameraPosition")), pointOf(p.native("CameraTarget"))
	length := math.Hypot(math.Hypot(eye[0]-target[0], eye[1]-target[1]), eye[2]-target[2])
	for i := range eye {
		eye[i] = (eye[i] - target[i]) / length
	}
	across := pointOf(p.native("CameraUpVector")).cross(eye)
	up := eye.cross(across)
	axes := [3]Axis{p.x, p.y, p.z}
	var width, height float64
	for i, axis := range axes {
		side := axis.span() / p.native("DataAspectRatio").At(i)
		across[i], up[i] = across[i]*side, up[i]*side
		width, height = width+math.Abs(across[i]), height+math.Abs(up[i])
	}
	stretchX, stretchY := (p.box.Right-p.box.Left)/width, (p.box.Bottom-p.box.Top)/height
	if p.keepsShape() {
		stretchX = min(stretchX, stretchY)
		stretchY = stretchX
	}
	return func(at point) (x, y float64) {
		x, y = (p.box.Left+p.box.Right)/2, (p.box.Top+p.box.Bottom)/2
		for i := range axes {
			offset := axes[i].fractionOf(at[i]) - 0.5
			x, y = x+offset*across[i]*stretchX, y-offset*up[i]*stretchY
		}
		return x, y
	}
}

// roundTheCentre takes an angle in radians and a radius.
func (p *plot) roundTheCentre(frame Frame) projection {
	zero := map[string]float64{"top": 0.5, "left": 1, "bottom": 1.5}[p.get("ThetaZeroLocation").String()] * math.Pi
	turn, inner := 1.0, p.get("RLim").At(0)
	if p.is("ThetaDir", "clockwise") {
		turn = -1
	}
	return func(at point) (x, y float64) {
		sin, cos := math.Sincos(zero + turn*at[0])
		return frame.Pixel((at[1]-inner)*cos, (at[1]-inner)*sin)
	}
}
