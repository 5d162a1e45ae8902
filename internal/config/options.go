// Package config holds the server's options, as flags and environment variables.
package config

import (
	"errors"
	"log/slog"
	"time"

	"nelson-mcp/internal/library"
)

// DisplayMode says whether there are figures, and whether a window shows them.
type DisplayMode string

// The display modes other than the default, adv-cli. They are named as Nelson names its executables.
const (
	TextOnly DisplayMode = "cli"
	Window   DisplayMode = "gui"
)

// Sandbox says what code is kept from doing.
type Sandbox string

// WorkspaceSandbox is the one sandbox there is. The default is "off".
const WorkspaceSandbox Sandbox = "workspace"

// EngineRoot, as a workspace root, stands for Nelson's installation.
const EngineRoot = "nelsonroot"

// Options are the server's options. The tags are kong's.
type Options struct {
	DisplayMode    DisplayMode    `name:"nelson-display-mode" env:"NELSON_MCP_SERVER_NELSON_DISPLAY_MODE" enum:"cli,adv-cli,gui" default:"adv-cli" help:"cli: text only. adv-cli: figures, no window. gui: figures, and the viewer opens."`
	WorkspaceRoot  string         `name:"workspace-root" env:"NELSON_MCP_SERVER_WORKSPACE_ROOT" default:"nelsonroot" help:"Base and boundary of the paths given to tools. Use . for the folder the client starts the server in."`
	InitialFolder  string         `name:"initial-working-folder" env:"NELSON_MCP_SERVER_INITIAL_WORKING_FOLDER" placeholder:"FOLDER" help:"The engine's first folder: by default the workspace root if one is given, else the current folder."`
	MaxOutput      int            `name:"max-output-characters" env:"NELSON_MCP_SERVER_MAX_OUTPUT_CHARACTERS" default:"200000" help:"Bound on a result's output and on its error. 0 lifts it."`
	AllowExecution bool           `name:"allow-execution" env:"NELSON_MCP_SERVER_ALLOW_EXECUTION" default:"true" help:"Let tools run code; =false forbids it."`
	AllowFormat    bool           `name:"allow-format" env:"NELSON_MCP_SERVER_ALLOW_FORMAT" default:"true" help:"Let format_nelson_file rewrite files; =false forbids it."`
	StartEngine    bool           `name:"initialize-nelson-on-startup" env:"NELSON_MCP_SERVER_INITIALIZE_NELSON_ON_STARTUP" default:"false" help:"Start the engine at once, in the background."`
	LogFolder      string         `name:"log-folder" env:"NELSON_MCP_SERVER_LOG_FOLDER" placeholder:"FOLDER" help:"Write diagnostics to this folder as well as to stderr."`
	LogLevel       string         `name:"log-level" env:"NELSON_MCP_SERVER_LOG_LEVEL" enum:"debug,info,warn,warning,error" default:"error" help:"The least level that is logged: debug, info, warn or error."`
	Engine         library.Choice `name:"engine" env:"NELSON_MCP_SERVER_ENGINE" enum:"auto,nelson,octave" default:"auto" help:"nelson, octave, or auto for Nelson where it is found."`
	NelsonPath     string         `name:"nelson-path" env:"NELSON_MCP_SERVER_NELSON_PATH" placeholder:"PATH" help:"Nelson's executable, or its installation's folder."`
	CallTimeout    time.Duration  `name:"call-timeout" env:"NELSON_MCP_SERVER_CALL_TIMEOUT" default:"10m" help:"Interrupt a call this long after it began, or was last waited for. 0 lifts it."`
	ReplyWithin    *time.Duration `name:"reply-within" env:"NELSON_MCP_SERVER_REPLY_WITHIN" placeholder:"DURATION" help:"Hand back a call that still runs after this long, and let it run on. By default a little under a known client's limit. 0 turns it off."`
	Compat         bool           `name:"compat" env:"NELSON_MCP_SERVER_COMPAT" default:"true" help:"Supply and correct MATLAB's functions, and mend what Nelson 1.x misreads; =false gives plain Nelson."`
	Sandbox        Sandbox        `name:"sandbox" env:"NELSON_MCP_SERVER_SANDBOX" enum:"off,workspace" default:"off" help:"workspace: code may write only in the workspace root, and cannot use TCP. Linux only."`
	InlineImages   bool           `name:"inline-images" env:"NELSON_MCP_SERVER_INLINE_IMAGES" default:"true" help:"Send figures as image blocks; =false for models that reject images."`
}

// Validate refuses the values that their types allow and the server cannot use.
func (o Options) Validate() error {
	switch {
	case o.MaxOutput < 0 || o.MaxOutput > 500_000_000:
		return errors.New("--max-output-characters must be from 1 to 500000000, or 0 to lift the bound")
	case o.CallTimeout < 0:
		return errors.New("--call-timeout must not be negative; 0 lifts it")
	case o.ReplyWithin != nil && *o.ReplyWithin < 0:
		return errors.New("--reply-within must not be negative; 0 turns it off")
	case o.WorkspaceRoot == "":
		return errors.New("--workspace-root must not be empty; use . for the current folder")
	}
	return nil
}

// Level returns LogLevel as slog's.
func (o Options) Level() slog.Level {
	switch o.LogLevel {
	case "debug":
		return slog.LevelDebug
	case "info":
		return slog.LevelInfo
	case "warn", "warning":
		return slog.LevelWarn
	default:
		return slog.LevelError
	}
}
