package redraw

import (
	"fmt"
	"slices"
	"strings"

	"nelson-mcp/internal/compat"
	"nelson-mcp/internal/figure"
)

// types are the objects that can be built. nmcp_build.m knows one by its place here, from 1.
var types = []string{"figure", "axes", "hggroup", "line", "text", "patch", "surface", "image", "scatter", "contour", "uicontrol", "tiledlayout"}

// roles are the properties that hold a title or a label.
var roles = []string{"Title", "Subtitle", "XLabel", "YLabel", "ZLabel"}

// hooks are the fields of a state that name functions, which the compatibility layer calls.
var hooks = []string{"draw", "finish", "layers", "read", "remove", "shape"}

// check refuses a file that the engine cannot build, or that names any function but the layer's own helpers for drawing.
func check(file *figure.File, layer *compat.Layer) error {
	for i, o := range file.Objects {
		if !slices.Contains(types, o.Type) {
			return fmt.Errorf("the figure has an object of the type %.40q, which cannot be drawn again", o.Type)
		}
		if i > 0 && !fitsIn(o, file.Objects[o.Parent-1].Type) {
			return figure.ErrDamaged
		}
		if o.State == nil {
			continue
		}
		if len(o.State.Fields) != len(o.State.Items) { // it is not one struct
			return figure.ErrDamaged
		}
		for k, field := range o.State.Fields {
			if name, ok := namesOnlyHelpers(o.State.Items[k], layer); slices.Contains(hooks, field) && !ok {
				return fmt.Errorf("the figure file names the function %.40q, which this nelson-mcp does not draw with; run the figure's code again", name)
			}
		}
	}
	return nil
}

func fitsIn(o figure.Object, parent string) bool {
	switch {
	case o.Role != "":
		return o.Type == "text" && slices.Contains(roles, o.Role) && (parent == "axes" || parent == "tiledlayout")
	case o.Type == "axes" || o.Type == "uicontrol" || o.Type == "tiledlayout":
		return parent == "figure"
	}
	return o.Type != "figure" && (parent == "axes" || parent == "hggroup")
}

// namesOnlyHelpers returns the first name that is not one, if it is not ok.
func namesOnlyHelpers(hook *figure.Value, layer *compat.Layer) (name string, ok bool) {
	names := []*figure.Value{hook}
	if hook.Class == figure.Cell {
		names = hook.Items
	}
	for _, one := range names {
		if empty := one.Text == "" && len(one.Data)+len(one.Items) == 0; !empty && !layer.DrawsWith(one.Text) {
			return one.Text, false
		}
	}
	return "", true
}

// holdsCode reports whether a property or a field is one that the user's code may be kept in, also as text.
func holdsCode(name string) bool {
	name = strings.ToLower(name)
	// UserData could pass for a state that has not been checked.
	return strings.HasSuffix(name, "fcn") || strings.HasSuffix(name, "callback") || strings.HasSuffix(name, "function") || name == "userdata"
}

// withoutCode returns the defaults of a state, less those for properties that hold code. It has a struct for
// each type of object, whose fields are the properties as the user spelt them, which may be shortened.
func withoutCode(defaults *figure.Value) *figure.Value {
	kept := &figure.Value{Class: figure.Struct, Rows: 1, Columns: 1}
	for _, kind := range defaults.Fields {
		given, looks := defaults.Field(kind), &figure.Value{Class: figure.Struct, Rows: 1, Columns: 1}
		for i := 0; given != nil && i < min(len(given.Fields), len(given.Items)); i++ {
			name := given.Fields[i]
			begins := func(full string) bool { return strings.HasPrefix(full, strings.ToLower(name)) }
			if !holdsCode(name) && !slices.ContainsFunc([]string{"createfcn", "deletefcn", "userdata"}, begins) {
				looks.Fields, looks.Items = append(looks.Fields, name), append(looks.Items, given.Items[i])
			}
		}
		kept = withField(kept, kind, looks)
	}
	return kept
}
