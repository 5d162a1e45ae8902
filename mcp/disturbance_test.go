package mcp_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"nelson-mcp/internal/library"
	"nelson-mcp/internal/testenv"
)

func TestUsersFilesDoNotBreakCapture(t *testing.T) {
	testenv.Long(t)
	onEachEngine(t, func(t *testing.T, a agent) {
		a.user.Write(t, "lib/mine.m", returning("mine", "3"))
		a.Eval("addpath([pwd(), '/lib']); h = plot(1:3); title('Mine');")
		for _, name := range []string{"properties", "saveas", "jsonencode", "lib/fwrite", "lib/lasterror", "lib/who", "nmcp_emit", "version", "drawnow"} {
			a.user.Write(t, name+".m", "error('the user''s "+name+" was run');\n")
		}
		before := a.Eval("disp(path())")
		result := a.Refused(evaluate, code("set(h, 'YData', [3 1 2]); error('mine')"), "mine")
		if len(result.Data.Figures) != 1 || result.Data.Figures[0].Description.Heading() != "Mine" {
			t.Errorf("got %s", result.Text)
		}
		if variables := a.variables(t); len(variables) != 1 {
			t.Errorf("the variables are %v", variables)
		}
		a.Must("get_nelson_version", nil)
		a.prints(t, "disp(path())", before)
		a.prints(t, "fprintf('%d %s', mine(), pwd())", "3 "+a.user.Project)
		a.Refused(evaluate, code("saveas"), "the user's saveas was run")

		a.user.Write(t, "builtin.m", "")
		a.Refused(evaluate, code("1"), "builtin.m hides")
	})
}

func TestBreakpointsAreIgnored(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		a.user.Write(t, "uf.m", "function y = uf(x)\n  y = x + 1;\nend\n")
		if result := a.Must(evaluate, code("kept = 7;\ndbstop in uf at 2")); !strings.Contains(result.Text, "Breakpoints are ignored") {
			t.Errorf("no notice in %s", result.Text)
		}
		a.prints(t, "disp(uf(1))", "2")
		a.Refused(evaluate, code("builtin('dbstop', 'in', 'uf', 'at', '2'); uf(1)"), "nobody can type")
		a.prints(t, "disp(kept + uf(1))", "9")
	})
}

func TestEchoHidesNothing(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		shown := a.Eval("x = 1")
		for _, text := range []string{"echo on; x = 1; echo off", "echo on"} {
			a.prints(t, text, "")
			a.prints(t, "x = 1", shown)
		}
	})
}

func TestDiaryHoldsOnlyTheUsersOutput(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		a.Eval("diary('said.txt'); diary on; disp('one')")
		a.Plot("disp('two'); plot(1:3)")
		a.Refused(evaluate, code("disp('three'); error('no')"))
		a.variables(t)
		a.Eval("disp('four'); diary off")
		a.Eval("disp('five')")
		if said := strings.Fields(string(readFile(t, filepath.Join(a.user.Project, "said.txt")))); strings.Join(said, " ") != "one two three four" {
			t.Errorf("the diary holds %q", said)
		}
	})
}

func TestTemporaryFolderIsMadeAgain(t *testing.T) {
	testenv.Long(t)
	testenv.EachEngine(t, func(t *testing.T, installation library.Installation) {
		user, temporary := testenv.NewUser(t), t.TempDir()
		user.Env = append(user.Env, "TMPDIR="+temporary)
		a := agent{Client: user.Connect(t, testenv.Server, installation.Kind), user: user}
		a.Eval("kept = 7;\n" + returning("defined", "3"))
		for _, pattern := range []string{"nelson-mcp-*", "nelson-mcp-*/*", "nelson-mcp-*/*/nmcp_*.m"} {
			a.variables(t) // which waits for the last plot's vector files
			paths, _ := filepath.Glob(filepath.Join(temporary, pattern))
			if len(paths) == 0 {
				t.Fatalf("nothing is at %s", pattern)
			}
			for _, path := range paths {
				if err := os.RemoveAll(path); err != nil {
					t.Fatal(err)
				}
			}
			if result := a.Plot("disp(kept + defined()); plot(1:3)"); strings.TrimSpace(result.Output) != "10" {
				t.Errorf("without %s: %s", pattern, result.Text)
			}
		}
	})
}
