package format

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"nelson-mcp/internal/interp"
	"nelson-mcp/internal/syntax"
	"nelson-mcp/internal/testenv"
	"nelson-mcp/internal/workspace"
)

var (
	oneIn       = flag.Int("one-in", 1, "compare with smartindent on one file in so many")
	expressions = flag.Int("expressions", 150, "how many random expressions to compute")
	sample      = flag.Int("tests", 150, "at most how many of Nelson's tests to run")
)

func TestNelsonsOwnFiles(t *testing.T) {
	formatted, changed := 0, 0
	for _, file := range testenv.StartReference(t).Files() {
		once, err := Source(file.Text, DefaultStyle)
		if err != nil {
			if syntax.Parse(file.Text).Err() == nil {
				t.Errorf("%s: %v", file.Path, err)
			}
			continue
		}
		if twice, err := Source(once, DefaultStyle); twice != once || err != nil {
			t.Errorf("%s changes when formatted again: %v", file.Path, err)
		}
		if formatted++; once != file.Text {
			changed++
		}
	}
	t.Logf("%d files formatted, %d of them changed", formatted, changed)
}

// computing holds modules whose tests need no window, network or other process.
var computing = map[string]bool{
	"operators": true, "elementary_functions": true, "data_structures": true, "string": true,
	"linear_algebra": true, "constructors_functions": true, "integer": true, "data_analysis": true,
}

func TestNelsonsOwnTestsStillPass(t *testing.T) {
	testenv.Long(t)
	nelson := testenv.StartReference(t)
	var tests []testenv.File
	for _, file := range nelson.Files() {
		module := filepath.Base(filepath.Dir(filepath.Dir(file.Path)))
		plain := !strings.Contains(file.Text, "<--") && !strings.Contains(file.Text, "filename(")
		if !computing[module] || !plain || !strings.HasPrefix(filepath.Base(file.Path), "test_") {
			continue
		}
		if formatted, err := Source(file.Text, DefaultStyle); err == nil && formatted != file.Text {
			tests = append(tests, testenv.File{Path: file.Path, Text: formatted})
		}
	}
	if len(tests) == 0 {
		t.Skip("SKIPPED: this Nelson was installed without its tests")
	}
	passed := 0
	for i := 0; i < len(tests); i += 1 + len(tests) / *sample {
		copied := filepath.Join(testenv.Folder(t, map[string]string{"test.m": tests[i].Text}), "test.m")
		if _, err := nelson.Run("run(" + interp.Literal(copied) + ");"); err == nil {
			passed++
		} else if _, before := nelson.Run("run(" + interp.Literal(tests[i].Path) + ");"); before == nil {
			t.Errorf("%s fails once formatted: %v", tests[i].Path, err)
		}
	}
	t.Logf("%d tests that formatting changes still pass", passed)
	if passed == 0 {
		t.Error("no test passed")
	}
}

// BenchmarkAgainstSmartindent formats copies of the same files on disk, both ways.
func BenchmarkAgainstSmartindent(b *testing.B) {
	nelson := testenv.StartReference(b)
	contents := map[string]string{}
	for i, file := range nelson.Files() {
		if i%*oneIn == 0 && syntax.Parse(file.Text).Err() == nil {
			contents[fmt.Sprintf("f%d.m", i)] = file.Text
		}
	}
	copies := func() (paths []string) {
		dir := testenv.Folder(b, contents)
		for name := range contents {
			paths = append(paths, filepath.Join(dir, name))
		}
		return paths
	}
	theirs, err := nelson.Run(nelson.Each(copies(), "smartindent(file);"))
	if err != nil {
		b.Fatal(err)
	}
	var checking, writing time.Duration
	for b.Loop() {
		paths := copies()
		timed := func(write bool) time.Duration {
			began := time.Now()
			f, _ := New(workspace.Tree{}, "")
			for _, outcome := range f.All(paths, write) {
				if outcome.Err != nil {
					b.Fatal(outcome.Err)
				}
			}
			return time.Since(began)
		}
		checking += timed(false)
		writing += timed(true)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(contents)), "files")
	b.ReportMetric(theirs.Seconds(), "smartindent-s")
	b.ReportMetric(float64(b.N)*theirs.Seconds()/checking.Seconds(), "times-as-fast-unwritten")
	b.ReportMetric(float64(b.N)*theirs.Seconds()/writing.Seconds(), "times-as-fast")
}

// expression returns arithmetic whose blanks fall at random, so that many of
// them decide how Nelson reads it.
func expression(random *rand.Rand, depth int) string {
	pick := func(choices string) string {
		all := strings.Split(choices, "|")
		return all[random.IntN(len(all))]
	}
	if depth == 0 {
		return pick("a|b|v|2|3.|.5|1e1|2i|'c'|v(end)|s.f|c{1}|v'|v.'")
	}
	var text strings.Builder
	for _, r := range pick("x_o_x|x_o_x|x_o_x|u_x|[_x_,_x_]|[x x]|[x_u_x]|[_x_;_x]|(_x_)|(x)'|abs_(_x_)|numel({x_u_x})|feval(@(t)_x,_1)") {
		switch {
		case r == '_':
			text.WriteString(pick("|||| | |  |\t| ...\n| ... % note\n "))
		case r == 'x':
			text.WriteString(expression(random, random.IntN(depth)))
		case r == 'o':
			text.WriteString(pick("+|-|*|/|.*|./|.^|==|~=|<|&"))
		case r == 'u' && !strings.HasSuffix(text.String(), "n"):
			text.WriteString(pick("-|+|~"))
		default:
			text.WriteRune(r)
		}
	}
	return text.String()
}

// Our own guard trusts our lexer. This asks Nelson.
func TestNelsonComputesTheSameOnceFormatted(t *testing.T) {
	nelson := testenv.StartReference(t)
	random := rand.New(rand.NewPCG(1, 0))
	const given = "a = 2; b = 5; v = [1 2; 3 4]; s.f = 7; c = {9};\n"
	computed := 0
	for range *expressions {
		code := "y = " + expression(random, 3) + ";\n"
		formatted, err := Source(code, DefaultStyle)
		if err != nil || formatted == code {
			if syntax.Parse(code).Err() == nil && err != nil {
				t.Errorf("%q: %v", code, err)
			}
			continue
		}
		if _, err := nelson.Run(given + code); err != nil {
			continue
		}
		computed++
		if _, err := nelson.Run(given + code + "before = y;\n" + formatted + "assert(isequaln(y, before));"); err != nil {
			t.Errorf("%q became %q: %v", code, formatted, err)
		}
	}
	t.Logf("%d expressions that formatting changes keep their value", computed)
	if computed == 0 {
		t.Error("nothing was computed")
	}
}
