//go:build unix

package desktop

import "syscall"

// A session of its own escapes the signals that clients send to our group.
func detachedAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setsid: true}
}

// ReleaseConsole does nothing: only Windows opens a console for a program.
func ReleaseConsole() {}
