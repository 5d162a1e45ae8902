package figure

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const (
	// FileFormat is the version of the figure files that this release writes. docs/formats.md describes it.
	FileFormat = 1
	// MaxFileBytes bounds a figure file.
	MaxFileBytes = 256 << 20

	maxNesting = 100
)

// The reasons for which a figure has no file that can be used.
var (
	ErrTooLarge = fmt.Errorf("the figure's data are over the limit of %d MiB, so only its picture is kept", MaxFileBytes>>20)
	ErrDamaged  = errors.New("the figure file is damaged, so only the picture can be used; draw the figure again")
)

// File is a figure's objects, with their properties and whole data. It is shared, so it is never changed.
type File struct {
	Origin
	// Objects start with the figure. Parents come before their children, and those in the order of drawing.
	Objects []Object
	// Measured is a struct of what the engine found out by laying the figure out.
	Measured *Value
}

// Origin says what drew a figure, and how large.
type Origin struct {
	// Engine is "nelson" or "octave".
	Engine  string `json:"engine"`
	Version string `json:"engine_version"`
	// Layer is set if the compatibility layer was in use.
	Layer bool `json:"layer"`
	// Width and Height are the picture's, in pixels, of which Scale go to one of the figure's own.
	Width  int     `json:"width"`
	Height int     `json:"height"`
	Scale  float64 `json:"scale"`
}

// ObjectID is an object's place in [File.Objects], from 1.
type ObjectID int

// Object is one of the engine's graphics objects.
type Object struct {
	Type   string
	Parent ObjectID
	// Role is the parent's property that holds a title or a label, and "" for a child.
	Role       string
	Properties map[string]*Value
	// State is the struct that the compatibility layer kept on it.
	State *Value
}

// storedFile is the first line of a figure file. It names a value by its place in Values, from 1.
type storedFile struct {
	Format int `json:"format"`
	Origin
	Objects  []storedObject `json:"objects"`
	Measured int            `json:"measured,omitempty"`
	Values   []storedValue  `json:"values"`
}

type storedObject struct {
	Type       string         `json:"type"`
	Parent     ObjectID       `json:"parent,omitempty"`
	Role       string         `json:"role,omitempty"`
	Properties map[string]int `json:"properties"`
	State      int            `json:"state,omitempty"`
}

type storedValue struct {
	Class  Class    `json:"class"`
	Size   [2]int   `json:"size,omitzero"`
	Text   string   `json:"text,omitempty"`
	Fields []string `json:"fields,omitempty"`
	Items  []int    `json:"items,omitempty"`
	Bytes  int      `json:"bytes,omitempty"`
}

// Encode returns the file as it is stored, or [ErrTooLarge].
func (f *File) Encode() ([]byte, error) {
	var table Table
	stored := storedFile{Format: FileFormat, Origin: f.Origin, Measured: table.Add(f.Measured)}
	var names []string
	for _, o := range f.Objects {
		// In order, so that the same figure gives the same bytes.
		names = names[:0]
		for name := range o.Properties {
			names = append(names, name)
		}
		slices.Sort(names)
		properties := make(map[string]int, len(names))
		for _, name := range names {
			properties[name] = table.Add(o.Properties[name])
		}
		stored.Objects = append(stored.Objects, storedObject{o.Type, o.Parent, o.Role, properties, table.Add(o.State)})
	}
	size := 1 + crc32.Size
	for _, v := range table.Values {
		stored.Values = append(stored.Values, storedValue{v.Class, [2]int{v.Rows, v.Columns}, v.Text, v.Fields, table.Places(v.Items), len(v.Data)})
		size += len(v.Data)
	}
	header, err := json.Marshal(stored)
	if err != nil {
		return nil, err
	}
	if size += len(header); size > MaxFileBytes {
		return nil, ErrTooLarge
	}
	data := append(append(make([]byte, 0, size), header...), '\n')
	for _, v := range table.Values {
		data = append(data, v.Data...)
	}
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data)), nil
}

// Open reads the figure file at path. Its error is fit to show, and wraps
// [io/fs.ErrNotExist], [ErrTooLarge] or [ErrDamaged] where one applies.
func Open(path string) (*File, error) {
	if info, err := os.Stat(path); err == nil && info.Size() > MaxFileBytes {
		return nil, ErrTooLarge
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return Decode(data)
}

// Decode reads a figure file, and keeps data.
func Decode(data []byte) (*File, error) {
	header, numbers, _ := bytes.Cut(data, []byte("\n"))
	var stored storedFile
	err := json.Unmarshal(header, &stored)
	if stored.Format > FileFormat {
		return nil, errors.New("the figure file was stored by a newer nelson-mcp; upgrade to read it")
	}
	end := len(data) - crc32.Size
	if err != nil || stored.Format < 1 || len(numbers) < crc32.Size || crc32.ChecksumIEEE(data[:end]) != binary.LittleEndian.Uint32(data[end:]) {
		return nil, ErrDamaged
	}
	values, ok := decodeValues(stored.Values, numbers[:len(numbers)-crc32.Size])
	if !ok {
		return nil, ErrDamaged
	}
	value := func(place int) *Value {
		if ok = ok && place >= 0 && place < len(values); !ok {
			return nil
		}
		return values[place]
	}
	file := &File{Origin: stored.Origin, Measured: value(stored.Measured)}
	for _, o := range stored.Objects {
		properties := make(map[string]*Value, len(o.Properties))
		for name, place := range o.Properties {
			properties[name] = value(place)
			ok = ok && place > 0
		}
		file.Objects = append(file.Objects, Object{o.Type, o.Parent, o.Role, properties, value(o.State)})
	}
	if !ok || !file.isTree() || file.Width < 1 || file.Height < 1 || !(file.Scale > 0) {
		return nil, ErrDamaged
	}
	return file, nil
}

// decodeValues returns the values by their places, with nil first.
func decodeValues(stored []storedValue, numbers []byte) (values []*Value, ok bool) {
	values = make([]*Value, 1, 1+len(stored))
	depths := make([]int, 1+len(stored))
	for _, s := range stored {
		if s.Bytes < 0 || s.Bytes > len(numbers) {
			return nil, false
		}
		v := &Value{Class: s.Class, Rows: s.Size[0], Columns: s.Size[1], Text: s.Text, Fields: s.Fields, Data: numbers[:s.Bytes:s.Bytes]}
		numbers = numbers[s.Bytes:]
		depth := &depths[len(values)]
		for _, place := range s.Items {
			if place < 1 || place >= len(values) {
				return nil, false
			}
			v.Items, *depth = append(v.Items, values[place]), max(*depth, depths[place]+1)
		}
		if !v.isWhole() || *depth > maxNesting {
			return nil, false
		}
		values = append(values, v)
	}
	return values, len(numbers) == 0
}

// isWhole reports whether a value holds what its class and size say.
func (v *Value) isWhole() bool {
	const maxSide = 1 << 30
	if v.Rows < 0 || v.Columns < 0 || v.Rows > maxSide || v.Columns > maxSide {
		return false
	}
	page := v.Rows * v.Columns
	fills := func(count int) bool { return count == 0 || page > 0 && count%page == 0 }
	switch v.Class {
	case Char:
		return len(v.Data)+len(v.Items)+len(v.Fields) == 0
	case Cell:
		return len(v.Data)+len(v.Text)+len(v.Fields) == 0 && fills(len(v.Items))
	case Struct:
		return len(v.Data)+len(v.Text) == 0 && len(v.Items) == page*len(v.Fields)
	}
	return slices.Contains(Classes, v.Class) && len(v.Items)+len(v.Text)+len(v.Fields) == 0 && len(v.Data)%v.numbers().width() == 0 && fills(v.Len())
}

func (f *File) isTree() bool {
	depths := make([]int, 1+len(f.Objects))
	for i, o := range f.Objects {
		if (i == 0) != (o.Parent == 0) || o.Parent < 0 || int(o.Parent) > i || depths[o.Parent] > maxNesting {
			return false
		}
		depths[i+1] = depths[o.Parent] + 1
	}
	return len(f.Objects) > 0 && f.Objects[0].Type == "figure"
}

// PathBeside returns where a capture's figure file is kept, from the path of its PNG or of another of its files.
func PathBeside(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) + ".figure" }
