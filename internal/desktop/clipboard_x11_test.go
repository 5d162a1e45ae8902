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
