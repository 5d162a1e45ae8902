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

func TestSnap(t *testing.T) {
	top := layOut(t, "snaps/bin/nelson", "snaps/nelson/7/meta/snap.yaml", "snaps/nelson/current->7", "snaps/nelson/7/usr/bin/nelson-adv-cli",
		"snaps/nelson/7/usr/share/Nelson/modules/modules.m")
	want := Installation{Nelson, filepath.Join(top, "snaps/bin/nelson"), filepath.Join(top, "snaps/nelson/7/usr/share/Nelson")}
	for _, place := range []string{want.Executable, want.Root, filepath.Join(top, "snaps/nelson/current"), filepath.Join(layOut(t, "n->"+want.Executable), "n")} {
		if got, err := Discover(Auto, place); got != want || !got.IsSnap() || !got.NeedsMode() {
			t.Errorf("%s gave %+v, %v", place, got, err)
		}
	}
	if got := want.Outer("/usr/share/Nelson/modules/a.m"); got != want.Root+"/modules/a.m" || want.Outer("/usr/share/Nelson2") != "/usr/share/Nelson2" {
		t.Errorf("the inner root became %s", got)
	}
	t.Setenv("HOME", "/home/ada")
	for folder, why := range map[string]string{
		"/home/ada": "", "/home/ada/work/.cache": "", "/home/ada/snapshots": "", "/home/ada/snap/nelson/common": "", want.Root + "/modules": "",
		"/home/ada/.config/x": "out of ~/.config", "/home/ada/snap/code": "out of ~/snap", "/tmp": "a /tmp of its own",
		"/media/ada/stick": "snap connect nelson:removable-media", "/srv/data": "outside your home", "/home/adam": "outside your home",
	} {
		if got := want.Confinement(folder); !strings.Contains(got, why) || why == "" && got != "" {
			t.Errorf("%s: got %q, want %q", folder, got, why)
		}
	}
}

func TestNewestVersionComesFirst(t *testing.T) {
	top := layOut(t, "[x]/Nelson-1.9.0 (64 bits)/a", "[x]/Nelson-1.17.0 (64 bits)/a", "[x]/Nelson-1.16.0 (64 bits)/a")
	if got := newestFirst(filepath.Join(top, "[x]"), "Nelson-*"); len(got) != 3 || !strings.Contains(got[0], "1.17") || !strings.Contains(got[2], "1.9") {
		t.Errorf("got %q", got)
	}
}
