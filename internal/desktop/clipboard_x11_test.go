//go:build !windows && !darwin

package desktop

import (
	"bytes"
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"nelson-mcp/internal/testenv/xtest"
)

func TestAnotherProgramPastesTheSameBytes(t *testing.T) {
	display := xtest.Start(t)
	t.Setenv("DISPLAY", display.Name)
	t.Setenv("WAYLAND_DISPLAY", filepath.Join(t.TempDir(), "gone")) // so X11 has to serve
	for _, size := range []int{1000, pieceSize, 5*pieceSize + 1} {
		data := make([]byte, size)
		rand.Read(data)
		path := filepath.Join(t.TempDir(), "a.png")
		if err := errors.Join(os.WriteFile(path, data, 0o600), CopyPNG(path)); err != nil {
			t.Fatal(err)
		}
		if targets := string(display.Paste("TARGETS")); !strings.Contains(targets, "image/png") {
			t.Errorf("the targets are %q", targets)
		}
		if got := display.Paste("image/png"); !bytes.Equal(got, data) {
			t.Errorf("copied %d bytes, and pasted %d others", size, len(got))
		}
	}
}

func TestWaylandGetsThePictureFromWlCopy(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
	t.Setenv("WAYLAND_DISPLAY", filepath.Join(dir, "wayland"))
	t.Setenv("DISPLAY", "")
	picture := filepath.Join(dir, "a.png")
	script := "#!/bin/sh\n{ echo \"$*\"; cat; } >\"$WAYLAND_DISPLAY\"\n"
	if err := errors.Join(os.WriteFile(filepath.Join(dir, "wl-copy"), []byte(script), 0o700), os.WriteFile(picture, []byte("pixels"), 0o600), CopyPNG(picture)); err != nil {
		t.Fatal(err)
	}
	if got, _ := os.ReadFile(os.Getenv("WAYLAND_DISPLAY")); string(got) != "--type image/png\npixels" {
		t.Errorf("wl-copy got %q", got)
	}
}
