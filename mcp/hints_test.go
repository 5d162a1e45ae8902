package mcp_test

import (
	"path/filepath"
	"strings"
	"testing"

	"nelson-mcp/internal/library"
	"nelson-mcp/internal/testenv"
)

const plainNelson = "--compat=false"

// newNelsonAgent starts a server on Nelson, for a test that runs beside others.
func newNelsonAgent(t *testing.T, options ...string) agent {
	t.Helper()
	testenv.Nelson(t)
	t.Parallel()
	return newAgent(t, library.Nelson, options...)
}

func TestFailuresCarryHints(t *testing.T) {
	a := newNelsonAgent(t, plainNelson)
	a.Eval("amplitude = 2;")
	library := filepath.Dir(a.user.Write(t, "lib/tool.m", "function y = tool(x)\n  y = x;\nend\n"))
	called := a.user.Write(t, "count.m", "function n = count(n)\n  n += 1;\nend\n")
	for text, hints := range map[string][]string{
		"x = 1; # one\nif x\nx++;\nendif\nprintf('a')": {"line 1: `#`", "line 3: `++`", "line 4: `endif`", "line 5: `printf`"},
		"y = linspcae(0, amplitude, 3);":               {"line 1: Nelson has no function `linspcae`; nearest: linspace"},
		"y = round(pi, ...\n2);":                       {"Nelson refuses `round("},
		"y = round(pi, 2);\nz = corrcoef(y, y);":       {"line 1: Nelson refuses `round("},
		"assert(round(pi) == 2, 'got %g', 3);":         {"`sprintf(…)`"},
		"boxplot(1)":                                   {"has no short replacement"},
		"y = 1./[2 4];":                                {"line 1: Nelson 1.x reads `1./`"},
		"tool(1)":                                      {"line 1: `tool` is in " + library},
		"count(1)":                                     {called + ", line 2: `+=`"},
		"f(1)\nfunction f(x)\nputs(x)\nend":            {"line 3: `puts`"},
	} {
		result := a.Refused(evaluate, code(text), hints...)
		if got := strings.Count(result.Error, "\nHint: "); got != len(hints) {
			t.Errorf("%q: %d hints in %s", text, got, result.Error)
		}
	}
	a.Refused(plot, code("plot(1:3); xline(2)"), "Hint: line 1: Nelson has no function `xline`; for `xline(2)` write `hold on; plot(")
	a.Refused(runFile, testenv.Args{"script_path": a.user.Write(t, "script.m", "\uFEFFx = 1;\r\nx *= 2;\r\n")}, "Hint: line 2: `*=`")
}

func TestAdviceKeepsWhatItDraws(t *testing.T) {
	testenv.Long(t)
	a := newNelsonAgent(t, plainNelson)
	const given = "close all; x = [4 1 3 1 5]; plot(x);\n"
	for call, objects := range map[string]string{
		"xline(2)": "2", "yline(2)": "2", "rectangle('Position', [1 1 2 1])": "2",
		"errorbar(1:5, x, x / 10)": "6", "polarplot(1:5, x)": "5", "bar([x; x]', 'stacked')": "2",
	} {
		hint := codeSpans(a.Refused(evaluate, code(given+call), "Hint: ").Error)
		a.prints(t, given+hint[len(hint)-1]+"\nfprintf('%d', numel(get(gca(), 'Children')));", objects)
	}
}

func TestSoundCodeFailsWithoutHints(t *testing.T) {
	a := newNelsonAgent(t)
	a.user.Write(t, "near.m", "function y = near(x)\n  y = x;\nend\n")
	a.user.Write(t, "lib/far.m", "function y = far(x)\n  y = x;\nend\n")
	a.Eval("rows = [1 2];\nfunction y = earlier(x)\ny = x;\nend")
	for _, text := range []string{"near(earlier(rows(1)));", "addpath('lib'); far(1);", "far(1);"} {
		if result := a.Refused(evaluate, code(text+" error('planned')"), "planned"); strings.Contains(result.Error, "Hint") {
			t.Errorf("%q: %s", text, result.Error)
		}
	}
}
