// Package desktop connects a process that an agent started to the user's
// graphical session: it finds the display and the tray, puts pictures on the
// clipboard, and starts programs that outlive the agent.
package desktop

import (
	"fmt"
	"os"
	"os/exec"
)

// Detach starts cmd so that it outlives this process and its process group.
// The child gets none of our standard streams, since a client waits for every
// holder of its pipes; another file, such as a log, is passed on. The child is
// reaped in the background, so the caller must not call cmd.Wait.
func Detach(cmd *exec.Cmd) error {
	cmd.Stdin = nil
	if cmd.Stdout == os.Stdout || cmd.Stdout == os.Stderr {
		cmd.Stdout = nil
	}
	if cmd.Stderr == os.Stdout || cmd.Stderr == os.Stderr {
		cmd.Stderr = nil
	}
	cmd.SysProcAttr = detachedAttributes()
	if err := cmd.Start(); err != nil {
		return fmt.Errorf("start %s: %w", cmd.Path, err)
	}
	go func() { _ = cmd.Wait() }() // How a detached program ends is its own affair.
	return nil
}
