package gallery

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"slices"
	"time"

	"nelson-mcp/internal/journal"
)

const (
	// burstGap lets a busy journal gather, so that it costs a frame and not a frame a line.
	burstGap = 10 * time.Millisecond
	// quickCall is how long a call that has started may take to show, so that most never flicker past as running.
	quickCall = 200 * time.Millisecond
	// loadSlice is how long history is read before the owner hears of it.
	loadSlice = 200 * time.Millisecond
)

// journalNews is what has happened in the sessions folder.
type journalNews struct {
	digests []*digest
	gone    []journal.Session
	stored  bool // it was there before the viewer started
	loaded  bool // it is the last of what was
}

func (n *journalNews) add(more journalNews) {
	n.digests, n.gone = append(n.digests, more.digests...), append(n.gone, more.gone...)
}

// newestPNG returns "" where there is no figure.
func (n *journalNews) newestPNG() string {
	var figures []*Figure
	for _, d := range n.digests {
		figures = append(figures, d.figures...)
	}
	if len(figures) == 0 {
		return ""
	}
	return slices.MaxFunc(figures, compareFigures).Path
}

// midCall reports whether more calls have started than ended.
func (n *journalNews) midCall() bool {
	var running int
	for _, d := range n.digests {
		running += len(d.calls) - len(d.results)
	}
	return running > 0
}

// follower reads the journals, each from where it left off.
type follower struct {
	state   journal.State
	preload func(path string)
	send    func(journalNews)
	changes dirWatcher
	known   map[journal.Session]bool
	open    map[journal.Session]reading // those that may still grow
	listed  time.Time                   // the sessions folder's time at the last listing
}

// reading is what the owner has been told of a session.
type reading struct {
	journal.Progress
	files sideFiles
}

func follow(ctx context.Context, state journal.State, preload func(string), send func(journalNews)) {
	f := &follower{state: state, preload: preload, send: send, changes: newDirWatcher(), known: map[journal.Session]bool{}, open: map[journal.Session]reading{}}
	defer f.changes.close()
	for f.load(ctx); f.changes.await(ctx, pollInterval); {
		news := f.gather()
		for due := time.Now().Add(quickCall); news.midCall() && news.newestPNG() == "" && time.Now().Before(due) && f.changes.await(ctx, time.Until(due)); {
			news.add(f.gather())
		}
		if path := news.newestPNG(); path != "" {
			f.preload(path)
			news.add(f.gather())
		}
		if f.tell(news) {
			time.Sleep(burstGap)
		}
	}
}

// tell reports whether there was anything to send.
func (f *follower) tell(news journalNews) bool {
	if len(news.digests)+len(news.gone) == 0 {
		return false
	}
	f.send(news)
	return true
}

// load reads the stored sessions, the last written first, so that the window
// has its newest figure long before it has all of a large history.
func (f *follower) load(ctx context.Context) {
	sessions, _ := f.list()
	written := map[journal.Session]time.Time{}
	for _, session := range sessions {
		if info, err := os.Stat(session.JournalPath()); err == nil {
			written[session] = info.ModTime()
		}
	}
	slices.SortFunc(sessions, func(a, b journal.Session) int { return written[b].Compare(written[a]) })

	news := journalNews{stored: true}
	sent, hasFigure := time.Now(), false
	for _, session := range sessions {
		if ctx.Err() != nil {
			return
		}
		d := f.adopt(session)
		if d == nil {
			continue
		}
		news.digests = append(news.digests, d)
		if firstFigure := !hasFigure && len(d.figures) > 0; firstFigure || time.Since(sent) > loadSlice {
			if firstFigure {
				hasFigure = true
				f.preload(news.newestPNG())
			}
			f.send(news)
			news, sent = journalNews{stored: true}, time.Now()
			f.tell(f.gather())
		}
	}
	news.loaded = true
	f.send(news)
}

// gather reads whatever is new.
func (f *follower) gather() journalNews {
	var news journalNews
	var added []journal.Session
	added, news.gone = f.list()
	for session := range f.open {
		if d := f.read(session); d != nil {
			news.digests = append(news.digests, d)
		}
	}
	for _, session := range added {
		if d := f.adopt(session); d != nil {
			news.digests = append(news.digests, d)
		}
	}
	return news
}

// list returns the sessions that have come and gone since it was last called.
func (f *follower) list() (added, gone []journal.Session) {
	dir := f.state.SessionsDir()
	// A folder's time is too coarse to tell two quick changes apart, so a recent one is not trusted.
	if info, err := os.Stat(dir); err == nil {
		if info.ModTime().Equal(f.listed) {
			return nil, nil
		}
		if time.Since(info.ModTime()).Abs() > 2*time.Second {
			f.listed = info.ModTime()
		}
	}
	_ = os.MkdirAll(dir, journal.FolderMode) // a server that cannot make it says so
	f.changes.watch(dir)
	sessions, err := f.state.Sessions()
	if err != nil {
		f.listed = time.Time{}
		return nil, nil
	}
	present := make(map[journal.Session]bool, len(sessions))
	for _, session := range sessions {
		present[session] = true
		if !f.known[session] {
			added = append(added, session)
		}
	}
	for session := range f.known {
		if !present[session] {
			gone = append(gone, session)
			f.close(session)
		}
	}
	f.known = present
	return added, gone
}

func (f *follower) adopt(session journal.Session) *digest {
	f.open[session] = reading{}
	// The watch comes before the reading, so that no record falls between them.
	if _, err := os.Stat(session.JournalPath()); err != nil || session.Live() {
		f.changes.watch(string(session))
	}
	return f.read(session)
}

// read returns the news of one session, or nil.
func (f *follower) read(session journal.Session) *digest {
	// In this order: a journal exists only once its lock is held, and is complete once it is free.
	info, err := os.Stat(session.JournalPath())
	if errors.Is(err, fs.ErrNotExist) && f.open[session].Offset == 0 {
		if folder, err := os.Stat(string(session)); err != nil || time.Since(folder.ModTime()) > time.Minute {
			f.close(session) // its server died before the first line
		}
		return nil
	}
	live := session.Live()
	from := f.open[session]
	if live && (err != nil || info.Size() == from.Offset && statSideFiles(session) == from.files) {
		return nil
	}
	d := readDigest(session, from.Progress, live)
	if live { // after the journal, so that one call's frame is never taken for the next one's
		d.files = statSideFiles(session)
	}
	f.open[session] = reading{d.progress, d.files}
	if !live || d.err != nil {
		d.live = false
		f.close(session)
	} else if f.open[session] == from {
		return nil
	}
	return d
}

func (f *follower) close(session journal.Session) {
	delete(f.open, session)
	f.changes.unwatch(string(session))
}
