package compat_test

import (
	"context"
	"fmt"
	"io/fs"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"nelson-mcp/internal/compat"
)

// These tests run the layer in plain interpreters, with no server and no mends.
// In testdata/<subject>, a test_*.m script makes its own checks, and an
// oracle_*.m script prints values that Octave's own functions must give too.

var layer = os.DirFS("../../assets/compat")

const (
	nelson = "nelson-adv-cli"
	octave = "octave-cli"
	// nelsonOnly marks a script whose functions are not written for Octave.
	nelsonOnly = "% Nelson only"
)

func layerFiles(t *testing.T) []compat.File {
	t.Helper()
	files, err := compat.Files(layer)
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// installLayer returns a folder of the layer's functions. Octave's library
// depends on its own classes, graphics and builtins, so it gets only one subject's.
func installLayer(t *testing.T, program, subject string) string {
	t.Helper()
	folder := t.TempDir()
	for _, file := range layerFiles(t) {
		plain := file.Role != compat.Corrected && file.Class == "" && !strings.HasPrefix(file.Subject, "graphics")
		if program == octave && !plain && file.Subject != subject {
			continue
		}
		text, err := fs.ReadFile(layer, file.Path)
		if err != nil {
			t.Fatal(err)
		}
		writeFile(t, filepath.Join(folder, file.Target()), string(text))
	}
	return folder
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// runScript runs a script that has to pass, with folders on the path, and returns its output.
func runScript(t *testing.T, program, script string, folders ...string) string {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		t.Skipf("SKIPPED: NOT TESTED ON %s, which is not installed", program)
	}
	literal := func(path string) string {
		path, _ = filepath.Abs(path)
		return "'" + strings.ReplaceAll(path, "'", "''") + "'"
	}
	// Nelson prefers a function that it has already loaded to one that is new on the path.
	setUp, args := "clear('all'); ", []string{"--quiet", "--noipc", "--nouserstartup", "--nousermodules", "-e"}
	if program == octave {
		setUp, args = "", []string{"--quiet", "--norc", "--no-history", "--eval", "warning('off', 'Octave:shadowed-function'); "}
	} else {
		args = append(args, "")
	}
	for _, folder := range append(folders, "testdata/checks") {
		args[len(args)-1] += "addpath(" + literal(folder) + "); "
	}
	args[len(args)-1] += setUp + "run_check(" + literal(script) + "); exit(0);"
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir = t.TempDir()
	cmd.Env = append(os.Environ(), "HOME="+cmd.Dir, "TMPDIR="+cmd.Dir, "QT_QPA_PLATFORM=offscreen", "LANG=C.UTF-8")
	output, err := cmd.CombinedOutput()
	if !strings.Contains(string(output), "\nCHECK PASSED\n") {
		t.Fatalf("%s on %s: %v\n%s", script, program, err, agreeLine.ReplaceAll(output, nil))
	}
	return string(output)
}

// eachScript runs test for each script of a kind, on each interpreter that it is written for.
func eachScript(t *testing.T, kind string, test func(t *testing.T, script, output string)) {
	scripts, _ := filepath.Glob("testdata/*/" + kind + "_*.m")
	for _, script := range scripts {
		text, err := os.ReadFile(script)
		if err != nil {
			t.Fatal(err)
		}
		subject := filepath.Base(filepath.Dir(script))
		for name, program := range map[string]string{"nelson": nelson, "octave": octave} {
			if program == octave && strings.Contains(string(text), nelsonOnly) {
				continue
			}
			t.Run(subject+"/"+strings.TrimSuffix(filepath.Base(script), ".m")+"/"+name, func(t *testing.T) {
				t.Parallel()
				test(t, script, runScript(t, program, script, installLayer(t, program, subject)))
			})
		}
	}
}

func TestScripts(t *testing.T) {
	t.Parallel()
	eachScript(t, "test", func(t *testing.T, _, output string) { t.Log(output) })
}

var agreeLine = regexp.MustCompile(`\nagree\t([^\t]*)\t([^\t]*)\t([^\t]*)\t(.*)\n`)

func TestOracle(t *testing.T) {
	t.Parallel()
	eachScript(t, "oracle", func(t *testing.T, script, output string) {
		ours := agreeLine.FindAllStringSubmatch(output, -1)
		theirs := agreeLine.FindAllStringSubmatch(runScript(t, octave, script), -1)
		if len(ours) != len(theirs) || len(ours) == 0 {
			t.Fatalf("our functions gave %d values, and Octave's %d", len(ours), len(theirs))
		}
		for i, got := range ours {
			want := theirs[i]
			tolerance, _ := strconv.ParseFloat(want[2], 64)
			near := func(a, b string) bool {
				x, _ := strconv.ParseFloat(a, 64)
				y, _ := strconv.ParseFloat(b, 64)
				return x == y || math.IsNaN(x) && math.IsNaN(y) || !math.IsInf(y, 0) && math.Abs(x-y) <= tolerance*max(1, math.Abs(y))
			}
			if got[4] != want[4] || !slices.EqualFunc(strings.Fields(got[3]), strings.Fields(want[3]), near) {
				t.Errorf("%s:\n  ours   %.300s %.400s\n  Octave %.300s %.400s", got[1], got[4], got[3], want[4], want[3])
			}
		}
	})
}

var helpExample = regexp.MustCompile(`(?m)^ *% Example:\n((?: *%  .*\n)+)`)

func TestExamples(t *testing.T) {
	t.Parallel()
	examples, targets := map[string]string{}, map[string]string{}
	for _, file := range layerFiles(t) {
		if twin, taken := targets[file.Target()]; taken {
			t.Errorf("%s and %s have one name", twin, file.Path)
		}
		targets[file.Target()] = file.Path
		if file.Role == compat.Internal || file.Class != "" && file.Class != file.Name {
			continue
		}
		text, _ := fs.ReadFile(layer, file.Path)
		match := helpExample.FindSubmatch(text)
		if match == nil {
			t.Errorf("%s has no example in its help", file.Path)
			continue
		}
		code := regexp.MustCompile(`(?m)^ *%`).ReplaceAll(match[1], nil)
		examples[file.Subject] += fmt.Sprintf("disp('example of %s');\n%sclear(); close('all');\n", file.Name, code)
	}
	for subject, code := range examples {
		t.Run(subject, func(t *testing.T) {
			t.Parallel()
			script := filepath.Join(t.TempDir(), "examples.m")
			writeFile(t, script, code)
			runScript(t, nelson, script, installLayer(t, nelson, subject))
		})
	}
}
