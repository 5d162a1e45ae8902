package figure

import (
	"cmp"
	"math"
	"slices"
)

// Bounds on a description, whatever the figure holds.
const (
	maxAxes          = 16
	maxSeriesPerAxes = 10
	maxSeries        = 40
	maxWarnings      = 10
)

// Analysis is all that is read from a figure's objects.
type Analysis struct {
	Description Description
	Warnings    []Warning
	// Quirks say where Nelson 1.17 has drawn something other than what is described.
	Quirks []string
	Frames []Frame
	// Points is the figure's points file, or nil if it needs none.
	Points []byte
	// Weight counts the points that a vector file would have to draw.
	Weight int
}

// plot is an axes with its series.
type plot struct {
	*object
	number  int
	x, y, z Axis
	threeD  bool
	series  []series
	// described runs beside series, before rounding.
	described []Series
}

// Analyse reads what assets/engine/nmcp_scene.m wrote of a figure whose picture has this size.
func Analyse(objectsJSON, numbers []byte, width, height int) (Analysis, error) {
	root, err := readScene(objectsJSON, numbers)
	if err != nil {
		return Analysis{}, err
	}
	analysis := Analysis{Description: Description{Title: root.Name.short()}}
	plots := collectPlots(root, &analysis.Description)
	// In reading order, which is not the order of creation.
	slices.SortStableFunc(plots, func(a, b *plot) int {
		return cmp.Or(cmp.Compare(math.Round(10*b.top()), math.Round(10*a.top())), cmp.Compare(a.arrays["Position"].at(0), b.arrays["Position"].at(0)))
	})
	var points pointsWriter
	seriesEach := min(maxSeriesPerAxes, maxSeries/max(1, min(len(plots), maxAxes)))
	for i, p := range plots {
		p.number = i + 1
		if i < maxAxes {
			analysis.Description.Axes = append(analysis.Description.Axes, p.describe(seriesEach))
		}
		analysis.Warnings = append(analysis.Warnings, p.check()...)
		analysis.Quirks = append(analysis.Quirks, p.quirks(root)...)
		if frame, ok := p.frame(root, float64(width), float64(height)); ok && points.add(p) {
			analysis.Frames = append(analysis.Frames, frame)
		}
		for _, s := range p.series {
			if s.kind != "image" { // which stays one picture in a vector file
				analysis.Weight += s.points()
			}
		}
	}
	// An inset comes after the axes that it lies on.
	slices.SortStableFunc(analysis.Frames, func(a, b Frame) int {
		return cmp.Compare(math.Round((b.Right-b.Left)*(b.Bottom-b.Top)), math.Round((a.Right-a.Left)*(a.Bottom-a.Top)))
	})
	analysis.Description.OmittedAxes = len(plots) - len(analysis.Description.Axes)
	analysis.Warnings = analysis.Warnings[:min(len(analysis.Warnings), maxWarnings)]
	analysis.Quirks = analysis.Quirks[:min(len(analysis.Quirks), maxWarnings)]
	analysis.Points, err = points.file()
	return analysis, err
}

func collectPlots(parent *object, description *Description) []*plot {
	var plots []*plot
	for _, child := range parent.children {
		switch child.Type {
		case "tiledlayout":
			description.Title = cmp.Or(child.Title.short(), description.Title)
		case "axes":
			if p := newPlot(child); p.Visible != "off" || len(p.series) > 0 {
				plots = append(plots, p)
			}
		}
	}
	return plots
}

func newPlot(axes *object) *plot {
	p := &plot{object: axes}
	p.x = p.axis("XLim", 0, axes.XLabel, axes.XScale, axes.XDir)
	p.y = p.axis("YLim", 2, axes.YLabel, axes.YScale, axes.YDir)
	p.z = p.axis("ZLim", 4, axes.ZLabel, axes.ZScale, axes.ZDir)
	if eye, target := axes.arrays["CameraPosition"], axes.arrays["CameraTarget"]; eye.len() == 3 {
		height := math.Abs(eye.at(2) - target.at(2))
		p.threeD = math.Hypot(eye.at(0)-target.at(0), eye.at(1)-target.at(1)) > 1e-3*height
	} else {
		p.threeD = axes.arrays["View"].at(0) != 0 || axes.arrays["View"].at(1) != 90
	}
	for i, child := range axes.children {
		found := seriesOf(child)
		// Nelson pairs a legend's entries with the children in order, and names no series.
		if len(found) == 1 && found[0].name == "" && i < len(axes.Legend) {
			found[0].name = axes.Legend[i]
		}
		p.series = append(p.series, found...)
	}
	for _, s := range p.series {
		p.described = append(p.described, s.describe(p.threeD))
	}
	return p
}

func (p *plot) top() float64 { return p.arrays["Position"].at(1) + p.arrays["Position"].at(3) }

func (p *plot) axis(limits string, dataIndex int, label text, scale, direction string) Axis {
	axis := Axis{Label: label.short(), Scale: Linear, Reversed: direction == "reverse"}
	if scale == string(Log) {
		axis.Scale = Log
	}
	for end := range 2 {
		// An infinite limit follows the data.
		for _, v := range []float64{p.arrays["DataLimits"].at(dataIndex + end), p.arrays[limits].at(end)} {
			if isFinite(v) {
				axis.Limits[end] = v
			}
		}
	}
	return axis
}

func (p *plot) describe(seriesEach int) Axes {
	rounded := func(axis Axis) Axis {
		axis.Limits = *axis.Limits.rounded()
		return axis
	}
	axes := Axes{Title: p.Title.short(), X: rounded(p.x), Y: rounded(p.y)}
	if p.threeD {
		axes.Z = new(rounded(p.z))
	}
	for _, entry := range p.Legend[:min(len(p.Legend), seriesEach)] {
		axes.Legend = append(axes.Legend, entry.short())
	}
	for _, series := range p.described[:min(len(p.described), seriesEach)] {
		series.X, series.Y, series.Z = series.X.rounded(), series.Y.rounded(), series.Z.rounded()
		axes.Series = append(axes.Series, series)
	}
	axes.OmittedSeries = len(p.series) - len(axes.Series)
	return axes
}

// frame places a 2-D axes on a picture of this size.
func (p *plot) frame(figure *object, width, height float64) (Frame, bool) {
	unitX, unitY := width, height
	switch p.Units {
	case "normalized":
	case "pixels":
		unitX = math.Round(width / figure.arrays["Position"].at(2)) // the position counts the window's frame
		unitY = unitX
	default:
		return Frame{}, false
	}
	position := p.arrays["Position"]
	w, h := position.at(2)*unitX, position.at(3)*unitY
	centreX, centreY := position.at(0)*unitX+w/2, height-position.at(1)*unitY-h/2

	// A fixed aspect ratio shrinks the box about its centre.
	shape := w / h
	if box := p.arrays["PlotBoxAspectRatio"]; box.len() > 0 && p.DataAspectRatioMode != "manual" && p.PlotBoxAspectRatioMode == "manual" {
		shape = box.at(0) / box.at(1)
	} else if data := p.arrays["DataAspectRatio"]; p.DataAspectRatioMode == "manual" || p.PlotBoxAspectRatioMode == "manual" {
		shape = p.x.span() / data.at(0) / (p.y.span() / data.at(1))
	}
	w, h = min(w, h*shape), min(h, w/shape)

	frame := Frame{Axes: p.number, Left: centreX - w/2, Top: centreY - h/2, Right: centreX + w/2, Bottom: centreY + h/2, X: p.x, Y: p.y}
	return frame, !p.threeD && !p.misdrawn() && w > 0 && h > 0 && isFinite(w+h+centreX+centreY) && p.x.span() > 0 && p.y.span() > 0
}

// misdrawn is set for an axis that is both log and reversed, where Nelson puts the data far outside the box.
func (p *plot) misdrawn() bool {
	return p.Nelson && slices.ContainsFunc([]Axis{p.x, p.y}, func(a Axis) bool { return a.Scale == Log && a.Reversed })
}

// span is the axis's length in its own scale. It is not positive if the limits make no sense.
func (a Axis) span() float64 {
	if a.Scale == Log {
		if a.Limits[0] <= 0 {
			return 0
		}
		return math.Log10(a.Limits[1] / a.Limits[0])
	}
	return a.Limits[1] - a.Limits[0]
}
