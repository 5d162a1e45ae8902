package desktop

import (
	"fmt"
	"os/exec"
)

// Notify shows a desktop notification from an app. Its texts are plain.
func Notify(app, title, body string) error {
	const script = `on run argv
display notification (item 3 of argv) with title (item 1 of argv) subtitle (item 2 of argv)
end run`
	if output, err := exec.Command("osascript", "-e", script, "--", app, title, body).CombinedOutput(); err != nil {
		return fmt.Errorf("osascript: %w: %s", err, output)
	}
	return nil
}
