package mcp_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"nelson-mcp/internal/library"
	"nelson-mcp/internal/testenv"
)

func returning(name, value string) string {
	return fmt.Sprintf("function y = %s()\n  y = %s;\nend\n", name, value)
}

func TestEditedFilesRunAtOnce(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		a.Refused(evaluate, code("f()"))
		a.user.Write(t, "outer.m", returning("outer", "inner()"))
		a.user.Write(t, "lib/readme.txt", "")
		a.Eval("addpath([pwd(), '/lib']); g = 'a variable';")
		var files []string
		for _, value := range []string{"1", "2", "3"} { // of one size, and within one tick of the clock
			files = []string{
				a.user.Write(t, "f.m", returning("f", value)),
				a.user.Write(t, "private/inner.m", returning("inner", value)),
				a.user.Write(t, "lib/onpath.m", returning("onpath", value)),
				a.user.Write(t, "script.m", "s = "+value+";\n"),
			}
			a.user.Write(t, "g.m", returning("g", value))
			a.prints(t, "script; fprintf('%d', f(), outer(), onpath(), s)", strings.Repeat(value, 4))
		}
		a.prints(t, "disp(g)", "a variable")
		for i, use := range []string{"f()", "outer()", "onpath()", "script"} {
			if err := os.Remove(files[i]); err != nil {
				t.Fatal(err)
			}
			a.Refused(evaluate, code(use))
		}
	})
}

func TestFunctionsFollowTheFolder(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		for _, folder := range []string{"1", "2"} {
			a.user.Write(t, folder+"/which_one.m", returning("which_one", folder))
			a.user.Write(t, folder+"/main.m", "disp(which_one())\n")
		}
		for _, folder := range []string{"1", "2", "1"} {
			for tool, args := range map[string]testenv.Args{
				evaluate: {"code": "disp(which_one())", "project_path": folder},
				runFile:  {"script_path": folder + "/main.m", "project_path": "."},
			} {
				if result := a.Call(tool, args); strings.TrimSpace(result.Output) != folder {
					t.Errorf("%v: %s", args, result.Text)
				}
			}
		}
		a.Refused(evaluate, code("which_one()"))
	})
}

func TestUneditedFunctionsKeepTheirState(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		a.user.Write(t, "tally.m", "function n = tally()\n  persistent count\n  if isempty(count)\n    count = 0;\n  end\n  count = count + 1;\n  n = count;\nend\n")
		for _, count := range []string{"1", "2", "3"} {
			a.user.Write(t, "other.m", returning("other", count))
			a.prints(t, "other(); disp(tally())", count)
		}
	})
}

func TestCodeMayDefineFunctions(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		a.prints(t, returning("first", "1"), "")
		a.prints(t, "disp(first())", "1")
		a.prints(t, returning("first", "2")+"disp(first())", "2")
		a.prints(t, "disp(later())\n"+returning("later", "helper()")+returning("helper", "3"), "3")

		failed := a.Refused(evaluate, code("x = 1;\nbroken()\nfunction broken()\n  error('inside');\nend\n"), "inside")
		if place := failed.Data.Location; place == nil || place.File != "" || place.Line != 4 {
			t.Errorf("the location is %+v", place)
		}
		for name, text := range map[string]string{
			"with_locals.m": "disp(local())\n" + returning("local", "4"),
			"main.m":        "function main()\n  disp(part());\nend\n" + returning("part", "4"),
			"unended.m":     "% No function has an end.\nfunction unended()\n  disp(piece());\n\nfunction y = piece()\n  y = 4;\n",
		} {
			if result := a.Call(runFile, testenv.Args{"script_path": a.user.Write(t, name, text)}); strings.TrimSpace(result.Output) != "4" {
				t.Errorf("%s: %s", name, result.Text)
			}
		}
		a.user.Write(t, "first.m", returning("first", "5"))
		a.prints(t, "disp(first())", "5")
	})
}

func TestDefinitionsWinOverFilesOrSaySo(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		a.user.Write(t, "lib/helper.m", returning("helper", "1"))
		a.user.Write(t, "lib/marked.m", "\ufeff"+returning("marked", "3"))
		if result := a.Must(evaluate, code("addpath([pwd(), '/lib']); disp(helper())\n"+returning("helper", "2"))); a.kind == library.Nelson && !strings.Contains(result.Text, "hides the function helper") {
			t.Errorf("no notice in %s", result.Text)
		}
		a.prints(t, "fprintf('%d', helper(), marked())\n"+returning("helper", "2"), "23")
	})
}

func TestEditsThatAreEasilyMissed(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		a.user.Write(t, "spaced /readme.txt", "")
		for _, value := range []string{"1", "2"} {
			a.user.Write(t, "variables.m", returning("variables", value))
			a.prints(t, "disp(variables())", value)
			a.user.Write(t, "f.m", returning("f", value))
			a.Call(evaluate, testenv.Args{"code": "1;", "project_path": "spaced "}) // which Nelson cannot enter
			a.prints(t, "disp(f())", value)
		}
		a.user.Write(t, "sub/part.m", returning("part", "4"))
		a.Must(runFile, testenv.Args{"script_path": a.user.Write(t, "sub/setup.m", "addpath(fileparts(mfilename('fullpath')));\n"), "project_path": "."})
		a.prints(t, "disp(part())", "4")
	})
}
