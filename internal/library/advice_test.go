package library

import (
	"slices"
	"strings"
	"testing"
)

func TestSubstitutes(t *testing.T) {
	for _, name := range []string{"median", "strsplit", "containers", "fft", "xline", "exportgraphics", "verifyEqual"} {
		if call, write := Substitute(name); !strings.HasPrefix(call, name) || write == "" || !Lacks(name) {
			t.Errorf("%s: for %q write %q", name, call, write)
		}
	}
	for name, lacks := range map[string]bool{"fminsearch": true, "boxplot": true, "legend": false, "linspcae": false} {
		if call, _ := Substitute(name); call != "" || Lacks(name) != lacks {
			t.Errorf("%s has the substitute %q, or Lacks is not %t", name, call, lacks)
		}
	}
}

func TestRefusals(t *testing.T) {
	at := slices.IndexFunc(Refusals(), func(r Refusal) bool { return slices.Contains(r.Examples, "sum(A, 'all')") })
	if at < 0 || Refusals()[at].Write != "sum(A(:))" || !slices.Equal(Refusals()[at].Says, []string{"Wrong value"}) {
		t.Error(Refusals())
	}
}
