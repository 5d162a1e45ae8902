package gallery

import (
	"context"
	"time"

	"github.com/fsnotify/fsnotify"
)

// pollInterval paces the look for what no event announces: a server that has
// died, or any change where the system has no watch left.
const pollInterval = time.Second

// dirWatcher wakes a loop when one of some folders may have changed.
type dirWatcher struct {
	watcher *fsnotify.Watcher // nil where there is none to be had
}

func newDirWatcher() dirWatcher {
	watcher, _ := fsnotify.NewBufferedWatcher(1024) // polling finds the same a little later
	return dirWatcher{watcher}
}

func (a dirWatcher) watch(dir string) {
	if a.watcher != nil {
		_ = a.watcher.Add(dir)
	}
}

func (a dirWatcher) unwatch(dir string) {
	if a.watcher != nil {
		_ = a.watcher.Remove(dir)
	}
}

func (a dirWatcher) close() {
	if a.watcher != nil {
		_ = a.watcher.Close()
	}
}

// await returns at a sign of change or after a while, and reports whether to go on.
func (a dirWatcher) await(ctx context.Context, longest time.Duration) bool {
	var events <-chan fsnotify.Event
	var failures <-chan error
	if a.watcher != nil {
		events, failures = a.watcher.Events, a.watcher.Errors
	}
	select {
	case <-ctx.Done():
	case <-time.After(longest):
	case <-failures: // an overflow, which is a sign like any other
	case <-events:
		for range len(events) {
			<-events
		}
	}
	return ctx.Err() == nil
}
