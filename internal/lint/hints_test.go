package lint

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"nelson-mcp/internal/syntax"
)

func TestHints(t *testing.T) {
	env := pretend()
	env.OffPath = func(name string) string { return map[string]string{"tool": "/lib"}[name] }
	const hash, noFoo = "`#` does not start a comment in Nelson; write `%`", "Nelson has no function `foo`; nearest: near, nearer"
	const noMedian = "Nelson has no function `median`; for `median(x)` write `other(x)`"
	for failure, want := range map[Failure][]string{
		{Code: "x = 1;\nx += 1; %#ok<NMC0001>"}:       {"line 2: `+=` is not Nelson; write `x = x + 1`"},
		{Code: "y = foo(1);"}:                         {"line 1: " + noFoo},
		{Code: "size = 1; disp(szie)"}:                {"line 1: `szie` is neither a variable nor a function; nearest: size"},
		{Code: "x = (1;\nprintf('a')"}:                {"line 1, column 5: this `(` has no `)`", "line 2: `printf` is Octave, not Nelson; write `fprintf`"},
		{Code: "# a\ny = median(x); # b"}:             {"lines 1, 2: " + hash, "line 2: " + noMedian},
		{Code: strings.Repeat("#\n", 500)}:            {"lines 1, 2, 3, 4, 5, 6 and more: " + hash},
		{Code: "foo('a')\n# b"}:                       {"line 2: " + hash, "line 1: " + noFoo},
		{Code: "tool(1)"}:                             {"line 1: `tool` is in /lib, which is not on the path; give that folder to `addpath`"},
		{Code: "disp(neighbour(2))  "}:                nil,
		{Code: strings.Repeat(" ", syntax.MaxSize+1)}: nil,

		{Code: "addpath('a'); tool(1); foo(1); median(1)", Message: "Out of memory."}: {"line 1: " + noMedian},
		{Code: "addpath('a'); tool(1); foo(1);", Message: "Undefined: foo"}:           {"line 1: " + noFoo},

		{Code: "f(1)\nfunction f(x)\nend"}:         nil,
		{Code: "function f(x)\nend\nf(1)"}:         nil,
		{Code: "f\nfunction f\nend", Called: true}: {"line 2, column 1: Nelson 1.x does not allow a function in a script; move it to a file of its own name"},
	} {
		if diff := cmp.Diff(want, Hints(failure, env)); diff != "" {
			t.Errorf("%.60q:\n%s", failure.Code, diff)
		}
	}
}

func TestHintsAreFew(t *testing.T) {
	var code strings.Builder
	for i := range 50 {
		fmt.Fprintf(&code, "x += %d;\n", i)
	}
	if got := Hints(Failure{Code: code.String()}, Environment{}); len(got) != maxHints+1 || got[maxHints] != "and 40 more" {
		t.Error(got)
	}
}
