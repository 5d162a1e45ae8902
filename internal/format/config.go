package format

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"nelson-mcp/internal/workspace"
)

const (
	configName    = "nelson-format.json"
	ignoreName    = "nelson-format-ignore.json"
	maxIndentSize = 16
)

type config struct {
	style             Style
	includeSubfolders bool
	excluded          exclusions
}

// exclusions are the "excludePathContains" of one file.
type exclusions struct {
	file  string
	parts []string
}

func newExclusions(file string, parts []string) exclusions {
	e := exclusions{file: file}
	for _, part := range parts {
		if part = strings.TrimPrefix(strings.ReplaceAll(part, `\`, "/"), "**/"); part != "" {
			e.parts = append(e.parts, part)
		}
	}
	return e
}

func (e exclusions) match(path string, isFolder bool) bool {
	if len(e.parts) == 0 {
		return false
	}
	rel, err := filepath.Rel(filepath.Dir(e.file), path)
	if err != nil {
		rel = path // on another drive
	}
	rel = filepath.ToSlash(rel)
	if isFolder {
		rel += "/"
	}
	return slices.ContainsFunc(e.parts, func(part string) bool { return strings.Contains(rel, part) })
}

func loadConfig(tree workspace.Tree, path string) (config, error) {
	file := struct {
		Schema              string   `json:"$schema"`
		IndentSize          int      `json:"indentSize"`
		FullFormat          bool     `json:"fullFormat"`
		IncludeSubfolders   bool     `json:"includeSubfolders"`
		ExcludePathContains []string `json:"excludePathContains"`
	}{IndentSize: DefaultStyle.IndentSize, FullFormat: DefaultStyle.Full}
	if err := workspace.ReadJSON(tree, path, &file, workspace.RefuseUnknown); err != nil {
		return config{}, err
	}
	if file.IndentSize < 1 || file.IndentSize > maxIndentSize {
		return config{}, fmt.Errorf("%s: \"indentSize\" must be from 1 to %d, not %d", path, maxIndentSize, file.IndentSize)
	}
	return config{Style{file.IndentSize, file.FullFormat}, file.IncludeSubfolders, newExclusions(path, file.ExcludePathContains)}, nil
}

func loadIgnored(tree workspace.Tree, path string) (exclusions, error) {
	var file struct {
		ExcludePathContains []string `json:"excludePathContains"`
	}
	// Nelson's own copy also configures the formatters of its other languages.
	err := workspace.ReadJSON(tree, path, &file, workspace.IgnoreUnknown)
	return newExclusions(path, file.ExcludePathContains), err
}
