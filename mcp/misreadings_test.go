package mcp_test

import (
	"strings"
	"testing"

	"nelson-mcp/internal/library"
	"nelson-mcp/internal/testenv"
)

func noticesOf(result testenv.Result) string { return strings.Join(result.Data.Notices, "\n") }

func TestOnlyNelsonsMisreadingsAreNoticed(t *testing.T) {
	const misread = "y = 1./[2; 4]; fprintf('%d', isequal(y, [0.5; 0.25]));"
	onEachEngine(t, func(t *testing.T, a agent) {
		if result := a.Must(evaluate, code(misread)); result.Output != "1" || result.Data.Notices != nil {
			t.Error(result.Text)
		}
		result := a.Refused(evaluate, code("x = 1./[2; 4]; c = {@(t) t}; x += 1; error('planned')"))
		if hints := strings.Count(result.Error, "Hint"); hints > 1 || (hints == 1) != (a.kind == library.Nelson) {
			t.Error(result.Text)
		}
	})
	t.Run("plain Nelson", func(t *testing.T) {
		result := newNelsonAgent(t, plainNelson).Must(evaluate, code(misread))
		if result.Output != "0" || !strings.Contains(noticesOf(result), "write `1 ./`") {
			t.Error(result.Text)
		}
	})
}

func TestUnmendedFilesAreNamed(t *testing.T) {
	a := newNelsonAgent(t)
	function := a.user.Write(t, "shadowed.m", "function y = shadowed(x)\n  f = @(x) x;\n  y = f(1);\nend\n")
	script := a.user.Write(t, "halves.m", "% Halves.\ny = 1./[2; 4];\n")
	far := a.user.Write(t, "far/away.m", "\n\ny = 1./[2; 4];\n")
	a.user.Write(t, "relay.m", "run(fullfile('far', 'away.m'));\n")
	for text, place := range map[string]string{
		"shadowed(2);":     function + ", line 2",
		"halves":           script + ", line 2",
		"run('halves.m');": script + ", line 2",
		"run far/away.m":   far + ", line 3",
		"relay":            far + ", line 3",
	} {
		for range 2 {
			if result := a.Must(evaluate, code(text)); !strings.Contains(noticesOf(result), place) {
				t.Errorf("%s: %s", text, result.Text)
			}
		}
	}
	if result := a.Refused(evaluate, code("assert(shadowed(2) == 1);")); !strings.Contains(noticesOf(result), function+", line 2") {
		t.Error(result.Text)
	}
	if result := a.Must(runFile, testenv.Args{"script_path": script}); result.Data.Notices != nil {
		t.Error(result.Text)
	}
	a.Must(formatTool, testenv.Args{"script_path": function, "fix": true})
	if result := a.Must(evaluate, code("fprintf('%d', shadowed(2));")); result.Output != "1" || result.Data.Notices != nil {
		t.Error(result.Text)
	}
}

func TestOldEncodingRunsOnlyInComments(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		a.user.Write(t, "old.m", "function y = old()\n  % \xb5m\n  y = 2; % caf\xe9\nend\n")
		for _, content := range []string{"% caf\xe9\nfprintf('%g', old()); % \xb0\n", "%{\n\xe9\n%}\nfprintf('%g', 4./[old() 1] * [1; 0]); % \xb0\n"} {
			if result := a.Must(runFile, testenv.Args{"script_path": a.user.Write(t, "a.m", content)}); !strings.HasSuffix(result.Output, "2") {
				t.Error(result.Text)
			}
		}
		a.Refused(runFile, testenv.Args{"script_path": a.user.Write(t, "a.m", "% caf\xe9\ns = 'caf\xe9';\n")}, "line 2 is not UTF-8")
	})
}
