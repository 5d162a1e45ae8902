// Package watch reports the PNG files that are saved under a folder.
package watch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	// MaxFolders bounds the folders followed under one root. The shallowest come first.
	MaxFolders = 5000
	// settleTime gathers the many writes of one save.
	settleTime = 40 * time.Millisecond
	// pollInterval paces the look at folders that have no watch.
	pollInterval = time.Second
)

// dependencyFolders hold other people's pictures, and very many subfolders.
var dependencyFolders = []string{"node_modules", "__pycache__", "site-packages", "venv"}

// Folder is a tree to watch. Hidden folders, dependencies and links to folders are left out.
type Folder struct {
	Root string
	// Since leaves out older files among those that are there at the start.
	Since time.Time
	// Skip lists subfolders to leave out.
	Skip []string
}

// File is a PNG as it was when it was seen. It may be half written.
type File struct {
	Path     string
	Size     int64
	Modified time.Time
}

// IsPNG goes by the name alone.
func IsPNG(path string) bool { return strings.EqualFold(filepath.Ext(path), ".png") }

// Watch calls found with the files that are there, even if none, and then with
// those that appear or change, oldest first, until ctx ends. It tells trouble
// of anything that limits it.
func (f Folder) Watch(ctx context.Context, found func(files []File, initial bool), trouble func(string)) {
	t := newTree(f, trouble)
	if runtime.GOOS == "darwin" {
		t.budget = &processBudget
	}
	if watcher, err := fsnotify.NewWatcher(); err != nil {
		t.subscribe = func(string) error { return err }
	} else {
		defer func() { _ = watcher.Close() }()
		t.subscribe, t.events, t.failures = watcher.Add, watcher.Events, watcher.Errors
		t.unsubscribe = func(dir string) { _ = watcher.Remove(dir) } // a deleted folder has lost its watch already
	}
	t.run(ctx, found)
}

type tree struct {
	Folder
	trouble     func(string)
	subscribe   func(dir string) error
	unsubscribe func(dir string)
	events      <-chan fsnotify.Event
	failures    <-chan error
	budget      *budget        // nil where a watch costs no descriptors
	held        map[string]int // descriptors, by folder

	root    fs.FileInfo     // nil while it is missing
	watched map[string]bool // by folder; false for one that is polled
	seen    map[string]File
	touched map[string]bool // files to look at; true where a write was announced
	warned  map[string]bool
}

func newTree(f Folder, trouble func(string)) *tree {
	f.Root = filepath.Clean(f.Root)
	return &tree{
		Folder: f, trouble: trouble, unsubscribe: func(string) {}, held: map[string]int{},
		watched: map[string]bool{}, seen: map[string]File{}, touched: map[string]bool{}, warned: map[string]bool{},
	}
}

func (t *tree) run(ctx context.Context, found func([]File, bool)) {
	if t.budget != nil {
		defer t.forget(t.Root)
	}
	t.poll(ctx)
	found(slices.DeleteFunc(t.collect(), func(f File) bool { return f.Modified.Before(t.Since) }), true)

	tick := time.NewTicker(pollInterval)
	defer tick.Stop()
	var settled <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case event := <-t.events:
			t.handle(ctx, event)
		case <-t.failures: // events were lost
			t.forget(t.Root)
			t.scan(ctx, t.Root)
		case <-tick.C:
			t.poll(ctx)
		case <-settled:
			settled = nil
			if files := t.collect(); len(files) > 0 {
				found(files, false)
			}
		}
		if settled == nil && len(t.touched) > 0 {
			settled = time.After(settleTime)
		}
	}
}

func (t *tree) handle(ctx context.Context, event fsnotify.Event) {
	path := filepath.Clean(event.Name)
	t.account(filepath.Dir(path), event)
	if event.Has(fsnotify.Remove | fsnotify.Rename) {
		delete(t.seen, path)
		t.forget(path)
	}
	if event.Has(fsnotify.Create) && !t.skips(path) {
		if info, err := os.Lstat(path); err == nil && info.IsDir() {
			t.scan(ctx, path)
		}
	}
	if event.Has(fsnotify.Create|fsnotify.Write) && IsPNG(path) {
		t.touched[path] = true
	}
}

// poll covers what events do not: a root that comes back, and folders without a watch.
func (t *tree) poll(ctx context.Context) {
	root, err := os.Stat(t.Root)
	_, followed := t.watched[t.Root]
	if err != nil || !followed || !os.SameFile(root, t.root) {
		t.forget(t.Root)
		if t.root = root; err == nil {
			t.scan(ctx, t.Root)
		}
		return
	}
	for _, dir := range slices.Collect(maps.Keys(t.watched)) {
		if watched, known := t.watched[dir]; known && !watched {
			t.scan(ctx, dir)
		}
	}
}

// scan follows a folder and those below it that are new, breadth first.
func (t *tree) scan(ctx context.Context, top string) {
	for queue := []string{top}; len(queue) > 0 && ctx.Err() == nil; queue = queue[1:] {
		dir := queue[0]
		if _, known := t.watched[dir]; !known && !t.makeRoom(dir) {
			return
		}
		// The watch comes before the listing, so that no file falls between them.
		watchErr := t.watch(dir)
		t.watched[dir] = watchErr == nil
		entries, err := os.ReadDir(dir)
		if err != nil {
			if dir == t.Root && !errors.Is(err, fs.ErrNotExist) {
				t.warn("unreadable", "A watched folder cannot be read: "+err.Error())
			}
			t.forget(dir)
			continue
		}
		if watchErr != nil && !errors.Is(watchErr, errOverBudget) {
			if errors.Is(watchErr, syscall.ENOSPC) { // inotify's code for its limit, whose text blames the disk
				watchErr = errors.New("too many watches")
			}
			t.warn("limit", fmt.Sprintf("The system refused to watch all of %s (%v), so new PNGs there show a second late. "+
				"On Linux, raise fs.inotify.max_user_watches and max_user_instances.", t.Root, watchErr))
		}
		for _, entry := range entries {
			path := filepath.Join(dir, entry.Name())
			if _, known := t.watched[path]; entry.IsDir() && !known && !t.skips(path) {
				queue = append(queue, path)
			} else if IsPNG(path) && !t.touched[path] {
				t.touched[path] = false
			}
		}
	}
}

// makeRoom reports whether one more folder may be followed. At the limit, a
// deeper one gives way, so that a new output folder is not lost to a vast old tree.
func (t *tree) makeRoom(dir string) bool {
	if len(t.watched) < MaxFolders {
		return true
	}
	t.warn("wide", fmt.Sprintf("%s has more than %d folders, and the deepest are not watched. Open a subfolder to see its PNGs.", t.Root, MaxFolders))
	deepest := dir
	for other := range t.watched {
		if depth(other) > depth(deepest) {
			deepest = other
		}
	}
	t.forget(deepest)
	return deepest != dir
}

func depth(path string) int { return strings.Count(path, string(filepath.Separator)) }

func (t *tree) skips(dir string) bool {
	name := filepath.Base(dir)
	return strings.HasPrefix(name, ".") || slices.Contains(dependencyFolders, name) || slices.Contains(t.Skip, dir)
}

// forget stops following a folder and those below it.
func (t *tree) forget(top string) {
	if _, known := t.watched[top]; !known {
		return
	}
	below := top + string(filepath.Separator)
	for dir := range t.watched {
		if dir == top || strings.HasPrefix(dir, below) {
			t.unwatch(dir)
			delete(t.watched, dir)
		}
	}
}

// collect returns the touched files that may have changed.
func (t *tree) collect() []File {
	var files []File
	for path, written := range t.touched {
		info, err := os.Stat(path)
		if err != nil || !info.Mode().IsRegular() || strings.HasPrefix(info.Name(), ".") {
			continue
		}
		file := File{Path: path, Size: info.Size(), Modified: info.ModTime()}
		if last := t.seen[path]; written || last.Size != file.Size || !last.Modified.Equal(file.Modified) {
			t.seen[path] = file
			files = append(files, file)
		}
	}
	t.touched = map[string]bool{}
	slices.SortFunc(files, func(a, b File) int { return cmp.Or(a.Modified.Compare(b.Modified), cmp.Compare(a.Path, b.Path)) })
	return files
}

func (t *tree) warn(topic, message string) {
	if !t.warned[topic] {
		t.warned[topic] = true
		t.trouble(message)
	}
}
