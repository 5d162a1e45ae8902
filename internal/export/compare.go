package export

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"nelson-mcp/internal/figure"
)

// figureLooks are all that the looks of a figure itself depend on, beside its size.
var figureLooks = []string{"alphamap", "color", "colormap", "graphicssmoothing"}

// unseen are the properties that by themselves make no difference to a picture, in lower case as Octave has them.
var unseen = []string{"beingdeleted", "busyaction", "currentpoint", "alim", "datalimits", "linestyleorder"}

// compare says how a replayed figure differs from the stored one, or returns "".
// It looks at every property of every object, and so at all the data.
func compare(stored, replayed *figure.File) string {
	if replayed == nil {
		return "the script's figure is too large to be compared"
	}
	if was, is := census(stored), census(replayed); was != is {
		return fmt.Sprintf("the script's figure has %s, and the stored one has %s", is, was)
	}
	// Data are told of first, as limits and ticks follow from them, and children come after their axes.
	difference := ""
	for i, was := range slices.Backward(stored.Objects) {
		is := replayed.Objects[i]
		if was.Type != is.Type || was.Parent != is.Parent {
			return "the script's figure has its objects in another order"
		}
		switch name := firstDifference(was, is); {
		case name == "":
		case strings.HasSuffix(strings.ToLower(name), "data"):
			return fmt.Sprintf("the %s of %s differs", name, describe(stored, i))
		default:
			difference = cmp.Or(difference, fmt.Sprintf("the %s of %s differs", name, describe(stored, i)))
		}
	}
	if difference == "" && (stored.Width != replayed.Width || stored.Height != replayed.Height) {
		return fmt.Sprintf("the script's figure has %d × %d pixels, and the stored one %d × %d", replayed.Width, replayed.Height, stored.Width, stored.Height)
	}
	return difference
}

// census counts a figure's objects by type.
func census(file *figure.File) string {
	counts := map[string]int{}
	for _, object := range file.Objects[1:] {
		counts[object.Type]++
	}
	var parts []string
	for _, kind := range slices.Sorted(maps.Keys(counts)) {
		parts = append(parts, fmt.Sprint(counts[kind], " ", kind))
	}
	return strings.Join(parts, ", ")
}

func firstDifference(was, is figure.Object) string {
	for _, name := range slices.Sorted(maps.Keys(was.Properties)) {
		lower := strings.ToLower(name)
		if was.Type == "figure" && !slices.Contains(figureLooks, lower) || slices.Contains(unseen, lower) || strings.HasPrefix(name, "__") {
			continue
		}
		if !same(was.Properties[name], is.Properties[name]) {
			return name
		}
	}
	// The layer keeps there what Nelson has no property for.
	for _, group := range []string{"properties", "added"} {
		if values := was.State.Field(group); values != nil && was.Type != "figure" {
			for _, name := range values.Fields {
				if !same(values.Field(name), is.State.Field(group).Field(name)) {
					return name
				}
			}
		}
	}
	return ""
}

// same allows for rounding, which differs from run to run where sums are shared among threads.
func same(a, b *figure.Value) bool {
	if a == nil || b == nil {
		return a == b
	}
	if a.Text != b.Text || a.Len() != b.Len() || !slices.Equal(a.Fields, b.Fields) || !slices.EqualFunc(a.Items, b.Items, same) {
		return false
	}
	if a.Len() > 1 && a.Rows != b.Rows && min(a.Rows, a.Columns) > 1 {
		return false
	}
	if bytes.Equal(a.Data, b.Data) {
		return true
	}
	low, high := math.Inf(1), math.Inf(-1)
	for i := range a.Len() {
		if v := a.At(i); !math.IsNaN(v) && !math.IsInf(v, 0) {
			low, high = min(low, v), max(high, v)
		}
	}
	for i := range a.Len() {
		x, y := a.At(i), b.At(i)
		if x != y && (!math.IsNaN(x) || !math.IsNaN(y)) && !(math.Abs(x-y) <= 1e-9*min(cmp.Or(high-low, math.Abs(x)), math.Abs(x))) {
			return false
		}
	}
	return true
}

// describe names an object for a person.
func describe(file *figure.File, index int) string {
	object := file.Objects[index]
	switch name := cmp.Or(object.Properties["DisplayName"], object.Properties["displayname"]).String(); {
	case index == 0:
		return "the figure"
	case object.Role != "":
		return "a " + object.Role
	case name != "":
		return fmt.Sprintf("the %s %q", object.Type, name)
	case object.Type == "axes" || object.Type == "image":
		return "an " + object.Type
	}
	return "a " + object.Type
}
