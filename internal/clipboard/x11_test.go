//go:build !windows && !darwin

package clipboard

import (
	"bytes"
	"crypto/rand"
	"os/exec"
	"strings"
	"testing"

	"nelson-mcp/internal/gallery/gallerytest"
	"nelson-mcp/internal/xtest"
)

func TestAnotherProgramPastesTheSameBytes(t *testing.T) {
	if _, err := exec.LookPath("xclip"); err != nil {
		t.Skip("SKIPPED: this test needs xclip, which packaging/test installs")
	}
	t.Setenv("DISPLAY", xtest.Start(t).Name)
	paste := func(target string) []byte {
		output, err := exec.Command("xclip", "-selection", "clipboard", "-target", target, "-out").Output()
		gallerytest.Must(t, err)
		return output
	}
	for _, size := range []int{1000, pieceSize, 5*pieceSize + 1} {
		data := make([]byte, size)
		rand.Read(data)
		gallerytest.Must(t, CopyPNG(gallerytest.Save(t, t.TempDir(), "a.png", data)))
		if targets := string(paste("TARGETS")); !strings.Contains(targets, "image/png") {
			t.Errorf("the targets are %q", targets)
		}
		if got := paste("image/png"); !bytes.Equal(got, data) {
			t.Errorf("copied %d bytes, and pasted %d others", size, len(got))
		}
	}
}
