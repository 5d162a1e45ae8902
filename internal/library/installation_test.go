package library_test

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"nelson-mcp/internal/library"
	"nelson-mcp/internal/testenv"
)

var update = flag.Bool("update", false, "rewrite builtins.txt from the Nelson source tree in use")

// ask runs code in a real interpreter, and returns the lines that it prints.
func ask(t *testing.T, installation library.Installation, code string) []string {
	t.Helper()
	script := filepath.Join(t.TempDir(), "question.m")
	if err := os.WriteFile(script, []byte(code), 0o600); err != nil {
		t.Fatal(err)
	}
	args := []string{"--norc", "--quiet", script}
	if installation.Kind == library.Nelson {
		args = []string{"--quiet", "--noipc", "--nouserstartup", "--nousermodules", "--timeout", "120", "-f", script}
	}
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, installation.Executable, args...)
	cmd.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen", "HOME="+t.TempDir())
	cmd.Stdin = strings.NewReader("exit\n")
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	var lines []string
	for line := range strings.Lines(string(out)) {
		if answer, ok := strings.CutPrefix(line, "= "); ok {
			lines = append(lines, strings.TrimSpace(answer))
		}
	}
	if err != nil || len(lines) == 0 {
		t.Fatalf("%v\n%s%s", err, out, &stderr)
	}
	return lines
}

func TestAgreesWithNelson(t *testing.T) {
	nelson := testenv.Nelson(t)
	l := library.Open(nelson.Root)
	want := ask(t, nelson, `
[builtins, macros] = what();
names = unique([builtins(:); macros(:)]);
for k = 1:numel(names)
  name = names{k};
  if isletter(name(1))
    fprintf('= %s %d %d %d\n', name, ~ismacro(name), nargin(name), nargout(name));
  end
end
modules = getmodules();
for k = 1:numel(modules)
  fprintf('= module %s\n', modules{k});
end`)

	var got []string
	for _, name := range l.Names() {
		info, err := l.Project("").Info(name)
		if err != nil || info.Arity == nil {
			t.Errorf("Info(%q) = %+v, %v", name, info, err)
		} else if info.Kind != library.Method {
			builtin := map[bool]int{true: 1}[l.IsBuiltin(name)]
			got = append(got, fmt.Sprint(name, " ", builtin, info.Arity.Inputs, info.Arity.Outputs))
		}
	}
	for _, m := range l.Modules() {
		got = append(got, "module "+m.Name)
	}
	slices.Sort(got)
	slices.Sort(want)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("name, builtin, nargin, nargout (-Nelson +library):\n%s", diff)
	}
}

func TestReleasedTable(t *testing.T) {
	table := library.TableOf(testenv.Nelson(t).Root)
	if table == "" {
		t.Skip("this Nelson is not a source tree")
	}
	if *update {
		if err := os.WriteFile("builtins.txt", []byte(table), 0o600); err != nil {
			t.Fatal(err)
		}
	} else if diff := cmp.Diff(table, library.ReleasedTable); diff != "" {
		t.Errorf("builtins.txt (-source tree +file):\n%s", diff)
	}
}

func TestAgreesWithOctave(t *testing.T) {
	octave, err := library.Discover(library.Choice(library.Octave), "")
	if err != nil {
		t.Skip("SKIPPED: NOT TESTED ON Octave, which is not installed")
	}
	l := library.Open(octave.Root)
	for _, name := range ask(t, octave, `
printf('= %s\n', __builtins__(){:});
for folder = strsplit(genpath(__octave_config_info__('fcnfiledir')), pathsep)
  for name = __list_functions__(folder{1})(:)', printf('= %s\n', name{1}); end
end`) {
		if !l.Has(name) && !strings.Contains(name, "__") && !strings.HasPrefix(name, "meta.") {
			t.Errorf("Octave has %s, and the library does not", name)
		}
	}
	for name, want := range map[string]bool{"containers.Map": true, "while": false, "nelsonroot": false} {
		if l.Has(name) != want {
			t.Errorf("Has(%q) = %t", name, !want)
		}
	}
}

func TestRealInstallations(t *testing.T) {
	testenv.EachEngine(t, func(t *testing.T, installation library.Installation) {
		l := library.Open(installation.Root)
		p := l.Project("")
		if !l.IsBuiltin("sin") || l.IsBuiltin("plot") || !l.Has("plot") {
			t.Error("sin should be a builtin, and plot a macro")
		}
		if near := l.Nearest("linspcae", 1); !slices.Equal(near, []string{"linspace"}) {
			t.Errorf("Nearest(linspcae) = %q", near)
		}
		if info, err := p.Info("linspace"); err != nil || len(info.Path) == 0 {
			t.Errorf("Info(linspace) = %+v, %v", info, err)
		}
		if info, err := p.Info("cosd"); err != nil || len(info.Tests) == 0 || *info.Arity != (library.Arity{Inputs: 1, Outputs: 1}) {
			t.Errorf("Info(cosd) = %+v, %v", info, err)
		}
		if _, err := p.Help("no_such_function"); !errors.Is(err, library.ErrNotFound) {
			t.Errorf("Help(no_such_function) = %v", err)
		}
		for _, name := range l.Names() {
			if text, err := p.Help(name); err != nil || text == "" {
				t.Errorf("Help(%q) = %q, %v", name, text, err)
			}
		}

		if !l.HasPages() {
			t.Skip("this installation has no help pages")
		}
		text, _ := p.Help("plot")
		if squeezed := strings.ReplaceAll(text, " ", ""); !strings.Contains(squeezed, "plot(Y)") || !strings.Contains(text, "2") {
			t.Errorf("the help on plot lacks its syntax or its description:\n%s", text)
		}
		matches, _ := p.Search("Inverse tangent")
		if !slices.ContainsFunc(matches[:min(10, len(matches))], func(m library.Match) bool { return m.Name == "atan" }) {
			t.Errorf("a search by words does not find atan first: %+v", matches)
		}
	})
}

func BenchmarkLibrary(b *testing.B) {
	root := testenv.AnyEngine(b).Root
	warm := library.Open(root)
	workspace := b.TempDir()
	for name, work := range map[string]func(){
		"index":        func() { library.Open(root).Has("plot") },
		"first help":   func() { _, _ = library.Open(root).Project("").Help("plot") },
		"first search": func() { library.Open(root).Project("").Search("plot") },
		"help":         func() { _, _ = warm.Project(workspace).Help("plot") },
		"search":       func() { warm.Project(workspace).Search("plot") },
		"nearest":      func() { warm.Nearest("linspcae", 3) },
	} {
		b.Run(name, func(b *testing.B) {
			work()
			for b.Loop() {
				work()
			}
		})
	}
}
