package lint

import (
	"strings"
	"testing"

	"nelson-mcp/internal/library"
	"nelson-mcp/internal/testenv"
)

func TestOctaveLendsNoNames(t *testing.T) {
	env := Installed(library.Installation{Kind: library.Octave}, library.Open(""))
	if env.Major != 0 || env.Has != nil {
		t.Errorf("%+v", env)
	}
}

// TestHintsAreTrue runs code that gets a hint, which must fail, and what the
// hint advises, which must not.
func TestHintsAreTrue(t *testing.T) {
	nelson := testenv.StartReference(t)
	env := Installed(nelson.Installation, library.Open(nelson.Root))
	hintsFor := func(code string) []string { return Hints(Failure{Code: code}, env) }
	for _, c := range []struct{ wrong, hint, right string }{
		{"x = 1; x += 1;", "`x = x + 1`", "x = 1; x = x + 1;"},
		{"printf('a')", "`fprintf`", "fprintf('a')"},
		{"linspcae(0, 1, 3)", "nearest: linspace", "linspace(0, 1, 3)"},
		{"x = 0x1F;", "uint8(31)", "assert(hex2dec('1F') == 31)"},
		{"assert(isequal(1./[2 4], [0.5 0.25]))", "`1 ./`", "assert(isequal(1 ./ [2 4], [0.5 0.25]))"},
		{"assert(isequal(2.^[1 2], [2 4]))", "`2 .^`", "assert(isequal(2 .^ [1 2], [2 4]))"},
		{"dir = 1; assert(isvar('dir'))", "drop the space", "folder = 1; assert(isvar('folder'))"},
		{"try, error('a'); catch err, err.message; end", "binds", "try, error('a'); catch err; err.message; end"},
		{"if numel(1) -1, error('a'); end", "space after", "if numel(1) - 1, error('a'); end"},
		{"c = {@(x) x};", "parentheses", "c = {(@(x) x)};"},
		{"switch 1\ncase 1\ncase 2\n1;\nend", "lone `,`", "switch 1\ncase 1\n,\ncase 2\n1;\nend"},
		{"assert(isrow([1; 2].^2'))", "from the right", "assert(isrow(([1; 2] .^ 2)'))"},
		{"assert(2^3^2 == 64)", "unlike MATLAB", "assert((2^3)^2 == 64)"},
		{"k = 1; ++k; assert(k == 2)", "`k = k + 1`", "k = 1; k = k + 1; assert(k == 2)"},
		{"r = 3 % 2;\nassert(r == 1)", "`mod(a, b)`", "assert(mod(3, 2) == 1)"},
		{"assert(true, 'n is %d', 1)", "`sprintf(…)`", "assert(true, sprintf('n is %d', 1))"},
		{"warning('n is %d', 1)", "`sprintf(…)`", "warning(sprintf('n is %d', 1))"},
		{"e = MException('a:b', '%d', 1);", "`sprintf(…)`", "e = MException('a:b', sprintf('%d', 1));"},
		{"try, error('%d', 1); catch e; assert(strcmp(e.message, '1')); end", "`sprintf(…)`", "try, error(sprintf('%d', 1)); catch e; assert(strcmp(e.message, '1')); end"},
		{"v = [1 2]; v(0);", "start at 1", "v = [1 2]; v(1);"},
		{"s.end = 1;", "`.('end')`", "s.('end') = 1;"},
		{"isalpha('a')", "`isletter`", "isletter('a')"},
		{"disp -all", "disp('-all')", "disp('-all')"},
	} {
		if hints := hintsFor(c.wrong); len(hints) == 0 || !strings.Contains(hints[0], c.hint) {
			t.Errorf("%q: hints %q, want %s", c.wrong, hints, c.hint)
		}
		if _, err := nelson.Run(c.wrong); err == nil {
			t.Errorf("%q works", c.wrong)
		}
		if _, err := nelson.Run(c.right); err != nil || len(hintsFor(c.right)) > 0 {
			t.Errorf("%q: %v, hints %q", c.right, err, hintsFor(c.right))
		}
	}
}

// BenchmarkAgainstParsefile lints a whole installation, its index of names included.
func BenchmarkAgainstParsefile(b *testing.B) {
	nelson := testenv.StartReference(b)
	var paths []string
	for _, file := range nelson.Files() {
		paths = append(paths, file.Path)
	}
	theirs, err := nelson.Run(nelson.Each(paths, "parsefile(file);"))
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		env := Installed(nelson.Installation, library.Open(nelson.Root))
		report, err := Run(b.Context(), Request{Paths: []string{nelson.Root}, Subfolders: true, Environment: env})
		if err != nil || report.Files != len(paths) {
			b.Fatal(report.Files, err)
		}
	}
	b.ReportMetric(theirs.Seconds(), "parsefile-s")
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)/theirs.Seconds(), "of-parsefile")
}
