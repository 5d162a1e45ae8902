package desktop

import (
	"fmt"
	"os"
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
)

// CopyPNG copies a PNG file.
func CopyPNG(path string) error {
	// The path goes by the environment, where PowerShell cannot take it for code.
	const script = `$ErrorActionPreference = 'Stop'; Add-Type -AssemblyName System.Windows.Forms, System.Drawing; ` +
		`[Windows.Forms.Clipboard]::SetImage([Drawing.Image]::FromFile($env:PNG_TO_COPY))`
	cmd := exec.Command("powershell", "-NoProfile", "-NonInteractive", "-STA", "-Command", script)
	cmd.Env = append(os.Environ(), "PNG_TO_COPY="+path)
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("powershell: %w: %s", err, output)
	}
	return nil
}
