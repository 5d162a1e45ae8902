package journal

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"
)

// clockSlack allows for a file's time being coarser than the journal's.
const clockSlack = 2 * time.Second

// Eviction is what has to go from a history.
type Eviction struct {
	// Figures are the keys of figures that go, apart from those of the Sessions that go whole.
	Figures  map[string]bool
	Sessions []Session
	// Bytes is the size of what stays.
	Bytes int64

	paths []string
}

// Evict chooses the deleted figures, and then the oldest of the rest until the history is within a cap.
// Live sessions stay, and so do pinned figures with the journals that have their code.
func (h History) Evict(megabytes int, pinned, deleted map[string]bool) Eviction {
	e, limit := Eviction{Figures: map[string]bool{}, Bytes: h.bytes}, int64(megabytes)*Megabyte
	type candidate struct {
		time time.Time
		take func()
	}
	var candidates []candidate
	var pinnedFiles []time.Time
	for _, stored := range h.copies {
		switch {
		case deleted[stored.key]:
			e.take(stored)
		case pinned[stored.key]:
			pinnedFiles = append(pinnedFiles, stored.written)
		default:
			candidates = append(candidates, candidate{stored.added, func() { e.take(stored) }})
		}
	}
	for _, session := range h.sessions {
		needed := slices.ContainsFunc(pinnedFiles, func(written time.Time) bool {
			return written.After(session.began.Add(-clockSlack)) && written.Before(session.ended.Add(clockSlack))
		})
		var free []storedFigure
		for _, stored := range session.figures {
			switch {
			case deleted[stored.key]:
				session.bytes -= e.take(stored)
			case pinned[stored.key]:
				needed = true
			default:
				free = append(free, stored)
			}
		}
		candidates = append(candidates, candidate{session.ended, func() { e.takeSession(session, free, needed, limit) }})
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return a.time.Compare(b.time) })
	for _, oldest := range candidates {
		if e.Bytes > limit {
			oldest.take()
		}
	}
	return e
}

func (e *Eviction) take(stored storedFigure) (bytes int64) {
	e.Figures[stored.key], e.paths, e.Bytes = true, append(e.paths, stored.paths...), e.Bytes-stored.bytes
	return stored.bytes
}

// takeSession takes the free figures, oldest first, and with the last of them the journal, unless that is needed.
func (e *Eviction) takeSession(session storedSession, free []storedFigure, needed bool, limit int64) {
	if needed || e.Bytes-session.bytes < limit {
		for ; len(free) > 0 && e.Bytes > limit; free = free[1:] {
			session.bytes -= e.take(free[0])
		}
		if needed || len(free) > 0 {
			return
		}
	}
	e.Sessions, e.paths, e.Bytes = append(e.Sessions, session.folder), append(e.paths, string(session.folder)), e.Bytes-session.bytes
}

// Remove deletes the files. Mark the Figures as deleted first, since their journals still list them.
func (e Eviction) Remove() (err error) {
	for _, path := range e.paths {
		err = errors.Join(err, os.RemoveAll(path))
	}
	return err
}

// TrimHistory applies the cap, unless a viewer runs, which does so itself. With settings or marks
// that cannot be read it removes nothing, as the cap is not known or a pinned figure might go.
func TrimHistory(state State) error {
	if ViewerRunning(state) {
		return nil
	}
	settings := struct {
		Versioned
		HistoryMB int `json:"history_mb"`
	}{HistoryMB: DefaultHistoryMB}
	if err := ReadStored(state.SettingsPath(), &settings); err != nil {
		return err
	}
	if err := CheckHistoryMB(settings.HistoryMB); err != nil {
		return err
	}
	history := MeasureHistory(state)
	if history.bytes <= int64(settings.HistoryMB)*Megabyte {
		return nil
	}
	release, err := lockMarks(state)
	if release == nil {
		return err
	}
	defer release()
	marks, err := state.ReadMarks()
	if err != nil {
		return err
	}
	eviction := history.Evict(settings.HistoryMB, marks.Pinned, marks.Deleted)
	if len(eviction.Figures) > 0 {
		for key := range eviction.Figures {
			marks.Deleted[key] = true
		}
		if err := state.SaveMarks(marks); err != nil {
			return err
		}
	}
	return eviction.Remove()
}

// lockMarks keeps other servers from trimming, and has a viewer that starts wait. release is nil if either came first.
func lockMarks(state State) (release func(), err error) {
	if err := os.MkdirAll(state.ViewerDir(), FolderMode); err != nil {
		return nil, err
	}
	servers := flock.New(filepath.Join(state.ViewerDir(), trimLock), flock.SetPermissions(FileMode))
	viewer := flock.New(filepath.Join(state.ViewerDir(), runningLock), flock.SetPermissions(FileMode))
	release = func() {
		_ = viewer.Close()
		_ = servers.Close()
	}
	held, err := servers.TryLock()
	if held {
		held, err = viewer.TryRLock()
	}
	if !held {
		release()
		return nil, err
	}
	return release, nil
}
