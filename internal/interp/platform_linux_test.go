package interp

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"nelson-mcp/internal/library"
)

func writeFile(t *testing.T, path, text string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestFontsStartWithArial(t *testing.T) {
	system, own := t.TempDir(), filepath.Join(t.TempDir(), "fonts")
	writeFile(t, filepath.Join(system, "AGENCYR.TTF"), "")
	if got := gatherFonts(system, own); got != system {
		t.Errorf("without Arial the fonts are in %s", got)
	}
	for _, name := range []string{"arial.ttf", "arialbd.ttf", "arialbi.ttf", "ariali.ttf", "ariblk.ttf", "times.ttf"} {
		writeFile(t, filepath.Join(system, name), "")
	}
	entries, _ := os.ReadDir(gatherFonts(system, own))
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	if got := strings.Join(names, " "); got != "arial.ttf arialbd.ttf arialbi.ttf ariali.ttf times.ttf" {
		t.Errorf("got %s", got)
	}
}

// cancelOnOutput ends a context when the code has printed something.
type cancelOnOutput context.CancelFunc

func (cancel cancelOnOutput) Write(text []byte) (int, error) {
	cancel()
	return len(text), nil
}

// The line for Windows runs here against a library that stands in for the console.
func TestNelsonHandsItsInterruptHandlerToTheConsole(t *testing.T) {
	nelson, err := library.Discover(library.Choice(library.Nelson), "")
	if err != nil {
		t.Skip("SKIPPED: NOT TESTED ON Nelson, which is not installed")
	}
	dir := t.TempDir()
	console := filepath.Join(dir, "console.so")
	source := writeFile(t, filepath.Join(dir, "console.c"), `#include <signal.h>
int SetConsoleCtrlHandler(void (*handler)(int), int add) { return add && signal(SIGINT, handler) == SIG_IGN; }`)
	if said, err := exec.Command("cc", "-shared", "-fPIC", "-o", console, source).CombinedOutput(); err != nil {
		t.Skipf("SKIPPED: no C compiler: %v %s", err, said)
	}
	loop := writeFile(t, filepath.Join(dir, "loop.m"), "disp(1)\nwhile true\nturn = 1;\nend\n")
	for name, c := range map[string]struct {
		library string
		lost    [2]bool
	}{"moved": {console, [2]bool{}}, "not moved": {filepath.Join(dir, "absent.so"), [2]bool{false, true}}} {
		t.Run(name, func(t *testing.T) {
			p, err := Start(t.Context(), Options{Installation: nelson, Scratch: t.TempDir(), Log: slog.New(slog.DiscardHandler)})
			if err != nil {
				t.Fatal(err)
			}
			defer p.Stop()
			p.keepInterruptHandler(t.Context(), c.library, c.library)
			if count, err := p.Count(t.Context(), "numel(who())"); count != 0 || err != nil {
				t.Errorf("%d variables are left: %v", count, err)
			}
			for i, want := range c.lost {
				ctx, cancel := context.WithCancel(t.Context())
				_, err := p.Run(ctx, "", loop, cancelOnOutput(cancel))
				if _, lost := errors.AsType[LostError](err); lost != want {
					t.Fatalf("interrupt %d: %v", i+1, err)
				}
			}
		})
	}
}
