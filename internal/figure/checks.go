package figure

import (
	"bytes"
	"fmt"
	"slices"
)

// seriesCheck finds one kind of mistake in a series, and says what it is and how to fix it.
type seriesCheck struct {
	code string
	find func(p *plot, s series, described Series) (problem string)
}

// A series gets the first that applies, as the later ones would only follow from it.
var seriesChecks = []seriesCheck{
	{"no-finite-data", noFiniteData},
	{"nonpositive-on-log", nonpositiveOnLog},
	{"outside-limits", outsideLimits},
	{"invisible-series", invisibleSeries},
}

// check returns at most one warning of each code.
func (p *plot) check(described []Series) []Warning {
	var warnings []Warning
	drawn := slices.ContainsFunc(p.series, func(s series) bool { return s.points() > 0 || s.opaque })
	annotated := slices.ContainsFunc(p.children, func(child *node) bool { return child.Type == "text" && !child.decorates() })
	if !drawn && !annotated && !p.state("hosts").isTrue() { // a host's data are in its panels
		warnings = append(warnings, Warning{"empty-axes", fmt.Sprintf(
			"Axes %d has nothing in it. Check that the data are not empty, and that the plot comes after the subplot or nexttile that it is meant for.", p.number)})
	}
	alike := map[string]int{}
	for i, s := range p.series {
		for _, check := range seriesChecks {
			if s.points() == 0 {
				break
			}
			if problem := check.find(p, s, described[i]); problem != "" {
				if alike[check.code]++; alike[check.code] == 1 {
					warnings = append(warnings, Warning{check.code, fmt.Sprintf("In axes %d, %s %s", p.number, s.title(i), problem)})
				}
				break
			}
		}
	}
	for i, warning := range warnings {
		if more := alike[warning.Code] - 1; more > 0 {
			warnings[i].Message += fmt.Sprintf(" The same holds for %d more series.", more)
		}
	}
	if len(p.entries) > len(p.series) && p.legend.state("kind") == nil { // the layer's legend drops them, and says so
		warnings = append(warnings, Warning{"legend-mismatch", fmt.Sprintf(
			"The legend of axes %d has %d entries for %d series. Call hold on before plotting the second series, or drop the extra entries.", p.number, len(p.entries), len(p.series))})
	}
	return slices.Concat(warnings, p.checkLegend(), p.checkHidden())
}

// title names the series at an index, in a sentence.
func (s series) title(index int) string { return SeriesLabel(index+1, s.kind, s.name.short()) }

func noFiniteData(p *plot, s series, described Series) string {
	// plot(NaN, NaN) beside other series is the usual way to add an entry to a legend.
	legendKey := s.name != "" && described.Points == 1 && len(p.series) > 1
	if described.NonFinite < described.Points || legendKey {
		return ""
	}
	return "is all NaN or Inf, so nothing is drawn. Look for a division by zero, an overflow or missing values in what computed it."
}

func nonpositiveOnLog(p *plot, s series, _ Series) string {
	if s.isOneOf("histogram", "categoricalhistogram") { // an empty bin is no mistake
		return ""
	}
	for i, values := range []array{s.x, s.y, s.z} {
		if []Axis{p.x, p.yOf(s), p.z}[i].Scale != Log || i == 2 && !p.threeD {
			continue
		}
		count := 0
		for k := range values.len() {
			if values.at(k) <= 0 {
				count++
			}
		}
		if count > 0 {
			return fmt.Sprintf("has %d of %d values at or below zero on the log %c axis, which cannot show them. Leave them out, or use a linear scale.", count, values.len(), 'x'+i)
		}
	}
	return ""
}

func outsideLimits(p *plot, s series, described Series) string {
	if described.X == nil || described.Y == nil || p.isPolar() || p.shows(s, described) {
		return ""
	}
	return fmt.Sprintf("lies wholly outside the axis limits: it has x %s and y %s, and the axes show x %s and y %s. Widen or remove xlim, ylim and zlim.",
		described.X, described.Y, p.x.Limits, p.yOf(s).Limits)
}

// shows errs towards yes: it asks whether the box around any stroke of the series meets the limits.
func (p *plot) shows(s series, described Series) bool {
	meets := func(axis Axis, a, b float64) bool { return min(a, b) <= axis.Limits[1] && max(a, b) >= axis.Limits[0] }
	if z := described.Z; p.threeD && z != nil && s.kind != "image" && s.kind != "contour" && !meets(p.z, z[0], z[1]) {
		return false
	}
	x, y := *described.X, *described.Y
	switch s.kind {
	case "line", "scatter":
		for i := range s.points() {
			next := i
			if s.kind == "line" && s.finiteAt(i+1) {
				next++
			}
			if meets(p.x, s.x.at(i), s.x.at(next)) && meets(p.yOf(s), s.y.at(i), s.y.at(next)) {
				return true
			}
		}
		return false
	case "bar", "histogram", "categoricalhistogram", "stem", "area":
		heights, drawn := &y, s.drawnY
		if s.lying {
			heights, drawn = &x, s.drawnX
		}
		heights.include(0)
		if tops, _ := drawn.extent(); tops != nil {
			heights.include(tops[0]).include(tops[1])
		}
	case "boxchart", "errorbar", "quiver", "bubblechart": // they reach beyond their points
		return true
	case "image": // its coordinates are the centres of its corner pixels
		x, y = Range{x[0] - 0.5, x[1] + 0.5}, Range{y[0] - 0.5, y[1] + 0.5}
	}
	return meets(p.x, x[0], x[1]) && meets(p.yOf(s), y[0], y[1])
}

func invisibleSeries(p *plot, s series, described Series) string {
	if p.misdrawn() {
		return "is not drawn, as Nelson cannot reverse a log axis. Leave its direction normal, or plot log10 of the values on a reversed linear axis."
	}
	if s.kind != "line" || s.isMarked() || described.NonFinite == described.Points {
		return ""
	}
	if s.is("LineStyle", "none") {
		return "has neither a line nor a marker. Give it a LineStyle or a Marker."
	}
	onBackground := !slices.ContainsFunc(p.series, func(other series) bool { return other.kind != "line" })
	if colour := s.array("Color"); onBackground && !p.hidden() && colour.len() == 3 && bytes.Equal(colour.data, p.array("Color").data) {
		return "has the colour of the background. Give it another Color."
	}
	for i := 1; i < s.points(); i++ {
		if s.finiteAt(i-1) && s.finiteAt(i) && (s.x.at(i) != s.x.at(i-1) || s.y.at(i) != s.y.at(i-1) || i < s.z.len() && s.z.at(i) != s.z.at(i-1)) {
			return ""
		}
	}
	return "has no two points to join and no marker, so nothing shows. Add a marker, as in plot(x, y, 'o'), or plot whole vectors rather than one point at a time."
}
