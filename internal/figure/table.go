package figure

import (
	"bytes"
	"fmt"
	"hash/maphash"
	"slices"
)

// Table lists values so that each comes once, and after all that it holds.
// Most properties of most objects are alike, and a surface's colours are often its heights.
type Table struct {
	// Values count from 1.
	Values []*Value
	places map[*Value]int
	byHash map[uint64][]int
	seed   maphash.Seed
}

// Add returns the place of a value, and lists it unless its like is there. A nil Value has the place 0.
func (t *Table) Add(v *Value) int {
	if place, known := t.places[v]; known || v == nil {
		return place
	}
	if t.places == nil {
		t.places, t.byHash, t.seed = map[*Value]int{}, map[uint64][]int{}, maphash.MakeSeed()
	}
	items := t.Places(v.Items)
	hash := maphash.Bytes(t.seed, v.Data) + maphash.String(t.seed, v.Text)
	if len(items) > 0 {
		hash += maphash.String(t.seed, fmt.Sprint(items))
	}
	for _, place := range t.byHash[hash] {
		if known := t.Values[place-1]; known.Class == v.Class && known.Rows == v.Rows && known.Columns == v.Columns && known.Text == v.Text &&
			bytes.Equal(known.Data, v.Data) && slices.Equal(known.Fields, v.Fields) && slices.Equal(t.Places(known.Items), items) {
			t.places[v] = place
			return place
		}
	}
	t.Values = append(t.Values, v)
	t.places[v], t.byHash[hash] = len(t.Values), append(t.byHash[hash], len(t.Values))
	return len(t.Values)
}

// Places adds each of the values.
func (t *Table) Places(values []*Value) []int {
	var places []int
	for _, v := range values {
		places = append(places, t.Add(v))
	}
	return places
}
