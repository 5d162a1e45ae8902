package install

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// claudeCommand is the path of Claude Code. A running Claude Code rewrites its
// config often, so its own command is the safer way to change that file.
type claudeCommand string

func findClaude(program string) (claudeCommand, bool) {
	path, err := exec.LookPath(program)
	if err != nil {
		return "", false
	}
	// cmd.exe would read the arguments of npm's batch file as commands.
	extension := strings.ToLower(filepath.Ext(path))
	isBatch := extension == ".cmd" || extension == ".bat"
	return claudeCommand(path), !isBatch
}

// update makes the user's entry for the server the one in text, which may have none.
func (c claudeCommand) update(text string, wasRegistered bool) error {
	entry, err := plainJSON.rawEntry(text)
	if err != nil {
		return err
	}
	if wasRegistered {
		if err := c.run("remove", ServerName); err != nil {
			return err
		}
	}
	if entry == nil {
		return nil
	}
	return c.run("add-json", ServerName, string(entry))
}

func (c claudeCommand) run(action string, args ...string) error {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, string(c), append([]string{"mcp", action, "--scope", "user"}, args...)...)
	cmd.WaitDelay = time.Second
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("claude mcp %s failed (%w): %s", action, err, strings.TrimSpace(string(out)))
	}
	return nil
}
