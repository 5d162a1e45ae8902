package app

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"syscall"
	"time"

	"nelson-mcp/internal/desktop"
	"nelson-mcp/internal/gallery"
	"nelson-mcp/internal/journal"
)

const (
	// The viewer's start takes a core for a while, so the server gets to list its tools first.
	viewerDelay = 100 * time.Millisecond
	// viewerPatience is how long a viewer may take to say that it runs.
	viewerPatience = 3 * time.Second
)

var launched = time.Now()

// launch is the app in gui mode: the server as a child that owns stdin and
// stdout, and the viewer on its own, so that each outlives the other.
func launch(ctx context.Context, state journal.State, args commandArgs) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	server := exec.CommandContext(ctx, self, slices.Concat(args[:1], []string{"--child-of=" + strconv.Itoa(os.Getpid())}, args[1:])...)
	server.Stdin, server.Stdout, server.Stderr = os.Stdin, os.Stdout, os.Stderr
	server.Cancel = func() error { return server.Process.Signal(syscall.SIGTERM) }
	server.WaitDelay = 1500 * time.Millisecond
	if err := server.Start(); err != nil {
		return fmt.Errorf("starting the server: %w", err)
	}
	viewerStarted := make(chan struct{})
	timer := time.AfterFunc(viewerDelay, func() {
		defer close(viewerStarted)
		if err := startViewer(self, state); err != nil {
			fmt.Fprintln(os.Stderr, "nelson-mcp: serving without a window:", err)
		}
	})
	err = server.Wait()
	if !timer.Stop() {
		<-viewerStarted
	}
	if ctx.Err() != nil {
		return nil
	}
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exitCode(max(1, exit.ExitCode())) // the server has said why
	}
	return err
}

func startViewer(self string, state journal.State) error {
	if gallery.ViewerRunning(state) {
		return nil
	}
	display, err := findDisplay()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(state.ViewerDir(), journal.FolderMode); err != nil {
		return err
	}
	log, err := os.OpenFile(startLogPath(state), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, journal.FileMode)
	if err != nil {
		return err
	}
	defer func() { _ = log.Close() }()
	viewer := exec.Command(self, "viewer", "--background")
	viewer.Env = append(os.Environ(), display...)
	viewer.Dir = state.ViewerDir() // not the project's folder, which it would keep busy
	viewer.Stdout, viewer.Stderr = log, log
	return desktop.Detach(viewer)
}

func startLogPath(state journal.State) string { return filepath.Join(state.ViewerDir(), "output.log") }

// whyNoWindow explains, for the agent to pass on, why no viewer runs.
func whyNoWindow(state journal.State) error {
	if gallery.ViewerRunning(state) {
		return nil
	}
	if _, err := findDisplay(); err != nil {
		return err
	}
	for time.Since(launched) < viewerPatience {
		time.Sleep(20 * time.Millisecond)
		if gallery.ViewerRunning(state) {
			return nil
		}
	}
	return fmt.Errorf("the viewer was closed or could not start (see %s). Run `nelson-mcp viewer` to open it; it shows past figures too", startLogPath(state))
}
