package session

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"nelson-mcp/internal/journal"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/testenv"
)

func evaluated(code string) *call {
	return &call{tool: evaluateTool, code: code, outcome: journal.Succeeded}
}

// drawn opens some figures, and leaves them open.
func drawn(figures int, code string) *call {
	c := evaluated(code)
	c.figures = []capture{{}}
	for range figures {
		c.figures = append(c.figures, capture{first: true})
	}
	return c
}

func plotted(code string) *call {
	c := drawn(1, code)
	c.tool = plotTool
	return c
}

func failed(line int, code string) *call {
	return &call{tool: evaluateTool, code: code, outcome: journal.Failed, Run: journal.Run{FailedAt: line}}
}

func historyOf(folder string, calls ...*call) *History {
	for i, c := range calls {
		c.id, c.Folder, c.time = i+1, folder, time.Now()
	}
	return &History{Start: journal.Start{Workspace: folder}, calls: calls}
}

func settingOf(t *testing.T) Setting {
	return Setting{Installed: library.Open(testenv.AnyEngine(t).Root), Mended: true}
}

// lastFigure returns the program for a figure of the last call.
func lastFigure(t *testing.T, setting Setting, number int, h *History) *Program {
	t.Helper()
	h.calls[len(h.calls)-1].figures[0].id = 1
	p, err := h.ForFigure(1, number, setting)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

var notes = regexp.MustCompile(`% (The|This|None|the) .*`)

func codeOf(p *Program) (code string) {
	for _, section := range p.Sections {
		code += section.Code
	}
	return strings.Join(strings.Fields(notes.ReplaceAllString(code, "")), " ")
}

func TestAFigureKeepsWhatItNeeds(t *testing.T) {
	setting := settingOf(t)
	interrupted := &call{tool: evaluateTool, code: "a = 1;\nwhile true, end\nb = 2;", outcome: journal.TimedOut}
	restart := &call{tool: restartTool, outcome: journal.Succeeded}
	for _, c := range []struct {
		name   string
		number int
		calls  []*call
		want   string
	}{
		{"probes", 1, []*call{evaluated("clear; clc\nx = 1:3; % up\ny = 5;"), evaluated("size(x), disp(x); x, whos"), plotted("plot(x)\nget(gca, 'XLim')\nxlim")}, "x = 1:3; % up plot(x)"},
		{"a value that is replaced", 1, []*call{evaluated("x = 1;"), evaluated("x = 2; x(2) = 3;"), plotted("plot(x)")}, "x = 2; x(2) = 3; plot(x)"},
		{"a value that may not be", 1, []*call{evaluated("x = 1; if pi > 4, x = 2; end"), plotted("plot(x)")}, "x = 1; if pi > 4, x = 2; end plot(x)"},
		{"loops that share a counter", 1, []*call{evaluated("for k = 1:2, a(k) = k; end\nfor k = 1:3, b(k) = k; end"), plotted("plot(b)")}, "for k = 1:3, b(k) = k; end plot(b)"},
		{"a parameter", 1, []*call{evaluated("t = 9; a = 2; f = @(t) a * t;"), plotted("plot(f(1:3))")}, "a = 2; f = @(t) a * t; plot(f(1:3))"},
		{"clear", 1, []*call{evaluated("x = 1:9; y = x;"), evaluated("clear x\nx(2) = 1;"), plotted("plot(x, y(1:2))")}, "x = 1:9; y = x; clear x x(2) = 1; plot(x, y(1:2))"},
		{"a failed line", 1, []*call{failed(2, "x = 1;\nx = nope;\nx = 3;"), plotted("plot(x)")}, "x = 1; plot(x)"},
		{"a failure within a line", 1, []*call{failed(1, "x = 1; nope(); x = 3;\nx = 4;"), plotted("plot(x)")}, "try x = 1; nope(); x = 3; catch end plot(x)"},
		{"a failure in a loop", 1, []*call{failed(3, "for k = 1:3\nx(k) = k;\nassert(k < 2)\nend"), plotted("plot(x)")}, "try for k = 1:3 x(k) = k; assert(k < 2) end catch end plot(x)"},
		{"a failure at no known line", 1, []*call{failed(0, "x = 1;\ny = x(2);"), plotted("plot(x)")}, "try x = 1; y = x(2); catch end plot(x)"},
		{"a line that may be too early", 1, []*call{failed(1, "axis tight\nx = 1;\nnope"), plotted("plot(x)")}, "try axis tight x = 1; nope catch end plot(x)"},
		{"a syntax error", 1, []*call{evaluated("x = 1;"), failed(0, "x = 2;\ny = (;"), plotted("plot(x)")}, "x = 1; plot(x)"},
		{"an interrupt", 1, []*call{interrupted, plotted("plot(a)")}, "a = 1; plot(a)"},
		{"a restart", 1, []*call{evaluated("x = 1:5;"), restart, plotted("x(1) = 2; plot(x)")}, "x(1) = 2; plot(x)"},
		{"return", 1, []*call{evaluated("x = 1;\nif x, return; end\nx = 2;"), plotted("plot(x)")},
			"x = 1; try if x, error('call:return', 'The call returns here.'); end x = 2; catch end plot(x)"},
		{"random numbers", 1, []*call{evaluated("a = rand; rng(1); b = randn; c = 1;"), plotted("plot(rand(3))")}, "rng(1); b = randn; plot(rand(3))"},
		{"a map", 1, []*call{evaluated("m = containers.Map({'a', 'b'}, 1:2); remove(m, 'a'); keys(m)"), plotted("bar(m.Count)")},
			"m = containers.Map({'a', 'b'}, 1:2); remove(m, 'a'); bar(m.Count)"},
		{"a global", 1, []*call{evaluated("global g\ng = 2; h = 3;\nfunction y = f()\nglobal g\ny = g;\nend"), plotted("plot(f())")}, "global g g = 2; plot(f())"},
		{"eval", 1, []*call{evaluated("a = 1; eval('b = a;')"), plotted("plot(b)")}, "a = 1; eval('b = a;') plot(b)"},
		{"an earlier plot", 1, []*call{plotted("x = 1:3; plot(x); title('no')"), plotted("bar(x)")}, "x = 1:3; bar(x)"},
		{"numbers from an earlier plot", 1, []*call{plotted("h = plot(1:3); hold on; y = h.YData;"), plotted("bar(y)")}, "h = plot(1:3); hold on; y = h.YData; close('all'); bar(y)"},
		{"defaults", 1, []*call{plotted("set(groot, 'DefaultAxesFontSize', 8); plot(1)"), plotted("bar(1)")}, "set(groot, 'DefaultAxesFontSize', 8); bar(1)"},
		{"a chart that is replaced", 1, []*call{drawn(1, "plot(1); hold on; plot(2); hold off"), drawn(0, "bar(3); hold on"), drawn(0, "plot(4)")}, "hold off bar(3); hold on plot(4)"},
		{"clf", 1, []*call{drawn(1, "figure('Color', 'w'); subplot(2, 1, 1); plot(1)"), drawn(0, "clf; plot(2)")}, "figure('Color', 'w'); clf; plot(2)"},
		{"a change by a handle", 1, []*call{drawn(1, "h = plot(1:2); s.a = 1;"), drawn(0, "h.LineWidth = 3; s.a = 2;")}, "h = plot(1:2); h.LineWidth = 3;"},
		{"one figure of three", 2, []*call{drawn(3, "c = jet(3); plot(1); figure; bar(2, 'FaceColor', c(1, :)); figure; plot(3)")}, "c = jet(3); figure; bar(2, 'FaceColor', c(1, :));"},
		{"figures by number", 1, []*call{drawn(2, "figure(1); plot(1); figure(2); plot(2); figure(1); title('a')")}, "figure(1); plot(1); figure(1); title('a')"},
		{"a handle into another figure", 1, []*call{drawn(2, "h = plot(1); figure; plot(2); set(h, 'Color', 'r')")}, "h = plot(1); figure; plot(2); set(h, 'Color', 'r')"},
		{"figures from a loop", 2, []*call{drawn(2, "for k = 1:2, figure; plot(k); end")}, "for k = 1:2, figure; plot(k); end"},
		{"a function that draws", 1, []*call{evaluated("function mark()\ntitle('a');\nend"), plotted("plot(1); mark; grid on")}, "plot(1); mark; grid on"},
		{"a handle that draws", 1, []*call{evaluated("mark = @() title('a');"), plotted("plot(1); mark()")}, "mark = @() title('a'); plot(1); mark()"},
		{"saving", 1, []*call{plotted("x = 1; save('x.mat', 'x'); plot(x); saveas(gcf, 'a.png')")}, "x = 1; plot(x);"},
		{"a file between calls", 1, []*call{evaluated("csvwrite('a.csv', 1); csvwrite('b.csv', 2);"), plotted("plot(csvread('b.csv'))")}, "csvwrite('b.csv', 2); plot(csvread('b.csv'))"},
	} {
		if got := codeOf(lastFigure(t, setting, c.number, historyOf(t.TempDir(), c.calls...))); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestAFunctionThatWasDefinedTwiceIsKeptTwice(t *testing.T) {
	p := lastFigure(t, settingOf(t), 1, historyOf(t.TempDir(),
		evaluated("a = f(1);\nfunction y = f(x)\ny = x;\nend\nfunction unused()\nend"),
		plotted("plot(a, f(2))\nfunction y = f(x)\ny = -x;\nend")))
	want := map[string]string{"f_call1": "function y = f_call1(x)\ny = x;\nend\n", "f": "function y = f(x)\ny = -x;\nend\n"}
	if diff := cmp.Diff(want, p.Definitions); diff != "" || codeOf(p) != "a = f_call1(1); plot(a, f(2))" {
		t.Errorf("%s\n%s", codeOf(p), diff)
	}
}

func TestFilesAndRisksAreNamed(t *testing.T) {
	folder := testenv.Folder(t, map[string]string{
		"run1.csv": "1", "run2.csv": "2", "other.csv": "3", "Results": "", "unused.m": "",
		"lib/fetch.m":        "function y = fetch(k)\n  y = csvread(sprintf('run%d.csv', k));\n  tidy();\nend\n",
		"lib/private/tidy.m": "function tidy()\n  delete('old.txt');\nend\n",
	})
	p := lastFigure(t, settingOf(t), 1, historyOf(folder,
		evaluated("addpath('lib'); csvread('other.csv'); y = fetch(1);"),
		plotted("h = plot(y); delete(h); [~, n] = feval('system', 'echo 1'); plot(n); title('Results')")))
	in := func(names ...string) (paths []string) {
		for _, name := range names {
			paths = append(paths, filepath.Join(folder, name))
		}
		return paths
	}
	want := [][]string{in("lib", "run1.csv", "run2.csv"), in("lib/fetch.m", "lib/private/tidy.m"), {
		"Call 1: `delete('old.txt')` deletes files, in " + in("lib/private/tidy.m")[0],
		"Call 2: `feval('system', 'echo 1')` calls the system or the network",
	}}
	if diff := cmp.Diff(want, [][]string{p.DataFiles, p.UserFunctions, p.Risks}); diff != "" {
		t.Error(diff)
	}
}

func TestTheWholeSessionKeepsWhatRan(t *testing.T) {
	p := historyOf(t.TempDir(),
		failed(2, "a = 1;\nb = nope;\nc = 2;"), plotted("plot(a)"), plotted("bar(a)"), plotted("f = figure();"), plotted("figure(1); plot(a)"),
		&call{tool: restartTool, outcome: journal.Succeeded}, evaluated("a")).Whole(settingOf(t))
	want := "a = 1; % b = nope; % c = 2; plot(a) figure(); bar(a) f = figure(); close('all'); figure(1); plot(a) clear('all'); a"
	if got := codeOf(p); got != want {
		t.Errorf("\n got %s\nwant %s", got, want)
	}
}
