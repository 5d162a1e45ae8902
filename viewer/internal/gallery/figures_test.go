package gallery

import (
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/journal"
)

func TestFollowsTheNewestUntilAnOlderIsPicked(t *testing.T) {
	r := newRig(t).open()
	agent := r.agent("codex")
	agent.Plot("a", "plot(1)")
	agent.Plot("b", "plot(2)")
	r.awaitFigures("a", "b")
	equal(t, "selected", r.Selected().Title, "b")

	r.Step(-1)
	agent.Plot("c", "plot(3)")
	agent.Plot("d", "plot(4)")
	r.awaitFigures("a", "b", "c", "d")
	equal(t, "selected after more came", r.Selected().Title, "a")
	equal(t, "unseen", r.Unseen(), 2)
	r.Step(2)
	equal(t, "unseen after a look at one", r.Unseen(), 1)

	r.Step(100)
	agent.Plot("e", "plot(5)")
	r.figure("e")
	equal(t, "selected after going to the end", r.Selected().Title, "e")
	equal(t, "unseen while following", r.Unseen(), 0)
}

func TestHoldKeepsEvenTheNewestOnTheStage(t *testing.T) {
	r := newRig(t).open()
	agent := r.agent("codex")
	agent.Plot("a", "plot(1)")
	r.figure("a")
	r.Hold()
	agent.Plot("b", "plot(2)")
	r.figure("b")
	equal(t, "selected", r.Selected().Title, "a")
	equal(t, "unseen", r.Unseen(), 1)
}

func TestFigureFilters(t *testing.T) {
	r := newRig(t).open()
	codex, claude := r.agent("codex"), r.agent("claude")
	codex.Plot("Résumé", "plot(x)")
	claude.Plot("Spectrum", "plot(abs(FFT(x)))")
	codex.Plot("Phase", "plot(angle(fft(x)))")
	r.awaitFigures("Résumé", "Spectrum", "Phase")

	r.FilterFigures(FigureFilter{Text: "RÉSU"})
	r.awaitFigures("Résumé")
	r.FilterFigures(FigureFilter{Text: "fft("})
	r.awaitFigures("Spectrum", "Phase")
	claude.Plot("Later", "plot(fft(y))")
	r.awaitFigures("Spectrum", "Phase", "Later")
	phase := r.figure("Phase")
	r.FilterFigures(FigureFilter{Session: phase.Session})
	r.awaitFigures("Résumé", "Phase")

	r.FilterFigures(FigureFilter{Pinned: true})
	if r.Selected() != nil {
		t.Errorf("%q is selected, though nothing passes", r.Selected().Title)
	}
	r.Select(phase)
	equal(t, "figures after selecting a hidden one", len(r.Figures()), 4)
}

func TestRevisions(t *testing.T) {
	r := newRig(t).open()
	agent := r.agent("codex")
	agent.Plot("Fit", "x = 1:9;\nplot(x)")
	agent.Plot("Other", "bar(1)")
	agent.Plot("Fit", "x = 1:9;\r\nplot(x, 'r')\r\n")
	agent.Draw(agent.Start("title('Renamed')"), "Renamed", png(9), func(f *journal.Figure) { f.RevisionOf = 3 })
	r.agent("claude").Plot("Fit", "plot(1)")
	r.awaitFigures("Fit", "Other", "Fit", "Renamed", "Fit")

	all := slices.Clone(r.Figures())
	if got := r.Revisions(all[0]); !slices.Equal(got, []*Figure{all[0], all[2], all[3]}) {
		t.Errorf("the revisions are %q", titles(got))
	}
	if r.Counterpart(all[2]) != all[0] || r.Counterpart(all[1]) != all[0] {
		t.Error("a counterpart is neither the revision before nor the neighbour")
	}
	diff, err := CodeDiff(all[0], all[2])
	must(t, err)
	equal(t, "diff", diff, "@@ -1,2 +1,2 @@\n x = 1:9;\n-plot(x)\n+plot(x, 'r')\n")
}

func TestDeleteUndoAndPinOutlastARestart(t *testing.T) {
	r := newRig(t).open()
	agent := r.agent("codex")
	agent.Plot("a", "plot(1)")
	deleted := agent.Plot("b", "plot(2)")
	agent.Plot("c", "plot(3)")
	agent.Leave()

	r.TogglePin(r.figure("c"))
	r.Delete(r.figure("b"))
	r.Delete(r.figure("a"))
	r.awaitFigures("c")
	equal(t, "undone", r.Undo(), true)
	equal(t, "selected after undo", r.Selected().Title, "a")
	equal(t, "a file that undo may need exists", exists(deleted), true)

	r.open().awaitFigures("a", "c")
	equal(t, "pinned", []bool{r.figure("a").Pinned, r.figure("c").Pinned}, []bool{false, true})
	equal(t, "undone after a restart", r.Undo(), false)
	equal(t, "the deleted file exists", exists(deleted), false)
}

func TestVectorFilesOrTheReasonForNone(t *testing.T) {
	r := newRig(t).open()
	agent := r.agent("codex")
	for _, title := range []string{"light", "heavy", "late"} {
		agent.Plot(title, "plot(1)")
	}
	_, err := r.figure("late").File(journal.SVG)
	wantError(t, err, "no SVG is stored")

	agent.Append(journal.Record{Vectors: &journal.Vectors{Figure: 1}})
	agent.Append(journal.Record{Vectors: &journal.Vectors{Figure: 2, Skipped: "it has a million points"}})
	agent.Leave()
	r.until("the session's end", func() bool { return len(r.LiveSessions()) == 0 })
	path, err := r.figure("light").File(journal.PDF)
	must(t, err)
	equal(t, "path", path, agent.Session().FigurePath(1, journal.PDF))
	_, err = r.figure("heavy").File(journal.PDF)
	wantError(t, err, "no PDF is stored")
}

func (r *rig) sendNote(f *Figure, text string) (sent Note) {
	r.t.Helper()
	r.SendNote(f, Mark{Box: image.Rect(300, 100, 400, 200)}, text, func(note Note, err error) {
		must(r.t, err)
		sent = note
	})
	r.until("the note", func() bool { return sent.ID != "" })
	return sent
}

func TestNoteWaitsThenIsDeliveredOrLeftOver(t *testing.T) {
	r := newRig(t).open()
	agent := r.agent("codex")
	agent.Plot("a", "plot(1)")
	first, second := r.sendNote(r.figure("a"), "why?"), r.sendNote(r.figure("a"), "and this?")
	equal(t, "state", first.State, Waiting)
	equal(t, "box", first.Box, &figure.Box{Axes: 1, X: figure.Range{5, 7.5}, Y: figure.Range{0, 1}})
	inbox, err := journal.SentNotes(agent.Session(), func(string) bool { return false })
	must(t, err)
	equal(t, "the inbox", inbox, []figure.Note{first.Note, second.Note})

	agent.Append(journal.Record{Delivered: &journal.Delivered{Note: first.ID, Call: 1}})
	r.until("the delivery", func() bool { return r.Notes(r.figure("a"))[0].State == Delivered })
	agent.Leave()
	r.open()
	equal(t, "notes after the session", r.Notes(r.figure("a")), []Note{{first.Note, Delivered}, {second.Note, Undelivered}})

	late := r.sendNote(r.figure("a"), "too late")
	if late.State != Undelivered || !strings.Contains(late.String(), "x 5") {
		t.Errorf("a note with no agent is in state %d, and reads %q", late.State, late)
	}
}

func TestNoteOnAPlainFileGivesPixelsAndTheAgentsOwnPath(t *testing.T) {
	r := newRig(t).open()
	r.agent("codex")
	path := save(t, r.workspace, "out.png", png(1))
	note := r.sendNote(r.figure("out.png"), "blurry")
	if note.State != Waiting || note.Box != nil || note.Figure != path || !exists(note.Crop) {
		t.Errorf("got %+v", note)
	}
	equal(t, "pixels", note.Pixels, figure.Pixels{Left: 300, Top: 100, Width: 100, Height: 100})
}

func TestMergeSorts(t *testing.T) {
	byID := func(a, b *Call) int { return a.ID - b.ID }
	rapid.Check(t, func(t *rapid.T) {
		var merged []*Call
		var want, got []int
		for _, batch := range rapid.SliceOf(rapid.SliceOf(rapid.IntRange(0, 50))).Draw(t, "batches") {
			var calls []*Call
			for _, id := range batch {
				calls = append(calls, &Call{ID: id})
			}
			merged, want = merge(merged, calls, byID), append(want, batch...)
		}
		for _, call := range merged {
			got = append(got, call.ID)
		}
		if slices.Sort(want); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
