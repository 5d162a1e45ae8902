package mcp_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"nelson-mcp/internal/engine"
	"nelson-mcp/internal/testenv"
)

func (a agent) variables(t *testing.T) []engine.Variable {
	t.Helper()
	var data struct{ Variables []engine.Variable }
	if err := json.Unmarshal(a.Must("get_nelson_workspace", nil).RawData, &data); err != nil {
		t.Fatal(err)
	}
	return data.Variables
}

func TestVariablesLastAndOursStayHidden(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		a.Eval("m = zeros(2, 3);")
		a.prints(t, "disp(exist('ans', 'var'))", "0")
		a.Eval("6 * 7;")
		a.Plot("h = 42; plot(1:3)")
		a.Refused(evaluate, code("error('boom')"), "boom")
		a.prints(t, "fprintf('%d %d', h, ans)", "42 42")
		var names []string
		for _, variable := range a.variables(t) {
			names = append(names, variable.Name)
			if variable.Name == "m" && (variable.Class != "double" || !slices.Equal(variable.Size, []int{2, 3})) {
				t.Errorf("m is listed as %+v", variable)
			}
		}
		if want := []string{"ans", "h", "m"}; !slices.Equal(names, want) {
			t.Errorf("the variables are %q, want %q", names, want)
		}
		a.prints(t, "disp(numel(who()))", "3")
	})
}

func TestFailureKeepsOutputPlaceAndFigure(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		for _, tool := range []string{plot, evaluate} {
			result := a.Refused(tool, code("disp(1);\nplot(1:3);\nerror('boom')\ndisp(2)"), "boom", "line 3")
			if strings.TrimSpace(result.Output) != "1" || len(result.Data.Figures) != 1 || result.Image == "" {
				t.Errorf("%s lost the output or the figure: %s", tool, result.Text)
			}
			if place := result.Data.Location; place == nil || place.File != "" || place.Line != 3 {
				t.Errorf("%s: the location is %+v", tool, place)
			}
		}
		file := a.user.Write(t, "fails.m", "function fails()\n  x = 1;\n  zeros(2, 2) * ones(3, 3);\nend\n")
		if place := a.Refused(evaluate, code("fails()"), file).Data.Location; place == nil || place.File != file || place.Line != 3 {
			t.Errorf("the location in a function is %+v", place)
		}
	})
}

func TestCodeThatWouldLeaveAPromptOpen(t *testing.T) {
	testenv.Long(t)
	onEachEngine(t, func(t *testing.T, a agent) {
		for _, broken := range []string{"x = [1 2", "y = {1,\n2", "if true", "disp('open", "x = (1 +", "for k = 1:3\n  k", "x = 1;\ny = 2 +* 3;", "end"} {
			result := a.Refused(evaluate, code(broken))
			if strings.Contains(result.Error, "nelson-mcp-") {
				t.Errorf("%q: the error names a file of ours: %s", broken, result.Error)
			}
			a.prints(t, "disp(5)", "5")
		}
		if place := a.Refused(evaluate, code("x = 1;\ny = 2 +* 3;\nz = 3;")).Data.Location; place == nil || place.Line != 2 {
			t.Errorf("the location of a syntax error is %+v", place)
		}
		for _, fine := range []string{
			"try, error('x'), catch, plot(1:3), end",
			"try, plot(1:3); catch e, disp(e.message); end",
			"plot(1:3) % a comment",
			"plot(1:3) ...",
			"plot(1:3); return; error('not reached')",
			"plot(1:3);\nif true\n  return\nend\nerror('not reached')",
			"plot(1:3);\r\ntitle('CRLF');\r\n",
			"%{\nerror('a comment')\n%}\nplot(1:3)",
		} {
			if result := a.Call(plot, code(fine)); !result.Success || len(result.Data.Figures) != 1 {
				t.Errorf("%q: %s", fine, result.Text)
			}
		}
	})
}

func TestCodeCannotDisturbTheServer(t *testing.T) {
	testenv.Long(t)
	onEachEngine(t, func(t *testing.T, a agent) {
		for _, rude := range []string{
			"clear all", "clear functions", "fclose all;", "close all", "clc", "cd ..", "restoredefaultpath;", "format long", "format short",
			"warning('off', 'all');", "diary('said.txt'); diary on", "diary off", "fprintf('%s', fileread('said.txt'));",
			`fprintf('%c', [30 78 31 49 29 30]);`, "fprintf('no newline');", "fprintf(2, 'on stderr');",
			"pwd = 1; path = 2; run = 3; fprintf = 4; numel = 5; groot = 7; close = 8; saveas = 9; inmem = 11;", "clear",
			"feval = 1;", "run = 2; clear",
			"builtin = 1;",
			"mkdir('doomed'); cd('doomed'); rmdir('../doomed');",
		} {
			a.Eval(rude)
			a.prints(t, "disp(5)", "5")
			if result := a.Call(plot, code("plot(1:3)")); !result.Success || result.Output != "" || len(result.Data.Figures[0].Description.Axes) != 1 {
				t.Errorf("after %q: %s", rude, result.Text)
			}
		}
	})
}

func TestFilesCannotHideTheServersFunctions(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		for _, name := range []string{"run", "path", "pwd"} {
			a.user.Write(t, name+".m", "error('the user''s "+name+".m was run');\n")
		}
		a.prints(t, "disp(5)", "5")
		a.Eval("clear all")
		a.prints(t, "disp(6)", "6")
		a.user.Write(t, "min.m", "function min(x)\nend\n")
		if result := a.Call(plot, code("plot(1:3)")); strings.Contains(result.Error, "drew nothing") || strings.Contains(result.Text, "could not be captured") {
			t.Errorf("with min hidden: %s", result.Text)
		}
	})
}

func TestNobodyCanType(t *testing.T) {
	testenv.Long(t)
	onEachEngine(t, func(t *testing.T, a agent) {
		a.user.Write(t, "asks.m", "function n = asks()\n  n = input('n? ');\nend\n")
		a.user.Write(t, "debugs.m", "function debugs()\n  keyboard\n  disp('after');\nend\n")
		a.user.Write(t, "waits.m", "function waits()\n  pause\nend\n")
		a.Eval("kept = 7;")
		for _, waiting := range []string{"n = input('n? ')", "s = input('s? ', 's')", "keyboard", "pause", "asks()", "debugs()", "waits()", "clear all; kept = 7; input('n? ')", "builtin('input', 'n? ')"} {
			a.Refused(evaluate, code(waiting), "nobody can type here")
			a.prints(t, "disp(kept)", "7")
		}
		a.prints(t, "clc; pause(0.6); disp('rested')", "rested")
	})
}

func TestOutputIsBounded(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		result := a.Refused(evaluate, code("disp('début'); for k = 1:5000, disp('éééééééé'); end; disp('fin'); error(['first', repmat('é', 1, 500), 'last'])"))
		for _, part := range []struct {
			text, start, end string
			cut              bool
		}{{result.Output, "début", "fin", result.OutputTruncated}, {result.Error, "first", "last", result.ErrorTruncated}} {
			if !part.cut || utf8.RuneCountInString(part.text) > 200 || !strings.Contains(part.text, "<truncated>") ||
				!strings.HasPrefix(part.text, part.start) || !strings.Contains(part.text, part.end) {
				t.Errorf("cut is %v in %q", part.cut, part.text)
			}
		}
	}, "--max-output-characters=200")
}

func TestWhatSmallModelsSend(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		for _, args := range []testenv.Args{
			{"code": "disp(5)", "project_path": nil},
			{"code": "disp(5)", "project_path": ""},
			{"code": "disp(5)", "language": "matlab"},
			{"code": "```matlab\ndisp(5)\n```"},
			{"code": "```\r\ndisp(5)\r\n```\r\n"},
			{"code": "```disp(5)```"},
			{"code": "\ufeffdisp(5)"},
		} {
			if result := a.Call(evaluate, args); strings.TrimSpace(result.Output) != "5" {
				t.Errorf("%v: %s", args, result.Text)
			}
		}
		a.Must("lint_nelson_code", testenv.Args{"path": ".", "include_subfolders": "true"})
		a.Must("get_viewer_feedback", testenv.Args{"wait_seconds": "0"})
		a.Refused(evaluate, nil, "code is required")
		a.Refused(evaluate, testenv.Args{"code": 5}, "code must be a string")
	})
}

func TestWorkingFolder(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		odd := "測試 é l'été"
		script := a.user.Write(t, filepath.Join(odd, "where.m"), "disp(pwd())\n")
		a.user.Write(t, "other/empty.txt", "")
		for _, c := range []struct {
			tool string
			args testenv.Args
			want string
		}{
			{evaluate, testenv.Args{"code": "disp(pwd())", "project_path": odd}, odd},
			{evaluate, code("disp(pwd())"), ""},
			{runFile, testenv.Args{"script_path": script}, odd},
			{runFile, testenv.Args{"script_path": odd + "/where.m", "project_path": "other"}, "other"},
			{evaluate, code("cd other; disp(pwd())"), "other"},
			{evaluate, testenv.Args{"code": "cd ..; disp(pwd())", "project_path": odd}, ""},
			{evaluate, code("disp(pwd())"), "other"},
		} {
			if got, want := strings.TrimSpace(a.Must(c.tool, c.args).Output), filepath.Join(a.user.Project, c.want); got != want {
				t.Errorf("%v ran in %q, want %q", c.args, got, want)
			}
		}
		if err := os.RemoveAll(filepath.Join(a.user.Project, "other")); err != nil {
			t.Fatal(err)
		}
		a.user.Write(t, "other/again.txt", "made again")
		a.prints(t, "disp(fileread('again.txt'))", "made again")
	})
}

func TestScriptsAsPeopleSaveThem(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		const clean = "% café\nname = 'été';\n[~, own] = fileparts(mfilename('fullpath'));\nfprintf('%s %s', name, own)\n"
		for name, text := range map[string]string{
			"clean":   clean,
			"marked":  "\ufeff" + clean,
			"windows": "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
			"crlf":    strings.ReplaceAll(clean, "\n", "\r\n"),
			"cr":      strings.ReplaceAll(clean, "\n", "\r"),
			"unended": strings.TrimSpace(clean),
			"my plot": clean,
		} {
			result := a.Call(runFile, testenv.Args{"script_path": a.user.Write(t, "測試 é l'été/"+name+".m", text)})
			if result.Output != "été "+name {
				t.Errorf("%s: %s", name, result.Text)
			}
		}
		a.user.Write(t, "twice.m", "\ufefffunction y = twice(x)\r\n  y = 2 * x;\r\nend\r\n")
		a.prints(t, "disp(twice(4))", "8")
		a.Refused(runFile, testenv.Args{"script_path": a.user.Write(t, "latin.m", "x = 1;\ndisp('caf\xe9')\n")}, "line 2", "UTF-8")
		a.Must(runFile, testenv.Args{"script_path": a.user.Write(t, "empty.m", "")})
	})
}

func TestPathsAreConfined(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		outside := a.user.Write(t, "../project-other/escape.m", "escaped = 1;\n")
		if err := os.Symlink(filepath.Dir(outside), filepath.Join(a.user.Project, "link")); err != nil {
			t.Fatal(err)
		}
		for _, path := range []string{outside, "../project-other/escape.m", "link/escape.m"} {
			a.Refused(runFile, testenv.Args{"script_path": path}, "run_nelson_file refuses paths outside workspace root", a.user.Project, "--workspace-root")
			a.Refused("run_nelson_test_file", testenv.Args{"target": path}, "refuses paths outside workspace root")
			a.Refused(evaluate, testenv.Args{"code": "escape", "project_path": filepath.Dir(path)}, "refuses paths outside workspace root")
		}
		a.Refused(runFile, testenv.Args{"script_path": a.user.Write(t, "notes.txt", "")}, "run_nelson_file expects a .m file")
		a.Refused(runFile, testenv.Args{"script_path": "missing.m"}, "path does not exist")
		for _, name := range []string{"a'); escaped = 1; disp('", "a\nescaped = 1\n", `a"%s\n`} {
			result := a.Call(runFile, testenv.Args{"script_path": a.user.Write(t, name+"/ok.m", "disp(5)\n")})
			if result.Success != (strings.TrimSpace(result.Output) == "5") {
				t.Errorf("%q: %s", name, result.Text)
			}
		}
		a.prints(t, "disp(exist('escaped', 'var'))", "0")
	})
}

func TestRestart(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		a.Eval("x = 1; plot(1:3); cd ..")
		a.Must("restart_nelson", nil)
		a.prints(t, "fprintf('%d %d %s', exist('x', 'var'), numel(get(groot(), 'Children')), pwd())", "0 0 "+a.user.Project)
	})
}

func TestEngineIsNamed(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		for _, tool := range []string{"get_nelson_workspace", "get_nelson_version"} {
			result := a.Must(tool, nil)
			if !strings.Contains(string(result.RawData), `"engine":"`+string(a.kind)+`"`) || !strings.Contains(result.Output, a.kind.Title()+" ") {
				t.Errorf("%s: %s", tool, result.Text)
			}
		}
	})
}
