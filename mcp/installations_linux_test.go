package mcp_test

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"nelson-mcp/internal/library"
	"nelson-mcp/internal/testenv"
)

// These tests run this machine's Nelson behind a launcher that imitates another kind of installation.

// imitation is a user who has such an installation under top.
type imitation struct {
	*testing.T
	user   *testenv.User
	nelson library.Installation
	top    string
}

func imitate(t *testing.T) imitation {
	t.Parallel()
	user := testenv.NewUser(t)
	return imitation{T: t, user: user, nelson: testenv.Nelson(t), top: filepath.Join(user.Home, "opt")}
}

func (i imitation) must(err error) {
	i.Helper()
	if err != nil {
		i.Fatal(err)
	}
}

func (i imitation) write(name, text string) { i.user.Write(i, "../opt/"+name, text) }

// root lays out a library that has the real modules, and calls itself by a version.
func (i imitation) root(dir, version string) {
	i.write(dir+"/CHANGELOG.md", "## "+version+"\n")
	i.must(os.Symlink(filepath.Join(i.nelson.Root, "modules"), filepath.Join(i.top, dir, "modules")))
}

// launcher writes a script, in which $nelson is the real one.
func (i imitation) launcher(name, script string) string {
	i.write(name, fmt.Sprintf("#!/bin/bash\nset -e\nnelson=%q\n%s\n", i.nelson.Executable, script))
	i.must(os.Chmod(filepath.Join(i.top, name), 0o700))
	return filepath.Join(i.top, name)
}

func (i imitation) connect(path string, options ...string) agent {
	return agent{Client: i.user.Connect(i, testenv.Server, library.Nelson, append(options, "--nelson-path="+path)...), user: i.user, kind: library.Nelson}
}

func (a agent) outlivesInterrupts(t *testing.T) {
	t.Helper()
	a.Eval("kept = 7;")
	for _, name := range []string{"first", "second"} {
		ctx, cancel := context.WithCancel(t.Context())
		go func() {
			_, _ = a.Try(ctx, evaluate, code("fclose(fopen('"+name+"', 'w'));\nwhile true\nturn = 1;\nend"))
		}()
		testenv.Eventually(t, "the loop to start", func() bool {
			_, err := os.Stat(filepath.Join(a.user.Project, name))
			return err == nil
		})
		cancel()
		a.prints(t, "disp(kept)", "7")
	}
}

func firstPicture(t *testing.T, result testenv.Result) image.Image {
	t.Helper()
	data, err := os.ReadFile(result.Data.Figures[0].Path)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func TestNelsonInstalledInFrench(t *testing.T) {
	i := imitate(t)
	const settings = `{"language":"fr_FR"}`
	i.write("preferences/nelson.conf", settings)
	i.user.Env = append(i.user.Env, "NELSON_PREFERENCES_PATH="+filepath.Join(i.top, "preferences"))
	a := i.connect(i.nelson.Executable)
	if result := a.Refused(evaluate, code("x = 1;\ny = linspac(1, 2);"), "Undefined", "linspace"); result.Data.Location.Line != 2 {
		t.Errorf("got %s", result.Text)
	}
	if after, _ := os.ReadFile(filepath.Join(i.top, "preferences", "nelson.conf")); !strings.Contains(string(after), "fr_FR") {
		t.Errorf("the user's settings became %s", after)
	}
}

func TestMacAppOnEachKindOfScreen(t *testing.T) {
	testenv.Long(t)
	for _, screen := range []string{"1", "2"} {
		t.Run(screen, func(t *testing.T) {
			i := imitate(t)
			i.root("Nelson.app/Contents/Resources/share/Nelson", i.nelson.Version())
			i.write("Nelson.app/Contents/PlugIns/platforms/libqcocoa.dylib", "")
			// Like the real launcher, it stays as the parent of the engine.
			i.launcher("Nelson.app/Contents/Resources/bin/nelson-adv-cli", `[ "$QT_QPA_PLATFORM" = cocoa ]
QT_QPA_PLATFORM='cocoa;offscreen' QT_SCREEN_SCALE_FACTORS=`+screen+` "$nelson" "$@"
exit`)
			a := i.connect(filepath.Join(i.top, "Nelson.app"))
			a.prints(t, "disp(numel(who()) + numel(get(groot(), 'Children')))", "0")
			result := a.Plot("figure('Position', [0 0 300 200], 'Color', 'r'); plot(1:3)")
			picture := firstPicture(t, result)
			if _, green, _, _ := picture.At(2, 2).RGBA(); picture.Bounds().Dx() != 600 || green != 0xffff || !strings.Contains(result.Text, "on white") {
				t.Errorf("the picture is %v, and its corner %v: %s", picture.Bounds(), picture.At(2, 2), result.Text)
			}
			a.outlivesInterrupts(t)
		})
	}
}

func TestSnap(t *testing.T) {
	testenv.Long(t)
	i := imitate(t)
	if err := exec.Command("unshare", "-Urm", "mount", "-t", "tmpfs", "none", "/tmp").Run(); err != nil || strings.HasPrefix(i.nelson.Root, "/tmp/") {
		t.Skipf("SKIPPED: Nelson cannot be given a /tmp of its own here (%v)", err)
	}
	i.root("nelson/12/usr/share/Nelson", i.nelson.Version())
	i.write("nelson/12/meta/snap.yaml", "")
	i.must(os.Symlink("12", filepath.Join(i.top, "nelson", "current")))
	launcher := i.launcher("bin/nelson", `[[ " $* " = *" --adv-cli "* ]]
exec unshare -Urm sh -ec 'here=$PWD; cd; mount -t tmpfs none /tmp; mkdir -p "$HOME"; mount --no-canonicalize --bind . "$HOME"; cd "$here"; exec "$@"' sh "$nelson" "$@"`)

	a := i.connect(launcher)
	a.Plot("plot(1:3)")
	a.Plot("scatter(1:4e5, 1:4e5, 1, '.'); xlim([0 10])") // so heavy that a second engine paints it
	a.outlivesInterrupts(t)
	if report, err := i.user.Command(t, testenv.Server, "doctor", "plot", "--nelson-path="+launcher).CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, report)
	}

	unseen, err := os.MkdirTemp("/tmp", "unseen")
	i.must(err)
	t.Cleanup(func() { _ = os.Remove(unseen) })
	i.connect(launcher, "--initial-working-folder="+unseen).Refused(evaluate, code("1"), "a snap, which has a /tmp of its own")
	result := i.connect(launcher, "--initial-working-folder=/tmp").Must(evaluate, code("1"))
	if !strings.Contains(strings.Join(result.Data.Notices, ""), "a /tmp of its own") {
		t.Errorf("got %s", result.Text)
	}
}

func TestNelson2(t *testing.T) {
	i := imitate(t)
	i.root("share/Nelson", "2.0.0")
	i.write("new/version.m", "function v = version()\nv = '2.0.0.0';\nend\n")
	// It prints a prompt before each line.
	a := i.connect(i.launcher("bin/nelson-adv-cli", `[[ " $* " != *" --adv-cli "* ]]
exec "$nelson" "$@" -e "addpath('`+filepath.Join(i.top, "new")+`')" < <(trap '' INT; exec sed -u "i builtin('fprintf', '>> ');")`))
	a.prints(t, "disp(1)", "1")
	a.prints(t, "fprintf('>> mine >> .')", ">> mine >> .")
	a.Refused(evaluate, code("error('mine')"), "mine")
	a.outlivesInterrupts(t)
	result := a.Plot("x = 2.*(1:3); plot(x); title('Mine'); legend('one')")
	if used := result.Data.Compat; result.Data.Figures[0].Description.Heading() != "Mine" || len(used.Mends)+len(used.Corrected) > 0 || result.Output != "" {
		t.Errorf("got %s", result.Text)
	}

	// Where the objects cannot be read, the picture still comes.
	i.write("new/@graphics_object/properties.m", "function names = properties(h)\nerror('unknown object');\nend\n")
	a.Must("restart_nelson", nil)
	result = a.Plot("plot(1:3)")
	if result.Data.Figures[0].Description.Unavailable == "" || firstPicture(t, result).Bounds().Empty() {
		t.Errorf("got %s", result.Text)
	}
}
