//go:build !windows && !darwin

package clipboard

import (
	"bytes"
	"crypto/rand"
	"strings"
	"testing"

	"nelson-mcp/internal/gallery/gallerytest"
	"nelson-mcp/internal/xtest"
)

func TestAnotherProgramPastesTheSameBytes(t *testing.T) {
	display := xtest.Start(t)
	t.Setenv("DISPLAY", display.Name)
	for _, size := range []int{1000, pieceSize, 5*pieceSize + 1} {
		data := make([]byte, size)
		rand.Read(data)
		gallerytest.Must(t, CopyPNG(gallerytest.Save(t, t.TempDir(), "a.png", data)))
		if targets := string(display.Paste("TARGETS")); !strings.Contains(targets, "image/png") {
			t.Errorf("the targets are %q", targets)
		}
		if got := display.Paste("image/png"); !bytes.Equal(got, data) {
			t.Errorf("copied %d bytes, and pasted %d others", size, len(got))
		}
	}
}
