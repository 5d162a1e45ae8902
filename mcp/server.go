// Package mcp is the stdio MCP server for Nelson: its tools, resources and prompts.
package mcp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"nelson-mcp/internal/compat"
	"nelson-mcp/internal/config"
	"nelson-mcp/internal/engine"
	"nelson-mcp/internal/journal"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/sandbox"
	"nelson-mcp/internal/workspace"
	"nelson-mcp/mcp/internal/stdio"
)

// Config is what a server is started with.
type Config struct {
	Options config.Options
	Version string
	State   journal.State
	Log     *slog.Logger
	// NoWindow says why the viewer cannot show figures, or returns nil when it
	// can. It is asked at the first figure in gui mode, and may be nil.
	NoWindow func() error
}

type server struct {
	Config
	sdk     *sdk.Server
	root    workspace.Root
	sandbox sandbox.Policy
	journal *sessionLog

	// Without an engine, installation is zero and missingEngine says how to get one.
	installation  library.Installation
	missingEngine error
	engine        *engine.Engine
	library       *library.Library // with the layer's functions
	layer         *compat.Layer    // nil for plain Nelson and for Octave
	projectDir    string           // holds the user's own functions; may be ""

	// ordered holds the tools that use the engine, and so run one at a time.
	ordered   map[string]bool
	jobs      jobRunner
	untold    untoldResults
	variables variableLister
	// drawn belongs to the running job.
	drawn drawnFigures
	// idle fires once the calls have paused.
	idle *time.Timer
}

const (
	// A large figure can treble the heap, and an idle Go process keeps that for minutes.
	releaseMemoryAfter = time.Second
	// Codex kills a server 2 s after it has asked it to end.
	lastJobWait = time.Second
)

// Serve answers the requests on in until they end, ctx is done, or out has no reader.
func Serve(ctx context.Context, cfg Config, in io.Reader, out io.Writer) error {
	s, err := newServer(cfg)
	if err != nil {
		return err
	}
	s.idle = time.AfterFunc(releaseMemoryAfter, debug.FreeOSMemory)
	defer s.idle.Stop()
	// A trim that is under way is finished, or a script's short-lived servers would never finish one.
	trimming, stopTrimming := context.WithCancel(ctx)
	var trimmer sync.WaitGroup
	trimmer.Go(func() { s.trimHistory(trimming) })
	defer trimmer.Wait()
	defer stopTrimming()
	defer s.journal.close()
	defer s.closeEngine()
	if cfg.Options.StartEngine && s.missingEngine == nil {
		s.engine.Prepare()
	}
	err = stdio.Serve(ctx, s.sdk, in, out, stdio.Options{
		Ordered: func(tool string) bool { return s.ordered[tool] },
		Logger:  cfg.Log,
	})
	s.jobs.interrupt(context.Canceled) // nobody is left to wait for a call that was handed back
	if err == nil {
		s.engine.Drain(ctx)
	}
	if ctx.Err() != nil || errors.Is(err, stdio.ErrNoReader) {
		return nil // the client has left, as clients do
	}
	return err
}

// closeEngine kills the interpreter, and lets the job that had it journal its end.
func (s *server) closeEngine() {
	s.engine.Close()
	select {
	case s.jobs.turn <- struct{}{}:
	case <-time.After(lastJobWait):
	}
}

func newServer(cfg Config) (*server, error) {
	s := &server{
		Config:  cfg,
		ordered: map[string]bool{},
		jobs:    jobRunner{turn: make(chan struct{}, 1)},
		drawn:   drawnFigures{firstIDs: map[int]int{}},
	}
	s.installation, s.missingEngine = library.Discover(cfg.Options.Engine, cfg.Options.NelsonPath)
	if s.missingEngine != nil && !errors.Is(s.missingEngine, library.ErrNotInstalled) {
		return nil, s.missingEngine
	}
	folder, err := s.openFolders()
	if err != nil {
		return nil, err
	}
	if s.sandbox, err = s.chooseSandbox(); err != nil {
		return nil, err
	}
	installed := library.Open(s.installation.Root)
	if cfg.Options.Compat {
		s.layer = compat.For(s.installation, installed)
	}
	s.library, s.projectDir = s.layer.Extend(installed), s.userFolder(folder)
	s.engine = engine.New(engine.Options{
		Installation: s.installation,
		Folder:       folder,
		Figures:      cfg.Options.DisplayMode != config.TextOnly,
		Library:      installed,
		Layer:        s.layer,
		Sandbox:      s.sandbox,
		Log:          cfg.Log,
	})
	s.sdk = sdk.NewServer(&sdk.Implementation{Name: "nelson", Title: "Nelson", Version: cfg.Version}, &sdk.ServerOptions{
		Instructions: s.layer.Edition().Instructions(string(s.installation.Kind)),
		// The lists never change, and nothing is logged to the client.
		Capabilities: &sdk.ServerCapabilities{Tools: &sdk.ToolCapabilities{}, Resources: &sdk.ResourceCapabilities{}, Prompts: &sdk.PromptCapabilities{}},
	})
	s.sdk.AddReceivingMiddleware(s.noteClient)
	s.journal = openSessionLog(cfg.State, s.startRecord(folder), cfg.Log)
	s.variables.start(s)
	s.addEvaluationTools()
	s.addPlotTool()
	s.addWaitTools()
	s.addTestTool()
	s.addStatusTools()
	s.addSourceTools()
	s.addViewerTools()
	s.addExportTool()
	s.addLibraryTools()
	s.addResources()
	s.addPrompts()
	return s, nil
}

// openFolders sets the workspace root, and returns the engine's first folder.
func (s *server) openFolders() (string, error) {
	root, first := s.Options.WorkspaceRoot, s.Options.WorkspaceRoot
	if root == config.EngineRoot {
		root, first = ".", "."
		if s.installation.Kind == library.Nelson {
			root = cmp.Or(s.installation.Root, ".")
		}
	}
	var err error
	if s.root, err = workspace.Open(root); err != nil {
		return "", fmt.Errorf("--workspace-root: %w", err)
	}
	folder, err := workspace.Open(cmp.Or(s.Options.InitialFolder, first))
	if err != nil {
		return "", fmt.Errorf("--initial-working-folder: %w", err)
	}
	return folder.Dir(), nil
}

func (s *server) startRecord(folder string) journal.Start {
	start := journal.Start{
		ServerVersion: s.Version,
		DisplayMode:   string(s.Options.DisplayMode),
		Engine:        string(s.installation.Kind),
		EngineVersion: s.installation.Version(),
		EngineRoot:    s.installation.Root,
		Workspace:     s.root.Dir(),
		Layer:         s.layer != nil,
		Sandbox:       s.sandbox.On(),
	}
	if workspace.Contains(s.installation.Root, start.Workspace) {
		start.Workspace = folder
	}
	if !workspace.TooWide(start.Workspace) && !workspace.Contains(s.installation.Root, start.Workspace) {
		start.Watch = start.Workspace
	}
	return start
}

// noteClient journals who the agent is. Under the stateless revision any request may be the first to tell.
func (s *server) noteClient(next sdk.MethodHandler) sdk.MethodHandler {
	return func(ctx context.Context, method string, request sdk.Request) (sdk.Result, error) {
		if s.journal.knowsClient.Load() {
			return next(ctx, method, request)
		}
		if named, ok := request.(interface{ ClientInfo() *sdk.Implementation }); ok {
			if client := named.ClientInfo(); client != nil && client.Name != "" {
				s.journal.nameClient(journal.Client{Name: client.Name, Version: client.Version})
			}
		}
		return next(ctx, method, request)
	}
}
