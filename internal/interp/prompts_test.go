package interp

import (
	"strings"
	"testing"
)

func TestPromptsLeaveTheOutputHoweverItIsCut(t *testing.T) {
	frames := strings.NewReplacer("P", frameStart+"tp1"+frameEnd, "R", frameStart+"tr1"+frameEnd)
	for stream, want := range map[string]string{
		">> >> P>> one\nR>> P>> >> P>> ": ">> Pone\nRPP",
		">> P>> >> mine >> R>> P>> ":     "P>> mine >> RP",
		">> P>> cut short>>> P>> ":       "Pcut short>P",
		"P>> mine>> P":                   "P>> mine>> P", // it prints none
	} {
		data := []byte(frames.Replace(stream))
		for size := 1; size <= len(data); size++ {
			var prompts promptFilter
			splitter, got := newSplitter("t"), ""
			for from := 0; from < len(data); from += size {
				for _, piece := range prompts.filter(splitter.split(data[from:min(from+size, len(data))])) {
					if got += string(piece.text); piece.frame != nil {
						got += strings.ToUpper(string(piece.frame.kind))
					}
				}
			}
			if got != want {
				t.Errorf("%q in reads of %d gave %q, want %q", stream, size, got, want)
			}
		}
	}
}
