package desktop

import (
	"fmt"
	"os"
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
)

// Notify shows a desktop notification from an app. Its texts are plain. It returns when the notification has gone.
func Notify(app, title, body string) error {
	// The texts go by the environment, where PowerShell cannot take them for code.
	const script = `$ErrorActionPreference = 'Stop'; Add-Type -AssemblyName System.Windows.Forms, System.Drawing; ` +
		`$icon = New-Object Windows.Forms.NotifyIcon; $icon.Icon = [Drawing.SystemIcons]::Information; $icon.Text = $env:NOTIFY_APP; $icon.Visible = $true; ` +
		`$icon.ShowBalloonTip(10000, $env:NOTIFY_TITLE, $env:NOTIFY_BODY, 'None'); Start-Sleep 10; $icon.Dispose()`
	cmd := exec.Command("powershell", "-NoProfile", "-NonInteractive", "-STA", "-Command", script)
	cmd.Env = append(os.Environ(), "NOTIFY_APP="+app, "NOTIFY_TITLE="+title, "NOTIFY_BODY="+body)
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("powershell: %w: %s", err, output)
	}
	return nil
}
