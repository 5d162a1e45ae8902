package workspace

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestResolve(t *testing.T) {
	base, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	at := func(name string) string { return filepath.Join(base, name) }
	if err := errors.Join(
		os.MkdirAll(at("root/測試 é"), 0o700), os.Mkdir(at("root-other"), 0o700),
		os.WriteFile(at("root/測試 é/f.m"), nil, 0o600), os.WriteFile(at("root-other/g.m"), nil, 0o600),
		os.Symlink(at("root-other"), at("root/out")), os.Symlink(at("root/測試 é"), at("root/in")), os.Symlink(at("root"), at("alias")),
	); err != nil {
		t.Fatal(err)
	}
	root, err := Open(at("alias"))
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{"測試 é/f.m", "in/f.m", "in/../測試 é/f.m", at("alias/in/f.m")} {
		if got, _, err := root.Resolve(path); err != nil || got != at("root/測試 é/f.m") {
			t.Errorf("Resolve(%q) = %q, %v", path, got, err)
		}
	}
	for _, path := range []string{"..", "../root-other/g.m", "out/g.m", "out/missing.m", at("root-other/g.m"), at("nowhere/x.m")} {
		if _, _, err := root.Resolve(path); !errors.Is(err, ErrOutside) {
			t.Errorf("Resolve(%q) = %v, want ErrOutside", path, err)
		}
	}
	for _, path := range []string{"missing.m", "in/f.m/x", "a'\nb.m"} {
		if _, _, err := root.Resolve(path); err == nil || !strings.Contains(err.Error(), "path does not exist") {
			t.Errorf("Resolve(%q) = %v, want a missing path", path, err)
		}
	}
}

func TestTooWide(t *testing.T) {
	home, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("HOME", home)
	for dir, want := range map[string]bool{"/": true, home: true, filepath.Dir(home): true, filepath.Join(home, "project"): false} {
		if got := TooWide(dir); got != want {
			t.Errorf("TooWide(%q) = %v", dir, got)
		}
	}
}
