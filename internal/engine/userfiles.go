package engine

import (
	"bytes"
	"crypto/sha256"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"nelson-mcp/internal/syntax"
)

// A file's time stamp moves in ticks, of up to two seconds on FAT. One that is
// younger than this when it is read may change again and keep its stamp.
const stampTick = 2 * time.Second

type stamp struct {
	size     int64
	modified time.Time
	trusted  bool
}

func stampOf(info fs.FileInfo) stamp {
	return stamp{size: info.Size(), modified: info.ModTime(), trusted: time.Since(info.ModTime()).Abs() > stampTick}
}

func (s stamp) holdsFor(info fs.FileInfo) bool {
	return s.trusted && s.size == info.Size() && s.modified.Equal(info.ModTime())
}

func nameOf(path string) string { return strings.TrimSuffix(filepath.Base(path), ".m") }

// isSpecialFolder reports whether a folder's functions come into reach with its parent, and not by their bare names.
func isSpecialFolder(name string) bool {
	return name == "private" || strings.HasPrefix(name, "@") || strings.HasPrefix(name, "+")
}

func isClassFolder(dir string) bool { return strings.HasPrefix(filepath.Base(dir), "@") }

func inSpecialFolder(path string) bool { return isSpecialFolder(filepath.Base(filepath.Dir(path))) }

type listing struct {
	stamp          stamp
	files, folders []string
}

// listingCache holds the folders of the last walk.
type listingCache map[string]listing

// walk visits the .m files of folders and of their special folders, each once and in order.
func (c *listingCache) walk(folders []string, visit func(path string)) {
	before, now := *c, listingCache{}
	var enter func(dir string)
	enter = func(dir string) {
		info, err := os.Stat(dir)
		if _, seen := now[dir]; seen || err != nil {
			return
		}
		list := before[dir]
		if !list.stamp.holdsFor(info) {
			list = readListing(dir, info)
		}
		now[dir] = list
		for _, path := range list.files {
			visit(path)
		}
		for _, below := range list.folders {
			enter(below)
		}
	}
	for _, dir := range folders {
		enter(dir)
	}
	*c = now
}

// stillHolds reports whether the last walk found root, and no file has since come or gone in any of its folders.
func (c *listingCache) stillHolds(root string) bool {
	for dir, list := range *c {
		if info, err := os.Stat(dir); err != nil || !list.stamp.holdsFor(info) {
			return false
		}
	}
	_, found := (*c)[root]
	return found
}

func readListing(dir string, info fs.FileInfo) listing {
	list := listing{stamp: stampOf(info)}
	entries, _ := os.ReadDir(dir) // the interpreter cannot read it either
	for _, entry := range entries {
		switch name := entry.Name(); {
		case entry.IsDir() && isSpecialFolder(name):
			list.folders = append(list.folders, filepath.Join(dir, name))
		case strings.HasSuffix(name, ".m"):
			list.files = append(list.files, filepath.Join(dir, name))
		}
	}
	return list
}

// fileChanges gathers changes to .m files until the interpreter has been told of them.
type fileChanges struct {
	paths []string
	// index is set when files have come or gone.
	index bool
}

func (c *fileChanges) add(path string, cameOrWent bool) {
	c.paths, c.index = append(c.paths, path), c.index || cameOrWent
}

type userFile struct {
	stamp  stamp
	digest [sha256.Size]byte
	// marked is set for a file that starts with a byte-order mark.
	marked bool
}

// userFiles are the user's .m files that a call can reach.
type userFiles struct {
	listings listingCache
	files    map[string]userFile
	// byName is the file that a bare name leads to.
	byName map[string]string
}

// scan looks at folders, strongest first, and notes in changes how they differ
// from the last scan. After a call, a file that is new is as the call has read it.
func (u *userFiles) scan(folders []string, afterCall bool, changes *fileChanges) {
	before := u.files
	u.files, u.byName = make(map[string]userFile, len(before)), make(map[string]string, len(before))
	u.listings.walk(folders, func(path string) {
		old, known := before[path]
		file, ok := readUserFile(path, old)
		if !ok {
			return
		}
		u.files[path] = file
		if name := nameOf(path); u.byName[name] == "" && !inSpecialFolder(path) {
			u.byName[name] = path
		}
		switch {
		case !known && afterCall:
			changes.index = true
		case file.digest != old.digest:
			changes.add(path, !known)
		}
	})
	for path := range before {
		if _, ok := u.files[path]; !ok {
			changes.add(path, true)
		}
	}
}

// method returns the user's file for a method, such as @double/max.m, or "".
func (u *userFiles) method(like string) string {
	suffix := string(filepath.Separator) + filepath.Join(filepath.Base(filepath.Dir(like)), filepath.Base(like))
	for path := range u.files {
		if strings.HasSuffix(path, suffix) {
			return path
		}
	}
	return ""
}

func (u *userFiles) hasMethods() bool {
	for dir := range u.listings {
		if isClassFolder(dir) {
			return true
		}
	}
	return false
}

func readUserFile(path string, old userFile) (userFile, bool) {
	info, err := os.Stat(path)
	switch {
	case err != nil || !info.Mode().IsRegular():
		return userFile{}, false
	case old.stamp.holdsFor(info):
		return old, true
	case info.Size() > MaxScriptBytes:
		return userFile{digest: sha256.Sum256([]byte(info.ModTime().String()))}, true
	}
	data, err := os.ReadFile(path)
	return userFile{stamp: stampOf(info), digest: sha256.Sum256(data), marked: bytes.HasPrefix(data, []byte(syntax.ByteOrderMark))}, err == nil
}
