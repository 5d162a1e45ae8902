package gallery

import (
	"maps"
	"path/filepath"
	"strings"

	"nelson-mcp/internal/journal"
)

// history is the bookkeeping for the cap on what is stored.
type history struct {
	bytes     int64
	grown     bool
	measuring bool
	again     bool
}

// HistoryMB is the size of the history when it was last measured.
func (g *Gallery) HistoryMB() float64 { return float64(g.history.bytes) / megabyte }

// trim measures the history in the background, then removes what is deleted or over the cap.
func (g *Gallery) trim() {
	// Without the marks a pinned figure might go, and without the settings the cap is unknown.
	if g.Loading() || g.marksErr != nil || g.settingsErr != nil || g.ctx.Err() != nil {
		return
	}
	if g.history.measuring {
		g.history.again = true
		return
	}
	g.history.measuring, g.history.grown, g.history.again = true, false, false
	g.workers.Go(func() {
		measured := journal.MeasureHistory(g.state)
		g.deliver(func() {
			eviction := g.evict(measured)
			g.workers.Go(func() { g.remove(eviction) })
		})
	})
}

func (g *Gallery) remove(eviction journal.Eviction) {
	err := eviction.Remove()
	g.deliver(func() {
		if err != nil {
			g.report("Old history could not be removed: " + err.Error())
		}
		if g.history.measuring = false; g.history.again {
			g.trim()
		}
	})
}

// evict drops from the gallery what is to go.
func (g *Gallery) evict(measured journal.History) journal.Eviction {
	deleted := maps.Clone(g.marks.Deleted)
	for _, f := range g.undo {
		delete(deleted, f.key())
	}
	e := measured.Evict(g.settings.HistoryMB, g.marks.Pinned, deleted)
	g.history.bytes = e.Bytes
	maps.Copy(g.marks.Deleted, e.Figures)
	g.dropFigures(func(f *Figure) bool {
		gone := f.Problem == "" && e.Figures[f.key()]
		f.deleted = f.deleted || gone
		return gone
	})
	var sessions []*Session
	for _, folder := range e.Sessions {
		if s := g.sessions[folder]; s != nil {
			sessions = append(sessions, s)
		}
	}
	g.forget(sessions)
	if g.pruneMarks() || len(e.Figures) > 0 {
		g.saveMarks()
	}
	return e
}

// pruneMarks forgets the marks of what is no longer stored, and reports whether there were any.
func (g *Gallery) pruneMarks() bool {
	stored := map[string]bool{}
	for folder := range g.sessions {
		stored[folder.ID()] = true
	}
	for _, f := range g.figures {
		if f.Source != "" {
			stored[f.key()] = true
		}
	}
	gone := func(key string) bool {
		owner, _, _ := strings.Cut(key, "/")
		return !stored[key] && !stored[owner] && (owner != filepath.Base(g.state.CopiesDir()) || g.copier.index.err == nil)
	}
	count := func() int { return len(g.marks.Pinned) + len(g.marks.Deleted) + len(g.marks.Notes) }
	before := count()
	maps.DeleteFunc(g.marks.Pinned, func(key string, _ bool) bool { return gone(key) })
	maps.DeleteFunc(g.marks.Deleted, func(key string, _ bool) bool { return gone(key) })
	maps.DeleteFunc(g.marks.Notes, func(_, key string) bool { return gone(key) })
	return count() < before
}
