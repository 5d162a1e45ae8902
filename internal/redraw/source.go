package redraw

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"nelson-mcp/internal/compat"
	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/interp"
	"nelson-mcp/internal/library"
)

// maxSpelt is the most numbers that an array has in the code itself. Nelson reads a file much faster.
const maxSpelt = 1000

// Script is code that builds a figure from its data, with the steps that the drawing engine takes.
type Script struct {
	Code string
	// Files hold its long arrays and the function that reads them, by name.
	Files map[string]string
}

// readArray is a file of a [Script].
const readArray = `function values = read_array(name, shape)
  % Read an array of little-endian doubles, stored column by column, from this folder.
  file = fopen(fullfile(fileparts(mfilename('fullpathext')), name), 'r');
  values = reshape(fread(file, prod(shape), 'double'), shape);
  fclose(file);
end
`

// Source returns a figure file as a script. layer is needed if the figure was drawn with it.
func Source(file *figure.File, layer *compat.Layer) (Script, error) {
	if file.Engine != string(library.Nelson) {
		return Script{}, ErrOctave
	}
	if err := check(file, layer); err != nil {
		return Script{}, err
	}
	own := layout{File: file, width: int(float64(file.Width) / file.Scale), height: int(float64(file.Height) / file.Scale), fontFactor: 1}
	p := planner{layout: own, cleaned: map[*figure.Value]*figure.Value{}}
	p.plan()
	w := sourceWriter{files: map[string]string{}, arrays: map[*figure.Value]string{}}
	w.makeObjects(own)
	for _, step := range p.steps {
		fmt.Fprintf(&w.Builder, "builtin('@graphics_object/set', %s", w.literal(step.Items[0]))
		for pair := range slices.Chunk(step.Items[1:], 2) {
			fmt.Fprintf(&w.Builder, ", ...\n  %s, %s", w.literal(pair[0]), w.literal(pair[1]))
		}
		w.WriteString(");\n")
	}
	w.WriteString("builtin('@graphics_object/set', h{1}, 'DrawLater', 'off');\nclear('mex'); % or the builtins would keep their names from the supplied functions\n")
	return Script{Code: w.String(), Files: w.files}, nil
}

type sourceWriter struct {
	strings.Builder
	files  map[string]string
	arrays map[*figure.Value]string
}

// makeObjects writes what nmcp_build.m does.
func (w *sourceWriter) makeObjects(own layout) {
	fmt.Fprintf(&w.Builder, "h = cell(%d, 1);\nh{1} = builtin('figure', 'Position', [100, 100, %d, %d], 'MenuBar', 'none', 'ToolBar', 'none', 'DrawLater', 'on');\n",
		len(own.File.Objects), own.width, own.height)
	for i, o := range own.File.Objects {
		if o.Type == "tiledlayout" {
			fmt.Fprintf(&w.Builder, "h{%d} = builtin('tiledlayout', h{1}, 1, 1);\n", i+1)
		}
	}
	for i, o := range own.File.Objects {
		switch o.Type {
		case "figure", "tiledlayout":
		case "axes", "uicontrol":
			fmt.Fprintf(&w.Builder, "h{%d} = builtin('%s', h{1}, 'Tag', '');\n", i+1, o.Type)
		default:
			fmt.Fprintf(&w.Builder, "h{%d} = builtin('__%s__', 'AutoParent', 'off');\n", i+1, strings.TrimSuffix(o.Type, "ace"))
		}
	}
}

// literal spells a value that [planner.clean] has returned.
func (w *sourceWriter) literal(v *figure.Value) string {
	switch v.Class {
	case figure.Char:
		return interp.Literal(v.Text)
	case figure.Struct:
		if len(v.Items[0].Items) == 0 {
			return "struct()"
		}
		return fmt.Sprintf("reshape(cell2struct(%s, %s, 1), %d, %d)", w.literal(v.Items[1]), w.literal(v.Items[0]), v.Rows, v.Columns)
	case figure.Cell:
		if len(v.Items) == 0 {
			return fmt.Sprintf("cell(%d, %d)", v.Rows, v.Columns)
		}
		return spell(v, len(v.Items), "{%s}", func(i int) string { return w.literal(v.Items[i]) })
	case figure.Handle:
		if v.Len() == 0 {
			return "h{1}([])"
		}
		return spell(v, v.Len(), "[%s]", func(i int) string { return fmt.Sprintf("h{%d}", int(v.At(i))) })
	case figure.Double:
		return w.numbers(v)
	}
	return fmt.Sprintf("%s(%s)", v.Class, w.numbers(v))
}

func (w *sourceWriter) numbers(v *figure.Value) string {
	switch count := v.Len(); {
	case count == 0 && v.Rows+v.Columns == 0:
		return "[]"
	case count == 0:
		return fmt.Sprintf("zeros(%d, %d)", v.Rows, v.Columns)
	case count <= maxSpelt:
		return spell(v, count, "[%s]", func(i int) string {
			if math.IsInf(v.At(i), 1) {
				return "Inf"
			}
			return strconv.FormatFloat(v.At(i), 'g', -1, 64)
		})
	case w.arrays[v] == "":
		name, data := fmt.Sprintf("array%d.bin", len(w.arrays)+1), v.Data
		if v.Class == figure.Uint8 {
			data = nil
			for _, value := range v.Data {
				data = appendNumbers(data, int(value))
			}
		}
		w.files[name], w.files["read_array.m"] = string(data), readArray
		w.arrays[v] = fmt.Sprintf("read_array('%s', %s)", name, shapeOf(v, count))
	}
	return w.arrays[v]
}

// spell writes count elements in brackets, in the shape of v.
func spell(v *figure.Value, count int, brackets string, element func(i int) string) string {
	elements := make([]string, count)
	for i := range elements {
		elements[i] = element(i)
	}
	switch {
	case count == 1 && brackets == "[%s]":
		return elements[0]
	case count == v.Rows && v.Columns == 1:
		return fmt.Sprintf(brackets, strings.Join(elements, "; "))
	case count == v.Columns && v.Rows == 1:
		return fmt.Sprintf(brackets, strings.Join(elements, ", "))
	}
	return fmt.Sprintf("reshape("+brackets+", %s)", strings.Join(elements, ", "), shapeOf(v, count))
}

func shapeOf(v *figure.Value, count int) string {
	if pages := count / max(1, v.Rows*v.Columns); pages > 1 {
		return fmt.Sprintf("[%d, %d, %d]", v.Rows, v.Columns, pages)
	}
	return fmt.Sprintf("[%d, %d]", v.Rows, v.Columns)
}
