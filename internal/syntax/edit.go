package syntax

import (
	"cmp"
	"slices"
	"strings"
)

// Edit puts Text in the place of an extent, which may be empty.
type Edit struct {
	Extent
	Text string
}

// Apply returns src with the edits made. Insertions at one place keep their
// order. An edit that overlaps an earlier one is left out.
func Apply(src string, edits []Edit) string {
	edits = slices.Clone(edits)
	slices.SortStableFunc(edits, func(a, b Edit) int { return cmp.Or(a.Start-b.Start, a.End-b.End) })
	var result strings.Builder
	from := 0
	for _, edit := range edits {
		if edit.Start >= from {
			result.WriteString(src[from:edit.Start])
			result.WriteString(edit.Text)
			from = edit.End
		}
	}
	result.WriteString(src[from:])
	return result.String()
}
