package figure

import (
	"encoding/binary"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Class is the type of a [Value], as the engine names it.
type Class string

// The classes that need telling apart. The other numeric ones are in [Classes].
const (
	Double Class = "double"
	Char   Class = "char"
	Cell   Class = "cell"
	Struct Class = "struct"
	// Handle values hold the IDs of objects of the same figure, or 0 for any other.
	Handle Class = "graphics_object"
	Uint8  Class = "uint8"
)

// Classes lists every class. The helpers in assets/engine know one by its place here, from 1.
var Classes = []Class{Double, Char, Cell, Struct, "logical", Handle, Uint8, "single", "uint16", "uint32", "uint64", "int8", "int16", "int32", "int64"}

// Value is a piece of plain data from the engine. It is shared, so it is never
// changed. A nil Value stands for one that is missing, and its methods work.
type Value struct {
	Class Class
	// Rows and Columns are its size. Numbers and cells may go on into further pages.
	Rows, Columns int
	// Text is a Char's one row.
	Text string
	// Items are a Cell's, in column order, or a Struct's Fields for each of its elements in turn.
	Fields []string
	Items  []*Value
	// Data holds numbers in column order: a byte each for Uint8, and else a little-endian float64.
	Data []byte
}

// TextValue returns a row of characters.
func TextValue(text string) *Value { return &Value{Class: Char, Text: text} }

// CellValue returns a row of cells.
func CellValue(items ...*Value) *Value {
	return &Value{Class: Cell, Rows: 1, Columns: len(items), Items: items}
}

// NumberValue returns a row of doubles.
func NumberValue(numbers ...float64) *Value {
	return &Value{Class: Double, Rows: min(1, len(numbers)), Columns: len(numbers), Data: arrayOf(numbers...).data}
}

// HandleValue returns a column of objects.
func HandleValue(ids ...ObjectID) *Value {
	handles := &Value{Class: Handle, Rows: len(ids), Columns: 1}
	for _, id := range ids {
		handles.Data = appendFloat(handles.Data, float64(id))
	}
	return handles
}

// Field returns a field of a struct's first element.
func (v *Value) Field(name string) *Value { return v.fieldOf(0, name) }

func (v *Value) fieldOf(element int, name string) *Value {
	if v == nil {
		return nil
	}
	if i := slices.Index(v.Fields, name); i >= 0 {
		return v.item(element*len(v.Fields) + i)
	}
	return nil
}

// elements counts a struct's.
func (v *Value) elements() int {
	if v == nil || len(v.Fields) == 0 {
		return 0
	}
	return len(v.Items) / len(v.Fields)
}

func (v *Value) item(i int) *Value {
	if v == nil || i < 0 || i >= len(v.Items) {
		return nil
	}
	return v.Items[i]
}

// String returns a Char's text, and else "".
func (v *Value) String() string {
	if v == nil {
		return ""
	}
	return v.Text
}

// Len counts the numbers.
func (v *Value) Len() int { return v.numbers().len() }

// At returns a number, or NaN where there is none.
func (v *Value) At(i int) float64 { return v.numbers().at(i) }

func (v *Value) isTrue() bool { return v.At(0) > 0 }

func (v *Value) numbers() array {
	if v == nil {
		return array{}
	}
	return array{rows: v.Rows, columns: v.Columns, data: v.Data, bytes: v.Class == Uint8}
}

// words returns text of one line or several, or a number, as one line.
func (v *Value) words() text {
	if v.Len() == 1 {
		return text(strconv.FormatFloat(v.At(0), 'g', 6, 64))
	}
	var words []string
	for _, line := range v.texts() {
		words = append(words, strings.Fields(line)...)
	}
	return text(strings.Join(words, " "))
}

// texts returns a Char as one text, and a Cell as one for each item.
func (v *Value) texts() []string {
	if v == nil || v.Class != Char && v.Class != Cell {
		return nil
	}
	if v.Class == Char {
		return []string{v.Text}
	}
	texts := make([]string, len(v.Items))
	for i, item := range v.Items {
		texts[i] = item.Text
		for _, line := range item.Items {
			texts[i] = strings.TrimSpace(texts[i] + " " + line.Text)
		}
	}
	return texts
}

// text is a name or a label, of any length.
type text string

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
	// bytes is set where a number is one byte, not eight.
	bytes bool
}

func arrayOf(numbers ...float64) array {
	a := array{rows: 1, columns: len(numbers)}
	for _, v := range numbers {
		a.data = appendFloat(a.data, v)
	}
	return a
}

func appendFloat(data []byte, v float64) []byte {
	return binary.LittleEndian.AppendUint64(data, math.Float64bits(v))
}

func (a array) width() int {
	if a.bytes {
		return 1
	}
	return 8
}

func (a array) len() int { return len(a.data) / a.width() }

// at returns NaN beyond the ends, so that a property of an odd size reads as unknown.
func (a array) at(i int) float64 {
	switch {
	case i < 0:
	case !a.bytes && i < len(a.data)/8:
		return math.Float64frombits(binary.LittleEndian.Uint64(a.data[8*i:]))
	case a.bytes && i < len(a.data):
		return float64(a.data[i])
	}
	return math.NaN()
}

func (a array) slice(from, to int) array {
	return array{data: a.data[a.width()*from : a.width()*to], bytes: a.bytes}
}

// extent returns the range of the finite values, and the count of the others.
func (a array) extent() (finite *Range, others int) {
	low, high := math.Inf(1), math.Inf(-1)
	for i := range a.len() {
		v := a.at(i)
		if !isFinite(v) {
			others++
			continue
		}
		if v < low {
			low = v
		}
		if v > high {
			high = v
		}
	}
	if low > high {
		return nil, others
	}
	return &Range{low, high}, others
}

func isFinite(v float64) bool { return math.Abs(v) <= math.MaxFloat64 }
