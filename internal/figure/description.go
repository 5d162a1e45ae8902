// Package figure says what a captured figure shows, what is wrong with it, and
// where its data lie on its picture.
package figure

// Description is a figure in words and numbers, for a reader who cannot see it.
type Description struct {
	Title       string `json:"title,omitempty"`
	Axes        []Axes `json:"axes,omitempty"`
	OmittedAxes int    `json:"omitted_axes,omitempty"`
	// Unavailable says why the engine could not describe the figure.
	Unavailable string `json:"unavailable,omitempty"`
}

// Axes describes one plot of a figure. Z is set for a 3-D view only, and Y2 for a second y axis.
type Axes struct {
	Title    string `json:"title,omitempty"`
	Subtitle string `json:"subtitle,omitempty"`
	// Polar is set where x is an angle in radians, and y a radius.
	Polar         bool     `json:"polar,omitempty"`
	X             Axis     `json:"x"`
	Y             Axis     `json:"y"`
	Y2            *Axis    `json:"y2,omitempty"`
	Z             *Axis    `json:"z,omitempty"`
	Colorbar      *Axis    `json:"colorbar,omitempty"`
	Legend        []string `json:"legend,omitempty"`
	Series        []Series `json:"series,omitempty"`
	OmittedSeries int      `json:"omitted_series,omitempty"`
}

// Scale is how an axis spaces its values.
type Scale string

// The scales of an axis.
const (
	Linear Scale = "linear"
	Log    Scale = "log"
)

// Axis is one direction of an Axes.
type Axis struct {
	Label    string   `json:"label,omitempty"`
	Limits   Range    `json:"limits"`
	Scale    Scale    `json:"scale"`
	Reversed bool     `json:"reversed,omitempty"`
	Type     AxisType `json:"type,omitempty"`
	// Dates are the limits of a Datetime axis, in a description.
	Dates             []string `json:"dates,omitempty"`
	Categories        []string `json:"categories,omitempty"`
	OmittedCategories int      `json:"omitted_categories,omitempty"`
}

// Range is a least and a greatest value, both finite.
type Range [2]float64

// Contains reports whether v lies in r, ends included.
func (r Range) Contains(v float64) bool { return r[0] <= v && v <= r[1] }

// include returns r widened to hold v. A nil Range holds nothing yet.
func (r *Range) include(v float64) *Range {
	if r == nil {
		return &Range{v, v}
	}
	r[0], r[1] = min(r[0], v), max(r[1], v)
	return r
}

// Series describes one line, surface, image or the like. A range is absent
// where there is no finite value. For an image, Z holds its values.
type Series struct {
	Kind      string `json:"kind"`
	Name      string `json:"name,omitempty"`
	Points    int    `json:"points"`
	X         *Range `json:"x,omitempty"`
	Y         *Range `json:"y,omitempty"`
	Z         *Range `json:"z,omitempty"`
	NonFinite int    `json:"non_finite"`
	// OnY2 is set for a series on the second y axis.
	OnY2 bool `json:"on_y2,omitempty"`
	// Edges and Counts are the bins of a histogram that has few enough. Counts are as it normalises them.
	Edges  []float64 `json:"edges,omitempty"`
	Counts []float64 `json:"counts,omitempty"`
}

// Warning is a likely mistake in a figure, with its remedy.
type Warning struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

// Heading is the best short name for the figure, or "" when it has none.
func (d Description) Heading() string {
	if d.Title != "" {
		return d.Title
	}
	for _, axes := range d.Axes {
		if axes.Title != "" {
			return axes.Title
		}
	}
	return ""
}
