package gallery

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"nelson-mcp/viewer/internal/watch"
)

const (
	// watchGrace is how long a workspace stays watched after its session's last
	// record, for the sake of a session that is over before the viewer is up.
	watchGrace = 30 * time.Second
	// clockSlack allows for file times, which the system takes from a coarse clock.
	clockSlack = 20 * time.Millisecond

	noPNGYet = " has no PNG yet. Those saved there will show."
)

// syncWatches watches the user's folders and the workspaces of live sessions, and no others.
func (g *Gallery) syncWatches() {
	if g.ctx.Err() != nil {
		return
	}
	wanted := map[string]watch.Folder{}
	for _, s := range g.sessions {
		if s.Watch == "" || !s.Live && time.Since(s.last) > watchGrace {
			continue
		}
		key := "workspace " + s.Watch
		if other, shared := wanted[key]; !shared || s.Started.Before(other.Since) {
			wanted[key] = watch.Folder{Root: s.Watch, Since: s.Started.Add(-clockSlack), Skip: []string{string(g.state), s.EngineRoot}}
		}
	}
	for _, root := range g.settings.Folders {
		wanted[root] = g.userFolder(root)
	}
	for key, stop := range g.watches {
		if _, keep := wanted[key]; !keep {
			stop()
			delete(g.watches, key)
		}
	}
	for key, folder := range wanted {
		if g.watches[key] == nil {
			g.startWatch(key, folder, false)
		}
	}
}

func (g *Gallery) userFolder(root string) watch.Folder {
	return watch.Folder{Root: root, Skip: []string{string(g.state)}}
}

func (g *Gallery) startWatch(key string, folder watch.Folder, asked bool) {
	ctx, stop := context.WithCancel(g.ctx)
	g.watches[key] = stop
	trouble := func(problem string) { g.deliver(func() { g.report(problem) }) }
	g.workers.Go(func() {
		folder.Watch(ctx, func(files []watch.File, initial bool) {
			if initial && asked && len(files) == 0 {
				trouble(folder.Root + noPNGYet)
			}
			g.copier.submit(ctx, copyJob{files: files, initial: initial, asked: initial && asked})
		}, trouble)
	})
}

// OpenPath shows a PNG file, or the PNGs of a folder, which is watched from then on.
func (g *Gallery) OpenPath(path string) error {
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	info, err := CheckPath(path)
	if err != nil {
		return err
	}
	if !info.IsDir() {
		job := copyJob{files: []watch.File{{Path: path, Size: info.Size(), Modified: info.ModTime()}}, asked: true}
		g.workers.Go(func() { g.copier.submit(g.ctx, job) })
		return nil
	}
	g.StopWatching(path)
	g.Configure(func(s *Settings) { s.Folders = append(s.Folders, path) })
	g.startWatch(path, g.userFolder(path), true)
	g.changed()
	return nil
}

// Overlook keeps a PNG that the viewer saves from coming back as a new figure.
// Any goroutine may call it.
func (g *Gallery) Overlook(png []byte) { g.copier.overlooked.Store(sha256.Sum256(png), true) }

// CheckPath refuses what OpenPath would.
func CheckPath(path string) (os.FileInfo, error) {
	info, err := os.Stat(path)
	if err == nil && !info.IsDir() && (!info.Mode().IsRegular() || !watch.IsPNG(path)) {
		err = fmt.Errorf("%s is neither a PNG file nor a folder", path)
	}
	return info, err
}

// StopWatching forgets one of Settings.Folders. Its figures stay.
func (g *Gallery) StopWatching(folder string) {
	g.Configure(func(s *Settings) {
		s.Folders = slices.DeleteFunc(slices.Clone(s.Folders), func(other string) bool { return other == folder })
	})
	g.syncWatches()
	g.changed()
}

func (g *Gallery) applyCopies(news copyNews) {
	for _, problem := range news.problems {
		g.report(problem)
	}
	g.problems = slices.DeleteFunc(g.problems, func(problem string) bool {
		folder, empty := strings.CutSuffix(problem, noPNGYet)
		return empty && slices.ContainsFunc(news.figures, func(f *Figure) bool { return holds(folder, f.Source) })
	})
	// A file that could not be shown gives way to whatever it has become.
	replaced := map[string]bool{}
	for _, f := range news.figures {
		replaced[f.Source] = true
	}
	for _, source := range news.mended {
		replaced[source] = true
	}
	g.dropFigures(func(f *Figure) bool { return f.Problem != "" && replaced[f.Source] })
	g.addFigures(news.figures, news.stored)
	g.attribute(news.figures)
	for _, f := range news.figures {
		if !news.stored && f.Problem == "" && f.Source != news.show {
			g.repeats.add(f)
		}
	}
	g.history.grown = true
	if news.show != "" {
		g.showFile(news.show)
	}
	if news.stored {
		g.finishLoading()
	}
}

// showFile selects the newest revision of a file that the user opened, even one they had deleted.
func (g *Gallery) showFile(source string) {
	for _, f := range slices.Backward(g.figures) {
		if f.Source == source {
			f.deleted = false
			g.undo = slices.DeleteFunc(g.undo, func(other *Figure) bool { return other == f })
			g.mark(g.marks.Deleted, f, false)
			g.Select(f)
			return
		}
	}
}

// attribute ties files to the session, and the call, that ran when they were written.
func (g *Gallery) attribute(figures []*Figure) {
	var watching []*Session
	for _, s := range g.sessions {
		if s.Watch != "" {
			watching = append(watching, s)
		}
	}
	for _, f := range figures {
		if f.Source == "" || f.Call != nil {
			continue
		}
		if f.Kept() {
			g.joinOriginal(f)
			continue
		}
		for _, s := range watching {
			if f.written.Add(clockSlack).Before(s.Started) || !s.Live && f.written.After(s.last) || !s.watches(f.Source) {
				continue
			}
			if call := s.callAt(f.written); call != nil || f.Session == nil {
				f.Session, f.Call = s, call
			}
		}
	}
}

func (s *Session) watches(path string) bool { return s.Watch != "" && holds(s.Watch, path) }

func holds(folder, path string) bool {
	inside, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(inside)
}

// callAt returns the call that was running code at a moment.
func (s *Session) callAt(moment time.Time) *Call {
	const overlapping = 16 // calls that need no engine may start and end meanwhile
	after, _ := slices.BinarySearchFunc(s.calls, moment.Add(clockSlack), func(c *Call, t time.Time) int { return c.Time.Compare(t) })
	for _, call := range s.calls[max(after-overlapping, 0):after] {
		if call.stoppable && (call.resultOffset == 0 || !moment.After(call.Time.Add(call.Duration))) {
			return call
		}
	}
	return nil
}
