package figure

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strings"
)

// object is one of the engine's graphics objects, as assets/engine/nmcp_scene.m writes it.
type object struct {
	Type   string
	Depth  int
	Nelson bool

	Name, DisplayName                                    text
	Title, XLabel, YLabel, ZLabel                        text
	Legend                                               []text
	Visible, Units, LineStyle, Marker                    string
	XScale, YScale, ZScale, XDir, YDir, ZDir             string
	DataAspectRatioMode, PlotBoxAspectRatioMode          string
	XTickMode, XTickLabelMode, YTickMode, YTickLabelMode string
	Arrays                                               []string

	arrays   map[string]array
	children []*object
}

// text is a property that holds one line or several.
type text string

func (t *text) UnmarshalJSON(data []byte) error {
	var lines []text
	var line string
	switch {
	case json.Unmarshal(data, &line) == nil:
	case json.Unmarshal(data, &lines) == nil:
		for _, part := range lines {
			line += " " + string(part)
		}
	default:
		line = string(data) // a number
	}
	*t = text(strings.Join(strings.Fields(line), " "))
	return nil
}

const maxText = 120

func (t text) short() string {
	if runes := []rune(t); len(runes) > maxText {
		return string(runes[:maxText-1]) + "…"
	}
	return string(t)
}

// array is a matrix in column order, read in place.
type array struct {
	rows, columns int
	data          []byte
}

func (a array) len() int { return len(a.data) / 8 }

// at returns NaN beyond the ends, so that a property of an odd size reads as unknown.
func (a array) at(i int) float64 {
	if i < 0 || i >= a.len() {
		return math.NaN()
	}
	return math.Float64frombits(binary.LittleEndian.Uint64(a.data[8*i:]))
}

func (a array) slice(from, to int) array { return array{data: a.data[8*from : 8*to]} }

// extent returns the range of the finite values, and the count of the others.
func (a array) extent() (finite *Range, others int) {
	for i := range a.len() {
		if v := a.at(i); isFinite(v) {
			finite = finite.include(v)
		} else {
			others++
		}
	}
	return finite, others
}

func isFinite(v float64) bool { return !math.IsNaN(v) && !math.IsInf(v, 0) }

// readScene returns the figure at the root of the objects.
func readScene(objectsJSON, numbers []byte) (*object, error) {
	var objects []*object
	if err := json.Unmarshal(objectsJSON, &objects); err != nil {
		return nil, fmt.Errorf("the engine's list of objects is malformed: %w", err)
	}
	var path []*object
	rest := array{data: numbers}
	for _, o := range objects {
		if o == nil || o.Depth < 0 || o.Depth > len(path) || o.Depth == 0 && len(path) > 0 {
			return nil, errors.New("the engine's objects do not form a tree")
		}
		o.arrays = make(map[string]array, len(o.Arrays))
		for _, name := range o.Arrays {
			const header = 3
			count := rest.at(0)
			if !(count >= 0 && count <= float64(rest.len()-header)) {
				return nil, errors.New("the engine's data is cut short")
			}
			values := rest.slice(header, header+int(count))
			values.rows, values.columns = int(rest.at(1)), int(rest.at(2))
			o.arrays[name], rest = values, rest.slice(header+int(count), rest.len())
		}
		if path = append(path[:o.Depth], o); o.Depth > 0 {
			path[o.Depth-1].children = append(path[o.Depth-1].children, o)
		}
	}
	if len(path) == 0 {
		return nil, errors.New("the engine listed no objects")
	}
	return path[0], nil
}
