package compat_test

import (
	"context"
	"errors"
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
	"sync"
	"testing"
	"time"

	"nelson-mcp/internal/compat"
	"nelson-mcp/internal/testenv"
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
	passedLine = "\nCHECK PASSED\n"
)

func layerFiles(t *testing.T) []compat.File {
	t.Helper()
	files, err := compat.Files(layer)
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// installed holds the folders that the layer is written to, once for all tests.
var installed struct {
	sync.Mutex
	root string
}

func TestMain(m *testing.M) {
	m.Run()
	_ = os.RemoveAll(installed.root) // a leftover temporary folder fails no test
}

// installLayer returns the layer's functions as a list of folders, which tests must not change. Octave's
// library depends on its own classes, graphics and builtins, so of those it gets only one subject's.
func installLayer(t *testing.T, program, subject string) string {
	t.Helper()
	needProgram(t, program)
	if program == nelson {
		return installFiles(t, "all", func(compat.File) bool { return true })
	}
	plain := func(file compat.File) bool {
		return file.Role != compat.Corrected && file.Class == "" && !strings.HasPrefix(file.Subject, "graphics")
	}
	own := func(file compat.File) bool { return !plain(file) && file.Subject == subject }
	return installFiles(t, "plain", plain) + string(filepath.ListSeparator) + installFiles(t, "only_"+subject, own)
}

// installFiles returns the folder of a name, and writes the wanted files to it if it is new.
func installFiles(t *testing.T, name string, wanted func(compat.File) bool) string {
	t.Helper()
	installed.Lock()
	defer installed.Unlock()
	if installed.root == "" {
		root, err := os.MkdirTemp("", "layer")
		if err != nil {
			t.Fatal(err)
		}
		installed.root = root
	}
	folder := filepath.Join(installed.root, name)
	if err := os.Mkdir(folder, 0o700); errors.Is(err, fs.ErrExist) {
		return folder
	} else if err != nil {
		t.Fatal(err)
	}
	for _, file := range layerFiles(t) {
		if !wanted(file) {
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

func needProgram(t *testing.T, program string) {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		t.Skipf("SKIPPED: NOT TESTED ON %s, which is not installed", program)
	}
}

// runScript runs a script that has to pass, with lists of folders on the path, and returns its output.
func runScript(t *testing.T, program, script string, folders ...string) string {
	t.Helper()
	output, err := interpret(t, program, script, folders...)
	if !strings.Contains(output, passedLine) {
		t.Fatalf("%s on %s: %v\n%s", script, program, err, agreeLine.ReplaceAllString(output, ""))
	}
	return output
}

// interpret is runScript for a script that may fail.
func interpret(t *testing.T, program, script string, folders ...string) (string, error) {
	t.Helper()
	needProgram(t, program)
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
	for _, list := range append(folders, "testdata/checks") {
		for _, folder := range filepath.SplitList(list) {
			args[len(args)-1] += "addpath(" + literal(folder) + "); "
		}
	}
	args[len(args)-1] += setUp + "run_check(" + literal(script) + "); exit(0);"
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir = t.TempDir()
	cmd.Env = append(os.Environ(), "HOME="+cmd.Dir, "TMPDIR="+cmd.Dir, "QT_QPA_PLATFORM=offscreen", "LANG=C.UTF-8")
	output, err := cmd.CombinedOutput()
	return string(output), err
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
				onlyQuickSubjects(t, subject)
				output := runScript(t, program, script, installLayer(t, program, subject))
				// Nelson only warns of an output that a function left unset, and users would read that.
				if strings.Contains(output, "outputs not assigned") {
					t.Error(output)
				}
				test(t, script, output)
			})
		}
	}
}

func TestScripts(t *testing.T) {
	t.Parallel()
	eachScript(t, "test", func(t *testing.T, _, output string) { t.Log(output) })
}

var agreeLine = regexp.MustCompile(`\nagree\t([^\t]*)\t([^\t]*)\t([^\t]*)\t(.*)\n`)

// agrees compares two matches of agreeLine.
func agrees(got, want []string) bool {
	tolerance, _ := strconv.ParseFloat(want[2], 64)
	near := func(a, b string) bool {
		x, _ := strconv.ParseFloat(a, 64)
		y, _ := strconv.ParseFloat(strings.Replace(b, "NA", "NaN", 1), 64) // Octave's missing value
		return x == y || math.IsNaN(x) && math.IsNaN(y) || !math.IsInf(y, 0) && math.Abs(x-y) <= tolerance*max(1, math.Abs(y))
	}
	return got[4] == want[4] && slices.EqualFunc(strings.Fields(got[3]), strings.Fields(want[3]), near)
}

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
			if !agrees(got, want) {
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
			onlyQuickSubjects(t, subject)
			script := filepath.Join(t.TempDir(), "examples.m")
			writeFile(t, script, code)
			runScript(t, nelson, script, installLayer(t, nelson, subject))
		})
	}
}

// onlyQuickSubjects skips, under -short, all but a sample of numbers, text and graphics.
func onlyQuickSubjects(t *testing.T, subject string) {
	t.Helper()
	if !slices.Contains([]string{"arrays", "strings", "graphics"}, subject) {
		testenv.Long(t)
	}
}
