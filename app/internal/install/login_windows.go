package install

import (
	"errors"

	"golang.org/x/sys/windows"
	"golang.org/x/sys/windows/registry"
)

const (
	runKey   = `Software\Microsoft\Windows\CurrentVersion\Run`
	runValue = "Nelson MCP"
	runPlace = `HKEY_CURRENT_USER\` + runKey
)

// StartAtLogin plans to have the desktop run command when the user logs in.
func StartAtLogin(command []string) (Change, error) {
	line := windows.ComposeCommandLine(command)
	change := Change{Place: runPlace, Preview: line + "\n"}
	if loginCommand() != line {
		change.apply = editRunKey(func(key registry.Key) error { return key.SetStringValue(runValue, line) })
	}
	return change, nil
}

// DoNotStartAtLogin plans to undo StartAtLogin.
func DoNotStartAtLogin() (Change, error) {
	change := Change{Place: runPlace}
	if loginCommand() != "" {
		change.apply = editRunKey(func(key registry.Key) error { return key.DeleteValue(runValue) })
	}
	return change, nil
}

// loginCommand is empty where none is set.
func loginCommand() string {
	key, err := registry.OpenKey(registry.CURRENT_USER, runKey, registry.QUERY_VALUE)
	if err != nil {
		return ""
	}
	defer func() { _ = key.Close() }()
	line, _, _ := key.GetStringValue(runValue)
	return line
}

func editRunKey(edit func(registry.Key) error) func() (string, error) {
	return func() (string, error) {
		key, _, err := registry.CreateKey(registry.CURRENT_USER, runKey, registry.SET_VALUE)
		if err != nil {
			return "", err
		}
		return "", errors.Join(edit(key), key.Close())
	}
}
