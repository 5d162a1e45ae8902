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
