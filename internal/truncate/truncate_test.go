package truncate

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestTextKeepsBothEndsWithinTheLimit(t *testing.T) {
	got, cut := Text("début "+strings.Repeat("測", 100)+" fin", 25)
	if want := "début \n<truncated>\n測測 fin"; got != want || !cut {
		t.Errorf("got %q, %v; want %q", got, cut, want)
	}
	if got, cut := Text("測測測", 3); got != "測測測" || cut {
		t.Errorf("three characters were cut to %q at a limit of three", got)
	}
}

func TestBufferCutsAsTextDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	alphabet := []rune("ab\né測😀")
	for range 500 {
		runes := make([]rune, random.IntN(2000))
		for i := range runes {
			runes[i] = alphabet[random.IntN(len(alphabet))]
		}
		buffer := Buffer{Limit: random.IntN(60)}
		for rest := []byte(string(runes)); len(rest) > 0; {
			n, _ := buffer.Write(rest[:1+random.IntN(min(len(rest), 90))])
			rest = rest[n:]
		}
		got, gotCut := buffer.Text()
		want, wantCut := Text(string(runes), buffer.Limit)
		if got != want || gotCut != wantCut {
			t.Fatalf("limit %d: got %q, want %q", buffer.Limit, got, want)
		}
		if held := len(buffer.head) + len(buffer.tail); buffer.Limit > 0 && (utf8.RuneCountInString(got) > buffer.Limit || held > 12*(buffer.Limit+1)) {
			t.Fatalf("limit %d: %q from %d bytes held", buffer.Limit, got, held)
		}
	}
}
