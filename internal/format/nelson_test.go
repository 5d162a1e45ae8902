package format

import (
	"flag"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"nelson-mcp/internal/engine"
	"nelson-mcp/internal/source"
	"nelson-mcp/internal/source/sourcetest"
	"nelson-mcp/internal/syntax"
)

func TestNelsonsOwnFiles(t *testing.T) {
	formatted, changed := 0, 0
	for _, file := range sourcetest.StartNelson(t).Files() {
		once, err := Source(file.Text, DefaultStyle)
		if err != nil {
			if syntax.Parse(file.Text).Err() == nil {
				t.Errorf("%s: %v", file.Path, err)
			}
			continue
		}
		if twice, err := Source(once, DefaultStyle); twice != once || err != nil {
			t.Errorf("%s changes when formatted again: %v", file.Path, err)
		}
		if formatted++; once != file.Text {
			changed++
		}
	}
	t.Logf("%d files formatted, %d of them changed", formatted, changed)
}

// computing holds modules whose tests need no window, network or other process.
var computing = map[string]bool{
	"operators": true, "elementary_functions": true, "data_structures": true, "string": true,
	"linear_algebra": true, "constructors_functions": true, "integer": true, "data_analysis": true,
}

func TestNelsonsOwnTestsStillPass(t *testing.T) {
	const sample = 150
	nelson := sourcetest.StartNelson(t)
	var tests []sourcetest.File
	for _, file := range nelson.Files() {
		module := filepath.Base(filepath.Dir(filepath.Dir(file.Path)))
		plain := !strings.Contains(file.Text, "<--") && !strings.Contains(file.Text, "filename(")
		if !computing[module] || !plain || !strings.HasPrefix(filepath.Base(file.Path), "test_") {
			continue
		}
		if formatted, err := Source(file.Text, DefaultStyle); err == nil && formatted != file.Text {
			tests = append(tests, sourcetest.File{Path: file.Path, Text: formatted})
		}
	}
	if len(tests) == 0 {
		t.Skip("SKIPPED: this Nelson was installed without its tests")
	}
	passed := 0
	for i := 0; i < len(tests); i += 1 + len(tests)/sample {
		copied := filepath.Join(sourcetest.Folder(t, map[string]string{"test.m": tests[i].Text}), "test.m")
		if _, err := nelson.Run("run(" + engine.Literal(copied) + ");"); err == nil {
			passed++
		} else if _, before := nelson.Run("run(" + engine.Literal(tests[i].Path) + ");"); before == nil {
			t.Errorf("%s fails once formatted: %v", tests[i].Path, err)
		}
	}
	t.Logf("%d tests that formatting changes still pass", passed)
	if passed == 0 {
		t.Error("no test passed")
	}
}

var oneIn = flag.Int("one-in", 1, "compare with smartindent on one file in so many")

// BenchmarkAgainstSmartindent formats copies of the same files on disk, both ways.
func BenchmarkAgainstSmartindent(b *testing.B) {
	nelson := sourcetest.StartNelson(b)
	contents := map[string]string{}
	for i, file := range nelson.Files() {
		if i%*oneIn == 0 && syntax.Parse(file.Text).Err() == nil {
			contents[fmt.Sprintf("f%d.m", i)] = file.Text
		}
	}
	copies := func() (paths []string) {
		dir := sourcetest.Folder(b, contents)
		for name := range contents {
			paths = append(paths, filepath.Join(dir, name))
		}
		return paths
	}
	theirs, err := nelson.Run(nelson.Each(copies(), "smartindent(file);"))
	if err != nil {
		b.Fatal(err)
	}
	var checking, writing time.Duration
	for b.Loop() {
		paths := copies()
		timed := func(write bool) time.Duration {
			began := time.Now()
			f, _ := New(source.Tree{}, "")
			for _, outcome := range f.All(paths, write) {
				if outcome.Err != nil {
					b.Fatal(outcome.Err)
				}
			}
			return time.Since(began)
		}
		checking += timed(false)
		writing += timed(true)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(contents)), "files")
	b.ReportMetric(theirs.Seconds(), "smartindent-s")
	b.ReportMetric(float64(b.N)*theirs.Seconds()/checking.Seconds(), "times-as-fast-unwritten")
	b.ReportMetric(float64(b.N)*theirs.Seconds()/writing.Seconds(), "times-as-fast")
}
