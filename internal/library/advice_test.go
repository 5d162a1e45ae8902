package library

import (
	"slices"
	"strings"
	"testing"
)

func TestSubstitutes(t *testing.T) {
	advice := plainAdvice()
	for _, name := range []string{"median", "strsplit", "containers", "fft", "xline", "exportgraphics", "verifyEqual"} {
		if call, write := advice.Substitute(name); !strings.HasPrefix(call, name) || write == "" || !advice.Lacks(name) {
			t.Errorf("%s: for %q write %q", name, call, write)
		}
	}
	for name, lacks := range map[string]bool{"fminsearch": true, "boxplot": true, "legend": false, "linspcae": false} {
		if call, _ := advice.Substitute(name); call != "" || advice.Lacks(name) != lacks {
			t.Errorf("%s has the substitute %q, or Lacks is not %t", name, call, lacks)
		}
	}
}

func TestRefusals(t *testing.T) {
	refusals := plainAdvice().Refusals
	at := slices.IndexFunc(refusals, func(r Refusal) bool { return slices.Contains(r.Examples, "sum(A, 'all')") })
	if at < 0 || refusals[at].Write != "sum(A(:))" || !slices.Equal(refusals[at].Says, []string{"Wrong value"}) {
		t.Error(refusals)
	}
}
