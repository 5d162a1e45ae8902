package gallery

import (
	"context"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"nelson-mcp/internal/journal"
)

// A viewer holds two locks. Only viewers contend for the first. ViewerRunning
// probes the second, so a probe cannot turn a starting viewer away.
const (
	instanceLock = "instance.lock"
	runningLock  = "running.lock"
)

func viewerFile(state journal.State, name string) string {
	return filepath.Join(state.ViewerDir(), name)
}

func requestsDir(state journal.State) string { return viewerFile(state, "requests") }

// ViewerRunning reports whether the user has a viewer open.
func ViewerRunning(state journal.State) bool {
	lock := flock.New(viewerFile(state, runningLock), flock.SetFlag(os.O_RDONLY))
	free, err := lock.TryRLock()
	_ = lock.Close()
	return err == nil && !free
}

// ErrViewerRunning is Claim's answer to all viewers but the first.
var ErrViewerRunning = errors.New("a viewer is already running")

// Instance is the user's one viewer.
type Instance struct {
	state          journal.State
	first, running *flock.Flock
}

// Claim makes this process the user's viewer, until Release.
func Claim(state journal.State) (*Instance, error) {
	i := &Instance{
		state:   state,
		first:   flock.New(viewerFile(state, instanceLock), flock.SetPermissions(journal.FileMode)),
		running: flock.New(viewerFile(state, runningLock), flock.SetPermissions(journal.FileMode)),
	}
	return i, i.lock()
}

func (i *Instance) lock() error {
	if err := os.MkdirAll(requestsDir(i.state), journal.FolderMode); err != nil {
		return err
	}
	first, err := i.first.TryLock()
	switch {
	case first:
		err = i.running.Lock()
	case err == nil:
		err = ErrViewerRunning
	}
	if err != nil {
		i.Release()
	}
	return err
}

// Release lets another viewer start.
func (i *Instance) Release() {
	_ = i.running.Close()
	_ = i.first.Close()
}

type request struct {
	versioned
	Paths []string `json:"paths,omitempty"`
}

// HandOver asks the running viewer to show itself and to open absolute paths.
func HandOver(state journal.State, paths []string) error {
	return writeStored(filepath.Join(requestsDir(state), rand.Text()+".json"), request{current, paths})
}

// AwaitHandOvers calls receive for each HandOver, until ctx ends.
func (i *Instance) AwaitHandOvers(ctx context.Context, receive func(paths []string, err error)) {
	dir, alarm := requestsDir(i.state), newAlarm()
	defer alarm.close()
	for more := true; more; more = alarm.await(ctx, pollInterval) {
		alarm.watch(dir)
		entries, err := os.ReadDir(dir)
		if errors.Is(err, fs.ErrNotExist) { // the state folder was deleted, and the locks with it
			if i.Release(); errors.Is(i.lock(), ErrViewerRunning) {
				return
			}
		}
		for _, entry := range entries {
			if !strings.HasSuffix(entry.Name(), ".json") {
				continue
			}
			path := filepath.Join(dir, entry.Name())
			var asked request
			err := readStored(path, &asked)
			if os.Remove(path) == nil {
				receive(asked.Paths, err)
			}
		}
	}
}
