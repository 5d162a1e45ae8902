package desktop

import (
	"fmt"
	"os/exec"
)

// CopyPNG copies a PNG file.
func CopyPNG(path string) error {
	const script = `on run argv
set the clipboard to (read (POSIX file (item 1 of argv)) as «class PNGf»)
end run`
	if output, err := exec.Command("osascript", "-e", script, path).CombinedOutput(); err != nil {
		return fmt.Errorf("osascript: %w: %s", err, output)
	}
	return nil
}
