//go:build unix

package library

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// layOut makes executable files under a new folder, and a link for each name of the form "link->target".
func layOut(t *testing.T, names ...string) string {
	t.Helper()
	top, err := filepath.EvalSymlinks(t.TempDir())
	for _, name := range names {
		name, target, isLink := strings.Cut(name, "->")
		path := filepath.Join(top, name)
		err = errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o700))
		if isLink {
			err = errors.Join(err, os.Symlink(target, path))
		} else {
			err = errors.Join(err, os.WriteFile(path, []byte("# Changelog\n\n## 1.17.0 - then\n\n## 1.16.0\n"), 0o700))
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return top
}

func TestDiscover(t *testing.T) {
	top := layOut(t,
		"usr/bin/nelson", "usr/bin/nelson-adv-cli->nelson", "usr/share/Nelson/modules/modules.m", "usr/share/Nelson/CHANGELOG.md",
		"my tree/bin/linux/nelson-adv-cli", "my tree/bin/linux/nelson-gui", "my tree/modules/modules.m", "my tree/CHANGELOG.md",
		"gnu/bin/octave-cli", "gnu/share/octave/7.3.0/m/plot.m")
	at := func(name string) string { return filepath.Join(top, name) }
	packaged := Installation{Nelson, at("usr/bin/nelson-adv-cli"), at("usr/share/Nelson")}
	built := Installation{Nelson, at("my tree/bin/linux/nelson-adv-cli"), at("my tree")}
	octave := Installation{Octave, at("gnu/bin/octave-cli"), at("gnu/share/octave/7.3.0")}
	t.Setenv("PATH", at("gnu/bin")+":"+at("usr/bin"))
	for _, c := range []struct {
		choice     Choice
		nelsonPath string
		want       Installation
		version    string
	}{
		{Auto, "", packaged, "1.17.0"},
		{Auto, at("usr/share/Nelson"), packaged, "1.17.0"},
		{Auto, at("my tree"), built, "1.17.0"},
		{Auto, at("my tree/bin/linux/nelson-gui"), built, "1.17.0"},
		{Choice(Octave), at("my tree"), octave, "7.3.0"},
	} {
		if got, err := Discover(c.choice, c.nelsonPath); got != c.want || got.Version() != c.version {
			t.Errorf("Discover(%q, %q) = %+v of version %q, %v", c.choice, c.nelsonPath, got, got.Version(), err)
		}
	}
	if _, err := Discover(Auto, at("gnu")); err == nil || errors.Is(err, ErrNotInstalled) || !strings.Contains(err.Error(), "--nelson-path") {
		t.Errorf("a path without Nelson gave %v", err)
	}
}
