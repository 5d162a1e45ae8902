package session

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"nelson-mcp/internal/workspace"
)

var formatVerb = regexp.MustCompile(`%[-+ 0#.\d]*[a-zA-Z]`)

// dataFiles returns the files and folders that the texts of statements name, but for the user's functions.
func dataFiles(statements []*statement, functions []string) []string {
	folders, texts := set{}, set{}
	for _, s := range statements {
		if s.usesFolder {
			folders[s.call.Folder] = true
		}
		maps.Copy(texts, s.texts)
	}
	found := set{}
	for folder := range folders {
		for text := range texts {
			for _, path := range filesNamed(folder, text) {
				if !workspace.Contains(path, folder) && !slices.Contains(functions, path) {
					found[path] = true
				}
			}
		}
	}
	return slices.Sorted(maps.Keys(found))
}

// filesNamed takes a text for a name, for a pattern such as dir or sprintf is given, or for the end of a name.
func filesNamed(folder, text string) (paths []string) {
	if strings.Trim(text, `./\ *`) == "" || strings.ContainsAny(text, "\n\x00") {
		return nil
	}
	for _, extension := range []string{"", ".mat", ".nh5"} {
		if _, err := os.Stat(within(folder, text+extension)); err == nil {
			return []string{within(folder, text+extension)}
		}
	}
	pattern := formatVerb.ReplaceAllString(filepath.ToSlash(text), "*")
	if extension := filepath.Ext(pattern); len(extension) < 3 || strings.Contains(extension, "*") {
		return nil
	}
	if strings.ContainsAny(pattern[:1], "._") {
		pattern = "*" + pattern
	}
	matches, _ := doublestar.Glob(os.DirFS(folder), pattern, doublestar.WithFilesOnly()) // a text need not be a pattern
	for _, match := range matches {
		paths = append(paths, within(folder, match))
	}
	return paths
}

// changedSince reports whether a file is newer than the last call that could have read it.
func changedSince(path string, statements []*statement) (changed bool) {
	for _, s := range slices.Backward(statements) {
		if s.usesFolder {
			_ = filepath.WalkDir(path, func(_ string, entry fs.DirEntry, err error) error { // what cannot be read is no evidence
				if err == nil && !entry.IsDir() {
					info, err := entry.Info()
					changed = changed || err == nil && info.ModTime().After(s.call.time)
				}
				return nil
			})
			return changed
		}
	}
	return false
}
