package mcp_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"nelson-mcp/internal/library"
	"nelson-mcp/internal/testenv"
)

// runs checks the output of a file that has to succeed.
func (a agent) runs(t *testing.T, name, want string) {
	t.Helper()
	if result := a.Call(runFile, testenv.Args{"script_path": name}); !result.Success || strings.TrimSpace(result.Output) != want {
		t.Errorf("%s: want the output %q, got %s", name, want, result.Text)
	}
}

func TestLocalFunctionsStayInTheirFile(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		for _, name := range []string{"mean", "median", "sum", "linspace"} {
			a.user.Write(t, "a.m", fmt.Sprintf("fprintf('%%d ', %[1]s(1), feval('%[1]s', 1), cellfun(@%[1]s, {1}))\nfunction y = %[1]s(x)\n  y = 42;\nend\n", name))
			a.user.Write(t, "b.m", "disp(mean([1 2 3]) + median([1 2 3]) + sum(linspace(1, 2, 2)))\n")
			a.runs(t, "b.m", "7")
			a.runs(t, "a.m", "42 42 42")
			a.runs(t, "b.m", "7")
		}

		a.user.Write(t, "top.m", "fprintf('%d %d', scale(), area1())\n"+returning("scale", "1"))
		a.user.Write(t, "area1.m", returning("area1", "scale()"))
		a.user.Write(t, "scale.m", returning("scale", "2"))
		a.runs(t, "top.m", "1 2")
		a.prints(t, "disp(scale())", "2")

		// Nelson would prefer the neighbour, once it had been called.
		a.user.Write(t, "whole.m", returning("whole", "scale()")+returning("scale", "3"))
		a.prints(t, "disp(whole())", "3")
	})
}

func TestHandlesKeepTheirFilesFunction(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		a.user.Write(t, "one.m", "f = @rate; g = @() rate();\n"+returning("rate", "1"))
		a.user.Write(t, "two.m", "rate = 5; disp(rate + other())\n"+returning("rate", "2")+returning("other", "rate()"))
		a.runs(t, "one.m", "")
		a.runs(t, "two.m", "7")
		a.prints(t, "clear rate; fprintf('%d %d %d %d', f(), g(), rate(), numel(strrep(func2str(f), '@', '')))", "1 1 2 4")
		if shown := a.Eval("f"); !strings.HasSuffix(shown, "@rate") {
			t.Errorf("the handle is shown as %q", shown)
		}
	})
}

func TestFunctionFileRunsInItsFolder(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		a.user.Write(t, "tool/private/secret.m", returning("secret", "7"))
		a.user.Write(t, "tool/data.txt", "beside")
		const body = "function main()\n  fprintf('%d %s %s', secret(), mfilename(), fileread([fileparts(which(mfilename)), '/data.txt']));\nend\n"
		for _, text := range []string{body, "\ufeff" + body, body + returning("local", "1")} {
			a.user.Write(t, "tool/main.m", text)
			for _, folder := range []string{"", "."} {
				if result := a.Call(runFile, testenv.Args{"script_path": "tool/main.m", "project_path": folder}); result.Output != "7 main beside" {
					t.Errorf("%q in %q: %s", text, folder, result.Text)
				}
			}
			for _, name := range []string{"secret", "main", "local"} {
				a.Refused(evaluate, code(name+"()"), name)
			}
		}
		a.user.Write(t, "solve.m", "function solve()\n  disp(apply(@local) + apply(@() local()));\nend\n"+returning("local", "2"))
		a.user.Write(t, "apply.m", "function y = apply(f)\n  y = f();\nend\n")
		a.runs(t, "solve.m", "4")
	})
}

func TestByteOrderMarkDoesNotChangeThePathsOrder(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		a.user.Write(t, "new/f.m", returning("f", "'new'"))
		a.user.Write(t, "old/f.m", "\ufeff"+returning("f", "'old'"))
		a.prints(t, "addpath([pwd(), '/old']); addpath([pwd(), '/new']); disp(f())", "new")
		a.prints(t, "disp(f())", "new")
		a.Eval("rmpath([pwd(), '/new']);")
		a.prints(t, "disp(f())", "old")
		a.prints(t, "addpath([pwd(), '/new']); disp(f())", "new")
	})
}

func TestOnlyAddpathKeepsAScriptsFolder(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		a.user.Write(t, "sub/part.m", returning("part", "4"))
		a.user.Write(t, "other/readme.txt", "")
		for _, text := range []string{"% no addpath here\n", "s = 'addpath';\n", "addpath('other');\n"} {
			a.Must(runFile, testenv.Args{"script_path": a.user.Write(t, "sub/script.m", text+"part();\n"), "project_path": "."})
			a.Refused(evaluate, code("part()"), "part")
		}
		a.Must(runFile, testenv.Args{"script_path": a.user.Write(t, "sub/script.m", "eval(['add', 'path([pwd(), ''/sub'']);']);\n"), "project_path": "."})
		a.prints(t, "disp(part())", "4")
	})
}

func TestStateOutlivesEditsOfOtherFiles(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		const tally = "function n = tally()\n  persistent a b\n  if isempty(a)\n    a = 0; b = {0};\n  end\n  a = a + 1; b{1} = b{1} + 10;\n  n = a + b{1};\nend\n"
		a.user.Write(t, "tally.m", tally)
		a.prints(t, "global shared; shared = 5; disp(tally())", "11")
		a.user.Write(t, "tally_a.m", returning("tally_a", "1"))
		a.prints(t, "tally_a(); disp(tally())", "22")
		a.user.Write(t, "tally.m", tally+"% edited\n")
		a.user.Write(t, "private/part.m", returning("part", "1"))
		a.prints(t, "disp(tally() + shared)", "16")
		a.Eval("clear all")
		a.prints(t, "global shared; disp(tally() + numel(shared))", "11")
	})
}

func TestDefinitionThatCannotHoldItsNameSaysSo(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		result := a.Must(evaluate, code("disp(mean())\n"+returning("mean", "42")))
		if strings.TrimSpace(result.Output) != "42" || !strings.Contains(result.Text, "Another function is named mean") {
			t.Errorf("got %s", result.Text)
		}
		a.prints(t, "disp(mean([1 3]))", "2")

		a.Eval(returning("later", "1"))
		a.user.Write(t, "sub/later.m", returning("later", "2"))
		if result := a.Must(evaluate, code("cd sub; disp(later())")); strings.TrimSpace(result.Output) != "2" && !strings.Contains(result.Text, "may be wrong") {
			t.Errorf("got %s", result.Text)
		}
		a.prints(t, "disp(later())", "2")
	})
}

// randomProject changes and runs files whose functions share a few names.
type randomProject struct {
	*rand.Rand
	t     *testing.T
	user  *testenv.User
	texts int
}

var (
	randomFolders = []string{".", "one", "two"}
	// The last two are the engine's own too: on Nelson a builtin and a .m file.
	randomNames = []string{"alpha", "beta_", "gamma_", "trace", "std"}
)

func (p *randomProject) pick(choices []string) string { return choices[p.IntN(len(choices))] }

// function returns a function that tells itself from all others, and may call one later in randomNames.
func (p *randomProject) function(name string) string {
	p.texts++
	value := fmt.Sprintf("'%d'", p.texts)
	if later := randomNames[slices.Index(randomNames, name)+1:]; len(later) > 0 && p.IntN(2) == 0 {
		value = fmt.Sprintf("[%s, '>', num2str(%s(8))]", value, p.pick(later))
	}
	return fmt.Sprintf("function y = %s(x)\n  y = %s;\nend\n", name, value)
}

// change writes or deletes a file.
func (p *randomProject) change() string {
	name := p.pick(randomNames)
	path := filepath.Join(p.pick(randomFolders), p.pick([]string{"", "", "", "private"}), name+".m")
	if p.IntN(5) == 0 {
		_ = os.Remove(filepath.Join(p.user.Project, path)) // it may not be there
		return "delete " + path
	}
	text := p.function(name)
	if local := p.pick(randomNames); local != name && p.IntN(2) == 0 {
		text += p.function(local)
	}
	if filepath.Base(filepath.Dir(path)) != "private" && p.IntN(5) == 0 {
		text = "\ufeff" + text
	}
	p.user.Write(p.t, path, text)
	return fmt.Sprintf("write %s: %q", path, text)
}

// call returns a tool call that prints what two names lead to. A script's own function has a
// namesake beside it, so that it is never the last resort of a later call.
func (p *randomProject) call() (tool string, args testenv.Args) {
	text := fmt.Sprintf("disp(num2str(%s(8))); disp(num2str(%s(8)));\n", p.pick(randomNames), p.pick(randomNames))
	if p.IntN(2) == 0 {
		return evaluate, testenv.Args{"code": text, "project_path": p.pick(randomFolders)}
	}
	folder, local := p.pick(randomFolders), p.pick(randomNames)
	p.user.Write(p.t, filepath.Join(folder, local+".m"), p.function(local))
	script := p.user.Write(p.t, filepath.Join(folder, "script.m"), text+p.function(local))
	return runFile, testenv.Args{"script_path": script, "project_path": p.pick(append([]string{""}, randomFolders...))}
}

func TestResultsAreThoseOfAFreshEngine(t *testing.T) {
	seeds, calls := []uint64{1, 2, 3}, 15
	if testing.Short() {
		seeds, calls = seeds[:1], 5
	}
	for _, seed := range seeds {
		t.Run(fmt.Sprint("seed", seed), func(t *testing.T) {
			onEachEngine(t, func(t *testing.T, a agent) { checkAgainstFreshEngines(t, a, seed, calls) })
		})
	}
}

func checkAgainstFreshEngines(t *testing.T, used agent, seed uint64, calls int) {
	project := &randomProject{Rand: rand.New(rand.NewPCG(seed, 0)), t: t, user: used.user}
	fresh := used.user.Connect(t, testenv.Server, used.kind)
	for _, folder := range randomFolders {
		for _, name := range randomNames[:2] {
			used.user.Write(t, filepath.Join(folder, name+".m"), project.function(name))
		}
	}
	var story, path []string
	succeeded := 0
	for range calls {
		for range project.IntN(4) {
			story = append(story, project.change())
		}
		if folder := filepath.Join(used.user.Project, project.pick(randomFolders[1:])); project.IntN(2) == 0 {
			change := "addpath('" + folder + "');"
			if i := slices.Index(path, change); i >= 0 {
				path, change = slices.Delete(path, i, i+1), "rmpath('"+folder+"');"
			} else {
				path = append(path, change)
			}
			story = append(story, change)
			used.Eval(change)
		}
		tool, args := project.call()
		story = append(story, fmt.Sprint(tool, args))
		fresh.Must("restart_nelson", nil)
		fresh.Eval(strings.Join(path, " ") + " 1;")
		got, want := used.Call(tool, args), fresh.Call(tool, args)
		if got.Output != want.Output || got.Success != want.Success {
			t.Fatalf("%s\ngot %s\nand from a fresh engine %s", strings.Join(story, "\n"), got.Text, want.Text)
		}
		if got.Success {
			succeeded++
		}
	}
	if succeeded < calls/3 {
		t.Errorf("only %d of %d calls succeeded, which shows little", succeeded, calls)
	}
}

func TestWorkingFoldersFunctionThatNelsonPassesOver(t *testing.T) {
	t.Parallel()
	testenv.Nelson(t)
	a := newAgent(t, library.Nelson, "--compat=false")
	a.user.Write(t, "std.m", "function y = std(x)\n  y = 42;\nend\n")
	if result := a.Must(evaluate, code("disp(std(1))")); !strings.Contains(result.Text, "Nelson ran its own std") {
		t.Errorf("got %s", result.Text)
	}
	a.prints(t, "addpath(pwd());", "")
	a.prints(t, "disp(std(1))", "42")
}

// The layer's helpers and methods stay in Nelson's memory from call to call.
func TestWhatStaysLoadedDecidesNothing(t *testing.T) {
	t.Parallel()
	testenv.Nelson(t)
	a := newAgent(t, library.Nelson)
	const draw = "plot(1:3); set(gca(), 'tag', 'a'); text = sprintf('%d', 2.5); A = NaN(2, 2); close all;"
	first := a.Must(evaluate, code(draw)).Data.Compat
	a.Must("create_nelson_plot", code("plot(1:3); title('A');"))
	if again := a.Must(evaluate, code(draw)).Data.Compat; !reflect.DeepEqual(again, first) || !slices.Contains(first.Corrected, "set") {
		t.Errorf("the same code relied on %v, and then on %v", first, again)
	}
	a.Must("create_nelson_plot", code("plot(1:3);"))
	if result := a.Must(evaluate, code("x = 1;")); strings.Contains(result.Text, `"compat"`) {
		t.Errorf("got %s", result.Text)
	}

	a.user.Write(t, "whole.m", returning("whole", "max() + gca()")+returning("max", "3")+returning("gca", "4"))
	a.Eval(draw)
	a.prints(t, "disp(whole())", "7")

	a.user.Write(t, "counter.m", "function counter()\n  persistent m n\n  n = [n, 1]; m = [m, 1];\n  disp(numel(n) + numel(m));\nend\n")
	a.prints(t, "counter(); clear counter", "2")
	a.prints(t, "counter()", "2")

	a.user.Write(t, "mine/@double/NaN.m", "function y = NaN(a, b)\n  y = 42;\nend\n")
	a.Eval(draw)
	if result := a.Must(evaluate, code("addpath([pwd(), '/mine']); disp(NaN(1, 1))")); strings.TrimSpace(result.Output) != "42" && !strings.Contains(result.Text, "may be wrong") {
		t.Errorf("got %s", result.Text)
	}
	a.prints(t, "disp(NaN(1, 1))", "42")
}
