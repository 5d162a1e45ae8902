package figure

import "math"

// series is one thing drawn in an axes, with its data.
type series struct {
	kind string
	name text
	// x, y and z run side by side, and z may be empty. On a grid, z holds the values and x and y only span it.
	x, y, z array
	grid    bool
	cells   int
	// line is set for a plain line, whose style decides whether it shows.
	line *object
}

// seriesOf returns the series that an axes' child stands for. Nelson builds
// its charts from patches and lines, so their kind is told from their shape.
func seriesOf(o *object) []series {
	s := series{kind: o.Type, name: o.DisplayName, x: o.arrays["XData"], y: o.arrays["YData"], z: o.arrays["ZData"]}
	switch o.Type {
	case "line":
		s.line = o
	case "scatter", "stem", "stairs", "quiver", "errorbar", "area", "bar", "histogram":
	case "surface", "contour":
		s.grid, s.cells = true, s.z.len()
	case "image":
		s.grid, s.z = true, o.arrays["CData"]
		s.cells = s.z.rows * s.z.columns
	case "patch":
		s = patchSeries(o)
	case "hggroup":
		return groupSeries(o)
	default:
		return nil
	}
	if !s.grid {
		count := min(s.x.len(), s.y.len())
		s.x, s.y = s.x.slice(0, count), s.y.slice(0, count)
	}
	return []series{s}
}

func patchSeries(o *object) series {
	vertices, faces := o.arrays["Vertices"], o.arrays["Faces"]
	s := series{kind: "patch", name: o.DisplayName}
	n := vertices.rows
	if n <= 0 || vertices.len() < 2*n {
		return s
	}
	s.x, s.y = vertices.slice(0, n), vertices.slice(n, 2*n)
	if vertices.len() == 3*n {
		s.z = vertices.slice(2*n, 3*n)
	}
	if bars, ok := asBars(s, faces); ok {
		return bars
	}
	return s
}

// asBars recognises upright rectangles that stand on zero, each from its bottom left corner clockwise.
func asBars(patch series, faces array) (series, bool) {
	count := faces.rows
	// One rectangle is more likely a shaded band, unless it lies at z = 1 as Nelson's bars do.
	if faces.columns != 4 || patch.x.len() != 4*count || count == 1 && patch.z.at(0) != 1 {
		return series{}, false
	}
	bars := series{kind: "bar", name: patch.name}
	touching, lastRight := count > 1, 0.0
	for i := range count {
		var x, y [4]float64
		for corner := range 4 {
			vertex := int(faces.at(corner*count+i)) - 1
			x[corner], y[corner] = patch.x.at(vertex), patch.y.at(vertex)
		}
		if y[0] != 0 || y[3] != 0 || x[1] != x[0] || x[2] != x[3] || math.Abs(y[1]-y[2]) > 0 {
			return series{}, false
		}
		touching = touching && (i == 0 || math.Abs(x[0]-lastRight) <= 1e-6*math.Abs(x[3]-x[0]))
		lastRight = x[3]
		bars.x.data, bars.y.data = appendFloat(bars.x.data, (x[0]+x[3])/2), appendFloat(bars.y.data, y[1])
	}
	if touching {
		bars.kind = "histogram"
	}
	return bars, true
}

func groupSeries(group *object) []series {
	var parts []series
	for _, child := range group.children {
		parts = append(parts, seriesOf(child)...)
	}
	if len(parts) < 2 || parts[0].line == nil {
		return parts
	}
	first := parts[0]
	stem := len(parts) == first.x.len()+1
	for i, stalk := range parts[1:] {
		stem = stem && stalk.x.len() == 2 && stalk.y.at(0) == 0 && stalk.x.at(0) == first.x.at(i)
	}
	if stem {
		first.kind, first.line = "stem", nil
		return []series{first}
	}
	return parts
}

func (s series) points() int {
	if s.grid {
		return s.cells
	}
	return s.x.len()
}

// finiteAt reports whether point i of a series that is no grid can be drawn.
func (s series) finiteAt(i int) bool {
	return isFinite(s.x.at(i)) && isFinite(s.y.at(i)) && (i >= s.z.len() || isFinite(s.z.at(i)))
}

// describe gives z only where it says something: on a grid, or in three dimensions.
func (s series) describe(threeD bool) Series {
	d := Series{Kind: s.kind, Name: s.name.short(), Points: s.points()}
	d.X, _ = s.x.extent()
	d.Y, _ = s.y.extent()
	switch {
	case s.grid:
		d.Z, d.NonFinite = s.z.extent()
		if d.Points > 0 { // the planes of a colour image count once
			d.NonFinite /= max(1, s.z.len()/d.Points)
		}
		return d
	case threeD:
		d.Z, _ = s.z.extent()
	}
	for i := range d.Points {
		if !s.finiteAt(i) {
			d.NonFinite++
		}
	}
	return d
}
