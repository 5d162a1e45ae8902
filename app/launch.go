package app

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"syscall"
	"time"

	"nelson-mcp/internal/desktop"
	"nelson-mcp/internal/journal"
)

const (
	// The viewer's start takes a core for a while, so the server gets to list its tools first.
	viewerDelay = 100 * time.Millisecond
	// viewerPatience is how long a viewer may take to say that it runs.
	viewerPatience = 3 * time.Second
	// Codex kills the app 2 s after SIGTERM.
	serverPatience = 1500 * time.Millisecond
)

var launched = time.Now()

// launch is the app in gui mode: the server as a child that owns stdin and
// stdout, and the viewer on its own, so that each outlives the other.
func launch(args commandArgs) error {
	server, err := startServer(args)
	if err != nil {
		return fmt.Errorf("starting the server: %w", err)
	}
	ctx, stop := untilSignalled()
	defer stop()
	defer context.AfterFunc(ctx, func() {
		_ = server.Signal(syscall.SIGTERM)
		time.Sleep(serverPatience)
		_ = server.Kill()
	})()
	viewerStarted := make(chan struct{})
	timer := time.AfterFunc(viewerDelay, func() {
		defer close(viewerStarted)
		if err := startViewer(); err != nil {
			fmt.Fprintln(os.Stderr, "nelson-mcp: serving without a window:", err)
		}
	})
	ended, err := server.Wait()
	if !timer.Stop() {
		<-viewerStarted
	}
	if err != nil || ended.Success() || ctx.Err() != nil {
		return err
	}
	return exitCode(max(1, ended.ExitCode())) // the server has said why
}

// startServer starts this program again, in the child mode.
func startServer(args commandArgs) (*os.Process, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	argv := slices.Concat([]string{self}, args, []string{"--child-of=" + strconv.Itoa(os.Getpid())})
	return os.StartProcess(self, argv, &os.ProcAttr{Files: []*os.File{os.Stdin, os.Stdout, os.Stderr}})
}

func startViewer() error {
	state, err := journal.UserState()
	if err != nil || journal.ViewerRunning(state) {
		return err
	}
	self, err := os.Executable()
	if err != nil {
		return err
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
	if journal.ViewerRunning(state) {
		return nil
	}
	if _, err := findDisplay(); err != nil {
		return err
	}
	for time.Since(launched) < viewerPatience {
		time.Sleep(20 * time.Millisecond)
		if journal.ViewerRunning(state) {
			return nil
		}
	}
	return fmt.Errorf("the viewer was closed or could not start (see %s). Run `nelson-mcp viewer` to open it; it shows past figures too", startLogPath(state))
}
