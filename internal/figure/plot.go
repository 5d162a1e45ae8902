package figure

import (
	"math"
	"slices"
	"strings"
)

// plot is an axes with its series.
type plot struct {
	*node
	scene  *Scene
	number int
	// right is the axes that lies on this one, to give it the second y axis y2.
	right   *node
	x, y, z Axis
	y2      *Axis
	threeD  bool
	// box is the plot box, and is empty if its place is not known.
	box Area
	// series are those that showed when the figure was captured, in the order of drawing.
	series           []series
	legend, colorbar *node
	entries          []string
}

func (s *Scene) newPlot(axes *node) *plot {
	p := &plot{node: axes, scene: s, right: s.at(axes.state("right")), x: axisOf(axes, 0), y: axisOf(axes, 1), z: axisOf(axes, 2)}
	if eye, target := axes.native("CameraPosition"), axes.native("CameraTarget"); !axes.octave && eye.Len() == 3 {
		p.threeD = math.Hypot(eye.At(0)-target.At(0), eye.At(1)-target.At(1)) > 1e-3*math.Abs(eye.At(2)-target.At(2))
	} else {
		p.threeD = axes.native("View").At(0) != 0 || axes.native("View").At(1) != 90
	}
	if p.right != nil {
		p.y2 = new(axisOf(p.right, 1))
	}
	p.box = p.fitted(s.areaOf(axes))
	p.legend, p.colorbar = s.attached(axes, "legend"), s.attached(axes, "colorbar")
	p.findSeries()
	return p
}

// axisOf reads the x, y or z axis, by its index from 0.
func axisOf(axes *node, index int) Axis {
	letter := "XYZ"[index : index+1]
	axis := Axis{Label: axes.label(letter + "Label").short(), Scale: Linear, Reversed: axes.native(letter+"Dir").String() == "reverse"}
	if axes.native(letter+"Scale").String() == string(Log) {
		axis.Scale = Log
	}
	for end := range 2 {
		// An infinite limit follows the data.
		for _, v := range []float64{axes.native("DataLimits").At(2*index + end), axes.native(letter + "Lim").At(end)} {
			if isFinite(v) {
				axis.Limits[end] = v
			}
		}
	}
	ruler := axes.state(letter)
	axis.Type, axis.Categories = AxisType(ruler.Field("kind").String()), ruler.Field("categories").texts()
	if axes.kind() == "heatmap" && index < 2 {
		axis.Type, axis.Categories = Categorical, axes.get(letter+"DisplayLabels").texts()
		if len(axis.Categories) == 0 {
			axis.Categories = axes.get(letter + "Data").texts()
		}
	}
	return axis
}

func (p *plot) findSeries() {
	if p.kind() == "heatmap" {
		p.series = []series{heatmapSeries(p.node)}
		return
	}
	p.entries = p.state("entries").texts()
	if p.legend != nil {
		if p.entries = p.legend.get("String").texts(); p.legend.state("kind") == nil {
			p.entries = p.legend.state("entries").texts()
		}
	}
	named := p.entryNames()
	for _, axes := range []*node{p.node, p.right} {
		if axes == nil {
			continue
		}
		for _, child := range axes.children {
			found := seriesOf(child)
			for i := range found {
				found[i].right = axes == p.right
			}
			if name, listed := named[child]; listed && len(found) == 1 {
				found[0].name, found[0].readable = text(name), p.readable(name)
			}
			p.series = append(p.series, found...)
		}
	}
}

// readable returns a legend's entry as it reads on the picture, without TeX's commands. It is "" if that is not known.
func (p *plot) readable(entry string) text {
	measured := p.scene.file.Measured.Field("texts")
	for i := range measured.elements() {
		if measured.fieldOf(i, "role").String() != "legend" || p.scene.at(measured.fieldOf(i, "axes")) != p.legend {
			continue
		}
		if lines := strings.Split(measured.fieldOf(i, "string").String(), "\n"); len(lines) == len(p.entries) {
			return text(lines[slices.Index(p.entries, entry)])
		}
	}
	return ""
}

// entryNames returns the legend's text for each object that has an entry.
func (p *plot) entryNames() map[*node]string {
	names := map[*node]string{}
	for i, entry := range p.entries {
		if p.legend.state("kind") != nil {
			names[p.scene.at(p.legend.state("entries").item(i))] = entry
		} else if p.legend != nil && i < len(p.children) && p.children[i].get("DisplayName").String() == "" {
			names[p.children[i]] = entry // Nelson's own legend goes through the children in order, and names none
		}
	}
	return names
}

// row is the tenth of the picture that the top of the axes is nearest to.
func (p *plot) row() float64 {
	return math.Round(10 * p.scene.areaOf(p.node).Top / float64(p.scene.file.Height))
}

func (p *plot) isPolar() bool { return p.kind() == "polaraxes" }

func (p *plot) keepsShape() bool {
	return p.native("DataAspectRatioMode").String() == "manual" || p.native("PlotBoxAspectRatioMode").String() == "manual"
}

// fitted shrinks the box of a 2-D axes about its centre, to a fixed aspect ratio.
func (p *plot) fitted(box Area) Area {
	if p.threeD || !p.keepsShape() {
		return box
	}
	data := p.native("DataAspectRatio")
	shape := p.x.span() / data.At(0) / (p.y.span() / data.At(1))
	if ratio := p.native("PlotBoxAspectRatio"); p.octave && !p.is("DataAspectRatioMode", "manual") {
		shape = ratio.At(0) / ratio.At(1)
	}
	if !(shape > 0) || !isFinite(shape) {
		return Area{}
	}
	w, h := box.Right-box.Left, box.Bottom-box.Top
	insetX, insetY := (w-min(w, h*shape))/2, (h-min(h, w/shape))/2
	return Area{box.Left + insetX, box.Top + insetY, box.Right - insetX, box.Bottom - insetY}
}

// isPlaced reports whether it is known where the data are drawn.
func (p *plot) isPlaced() bool {
	return p.box.size() > 0 && !p.misdrawn() && p.x.span() > 0 && p.y.span() > 0 && (p.y2 == nil || p.y2.span() > 0)
}

// isFlat reports whether a pixel has an x and a y.
func (p *plot) isFlat() bool { return p.isPlaced() && !p.threeD && !p.isPolar() }

func (p *plot) frame() Frame {
	frame := Frame{Axes: p.number, Left: p.box.Left, Top: p.box.Top, Right: p.box.Right, Bottom: p.box.Bottom, X: p.x, Y: p.y, Y2: p.y2}
	for _, axis := range []*Axis{&frame.X, &frame.Y} {
		if len(axis.Categories) > maxFrameCategories {
			axis.Categories = nil
		}
	}
	return frame
}

// maxFrameCategories bounds what a frame adds to a line of the journal.
const maxFrameCategories = 200

// yOf returns the y axis that a series is drawn against.
func (p *plot) yOf(s series) Axis {
	if s.right && p.y2 != nil {
		return *p.y2
	}
	return p.y
}

// misdrawn is set for an axis that is both log and reversed, where Nelson puts the data far outside the box.
func (p *plot) misdrawn() bool {
	return !p.octave && slices.ContainsFunc([]Axis{p.x, p.y}, func(a Axis) bool { return a.Scale == Log && a.Reversed })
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
