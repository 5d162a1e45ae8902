// Package truncate bounds text, keeping its start and its end.
package truncate

import (
	"strings"
	"unicode/utf8"
)

// Marker stands where text was cut.
const Marker = "<truncated>"

// Text returns text in at most limit characters, the marker included, and
// whether it was cut. A limit of 0 is no limit.
func Text(text string, limit int) (string, bool) {
	if limit == 0 || len(text) <= limit || utf8.RuneCountInString(text) <= limit {
		return text, false
	}
	marker := "\n" + Marker + "\n"
	if limit < len(marker) {
		return Marker[:min(limit, len(Marker))], true
	}
	kept := limit - len(marker)
	head, tail := 0, len(text)
	for range kept - kept/2 {
		_, size := utf8.DecodeRuneInString(text[head:])
		head += size
	}
	for range kept / 2 {
		_, size := utf8.DecodeLastRuneInString(text[:tail])
		tail -= size
	}
	return text[:head] + marker + text[tail:], true
}

// Buffer collects a stream of any length in memory proportional to Limit.
type Buffer struct {
	// Limit is what the text will be cut to.
	Limit      int
	head, tail []byte
}

// Write never fails.
func (b *Buffer) Write(data []byte) (int, error) {
	// Either end alone holds more than Limit characters, so Text always cuts out the seam.
	end := utf8.UTFMax * (b.Limit + 1)
	room := len(data)
	if b.Limit > 0 {
		room = min(room, end-len(b.head))
	}
	b.head = append(b.head, data[:room]...)
	b.tail = append(b.tail, data[room:]...)
	if len(b.tail) > 2*end {
		b.tail = b.tail[:copy(b.tail, b.tail[len(b.tail)-end:])]
	}
	return len(data), nil
}

// Text returns what was written, as the function Text would cut it, with
// U+FFFD for each byte that is not UTF-8.
func (b *Buffer) Text() (string, bool) {
	text, cut := Text(string(b.head)+string(b.tail), b.Limit)
	return strings.Map(func(r rune) rune { return r }, text), cut
}
