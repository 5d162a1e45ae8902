package library

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"
)

// unpack writes an archive of testdata to a folder with an awkward name.
func unpack(t *testing.T, name string) string {
	t.Helper()
	archive, err := txtar.ParseFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	dir := filepath.Join(t.TempDir(), "l'été [1]")
	if err := txtar.Write(archive, dir); err != nil {
		t.Fatal(err)
	}
	return dir
}

func write(t *testing.T, dir, name, text string) {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
}

// checkHelp compares the help on name, or its error, with what it must hold.
func checkHelp(t *testing.T, p *Project, name, want string) {
	t.Helper()
	got, err := p.Help(name)
	if err != nil {
		got = err.Error()
	}
	if !strings.Contains(got, want) {
		t.Errorf("Help(%q) = %s\nwant it to hold: %s", name, got, want)
	}
}

func TestSourceTree(t *testing.T) {
	l := Open(unpack(t, "source.txtar"))
	got := map[string]Kind{}
	for name, f := range l.index().functions {
		got[name] = f.Kind
	}
	want := map[string]Kind{
		"ripple": Builtin, "plus": Builtin, "crest": Method, "swell": Macro, "tide": Macro, "ebb": Method, "sea.level": Macro,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("functions (-want +got):\n%s", diff)
	}

	p := l.Project("")
	checkHelp(t, p, "wavelet", `ripple - A small wave.

Syntax:
  y = ripple(t, p)

Inputs:
  t: time, in seconds

Description:
Use ripple where t < 1.
Key | Means
'o' | round
- calm

Example:
t = 0;
ripple(t, 1)

See also:
swell
`)
	checkHelp(t, p, "swell", "[h, varargout] = swell(t, period)\n\nDescription:\nThe height of the sea.\n")
	checkHelp(t, p, "ebb", "a method of some classes only")
	checkHelp(t, p, "plus", "no help page")
	checkHelp(t, p, "chime", "the module sound, which this installation does not load")
	checkHelp(t, p, "chapter", "symbol not found")
	checkHelp(t, p, "Swel", "Near names: swell")

	info, err := p.Info("ripple")
	if err != nil || *info.Arity != (Arity{2, 1}) || !info.HasHelp || len(info.Tests) != 1 || info.Module != "waves" {
		t.Errorf("Info(ripple) = %+v, %v", info, err)
	}
	info, err = p.Info("swell")
	if err != nil || *info.Arity != (Arity{2, -2}) || len(info.Tests) != 0 {
		t.Errorf("Info(swell) = %+v, %v", info, err)
	}
}

func TestInstalledTree(t *testing.T) {
	l := Open(filepath.Join(unpack(t, "installed.txtar"), "share", "Nelson"))
	for name, want := range map[string]bool{"sin": true, "atan2": true, "versine": true, "fft": false, "zeros": false} {
		if l.IsBuiltin(name) != want {
			t.Errorf("IsBuiltin(%q) = %t", name, !want)
		}
	}
	p := l.Project("")
	checkHelp(t, p, "sin", "  y = sin(x)\n\nInputs:\n  x: an angle\n\nDescription:\nIn radians.\n\nSee also:\ncos, tan\n")
	checkHelp(t, p, "fft", "the module fftw")
	checkHelp(t, p, "while", "while is a keyword")
	if info, err := p.Info("atan2"); err != nil || *info.Arity != (Arity{2, 1}) || filepath.Ext(info.Path) != ".so" {
		t.Errorf("Info(atan2) = %+v, %v", info, err)
	}
	if info, err := p.Info("versine"); err != nil || info.Arity != nil {
		t.Errorf("Info(versine) = %+v, %v", info, err)
	}
}

func TestUsersFunctions(t *testing.T) {
	l, dir := Open(unpack(t, "source.txtar")), t.TempDir()
	checkHelp(t, l.Project(dir), "mine", "symbol not found")

	write(t, dir, "src/mine.m", "\uFEFFfunction y = mine(x)\r\n% Première version.\r\ny = (;\r\nend\r\n")
	checkHelp(t, l.Project(dir), "mine", "y = mine(x)\n\nDescription:\nPremière version.\n")
	checkHelp(t, l.Project(dir), "mien", "Near names: mine")

	write(t, dir, "src/mine.m", "%{\rSecond version.\r%}\rfunction mine()\rend\r")
	write(t, dir, "tests/test_mine_twice.m", "mine(); mine();")
	checkHelp(t, l.Project(dir), "mine", "Second version.")
	if info, err := l.Project(dir).Info("mine"); err != nil || *info.Arity != (Arity{}) || len(info.Tests) != 1 {
		t.Errorf("Info(mine) = %+v, %v", info, err)
	}
	if info, err := l.Project(dir).Info("test_mine_twice"); err != nil || info.Kind != Script || info.Arity != nil {
		t.Errorf("Info(test_mine_twice) = %+v, %v", info, err)
	}

	write(t, dir, "old/ripple.m", "% Not on the path.")
	checkHelp(t, l.Project(dir), "ripple", "A small wave")
	write(t, dir, "ripple.m", "% Hides the builtin.")
	checkHelp(t, l.Project(dir), "ripple", "Hides the builtin")

	write(t, dir, "latin.m", "% Un caf\xe9 noir.")
	checkHelp(t, l.Project(dir), "latin", "Un caf")
	write(t, dir, "latin.m", "x = 'caf\xe9';")
	checkHelp(t, l.Project(dir), "latin", "line 1 is not UTF-8")
}

func TestProjectStaysInsideItsFolder(t *testing.T) {
	outer := t.TempDir()
	dir := filepath.Join(outer, "project")
	for _, name := range []string{"secret.m", "project/.git/secret.m", "project/node_modules/x/secret.m"} {
		write(t, outer, name, "% secret")
	}
	err := errors.Join(
		os.Symlink(outer, filepath.Join(dir, "link")),
		os.Symlink(filepath.Join(outer, "secret.m"), filepath.Join(dir, "secret.m")))
	if err != nil {
		t.Skip(err)
	}
	p := Open("").Project(dir)
	for _, name := range []string{"secret", "../secret", "link/secret", "", "a'\nb"} {
		checkHelp(t, p, name, "symbol not found")
	}
	if matches, _ := p.Search("secret"); len(matches) > 0 {
		t.Errorf("Search(secret) = %+v", matches)
	}
}

func TestSearch(t *testing.T) {
	l, dir := Open(unpack(t, "source.txtar")), t.TempDir()
	write(t, dir, "uses.m", "y = ripple(1, 2);")
	write(t, dir, "unrelated.m", "y = crippled;")
	for query, want := range map[string][]string{
		"Ripple": {
			"ripple definition true true", "ripple help true true", "test_ripple test true true",
			"uses workspace false true", "test_rippled test true false", "swell definition false true",
		},
		"wave, small": {"ripple help false true"},
		"small ripp":  {"ripple help false true"},
		"*":           nil,
	} {
		matches, complete := l.Project(dir).Search(query)
		var got []string
		for _, m := range matches {
			got = append(got, fmt.Sprintf("%s %s %t %t", m.Name, m.Role, m.InName, m.InContent))
		}
		if diff := cmp.Diff(want, got); diff != "" || !complete {
			t.Errorf("Search(%q), complete %t (-want +got):\n%s", query, complete, diff)
		}
	}
}

func TestNearest(t *testing.T) {
	names := []string{"linspace", "logspace", "mean", "median", "plot", "plot3", "pi", "sum"}
	for name, want := range map[string][]string{
		"linspcae": {"linspace"},
		"PLOT":     {"plot", "plot3"},
		"pltO":     {"plot"},
		"nanmean":  nil,
		"meridian": nil,
		"linsp":    {"linspace"},
		"plot":     {"plot3"},
		"x":        nil,
		"quantile": nil,
	} {
		if got := Nearest(name, names, 2); !slices.Equal(got, want) {
			t.Errorf("Nearest(%q) = %q, want %q", name, got, want)
		}
	}
}
