package figure

import (
	"cmp"
	"fmt"
	"math"
	"strings"
)

// Tip is one point of a series, for a person who points at it.
type Tip struct {
	// Axes and Series count from 1, as in the description. Point counts from 1 along the series, or down a grid's columns.
	Axes, Series, Point int
	Object              ObjectID
	Kind, Name          string
	// PixelX and PixelY are where it is drawn.
	PixelX, PixelY float64
	// Readings are its x and y, and its z or value where it has one.
	Readings []Reading
}

// Reading is one coordinate of a point.
type Reading struct {
	// Name is "x", "y", "z", "value", or "θ" and "r".
	Name  string
	Value float64
	// Text is the value as its axis spells it: a number, a date, a duration or a category.
	Text string
}

// String returns the series' name, and a line for each reading.
func (t Tip) String() string {
	lines := []string{t.Name}
	if t.Name == "" {
		lines[0] = SeriesLabel(t.Series, t.Kind, "")
	}
	for _, reading := range t.Readings {
		lines = append(lines, fmt.Sprintf("%s: %s", reading.Name, reading.Text))
	}
	return strings.Join(lines, "\n")
}

// Nearest returns the point that is drawn nearest to a pixel, if one is within reach of it, in pixels.
// Over an image, a heat map or a contour plot with no such point, it is the cell there.
// It goes through every point of the axes under the pixel.
func (s *Scene) Nearest(x, y, reach float64) (tip Tip, found bool) {
	var under *plot
	for _, p := range s.stacked() {
		if box := p.box; (Area{box.Left - reach, box.Top - reach, box.Right + reach, box.Bottom + reach}).Contains(x, y) {
			under = p
		}
	}
	if under == nil {
		return tip, false
	}
	least := reach * reach
	for k, one := range under.series {
		project := under.projectionOf(one)
		if project == nil || one.hidden() {
			continue
		}
		i, distance := under.nearestOf(one, project, x, y, reach)
		if distance <= least { // of equals, the later is on top
			least, tip, found = distance, under.tip(k, i), true
			tip.PixelX, tip.PixelY = project(one.drawnAt(i))
		}
	}
	return tip, found
}

// nearestOf returns a point, and the square of its distance. Within a cell or a bar, that is just the reach.
func (p *plot) nearestOf(s series, project projection, x, y, reach float64) (nearest int, least float64) {
	least = math.Inf(1)
	if p.isFlat() && s.isOneOf("image", "heatmap") {
		dataX, dataY := p.frame().Data(x, y)
		column, row := s.x.placeOf(dataX, s.z.columns), s.y.placeOf(dataY, s.z.rows)
		if column >= 0 && row >= 0 && p.box.Contains(x, y) {
			return column*s.z.rows + row, reach * reach
		}
		return 0, least
	}
	shown := Area{p.box.Left - 1, p.box.Top - 1, p.box.Right + 1, p.box.Bottom + 1}
	for i := range s.points() {
		px, py := project(s.drawnAt(i))
		if distance := (px-x)*(px-x) + (py-y)*(py-y); distance < least && shown.Contains(px, py) {
			nearest, least = i, distance
		}
	}
	if least <= reach*reach || !p.isFlat() || !p.box.Contains(x, y) {
		return nearest, least
	}
	for i, bar := range p.barsOf(s) {
		if bar.Contains(x, y) {
			return i, reach * reach
		}
	}
	return nearest, least
}

// placeOf returns which of count evenly spaced cells, whose centres a spans, holds a value. It is -1 for none.
func (a array) placeOf(value float64, count int) int {
	first, step := a.spanning(0, 0, count, -1), 1.0
	if count > 1 {
		step = (a.spanning(0, count-1, count, -1) - first) / float64(count-1)
	}
	if place := math.Round((value - first) / step); place >= 0 && place < float64(count) {
		return int(place)
	}
	return -1
}

func (p *plot) tip(index, i int) Tip {
	s := p.series[index]
	tip := Tip{Axes: p.number, Series: index + 1, Point: i + 1, Object: s.id, Kind: s.kind, Name: cmp.Or(s.readable, s.name).short()}
	names, axes := []string{"x", "y"}, [3]Axis{p.x, p.yOf(s), p.z}
	switch {
	case p.isPolar():
		names, axes = []string{"θ", "r"}, [3]Axis{}
	case s.grid && !p.threeD:
		names, axes[2] = append(names, "value"), Axis{}
	case p.threeD:
		names = append(names, "z")
	}
	for k, name := range names {
		value := s.at(i)[k]
		tip.Readings = append(tip.Readings, Reading{name, value, axes[k].Text(value)})
	}
	if s.kind == "image" && s.z.len() == 3*s.cells && len(names) == 3 {
		tip.Readings[2].Text = fmt.Sprintf("%.4g, %.4g, %.4g", s.z.at(i), s.z.at(i+s.cells), s.z.at(i+2*s.cells))
	}
	return tip
}

// LegendEntry is a line of a legend, which a click may hide the series by.
type LegendEntry struct {
	Area   Area
	Axes   int
	Object ObjectID
	Name   string
	Hidden bool
}

// LegendEntries returns the entries of all legends. Only the compatibility layer's say where their entries are.
func (s *Scene) LegendEntries() []LegendEntry {
	var entries []LegendEntry
	for _, p := range s.plots {
		boxes := p.legend.state("boxes").numbers()
		for i, name := range p.entries[:min(len(p.entries), boxes.rows)] {
			n := boxes.rows
			area := s.area(arrayOf(boxes.at(i), boxes.at(n+i), boxes.at(2*n+i), boxes.at(3*n+i)), "normalized")
			if shown := s.at(p.legend.state("entries").item(i)); shown != nil {
				entries = append(entries, LegendEntry{area, p.number, shown.id, name, shown.hidden()})
			}
		}
	}
	return entries
}

// Inside returns the series that have points within a box of data coordinates.
func (s *Scene) Inside(box Box) []Hit {
	if box.Axes < 1 || box.Axes > len(s.plots) {
		return nil
	}
	var hits []Hit
	for k, one := range s.plots[box.Axes-1].series {
		if one.grid || one.hidden() {
			continue
		}
		y := box.Y
		if one.right && box.Y2 != nil {
			y = *box.Y2
		}
		hit := Hit{Series: k + 1, Kind: one.kind, Name: one.name.short()}
		for i := range one.points() {
			if at := one.drawnAt(i); box.X.Contains(at[0]) && y.Contains(at[1]) {
				hit.include(one.x.at(i), one.y.at(i))
			}
		}
		if hit.Count > 0 {
			hits = append(hits, hit)
		}
	}
	return hits
}
