package interp

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

// transcript shows the pieces of a stream that arrives in chunks of the sizes that next gives.
func transcript(stream string, next func() int) string {
	var shown strings.Builder
	splitter := newSplitter("TOKEN")
	for len(stream) > 0 {
		size := min(next(), len(stream))
		for _, piece := range splitter.split([]byte(stream[:size])) {
			shown.Write(piece.text)
			if f := piece.frame; f != nil {
				fmt.Fprintf(&shown, "<%c%d%q>", f.kind, f.sequence, f.fields)
			}
		}
		stream = stream[size:]
	}
	return shown.String()
}

func TestSplitterFindsFramesHoweverTheStreamIsCut(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for stream, want := range map[string]string{
		"a\x1eTOKENd7\x1fx\x1f\x1db":            `a<d7["x" ""]>b`,
		"\x1eTOKENr1\x1d\x1eTOKENp2\x1fé\x1d":   `<r1[]><p2["é"]>`,
		"\x1eOTHERd1\x1d \x1eTOK \x1d\x1f\x1e.": "\x1eOTHERd1\x1d \x1eTOK \x1d\x1f\x1e.",
		"\x1eTOKENd1\x1fcut\x1eTOKENp2\x1d":     "\x1eTOKENd1\x1fcut<p2[]>",
		"\x1eTOKEN\x1d\x1eTOKENdx\x1dend":       "end",
	} {
		for longest := 1; longest <= len(stream); longest++ {
			if got := transcript(stream, func() int { return 1 + random.IntN(longest) }); got != want {
				t.Fatalf("%q in chunks of up to %d gave %q, want %q", stream, longest, got, want)
			}
		}
	}
}

func TestSplitterGivesUpOnAFrameWithNoEnd(t *testing.T) {
	stream := "\x1eTOKENd1\x1f" + strings.Repeat("x", 2*maxFrame)
	if got := transcript(stream, func() int { return 1 << 20 }); got != stream {
		t.Errorf("%d of %d bytes came out", len(got), len(stream))
	}
}
