package mcp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"nelson-mcp/internal/format"
	"nelson-mcp/internal/lint"
	"nelson-mcp/internal/truncate"
	"nelson-mcp/internal/workspace"
)

type checkFormatInput struct {
	Path       string `json:"path" jsonschema:"A .m file or a folder inside the workspace root"`
	ConfigPath string `json:"config_path,omitempty" jsonschema:"A config file to use in place of the nearest nelson-format.json"`
}

type checkFormatData struct {
	Path          string `json:"path"`
	Status        int    `json:"status"`
	WouldFormat   bool   `json:"would_format"`
	Files         int    `json:"files"`
	Diff          string `json:"diff"`
	DiffTruncated bool   `json:"diff_truncated,omitempty"`
}

type formatInput struct {
	ScriptPath string `json:"script_path" jsonschema:"A .m file inside the workspace root"`
	Fix        bool   `json:"fix,omitempty" jsonschema:"Write the mends for MATLAB that Nelson 1.x misreads, in place of formatting"`
}

type formatData struct {
	Changed       bool   `json:"changed"`
	Diff          string `json:"diff"`
	DiffTruncated bool   `json:"diff_truncated,omitempty"`
}

func (s *server) addFormatTools() {
	addTool(s, tool[checkFormatInput, checkFormatData]{
		name: "check_nelson_format", title: "Check formatting",
		description: "List the .m files that format_nelson_file would change, with the diff. Nothing is written.",
		effect:      reads, run: checkFormat,
	})
	addTool(s, tool[formatInput, formatData]{
		name: "format_nelson_file", title: "Format a file",
		description: "Indent and space one .m file in place, and return the diff. A file that does not parse is left alone.",
		effect:      edits, run: formatFile,
	})
}

func (c *call) openFormatter(ctx context.Context, path, config string) (*format.Formatter, []string, error) {
	formatter, err := format.New(workspace.Within(c.server.root), config)
	if err != nil {
		return nil, nil, c.explainOutside(err)
	}
	files, err := formatter.Files(ctx, path)
	return formatter, files, c.explainOutside(err)
}

func checkFormat(ctx context.Context, c *call, in checkFormatInput) (reply[checkFormatData], error) {
	path, config, err := c.resolveSources(in.Path, in.ConfigPath)
	if err != nil {
		return reply[checkFormatData]{}, err
	}
	formatter, files, err := c.openFormatter(ctx, path, config)
	if err != nil {
		return reply[checkFormatData]{}, err
	}
	if len(files) == 0 {
		c.notice(format.NothingFound(path))
	}
	data := &checkFormatData{Path: path, Files: len(files)}
	var output strings.Builder
	var failures []error
	diffs := truncate.Buffer{Limit: c.server.Options.MaxOutput}
	for _, file := range files {
		if err := ctx.Err(); err != nil {
			return reply[checkFormatData]{}, err
		}
		change, err := formatter.Plan(file)
		if err == nil && change.Needed() {
			data.Status, data.WouldFormat = 1, true
			fmt.Fprintln(&output, "would format:", file)
			_, err = io.WriteString(&diffs, c.diffOf(change))
		}
		failures = append(failures, err)
	}
	data.Diff, data.DiffTruncated = diffs.Text()
	if err = errors.Join(failures...); err != nil {
		data.Status = 2
	}
	return reply[checkFormatData]{output: output.String(), data: data}, err
}

func (c *call) diffOf(change format.Change) string {
	return change.Diff(workspace.Relative(c.server.root.Dir(), change.Path))
}

func formatFile(ctx context.Context, c *call, in formatInput) (reply[formatData], error) {
	path, err := c.resolveSource(in.ScriptPath)
	if err != nil {
		return reply[formatData]{}, err
	}
	formatter, _, err := c.openFormatter(ctx, path, "")
	if err != nil {
		return reply[formatData]{}, err
	}
	if in.Fix {
		return c.fixFile(ctx, path)
	}
	change, err := formatter.Plan(path)
	if err != nil {
		return reply[formatData]{}, err
	}
	if err := formatter.Apply(change); err != nil {
		return reply[formatData]{}, err
	}
	if !change.Needed() {
		return c.changeReply(change, "already formatted: "+path), nil
	}
	return c.changeReply(change, "formatted: "+path), nil
}

func (c *call) fixFile(ctx context.Context, path string) (reply[formatData], error) {
	report, err := c.lint(ctx, lint.Request{Paths: []string{path}, Fix: true})
	if err != nil {
		return reply[formatData]{}, err
	}
	if len(report.Fixed) == 0 {
		return c.changeReply(format.Change{Path: path}, "nothing to fix: "+path), nil
	}
	fixed := report.Fixed[0]
	if fixed.Err != nil {
		return reply[formatData]{}, fixed.Err
	}
	return c.changeReply(format.NewChange(path, fixed.Before, fixed.After), fixed.String()), nil
}

func (c *call) changeReply(change format.Change, verdict string) reply[formatData] {
	data := &formatData{Changed: change.Needed()}
	data.Diff, data.DiffTruncated = truncate.Text(c.diffOf(change), c.server.Options.MaxOutput)
	return reply[formatData]{output: verdict + "\n", data: data}
}
