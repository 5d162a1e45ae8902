package gallery

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"nelson-mcp/internal/journal"
	"nelson-mcp/viewer/internal/gallery/gallerytest"
)

func (r *rig) watchEmptyWorkspace() {
	must(r.t, r.OpenPath(r.workspace))
	r.awaitProblem("has no PNG yet")
}

func TestOverwrittenFileKeepsEachRevisionAndItsCall(t *testing.T) {
	r := newRig(t).open()
	agent := r.agent("codex")
	agent.Start("saveas(gcf, 'résultats/fit 1.png')")
	r.awaitCalls("saveas(gcf, 'résultats/fit 1.png')")
	for revision := range 3 {
		save(t, r.workspace, "résultats/fit 1.png", png(revision))
		r.until("the revision", func() bool { return len(r.Figures()) == revision+1 })
	}
	for i, f := range r.Revisions(r.Selected()) {
		if !bytes.Equal(gallerytest.Read(t, f.Path), png(i)) || f.Call != r.Calls()[0] {
			t.Errorf("revision %d has other bytes, or no call", i+1)
		}
	}

	save(t, r.workspace, "résultats/fit 1.png", png(2))
	save(t, r.workspace, "z.png", png(3))
	r.awaitFigures("fit 1.png", "fit 1.png", "fit 1.png", "z.png")
}

func TestDeletingLeavesTheUsersFileAndDoesNotBringItBack(t *testing.T) {
	r := newRig(t).open()
	path := save(t, r.workspace, "a.png", png(1))
	must(t, r.OpenPath(r.workspace))
	kept := r.figure("a.png").Path
	r.Delete(r.figure("a.png"))
	for restart := range 2 {
		r.open()
		marker := fmt.Sprint(restart, ".png")
		save(t, r.workspace, marker, png(2))
		r.awaitFigures(marker)
		r.Delete(r.Selected())
	}
	equal(t, "the copy exists", exists(kept), false)
	equal(t, "the user's file", gallerytest.Read(t, path), png(1))

	must(t, r.OpenPath(path))
	r.awaitFigures("a.png")
}

func TestWatchedFoldersAreRemembered(t *testing.T) {
	r := newRig(t).open()
	r.watchEmptyWorkspace()
	r.Close()
	save(t, r.workspace, "meanwhile.png", png(1))
	r.open().awaitFigures("meanwhile.png")
	r.StopWatching(r.workspace)
	equal(t, "folders", r.open().Settings().Folders, nil)
}

func TestOpeningAFileSelectsIt(t *testing.T) {
	r := newRig(t).open()
	path := save(t, t.TempDir(), "LOOSE.PNG", png(1))
	must(t, r.OpenPath(path))
	r.awaitFigures("LOOSE.PNG")
	r.agent("codex").Plot("later", "plot(1)")
	r.awaitFigures("LOOSE.PNG", "later")
	must(t, r.OpenPath(path))
	r.until("the file to be selected again", func() bool { return r.Selected().Source == path })
	equal(t, "figures", len(r.Figures()), 2)

	wantError(t, r.OpenPath(save(t, t.TempDir(), "photo.jpg", nil)), "neither a PNG file nor a folder")
	wantError(t, r.OpenPath(path+".gone"), "LOOSE.PNG.gone")
}

func TestWhatTheViewerSavesIsNotANewFigure(t *testing.T) {
	r := newRig(t).open()
	r.watchEmptyWorkspace()
	r.Overlook(png(1))
	save(t, r.workspace, "a saved one.png", png(1))
	save(t, r.workspace, "b.png", png(2))
	r.awaitFigures("b.png")
}

func TestHalfWrittenFileSaysSoUntilItIsWhole(t *testing.T) {
	r := newRig(t).open()
	r.watchEmptyWorkspace()
	save(t, r.workspace, "slow.png", png(1)[:200])
	save(t, r.workspace, "whole.png", png(2))
	r.figure("whole.png")
	if problem := r.figure("slow.png").Problem; !strings.Contains(problem, "not a complete PNG") {
		t.Errorf("the problem is %q", problem)
	}
	save(t, r.workspace, "slow.png", png(1))
	r.awaitFigures("whole.png", "slow.png")
	equal(t, "problem", r.Selected().Problem, "")
}

func TestFileOverTheLimitIsRefusedUnread(t *testing.T) {
	r := newRig(t).open()
	path := save(t, r.workspace, "vast.png", png(1))
	must(t, os.Truncate(path, maxFileBytes+1))
	must(t, r.OpenPath(path))
	equal(t, "problem", r.figure("vast.png").Problem, "vast.png is over the limit of 100 MB; save it smaller")
}

func TestBurstOfFiles(t *testing.T) {
	const burst = 5000
	r := newRig(t).open()
	r.watchEmptyWorkspace()
	data := png(1)
	for i := range burst {
		save(t, r.workspace, fmt.Sprintf("frames/%d/%04d.png", i/500, i), data)
	}
	r.agent("codex").Plot("later", "plot(1)")
	r.until("every file", func() bool { return len(r.Figures()) == burst+1 })
	equal(t, "problems", r.Problems(), nil)
}

func TestWorkspaceShowsOnlyWhatTheSessionSaves(t *testing.T) {
	r := newRig(t)
	old := save(t, r.workspace, "logo.png", png(1))
	info, err := os.Stat(old)
	must(t, err)
	must(t, os.Chtimes(old, info.ModTime(), info.ModTime().AddDate(0, 0, -1)))
	r.agent("codex")
	save(t, r.workspace, "early.png", png(2))
	r.open().awaitFigures("early.png")

	must(t, os.RemoveAll(r.workspace))
	save(t, r.workspace, filepath.Join("again", "late.png"), png(3))
	r.awaitFigures("early.png", "late.png")
}

func TestFileThatIsSeenBeforeItsCallStillGetsIt(t *testing.T) {
	r := newRig(t).open()
	agent := r.agent("codex")
	started := time.Now()
	save(t, r.workspace, "quick.png", png(1))
	file := r.figure("quick.png")
	agent.Append(journal.Record{Time: started, Call: &journal.Call{ID: 1, Code: "saveas(gcf, 'quick.png')", Stoppable: true}})
	r.awaitCalls("saveas(gcf, 'quick.png')")
	if file.Call != r.Calls()[0] {
		t.Error("the file has no call")
	}
}
