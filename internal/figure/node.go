package figure

import (
	"slices"
	"strings"
)

const octave = "octave"

// node is an object in its tree.
type node struct {
	*Object
	id       ObjectID
	children []*node
	// labels are by their roles.
	labels map[string]*node
	// octave spells the names of properties in lower case.
	octave bool
	// shown overrides the property Visible.
	shown *bool
}

// nodesOf returns a file's objects by their IDs, with nil first.
func nodesOf(file *File) []*node {
	nodes := make([]*node, 1+len(file.Objects))
	for i := range file.Objects {
		n := &node{Object: &file.Objects[i], id: ObjectID(i + 1), octave: file.Engine == octave}
		nodes[n.id] = n
		switch parent := nodes[n.Parent]; {
		case parent == nil:
		case n.Role == "":
			parent.children = append(parent.children, n)
		case parent.labels == nil:
			parent.labels = map[string]*node{n.Role: n}
		default:
			parent.labels[n.Role] = n
		}
	}
	return nodes
}

// native returns a property as the engine draws it.
func (n *node) native(name string) *Value {
	switch {
	case n == nil:
		return nil
	case n.octave:
		return n.Properties[strings.ToLower(name)]
	}
	return n.Properties[name]
}

// get returns a property as the user's code would read it.
func (n *node) get(name string) *Value {
	for _, kept := range []string{"properties", "added"} {
		if value := n.state(kept).Field(name); value != nil {
			return value
		}
	}
	return n.native(name)
}

func (n *node) state(name string) *Value {
	if n == nil {
		return nil
	}
	return n.State.Field(name)
}

func (n *node) array(name string) array { return n.get(name).numbers() }

func (n *node) is(name, word string) bool { return n.get(name).String() == word }

func (n *node) hidden() bool {
	if n.shown != nil {
		return !*n.shown
	}
	return n.is("Visible", "off")
}

func (n *node) decorates() bool { return n.state("decoration").isTrue() }

// label returns the text of a title or an axis label, as it is drawn.
func (n *node) label(role string) text { return n.labels[role].native("String").words() }

// octaveCharts are groups, told apart by a property that Octave adds to them. The first that fits is meant.
var octaveCharts = [][2]string{
	{"contourmatrix", "contour"}, {"barwidth", "bar"}, {"areagroup", "area"}, {"ldata", "errorbar"},
	{"udata", "quiver"}, {"baseline", "stem"}, {"sizedata", "scatter"}, {"xdata", "stairs"},
}

// kind is what the object stands for, where its type only says what it is made of.
func (n *node) kind() string {
	if kind := n.state("kind").String(); kind != "" {
		return kind
	}
	if tag := strings.ToLower(n.native("Tag").String()); n.Type == "axes" && (tag == "legend" || tag == "colorbar") {
		return tag
	}
	if n.octave && n.Type == "hggroup" {
		for _, chart := range octaveCharts {
			if n.Properties[chart[0]] != nil {
				return chart[1]
			}
		}
	}
	return n.Type
}

// isChart reports whether a child of the figure, of a type that is not known, has data or holds something that does.
func (n *node) isChart() bool {
	for name := range n.Properties {
		if strings.HasSuffix(name, "Data") && name != "CData" { // which a button has too
			return !n.hidden()
		}
	}
	return slices.ContainsFunc(n.children, (*node).isChart)
}
