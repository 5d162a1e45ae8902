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
	lines := []string{fmt.Sprintf("Axes %d%s", number, quoted(a.Title)), "  x" + a.X.text(), "  y" + a.Y.text()}
	if a.Z != nil {
		lines = append(lines, "  z"+a.Z.text())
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
	text := quoted(a.Label) + ": " + a.Limits.String()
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
	short := *r
	for i, v := range r {
		if parsed, err := strconv.ParseFloat(strconv.FormatFloat(v, 'g', r.digits(), 64), 64); err == nil {
			short[i] = parsed
		}
	}
	return &short
}

func quoted(text string) string {
	if text == "" {
		return ""
	}
	return ` "` + text + `"`
}
