package compat_test

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"nelson-mcp/internal/compat"
)

// These tests evaluate seeded expressions on Nelson, with the layer and the
// mends, and on Octave. testdata/differences/forms.txt says how the expressions
// are made, and known.txt which differences are expected.

// dataLines returns the lines of a file in testdata/differences, less comments and blank lines.
func dataLines(t *testing.T, name string) (lines []string) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", "differences", name))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			lines = append(lines, line)
		}
	}
	return lines
}

var (
	poolLine = regexp.MustCompile(`^(\w+): (.*)$`)
	formLine = regexp.MustCompile(`^(\d+) (.*)$`)
	poolName = regexp.MustCompile(`\$\w+`)
	eachOf   = regexp.MustCompile(`«(.*?)»`)
)

// drawExpressions gives each form a seed of its own, so that a new form leaves the others' expressions as they are.
func drawExpressions(t *testing.T) (expressions []string) {
	pools, seen := map[string][]string{}, map[string]bool{}
	for _, line := range dataLines(t, "forms.txt") {
		if pool := poolLine.FindStringSubmatch(line); pool != nil {
			pools["$"+pool[1]] = append(pools["$"+pool[1]], strings.Split(pool[2], " | ")...)
			continue
		}
		form := formLine.FindStringSubmatch(line)
		if form == nil {
			t.Fatalf("neither a pool nor a form: %s", line)
		}
		draws, _ := strconv.Atoi(form[1])
		words := []string{""}
		if list := eachOf.FindStringSubmatch(line); list != nil {
			words = strings.Fields(list[1])
		}
		for _, word := range words {
			template := eachOf.ReplaceAllLiteralString(form[2], word)
			seed := fnv.New64a()
			seed.Write([]byte(template))
			random := rand.New(rand.NewPCG(seed.Sum64(), 1))
			for range draws {
				expression := template
				for poolName.MatchString(expression) {
					expression = poolName.ReplaceAllStringFunc(expression, func(name string) string {
						if pools[name] == nil {
							t.Fatalf("no pool %s for %s", name, line)
						}
						return pools[name][random.IntN(len(pools[name]))]
					})
				}
				if !seen[expression] {
					seen[expression], expressions = true, append(expressions, expression)
				}
			}
		}
	}
	return expressions
}

// evaluate returns a match of agreeLine for each expression. After a crash it goes on with the next one.
func evaluate(t *testing.T, program string, expressions []string, folders ...string) (results [][]string) {
	calls := make([]string, len(expressions))
	for i, code := range expressions {
		if !strings.Contains(code, "r = ") {
			code = "r = " + code
		}
		if program == nelson {
			code, _ = compat.Mend(code+";", compat.Setting{IsVariable: func(string) bool { return false }})
		}
		calls[i] = fmt.Sprintf("outcome('%d', '%s;');\n", i, strings.ReplaceAll(strings.TrimSuffix(code, ";"), "'", "''"))
	}
	script := filepath.Join(t.TempDir(), "expressions.m")
	for crashes := 0; len(results) < len(calls); crashes++ {
		writeFile(t, script, strings.Join(calls[len(results):], ""))
		output, err := interpret(t, program, script, folders...)
		if crashes > 40 {
			t.Fatalf("%s keeps failing: %v\n%s", program, err, output)
		}
		for _, result := range agreeLine.FindAllStringSubmatch(output, -1) {
			for index, _ := strconv.Atoi(result[1]); len(results) < index; {
				results = append(results, []string{"", "", "", "", "unprintable"})
			}
			results = append(results, result)
		}
		if !strings.Contains(output, passedLine) {
			results = append(results, []string{"", "", "", "", "crash"})
		}
	}
	return results
}

// knownDifference is a heading of known.txt, with the patterns under it.
type knownDifference struct {
	// example is the code by which the manual lists the difference, or "" where it is Octave that differs from MATLAB.
	example  string
	patterns []*regexp.Regexp
}

func knownDifferences(t *testing.T) (known []knownDifference) {
	for _, line := range dataLines(t, "known.txt") {
		if example, ok := strings.CutPrefix(line, "Nelson: "); ok {
			known = append(known, knownDifference{example: example})
		} else if strings.HasPrefix(line, "Octave: ") {
			known = append(known, knownDifference{})
		} else {
			last := &known[len(known)-1]
			last.patterns = append(last.patterns, regexp.MustCompile(line))
		}
	}
	return known
}

func TestDifferencesFromOctaveAreKnown(t *testing.T) {
	if testing.Short() {
		t.Skip("evaluates thousands of expressions")
	}
	t.Parallel()
	needProgram(t, octave)
	expressions := drawExpressions(t)
	ours := evaluate(t, nelson, expressions, installLayer(t, nelson, ""))
	theirs := evaluate(t, octave, expressions)
	var patterns []*regexp.Regexp
	for _, known := range knownDifferences(t) {
		patterns = append(patterns, known.patterns...)
	}
	needed, compared, differing := make([]bool, len(patterns)), 0, 0
	for i, expression := range expressions {
		got, want := ours[i], theirs[i]
		// Octave lacks many of MATLAB's forms, so its refusal proves nothing.
		if strings.HasPrefix(want[4], "error") && got[4] != "crash" {
			continue
		}
		if compared++; agrees(got, want) {
			continue
		}
		differing++
		report := fmt.Sprintf("%s  NELSON %.150s %.150s OCTAVE %.150s %.150s", expression, got[4], got[3], want[4], want[3])
		if at := slices.IndexFunc(patterns, func(p *regexp.Regexp) bool { return p.MatchString(report) }); at >= 0 {
			needed[at] = true
		} else {
			t.Error(report)
		}
	}
	for i, pattern := range patterns {
		if !needed[i] {
			t.Errorf("no difference needs the pattern %s", pattern)
		}
	}
	t.Logf("%d expressions, %d with a value on Octave, %d of those differ", len(expressions), compared, differing)
}

func TestManualListsTheKnownDifferences(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile("../../docs/differences.md")
	if err != nil {
		t.Fatal(err)
	}
	var listed, known []string
	for _, row := range regexp.MustCompile("(?m)^\\| `(.*?)` \\|").FindAllSubmatch(page, -1) {
		listed = append(listed, string(row[1]))
	}
	for _, difference := range knownDifferences(t) {
		if difference.example != "" {
			known = append(known, difference.example)
		}
	}
	if !slices.Equal(listed, known) {
		t.Errorf("the manual lists\n  %q\nand known.txt\n  %q", listed, known)
	}
}
