package workspace

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// ErrNotSource is the refusal of a file of another kind.
var ErrNotSource = errors.New("expected a .m file or a folder")

// IsSource reports whether path is named like Nelson source.
func IsSource(path string) bool { return strings.EqualFold(filepath.Ext(path), ".m") }

// IsFolder reports whether path is a folder. Anything else must be a .m file.
func (t Tree) IsFolder(path string) (bool, error) {
	folder, name, err := t.resolve(path)
	if err != nil {
		return false, fmt.Errorf("%s: %w", path, err)
	}
	info, err := os.Stat(filepath.Join(folder, name))
	switch {
	case err != nil:
		return false, fmt.Errorf("%s: %w", path, plain(err))
	case !info.IsDir() && !IsSource(path):
		return false, fmt.Errorf("%s: %w", path, ErrNotSource)
	}
	return info.IsDir(), nil
}

func isPassedOver(entry fs.DirEntry) bool {
	return strings.HasPrefix(entry.Name(), ".") || entry.Name() == "node_modules"
}

// Walk returns the .m files below a folder, in order. It asks keep about each
// file and subfolder, passes over hidden ones, and follows no link to a folder.
func Walk(ctx context.Context, folder string, keep func(path string, isFolder bool) (bool, error)) ([]string, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", folder, plain(err))
	}
	var files []string
	for _, entry := range entries {
		if isPassedOver(entry) || !entry.IsDir() && !IsSource(entry.Name()) {
			continue
		}
		path := filepath.Join(folder, entry.Name())
		switch kept, err := keep(path, entry.IsDir()); {
		case err != nil:
			return nil, err
		case kept && entry.IsDir():
			below, err := Walk(ctx, path, keep)
			if err != nil {
				return nil, err
			}
			files = append(files, below...)
		case kept:
			files = append(files, path)
		}
	}
	return files, nil
}

// maxIndexEntries bounds the search for function names, since the folder given
// may be a whole home directory.
const maxIndexEntries = 100_000

// Functions returns the nearest folder that holds each name which the files below
// some folders make callable: functions, scripts, MEX files, @classes and +packages.
func Functions(folders ...string) map[string]string {
	names := map[string]string{}
	add := func(name, folder string) { names[name] = cmp.Or(names[name], folder) }
	seen := map[string]bool{}
	queue := append([]string(nil), folders...)
	for count := 0; len(queue) > 0 && count < maxIndexEntries; queue = queue[1:] {
		if seen[queue[0]] {
			continue
		}
		seen[queue[0]] = true
		entries, _ := os.ReadDir(queue[0]) // what cannot be read cannot be called
		count += len(entries)
		for _, entry := range entries {
			name, ext := entry.Name(), filepath.Ext(entry.Name())
			switch {
			case isPassedOver(entry):
			case entry.IsDir():
				queue = append(queue, filepath.Join(queue[0], name))
				if name[0] == '@' || name[0] == '+' {
					add(name[1:], queue[0])
				}
			case IsSource(name) || strings.HasPrefix(ext, ".mex") || strings.HasPrefix(ext, ".nex"):
				add(strings.TrimSuffix(name, ext), queue[0])
			}
		}
	}
	return names
}
