package watch

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/fsnotify/fsnotify"
	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// rig records what a watch of root reports.
type rig struct {
	t    *testing.T
	root string

	mu       sync.Mutex
	started  bool
	found    []string
	troubles string
}

func newRig(t *testing.T) *rig {
	t.Parallel()
	return &rig{t: t, root: filepath.Join(t.TempDir(), "my project")}
}

func (r *rig) trouble(message string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.troubles += message
}

func (r *rig) record(files []File, _ bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.started = true
	for _, file := range files {
		r.found = append(r.found, filepath.ToSlash(strings.TrimPrefix(file.Path, r.root+string(filepath.Separator))))
	}
}

func (r *rig) run(watch func(context.Context)) {
	var running sync.WaitGroup
	running.Go(func() { watch(r.t.Context()) })
	r.t.Cleanup(running.Wait)
	r.until("the first listing", func() bool { return r.started })
}

func (r *rig) watch(folder Folder) {
	folder.Root = r.root
	r.run(func(ctx context.Context) { folder.Watch(ctx, r.record, r.trouble) })
}

func (r *rig) until(what string, done func() bool) {
	r.t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		r.mu.Lock()
		ok := done()
		r.mu.Unlock()
		if ok {
			return
		}
	}
	r.t.Fatalf("gave up waiting for %s", what)
}

// await waits for the last of the names, and wants no others to have been found.
func (r *rig) await(names ...string) {
	r.t.Helper()
	var got []string
	r.until(names[len(names)-1], func() bool {
		got = slices.Compact(slices.Sorted(slices.Values(r.found)))
		return slices.Contains(got, names[len(names)-1])
	})
	if !slices.Equal(got, slices.Sorted(slices.Values(names))) {
		r.t.Errorf("found %q, want %q", got, names)
	}
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) save(names ...string) {
	r.t.Helper()
	for _, name := range names {
		path := filepath.Join(r.root, name)
		r.must(os.MkdirAll(filepath.Dir(path), 0o700))
		r.must(os.WriteFile(path, []byte(name), 0o600))
	}
}

func (r *rig) makeFolders(parent string, count int) {
	for i := range count {
		r.must(os.MkdirAll(filepath.Join(r.root, parent, fmt.Sprint(i/100), fmt.Sprint(i)), 0o700))
	}
}

func TestFindsPNGsAndNothingElse(t *testing.T) {
	r := newRig(t)
	r.save("old.png", "notes.txt", ".hidden.png", ".git/a.png", "engine/logo.png", "folder.png/inner.txt")
	r.watch(Folder{Skip: []string{filepath.Join(r.root, "engine")}})
	r.await("old.png")
	r.save("venv/b.png", "engine/new.png", "new/deep/é 1.PNG")
	r.await("old.png", "new/deep/é 1.PNG")
}

func TestRenamedIntoPlace(t *testing.T) {
	r := newRig(t)
	r.save("a.tmp", ".staging/b.png")
	r.watch(Folder{})
	r.must(os.Rename(filepath.Join(r.root, "a.tmp"), filepath.Join(r.root, "a.png")))
	r.await("a.png")
	r.must(os.Rename(filepath.Join(r.root, ".staging"), filepath.Join(r.root, "out")))
	r.await("a.png", "out/b.png")
}

func TestFoldersDeletedAndMadeAgain(t *testing.T) {
	r := newRig(t)
	r.watch(Folder{})
	r.save("out/a.png")
	r.await("out/a.png")
	r.must(os.RemoveAll(filepath.Join(r.root, "out")))
	r.save("out/b.png")
	r.await("out/a.png", "out/b.png")
	r.must(os.RemoveAll(r.root))
	r.save("out/c.png")
	r.await("out/a.png", "out/b.png", "out/c.png")
}

func TestHugeNodeModulesCostsNoWatch(t *testing.T) {
	r := newRig(t)
	r.makeFolders("node_modules", MaxFolders+1)
	r.save("node_modules/icon.png")
	r.watch(Folder{})
	r.save("a.png")
	r.await("a.png")
	r.until("no trouble", func() bool { return r.troubles == "" })
}

func TestVastTreeSaysSoAndMakesRoomForANewFolder(t *testing.T) {
	r := newRig(t)
	r.makeFolders("data", MaxFolders+1)
	r.watch(Folder{})
	r.until("the warning", func() bool { return strings.Contains(r.troubles, "more than 5000 folders") })
	r.save("out/a.png")
	r.await("out/a.png")
}

func TestWatchLimitSaysSoAndPolls(t *testing.T) {
	r := newRig(t)
	r.save("a.png")
	tree := newTree(Folder{Root: r.root}, r.trouble)
	tree.subscribe = func(string) error { return syscall.ENOSPC }
	r.run(func(ctx context.Context) { tree.run(ctx, r.record) })
	r.until("the warning", func() bool { return strings.Contains(r.troubles, "max_user_watches") })
	r.until("its cause", func() bool { return strings.Contains(r.troubles, "(too many watches)") })
	r.save("new/b.png")
	r.await("a.png", "new/b.png")
}

func TestLostEventsAreMadeUpFor(t *testing.T) {
	r := newRig(t)
	r.save("a.png")
	failures := make(chan error)
	tree := newTree(Folder{Root: r.root}, r.trouble)
	tree.subscribe, tree.failures = func(string) error { return nil }, failures
	r.run(func(ctx context.Context) { tree.run(ctx, r.record) })
	r.save("new/b.png")
	failures <- errors.New("queue overflow")
	r.await("a.png", "new/b.png")
}

// watchWithin watches as on macOS, and returns a function that lists the folders which have a watch.
func (r *rig) watchWithin(limit *budget) (watched func() []string) {
	watcher, err := fsnotify.NewWatcher()
	r.must(err)
	r.t.Cleanup(func() {
		r.must(watcher.Close())
		if limit.spent != 0 {
			r.t.Errorf("%d descriptors were not given back", limit.spent)
		}
	})
	tree := newTree(Folder{Root: r.root}, r.trouble)
	tree.budget, tree.subscribe, tree.events = limit, watcher.Add, watcher.Events
	tree.unsubscribe = func(dir string) { _ = watcher.Remove(dir) }
	r.run(func(ctx context.Context) { tree.run(ctx, r.record) })
	return watcher.WatchList
}

func TestFolderOverTheBudgetIsPolled(t *testing.T) {
	r := newRig(t)
	r.save("big/1", "big/2", "big/3", "big/4", "big/5", "big/6", "small/1")
	watched := r.watchWithin(&budget{limit: 8})
	r.until("the warning", func() bool { return strings.Contains(r.troubles, "more than the 8 files") })
	if got := slices.Sorted(slices.Values(watched())); !slices.Equal(got, []string{r.root, filepath.Join(r.root, "small")}) {
		t.Errorf("watched %q", got)
	}
	r.save("big/a.png")
	r.await("big/a.png")
}

func TestFolderThatOutgrowsTheBudgetIsPolledUntilItShrinks(t *testing.T) {
	r := newRig(t)
	r.save("out/1")
	watched := r.watchWithin(&budget{limit: 6})
	r.save("out/2", "out/3", "out/4", "out/a.png")
	r.until("the watch to end", func() bool { return len(watched()) == 1 && r.troubles != "" })
	r.await("out/a.png")
	for _, name := range []string{"1", "2", "3"} {
		r.must(os.Remove(filepath.Join(r.root, "out", name)))
	}
	r.until("the watch to return", func() bool { return len(watched()) == 2 })
}
