package gallery

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/journal"
	"nelson-mcp/viewer/internal/gallery/gallerytest"
)

const (
	settingsFile = "settings.json"
	marksFile    = "marks.json"
)

// testdata/format1 is what a released viewer stored. It must open for ever: never edit it.
func TestFormat1Opens(t *testing.T) {
	r := newRig(t)
	must(t, os.CopyFS(string(r.state), os.DirFS("testdata/format1")))
	r.open()
	equal(t, "problems", r.Problems(), nil)
	want := Settings{
		Versioned: journal.Versioned{Format: 1}, Width: 900, Height: 600, FigureShare: 0.6, DetailShare: 0.4, HideStrip: true, OnTop: true,
		Appearance: DarkAppearance, HistoryMB: 500, Folders: []string{"/home/user/plots"},
	}
	equal(t, "settings", jsonOf(t, r.Settings()), jsonOf(t, want))
	equal(t, "figures", titles(r.Figures()), []string{"Spike", "fit.png", "fit.png"})

	spike, revisions := r.figure("Spike"), r.Revisions(r.figure("fit.png"))
	equal(t, "pins", []bool{spike.Pinned, revisions[0].Pinned, revisions[1].Pinned}, []bool{true, true, false})
	for _, f := range r.Figures() {
		_, err := figure.Load(f.Path)
		must(t, err)
	}
	if notes := r.Notes(spike); len(notes) != 1 || notes[0].Text != "why this spike?" || notes[0].State != Delivered {
		t.Errorf("the notes are %+v", notes)
	}
}

func TestSettingsAsAnEditorSavesThem(t *testing.T) {
	r := newRig(t)
	save(t, r.state.ViewerDir(), settingsFile, []byte("\ufeff{\r\n\"format\": 1,\r\n\"history_mb\": 123, \"from_the_future\": true\r\n}\r\n"))
	r.open()
	equal(t, "problems", r.Problems(), nil)
	equal(t, "limit", r.Settings().HistoryMB, 123)
	equal(t, "a setting that is left out", r.Settings().Width, defaultSettings().Width)
}

func TestUnreadableFilesAreReportedAndLeftAlone(t *testing.T) {
	for name, c := range map[string]struct{ file, content, problem string }{
		"damaged settings": {settingsFile, `{"format": 1, "wid`, "mend or delete it"},
		"newer settings":   {settingsFile, `{"format": 2}`, "newer nelson-mcp"},
		"no history":       {settingsFile, `{"format": 1, "history_mb": 0}`, "must be from 10"},
		"damaged marks":    {marksFile, `[`, "mend or delete it"},
		"newer marks":      {marksFile, `{"format": 2, "pinned": []}`, "newer nelson-mcp"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			path := save(t, r.state.ViewerDir(), c.file, []byte(c.content))
			r.heavySession("a", "b", "c").Leave()
			r.open().awaitProblem(c.problem)
			r.TogglePin(r.figure("c"))
			r.limitHistory()
			equal(t, "figures", titles(r.Figures()), []string{"a", "b", "c"})
			equal(t, "the file", string(gallerytest.Read(t, path)), c.content)
		})
	}
}

func TestTornIndexLineLosesNoOtherCopy(t *testing.T) {
	r := newRig(t).open()
	must(t, r.OpenPath(save(t, r.workspace, "a.png", png(1))))
	r.awaitFigures("a.png")
	r.Close()
	gallerytest.Append(t, filepath.Join(r.state.CopiesDir(), "index.jsonl"), `{"format":1,"id":2,"ti`)
	must(t, r.open().OpenPath(save(t, r.workspace, "b.png", png(2))))
	r.awaitFigures("a.png", "b.png")
	r.open().awaitFigures("a.png", "b.png")
}

func TestSecondViewerHandsOver(t *testing.T) {
	r := newRig(t)
	equal(t, "running before", journal.ViewerRunning(r.state), false)
	instance, err := Claim(r.state)
	must(t, err)
	equal(t, "running", journal.ViewerRunning(r.state), true)
	if _, err := Claim(r.state); !errors.Is(err, journal.ErrViewerRunning) {
		t.Errorf("a second claim gave %v", err)
	}

	must(t, HandOver(r.state, []string{"/a b", "/é"}))
	ctx, cancel := context.WithCancel(t.Context())
	instance.AwaitHandOvers(ctx, func(paths []string, err error) {
		must(t, err)
		equal(t, "paths", strings.Join(paths, "|"), "/a b|/é")
		cancel()
	})
	instance.Release()
	equal(t, "running after", journal.ViewerRunning(r.state), false)
}

func TestViewerStaysTheOnlyOneWhenItsFolderIsDeleted(t *testing.T) {
	r := newRig(t)
	instance, err := Claim(r.state)
	must(t, err)
	t.Cleanup(instance.Release)
	var waiting sync.WaitGroup
	t.Cleanup(waiting.Wait)
	must(t, os.Rename(r.state.ViewerDir(), filepath.Join(t.TempDir(), "bin")))
	waiting.Go(func() { instance.AwaitHandOvers(t.Context(), func([]string, error) {}) })
	r.until("the locks to be taken again", func() bool { return journal.ViewerRunning(r.state) })
}

func jsonOf(t *testing.T, settings Settings) string {
	path := filepath.Join(t.TempDir(), settingsFile)
	must(t, journal.WriteStored(path, settings))
	return string(gallerytest.Read(t, path))
}
