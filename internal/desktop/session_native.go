//go:build windows || darwin

package desktop

// Display returns nothing: here a window needs no environment variables.
func Display() (env []string, err error) { return nil, nil }

// TryDisplay names the desktop, which is always there.
func TryDisplay() (name string, err error) { return "the system's own desktop", nil }

// HasTray reports true: here every desktop has a tray.
func HasTray() bool { return true }
