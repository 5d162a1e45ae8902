package lint

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"nelson-mcp/internal/testenv"
)

// pretend is a small Nelson 1.x, in a workspace that has neighbour.m.
func pretend() Environment {
	has := func(name string) bool {
		return slices.Contains(strings.Fields("addpath dir disp error eval evalc exist feval gcf ls max mustBeFinite numel onCleanup sprintf true warning"), name)
	}
	return Environment{
		Major: 1, Has: has, IsBuiltin: has,
		Nearest: func(string, int) []string { return []string{"near", "nearer"} },
		Substitute: func(name string) (string, string) {
			return map[string]string{"median": "median(x)", "containers": "containers.Map()"}[name], "other(x)"
		},
		Defined: func(name string) bool { return name == "neighbour" },
	}
}

func check(name, code string, env Environment) []Diagnostic {
	return lintText(name, code, false, env, defaultConfig())
}

func places(diagnostics []Diagnostic) []string {
	var found []string
	for _, d := range diagnostics {
		found = append(found, fmt.Sprintf("%d %s", d.Line, d.ID))
	}
	return found
}

func ruleCases(t testing.TB) []txtar.File {
	archive, err := txtar.ParseFile("testdata/rules.txtar")
	if err != nil {
		t.Fatal(err)
	}
	return archive.Files
}

func TestRules(t *testing.T) {
	wants := regexp.MustCompile(`% (want|next line wants) (.*)`)
	for _, file := range ruleCases(t) {
		var want []string
		for i, line := range strings.Split(string(file.Data), "\n") {
			if m := wants.FindStringSubmatch(line); m != nil {
				for id := range strings.FieldsSeq(m[2]) {
					want = append(want, fmt.Sprintf("%d %s", i+1+strings.Count(m[1], "next"), id))
				}
			}
		}
		for _, lineEnd := range []string{"\n", "\r\n"} {
			found := check(file.Name, strings.ReplaceAll(string(file.Data), "\n", lineEnd), pretend())
			if diff := cmp.Diff(want, places(found)); diff != "" {
				t.Errorf("%s:\n%s", file.Name, diff)
			}
		}
	}
}

func TestRulesOfSizeAndText(t *testing.T) {
	function := func(line string, n int) string { return "function f(x)\n" + strings.Repeat(line, n) + "end\n" }
	for _, c := range []struct{ code, want string }{
		{"x = 1; \t\n", "1:7 warning NLS0010"},
		{"x = 'a \n';\n", ""},
		{"x = 'é';", "1:9 warning NLS0011"},
		{"%" + strings.Repeat("é", 119) + "\r\n", ""},
		{"%" + strings.Repeat("é", 120) + "\n", "1:1 warning NLS0012"},
		{"% é\u202e\n", "1:4 error NLS0016"},
		{strings.Repeat("\n", 900), ""},
		{strings.Repeat("\n", 901), "1:1 warning NLS0020"},
		{function("x;\n", 148), ""},
		{function("x;\n", 149), "1:10 warning NLS0021"},
		{function("if x, x; end\n", 9), ""},
		{function("if x && x, x; end\n", 5), "1:10 warning NLS0014"},
		{function("if x, x; end\n", 50), "1:10 error NLS0014"},
	} {
		var got []string
		for _, d := range check("f.m", c.code, pretend()) {
			got = append(got, fmt.Sprintf("%d:%d %s %s", d.Line, d.Column, d.Severity, d.ID))
		}
		if strings.Join(got, ", ") != c.want {
			t.Errorf("%.30q: got %v, want %s", c.code, got, c.want)
		}
	}
}

func TestWhatDependsOnTheInstallation(t *testing.T) {
	const code = "y = fitlm(f(1./[2 4]));\nc = {@(v) v};\nfunction numel = f(x)\n  numel = x;\n  warning(sprintf('%d', x));\n  error('%d', x);\nend\n"
	version2 := pretend()
	version2.Major = 2
	for name, c := range map[string]struct {
		env  Environment
		want []string
	}{
		"1.x":  {pretend(), []string{"1 NMC0003", "1 NMC0004", "2 NLS0001", "3 NLS0001", "4 NLS0034", "5 NLS0018", "6 NMC0006"}},
		"2.x":  {version2, []string{"1 NMC0003", "4 NLS0034", "5 NLS0018"}},
		"none": {Environment{}, []string{"1 NMC0004", "2 NLS0001", "5 NLS0018"}},
	} {
		if diff := cmp.Diff(c.want, places(check("a.m", code, c.env))); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestFixes(t *testing.T) {
	for code, want := range map[string]string{
		"s = 'é'; s(1) += 2 - 1;\n": "s = 'é'; s(1) = s(1) + (2 - 1);\n",
		"k = 1; k--;\n":             "k = 1; k = k - 1;\n",
		"c = {@(v) v};\n":           "c = {(@(v) v)};\n",
		"# note\n":                  "% note\n",
		"printf('a');\n":            "fprintf('a');\n",
		"disp(sprintf('%d', 1));\n": "fprintf('%d\\n', 1);\n",
		"error('%d', 1);\n":         "error(sprintf('%d', 1));\n",
		"error('a:b', '%d', 1);\n":  "error('a:b', sprintf('%d', 1));\n",
		"y = 1./[2 4];\n":           "y = 1 ./ [2 4];\n",
		"c = {1 @max};\n":           "c = {1, @max};\n",
		"x = 1;  \n":                "x = 1;\n",
		"x = 1;":                    "x = 1;\n",
	} {
		found := check("a.m", code, pretend())
		if len(found) != 1 || len(found[0].Fixes) != 1 {
			t.Errorf("%q: %+v", code, found)
			continue
		}
		got := code
		for _, edit := range slices.Backward(found[0].Fixes[0].Edits) {
			runes := []rune(got)
			got = string(runes[:edit.Range.StartColumn-1]) + edit.ReplacementText + string(runes[edit.Range.EndColumn-1:])
		}
		if got != want {
			t.Errorf("%q: fixed to %q, want %q", code, got, want)
		}
	}
}

func TestNelsonLacksEachHabitAndHasItsReplacement(t *testing.T) {
	nelson := testenv.StartReference(t)
	for name, h := range habits {
		if _, err := nelson.Run("assert(isempty(which('" + name + "')))"); err != nil {
			t.Errorf("Nelson has %s: %v", name, err)
		}
		if h.write != "" && h.write != "[]" {
			if _, err := nelson.Run("assert(~isempty(which('" + h.write + "')))"); err != nil {
				t.Errorf("Nelson lacks %s: %v", h.write, err)
			}
		}
	}
}

func TestFindingsAreBounded(t *testing.T) {
	found := check("a.m", strings.Repeat("x = 1; \n", 800), pretend())
	if len(found) != maxPerRule || !strings.Contains(found[maxPerRule-1].Message, "first 200") {
		t.Errorf("%d findings, the last %+v", len(found), found[len(found)-1])
	}
}

func FuzzLint(f *testing.F) {
	for _, file := range ruleCases(f) {
		f.Add(string(file.Data))
	}
	f.Fuzz(func(t *testing.T, code string) {
		lines := strings.Count(code, "\n") + 1
		for _, d := range check("a.m", code, pretend()) {
			if r := d.Range; r.StartLine < 1 || r.StartColumn < 1 || r.EndLine < r.StartLine || r.EndLine > lines || d.Message == "" {
				t.Fatalf("%+v", d)
			}
		}
	})
}

func BenchmarkScaling(b *testing.B) {
	env := pretend()
	testenv.Scaling(b, func(code string) { check("f.m", code, env) })
}
