package redraw

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"nelson-mcp/internal/figure"
)

// Bounds on a view. The sides are in the figure's own pixels.
const (
	minSide            = 32
	minScale, maxScale = 0.25, 16
	minFont, maxFont   = 2, 100
)

// View is how a figure is to be seen. What is zero stays as it was captured.
type View struct {
	// Axes are by their numbers in the description, from 1.
	Axes map[int]AxesView
	// Visible shows or hides series, by the IDs that a [figure.LegendEntry] or a [figure.Tip] gives.
	Visible map[figure.ObjectID]bool
	// Width and Height are the drawing's, in pixels. With only one, the figure keeps its shape.
	// The figure is laid out again at Width / Scale by Height / Scale of its own pixels.
	Width, Height int
	// Scale is the number of pixels to one of the figure's own, which is a 96th of an inch: for a resolution, dpi / 96.
	// It is adjusted by under a pixel, to give the very Width. Another scale needs another engine, and so a start.
	Scale float64
	// FontSize is that of the first axes' tick labels, in points. Other texts keep their proportion to it, in whole points.
	FontSize float64
	// Fineness above 1 has Nelson paint the figure in a window so many times as large, at a scale so much smaller.
	// It puts every point on a whole pixel of its window, which shows on paper. It needs the compatibility layer.
	Fineness int
}

// AxesView is how one axes is to be seen. Limits are the numbers of a [figure.Axis], also for dates and categories.
type AxesView struct {
	X, Y, Y2, Z *figure.Range
	// Angle is the azimuth and the elevation, in degrees.
	Angle *[2]float64
}

// layout is all that a figure has to be built again for.
type layout struct {
	File *figure.File
	// width and height are in the figure's own pixels.
	width, height int
	// fontFactor multiplies the size of every font.
	fontFactor float64
}

// job is a request that has been checked.
type job struct {
	Request
	layout layout
	scene  *figure.Scene
	// origin has the size and the scale of the drawing.
	origin figure.Origin
	// settings hold Nelson's literal for each property that the view sets.
	settings map[setting]string
}

type setting struct {
	object   figure.ObjectID
	property string
}

func newJob(request Request) (job, error) {
	request.Format = cmp.Or(request.Format, PNG)
	if !slices.Contains([]Format{PNG, SVG, PDF}, request.Format) {
		return job{}, fmt.Errorf("a figure is drawn as png, svg or pdf, and not as %q", request.Format)
	}
	j := job{Request: request, scene: request.File.Scene(), settings: map[setting]string{}}
	return j, errors.Join(j.chooseSize(), j.chooseFont(), j.chooseSettings())
}

func (j *job) chooseSize() error {
	file, view := j.File, j.View
	scale := cmp.Or(view.Scale, file.Scale)
	if !(scale >= minScale && scale <= maxScale) {
		return fmt.Errorf("a resolution of %.4g dpi is outside the limits of %g to %d", 96*scale, 96*minScale, 96*maxScale)
	}
	width, height := float64(view.Width), float64(view.Height)
	shape := float64(file.Width) / float64(file.Height)
	if width == 0 {
		width = math.Round(cmp.Or(height*shape, float64(file.Width)/file.Scale*scale))
	}
	if height == 0 {
		height = math.Round(width / shape)
	}
	if min(width, height) < minSide*scale || max(width, height) > figure.MaxSide || width*height > figure.MaxPixels {
		return fmt.Errorf("a drawing of %.0f×%.0f pixels is outside the limits of %.0f to %d a side and %d million in all",
			width, height, math.Ceil(minSide*scale), figure.MaxSide, figure.MaxPixels/1_000_000)
	}
	own := math.Round(width / scale)
	if math.Round(own*scale) != width {
		scale = width / own
	}
	j.layout = layout{File: file, width: int(own), height: int(math.Round(height / scale)), fontFactor: 1}
	j.origin = file.Origin
	j.origin.Width, j.origin.Height, j.origin.Scale = int(width), int(height), scale
	return nil
}

// engineScale is the number of pixels to one of the window's.
func (j *job) engineScale() float64 { return j.origin.Scale / float64(j.fineness()) }

func (j *job) fineness() int {
	if !j.File.Layer {
		return 1
	}
	return max(1, j.View.Fineness)
}

func (j *job) chooseFont() error {
	size, usual := j.View.FontSize, 10.0
	if size == 0 {
		return nil
	}
	if !(size >= minFont && size <= maxFont) {
		return fmt.Errorf("a font size of %g is outside the limits of %d to %d points", size, minFont, maxFont)
	}
	for _, placement := range j.scene.Placements() {
		if own := j.File.Objects[placement.Object-1].Properties["FontSize"].At(0); placement.Axes == 1 && own > 0 {
			usual = own
		}
	}
	j.layout.fontFactor = size / usual
	return nil
}

func (j *job) chooseSettings() error {
	placements := j.scene.Placements()
	for number, view := range j.View.Axes {
		i := slices.IndexFunc(placements, func(p figure.Placement) bool { return p.Axes == number })
		if i < 0 {
			return fmt.Errorf("the figure has no axes %d", number)
		}
		if err := j.setAxes(placements[i], view); err != nil {
			return fmt.Errorf("axes %d %w", number, err)
		}
	}
	for id, visible := range j.View.Visible {
		if id < 2 || int(id) > len(j.File.Objects) {
			return fmt.Errorf("the figure has no series with the ID %d", id)
		}
		j.settings[setting{id, "Visible"}] = map[bool]string{true: "'on'", false: "'off'"}[visible]
	}
	return nil
}

func (j *job) setAxes(axes figure.Placement, view AxesView) error {
	if axes.Fixed && view != (AxesView{}) {
		return errors.New("is a chart that cannot be zoomed or turned")
	}
	for _, limit := range []struct {
		setting
		limits *figure.Range
		axis   *figure.Axis
	}{
		{setting{axes.Object, "XLim"}, view.X, &axes.X}, {setting{axes.Object, "YLim"}, view.Y, &axes.Y},
		{setting{axes.Object, "ZLim"}, view.Z, &axes.Z}, {setting{axes.Right, "YLim"}, view.Y2, axes.Y2},
	} {
		switch r := limit.limits; {
		case r == nil:
		case limit.axis == nil:
			return errors.New("has no second y axis")
		case !(r[0] < r[1]) || math.IsInf(r[1]-r[0], 0) || limit.axis.Scale == figure.Log && r[0] <= 0:
			return fmt.Errorf("cannot have the limits %g to %g; they must be finite, rise, and on a log axis be positive", r[0], r[1])
		case r[1]-r[0] < 1e-13*max(math.Abs(r[0]), math.Abs(r[1]), 1e-280): // Nelson would never finish stepping from tick to tick
			return errors.New("cannot be zoomed any further")
		default:
			j.settings[limit.setting] = pair(*r)
		}
	}
	if angle := view.Angle; angle != nil {
		if math.IsInf(angle[0], 0) || math.IsNaN(angle[0]) || !(math.Abs(angle[1]) <= 90) {
			return fmt.Errorf("cannot be seen from the angle %g, %g; the elevation is from -90 to 90", angle[0], angle[1])
		}
		j.settings[setting{axes.Object, "View"}] = pair([2]float64{math.Remainder(angle[0], 360), angle[1]})
	}
	return nil
}

func pair(numbers [2]float64) string { return fmt.Sprintf("[%.17g, %.17g]", numbers[0], numbers[1]) }

// statements returns what takes a figure that has the settings before to those of the job.
// It is not ok if one of them would have to be taken back.
func (j *job) statements(before map[setting]string) (code string, ok bool) {
	for one := range before {
		if j.settings[one] == "" {
			return "", false
		}
	}
	for _, one := range slices.SortedFunc(maps.Keys(j.settings), func(a, b setting) int {
		return cmp.Or(cmp.Compare(a.object, b.object), cmp.Compare(a.property, b.property))
	}) {
		// Limits are all set again, as linked axes may have moved them.
		code += fmt.Sprintf("set(objects(%d), '%s', %s); ", one.object, one.property, j.settings[one])
	}
	return code, true
}
