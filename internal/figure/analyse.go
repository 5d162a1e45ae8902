package figure

import (
	"cmp"
	"math"
)

// Bounds on a description, whatever the figure holds.
const (
	maxAxes          = 16
	maxSeriesPerAxes = 10
	maxSeries        = 40
	maxWarnings      = 10
	maxBins          = 50
	maxCategories    = 20
)

// Analysis is all that is said of a figure.
type Analysis struct {
	Description Description
	Warnings    []Warning
	// Quirks say where Nelson 1.17, without the compatibility layer, has drawn something other than what is described.
	Quirks []string
	Frames []Frame
	// Weight counts the points that a vector file would have to draw.
	Weight int
}

// Analyse describes and checks the figure. It goes through all the data.
func (s *Scene) Analyse() Analysis {
	analysis := Analysis{Description: Description{Title: s.title.short()}, Frames: s.Frames()}
	seriesEach := min(maxSeriesPerAxes, maxSeries/max(1, min(len(s.plots), maxAxes)))
	for i, p := range s.plots {
		described := make([]Series, len(p.series))
		for k, one := range p.series {
			if described[k] = one.describe(p.threeD); one.kind != "image" { // which stays one picture in a vector file
				analysis.Weight += one.points()
			}
		}
		if i < maxAxes {
			analysis.Description.Axes = append(analysis.Description.Axes, p.describe(described, seriesEach))
		}
		analysis.Warnings = append(analysis.Warnings, p.check(described)...)
		analysis.Quirks = append(analysis.Quirks, p.quirks()...)
	}
	analysis.Warnings = append(analysis.Warnings, s.checkTexts()...)
	analysis.Description.OmittedAxes = s.unknown + len(s.plots) - len(analysis.Description.Axes)
	analysis.Warnings = analysis.Warnings[:min(len(analysis.Warnings), maxWarnings)]
	analysis.Quirks = analysis.Quirks[:min(len(analysis.Quirks), maxWarnings)]
	return analysis
}

func (p *plot) describe(described []Series, seriesEach int) Axes {
	axes := Axes{Title: p.label("Title").short(), X: p.x.described(), Y: p.y.described(), Polar: p.isPolar()}
	axes.Subtitle = p.scene.at(p.get("Subtitle")).native("String").words().short()
	switch {
	case axes.Polar:
		axes.X, axes.Y = Axis{Limits: p.limits("ThetaLim"), Scale: Linear}, Axis{Limits: p.limits("RLim"), Scale: Linear}
		if !p.is("ThetaAxisUnits", "radians") {
			axes.X.Limits = Range{axes.X.Limits[0] * math.Pi / 180, axes.X.Limits[1] * math.Pi / 180}
		}
		axes.X, axes.Y = axes.X.described(), axes.Y.described()
	case p.threeD:
		axes.Z = new(p.z.described())
	}
	if p.y2 != nil {
		axes.Y2 = new(p.y2.described())
	}
	if bar := p.colorbar; bar != nil {
		along := 1
		if box := p.scene.areaOf(bar); box.Right-box.Left > box.Bottom-box.Top {
			along = 0
		}
		scale := axisOf(bar, along)
		if bar.state("kind") != nil { // the layer draws it on an axes from 0 to 1
			scale.Limits, scale.Reversed = bar.limits("Limits"), bar.is("Direction", "reverse")
			if p.is("ColorScale", "log") {
				scale.Scale = Log
			}
		}
		axes.Colorbar = new(scale.described())
		axes.Colorbar.Label = cmp.Or(axes.Colorbar.Label, bar.label("Title").short())
	}
	for _, entry := range p.entries[:min(len(p.entries), seriesEach)] {
		axes.Legend = append(axes.Legend, TextValue(entry).words().short())
	}
	for _, series := range described[:min(len(described), seriesEach)] {
		series.X, series.Y, series.Z = series.X.rounded(), series.Y.rounded(), series.Z.rounded()
		axes.Series = append(axes.Series, series)
	}
	axes.OmittedSeries = len(p.series) - len(axes.Series)
	return axes
}

func (n *node) limits(name string) Range {
	if limits, _ := n.array(name).extent(); limits != nil {
		return *limits
	}
	return Range{}
}

// described returns the axis in few words.
func (a Axis) described() Axis {
	a.Dates = a.datesOf(a.Limits)
	a.Limits = *a.Limits.rounded()
	all := a.Categories
	a.Categories, a.OmittedCategories = nil, max(0, len(all)-maxCategories)
	for _, name := range all[:len(all)-a.OmittedCategories] {
		a.Categories = append(a.Categories, text(name).short())
	}
	return a
}

// describe gives z only where it says something: on a grid, or in three dimensions.
func (s series) describe(threeD bool) Series {
	d := Series{Kind: text(s.kind).short(), Name: s.name.short(), Points: s.points(), OnY2: s.right}
	var badX, badY int
	d.X, badX = s.x.extent()
	d.Y, badY = s.y.extent()
	switch {
	case s.grid:
		d.Z, d.NonFinite = s.z.extent()
		if d.Points > 0 { // the planes of a colour image count once
			d.NonFinite /= max(1, s.z.len()/d.Points)
		}
		return d
	case s.isConstant():
		return d
	case threeD:
		d.Z, _ = s.z.extent()
	}
	if badX+badY+s.z.len() > 0 || d.Points > min(s.x.len(), s.y.len()) {
		for i := range d.Points {
			if !s.finiteAt(i) {
				d.NonFinite++
			}
		}
	}
	if s.edges.len() == d.Points+1 {
		s.describeBins(&d)
	}
	return d
}

func (s series) describeBins(d *Series) {
	along, counts := &d.X, s.y
	if s.lying {
		along, counts = &d.Y, s.x
	}
	var endless int
	if *along, endless = s.edges.extent(); d.Points > maxBins || endless > 0 || d.NonFinite > 0 {
		return
	}
	for i := range s.edges.len() {
		d.Edges = append(d.Edges, roundTo(s.edges.at(i), (*along).digits()))
	}
	for i := range d.Points {
		d.Counts = append(d.Counts, roundTo(counts.at(i), 8))
	}
}
