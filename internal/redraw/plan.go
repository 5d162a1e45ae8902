package redraw

import (
	"bufio"
	"encoding/binary"
	"errors"
	"maps"
	"math"
	"os"
	"runtime"
	"slices"
	"strings"
	"unicode/utf16"

	"nelson-mcp/internal/figure"
)

// figureProperties are all that the looks of a figure depend on, beside its size.
var figureProperties = []string{"Alphamap", "Color", "Colormap", "GraphicsSmoothing", "Name"}

// unsettable are read-only, or are worked out by Nelson, or are set in steps of their own.
var unsettable = slices.Concat(roles, []string{
	"BeingDeleted", "BoundingBox", "Children", "ContourMatrix", "Extent", "GridSize", "InnerPosition", "Layout", "Parent",
	"TileArrangement", "ToolBar", "Type", "UserData",
})

// planner lists the calls of set that turn bare objects into those of a file.
type planner struct {
	layout
	steps   []*figure.Value
	cleaned map[*figure.Value]*figure.Value
}

func (p *planner) plan() {
	objects := p.File.Objects
	children := make([][]figure.ObjectID, 1+len(objects))
	for i, o := range objects {
		id := figure.ObjectID(i + 1)
		switch o.Type {
		case "figure":
			p.set(id, p.properties(o, func(name string) bool { return slices.Contains(figureProperties, name) })...)
		case "axes":
			// A change of units converts the position, and the other properties turn their modes to manual.
			p.set(id, p.properties(o, func(name string) bool { return name == "Units" })...)
			p.set(id, p.properties(o, func(name string) bool { return name != "Units" && !strings.HasSuffix(name, "Mode") })...)
		case "uicontrol", "tiledlayout":
			p.set(id, p.properties(o, func(string) bool { return true })...)
		default:
			p.set(id, append(p.properties(o, func(string) bool { return true }), figure.TextValue("Parent"), figure.HandleValue(o.Parent))...)
		}
		if p.File.Layer && (o.State != nil || id == 1) {
			wrapped := withField(withField(nil, "user", figure.NumberValue()), "compat_state", p.state(o))
			p.set(id, figure.TextValue("UserData"), p.clean(wrapped))
		}
		if o.Role == "" {
			children[o.Parent] = append(children[o.Parent], id)
		}
	}
	for i, o := range slices.Backward(objects) {
		id := figure.ObjectID(i + 1)
		if o.Role != "" {
			p.set(o.Parent, figure.TextValue(o.Role), figure.HandleValue(id))
		}
		if len(children[id]) > 0 && id > 1 {
			p.set(id, figure.TextValue("Children"), figure.HandleValue(children[id]...))
		}
		if o.Type == "axes" {
			p.set(id, p.properties(o, func(name string) bool { return strings.HasSuffix(name, "Mode") })...)
		}
	}
	p.set(1, p.properties(objects[0], func(name string) bool { return name == "CurrentAxes" })...)
}

func (p *planner) set(id figure.ObjectID, pairs ...*figure.Value) {
	if len(pairs) > 0 {
		p.steps = append(p.steps, figure.CellValue(append([]*figure.Value{figure.HandleValue(id)}, pairs...)...))
	}
}

// properties returns, as pairs, those of an object's properties that are wanted and can be set.
func (p *planner) properties(o figure.Object, wanted func(name string) bool) (pairs []*figure.Value) {
	for _, name := range slices.Sorted(maps.Keys(o.Properties)) {
		value := o.Properties[name]
		switch {
		case !wanted(name) || holdsCode(name) || slices.Contains(unsettable, name):
			continue
		case strings.HasSuffix(name, "TickLabel") && value.Class == figure.Char:
			value = figure.CellValue(value) // or Nelson would split it at each |
		case name == "FontSize":
			value = p.fontSize(value)
		}
		pairs = append(pairs, figure.TextValue(name), p.clean(value))
	}
	return pairs
}

// fontSize rounds, where Nelson would cut off the fraction.
func (p *planner) fontSize(size *figure.Value) *figure.Value {
	if p.fontFactor == 1 || size.Len() != 1 {
		return size
	}
	return figure.NumberValue(max(1, math.Round(size.At(0)*p.fontFactor)))
}

// state returns an object's state as the drawing needs it.
func (p *planner) state(o figure.Object) *figure.Value {
	if defaults := o.State.Field("defaults"); defaults != nil {
		o.State = withField(o.State, "defaults", withoutCode(defaults))
	}
	switch {
	case o.Type == "figure":
		return withField(o.State, "place", figure.NumberValue(0, 0, float64(p.width), float64(p.height)))
	case o.Type == "axes" && o.State.Field("side") != nil:
		return withField(o.State, "side", figure.TextValue("left")) // or a view's YLim would go to the second y axis
	}
	return o.State
}

// withField returns a copy of a struct, which may be nil, that has this field.
func withField(one *figure.Value, name string, value *figure.Value) *figure.Value {
	changed := &figure.Value{Class: figure.Struct, Rows: 1, Columns: 1, Fields: []string{name}, Items: []*figure.Value{value}}
	for i := 0; one != nil && i < len(one.Fields); i++ {
		if one.Fields[i] != name {
			changed.Fields, changed.Items = append(changed.Fields, one.Fields[i]), append(changed.Items, one.Items[i])
		}
	}
	return changed
}

// clean returns a value as nmcp_unpack.m takes it: with no code, no handle from outside the
// figure, and a struct as a cell of its fields' names and a cell of their values.
func (p *planner) clean(v *figure.Value) *figure.Value {
	if cleaned := p.cleaned[v]; cleaned != nil {
		return cleaned
	}
	cleaned := v
	switch v.Class {
	case figure.Handle:
		var ids []figure.ObjectID
		for i := range v.Len() {
			if id := v.At(i); id >= 1 && id <= float64(len(p.File.Objects)) {
				ids = append(ids, figure.ObjectID(id))
			}
		}
		if cleaned = figure.HandleValue(ids...); len(ids) == v.Rows*v.Columns {
			cleaned.Rows, cleaned.Columns = v.Rows, v.Columns
		}
	case figure.Cell:
		cleaned = &figure.Value{Class: figure.Cell, Rows: v.Rows, Columns: v.Columns}
		for _, item := range v.Items {
			cleaned.Items = append(cleaned.Items, p.clean(item))
		}
	case figure.Struct:
		cleaned = p.cleanStruct(v)
	}
	p.cleaned[v] = cleaned
	return cleaned
}

func (p *planner) cleanStruct(v *figure.Value) *figure.Value {
	names, values := figure.CellValue(), &figure.Value{Class: figure.Cell, Rows: len(v.Fields), Columns: v.Rows * v.Columns}
	for _, name := range v.Fields {
		names.Items, names.Columns = append(names.Items, figure.TextValue(name)), names.Columns+1
	}
	for i, item := range v.Items {
		switch name := v.Fields[i%len(v.Fields)]; {
		case holdsCode(name):
			item = figure.NumberValue()
		case name == "FontSize":
			item = p.fontSize(item)
		}
		values.Items = append(values.Items, p.clean(item))
	}
	return &figure.Value{Class: figure.Struct, Rows: v.Rows, Columns: v.Columns, Items: []*figure.Value{names, values}}
}

// writePlan writes what assets/engine/nmcp_build.m reads.
func writePlan(path string, layout layout) error {
	p := planner{layout: layout, cleaned: map[*figure.Value]*figure.Value{}}
	p.plan()
	var table figure.Table
	table.Add(figure.CellValue(p.steps...))

	// Nelson treats figure 1 differently from all others.
	number := 2
	if layout.File.Objects[0].Properties["Number"].At(0) == 1 {
		number = 1
	}
	head := appendNumbers(nil, number, layout.width, layout.height, len(layout.File.Objects))
	for _, o := range layout.File.Objects {
		head = appendNumbers(head, 1+slices.Index(types, o.Type))
	}
	head = appendNumbers(head, len(table.Values))
	contents := make([][]byte, len(table.Values))
	for i, v := range table.Values {
		rows, columns, count := v.Rows, v.Columns, v.Len()
		switch contents[i] = v.Data; v.Class {
		case figure.Char:
			codes := characters(v.Text)
			contents[i], rows, columns, count = appendNumbers(nil, codes...), min(1, len(codes)), len(codes), len(codes)
		case figure.Cell, figure.Struct:
			contents[i], count = appendNumbers(nil, table.Places(v.Items)...), len(v.Items)
		}
		pages := 1
		if rows*columns > 0 && v.Class != figure.Struct {
			pages = count / (rows * columns)
		}
		head = appendNumbers(head, 1+slices.Index(figure.Classes, v.Class), rows, columns, pages, count)
	}

	file, err := os.Create(path)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(file)
	for _, data := range slices.Insert(contents, 0, head) {
		_, _ = out.Write(data) // Flush returns its error
	}
	return errors.Join(out.Flush(), file.Close())
}

// characters returns the codes by which Nelson holds a text.
func characters(text string) (codes []int) {
	for _, r := range text {
		if first, second := utf16.EncodeRune(r); runtime.GOOS == "windows" && utf16.RuneLen(r) == 2 {
			codes = append(codes, int(first), int(second))
		} else {
			codes = append(codes, int(r))
		}
	}
	return codes
}

func appendNumbers(data []byte, numbers ...int) []byte {
	for _, number := range numbers {
		data = binary.LittleEndian.AppendUint64(data, math.Float64bits(float64(number)))
	}
	return data
}
