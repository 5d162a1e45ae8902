package mcp

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"nelson-mcp/internal/export"
	"nelson-mcp/internal/redraw"
	"nelson-mcp/internal/workspace"
)

type exportInput struct {
	OutputPath       string  `json:"output_path" jsonschema:"Inside the workspace root: a .png, .pdf or .svg picture, or a .m script that draws the figure"`
	Path             string  `json:"path,omitempty" jsonschema:"A figure's path from an earlier result; by default the latest figure"`
	Width            string  `json:"width,omitempty" jsonschema:"With its unit, such as 85mm, 8.5cm, 3.5in or 1200px"`
	Height           string  `json:"height,omitempty" jsonschema:"Like width; by default the figure keeps its shape"`
	DPI              float64 `json:"dpi,omitempty" jsonschema:"A PNG's resolution; by default 300"`
	FontSize         float64 `json:"font_size,omitempty" jsonschema:"Of the tick labels on paper, in points"`
	Overwrite        bool    `json:"overwrite,omitempty" jsonschema:"Replace an existing file"`
	Verify           bool    `json:"verify,omitempty" jsonschema:"Run the script in a fresh engine, and compare its figure with the stored one"`
	AllowSideEffects bool    `json:"allow_side_effects,omitempty" jsonschema:"Verify it though it writes, deletes or calls the system. Ask the user first"`
	FromData         bool    `json:"from_data,omitempty" jsonschema:"Make the script from the figure's stored data, in place of the session's code"`
}

type exportData struct {
	Path        string   `json:"path"`
	Verified    *bool    `json:"verified,omitempty" jsonschema:"Absent unless the script was run"`
	Reads       []string `json:"reads,omitempty" jsonschema:"The user's data files and functions that the script needs"`
	SideEffects []string `json:"side_effects,omitempty" jsonschema:"The script's code that writes, deletes or calls the system"`
}

func (s *server) addExportTool() {
	addTool(s, tool[exportInput, exportData]{
		name: "export_nelson_figure", title: "Export a figure",
		description: "Hand over a figure that was drawn earlier, even if it is closed: as a PNG, PDF or SVG laid out again at its printed size, " +
			"or as a script, cut down from this session's code, that draws it in plain Nelson.",
		effect: writes, usesEngine: true, run: exportFigure,
	})
}

func exportFigure(ctx context.Context, c *call, in exportInput) (answer reply[exportData], err error) {
	if in.Path, err = c.storedFigure(in.Path); err != nil {
		return answer, err
	}
	target := export.Target{Overwrite: in.Overwrite, Root: c.server.root.Dir()}
	if target.Path, err = c.resolveNew(in.OutputPath); err != nil {
		return answer, err
	}
	ctx, done := c.watch(ctx, func() {})
	defer done()
	if workspace.IsSource(target.Path) {
		answer, err = c.exportScript(ctx, in, target)
	} else {
		answer, err = c.exportPicture(ctx, in, target)
	}
	if errors.Is(err, fs.ErrExist) && !in.Overwrite {
		err = fmt.Errorf("%w. Choose another name, or set overwrite if the user wants it replaced", err)
	}
	return answer, err
}

// storedFigure confines a figure's path to the sessions' folders.
func (c *call) storedFigure(given string) (string, error) {
	if given == "" {
		if latest := c.server.drawn.latest.Load(); latest != nil && latest.path != "" {
			return latest.path, nil
		}
		return "", errors.New("no figure has been drawn yet. Draw one with create_nelson_plot")
	}
	if sessions, err := workspace.Open(c.server.State.SessionsDir()); err == nil && filepath.IsAbs(given) {
		if path, _, err := sessions.Resolve(given); err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("%q is not a stored figure. Give a path from data.figures of an earlier result, or leave it out for the latest figure", given)
}

// resolveNew is resolve for a file that need not exist, in a folder that need not either.
func (c *call) resolveNew(given string) (string, error) {
	s := c.server
	if given == "" {
		return "", errors.New("output_path must name a file, such as figures/result.pdf")
	}
	full := filepath.Clean(given)
	if !filepath.IsAbs(full) {
		full = filepath.Join(s.root.Dir(), full)
	}
	existing := filepath.Dir(full)
	for _, err := os.Lstat(existing); err != nil && existing != filepath.Dir(existing); _, err = os.Lstat(existing) {
		existing = filepath.Dir(existing)
	}
	folder, _, err := c.resolve(existing)
	if err == nil && s.installation.Root != "" && workspace.Contains(s.installation.Root, folder) {
		err = fmt.Errorf("%s is in the engine's installation. Start the server with --workspace-root set to your project's folder", folder)
	}
	return filepath.Join(folder, strings.TrimPrefix(full, existing)), err
}

func (c *call) exportPicture(ctx context.Context, in exportInput, target export.Target) (reply[exportData], error) {
	if in.Verify || in.FromData {
		return reply[exportData]{}, errors.New("verify and from_data are for a script, whose output_path ends in .m")
	}
	format, formatErr := export.FormatOf(target.Path)
	width, widthErr := export.ParseLength(in.Width)
	height, heightErr := export.ParseLength(in.Height)
	if err := errors.Join(formatErr, widthErr, heightErr); err != nil {
		return reply[exportData]{}, err
	}
	if err := target.Check(); err != nil {
		return reply[exportData]{}, err
	}
	s := c.server
	drawer := redraw.New(redraw.Options{Installation: s.installation, Layer: s.layer, Sandbox: s.sandbox, Log: s.Log})
	defer drawer.Close()
	size := export.Size{Width: width, Height: height, DPI: in.DPI, FontSize: in.FontSize}
	picture, err := export.Draw(ctx, drawer, export.PictureRequest{Figure: in.Path, Format: format, Size: size})
	if err == nil {
		err = target.Save(picture.Data)
	}
	if err != nil {
		return reply[exportData]{}, err
	}
	for _, notice := range picture.Notices {
		c.notice(notice)
	}
	return reply[exportData]{output: fmt.Sprintf("Wrote %s: %s.", target.Path, picture.Summary), data: &exportData{Path: target.Path}}, nil
}

func (c *call) exportScript(ctx context.Context, in exportInput, target export.Target) (reply[exportData], error) {
	s := c.server
	if in.Width != "" || in.Height != "" || in.DPI != 0 || in.FontSize != 0 {
		return reply[exportData]{}, errors.New("width, height, dpi and font_size are for a picture, and mean nothing for a script")
	}
	if err := s.permit(executes); err != nil && in.Verify {
		return reply[exportData]{}, fmt.Errorf("%w. Leave verify out to get the script unverified", err)
	}
	script, err := export.NewScript(export.ScriptRequest{Figure: in.Path, Name: filepath.Base(target.Path), FromData: in.FromData, Installation: s.installation})
	if err == nil {
		err = script.Check(target)
	}
	if err != nil {
		return reply[exportData]{}, err
	}
	data := &exportData{Path: target.Path, Reads: script.Reads, SideEffects: script.Risks}
	verdict := export.Verdict{Text: "It has not been run. verify runs it in a fresh engine, and compares its figure with the stored one."}
	if in.Verify {
		replay := export.Replay{AllowRisks: in.AllowSideEffects, Sandbox: s.sandbox.On(), TimeLimit: s.Options.CallTimeout}
		switch verdict, err = script.Verify(ctx, replay); {
		case ctx.Err() != nil:
			return reply[exportData]{}, context.Cause(ctx)
		case errors.Is(err, export.ErrRisks):
			verdict.Text = fmt.Sprintf("Not verified: %v. Show data.side_effects to the user, and if they agree, call again with allow_side_effects and overwrite.", err)
		case err != nil:
			verdict.Text = fmt.Sprintf("Not verified: %v.", err)
		default:
			if data.Verified = &verdict.Verified; !verdict.Verified && script.HasFallback() {
				verdict.Text += " from_data makes a script from the figure's stored data instead."
			}
		}
	}
	if err := script.Save(target); err != nil {
		return reply[exportData]{}, err
	}
	return reply[exportData]{output: script.Summary(target.Path) + "\n" + verdict.Text, data: data}, nil
}
