package library

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

// Engine is the interpreter that an installation holds.
type Engine string

// The interpreters that are supported.
const (
	Nelson Engine = "nelson"
	Octave Engine = "octave"
)

// Title is the interpreter's name in a sentence.
func (e Engine) Title() string {
	if e == Octave {
		return "GNU Octave"
	}
	return "Nelson"
}

// Choice is the value of --engine: an Engine, or Auto.
type Choice string

// Auto takes Nelson where it is found, and else Octave.
const Auto Choice = "auto"

// ErrNotInstalled is wrapped by Discover's error when there is no engine to find.
var ErrNotInstalled = errors.New("not found")

const (
	nelsonProgram = "nelson-adv-cli"
	installNelson = "Install Nelson from https://github.com/nelson-lang/nelson/releases, or give its folder with --nelson-path " +
		"(or NELSON_MCP_SERVER_NELSON_PATH), and then restart the MCP server"
)

// Installation is an interpreter on this machine.
type Installation struct {
	Kind       Engine
	Executable string
	// Root is the folder of its library: Nelson's nelsonroot, or Octave's share/octave/<version>.
	Root string
}

// Discover finds an interpreter without running it. A nelsonPath that is not
// empty must lead to Nelson, and nothing else is tried.
func Discover(choice Choice, nelsonPath string) (Installation, error) {
	if choice != Choice(Octave) && nelsonPath != "" {
		if found, ok := nelsonAt(nelsonPath); ok {
			return found, nil
		}
		return Installation{}, fmt.Errorf("--nelson-path: %s is not %s or a folder that Nelson is installed in", nelsonPath, nelsonProgram)
	}
	if choice != Choice(Octave) {
		for _, place := range nelsonPlaces() {
			if found, ok := nelsonAt(place); ok {
				return found, nil
			}
		}
	}
	if choice != Choice(Nelson) {
		if found, ok := findOctave(); ok {
			return found, nil
		}
	}
	if choice == Choice(Octave) {
		return Installation{}, fmt.Errorf("GNU Octave was %w on PATH. Install it (octave and gnuplot-nox on Debian), or use Nelson with --engine=auto", ErrNotInstalled)
	}
	return Installation{}, fmt.Errorf("the Nelson interpreter was %w. %s", ErrNotInstalled, installNelson)
}

// nelsonPlaces lists where Nelson may be, likeliest first.
func nelsonPlaces() []string {
	var places []string
	if path, err := exec.LookPath(nelsonProgram); err == nil {
		places = append(places, path)
	}
	switch runtime.GOOS {
	case "windows": // the installer leaves PATH alone
		places = append(places, os.Getenv("NELSON_RUNTIME_PATH"))
		places = append(places, windowsPrograms("Nelson-*")...)
	case "darwin":
		places = append(places, "/Applications/Nelson.app", filepath.Join(os.Getenv("HOME"), "Applications", "Nelson.app"))
	default:
		places = append(places, "/snap/bin/nelson", "/var/lib/snapd/snap/bin/nelson")
	}
	return slices.DeleteFunc(places, func(place string) bool { return !filepath.IsAbs(place) })
}

// windowsPrograms returns what matches a pattern in the folders that installers use.
func windowsPrograms(pattern string) []string {
	return append(newestFirst(os.Getenv("ProgramFiles"), pattern), newestFirst(filepath.Join(os.Getenv("LOCALAPPDATA"), "Programs"), pattern)...)
}

var digits = regexp.MustCompile(`\d+`)

// newestFirst returns the paths under dir that match a pattern, by the versions in their names.
func newestFirst(dir, pattern string) []string {
	if !filepath.IsAbs(dir) {
		return nil
	}
	paths, _ := fs.Glob(os.DirFS(dir), pattern) // our patterns are well formed
	padded := func(path string) string {
		return digits.ReplaceAllStringFunc(path, func(number string) string { return fmt.Sprintf("%08s", number) })
	}
	slices.SortFunc(paths, func(a, b string) int { return strings.Compare(padded(b), padded(a)) })
	for i, path := range paths {
		paths[i] = filepath.Join(dir, path)
	}
	return paths
}

// nelsonAt accepts an executable, its folder, or the top of an installation.
func nelsonAt(place string) (Installation, bool) {
	place, err := filepath.Abs(place)
	if err != nil {
		return Installation{}, false
	}
	if snap, ok := snapAt(place); ok {
		return snap, true
	}
	candidates := []string{place}
	for _, bin := range []string{".", "bin", "bin/linux", "bin/macOS", "bin/x64", "bin/ARM64", "Contents/Resources/bin", "../../bin"} {
		candidates = append(candidates, filepath.Join(place, bin, nelsonProgram))
	}
	if info, err := os.Stat(place); err == nil && !info.IsDir() && strings.HasPrefix(filepath.Base(place), "nelson") {
		// The other executables beside it open a window or cannot plot.
		candidates = slices.Insert(candidates, 0, filepath.Join(filepath.Dir(place), nelsonProgram))
	}
	for _, candidate := range candidates {
		// The name is kept as it is: Nelson's launcher picks its mode from the link that it is called by.
		if executable, err := exec.LookPath(candidate); err == nil {
			return Installation{Kind: Nelson, Executable: executable, Root: nelsonRoot(executable)}, true
		}
	}
	return Installation{}, false
}

// nelsonRoot returns the folder above the executable that holds the modules, or "".
func nelsonRoot(executable string) string {
	dir, err := filepath.EvalSymlinks(executable)
	for ; err == nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		for _, root := range []string{dir, filepath.Join(dir, "share", "Nelson"), filepath.Join(dir, "local", "share", "Nelson")} {
			if _, err := os.Stat(filepath.Join(root, "modules", "modules.m")); err == nil {
				return root
			}
		}
	}
	return ""
}

func findOctave() (Installation, bool) {
	places := []string{"octave-cli"}
	switch runtime.GOOS {
	case "windows": // the installer leaves PATH alone
		places = append(places, windowsPrograms("GNU Octave/Octave-*/mingw64/bin/octave-cli.exe")...)
	case "darwin": // a client that is started from the Dock has no Homebrew on its PATH
		places = append(places, "/opt/homebrew/bin/octave-cli", "/usr/local/bin/octave-cli")
	}
	for _, place := range places {
		executable, err := exec.LookPath(place)
		if err != nil {
			continue
		}
		found := Installation{Kind: Octave, Executable: executable}
		if resolved, err := filepath.EvalSymlinks(executable); err == nil {
			if libraries := newestFirst(filepath.Dir(filepath.Dir(resolved)), "share/octave/[0-9]*/m"); len(libraries) > 0 {
				found.Root = filepath.Dir(libraries[0])
			}
		}
		return found, true
	}
	return Installation{}, false
}

var releaseHeading = regexp.MustCompile(`(?m)^## (\d+\.\d+\.\d+)`)

// Version returns the release, such as "1.17.0", as the installed files give
// it, or "" where they do not.
func (i Installation) Version() string {
	switch {
	case i.Root == "":
		return ""
	case i.Kind == Octave:
		return filepath.Base(i.Root)
	}
	changelog, _ := os.ReadFile(filepath.Join(i.Root, "CHANGELOG.md"))
	if match := releaseHeading.FindSubmatch(changelog); match != nil {
		return string(match[1])
	}
	return ""
}

// MakeScratch creates a temporary folder that the interpreter can use.
func (i Installation) MakeScratch() (string, error) {
	parent := ""
	if i.IsSnap() { // a snap has a /tmp of its own
		home, err := os.UserHomeDir()
		if err != nil {
			return "", err
		}
		parent = filepath.Join(home, "snap", "nelson", "common")
		if err := os.MkdirAll(parent, 0o700); err != nil {
			return "", err
		}
	}
	scratch, err := os.MkdirTemp(parent, "nelson-mcp-")
	if err != nil {
		return "", fmt.Errorf("the engine needs a temporary folder: %w", err)
	}
	return filepath.EvalSymlinks(scratch) // as the interpreter will name it
}

// NeedsMode reports whether the executable is Nelson's general launcher, which has to be told to open no window.
func (i Installation) NeedsMode() bool {
	return i.Kind == Nelson && strings.TrimSuffix(filepath.Base(i.Executable), filepath.Ext(i.Executable)) == "nelson"
}

// HasOnlyCocoa reports whether the installation is a macOS app whose Qt cannot draw off the screen.
func (i Installation) HasOnlyCocoa() bool {
	has := func(plugin string) bool { // Root is Contents/Resources/share/Nelson
		_, err := os.Stat(filepath.Join(i.Root, "..", "..", "..", "PlugIns", "platforms", plugin))
		return err == nil
	}
	return i.Kind == Nelson && i.Root != "" && has("libqcocoa.dylib") && !has("libqoffscreen.dylib")
}
