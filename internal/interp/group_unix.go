//go:build unix

package interp

import (
	"fmt"
	"io"
	"os/exec"
	"syscall"
)

// The watchdog leads the group and waits for the end of a pipe that only this
// process holds, which comes however this process dies, SIGKILL included.
// Nelson would otherwise spin for ever at the end of its input.
const watchdogScript = `trap '' INT; echo; read -r _; rm -rf -- "$1"; kill -s KILL 0`

// Group is a child and all that it starts.
type Group struct {
	watchdog *exec.Cmd
	lifeline io.Closer
}

// Start starts cmd in a new group. If this process dies before it calls Kill,
// the group is killed and the folder scratch is removed.
func Start(cmd *exec.Cmd, scratch string) (*Group, error) {
	watchdog := exec.Command("/bin/sh", "-c", watchdogScript, "nelson-mcp-watchdog", scratch)
	watchdog.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	watchdog.Env = []string{"PATH=/usr/bin:/bin"}
	lifeline, err := watchdog.StdinPipe()
	if err != nil {
		return nil, err
	}
	armed, err := watchdog.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := watchdog.Start(); err != nil {
		return nil, fmt.Errorf("starting the watchdog: %w", err)
	}
	group := &Group{watchdog: watchdog, lifeline: lifeline}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: watchdog.Process.Pid}
	if _, err = armed.Read(make([]byte, 1)); err == nil {
		err = cmd.Start()
	}
	if err != nil {
		group.Kill()
		return nil, err
	}
	return group, nil
}

// Interrupt does what Ctrl+C would.
func (g *Group) Interrupt() error {
	return syscall.Kill(-g.watchdog.Process.Pid, syscall.SIGINT)
}

// Kill ends the group. Call it once; the caller still waits for its own cmd.
func (g *Group) Kill() {
	// The watchdog is reaped only after this, so its ID cannot have been reused.
	_ = syscall.Kill(-g.watchdog.Process.Pid, syscall.SIGKILL)
	_ = g.lifeline.Close()
	_ = g.watchdog.Wait()
}
