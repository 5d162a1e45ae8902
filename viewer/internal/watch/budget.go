package watch

import (
	"errors"
	"fmt"
	"os"
	"sync"

	"github.com/fsnotify/fsnotify"
)

// budget bounds the descriptors that watches hold. On macOS, a folder's watch keeps
// each of its entries open, and a program that has run out can open no file at all.
type budget struct {
	limit int

	mu    sync.Mutex
	spent int
}

// processBudget is shared by all folders. It is a fifth of the 10,240 that older Macs allow a process.
var processBudget = budget{limit: 2000}

var errOverBudget = errors.New("too many files to watch")

// spend takes count descriptors, or gives them back if it is negative. It takes none unless there are enough.
func (b *budget) spend(count int) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.spent+count > b.limit {
		return false
	}
	b.spent += count
	return true
}

// watch subscribes to a folder, if the budget allows.
func (t *tree) watch(dir string) error {
	if t.budget != nil {
		entries, _ := os.ReadDir(dir) // the caller lists it too
		if !t.hold(dir, 1+len(entries)) {
			return errOverBudget
		}
	}
	err := t.subscribe(dir)
	if err != nil {
		t.unwatch(dir)
	}
	return err
}

func (t *tree) unwatch(dir string) {
	t.unsubscribe(dir)
	if t.budget != nil {
		t.budget.spend(-t.held[dir])
		delete(t.held, dir)
	}
}

// hold sets how many descriptors a folder has, and reports whether the budget allows that.
func (t *tree) hold(dir string, count int) bool {
	if !t.budget.spend(count - t.held[dir]) {
		t.warn("budget", fmt.Sprintf("The watched folders hold more than the %d files that the viewer keeps open, "+
			"so new PNGs in parts of %s show a second late.", t.budget.limit, t.Root))
		return false
	}
	t.held[dir] = count
	return true
}

// account follows the entries that come and go in a folder. One that outgrows the budget is polled.
func (t *tree) account(dir string, event fsnotify.Event) {
	count, counted := t.held[dir]
	switch {
	case !counted:
	case event.Has(fsnotify.Remove | fsnotify.Rename):
		t.hold(dir, max(1, count-1))
	case event.Has(fsnotify.Create) && !t.hold(dir, count+1):
		t.unwatch(dir)
		t.watched[dir] = false
	}
}
