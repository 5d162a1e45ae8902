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
// Nelson would otherwise spin for ever at the end of its input. The interrupt
// comes first for the reason in Process.Stop.
const watchdogScript = `trap '' INT; echo; read -r _; kill -s INT 0; sleep 0.3; rm -rf -- "$1"; kill -s KILL 0`

// processGroup is a child and all that it starts.
type processGroup struct {
	watchdog *exec.Cmd
	lifeline io.Closer
}

// startGroup starts cmd in a new group. If this process dies before it calls kill,
// the group is killed and the folder scratch is removed.
func startGroup(cmd *exec.Cmd, scratch string) (*processGroup, error) {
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
	group := &processGroup{watchdog: watchdog, lifeline: lifeline}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: watchdog.Process.Pid}
	if _, err = armed.Read(make([]byte, 1)); err == nil {
		err = cmd.Start()
	}
	if err != nil {
		group.kill()
		return nil, err
	}
	return group, nil
}

// interrupt does what Ctrl+C would.
func (g *processGroup) interrupt() error {
	return syscall.Kill(-g.watchdog.Process.Pid, syscall.SIGINT)
}

// kill ends the group. Call it once; the caller still waits for its own cmd.
func (g *processGroup) kill() {
	// The watchdog is reaped only after this, so its ID cannot have been reused.
	_ = syscall.Kill(-g.watchdog.Process.Pid, syscall.SIGKILL)
	_ = g.lifeline.Close()
	_ = g.watchdog.Wait()
}
