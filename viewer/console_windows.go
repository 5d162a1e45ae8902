package viewer

import (
	"syscall"

	"golang.org/x/sys/windows"
)

// withoutConsole keeps Windows from opening a console for a child, as the viewer has none to share.
var withoutConsole = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
