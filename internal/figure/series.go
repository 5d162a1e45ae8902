package figure

import (
	"cmp"
	"math"
	"slices"
)

// series is one thing drawn in an axes, with its data.
type series struct {
	*node
	kind string
	// readable is the name as the legend shows it, where that is known.
	name, readable text
	// x, y and z run side by side, and z may be empty. On a grid, z holds the values and x and y only span it.
	x, y, z array
	grid    bool
	cells   int
	// drawnX and drawnY are set where a point is not drawn at its own values, as in a stack or a group of bars.
	drawnX, drawnY array
	// edges are a histogram's.
	edges array
	// lying is set for bars that grow along x, and right for a series on the second y axis.
	lying, right bool
	// opaque is set for a chart whose data are not known.
	opaque bool
}

// seriesOf returns the series that an axes' child stands for.
func seriesOf(n *node) []series {
	s := series{node: n, kind: n.kind(), name: n.get("DisplayName").words(), x: n.array("XData"), y: n.array("YData"), z: n.array("ZData")}
	if theta := n.array("ThetaData"); theta.len() > 0 {
		s.x, s.y, s.z = theta, n.array("RData"), array{}
	}
	if n.hidden() || n.decorates() {
		return nil
	}
	switch s.kind {
	case "text", "light", "uicontrol":
		return nil
	case "hggroup":
		return groupSeries(n)
	case "surface", "contour", "functionsurface", "functioncontour", "parameterizedfunctionsurface":
		s.grid, s.cells = true, s.z.len()
	case "image":
		s.grid, s.z = true, n.array("CData")
		s.cells = s.z.rows * s.z.columns
	case "histogram2":
		s.grid, s.x, s.y, s.z = true, centres(n.array("XBinEdges")), centres(n.array("YBinEdges")), n.array("Values").transposed()
		s.cells = s.z.len()
	case "patch":
		s.readPatch()
	case "bar", "area", "histogram", "categoricalhistogram":
		s.readBars()
	case "constantline", "constantregion":
		s.x, s.y = n.array("Value"), array{}
		if n.is("InterceptAxis", "y") {
			s.x, s.y = s.y, s.x
		}
		return []series{s}
	case "rectangle":
		place := n.array("Position")
		s.x, s.y = arrayOf(place.at(0), place.at(0)+place.at(2)), arrayOf(place.at(1), place.at(1)+place.at(3))
	case "stair":
		s.kind = "stairs"
	case "boxchart":
		if s.x.len() != s.y.len() { // a box for each column
			s.x = columnNumbers(s.y)
		}
	default:
		s.opaque = n.get("YData") == nil && n.get("RData") == nil
	}
	if !s.grid {
		count := min(s.x.len(), s.y.len())
		s.x, s.y = s.x.slice(0, count), s.y.slice(0, count)
	}
	return []series{s}
}

func heatmapSeries(axes *node) series {
	values := cmp.Or(axes.get("ColorDisplayData"), axes.get("ColorData")).numbers()
	return series{
		node: axes, kind: "heatmap", grid: true, cells: values.len(),
		x: arrayOf(1, float64(values.columns)), y: arrayOf(1, float64(values.rows)), z: values,
	}
}

func (s *series) readBars() {
	s.drawnX, s.drawnY = s.array("XEndPoints"), s.array("YEndPoints")
	switch below := s.state("below").numbers(); {
	case s.get("Values") != nil:
		s.edges, s.y = s.array("BinEdges"), s.array("Values")
		if s.x = centres(s.edges); s.edges.len() == 0 {
			s.x = columnNumbers(s.y)
		}
	case s.kind == "bar" && (s.octave && s.get("BarWidth").At(0) == 1 || s.is("Type", "patch")): // drawn by hist
		s.kind = "histogram"
	case s.kind == "area" && below.len() == s.y.len():
		for i := range below.len() {
			s.drawnY.data = appendFloat(s.drawnY.data, below.at(i)+s.y.at(i))
		}
	}
	if s.lying = s.is("Horizontal", "on") || s.is("Orientation", "horizontal"); s.lying {
		s.x, s.y, s.drawnX, s.drawnY = s.y, s.x, s.drawnY, s.drawnX
	}
}

func centres(edges array) (middles array) {
	for i := 1; i < edges.len(); i++ {
		middles.data = appendFloat(middles.data, (edges.at(i-1)+edges.at(i))/2)
	}
	return middles
}

// columnNumbers returns the column of each value, from 1.
func columnNumbers(values array) (numbers array) {
	for i := range values.len() {
		numbers.data = appendFloat(numbers.data, float64(1+i/max(1, values.rows)))
	}
	return numbers
}

func (a array) transposed() array {
	turned := array{rows: a.columns, columns: a.rows}
	for i := range a.len() {
		turned.data = appendFloat(turned.data, a.at(i/a.columns+i%a.columns*a.rows))
	}
	return turned
}

func (s *series) readPatch() {
	vertices := s.array("Vertices")
	n := vertices.rows
	s.x, s.y, s.z = array{}, array{}, array{}
	if n <= 0 || vertices.len() < 2*n {
		return
	}
	s.x, s.y = vertices.slice(0, n), vertices.slice(n, 2*n)
	if vertices.len() == 3*n {
		s.z = vertices.slice(2*n, 3*n)
	}
	if s.state("kind") == nil {
		s.readAsBars(s.array("Faces"))
	}
}

// readAsBars recognises Nelson's own bars, which are a patch of upright rectangles
// that stand on zero, each from its bottom left corner clockwise.
func (s *series) readAsBars(faces array) {
	count := faces.rows
	// One rectangle is more likely a shaded band, unless it lies at z = 1 as Nelson's bars do.
	if faces.columns != 4 || s.x.len() != 4*count || count == 1 && s.z.at(0) != 1 {
		return
	}
	var places, heights array
	touching, lastRight := count > 1, 0.0
	for i := range count {
		var x, y [4]float64
		for corner := range 4 {
			vertex := int(faces.at(corner*count+i)) - 1
			x[corner], y[corner] = s.x.at(vertex), s.y.at(vertex)
		}
		if y[0] != 0 || y[3] != 0 || x[1] != x[0] || x[2] != x[3] || math.Abs(y[1]-y[2]) > 0 {
			return
		}
		touching = touching && (i == 0 || math.Abs(x[0]-lastRight) <= 1e-6*math.Abs(x[3]-x[0]))
		lastRight = x[3]
		places.data, heights.data = appendFloat(places.data, (x[0]+x[3])/2), appendFloat(heights.data, y[1])
	}
	if s.kind, s.x, s.y, s.z = "bar", places, heights, (array{}); touching {
		s.kind = "histogram"
	}
}

// groupSeries returns the parts of a group, or one series for Nelson's own stem plot, which is a line and its stalks.
func groupSeries(group *node) []series {
	var parts []series
	for _, child := range group.children {
		parts = append(parts, seriesOf(child)...)
	}
	if len(parts) < 2 || parts[0].kind != "line" {
		return parts
	}
	first := parts[0]
	stem := len(parts) == first.x.len()+1
	for i, stalk := range parts[1:] {
		stem = stem && stalk.x.len() == 2 && stalk.y.at(0) == 0 && stalk.x.at(0) == first.x.at(i)
	}
	if stem {
		first.kind, first.node = "stem", group
		return []series{first}
	}
	return parts
}

func (s series) points() int {
	if s.grid {
		return s.cells
	}
	return max(s.x.len(), s.y.len())
}

// isConstant is set for a line or a band across the axes, which has only an x or only a y.
func (s series) isConstant() bool { return s.kind == "constantline" || s.kind == "constantregion" }

func (s series) isOneOf(kinds ...string) bool { return slices.Contains(kinds, s.kind) }

// at returns the values of point i. Its z is 0 where the series has none.
func (s series) at(i int) point {
	if s.grid {
		rows := max(1, s.z.rows)
		return point{s.x.spanning(i, i/rows, s.z.columns, s.cells), s.y.spanning(i, i%rows, rows, s.cells), s.z.at(i)}
	}
	at := point{s.x.at(i), s.y.at(i)}
	if s.z.len() > 0 {
		at[2] = s.z.at(i)
	}
	return at
}

// spanning returns the coordinate of a grid's cell i, which is at place of count along this direction.
func (a array) spanning(i, place, count, cells int) float64 {
	switch a.len() {
	case 0:
		return float64(place + 1)
	case count:
		return a.at(place)
	case cells:
		return a.at(i)
	}
	return a.at(0) + (a.at(a.len()-1)-a.at(0))*float64(place)/float64(max(1, count-1))
}

// drawnAt returns where point i is drawn.
func (s series) drawnAt(i int) point {
	at := s.at(i)
	if i < s.drawnX.len() {
		at[0] = s.drawnX.at(i)
	}
	if i < s.drawnY.len() {
		at[1] = s.drawnY.at(i)
	}
	return at
}

// finiteAt reports whether point i of a series that is no grid can be drawn.
func (s series) finiteAt(i int) bool {
	return isFinite(s.x.at(i)) && isFinite(s.y.at(i)) && (i >= s.z.len() || isFinite(s.z.at(i)))
}
