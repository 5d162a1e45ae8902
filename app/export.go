package app

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"nelson-mcp/internal/config"
	"nelson-mcp/internal/export"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/redraw"
	"nelson-mcp/internal/workspace"
)

type exportCommand struct {
	Figure     string `arg:"" type:"path" help:"A figure's PNG, by the path that a result gave."`
	Output     string `short:"o" required:"" type:"path" placeholder:"PATH" help:"A .png, .pdf or .svg picture, or a .m script that draws the figure."`
	Overwrite  bool   `help:"Replace what is at that path."`
	NelsonPath string `env:"NELSON_MCP_SERVER_NELSON_PATH" placeholder:"PATH" help:"Nelson's executable, or its installation's folder."`

	Width    export.Length `group:"For a picture:" placeholder:"85mm" help:"In mm, cm, in or px. The figure is laid out again at this size."`
	Height   export.Length `group:"For a picture:" placeholder:"60mm" help:"By default the figure keeps its shape."`
	DPI      float64       `group:"For a picture:" placeholder:"300" help:"The resolution of a PNG."`
	FontSize float64       `group:"For a picture:" placeholder:"POINTS" help:"The size of the tick labels. Other texts keep their proportion to it."`

	Verify         bool           `group:"For a script:" help:"Run it in a fresh engine, and compare its figure with the stored one. Exits with 1 if they differ."`
	Yes            bool           `group:"For a script:" help:"Run it even if it writes, deletes or calls the system."`
	FromData       bool           `group:"For a script:" help:"Make it from the figure's stored data, in place of the session's code."`
	TimeLimit      time.Duration  `group:"For a script:" default:"2m" help:"How long it may run."`
	AllowExecution bool           `group:"For a script:" env:"NELSON_MCP_SERVER_ALLOW_EXECUTION" default:"true" help:"=false forbids running it."`
	Sandbox        config.Sandbox `group:"For a script:" env:"NELSON_MCP_SERVER_SANDBOX" enum:"off,workspace" default:"off" help:"workspace: it may write only in its scratch folder. This always holds for a session that had the sandbox."`
}

func (c *exportCommand) Run(console *kong.Context) error {
	ctx, stop := untilSignalled()
	defer stop()
	var nelson library.Installation
	var err error
	if c.NelsonPath != "" {
		if nelson, err = library.Discover(library.Choice(library.Nelson), c.NelsonPath); err != nil {
			return err
		}
	}
	kind, run := "picture", c.exportPicture
	if workspace.IsSource(c.Output) {
		kind, run = "script", c.exportScript
	}
	for _, given := range console.Path {
		if flag := given.Flag; flag != nil && flag.Group != nil && !strings.Contains(flag.Group.Title, kind) {
			return fmt.Errorf("--%s means nothing for a %s such as %s", flag.Name, kind, filepath.Base(c.Output))
		}
	}
	err = run(ctx, console, nelson, export.Target{Path: c.Output, Overwrite: c.Overwrite})
	if errors.Is(err, fs.ErrExist) && !c.Overwrite {
		return fmt.Errorf("%w; --overwrite replaces it", err)
	}
	return err
}

func (c *exportCommand) exportPicture(ctx context.Context, console *kong.Context, nelson library.Installation, target export.Target) error {
	format, err := export.FormatOf(c.Output)
	if err != nil {
		return err
	}
	if err := target.Check(); err != nil {
		return err
	}
	drawer := redraw.New(redraw.Options{Installation: nelson})
	defer drawer.Close()
	size := export.Size{Width: c.Width, Height: c.Height, DPI: c.DPI, FontSize: c.FontSize}
	picture, err := export.Draw(ctx, drawer, export.PictureRequest{Figure: c.Figure, Format: format, Size: size})
	if err != nil {
		return err
	}
	if err := target.Save(picture.Data); err != nil {
		return err
	}
	for _, notice := range picture.Notices {
		note(console, notice)
	}
	_, err = fmt.Fprintf(console.Stdout, "Wrote %s: %s.\n", c.Output, picture.Summary)
	return err
}

func (c *exportCommand) exportScript(ctx context.Context, console *kong.Context, nelson library.Installation, target export.Target) error {
	switch {
	case c.Verify && !c.AllowExecution:
		return errors.New("--verify runs code, which --allow-execution=false forbids; leave it out to get the script unverified")
	case c.TimeLimit <= 0:
		return errors.New("--time-limit must be above 0, such as 10m")
	}
	script, err := export.NewScript(export.ScriptRequest{Figure: c.Figure, Name: filepath.Base(c.Output), FromData: c.FromData, Installation: nelson})
	if err != nil {
		return err
	}
	if err := script.Check(target); err != nil {
		return err
	}
	for _, risk := range script.Risks {
		note(console, risk)
	}
	verdict := export.Verdict{Text: "It has not been run. --verify runs it in a fresh engine, and compares its figure with the stored one."}
	var replayErr error
	if c.Verify {
		replay := export.Replay{Sandbox: c.Sandbox == config.WorkspaceSandbox, TimeLimit: c.TimeLimit}
		replay.AllowRisks = c.Yes || len(script.Risks) > 0 && confirm(ctx, console, "Run this code again, in a scratch folder?")
		switch verdict, replayErr = script.Verify(ctx, replay); {
		case ctx.Err() != nil:
			return errors.New("interrupted; nothing was written")
		case errors.Is(replayErr, export.ErrRisks):
			verdict.Text = fmt.Sprintf("Not verified: %v. --yes allows that.", replayErr)
		case replayErr != nil:
			verdict.Text = fmt.Sprintf("Not verified: %v.", replayErr)
		case !verdict.Verified && script.HasFallback():
			verdict.Text += "\n--from-data makes a script from the figure's stored data instead."
		}
	}
	if err := script.Save(target); err != nil {
		return err
	}
	if _, err := fmt.Fprintf(console.Stdout, "%s\n%s\n", script.Summary(c.Output), verdict.Text); err != nil {
		return err
	}
	if c.Verify && !verdict.Verified {
		return hasFindings
	}
	return nil
}

// confirm asks a person at a terminal. Anything else is a no.
func confirm(ctx context.Context, console *kong.Context, question string) bool {
	if stdinIsClient() {
		return false
	}
	_, _ = fmt.Fprint(console.Stderr, question, " [y/N] ") // unseen, it goes unanswered
	answers := make(chan string, 1)
	go func() {
		answer, _ := bufio.NewReader(io.LimitReader(os.Stdin, 4096)).ReadString('\n')
		answers <- strings.ToLower(strings.TrimSpace(answer))
	}()
	select {
	case answer := <-answers:
		return answer == "y" || answer == "yes"
	case <-ctx.Done():
		return false
	}
}
