package gallery

import (
	"testing"
	"time"

	"nelson-mcp/internal/journal"
	"nelson-mcp/viewer/internal/gallery/gallerytest"
)

// heavyPNG weighs 4 MB, so that journal.MinHistoryMB holds two.
func heavyPNG(seed int) []byte { return append(png(seed), make([]byte, 4*megabyte)...) }

func (r *rig) heavySession(titles ...string) *gallerytest.Agent {
	agent := r.agent("codex")
	for i, title := range titles {
		call := agent.Start("plot(1)")
		agent.Draw(call, title, heavyPNG(i))
		agent.Succeed(call, "")
	}
	return agent
}

func (r *rig) limitHistory() {
	r.t.Helper()
	must(r.t, r.SetHistoryMB(journal.MinHistoryMB))
	r.until("the history to be trimmed", func() bool { return !r.history.measuring })
}

func TestOldestSessionsGoFirst(t *testing.T) {
	r := newRig(t)
	oldest := r.heavySession("a")
	oldest.Leave()
	for _, title := range []string{"b", "c", "d"} {
		r.heavySession(title).Leave()
	}
	r.open().awaitFigures("a", "b", "c", "d")
	r.limitHistory()
	equal(t, "figures", titles(r.Figures()), []string{"c", "d"})
	equal(t, "calls", len(r.Calls()), 2)
	equal(t, "the oldest folder exists", exists(string(oldest.Session())), false)
	equal(t, "megabytes in use", int(r.HistoryMB()), 8)
	equal(t, "the limit after a restart", r.open().Settings().HistoryMB, journal.MinHistoryMB)
}

func TestOneLongSessionLosesOnlyItsOldestFigures(t *testing.T) {
	r := newRig(t)
	r.heavySession("a", "b", "c", "d").Leave()
	r.open().limitHistory()
	equal(t, "figures", titles(r.Figures()), []string{"c", "d"})
	r.open().awaitFigures("c", "d")
}

func TestPinnedFiguresAndLiveSessionsStay(t *testing.T) {
	r := newRig(t)
	r.heavySession("live 1", "live 2", "live 3")
	r.heavySession("pinned", "its neighbour").Leave()
	r.heavySession("newest").Leave()
	r.open().TogglePin(r.figure("pinned"))
	r.limitHistory()
	r.open().awaitFigures("live 1", "live 2", "live 3", "pinned")
	for _, f := range r.Figures() {
		if detail, err := f.Call.Detail(); err != nil || detail.Code == "" || !exists(f.Path) {
			t.Errorf("%s has lost its code or its file (%v)", f.Title, err)
		}
	}
}

func TestPinnedFileKeepsTheCodeThatSavedIt(t *testing.T) {
	r := newRig(t).open()
	agent := r.agent("codex")
	call := agent.Start("saveas(gcf, 'kept.png')")
	save(t, r.workspace, "kept.png", png(1))
	r.until("the file and its call", func() bool { return r.figure("kept.png").Call != nil })
	r.TogglePin(r.figure("kept.png"))
	agent.Append(journal.Record{Result: &journal.Result{Call: call, Outcome: journal.Succeeded, Seconds: time.Since(r.Calls()[0].Time).Seconds()}})
	agent.Leave()
	r.heavySession("a", "b", "c")
	r.open().limitHistory()
	if r.figure("kept.png").Call == nil {
		t.Error("the pinned file has lost its call")
	}
}

func TestTheCapNeverTouchesAWatchedFolder(t *testing.T) {
	r := newRig(t).open()
	var paths []string
	for i, name := range []string{"a.png", "b.png", "c.png"} {
		paths = append(paths, save(t, r.workspace, name, heavyPNG(i)))
	}
	must(t, r.OpenPath(r.workspace))
	r.awaitFigures("a.png", "b.png", "c.png")
	r.limitHistory()
	r.awaitFigures("b.png", "c.png")
	for _, path := range paths {
		equal(t, path+" exists", exists(path), true)
	}
}

func TestHistoryLimitOutOfRangeIsRefused(t *testing.T) {
	r := newRig(t).open()
	wantError(t, r.SetHistoryMB(0), "must be from 10 to")
	equal(t, "limit", r.Settings().HistoryMB, journal.DefaultHistoryMB)
}

func TestServerTrimsWhileNoViewerRuns(t *testing.T) {
	r := newRig(t)
	r.heavySession("live")
	r.heavySession("oldest").Leave()
	r.heavySession("pinned", "its neighbour").Leave()
	r.heavySession("newest").Leave()
	r.open().TogglePin(r.figure("pinned"))
	r.Configure(func(s *Settings) { s.HistoryMB = 13 })
	r.Close()

	lock := journal.NewViewerLock(r.state)
	must(t, lock.Lock())
	must(t, journal.TrimHistory(r.state))
	equal(t, "the oldest figure exists beside a viewer", exists(r.figure("oldest").Path), true)
	lock.Release()

	must(t, journal.TrimHistory(r.state))
	for title, stays := range map[string]bool{"live": true, "oldest": false, "pinned": true, "its neighbour": false, "newest": true} {
		equal(t, title+" exists", exists(r.figure(title).Path), stays)
	}
	r.open().awaitFigures("live", "pinned", "newest")
}
