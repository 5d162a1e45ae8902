// Package gallery is the viewer's state, without widgets: the sessions, calls
// and figures of the state folder, and what the user has done with them.
package gallery

import (
	"context"
	"slices"
	"sync"
	"time"

	"nelson-mcp/internal/journal"
)

// Gallery belongs to one goroutine, its owner. Disks are read in the
// background, and what is found is posted to the owner.
type Gallery struct {
	state   journal.State
	owner   Owner
	ctx     context.Context
	cancel  context.CancelFunc
	workers sync.WaitGroup

	settings              Settings
	marks                 journal.Marks
	settingsErr, marksErr error
	problems              []string
	reported              map[string]bool

	sessions map[journal.Session]*Session
	live     []*Session
	calls    []*Call   // oldest first
	figures  []*Figure // oldest first, deleted ones included
	ended    []*Call   // since TakeEnded
	unread   int       // how many of the journals and the copies are still loading

	figureView
	logView
	undo []*Figure

	copier  *copier
	watches map[string]context.CancelFunc
	history history
}

// Owner is how a gallery reaches the goroutine that it belongs to.
type Owner struct {
	// Post arranges for a function to run there, in order, and does not wait for it.
	Post func(func())
	// Changed is called there whenever the gallery has changed.
	Changed func()
	// Preload is called in the background with the PNG of a figure that is about
	// to arrive, so that it and its pixels can reach the screen in one frame.
	Preload func(path string)
}

// Open starts to follow a state folder.
func Open(state journal.State, owner Owner) *Gallery {
	g := &Gallery{
		state: state, owner: owner, unread: 2,
		reported: map[string]bool{},
		sessions: map[journal.Session]*Session{},
		watches:  map[string]context.CancelFunc{},
	}
	g.ctx, g.cancel = context.WithCancel(context.Background())
	g.following = true
	g.loadStored()
	g.copier = newCopier(state, func(news copyNews) { g.deliver(func() { g.applyCopies(news) }) })
	g.workers.Go(func() { g.copier.run(g.ctx) })
	g.workers.Go(func() { follow(g.ctx, state, owner.Preload, g.deliverJournals) })
	g.workers.Go(g.keepHouse)
	g.syncWatches()
	return g
}

// Close stops the background work.
func (g *Gallery) Close() {
	g.cancel()
	g.workers.Wait()
}

// deliver runs a change on the owner. Any goroutine may call it.
func (g *Gallery) deliver(change func()) {
	g.owner.Post(func() {
		if g.ctx.Err() == nil {
			change()
			g.changed()
		}
	})
}

// deliverJournals waits for the owner to take the news. So busy agents make for
// larger batches, not a queue that grows, and a long history lets the window open first.
func (g *Gallery) deliverJournals(news journalNews) {
	taken := make(chan struct{})
	g.deliver(func() {
		g.applyJournals(news)
		close(taken)
	})
	select {
	case <-taken:
	case <-g.ctx.Done():
	}
}

func (g *Gallery) changed() {
	g.filterFigures()
	g.filterCalls()
	g.owner.Changed()
}

func (g *Gallery) keepHouse() {
	tick := time.NewTicker(watchGrace)
	defer tick.Stop()
	for {
		select {
		case <-g.ctx.Done():
			return
		case <-tick.C:
			g.owner.Post(func() {
				g.syncWatches()
				if g.history.grown {
					g.trim()
				}
			})
		}
	}
}

// Loading reports whether stored history is still being read.
func (g *Gallery) Loading() bool { return g.unread > 0 }

func (g *Gallery) finishLoading() {
	if g.unread--; g.unread == 0 {
		g.trim()
	}
}

// Empty reports whether there is neither a figure nor a call, whatever the filters.
func (g *Gallery) Empty() bool { return len(g.calls) == 0 && !g.HasFigures() }

// HasFigures reports whether there is a figure, whatever the filter.
func (g *Gallery) HasFigures() bool {
	return slices.ContainsFunc(g.figures, func(f *Figure) bool { return !f.deleted })
}

// Sessions returns the live sessions and then the others, newest first.
func (g *Gallery) Sessions() []*Session {
	var ended []*Session
	for _, s := range g.sessions {
		if !s.Live && len(s.calls) > 0 {
			ended = append(ended, s)
		}
	}
	slices.SortFunc(ended, newestFirst)
	return append(g.LiveSessions(), ended...)
}

// LiveSessions returns the sessions whose server runs, newest first.
func (g *Gallery) LiveSessions() []*Session {
	return slices.SortedFunc(slices.Values(g.live), newestFirst)
}

func newestFirst(a, b *Session) int { return b.Started.Compare(a.Started) }

// report keeps a problem to be shown, once in a run.
func (g *Gallery) report(problem string) {
	if !g.reported[problem] {
		g.reported[problem] = true
		g.problems = append(g.problems, problem)
	}
}

// Problems lists what went wrong in the background and has not been dismissed.
func (g *Gallery) Problems() []string { return g.problems }

// DismissProblems empties Problems.
func (g *Gallery) DismissProblems() {
	g.problems = nil
	g.changed()
}
