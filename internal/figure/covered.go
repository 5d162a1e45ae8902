package figure

import (
	"bytes"
	"fmt"
	"iter"
	"math"
	"slices"
)

// barsOf yields the box of each bar on the picture, for a series of a flat plot.
func (p *plot) barsOf(s series) iter.Seq2[int, Area] {
	return func(yield func(int, Area) bool) {
		if !s.isOneOf("bar", "histogram", "categoricalhistogram") {
			return
		}
		project, along, up, width := p.projectionOf(s), 0, 1, math.Inf(1)
		if s.lying {
			along, up = 1, 0
		}
		for i := 1; i < s.points(); i++ {
			width = min(width, math.Abs(s.at(i)[along]-s.at(i - 1)[along]))
		}
		if s.points() < 2 {
			width = 1
		}
		if share := s.get("BarWidth").At(0); share > 0 {
			width *= share
		}
		if group := s.state("place").At(1); group > 1 && !s.is("BarLayout", "stacked") {
			width /= group + 1
		}
		for i := range s.points() {
			from, to := s.drawnAt(i), s.drawnAt(i)
			from[up] -= s.at(i)[up]
			if from[along], to[along] = from[along]-width/2, to[along]+width/2; s.edges.len() > 0 {
				from[along], to[along] = s.edges.at(i), s.edges.at(i+1)
			}
			x0, y0 := project(from)
			x1, y1 := project(to)
			if !yield(i, Area{min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)}) {
				return
			}
		}
	}
}

func (a Area) overlap(b Area) (width, height float64) {
	return min(a.Right, b.Right) - max(a.Left, b.Left), min(a.Bottom, b.Bottom) - max(a.Top, b.Top)
}

// lengthOf returns how much of a stroke lies in a.
func (a Area) lengthOf(x0, y0, x1, y1 float64) float64 {
	enter, leave := 0.0, 1.0
	for _, side := range [][4]float64{{x0, x1, a.Left, a.Right}, {y0, y1, a.Top, a.Bottom}} {
		first, second := (side[2]-side[0])/(side[1]-side[0]), (side[3]-side[0])/(side[1]-side[0])
		enter, leave = max(enter, min(first, second)), min(leave, max(first, second))
	}
	if leave > enter {
		return (leave - enter) * math.Hypot(x1-x0, y1-y0)
	}
	return 0
}

func (s series) isStroked() bool {
	return s.isOneOf("line", "stairs", "errorbar", "functionline", "animatedline", "area") && !s.is("LineStyle", "none")
}

func (s series) isMarked() bool {
	return s.isOneOf("scatter", "bubblechart", "stem") || s.get("Marker") != nil && !s.is("Marker", "none") && !s.grid
}

// checkLegend tells of a legend that lies on a marker, or on more than a corner of a line or a bar.
func (p *plot) checkLegend() []Warning {
	if p.legend == nil || !p.isFlat() {
		return nil
	}
	box, noticed := p.scene.areaOf(p.legend), 10*p.scene.file.Scale
	box = Area{max(box.Left, p.box.Left), max(box.Top, p.box.Top), min(box.Right, p.box.Right), min(box.Bottom, p.box.Bottom)}
	if box.Right <= box.Left || box.Bottom <= box.Top {
		return nil
	}
	for k, s := range p.series {
		if s.grid || p.coveredBy(s, box) < noticed {
			continue
		}
		remedy := "Use legend(..., 'Location', 'best'), or 'eastoutside'."
		if p.legend.is("Location", "best") {
			remedy = "There is no free place inside, so use legend(..., 'Location', 'eastoutside'), or widen the limits."
		} else if !p.scene.file.Layer {
			remedy = "Give it another Location, or widen the limits."
		}
		return []Warning{{"legend-over-data", fmt.Sprintf("The legend of axes %d covers part of %s. %s", p.number, s.title(k), remedy)}}
	}
	return nil
}

// coveredBy measures, in pixels, how much of a series lies in a box. A marker there is without measure.
func (p *plot) coveredBy(s series, box Area) (length float64) {
	for _, bar := range p.barsOf(s) {
		if width, height := box.overlap(bar); min(width, height) > 0 {
			length += math.Sqrt(width * height)
		}
	}
	project, stroked, marked := p.projectionOf(s), s.isStroked(), s.isMarked()
	lastX, lastY := math.NaN(), math.NaN()
	for i := range s.points() {
		x, y := project(s.drawnAt(i))
		if marked && box.Contains(x, y) {
			return math.Inf(1)
		}
		if stroked {
			length += box.lengthOf(lastX, lastY, x, y)
		}
		lastX, lastY = x, y
	}
	return length
}

// checkHidden tells of a series that a later one covers wholly.
func (p *plot) checkHidden() []Warning {
	const maxCompared = 50
	if !p.isFlat() || len(p.series) > maxCompared {
		return nil
	}
	for k, below := range p.series {
		for j := k + 1; j < len(p.series) && !below.grid && below.points() > 0; j++ {
			if remedy := p.hides(p.series[j], below); remedy != "" {
				return []Warning{{"hidden-series", fmt.Sprintf("In axes %d, %s is hidden behind %s. %s", p.number, below.title(k), p.series[j].title(j), remedy)}}
			}
		}
	}
	return nil
}

// hides returns the remedy if it does.
func (p *plot) hides(above, below series) string {
	const drawLater = "Draw it last, or give the other a FaceAlpha below 1."
	solid := above.get("FaceAlpha").At(0) == 1 && !above.is("FaceColor", "none")
	switch {
	case above.kind == "line" && below.kind == "line":
		sameMarks := !below.isMarked() || above.is("Marker", below.get("Marker").String()) && above.get("MarkerSize").At(0) == below.get("MarkerSize").At(0) &&
			bytes.Equal(above.array("MarkerFaceColor").data, below.array("MarkerFaceColor").data)
		sameStroke := !below.isStroked() || above.is("LineStyle", "-") && above.get("LineWidth").At(0) >= below.get("LineWidth").At(0)
		// The same line twice over loses nothing.
		if sameMarks && sameStroke && (below.isMarked() || below.isStroked()) && !bytes.Equal(above.array("Color").data, below.array("Color").data) && p.coincide(above, below) {
			return "If they are meant to agree, draw the upper one dashed or the lower one wider."
		}
	case above.kind == "bar" && below.kind == "bar" && solid && above.points() == below.points():
		if p.barsCover(above, below) {
			return "Give bar a matrix to set them side by side, or draw the lower bars last."
		}
	case above.kind == "area" && solid && !below.isOneOf("bar", "histogram"), above.kind == "patch" && solid && above.array("Faces").rows == 1:
		if p.encloses(above, below) {
			return drawLater
		}
	}
	return ""
}

func (p *plot) coincide(a, b series) bool {
	projectA, projectB, drawn := p.projectionOf(a), p.projectionOf(b), false
	for i := range b.points() {
		xa, ya := projectA(a.at(i))
		xb, yb := projectB(b.at(i))
		if isFinite(xb+yb) && !(math.Abs(xa-xb) < 0.5 && math.Abs(ya-yb) < 0.5) {
			return false
		}
		drawn = drawn || p.box.Contains(xb, yb)
	}
	return drawn
}

func (p *plot) barsCover(above, below series) bool {
	var covers []Area
	for _, bar := range p.barsOf(above) {
		covers = append(covers, Area{bar.Left - 0.5, bar.Top - 0.5, bar.Right + 0.5, bar.Bottom + 0.5})
	}
	drawn := false
	for i, bar := range p.barsOf(below) {
		if bar.size() > 0 && !(covers[i].Contains(bar.Left, bar.Top) && covers[i].Contains(bar.Right, bar.Bottom)) {
			return false
		}
		drawn = drawn || bar.size() > 0
	}
	return drawn
}

// encloses judges by a sample of the points below, and of the places halfway between them.
func (p *plot) encloses(above, below series) bool {
	const samples, maxCorners = 200, 20_000
	if above.points() > maxCorners {
		return false
	}
	project := p.projectionOf(above)
	var outline [][2]float64
	add := func(at point) {
		x, y := project(at)
		outline = append(outline, [2]float64{x, y})
	}
	for i := range above.points() {
		add(above.drawnAt(i))
	}
	for i := above.points() - 1; i >= 0 && above.kind == "area"; i-- {
		add(point{above.x.at(i), above.drawnAt(i)[1] - above.y.at(i)})
	}
	if slices.ContainsFunc(outline, func(corner [2]float64) bool { return !isFinite(corner[0] + corner[1]) }) {
		return false
	}
	project = p.projectionOf(below)
	inside := 0
	for i := 0; i < below.points(); i += 1 + below.points()/samples {
		x, y := project(below.drawnAt(i))
		nextX, nextY := project(below.drawnAt(i + 1))
		// A little to each side, as what lies on the outline still shows. The ends of an area may lie on it.
		for _, at := range [][2]float64{{x, y}, {(x + nextX) / 2, (y + nextY) / 2}} {
			switch x, y := at[0], at[1]; {
			case !isFinite(x + y):
			case surrounds(outline, x+1, y-2) && surrounds(outline, x+1, y+2), surrounds(outline, x-1, y-2) && surrounds(outline, x-1, y+2):
				inside++
			default:
				return false
			}
		}
	}
	return inside > 0
}

// surrounds counts the sides of a polygon that a ray from the point crosses.
func surrounds(outline [][2]float64, x, y float64) (inside bool) {
	for i, a := range outline {
		if b := outline[(i+1)%len(outline)]; (a[1] > y) != (b[1] > y) && x < a[0]+(y-a[1])/(b[1]-a[1])*(b[0]-a[0]) {
			inside = !inside
		}
	}
	return inside
}
