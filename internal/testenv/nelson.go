package testenv

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"nelson-mcp/internal/engine"
	"nelson-mcp/internal/interp"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/workspace"
)

// File is one of Nelson's own source files.
type File struct{ Path, Text string }

// Reference is a running Nelson 1.x, whose parser is the reference for ours.
type Reference struct {
	library.Installation
	t      testing.TB
	engine *engine.Engine
}

// StartReference skips the test unless Nelson 1.x is installed.
func StartReference(t testing.TB) *Reference {
	t.Helper()
	installation := Nelson(t)
	if !strings.HasPrefix(installation.Version(), "1.") {
		t.Skipf("SKIPPED: NOT TESTED ON Nelson 1.x; this is %q", installation.Version())
	}
	e := engine.New(engine.Options{Installation: installation, Folder: t.TempDir(), Log: slog.New(slog.DiscardHandler)})
	t.Cleanup(e.Close)
	return &Reference{installation, t, e}
}

// Files returns every .m file of the installation.
func (n *Reference) Files() []File {
	n.t.Helper()
	paths, err := workspace.Walk(n.t.Context(), n.Root, func(string, bool) (bool, error) { return true, nil })
	if err != nil || len(paths) == 0 {
		n.t.Fatalf("no .m file in %s: %v", n.Root, err)
	}
	files := make([]File, len(paths))
	for i, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			n.t.Fatal(err)
		}
		files[i] = File{path, string(data)}
	}
	return files
}

// Run returns the error of some code, and how long it took once Nelson was up.
func (n *Reference) Run(code string) (time.Duration, error) {
	ctx, cancel := context.WithTimeout(n.t.Context(), 10*time.Minute)
	defer cancel()
	var took time.Duration
	for _, text := range []string{"clear();", code} {
		began := time.Now()
		_, err := n.engine.Run(ctx, engine.Request{Source: engine.Snippet(text), Output: io.Discard})
		took = time.Since(began)
		n.engine.Settle(func(int, engine.Vectors, error) {})
		if err != nil {
			return took, err
		}
	}
	return took, nil
}

// Each returns code that runs body with the variable "file" set to each path.
func (n *Reference) Each(paths []string, body string) string {
	list := filepath.Join(Folder(n.t, map[string]string{"list": strings.Join(paths, "\n")}), "list")
	return fmt.Sprintf("files = fileread(%s, 'cell');\nfor k = 1:numel(files)\nfile = files{k};\n%s\nend", interp.Literal(list), body)
}

// Parses returns parsefile's verdict on each file.
func (n *Reference) Parses(paths []string) []bool {
	n.t.Helper()
	out := filepath.Join(n.t.TempDir(), "verdicts")
	// A failed parse leaves state in Nelson's lexer, which a sound one clears.
	loop := n.Each(paths, "parsestring('1;'); verdict = parsefile(file); fprintf(out, '%s', verdict(1));")
	_, err := n.Run(fmt.Sprintf("out = fopen(%s, 'w');\n%s\nfclose(out);", interp.Literal(out), loop))
	letters, _ := os.ReadFile(out)
	if err != nil || len(letters) != len(paths) {
		n.t.Fatalf("%d verdicts for %d files: %v", len(letters), len(paths), err)
	}
	verdicts := make([]bool, len(paths))
	for i, letter := range letters {
		verdicts[i] = letter != 'e'
	}
	return verdicts
}
