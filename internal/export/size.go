package export

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

const (
	// DefaultDPI is what most journals ask for.
	DefaultDPI = 300

	minDPI, maxDPI   = 36, 1200
	minFont, maxFont = 2, 100

	// screenDPI is the number of a figure's own pixels to the inch.
	screenDPI     = 96
	pointsPerInch = 72
	mmPerInch     = 25.4
)

// Unit is what a [Length] is measured in.
type Unit string

// The units of a length.
const (
	Millimetres Unit = "mm"
	Centimetres Unit = "cm"
	Inches      Unit = "in"
	Pixels      Unit = "px"
)

// Length is a width or a height. The zero value stands for none.
type Length struct {
	Value float64
	Unit  Unit
}

var lengthText = regexp.MustCompile(`^(\d+\.?\d*|\.\d+) *(mm|cm|in|px)$`)

// ParseLength reads a text such as "85mm". An empty one gives the zero value.
func ParseLength(text string) (Length, error) {
	if text = strings.TrimSpace(text); text == "" {
		return Length{}, nil
	}
	if match := lengthText.FindStringSubmatch(strings.ToLower(text)); match != nil {
		if value, err := strconv.ParseFloat(match[1], 64); err == nil && value > 0 {
			return Length{value, Unit(match[2])}, nil
		}
	}
	return Length{}, fmt.Errorf("%.40q is not a length; give a number above 0 with mm, cm, in or px, such as 85mm", text)
}

// UnmarshalText is [ParseLength].
func (l *Length) UnmarshalText(text []byte) (err error) {
	*l, err = ParseLength(string(text))
	return err
}

func (l Length) String() string {
	if l.Value == 0 {
		return ""
	}
	return strconv.FormatFloat(l.Value, 'f', -1, 64) + string(l.Unit)
}

func (l Length) inches(dpi float64) float64 {
	switch l.Unit {
	case Millimetres:
		return l.Value / mmPerInch
	case Centimetres:
		return 10 * l.Value / mmPerInch
	case Pixels:
		return l.Value / dpi
	}
	return l.Value
}

// Column is a width that publishers often ask for.
type Column struct {
	Name  string
	Width Length
}

// Columns returns the usual widths, narrowest first.
func Columns() []Column {
	return []Column{
		{"One column", Length{85, Millimetres}},
		{"One and a half columns", Length{120, Millimetres}},
		{"Two columns", Length{175, Millimetres}},
		{"Slide", Length{250, Millimetres}},
	}
}

// Size is how large a figure is to be on paper. What is zero stays as the figure has it.
type Size struct {
	// With only one of Width and Height, the figure keeps its shape.
	Width, Height Length
	// DPI is a PNG's resolution. It is [DefaultDPI], unless a length is in pixels: the figure
	// then keeps its layout at that many pixels, and the resolution is what follows.
	DPI float64
	// FontSize is that of the tick labels, in points. Other texts keep their proportion to it.
	FontSize float64
}

func (s Size) check() error {
	switch {
	case s.DPI != 0 && !(s.DPI >= minDPI && s.DPI <= maxDPI):
		return fmt.Errorf("a resolution of %g dpi is outside the limits of %d to %d", s.DPI, minDPI, maxDPI)
	case s.FontSize != 0 && !(s.FontSize >= minFont && s.FontSize <= maxFont):
		return fmt.Errorf("a font size of %g is outside the limits of %d to %d points", s.FontSize, minFont, maxFont)
	}
	return nil
}

// paper is a size that has been worked out. Its sides are in inches.
type paper struct{ width, height, dpi float64 }

// onPaper fills in a size from a figure's own, which is in its own pixels.
func (s Size) onPaper(ownWidth, ownHeight float64, vectors bool) paper {
	dpi := cmp.Or(s.DPI, DefaultDPI)
	switch {
	case s.DPI != 0:
	case vectors:
		dpi = screenDPI
	case s.Width.Unit == Pixels:
		dpi = min(max(math.Round(screenDPI*s.Width.Value/ownWidth), screenDPI), maxDPI)
	case s.Height.Unit == Pixels:
		dpi = min(max(math.Round(screenDPI*s.Height.Value/ownHeight), screenDPI), maxDPI)
	}
	shape := ownWidth / ownHeight
	width := cmp.Or(s.Width.inches(dpi), s.Height.inches(dpi)*shape, ownWidth/screenDPI)
	return paper{width, cmp.Or(s.Height.inches(dpi), width/shape), dpi}
}

func (p paper) String() string {
	round := func(inches float64) float64 { return math.Round(inches*mmPerInch*10) / 10 }
	return fmt.Sprintf("%g × %g mm", round(p.width), round(p.height))
}
