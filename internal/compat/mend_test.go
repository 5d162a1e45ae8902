package compat_test

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"nelson-mcp/internal/compat"
	"nelson-mcp/internal/syntax"
	"nelson-mcp/internal/testenv"
)

// untouched stands for the mend of cases that Nelson gets right, and that the mends must not spoil.
const untouched = "right"

// checkContract tests what holds for any source.
func checkContract(t *testing.T, code string) {
	t.Helper()
	once := mended(code)
	if twice := mended(once); twice != once {
		t.Errorf("mending again changes\n%s\ninto\n%s", once, twice)
	}
	if strings.Count(once, "\n") != strings.Count(code, "\n") || strings.Count(once, "\r") != strings.Count(code, "\r") {
		t.Errorf("the lines of\n%s\nmoved in\n%s", code, once)
	}
}

func TestEachCaseTakesItsMend(t *testing.T) {
	tested := map[string]bool{}
	for _, c := range mendCases(t) {
		for _, code := range []string{c.code, strings.ReplaceAll(c.code, "\n", "\r\n")} {
			checkContract(t, code)
			taken := map[string]bool{untouched: true}
			text, _ := compat.MendIf(code, emptyWorkspace, func(m compat.Mender, _ compat.Finding, _ int) bool {
				taken[m.Name] = true
				return true
			})
			if errs := syntax.Parse(text).Errors; !taken[c.mend] || len(errs) > 0 {
				t.Errorf("%s took %v, and leaves %v in\n%s", c.name, taken, errs, text)
			}
		}
		tested[c.mend] = true
	}
	for _, m := range compat.Menders() {
		if !tested[m.Name] && m.Name != "function-text" && m.Name != "square" { // these only make up for other parts of the layer
			t.Errorf("%s has no case in testdata/mends", m.Name)
		}
	}
}

func TestMendedText(t *testing.T) {
	workspace := compat.Setting{IsVariable: func(name string) bool { return name == "w" || name == "w_arg" }}
	for _, c := range []struct{ code, want, applied string }{
		{"y = 1./x; % 1./x\ns = '1./x';", "y = 1 ./ x; % 1./x\ns = '1./x';", "dot-after-digit"},
		{"f = @(w, v) w + v;", "f = @(w_arg2, v) w_arg2 + v;", "anonymous-parameter"},
		{"load('a.mat'); f = @(v) v;", "load('a.mat'); f = @(v_arg) v_arg;", ""},
		{"setup\nf = @(v) v;", "setup\nf = @(v_arg) v_arg;", ""},
		{"c = A \\ b; d = 2 \\ b; e = (A + B) \\ b';", "c = (+A) \\ (+b); d = 2 \\ b; e = (A + B) \\ b';", "backslash"},
		{"clear -all % why\naddpath ../lib", "clear('-all') % why\naddpath('../lib')", "command-syntax"},
		{"m = containers.Map(); n = 0x1F;", "m = containers_Map(); n = uint8(31);", "radix-literal containers-map"},
		{"w.a = 1; for d = w.t, f(d); end", "w.a = 1; for d = compat_loop(w.t), if isstruct(d) && isfield(d, 'compat_column'), d = d.compat_column; end; , f(d); end", ""},
		{"y = 1./x; % caf\xe9", "y = 1 ./ x; % caf\xe9", "dot-after-digit"},
	} {
		if got, applied := compat.Mend(c.code, workspace); got != c.want || strings.Join(applied, " ") != c.applied {
			t.Errorf("%q: got %q by %v, want %q by %q", c.code, got, applied, c.want, c.applied)
		}
	}
	for _, code := range []string{
		"w -1", "a = 1; a -1", "hold on; format long g", "cd ../data", "y = 2.*x + x.^2./3;",
		"function y = f(v)\ng = @(w) w + v;\nend", "figure\nf = @(v) v;", "containers = 1; containers.Map",
		"y = 1./x; x += 1;", "y = 1./x; # note", "if x, y = 1./x; endif", "y = 1./x; z = (", "y = !x./2;",
		"y = a" + strings.Repeat(" ^ a", 2*syntax.MaxNesting),
	} {
		if got, applied := compat.Mend(code, workspace); got != code || applied != nil {
			t.Errorf("%q became %q by %v", code, got, applied)
		}
	}
}

// Each precaution costs a call, so ordinary loops must take none.
func TestScalarLoopsAreLeftAlone(t *testing.T) {
	for _, code := range []string{
		"n = 9; y = zeros(1, n); h = 0.1; for k = 2:n, y(k) = y(k - 1) + h .* y(k - 1) .^ 2; end",
		"p = true(1, 99); for k = 2:9, if p(k), for m = k * k:k:99, p(m) = false; end, end, end",
		"v = rand(1, 9); for k = find(v > 0.5), s = v(k); end; [~, at] = max(v); s = v(at);",
		"function a = f(a, b)\nfor k = 1:numel(a) - 1\nif a(k) > b, t = a(k); a(k) = a(k + 1); a(k + 1) = t; end\nend\nend",
		"s = 0; for m = 1:A, for n = m:A, s = s + n; end, end",
		"A = zeros(3); for k = 1:3, A(k, :) = [k 1 2]; end",
		"f = @(t) exp(-t) .* sin(2 * t) + t .^ t;",
	} {
		if got, _ := compat.Mend(code, compat.Setting{IsVariable: func(name string) bool { return name == "A" || name == "k" }}); got != code {
			t.Errorf("%s\nbecame\n%s", code, got)
		}
	}
}

func TestWorkspaceThatClaimsEveryName(t *testing.T) {
	got, _ := compat.Mend("f = @(x) x;", compat.Setting{IsVariable: func(string) bool { return true }})
	if !strings.HasPrefix(got, "f = @(x_arg") {
		t.Errorf("got %q", got)
	}
}

// The layer runs unmended. Only precautions, which doubt ordinary code, may find something in it.
func TestLayerNeedsNoMend(t *testing.T) {
	for _, file := range layerFiles(t) {
		text, err := fs.ReadFile(layer, file.Path)
		if err != nil {
			t.Fatal(err)
		}
		source := compat.Read(string(text), compat.Setting{})
		if err := source.Err(); err != nil {
			t.Errorf("%s: %v", file.Path, err)
			continue
		}
		for _, m := range compat.Menders() {
			for _, f := range slices.DeleteFunc(source.Findings(m), func(f compat.Finding) bool { return f.Precaution }) {
				t.Errorf("%s:%d: %s: %s", file.Path, source.Line(f.Start), m.Name, f.Message)
			}
		}
	}
}

func FuzzMend(f *testing.F) {
	for _, c := range mendCases(f) {
		for line := range strings.Lines(c.code) {
			f.Add(line)
			f.Add(strings.TrimRight(line, ";\n"))
		}
	}
	f.Fuzz(checkContract)
}

func BenchmarkMendScaling(b *testing.B) {
	testenv.Scaling(b, func(code string) { mended(code) })
}
