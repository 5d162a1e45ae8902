package mcp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"nelson-mcp/internal/lint"
	"nelson-mcp/internal/workspace"
)

// maxDiagnostics bounds the list in a result's data. The output has them all.
const maxDiagnostics = 100

type sourceFileInput struct {
	ScriptPath string `json:"script_path" jsonschema:"A .m file inside the workspace root"`
}

type checkData struct {
	Diagnostics []lint.Diagnostic `json:"diagnostics"`
	Omitted     int               `json:"diagnostics_omitted,omitempty"`
}

type lintInput struct {
	Path              string `json:"path" jsonschema:"A .m file or a folder inside the workspace root"`
	Format            string `json:"format,omitempty" jsonschema:"The form of the report: json (the default), text (the shortest) or sarif"`
	IncludeSubfolders *bool  `json:"include_subfolders,omitempty" jsonschema:"Lint a folder's subfolders too; true by default"`
	ConfigPath        string `json:"config_path,omitempty" jsonschema:"A config file to use in place of the nearest nelson-lint.json"`
}

type lintData struct {
	Path           string `json:"path"`
	Format         string `json:"format"`
	Status         int    `json:"status"`
	HasDiagnostics bool   `json:"has_diagnostics"`
	Files          int    `json:"files"`
}

func (s *server) addSourceTools() {
	addTool(s, tool[sourceFileInput, checkData]{
		name: "check_nelson_code", title: "Check a file",
		description: "Check one .m file without running it: syntax errors with line and column, Octave and Python habits, " +
			"calls to functions that Nelson lacks, and likely bugs. It fails only if Nelson could not parse the file.",
		effect: reads, run: checkCode,
	})
	addTool(s, tool[lintInput, lintData]{
		name: "lint_nelson_code", title: "Lint files",
		description: "Lint a .m file or a folder without running anything. The report is the output; findings do not fail the call.",
		effect:      reads, run: lintCode,
	})
	s.addFormatTools()
}

func checkCode(ctx context.Context, c *call, in sourceFileInput) (reply[checkData], error) {
	path, err := c.resolveSource(in.ScriptPath)
	if err != nil {
		return reply[checkData]{}, err
	}
	report, err := c.lint(ctx, lint.Request{Paths: []string{path}})
	if err != nil {
		return reply[checkData]{}, err
	}
	output, err := report.Render(lint.Text)
	if i := slices.IndexFunc(report.Diagnostics, lint.Diagnostic.StopsParsing); i >= 0 {
		d := report.Diagnostics[i]
		err = fmt.Errorf("%s does not parse: line %d, column %d: %s", d.File, d.Line, d.Column, d.Message)
	}
	kept := min(len(report.Diagnostics), maxDiagnostics)
	data := &checkData{Diagnostics: report.Diagnostics[:kept], Omitted: len(report.Diagnostics) - kept}
	return reply[checkData]{output: cmp.Or(output, "No problems found.\n"), data: data}, err
}

func lintCode(ctx context.Context, c *call, in lintInput) (reply[lintData], error) {
	format, err := lint.ParseFormat(cmp.Or(in.Format, string(lint.JSON)))
	if err != nil {
		return reply[lintData]{}, err
	}
	path, config, err := c.resolveSources(in.Path, in.ConfigPath)
	if err != nil {
		return reply[lintData]{}, err
	}
	report, err := c.lint(ctx, lint.Request{Paths: []string{path}, Config: config, Subfolders: in.IncludeSubfolders == nil || *in.IncludeSubfolders})
	if err != nil {
		return reply[lintData]{}, err
	}
	if report.Files == 0 {
		c.notice("There is no .m file to lint in " + path + ".")
	}
	data := &lintData{Path: path, Format: string(format), HasDiagnostics: len(report.Diagnostics) > 0, Files: report.Files}
	if report.Failed {
		data.Status = 1
	}
	output, err := report.Render(format)
	return reply[lintData]{output: output, data: data}, err
}

func (c *call) lint(ctx context.Context, request lint.Request) (lint.Report, error) {
	s := c.server
	request.Tree, request.Workspace = workspace.Within(s.root), s.root.Dir()
	request.Environment = s.lintEnvironment()
	if request.Environment.Has == nil {
		c.notice("The code was checked as Nelson, which is not in use here, so calls to functions that do not exist were not looked for.")
	}
	report, err := lint.Run(ctx, request)
	return report, c.explainOutside(err)
}

func (s *server) lintEnvironment() lint.Environment {
	environment := lint.Installed(s.installation, s.library)
	environment.Layer = s.layer
	return environment
}

// resolveSources resolves a .m file or a folder, and the config file if there is one.
func (c *call) resolveSources(path, config string) (resolved, resolvedConfig string, err error) {
	resolved, info, err := c.resolve(path)
	if err == nil && !info.IsDir() {
		resolved, err = c.resolveSource(path)
	}
	if err == nil && config != "" {
		resolvedConfig, _, err = c.resolve(config)
	}
	return resolved, resolvedConfig, err
}

// explainOutside words the refusal of a config file as that of an argument.
func (c *call) explainOutside(err error) error {
	if errors.Is(err, workspace.ErrLeavesTree) {
		return fmt.Errorf("%s %w %s (set by --workspace-root): %w", c.tool, workspace.ErrOutside, c.server.root.Dir(), err)
	}
	return err
}
