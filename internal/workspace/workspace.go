// Package workspace confines the paths that are given to tools, and finds, reads
// and rewrites source files without leaving the folder that they are confined to.
package workspace

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// ErrOutside is wrapped by the refusal of a path that leaves the root.
var ErrOutside = errors.New("refuses paths outside workspace root")

// Root is a folder that paths must stay inside.
type Root struct {
	dir string // with no symbolic link in it
}

// Open returns the root at dir, which must be a folder.
func Open(dir string) (Root, error) {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return Root{}, err
	}
	resolved, err := filepath.EvalSymlinks(absolute)
	if err != nil {
		return Root{}, err
	}
	if info, err := os.Stat(resolved); err != nil || !info.IsDir() {
		return Root{}, fmt.Errorf("%s is not a folder", absolute)
	}
	return Root{dir: resolved}, nil
}

// Dir returns the root's absolute path.
func (r Root) Dir() string { return r.dir }

// Resolve returns the real path and the kind of an existing file or folder
// inside the root. A relative path starts from the root. Links are followed
// here rather than through os.Root, which refuses an absolute link even to a
// place inside, and because the engine is handed names, not open files.
func (r Root) Resolve(path string) (string, fs.FileInfo, error) {
	full := filepath.Clean(path)
	if !filepath.IsAbs(full) {
		full = filepath.Join(r.dir, full)
	}
	resolved, err := filepath.EvalSymlinks(full)
	switch {
	case err == nil && Contains(r.dir, resolved):
		info, err := os.Stat(resolved)
		return resolved, info, err
	case err == nil || !r.wouldHold(full):
		return "", nil, fmt.Errorf("%w %s: %q. Start the server with --workspace-root set to your project's folder", ErrOutside, r.dir, path)
	case errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR):
		return "", nil, fmt.Errorf("path does not exist: %q (relative paths start from the workspace root %s, set by --workspace-root)", path, r.dir)
	default:
		return "", nil, fmt.Errorf("cannot open %q: %w", path, err)
	}
}

// wouldHold judges a missing path by its nearest existing folder, so that a
// refusal does not tell what exists outside the root.
func (r Root) wouldHold(path string) bool {
	for parent := filepath.Dir(path); parent != path; path, parent = parent, filepath.Dir(parent) {
		if resolved, err := filepath.EvalSymlinks(parent); err == nil {
			return Contains(r.dir, resolved)
		}
	}
	return false
}

// Contains reports whether path is dir or lies below it, going by the names alone.
func Contains(dir, path string) bool {
	relative, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(relative)
}

// TooWide reports whether dir is all of a home directory or a disk, or more.
func TooWide(dir string) bool {
	if filepath.Dir(dir) == dir {
		return true
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return false
	}
	root, err := Open(home)
	return err == nil && Contains(dir, root.dir)
}
