package figure

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf16"
)

var errBadDump = errors.New("the engine's list of objects is malformed")

// ReadDump makes a figure file of what assets/engine/nmcp_dump.m and then nmcp_measure.m packed, and keeps dump.
func ReadDump(dump []byte, origin Origin) (*File, error) {
	file := &File{Origin: origin}
	var err error
	if file.Objects, file.Measured, err = readObjects(dump, origin); err == nil && !file.isTree() {
		err = errBadDump
	}
	if err != nil {
		return nil, err
	}
	return file, nil
}

// Changed returns a copy of f that has a new origin, in which the objects of
// these IDs have the properties and states of those in a dump.
func (f *File) Changed(origin Origin, ids []ObjectID, dump []byte) (*File, error) {
	objects, measured, err := readObjects(dump, origin)
	if err != nil || len(objects) != len(ids) {
		return nil, errBadDump
	}
	changed := &File{Origin: origin, Objects: slices.Clone(f.Objects), Measured: measured}
	for i, id := range ids {
		changed.Objects[id-1].Properties, changed.Objects[id-1].State = objects[i].Properties, objects[i].State
	}
	return changed, nil
}

func readObjects(dump []byte, origin Origin) (objects []Object, measured *Value, err error) {
	parts, err := unpack(dump, origin.Engine == octave)
	if err != nil || len(parts) != 6 {
		return nil, nil, errBadDump
	}
	types, parents, roles, states, groups := parts[0], parts[1], parts[2], parts[3], parts[4]
	objects = make([]Object, len(types.Items))
	for i := range objects {
		objects[i] = Object{Type: types.item(i).String(), Parent: ObjectID(parents.At(i)), Role: roles.item(i).String()}
		if state := states.item(i); state.elements() > 0 {
			objects[i].State = state
		}
	}
	for group := range slices.Chunk(groups.Items, 3) {
		if len(group) != 3 || len(group[2].Items) != group[0].Len()*len(group[1].Items) {
			return nil, nil, errBadDump
		}
		places, names, values := group[0], group[1].texts(), group[2].Items
		for i := range places.Len() {
			place := places.At(i)
			if !(place >= 1 && place <= float64(len(objects))) {
				return nil, nil, errBadDump
			}
			properties := make(map[string]*Value, len(names))
			for k, name := range names {
				properties[name] = values[k*places.Len()+i]
			}
			objects[int(place)-1].Properties = properties
		}
	}
	return objects, parts[5], nil
}

// unpack reads what assets/engine/nmcp_write.m wrote. Each level of nesting has its
// count of values; their classes, rows, columns and counts; their characters; the
// numbers of the small arrays; and then each other array. Their items are the next level.
func unpack(dump []byte, textIsBytes bool) ([]*Value, error) {
	u := unpacker{rest: dump, textIsBytes: textIsBytes}
	values := append(u.level(0), u.level(0)...) // the objects, and what was measured
	if u.failed || len(u.rest) > 0 {
		return nil, errBadDump
	}
	return values, nil
}

type unpacker struct {
	rest        []byte
	textIsBytes bool
	failed      bool
}

// take returns the next count numbers, each of width bytes.
func (u *unpacker) take(count float64, width int) []byte {
	if u.failed = u.failed || !(count >= 0 && count*float64(width) <= float64(len(u.rest))); u.failed {
		return nil
	}
	size := int(count) * width
	data := u.rest[:size:size]
	u.rest = u.rest[size:]
	return data
}

func (u *unpacker) level(depth int) []*Value {
	const largestJoined, lastJoinedClass = 4096, 6
	header := array{data: u.take(4*array{data: u.take(1, 8)}.at(0), 8)}
	n := header.len() / 4
	values, all := make([]*Value, n), make([]Value, n)
	code, count := header.at, func(i int) float64 { return header.at(3*n + i) }
	for i := range values {
		if u.failed = u.failed || !(code(i) >= 1 && code(i) <= float64(len(Classes))) || depth > maxNesting; u.failed {
			return nil
		}
		all[i] = Value{Class: Classes[int(code(i))-1], Rows: int(header.at(n + i)), Columns: int(header.at(2*n + i))}
		values[i] = &all[i]
	}
	var nested, joined, apart []int
	held := 0.0
	for i, v := range values {
		switch {
		case v.Class == Char:
			*v = u.characters(array{rows: v.Rows, data: u.take(count(i), 8)})
		case v.Class == Cell || v.Class == Struct:
			nested, held = append(nested, i), held+count(i)
		case count(i) <= largestJoined && code(i) <= lastJoinedClass:
			joined = append(joined, i)
		default:
			apart = append(apart, i)
		}
	}
	for _, i := range append(joined, apart...) {
		values[i].Data = u.take(count(i), values[i].numbers().width())
	}
	var items []*Value
	if held > 0 && !u.failed {
		items = u.level(depth + 1)
	}
	for _, i := range nested {
		if u.failed = u.failed || !(count(i) >= 0 && count(i) <= float64(len(items))); u.failed {
			return nil
		}
		values[i].hold(items[:int(count(i))])
		items = items[int(count(i)):]
	}
	u.failed = u.failed || slices.ContainsFunc(values, func(v *Value) bool { return !v.isWhole() })
	return values
}

// hold gives a cell its items, or a struct the names of its fields and then their values.
func (v *Value) hold(items []*Value) {
	if v.Items = items; v.Class == Struct {
		fields := len(items) / max(1, 1+v.Rows*v.Columns)
		v.Fields, v.Items = CellValue(items[:fields]...).texts(), items[fields:]
	}
}

// characters returns one row as a Char, and more as a column of cells.
func (u *unpacker) characters(codes array) Value {
	rows := max(1, min(codes.rows, codes.len()))
	lines := make([]*Value, rows)
	for row := range lines {
		var line strings.Builder
		for i := row; i < codes.len(); i += rows {
			code := rune(codes.at(i))
			switch {
			case u.textIsBytes:
				line.WriteByte(byte(code))
			case utf16.IsSurrogate(code): // on Windows
				i += rows
				line.WriteRune(utf16.DecodeRune(code, rune(codes.at(i))))
			default:
				line.WriteRune(code)
			}
		}
		lines[row] = TextValue(strings.ToValidUTF8(line.String(), "\uFFFD"))
	}
	if rows == 1 {
		return *lines[0]
	}
	return Value{Class: Cell, Rows: rows, Columns: 1, Items: lines}
}
