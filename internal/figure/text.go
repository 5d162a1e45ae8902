package figure

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// String returns the description as a few indented lines.
func (d Description) String() string {
	if d.Unavailable != "" {
		return "No description: " + d.Unavailable
	}
	var lines []string
	if d.Title != "" {
		lines = append(lines, d.Title)
	}
	for i, axes := range d.Axes {
		lines = append(lines, axes.lines(i+1)...)
	}
	if d.OmittedAxes > 0 {
		lines = append(lines, fmt.Sprintf("and %d more axes", d.OmittedAxes))
	}
	return strings.Join(lines, "\n")
}

func (a Axes) lines(number int) []string {
	lines := []string{fmt.Sprintf("Axes %d%s", number, quoted(a.Title)+quoted(a.Subtitle)), "  x" + a.X.text(), "  y" + a.Y.text()}
	if a.Polar {
		lines[0] += ", polar: x is the angle in radians, and y the radius"
	}
	for i, axis := range []*Axis{a.Y2, a.Z, a.Colorbar} {
		if axis != nil {
			lines = append(lines, "  "+[]string{"y2", "z", "colour bar"}[i]+axis.text())
		}
	}
	if len(a.Legend) > 0 {
		lines = append(lines, "  legend: "+strings.Join(a.Legend, ", "))
	}
	for i, series := range a.Series {
		lines = append(lines, "  "+series.text(i+1))
	}
	if a.OmittedSeries > 0 {
		lines = append(lines, fmt.Sprintf("  and %d more series", a.OmittedSeries))
	}
	return lines
}

func (a Axis) text() string {
	text := quoted(a.Label) + ": " + rangeText(a.Limits, a.Dates)
	if a.Type == Duration {
		text += " seconds"
	}
	if len(a.Categories) > 0 {
		text += " (" + strings.Join(a.Categories, ", ") + strings.Repeat(", …", min(1, a.OmittedCategories)) + ")"
	}
	if a.Scale == Log {
		text += ", log"
	}
	if a.Reversed {
		text += ", reversed"
	}
	return text
}

func (s Series) text(number int) string {
	text := fmt.Sprintf("%s: %d points", SeriesLabel(number, s.Kind, s.Name), s.Points)
	if s.Points == 1 {
		text = strings.TrimSuffix(text, "s")
	}
	for i, r := range []*Range{s.X, s.Y, s.Z} {
		if r != nil {
			text += fmt.Sprintf(", %c %s", 'x'+i, r)
		}
	}
	if s.NonFinite > 0 {
		text += fmt.Sprintf(", %d not finite", s.NonFinite)
	}
	if s.OnY2 {
		text += ", on y2"
	}
	if len(s.Edges) > 0 {
		text += fmt.Sprintf(", edges %v, counts %v", s.Edges, s.Counts)
	}
	return text
}

// SeriesLabel names a series in a sentence.
func SeriesLabel(number int, kind, name string) string {
	return fmt.Sprintf("series %d (%s%s)", number, kind, quoted(name))
}

// String returns "low to high", or the one value.
func (r Range) String() string {
	if r[0] == r[1] {
		return fmt.Sprintf("%.6g", r[0])
	}
	return fmt.Sprintf("%.*g to %.*g", r.digits(), r[0], r.digits(), r[1])
}

// digits is six, or more for a range that is narrow for its size, such as one of time stamps.
func (r Range) digits() int {
	narrowness := max(math.Abs(r[0]), math.Abs(r[1])) / (r[1] - r[0])
	if !isFinite(narrowness) || narrowness < 1000 {
		return 6
	}
	return min(17, 4+int(math.Log10(narrowness)))
}

// rounded drops the digits that would cost a reader more than they tell.
func (r *Range) rounded() *Range {
	if r == nil {
		return nil
	}
	return &Range{roundTo(r[0], r.digits()), roundTo(r[1], r.digits())}
}

func roundTo(v float64, digits int) float64 {
	if short, err := strconv.ParseFloat(strconv.FormatFloat(v, 'g', digits, 64), 64); err == nil {
		return short
	}
	return v
}

func quoted(text string) string {
	if text == "" {
		return ""
	}
	return ` "` + text + `"`
}
