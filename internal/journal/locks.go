package journal

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// A viewer holds two locks. Only viewers contend for the first. ViewerRunning
// probes the second, so a probe cannot turn a starting viewer away.
const (
	instanceLock = "instance.lock"
	runningLock  = "running.lock"
	// trimLock is held by a server while it removes old history.
	trimLock = "trim.lock"
)

// ErrViewerRunning is what all viewers but the first get when they lock.
var ErrViewerRunning = errors.New("a viewer is already running")

func isLocked(path string) bool {
	lock := flock.New(path, flock.SetFlag(os.O_RDONLY))
	free, err := lock.TryRLock()
	_ = lock.Close()
	return err == nil && !free
}

// Live reports whether the session's server still runs. A server holds a lock
// for its whole life, so the answer is right after a crash too.
func (s Session) Live() bool { return isLocked(s.lockPath()) }

// ViewerRunning reports whether the user has a viewer open.
func ViewerRunning(state State) bool { return isLocked(filepath.Join(state.ViewerDir(), runningLock)) }

// ViewerLock is held by the user's one viewer.
type ViewerLock struct{ first, running *flock.Flock }

// NewViewerLock returns a lock that is not yet held.
func NewViewerLock(state State) ViewerLock {
	return ViewerLock{
		first:   flock.New(filepath.Join(state.ViewerDir(), instanceLock), flock.SetPermissions(FileMode)),
		running: flock.New(filepath.Join(state.ViewerDir(), runningLock), flock.SetPermissions(FileMode)),
	}
}

// Lock takes the lock, or fails with ErrViewerRunning. The viewer's folder must exist.
func (l ViewerLock) Lock() error {
	first, err := l.first.TryLock()
	switch {
	case first:
		err = l.running.Lock()
	case err == nil:
		err = ErrViewerRunning
	}
	if err != nil {
		l.Release()
	}
	return err
}

// Release lets another viewer start.
func (l ViewerLock) Release() {
	_ = l.running.Close()
	_ = l.first.Close()
}
