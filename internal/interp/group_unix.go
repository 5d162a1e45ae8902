//go:build unix

package interp

import (
	"fmt"
	"io"
	"os/exec"
	"syscall"
)

// The watchdog leads the group. It reads the interpreter's ID, and waits for a
// second line or the end of a pipe that only this process holds, which comes
// however this process dies. Nelson would otherwise spin for ever at the end of
// its input. Nelson gives each command of system a group of its own, which only
// Linux lets us find.
const watchdogScript = `trap '' INT
end() {
	for child in $(cat /proc/"$1"/task/*/children 2>/dev/null); do end "$child"; done
	kill -s KILL -- "-$1" "$1" 2>/dev/null
}
echo
read -r engine
read -r asked
[ -z "$engine" ] || end "$engine"
[ -n "$asked" ] || rm -rf -- "$1"
kill -s KILL 0`

// processGroup is a child and all that it starts.
type processGroup struct {
	watchdog *exec.Cmd
	lifeline io.WriteCloser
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
		_, _ = fmt.Fprintln(lifeline) // there is no interpreter to name
		group.kill()
		return nil, err
	}
	_, _ = fmt.Fprintln(lifeline, cmd.Process.Pid) // without a watchdog, kill still ends the group
	return group, nil
}

// interrupt does what Ctrl+C would.
func (g *processGroup) interrupt() error {
	return syscall.Kill(-g.watchdog.Process.Pid, syscall.SIGINT)
}

// kill ends the group. Call it once; the caller still waits for its own cmd.
func (g *processGroup) kill() {
	group := -g.watchdog.Process.Pid
	_, _ = fmt.Fprintln(g.lifeline, "end")
	_ = g.lifeline.Close()
	_ = syscall.Kill(group, syscall.SIGCONT)
	_ = g.watchdog.Wait()
	_ = syscall.Kill(group, syscall.SIGKILL) // in case the watchdog was killed first
}
