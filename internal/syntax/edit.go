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

// Insert puts text at an offset.
func Insert(at int, text string) Edit { return Edit{Extent{at, at}, text} }

// Wrap puts text on both sides of a node.
func Wrap(n Node, before, after string) []Edit {
	return []Edit{Insert(n.Bounds().Start, before), Insert(n.Bounds().End, after)}
}

// CharsLiteral spells text as a character array.
func CharsLiteral(text string) string { return "'" + strings.ReplaceAll(text, "'", "''") + "'" }

// applyWithin returns the text of an extent, with edits that lie inside it.
func applyWithin(src string, within Extent, edits []Edit) string {
	moved := make([]Edit, len(edits))
	for i, edit := range edits {
		moved[i] = Edit{Extent{edit.Start - within.Start, edit.End - within.Start}, edit.Text}
	}
	return Apply(src[within.Start:within.End], moved)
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
