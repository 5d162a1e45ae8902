// Package sandbox keeps an interpreter and its children from writing outside
// their folders and from using TCP. docs/confinement.md says what it does not stop.
package sandbox

import (
	"errors"
	"fmt"
	"os/exec"
	"runtime"
	"slices"

	"github.com/landlock-lsm/go-landlock/landlock"
	ll "github.com/landlock-lsm/go-landlock/landlock/syscall"
)

// Command is the hidden command of this program that calls Enter. Landlock
// restricts only its caller, and the server itself has to stay free.
const Command = "sandboxed"

// tcpVersion is the first version of Landlock that can refuse TCP.
const tcpVersion = 4

const (
	plainFiles = ll.AccessFSWriteFile | ll.AccessFSTruncate | ll.AccessFSMakeReg | ll.AccessFSMakeDir | ll.AccessFSMakeFifo | ll.AccessFSMakeSock |
		ll.AccessFSRemoveFile | ll.AccessFSRemoveDir
	links   = ll.AccessFSMakeSym | ll.AccessFSRefer
	devices = ll.AccessFSMakeChar | ll.AccessFSMakeBlock
)

// Policy says where a program may write. The zero value is no sandbox.
type Policy struct {
	Workspace string
	// Scratch folders take no links. The server writes there too, and would follow one out of the sandbox.
	Scratch []string
}

// On reports whether there is a sandbox.
func (p Policy) On() bool { return p.Workspace != "" }

// WithScratch returns the policy with one more scratch folder.
func (p Policy) WithScratch(dir string) Policy {
	p.Scratch = append(slices.Clip(p.Scratch), dir)
	return p
}

// Available says why this system cannot enforce a policy, or returns nil.
func Available() error {
	if runtime.GOOS != "linux" {
		return errors.New("it needs Linux's Landlock")
	}
	version, err := ll.LandlockGetABIVersion()
	if err != nil {
		return fmt.Errorf("the kernel does not offer Landlock (%w); it needs Linux 6.7 or later, with Landlock turned on", err)
	}
	if version < tcpVersion {
		return fmt.Errorf("the kernel's Landlock is version %d, which cannot refuse TCP; it needs Linux 6.7 or later", version)
	}
	return nil
}

// Wrap makes a command that has not started run under the policy.
func (p Policy) Wrap(cmd *exec.Cmd) {
	if !p.On() {
		return
	}
	args := []string{"nelson-mcp", Command, "--workspace=" + p.Workspace}
	for _, dir := range p.Scratch {
		args = append(args, "--scratch="+dir)
	}
	// Not by its path, which may be in the workspace, where it could be replaced.
	cmd.Path, cmd.Args = "/proc/self/exe", slices.Concat(args, []string{"--", cmd.Path}, cmd.Args[1:])
}

// Enter applies the policy to this process, and to all that it starts, for good.
func (p Policy) Enter() error {
	config := landlock.Config{HandledAccessFS: plainFiles | links | devices, HandledAccessNet: ll.AccessNetBindTCP | ll.AccessNetConnectTCP}
	return config.Restrict(
		landlock.PathAccess(plainFiles|links, p.Workspace),
		landlock.PathAccess(plainFiles, p.Scratch...),
		landlock.PathAccess(ll.AccessFSWriteFile|ll.AccessFSTruncate, "/dev/null"),
	)
}
