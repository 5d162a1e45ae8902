package app

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"nelson-mcp/internal/config"
	"nelson-mcp/internal/journal"
	"nelson-mcp/mcp"
)

type serveCommand struct {
	config.Options
	// ChildOf marks the child mode, in which the app that has this process ID sees to the viewer.
	ChildOf int `hidden:""`
}

func (c *serveCommand) Run(v version, args commandArgs) error {
	if c.DisplayMode == config.Window && c.ChildOf == 0 {
		return launch(args)
	}
	ctx, stop := untilSignalled()
	defer stop()
	state, err := journal.UserState()
	if err != nil {
		return err
	}
	if c.ChildOf != 0 {
		onParentExit(c.ChildOf, stop)
	}
	log, err := openLog(c.Options)
	if err != nil {
		return err
	}
	return mcp.Serve(ctx, mcp.Config{
		Options: c.Options, Version: string(v), State: state, Log: log,
		NoWindow: func() error { return whyNoWindow(state) },
	}, os.Stdin, os.Stdout)
}

func untilSignalled() (context.Context, context.CancelFunc) {
	// Otherwise a write to a closed stdout kills the process, with no clean-up.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	return signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
}

func openLog(options config.Options) (*slog.Logger, error) {
	var destination io.Writer = os.Stderr
	if options.LogFolder != "" {
		if err := os.MkdirAll(options.LogFolder, journal.FolderMode); err != nil {
			return nil, fmt.Errorf("--log-folder: %w", err)
		}
		name := fmt.Sprintf("nelson-mcp-%s-%d.log", time.Now().Format("20060102-150405"), os.Getpid())
		// The file stays open for as long as the process lives.
		file, err := os.OpenFile(filepath.Join(options.LogFolder, name), os.O_WRONLY|os.O_CREATE|os.O_APPEND, journal.FileMode)
		if err != nil {
			return nil, fmt.Errorf("--log-folder: %w", err)
		}
		destination = io.MultiWriter(file, os.Stderr)
	}
	return slog.New(slog.NewTextHandler(destination, &slog.HandlerOptions{Level: options.Level()})), nil
}
