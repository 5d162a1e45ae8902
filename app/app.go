// Package app is the nelson-mcp command line.
package app

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
	"github.com/pelletier/go-toml/v2"

	"nelson-mcp/internal/config"
)

type commandLine struct {
	Version kong.VersionFlag `help:"Print the version."`

	Serve  serveCommand  `cmd:"" help:"Be the stdio MCP server. This is what nelson-mcp does when given only options."`
	Viewer viewerCommand `cmd:"" help:"Open the tray app, or raise the one that runs. This is what bare nelson-mcp does in a terminal."`
	Demo   demoCommand   `cmd:"" help:"Draw a few figures through a real MCP client, and show them."`
	Export exportCommand `cmd:"" help:"Save a figure at its printed size, or as a script that draws it."`
	Lint   lintCommand   `cmd:"" help:"Report faults in .m files. Exits with 1 on findings."`
	Format formatCommand `cmd:"" help:"Format .m files in place."`

	Install   installCommand   `cmd:"" help:"Register the server with a client, start the viewer at login, or add the supplied functions to Nelson."`
	Uninstall uninstallCommand `cmd:"" help:"Undo install."`
	Doctor    doctorCommand    `cmd:"" help:"Check the engine, the desktop and the clients. Exits with 1 on a failure."`

	Sandboxed sandboxedCommand `cmd:"" hidden:""`
}

// version is the release's number. Commands take it as an argument of Run.
type version string

// exitCode, as a command's error, ends the process with that code and no message.
type exitCode int

func (c exitCode) Error() string { return fmt.Sprintf("exit code %d", int(c)) }

// cannotRun is the exit code for a command line that is wrong, and for any other error.
const cannotRun = 2

// Main runs the command in os.Args and returns its exit code. metadata is the text of FyneApp.toml.
func Main(metadata string) int {
	err := run(metadata, os.Args[1:])
	if code, ok := errors.AsType[exitCode](err); ok {
		return int(code)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "nelson-mcp:", err)
		return cannotRun
	}
	return 0
}

func run(metadata string, args []string) error {
	var fyneApp struct{ Details struct{ Version string } }
	if err := toml.Unmarshal([]byte(metadata), &fyneApp); err != nil {
		return err
	}
	args, err := withCommand(args, stdinIsClient())
	if err != nil {
		return err
	}
	parser, err := kong.New(&commandLine{},
		kong.Name("nelson-mcp"),
		kong.Description("An MCP server for Nelson, with a live viewer of its figures and calls."),
		kong.Vars{"version": "nelson-mcp " + fyneApp.Details.Version},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Bind(version(fyneApp.Details.Version), commandArgs(args)),
	)
	if err != nil {
		return err
	}
	command, err := parser.Parse(args)
	if err != nil {
		return fmt.Errorf("%w (see nelson-mcp --help)", err)
	}
	return command.Run()
}

// commandArgs is the command line, with its command spelled out.
type commandArgs []string

// withCommand names the command that args imply.
func withCommand(args []string, stdinIsClient bool) ([]string, error) {
	switch {
	case len(args) == 0 && stdinIsClient:
		return []string{"serve"}, nil
	case len(args) == 0:
		return []string{"viewer"}, nil
	case args[0] == "serve":
		args = args[1:]
	case !strings.HasPrefix(args[0], "-") || slices.Contains([]string{"--help", "-h", "--version"}, args[0]):
		return args, nil
	}
	options, err := config.Unwrap(args)
	return append([]string{"serve"}, options...), err
}

// stdinIsClient tells a pipe, socket or file of requests from a terminal or a launcher's null device.
func stdinIsClient() bool {
	info, err := os.Stdin.Stat()
	return err == nil && info.Mode()&fs.ModeCharDevice == 0
}
