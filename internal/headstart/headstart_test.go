package headstart

import (
	"strings"
	"testing"
)

func TestAsksForWindow(t *testing.T) {
	for line, want := range map[string]bool{
		"--nelson-display-mode=gui":                          true,
		"serve --workspace-root=. --nelson-display-mode=gui": true,
		"":                                       false,
		"--nelson-display-mode=gui --child-of=1": false,
		"--nelson-display-mode=gui --nelson-display-mode=cli": false,
		"install codex --nelson-display-mode=gui":             false,
	} {
		if asksForWindow(strings.Fields(line)) != want {
			t.Errorf("%q: want %v", line, want)
		}
	}
}
