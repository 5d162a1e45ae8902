package format

import (
	"bytes"
	"context"
	"fmt"
	"path/filepath"

	"golang.org/x/sync/errgroup"

	"nelson-mcp/internal/syntax"
	"nelson-mcp/internal/workspace"
)

// Formatter formats files by their config files. It serves one run: it does
// not notice a config file that changes.
type Formatter struct {
	tree    workspace.Tree
	given   *config
	configs workspace.Nearest[config]
	ignored workspace.Nearest[exclusions]
}

// New returns a formatter for the files in tree. With no configPath, each file
// follows the nearest nelson-format.json.
func New(tree workspace.Tree, configPath string) (*Formatter, error) {
	f := &Formatter{tree: tree}
	f.configs = workspace.Nearest[config]{Tree: tree, Name: configName, Default: config{style: DefaultStyle},
		Load: func(path string) (config, error) { return loadConfig(tree, path) }}
	f.ignored = workspace.Nearest[exclusions]{Tree: tree, Name: ignoreName,
		Load: func(path string) (exclusions, error) { return loadIgnored(tree, path) }}
	if configPath != "" {
		given, err := loadConfig(tree, configPath)
		if err != nil {
			return nil, err
		}
		f.given = &given
	}
	return f, nil
}

func (f *Formatter) configFor(folder string) (config, error) {
	if f.given != nil {
		return *f.given, nil
	}
	return f.configs.For(folder)
}

// IgnoredError is the refusal of a file that a config file excludes.
type IgnoredError struct {
	Path string
	List string // the config file
}

func (e *IgnoredError) Error() string {
	return fmt.Sprintf("File is listed in %s: %s (see %s)", filepath.Base(e.List), e.Path, e.List)
}

// excludedBy returns the config file that excludes path, or "".
func (f *Formatter) excludedBy(path string, isFolder bool) (string, error) {
	ignored, err := f.ignored.For(filepath.Dir(path))
	if err != nil {
		return "", err
	}
	c, err := f.configFor(filepath.Dir(path))
	for _, e := range []exclusions{ignored, c.excluded} {
		if e.match(path, isFolder) {
			return e.file, err
		}
	}
	return "", err
}

// Files returns the files to format at path, a .m file or a folder. A file that
// is named and excluded gives an [*IgnoredError].
func (f *Formatter) Files(ctx context.Context, path string) ([]string, error) {
	isFolder, err := f.tree.IsFolder(path)
	if err != nil {
		return nil, err
	}
	if !isFolder {
		list, err := f.excludedBy(path, false)
		if err == nil && list != "" {
			return nil, &IgnoredError{path, list}
		}
		return []string{path}, err
	}
	c, err := f.configFor(path)
	if err != nil {
		return nil, err
	}
	return workspace.Walk(ctx, path, func(path string, isFolder bool) (bool, error) {
		if isFolder && !c.includeSubfolders {
			return false, nil
		}
		list, err := f.excludedBy(path, isFolder)
		return list == "", err
	})
}

// NothingFound explains a folder for which [Formatter.Files] returned no file.
func NothingFound(folder string) string {
	return fmt.Sprintf(`There is no .m file to format in %s. Subfolders count only with "includeSubfolders": true in %s.`, folder, configName)
}

// Change is a file as it is and as it should be.
type Change struct {
	Path          string
	before, after string
}

// NewChange describes a change that was made elsewhere, and that keeps every line where it is.
func NewChange(path, before, after string) Change { return Change{path, before, after} }

// Plan formats a file in memory.
func (f *Formatter) Plan(path string) (Change, error) {
	c, err := f.configFor(filepath.Dir(path))
	if err != nil {
		return Change{}, err
	}
	return f.plan(path, c.style)
}

func (f *Formatter) plan(path string, style Style) (Change, error) {
	data, err := f.tree.Read(path)
	var text string
	if err == nil {
		text, err = syntax.Decode(data)
	}
	if err == nil {
		text, err = Source(text, style)
	}
	if err != nil {
		return Change{}, fmt.Errorf("%s was left alone: %w", path, err)
	}
	if bytes.HasPrefix(data, []byte(syntax.ByteOrderMark)) {
		text = syntax.ByteOrderMark + text
	}
	return Change{path, string(data), text}, nil
}

// Apply writes a change, if it is needed.
func (f *Formatter) Apply(c Change) error {
	if !c.Needed() {
		return nil
	}
	if err := f.tree.Replace(c.Path, []byte(c.before), []byte(c.after)); err != nil {
		return fmt.Errorf("%s was left alone: %w", c.Path, err)
	}
	return nil
}

// Outcome is what became of one file.
type Outcome struct {
	Path   string
	Needed bool
	Err    error
}

// maxWriters is how many files are in hand at once. They share the flushes of the disk.
const maxWriters = 32

// All plans each file and, if write is set, applies the change.
func (f *Formatter) All(paths []string, write bool) []Outcome {
	outcomes := make([]Outcome, len(paths))
	var writers errgroup.Group
	writers.SetLimit(maxWriters)
	for i, path := range paths {
		c, err := f.configFor(filepath.Dir(path)) // its cache is not for concurrent use
		writers.Go(func() error {
			var change Change
			if err == nil {
				change, err = f.plan(path, c.style)
			}
			if err == nil && write {
				err = f.Apply(change)
			}
			outcomes[i] = Outcome{path, change.Needed(), err}
			return nil
		})
	}
	_ = writers.Wait() // each error is in its outcome
	return outcomes
}

// Needed reports whether the file is not yet formatted.
func (c Change) Needed() bool { return c.before != c.after }
