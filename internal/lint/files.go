package lint

import (
	"bytes"
	"context"
	"errors"
	"path/filepath"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"nelson-mcp/internal/syntax"
	"nelson-mcp/internal/workspace"
)

// Request says what to lint. Its paths are absolute.
type Request struct {
	Tree workspace.Tree
	// Paths are .m files and folders. A file named here is linted even if a
	// config file excludes it.
	Paths      []string
	Subfolders bool
	// Config overrides the nearest nelson-lint.json of each file.
	Config string
	// Workspace is a folder whose functions the code may call, besides those
	// next to it. It may be empty.
	Workspace   string
	Environment Environment
	// Base is the folder that the report names files from. Without it they keep their whole paths.
	Base string
	// Fix writes the mends into the files first, so that the report is of what is left.
	Fix bool
}

// Report is the outcome of a run.
type Report struct {
	Files       int
	Diagnostics []Diagnostic
	// Failed is set if a finding is at least as severe as its ci.failOn.
	Failed bool
	Fixed  []Fixed
}

// maxWorkers bounds how many syntax trees are in memory at once.
const maxWorkers = 4

// Run lints files. A file that cannot be read is a finding; a path or a config
// file that cannot be used is an error.
func Run(ctx context.Context, req Request) (Report, error) {
	configFor, err := configFinder(req)
	if err != nil {
		return Report{}, err
	}
	files, folders, err := collect(ctx, req, configFor)
	if err != nil {
		return Report{}, err
	}
	names := sync.OnceValue(func() map[string]string { return workspace.Functions(folders...) })
	env := req.Environment
	env.Defined = func(name string) bool { return names()[name] != "" }

	configs := make([]*config, len(files))
	for i, path := range files {
		if configs[i], err = configFor(filepath.Dir(path)); err != nil {
			return Report{}, err
		}
	}
	found := make([][]Diagnostic, len(files))
	fixed := make([]*Fixed, len(files))
	var workers errgroup.Group
	workers.SetLimit(maxWorkers)
	for i, path := range files {
		workers.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			if req.Fix {
				fixed[i] = fixFile(req.Tree, path, env, configs[i])
			}
			found[i] = lintFile(req.Tree, path, env, configs[i])
			return nil
		})
	}
	if err := workers.Wait(); err != nil {
		return Report{}, err
	}

	report := Report{Files: len(files), Diagnostics: []Diagnostic{}}
	for i, path := range files {
		name := workspace.Relative(req.Base, path)
		if fixed[i] != nil {
			fixed[i].File = name
			report.Fixed = append(report.Fixed, *fixed[i])
		}
		for _, d := range found[i] {
			d.File = name
			report.Failed = report.Failed || configs[i].fails(d)
			report.Diagnostics = append(report.Diagnostics, d)
		}
	}
	return report, nil
}

func configFinder(req Request) (func(folder string) (*config, error), error) {
	load := func(path string) (*config, error) { return loadConfig(req.Tree, path) }
	if req.Config == "" {
		nearest := workspace.Nearest[*config]{Tree: req.Tree, Name: configName, Load: load, Default: defaultConfig()}
		return nearest.For, nil
	}
	given, err := load(req.Config)
	return func(string) (*config, error) { return given, nil }, err
}

// collect returns the files to lint, each once, and the folders whose functions they may call.
func collect(ctx context.Context, req Request, configFor func(string) (*config, error)) (files, folders []string, err error) {
	keep := func(path string, isFolder bool) (bool, error) {
		c, err := configFor(filepath.Dir(path))
		return err == nil && (req.Subfolders || !isFolder) && c.keeps(path, isFolder), err
	}
	for _, path := range req.Paths {
		isFolder, err := req.Tree.IsFolder(path)
		if err != nil {
			return nil, nil, err
		}
		if !isFolder {
			files, folders = append(files, path), append(folders, filepath.Dir(path))
			continue
		}
		below, err := workspace.Walk(ctx, path, keep)
		if err != nil {
			return nil, nil, err
		}
		files, folders = append(files, below...), append(folders, path)
	}
	if req.Workspace != "" {
		folders = append(folders, req.Workspace)
	}
	slices.Sort(files)
	return slices.Compact(files), folders, nil
}

func lintFile(tree workspace.Tree, path string, env Environment, c *config) []Diagnostic {
	data, err := tree.Read(path)
	var text string
	if err == nil {
		text, err = syntax.Decode(data)
	}
	if err == nil {
		return lintText(path, text, bytes.HasPrefix(data, []byte(syntax.ByteOrderMark)), env, c)
	}
	if c.level(syntaxError) == Allow {
		return nil
	}
	line := 1
	if bad, ok := errors.AsType[*syntax.EncodingError](err); ok {
		line = bad.Line
	}
	return []Diagnostic{syntaxError.diagnostic(path, c.level(syntaxError), Range{line, 1, line, 1}, "the file cannot be read: "+err.Error())}
}

func lintText(path, text string, hasMark bool, env Environment, c *config) []Diagnostic {
	p := newPass(path, text, env, c)
	p.hasMark = hasMark
	p.findSilencers()
	return p.run(allRules)
}
