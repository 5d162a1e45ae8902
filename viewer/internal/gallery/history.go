package gallery

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"nelson-mcp/internal/journal"
)

// history is the bookkeeping for the cap on what is stored.
type history struct {
	bytes      int64
	grown      bool
	measuring  bool
	again      bool
	unreadable []*Session // never removed, as they may be a newer release's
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
	sizes := map[*Session]int64{}
	for _, s := range g.sessions {
		if s.bytes == 0 || s.measuredLive {
			sizes[s], s.measuredLive = 0, s.Live
		}
	}
	g.workers.Go(func() {
		for s := range sizes {
			if g.ctx.Err() != nil {
				return
			}
			sizes[s] = folderBytes(string(s.Folder))
		}
		g.deliver(func() {
			for s, size := range sizes {
				s.bytes = size
			}
			doomed := g.evict()
			g.workers.Go(func() { g.remove(doomed) })
		})
	})
}

func (g *Gallery) remove(paths []string) {
	var failure error
	for _, path := range paths {
		if err := os.RemoveAll(path); err != nil {
			failure = err
		}
	}
	g.deliver(func() {
		if failure != nil {
			g.report("Old history could not be removed: " + failure.Error())
		}
		if g.history.measuring = false; g.history.again {
			g.trim()
		}
	})
}

func folderBytes(dir string) (total int64) {
	_ = filepath.WalkDir(dir, func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			if info, err := entry.Info(); err == nil {
				total += info.Size()
			}
		}
		return nil // what cannot be measured cannot be removed either
	})
	return total
}

// eviction gathers what is to go. Every path in it is in the state folder.
type eviction struct {
	excess   int64
	paths    []string
	figures  map[*Figure]bool
	sessions []*Session
	pinned   map[*Session]bool
}

// evict drops from the gallery what is to go, and returns the paths to remove.
func (g *Gallery) evict() []string {
	limit := int64(g.settings.HistoryMB) * megabyte
	e := eviction{excess: -limit, figures: map[*Figure]bool{}, pinned: map[*Session]bool{}}
	type candidate struct {
		time    time.Time
		session *Session
		file    *Figure
	}
	var candidates []candidate
	for _, s := range g.sessions {
		e.excess += s.bytes
		if !s.Live && !slices.Contains(g.history.unreadable, s) {
			candidates = append(candidates, candidate{time: s.last, session: s})
		}
	}
	for _, f := range g.figures {
		e.excess += f.bytes
		switch {
		case f.Problem != "" || f.Session != nil && f.Session.Live:
		case f.deleted && !slices.Contains(g.undo, f):
			e.takeFigure(f)
		case f.Pinned:
			e.pinned[f.Session] = true
		case f.Source != "":
			candidates = append(candidates, candidate{time: f.Time, file: f})
		}
	}
	slices.SortFunc(candidates, func(a, b candidate) int { return a.time.Compare(b.time) })
	for _, oldest := range candidates {
		switch {
		case e.excess <= 0:
		case oldest.file != nil:
			e.takeFigure(oldest.file)
		default:
			e.takeSession(oldest.session)
		}
	}

	g.history.bytes = limit + e.excess
	for f := range e.figures {
		g.marks.Deleted[f.key()] = true // its journal still lists it
	}
	g.dropFigures(func(f *Figure) bool { return e.figures[f] })
	g.forget(e.sessions)
	if g.pruneMarks() || len(e.paths) > 0 {
		g.saveMarks()
	}
	return e.paths
}

func (e *eviction) takeFigure(f *Figure) {
	if e.figures[f] {
		return
	}
	e.figures[f], f.deleted = true, true
	if f.Source != "" {
		e.paths, e.excess = append(e.paths, f.Path), e.excess-f.bytes
		return
	}
	for _, kind := range []journal.FileKind{journal.PNG, journal.SVG, journal.PDF, journal.Points} {
		path := f.Session.Folder.FigurePath(f.id, kind)
		if info, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
			e.paths = append(e.paths, path)
			if err == nil {
				e.excess, f.Session.bytes = e.excess-info.Size(), f.Session.bytes-info.Size()
			}
		}
	}
}

// takeSession takes a session's figures, oldest first, and with the last of
// them its journal, unless that has the code of a pinned figure.
func (e *eviction) takeSession(s *Session) {
	if e.pinned[s] || e.excess < s.bytes {
		for _, f := range s.figures {
			if e.excess > 0 && !f.Pinned && !f.deleted {
				e.takeFigure(f)
			}
		}
		if e.pinned[s] || slices.ContainsFunc(s.figures, func(f *Figure) bool { return !f.deleted }) {
			return
		}
	}
	e.sessions, e.paths, e.excess = append(e.sessions, s), append(e.paths, string(s.Folder)), e.excess-s.bytes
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
		return !stored[key] && !stored[owner] && (owner != copiesDir || g.copier.index.err == nil)
	}
	count := func() int { return len(g.marks.Pinned) + len(g.marks.Deleted) + len(g.marks.Notes) }
	before := count()
	maps.DeleteFunc(g.marks.Pinned, func(key string, _ bool) bool { return gone(key) })
	maps.DeleteFunc(g.marks.Deleted, func(key string, _ bool) bool { return gone(key) })
	maps.DeleteFunc(g.marks.Notes, func(_, key string) bool { return gone(key) })
	return count() < before
}
