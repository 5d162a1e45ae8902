// Package viewer is the tray app: a window with the figures that agents draw
// and a live log of their calls. docs/viewer.md is its manual.
package viewer

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"nelson-mcp/assets"
	"nelson-mcp/internal/desktop"
	"nelson-mcp/internal/journal"
	"nelson-mcp/viewer/internal/gallery"
)

const (
	appID       = "app.nelsonmcp.viewer"
	appName     = "Nelson MCP"
	commandName = "nelson-mcp"

	maxCrashLog = 1 << 20
	// trayPatience is how long a start at login waits for the panel, which starts at the same time.
	trayPatience = 10 * time.Second
)

// Options says how to start the viewer.
type Options struct {
	State   journal.State
	Version string
	// Folders are watched for PNGs. A PNG file among them is opened.
	Folders []string
	// Quiet is for a start by a server: the window does not take the keyboard,
	// and a viewer that already runs is not raised.
	Quiet bool
	// Hidden starts with the tray icon alone, where there is a tray.
	Hidden bool
}

// Run runs the viewer until the user quits it. If the user already has one,
// Run hands it the folders, raises it and returns. It needs a display, and the main goroutine.
func Run(options Options) error {
	paths, err := checkedPaths(options.Folders)
	if err != nil {
		return err
	}
	instance, err := gallery.Claim(options.State)
	if errors.Is(err, journal.ErrViewerRunning) {
		if (options.Quiet || options.Hidden) && len(paths) == 0 {
			return nil
		}
		return gallery.HandOver(options.State, paths)
	}
	if err != nil {
		return fmt.Errorf("starting the viewer: %w", err)
	}
	defer instance.Release()
	if err := keepCrashLog(options.State); err != nil {
		log.Println("no crash log is kept:", err)
	}

	app.SetMetadata(fyne.AppMetadata{ID: appID, Name: appName, Version: options.Version, Migrations: map[string]bool{"fyneDo": true}})
	application := app.NewWithID(appID)
	application.SetIcon(fyne.NewStaticResource("icon.png", assets.Icon))
	u := newUI(application, options, fyne.Do)
	defer u.close()
	if awaitTray(options.Hidden) {
		u.tray = newTray(u)
	}
	u.hintWindow()
	u.window.SetCloseIntercept(u.hideOrQuit)
	u.open(paths)

	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	go instance.AwaitHandOvers(ctx, func(paths []string, err error) {
		u.post(func() {
			u.fail("A request to open files could not be read", err)
			u.open(paths)
			u.raise()
		})
	})
	switch {
	case options.Hidden && u.tray != nil && len(paths) == 0:
	case options.Hidden || options.Quiet:
		u.show(true)
	default:
		u.raise()
	}
	application.Run()
	return nil
}

func awaitTray(patient bool) bool {
	for deadline := time.Now().Add(trayPatience); !desktop.HasTray(); time.Sleep(trayPatience / 50) {
		if !patient || time.Now().After(deadline) {
			return false
		}
	}
	return true
}

func checkedPaths(paths []string) ([]string, error) {
	var absolute []string
	for _, path := range paths {
		path, err := filepath.Abs(path)
		if err == nil {
			_, err = gallery.CheckPath(path)
		}
		if err != nil {
			return nil, err
		}
		absolute = append(absolute, path)
	}
	return absolute, nil
}

// keepCrashLog gives a panic, and Fyne's complaints, somewhere to go: a viewer
// that a server started has no terminal.
func keepCrashLog(state journal.State) error {
	path := filepath.Join(state.ViewerDir(), "crash.log")
	flags := os.O_WRONLY | os.O_CREATE | os.O_APPEND
	if info, err := os.Stat(path); err == nil && info.Size() > maxCrashLog {
		flags |= os.O_TRUNC
	}
	file, err := os.OpenFile(path, flags, journal.FileMode)
	if err != nil {
		return err
	}
	log.SetOutput(io.MultiWriter(file, os.Stderr))
	return debug.SetCrashOutput(file, debug.CrashOptions{})
}
