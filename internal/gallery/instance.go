package gallery

import (
	"context"
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"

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

// Claim makes this process the user's one viewer, until release is called.
func Claim(state journal.State) (release func(), err error) {
	if err := os.MkdirAll(requestsDir(state), journal.FolderMode); err != nil {
		return nil, err
	}
	instance := flock.New(viewerFile(state, instanceLock), flock.SetPermissions(journal.FileMode))
	running := flock.New(viewerFile(state, runningLock), flock.SetPermissions(journal.FileMode))
	release = func() {
		_ = running.Close()
		_ = instance.Close()
	}
	first, err := instance.TryLock()
	switch {
	case first:
		err = running.Lock()
	case err == nil:
		err = ErrViewerRunning
	}
	if err != nil {
		release()
		return nil, err
	}
	return release, nil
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
func AwaitHandOvers(ctx context.Context, state journal.State, receive func(paths []string, err error)) {
	tick := time.NewTicker(pollInterval)
	defer tick.Stop()
	for {
		entries, _ := os.ReadDir(requestsDir(state)) // HandOver's caller makes the folder again
		for _, entry := range entries {
			if !strings.HasSuffix(entry.Name(), ".json") {
				continue
			}
			path := filepath.Join(requestsDir(state), entry.Name())
			var asked request
			err := readStored(path, &asked)
			if os.Remove(path) == nil {
				receive(asked.Paths, err)
			}
		}
		select {
		case <-ctx.Done():
			return
		case <-tick.C:
		}
	}
}
