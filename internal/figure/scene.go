package figure

import (
	"cmp"
	"math"
	"slices"
)

// Scene is a figure file read as plots and series, and where those lie on its picture. It is safe for concurrent use.
type Scene struct {
	file  *File
	nodes []*node
	title text
	// plots are in reading order, which is not the order of creation.
	plots []*plot
	// unknown counts the charts that are no axes, as Nelson 2 has them.
	unknown int
}

// Scene reads the file's objects. It does not go through their data.
func (f *File) Scene() *Scene {
	s := &Scene{file: f, nodes: nodesOf(f)}
	root := s.nodes[1]
	s.title = root.get("Name").words()
	children := slices.Clone(root.children)
	for _, child := range root.children {
		if child.Type == "tiledlayout" { // in Nelson 2 it may hold the axes
			children = append(children, child.children...)
		}
	}
	for _, child := range children {
		switch kind := child.kind(); {
		case kind == "tiledlayout" || kind == "sheet":
			s.title = cmp.Or(child.label("Title"), s.title)
		case kind == "legend" || kind == "colorbar" || child.decorates() || s.at(child.state("left")) != nil:
		case child.Type != "axes":
			if child.isChart() {
				s.unknown++
			}
		default:
			if p := s.newPlot(child); !p.hidden() || len(p.series) > 0 {
				s.plots = append(s.plots, p)
			}
		}
	}
	slices.SortStableFunc(s.plots, func(a, b *plot) int {
		return cmp.Or(cmp.Compare(a.row(), b.row()), cmp.Compare(a.box.Left, b.box.Left))
	})
	for i, p := range s.plots {
		p.number = i + 1
	}
	return s
}

// ViewOf returns the scene of a file that was made from the scene's own by [File.Changed]. Its axes and series keep their numbers.
// visible tells of the objects that have been shown or hidden since.
func (s *Scene) ViewOf(changed *File, visible map[ObjectID]bool) *Scene {
	view := &Scene{file: changed, nodes: nodesOf(changed), title: s.title}
	for id, shown := range visible {
		view.nodes[id].shown = &shown
	}
	for _, before := range s.plots {
		p := view.newPlot(view.nodes[before.id])
		p.number, p.series = before.number, slices.Clone(before.series)
		for i := range p.series {
			p.series[i].node = view.nodes[p.series[i].id]
		}
		view.plots = append(view.plots, p)
	}
	return view
}

// at returns the object that a handle names, or nil.
func (s *Scene) at(handle *Value) *node {
	if id := handle.At(0); handle != nil && handle.Class == Handle && id >= 1 && id < float64(len(s.nodes)) {
		return s.nodes[int(id)]
	}
	return nil
}

// attached returns the legend or the colour bar of an axes, if it shows.
func (s *Scene) attached(axes *node, kind string) *node {
	for _, child := range s.nodes[1].children {
		if axes != nil && child.kind() == kind && s.at(child.state("peer")) == axes && !child.hidden() {
			return child
		}
	}
	return nil
}

// Placement says where an axes lies on the picture, and what it shows. Unlike a [Frame], every axes has one.
type Placement struct {
	// Axes counts from 1, in the order of Description.Axes.
	Axes int
	Area Area
	// Object is the axes, and Right the one that holds its second y axis, or 0.
	Object, Right ObjectID
	X, Y, Z       Axis
	// Y2 is the second y axis.
	Y2 *Axis
	// ThreeD is set where the axes is seen at an angle. Angle is its azimuth and elevation, in degrees.
	ThreeD bool
	Angle  [2]float64
	// Fixed is set for a chart whose limits are not those of its data, such as a polar plot. It cannot be zoomed or turned.
	Fixed bool
}

// Area is a box on the picture, in pixels from its top left corner.
type Area struct{ Left, Top, Right, Bottom float64 }

// Contains reports whether a pixel lies in a, edges included.
func (a Area) Contains(x, y float64) bool {
	return a.Left <= x && x <= a.Right && a.Top <= y && y <= a.Bottom
}

func (a Area) size() float64 { return (a.Right - a.Left) * (a.Bottom - a.Top) }

// Placements returns each axes. Of two that overlap, the smaller comes later, as an inset lies on top.
func (s *Scene) Placements() []Placement {
	var placements []Placement
	for _, p := range s.stacked() {
		view := p.native("View")
		placement := Placement{
			Axes: p.number, Area: p.box, Object: p.id, X: p.x, Y: p.y, Z: p.z, Y2: p.y2,
			ThreeD: p.threeD, Angle: [2]float64{view.At(0), view.At(1)}, Fixed: p.kind() != "axes",
		}
		if p.right != nil {
			placement.Right = p.right.id
		}
		placements = append(placements, placement)
	}
	return placements
}

// Frames returns the axes whose pixels can be read as data, in the order of Placements.
func (s *Scene) Frames() []Frame {
	var frames []Frame
	for _, p := range s.stacked() {
		if p.isFlat() {
			frames = append(frames, p.frame())
		}
	}
	return frames
}

func (s *Scene) stacked() []*plot {
	return slices.SortedStableFunc(slices.Values(s.plots), func(a, b *plot) int {
		return cmp.Compare(math.Round(b.box.size()), math.Round(a.box.size()))
	})
}

// area returns the place of a Position in these units, or an empty one.
func (s *Scene) area(position array, units string) Area {
	width, height := float64(s.file.Width), float64(s.file.Height)
	unitX, unitY := width, height
	switch units {
	case "normalized":
	case "pixels":
		unitX, unitY = s.file.Scale, s.file.Scale
	default:
		return Area{}
	}
	left, bottom := position.at(0)*unitX, height-position.at(1)*unitY
	area := Area{Left: left, Top: bottom - position.at(3)*unitY, Right: left + position.at(2)*unitX, Bottom: bottom}
	if !isFinite(area.size()) || area.Right <= area.Left || area.Bottom <= area.Top {
		return Area{}
	}
	return area
}

func (s *Scene) areaOf(axes *node) Area {
	return s.area(axes.native("Position").numbers(), axes.native("Units").String())
}
