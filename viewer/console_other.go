//go:build !windows

package viewer

import "syscall"

var withoutConsole *syscall.SysProcAttr
