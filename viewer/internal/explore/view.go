package explore

import (
	"maps"
	"math"
	"slices"

	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/redraw"
)

// maxElevation stops short of the view from above, in which a plot would count as flat.
const maxElevation = 89

type direction int

const (
	alongX direction = iota
	alongY
	alongY2
	alongZ
)

var directions = []direction{alongX, alongY, alongY2, alongZ}

// axisID names one axis of one axes.
type axisID struct {
	axes int
	direction
}

// of returns nil for a second y axis that is not there.
func (d direction) of(p *figure.Placement) *figure.Axis {
	return [...]*figure.Axis{&p.X, &p.Y, p.Y2, &p.Z}[d]
}

// view is what the person has changed. It is shared with drawings under way, so only a clone is written to.
type view struct {
	limits  map[axisID]figure.Range
	angles  map[int][2]float64
	visible map[figure.ObjectID]bool
}

func (v view) empty() bool { return len(v.limits)+len(v.angles)+len(v.visible) == 0 }

func (v view) clone() view {
	clone := view{map[axisID]figure.Range{}, map[int][2]float64{}, map[figure.ObjectID]bool{}}
	maps.Copy(clone.limits, v.limits)
	maps.Copy(clone.angles, v.angles)
	maps.Copy(clone.visible, v.visible)
	return clone
}

func (v view) request() redraw.View {
	if v.empty() {
		return redraw.View{}
	}
	all := map[int]redraw.AxesView{}
	for id, limits := range v.limits {
		axes := all[id.axes]
		*[...]**figure.Range{&axes.X, &axes.Y, &axes.Y2, &axes.Z}[id.direction] = &limits
		all[id.axes] = axes
	}
	for number, angle := range v.angles {
		axes := all[number]
		axes.Angle = &angle
		all[number] = axes
	}
	return redraw.View{Axes: all, Visible: v.visible}
}

// applied returns an axes as it will be once the view has been drawn.
func (v view) applied(p figure.Placement) figure.Placement {
	if p.Y2 != nil {
		p.Y2 = new(*p.Y2)
	}
	for _, d := range directions {
		if limits, set := v.limits[axisID{p.Axes, d}]; set {
			d.of(&p).Limits = limits
		}
	}
	if angle, set := v.angles[p.Axes]; set {
		p.Angle = angle
	}
	return p
}

func frameOf(p figure.Placement) figure.Frame {
	return figure.Frame{Axes: p.Axes, Left: p.Area.Left, Top: p.Area.Top, Right: p.Area.Right, Bottom: p.Area.Bottom, X: p.X, Y: p.Y, Y2: p.Y2}
}

func (s Shown) placement(axes int) (figure.Placement, bool) {
	if i := slices.IndexFunc(s.placements, func(p figure.Placement) bool { return p.Axes == axes }); i >= 0 {
		return s.placements[i], true
	}
	return figure.Placement{}, false
}

func (s Shown) isFlat(axes int) bool {
	return slices.ContainsFunc(s.frames, func(f figure.Frame) bool { return f.Axes == axes })
}

// Axes returns those that can be zoomed, as the view has them. Of two that overlap, the upper comes later.
func (e *Explorer) Axes() []figure.Placement {
	var all []figure.Placement
	for _, p := range e.shown.placements {
		if e.Live() && !p.Fixed && (e.shown.isFlat(p.Axes) || p.ThreeD && p.Area.Right > p.Area.Left) {
			all = append(all, e.wanted.applied(p))
		}
	}
	return all
}

// AxesNumbered returns one of Axes.
func (e *Explorer) AxesNumbered(number int) (figure.Placement, bool) {
	return Shown{placements: e.Axes()}.placement(number)
}

// Frames returns the axes whose pixels can be read as data, as the view has them.
func (e *Explorer) Frames() []figure.Frame {
	var frames []figure.Frame
	for _, p := range e.shown.placements {
		if e.shown.isFlat(p.Axes) {
			frames = append(frames, frameOf(e.wanted.applied(p)))
		}
	}
	return frames
}

// Zoomed reports whether the view has limits of its own for an axes.
func (e *Explorer) Zoomed(axes int) bool {
	return slices.ContainsFunc(directions, func(d direction) bool {
		_, set := e.wanted.limits[axisID{axes, d}]
		return set
	})
}

// Target is the part of an axes that a gesture acts on.
type Target struct {
	figure.Placement
	// OnlyX is set on the tick labels below a flat axes, and OnlyY on those beside it.
	OnlyX, OnlyY bool
}

// TargetAt returns the axes nearest to a pixel, if that is one of Axes. Its tick labels are taken to lie within margin of it.
func (e *Explorer) TargetAt(x, y, margin float64) (target Target, found bool) {
	least := math.Inf(1)
	for _, p := range e.shown.placements {
		offX, offY := max(p.Area.Left-x, x-p.Area.Right, 0), max(p.Area.Top-y, y-p.Area.Bottom, 0)
		if distance := math.Hypot(offX, offY); distance <= least {
			onLabels := !p.ThreeD && distance <= margin
			least, target = distance, Target{p, onLabels && offX == 0 && y > p.Area.Bottom, onLabels && offY == 0 && offX > 0}
		}
	}
	target.Placement, found = e.AxesNumbered(target.Axes)
	return target, found
}

// Zoom magnifies a flat axes about a pixel, and one in three dimensions about its middle.
// It reports false if the numbers would be too close or too large to draw.
func (e *Explorer) Zoom(target Target, x, y, factor float64) bool {
	a := target.Area
	if target.ThreeD {
		part := [2]float64{0.5 - 0.5/factor, 0.5 + 0.5/factor}
		return e.narrow(target.Axes, map[direction][2]float64{alongX: part, alongY: part, alongZ: part})
	}
	x, y = min(max(x, a.Left), a.Right), min(max(y, a.Top), a.Bottom)
	return e.Show(target, figure.Area{Left: x + (a.Left-x)/factor, Top: y + (a.Top-y)/factor, Right: x + (a.Right-x)/factor, Bottom: y + (a.Bottom-y)/factor})
}

// ScreenDirections returns how far the x, y and z of a unit cube go to the right and up, seen from an azimuth and an elevation.
func ScreenDirections(angle [2]float64) (right, up [3]float64) {
	sinAz, cosAz := math.Sincos(angle[0] * math.Pi / 180)
	sinEl, cosEl := math.Sincos(angle[1] * math.Pi / 180)
	return [3]float64{cosAz, sinAz, 0}, [3]float64{-sinAz * sinEl, cosAz * sinEl, cosEl}
}

// Pan moves the data by some pixels. In three dimensions that is exact only where the axes fills its place.
func (e *Explorer) Pan(target Target, dx, dy float64) bool {
	a := target.Area
	if target.ThreeD {
		right, up := ScreenDirections(target.Angle)
		extent := func(v [3]float64) float64 { return math.Abs(v[0]) + math.Abs(v[1]) + math.Abs(v[2]) }
		parts := map[direction][2]float64{}
		for i, d := range []direction{alongX, alongY, alongZ} {
			by := dy/(a.Bottom-a.Top)*extent(up)*up[i] - dx/(a.Right-a.Left)*extent(right)*right[i]
			parts[d] = [2]float64{by, 1 + by}
		}
		return e.narrow(target.Axes, parts)
	}
	return e.Show(target, figure.Area{Left: a.Left - dx, Top: a.Top - dy, Right: a.Right - dx, Bottom: a.Bottom - dy})
}

// Show fills a flat axes with what lies in a box of pixels, which may reach beyond it.
func (e *Explorer) Show(target Target, box figure.Area) bool {
	a := target.Area
	width, height := a.Right-a.Left, a.Bottom-a.Top
	x, y := [2]float64{(box.Left - a.Left) / width, (box.Right - a.Left) / width}, [2]float64{(a.Bottom - box.Bottom) / height, (a.Bottom - box.Top) / height}
	// The other direction is set too, or the engine would fit it to the data that are left.
	if target.OnlyX {
		y = [2]float64{0, 1}
	} else if target.OnlyY {
		x = [2]float64{0, 1}
	}
	return e.narrow(target.Axes, map[direction][2]float64{alongX: x, alongY: y, alongY2: y})
}

// narrow keeps a part of each axis, given in fractions from its left or lower end.
func (e *Explorer) narrow(axes int, parts map[direction][2]float64) bool {
	p, ok := e.AxesNumbered(axes)
	if !ok {
		return false
	}
	next := e.wanted.clone()
	for d, part := range parts {
		axis := d.of(&p)
		if axis == nil {
			continue
		}
		limits := partOf(*axis, part)
		if !drawable(limits, axis.Scale) {
			return false
		}
		next.limits[axisID{axes, d}] = limits
		e.followLinks(next, axisID{axes, d})
	}
	e.want(next)
	return true
}

func partOf(axis figure.Axis, part [2]float64) figure.Range {
	unit := figure.Frame{Right: 1, Bottom: 1, X: axis}
	from, _ := unit.Data(part[0], 0)
	to, _ := unit.Data(part[1], 0)
	return figure.Range{min(from, to), max(from, to)}
}

// drawable leaves each tick some digits of its own, and the engine room to compute.
func drawable(r figure.Range, scale figure.Scale) bool {
	size := max(math.Abs(r[0]), math.Abs(r[1]))
	return size < 1e150 && r[1]-r[0] > max(1e-12*size, 1e-150) && (scale != figure.Log || r[0] > 1e-150)
}

// Turn adds degrees to the azimuth and the elevation of an axes in three dimensions.
func (e *Explorer) Turn(axes int, azimuth, elevation float64) {
	if p, ok := e.AxesNumbered(axes); ok && p.ThreeD {
		next := e.wanted.clone()
		next.angles[axes] = [2]float64{math.Remainder(p.Angle[0]+azimuth, 360), min(max(p.Angle[1]+elevation, -maxElevation), maxElevation)}
		e.want(next)
	}
}

// Turning reports whether an axes has yet to be drawn from its angle.
func (e *Explorer) Turning(axes int) bool { return e.wanted.angles[axes] != e.shown.view.angles[axes] }

// LegendEntries returns those that Toggle takes, as the view has them.
func (e *Explorer) LegendEntries() []figure.LegendEntry {
	if !e.Live() {
		return nil
	}
	entries := slices.Clone(e.shown.entries)
	for i, entry := range entries {
		if visible, set := e.wanted.visible[entry.Object]; set {
			entries[i].Hidden = !visible
		} else if visible, set := e.shown.view.visible[entry.Object]; set {
			entries[i].Hidden = visible // it is being put back
		}
	}
	return entries
}

// Toggle hides an entry's series, or shows it again.
func (e *Explorer) Toggle(entry figure.LegendEntry) {
	next := e.wanted.clone()
	if _, set := next.visible[entry.Object]; set {
		delete(next.visible, entry.Object)
	} else {
		next.visible[entry.Object] = entry.Hidden
	}
	e.want(next)
}

// learnLinks finds the axes that linkaxes has tied: they come back with the limits that were asked for another.
// From then on they are set together, or the one that the engine sets last would always win.
func (s *subject) learnLinks(drawn Shown) {
	for _, p := range drawn.placements {
		captured, _ := s.captured.placement(p.Axes)
		expected := drawn.view.applied(captured)
		for id, limits := range drawn.view.limits {
			axis, own := id.of(&p), axisID{p.Axes, id.direction}
			if axis == nil || axis.Limits != limits || id.of(&expected).Limits == limits || s.leader(own) == s.leader(id) {
				continue
			}
			s.links[s.leader(own)] = s.leader(id)
			if _, set := s.wanted.limits[id]; set {
				s.wanted = s.wanted.clone()
				s.followLinks(s.wanted, id)
			}
		}
	}
}

// leader names the group of axes that an axis is tied to.
func (s *subject) leader(id axisID) axisID {
	for next, tied := s.links[id]; tied; next, tied = s.links[id] {
		id = next
	}
	return id
}

func (s *subject) followLinks(v view, changed axisID) {
	for _, p := range s.captured.placements {
		if other := (axisID{p.Axes, changed.direction}); s.leader(other) == s.leader(changed) {
			v.limits[other] = v.limits[changed]
		}
	}
}

// inheritance is a view, with the axes that it was chosen on.
type inheritance struct {
	view view
	from Shown
}

func (s *subject) inheritance() *inheritance {
	if s.wanted.empty() {
		return s.inherited
	}
	return &inheritance{s.wanted, s.captured}
}

// inherit takes over the limits and the angle of each axes that the two revisions drew alike.
// Elsewhere they might show nothing, or hide what the agent has changed.
func (e *Explorer) inherit() {
	if e.inherited == nil {
		return
	}
	before, next := *e.inherited, view{}.clone()
	e.inherited = nil
	for _, p := range e.Axes() {
		was, ok := before.from.placement(p.Axes)
		if !ok || was.ThreeD != p.ThreeD || was.Angle != p.Angle || slices.ContainsFunc(directions, func(d direction) bool { return !alike(d.of(&was), d.of(&p)) }) {
			continue
		}
		for id, limits := range before.view.limits {
			if id.axes == p.Axes {
				next.limits[id] = limits
			}
		}
		if angle, set := before.view.angles[p.Axes]; set {
			next.angles[p.Axes] = angle
		}
	}
	e.want(next)
}

func alike(a, b *figure.Axis) bool {
	return a == b || a != nil && b != nil && a.Limits == b.Limits && a.Scale == b.Scale && a.Type == b.Type
}
