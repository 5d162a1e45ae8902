package gallery

import (
	"context"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"nelson-mcp/internal/journal"
)

func viewerFile(state journal.State, name string) string {
	return filepath.Join(state.ViewerDir(), name)
}

func requestsDir(state journal.State) string { return viewerFile(state, "requests") }

// Instance is the user's one viewer.
type Instance struct {
	journal.ViewerLock
	state journal.State
}

// Claim makes this process the user's viewer, until Release.
func Claim(state journal.State) (*Instance, error) {
	i := &Instance{ViewerLock: journal.NewViewerLock(state), state: state}
	return i, i.lock()
}

func (i *Instance) lock() error {
	if err := os.MkdirAll(requestsDir(i.state), journal.FolderMode); err != nil {
		return err
	}
	return i.Lock()
}

type request struct {
	journal.Versioned
	Paths []string `json:"paths,omitempty"`
}

// HandOver asks the running viewer to show itself and to open absolute paths.
func HandOver(state journal.State, paths []string) error {
	return journal.WriteStored(filepath.Join(requestsDir(state), rand.Text()+".json"), request{journal.Current, paths})
}

// AwaitHandOvers calls receive for each HandOver, until ctx ends.
func (i *Instance) AwaitHandOvers(ctx context.Context, receive func(paths []string, err error)) {
	dir, changes := requestsDir(i.state), newDirWatcher()
	defer changes.close()
	for more := true; more; more = changes.await(ctx, pollInterval) {
		changes.watch(dir)
		entries, err := os.ReadDir(dir)
		if errors.Is(err, fs.ErrNotExist) { // the state folder was deleted, and the locks with it
			if i.Release(); errors.Is(i.lock(), journal.ErrViewerRunning) {
				return
			}
		}
		for _, entry := range entries {
			if !strings.HasSuffix(entry.Name(), ".json") {
				continue
			}
			path := filepath.Join(dir, entry.Name())
			var asked request
			err := journal.ReadStored(path, &asked)
			if os.Remove(path) == nil {
				receive(asked.Paths, err)
			}
		}
	}
}
