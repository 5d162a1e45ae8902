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
	// Nelson's bars: all bottom left corners, then top left, top right and bottom right.
	bars := n / 4
	if faces.columns != 4 || faces.rows != bars || n != 4*bars {
		return s
	}
	var centres array
	touching := bars > 1
	for i := range bars {
		left, right := s.x.at(i), s.x.at(2*bars+i)
		if s.y.at(i) != 0 || s.y.at(3*bars+i) != 0 || s.x.at(bars+i) != left || s.x.at(3*bars+i) != right || s.z.at(i) != 1 {
			return s
		}
		if i > 0 && math.Abs(left-s.x.at(2*bars+i-1)) > 1e-6*math.Abs(right-left) {
			touching = false
		}
		centres.data = appendFloat(centres.data, (left+right)/2)
	}
	s.kind, s.x, s.y, s.z = "bar", centres, s.y.slice(bars, 2*bars), array{}
	if touching {
		s.kind = "histogram"
	}
	return s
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
