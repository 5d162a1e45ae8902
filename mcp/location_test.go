package mcp_test

import (
	"fmt"
	"strings"
	"testing"

	"nelson-mcp/internal/library"
	"nelson-mcp/internal/testenv"
)

// Nelson keeps a function on its stack, after it has returned, if that expanded a few empty cells.
func TestErrorLineAfterAFunctionThatStaysOnTheStack(t *testing.T) {
	t.Parallel()
	testenv.Nelson(t)
	a := newAgent(t, library.Nelson)
	a.user.Write(t, "data.csv", "a,b\n1,2\n")
	a.user.Write(t, "stays.m", "function stays()\n  none = {};\n  for k = 1:9\n    x = [1, none{:}];\n  end\nend\n")
	inner := a.user.Write(t, "inner.m", "function inner()\n  T = readtable('data.csv');\n  x = 1;\n  zeros(1, 2, 'q');\nend\n")
	for _, first := range []string{"T = readtable('data.csv');", "stays();", "x = 1;"} {
		for _, failing := range []string{"zeros(1, 2, 'q');", "unknown_one(1)", "error('a bad thing: %d', 1)", "datetime(2020, 1, 1) + {1}", "readtable('none.csv')"} {
			for _, line := range []int{2, 4, 31, 90} {
				result := a.Call(evaluate, code(first+strings.Repeat("\nx = 1;", line-2)+"\n"+failing+strings.Repeat("\nx = 1;", 100)))
				if want := fmt.Sprintf("(line %d)", line); !strings.Contains(result.Error, want) {
					t.Errorf("%s, then %s: want %s, got %s", first, failing, want, result.Error)
				}
			}
		}
		if result := a.Call(evaluate, code(first+"\ninner()")); !strings.Contains(result.Error, "(line 4 of "+inner+")") {
			t.Errorf("%s, then inner: got %s", first, result.Error)
		}
	}

	// Where the files cannot tell, the right line is one of two.
	for line := 2; line < 45; line++ {
		result := a.Call(evaluate, code("T = readtable('data.csv');"+strings.Repeat("\nx = 1;", line-2)+"\n[1 2] + [1 2 3]"))
		if !strings.Contains(result.Error, fmt.Sprintf("(line %d)", line)) && !strings.Contains(result.Error, fmt.Sprintf("(line 1 or %d)", line)) {
			t.Errorf("want line %d, got %s", line, result.Error)
		}
	}
}
