package format

import (
	"fmt"
	"slices"
	"strings"
)

const contextLines = 3

// Diff returns the change as a unified diff that calls the file name. Lines keep
// their numbers, so this is one pass; a diff library is quadratic in the changes.
func (c Change) Diff(name string) string {
	if !c.Needed() {
		return ""
	}
	before, after := slices.Collect(strings.Lines(c.before)), slices.Collect(strings.Lines(c.after))
	// A last line of nothing but blanks has no counterpart.
	differs := func(i int) bool { return i >= len(after) || before[i] != after[i] }

	var diff strings.Builder
	fmt.Fprintf(&diff, "--- %s\n+++ %s\n", name, name)
	for i := 0; i < len(before); i++ {
		if !differs(i) {
			continue
		}
		start, last := max(i-contextLines, 0), i
		for ; i < len(before) && i <= last+2*contextLines+1; i++ {
			if differs(i) {
				last = i
			}
		}
		end := min(last+1+contextLines, len(before))
		writeHunk(&diff, start, before[start:end], after[start:min(end, len(after))])
		i = last
	}
	return diff.String()
}

func writeHunk(diff *strings.Builder, start int, before, after []string) {
	write := func(mark byte, lines []string) {
		for _, line := range lines {
			diff.WriteByte(mark)
			diff.WriteString(line)
			if !strings.HasSuffix(line, "\n") {
				diff.WriteString("\n\\ No newline at end of file\n")
			}
		}
	}
	fmt.Fprintf(diff, "@@ -%d,%d +%d,%d @@\n", start+1, len(before), start+min(len(after), 1), len(after))
	same := func(i int) bool { return i < len(after) && before[i] == after[i] }
	for from, to := 0, 0; from < len(before); from = to {
		for to < len(before) && same(to) == same(from) {
			to++
		}
		if same(from) {
			write(' ', before[from:to])
			continue
		}
		write('-', before[from:to])
		write('+', after[from:min(to, len(after))])
	}
}
