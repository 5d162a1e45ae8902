package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/alecthomas/kong"

	"nelson-mcp/internal/compat"
	"nelson-mcp/internal/format"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/lint"
	"nelson-mcp/internal/workspace"
)

// hasFindings is the exit code of a check that ran and found something.
const hasFindings = exitCode(1)

type lintCommand struct {
	Fix        bool     `help:"Write the mends for Nelson 1.x into the files, and report what is left."`
	Format     string   `enum:"text,json,sarif" default:"text" help:"The form of the report: text, json or sarif."`
	Config     string   `type:"path" placeholder:"FILE" help:"Use this in place of the nearest nelson-lint.json."`
	NelsonPath string   `env:"NELSON_MCP_SERVER_NELSON_PATH" placeholder:"PATH" help:"The Nelson whose version and functions the code is checked against."`
	Paths      []string `arg:"" name:"path" type:"path" help:"Files and folders."`
}

func (c *lintCommand) Run(console *kong.Context) error {
	folder, err := os.Getwd()
	if err != nil {
		return err
	}
	request := lint.Request{Paths: c.Paths, Subfolders: true, Config: c.Config, Base: folder, Fix: c.Fix}
	if !workspace.TooWide(folder) {
		request.Workspace = folder
	}
	switch nelson, err := library.Discover(library.Choice(library.Nelson), c.NelsonPath); {
	case err == nil:
		installed := library.Open(nelson.Root)
		layer := compat.For(nelson, installed)
		request.Environment = lint.Installed(nelson, layer.Extend(installed))
		request.Environment.Layer = layer
	case c.NelsonPath != "":
		return err
	}
	report, err := lint.Run(context.Background(), request)
	if err != nil {
		return err
	}
	if report.Files == 0 {
		note(console, "There is no .m file to lint.")
	} else if request.Environment.Has == nil {
		note(console, "Nelson was not found (see --nelson-path), so calls to functions that do not exist were not looked for.")
	}
	var code exitCode
	if report.Failed {
		code = hasFindings
	}
	for _, file := range report.Fixed {
		if file.Err != nil {
			note(console, file.Err.Error())
			code = cannotRun
		} else {
			note(console, file.String()) // stdout may be JSON
		}
	}
	text, err := report.Render(lint.Format(c.Format))
	if err != nil {
		return err
	}
	if _, err := io.WriteString(console.Stdout, text); err != nil {
		return err
	}
	return code
}

type formatCommand struct {
	Check  bool     `help:"Write nothing; list the files that would change."`
	Config string   `type:"path" placeholder:"FILE" help:"Use this in place of the nearest nelson-format.json."`
	Paths  []string `arg:"" name:"path" type:"path" help:"Files and folders."`
}

func (c *formatCommand) Run(console *kong.Context) error {
	folder, err := os.Getwd()
	if err != nil {
		return err
	}
	formatter, err := format.New(workspace.Tree{}, c.Config)
	if err != nil {
		return err
	}
	files, err := c.files(formatter, console)
	if err != nil {
		return err
	}
	verb := "formatted:"
	if c.Check {
		verb = "would format:"
	}
	var code exitCode
	for _, file := range formatter.All(files, !c.Check) {
		switch {
		case file.Err != nil:
			note(console, file.Err.Error())
			code = cannotRun
		case file.Needed:
			if _, err := fmt.Fprintln(console.Stdout, verb, workspace.Relative(folder, file.Path)); err != nil {
				return err
			}
			if c.Check {
				code = max(code, hasFindings)
			}
		}
	}
	return code
}

// files lists every file first, so that a bad path or config file stops the
// run before anything is written.
func (c *formatCommand) files(formatter *format.Formatter, console *kong.Context) ([]string, error) {
	var all []string
	for _, path := range c.Paths {
		files, err := formatter.Files(context.Background(), path)
		switch _, ignored := errors.AsType[*format.IgnoredError](err); {
		case ignored: // a hook or a shell pattern may well name it
			note(console, err.Error())
		case err != nil:
			return nil, err
		case len(files) == 0:
			note(console, format.NothingFound(path))
		}
		all = append(all, files...)
	}
	slices.Sort(all)
	return slices.Compact(all), nil
}

func note(console *kong.Context, text string) {
	_, _ = fmt.Fprintln(console.Stderr, "nelson-mcp:", text) // there is nowhere else to say it
}
