package compat_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"nelson-mcp/internal/compat"
)

// mendCase is an entry of testdata/mends/*.txtar, named "<mend>/<what>". It is
// MATLAB that checks its own results. A case that starts with a function is
// called, and may end in more functions.
type mendCase struct{ name, mend, code string }

func mendCases(t testing.TB) (cases []mendCase) {
	paths, _ := filepath.Glob("testdata/mends/*.txtar")
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range archive.Files {
			mend, _, _ := strings.Cut(file.Name, "/")
			cases = append(cases, mendCase{file.Name, mend, string(file.Data)})
		}
	}
	return cases
}

var emptyWorkspace = compat.Setting{IsVariable: func(string) bool { return false }}

// runCases runs each case in a workspace of its own, and returns the failures by name.
func runCases(t *testing.T, program string, cases []mendCase, prepare func(code string) string) map[string]string {
	folder := t.TempDir()
	var driver strings.Builder
	for i, c := range cases {
		name := fmt.Sprintf("case_%d", i)
		writeFile(t, filepath.Join(folder, name+".m"), prepare(strings.ReplaceAll(c.code, "CASE", name)))
		fmt.Fprintf(&driver, "clear(); try\n%s;\ncatch failure\nfprintf('\\nFAILED %s\\t%%s\\n', failure.message);\nend\n", name, c.name)
	}
	script := filepath.Join(t.TempDir(), "cases.m")
	writeFile(t, script, driver.String())
	folders := []string{folder}
	if program == nelson {
		folders = append(folders, installLayer(t, nelson, "mends"))
	}
	failures := map[string]string{}
	for line := range strings.Lines(runScript(t, program, script, folders...)) {
		if failure, ok := strings.CutPrefix(line, "FAILED "); ok {
			name, message, _ := strings.Cut(failure, "\t")
			failures[name] = message
		}
	}
	return failures
}

func asWritten(code string) string { return code }

func mended(code string) string {
	code, _ = compat.Mend(code, emptyWorkspace)
	return code
}

func TestMendedCasesPassOnNelson(t *testing.T) {
	t.Parallel()
	cases := mendCases(t)
	failures := runCases(t, nelson, cases, mended)
	for _, c := range cases {
		if message, failed := failures[c.name]; failed {
			t.Errorf("%s: %s%s", c.name, message, mended(c.code))
		}
	}
}

func TestCasesFailOnNelsonWithoutTheirMend(t *testing.T) {
	t.Parallel()
	cases := slices.DeleteFunc(mendCases(t), func(c mendCase) bool { return c.mend == untouched })
	failures := runCases(t, nelson, cases, asWritten)
	for _, c := range cases {
		if _, failed := failures[c.name]; !failed {
			t.Errorf("%s passes as it is written", c.name)
		}
	}
}

func TestCasesPassOnOctave(t *testing.T) {
	t.Parallel()
	cases := slices.DeleteFunc(mendCases(t), func(c mendCase) bool { return strings.Contains(c.code, nelsonOnly) })
	for name, message := range runCases(t, octave, cases, asWritten) {
		t.Errorf("%s: %s", name, message)
	}
}
