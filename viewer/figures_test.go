package viewer

import (
	"math"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/journal"
	"nelson-mcp/viewer/internal/gallery/gallerytest"
)

func TestWelcomeGivesWayToTheFirstFigure(t *testing.T) {
	r := newRig(t)
	r.awaits(r.root, "is connected, with Nelson 1.17.0")
	r.click(r.root, "Copy the command")
	if got := r.app.Clipboard().Content(); !strings.HasSuffix(got, " install codex") {
		t.Errorf("copied %q", got)
	}
	r.plot("Ripple")
	r.lacks(r.root, "Run the demo")
	r.sees(r.figures.header.root, "Ripple", "Codex in ")
	r.wantShade(r.at(300, 200), gallerytest.Shade(0))
}

func TestBadgeCountsWhatCameWhileAnOlderFigureIsUp(t *testing.T) {
	r := newRig(t)
	r.plot("one", "two")
	r.click(r.figures.strip.scroll, "one")
	r.plot("three", "four")
	r.sees(r.figures.footer.root, "2 new", "1 of 4")
	r.wantShade(r.at(300, 200), gallerytest.Shade(0))
	r.click(r.root, "2 new")
	r.lacks(r.figures.footer.root, "new")
	r.wantShade(r.at(300, 200), gallerytest.Shade(3))
}

func TestKeysWalkTheFiguresAndTheirRevisions(t *testing.T) {
	r := newRig(t)
	r.plot("fit", "other", "fit", "last")
	for _, step := range []struct {
		key  fyne.KeyName
		want string
	}{{fyne.KeyLeft, "3 of 4"}, {fyne.KeyUp, "1 of 4"}, {fyne.KeyLeft, "1 of 4"}, {fyne.KeyDown, "3 of 4"}, {fyne.KeyHome, "1 of 4"}, {fyne.KeyRight, "2 of 4"}, {fyne.KeyEnd, "4 of 4"}} {
		r.press(step.key)
		r.sees(r.figures.footer.root, step.want)
	}
	r.press(fyne.KeyLeft)
	r.sees(r.figures.header.root, "revision 2 of 2")
}

func TestZoomAndPan(t *testing.T) {
	r := newRig(t)
	r.plot("fit")
	stage, footer := r.figures.stage, r.figures.footer.root
	r.press(fyne.Key1)
	r.sees(footer, "100%")
	r.press(fyne.KeyPlus)
	r.sees(footer, "125%")
	r.press(fyne.KeyMinus, fyne.KeyMinus)
	r.sees(footer, "80%")

	r.press(fyne.Key0)
	stage.DoubleTapped(&fyne.PointEvent{Position: r.at(300, 200)})
	detail := r.at(200, 150)
	stage.Scrolled(&fyne.ScrollEvent{PointEvent: fyne.PointEvent{Position: detail}, Scrolled: fyne.NewDelta(0, 2*wheelNotch)})
	r.drag(detail, detail.AddXY(30, 20))
	if moved := r.at(200, 150).Subtract(detail); math.Hypot(float64(moved.X-30), float64(moved.Y-20)) > 0.01 {
		t.Errorf("the detail moved by %v", moved)
	}

	r.plot("fit")
	r.sees(footer, "625%")
	r.plot("another")
	r.sees(footer, "200%")
}

func TestCompareSideBySideAndByWipe(t *testing.T) {
	r := newRig(t)
	r.agent.Plot("fit", "x = 1;\nplot(old)")
	r.agent.Plot("fit", "x = 1;\nplot(new)")
	r.awaits(r.root, "revision 2 of 2")
	r.press(fyne.KeyHome)
	r.click(r.root, "Compare with")
	stage := r.figures.stage
	r.sees(r.inspector.root, "Changes from A to B", "- plot(old) + plot(new)")
	r.wantShade(r.at(300, 200), gallerytest.Shade(0))
	r.wantShade(r.at(300, 200).AddXY(stage.Size().Width/2, 0), gallerytest.Shade(1))

	r.click(r.root, "Wipe")
	r.wantShade(r.at(400, 250), gallerytest.Shade(1))
	r.drag(r.at(300, 200), r.at(450, 200))
	r.wantShade(r.at(400, 250), gallerytest.Shade(0))
	r.wantShade(r.at(480, 250), gallerytest.Shade(1))
	r.press(fyne.KeyEscape)
	r.wantShade(r.at(400, 250), gallerytest.Shade(1))
}

func TestFindInTheGrid(t *testing.T) {
	r := newRig(t)
	r.plot("Spectrum", "Phase", "Residuals")
	r.choose("Find a figure")
	r.typeText("spec")
	r.awaits(r.figures.header.root, "1 figure")
	r.lacks(r.figures.grid.scroll, "Phase")
	r.typeText("zzz")
	r.awaits(r.root, "No figure matches")

	r.press(fyne.KeyEscape)
	r.click(r.figures.grid.scroll, "Phase")
	r.wantShade(r.at(300, 200), gallerytest.Shade(1))
}

func TestNewFigureLeavesTheKeyboardAlone(t *testing.T) {
	r := newRig(t)
	r.plot("one")
	r.choose("Find in the log")
	r.plot("two")
	if r.window.Canvas().Focused() != r.log.search {
		t.Error("the field has lost the keyboard")
	}
}

func TestPinDeleteAndUndo(t *testing.T) {
	r := newRig(t)
	r.plot("keep", "drop")
	r.press(fyne.KeyDelete)
	r.sees(r.figures.footer.root, "Deleted “drop”", "1 of 1")
	r.press(fyne.KeyP, fyne.KeyDelete)
	r.sees(r.root, "Run the demo")
	r.click(r.root, "Undo")
	r.choose("Undo delete")
	r.sees(r.figures.footer.root, "2 of 2")
	r.press(fyne.KeyG)
	r.click(r.root, "Pinned")
	r.sees(r.figures.grid.scroll, "keep")
	r.lacks(r.figures.grid.scroll, "drop")
}

func TestDetailsBesideTheFigure(t *testing.T) {
	r := newRig(t)
	r.side.share = 0.8
	call := r.agent.Start("for i = 1:2, plot(i, 'r'), end")
	path := r.agent.Draw(call, "Growth", gallerytest.PNG(0), func(f *journal.Figure) {
		f.Warnings = []figure.Warning{{Code: "empty-axes", Message: "Plot something."}}
	})
	r.agent.Succeed(call, "ans = 42\n")
	r.awaits(r.inspector.root, "ans = 42")
	r.awaits(r.inspector.root, `Axes 1 "Growth"`)
	r.sees(r.inspector.root, "Plot something.", "101 points")
	r.sees(r.figures.header.root, "1 warning")
	colors := map[string]fyne.ThemeColorName{}
	walk(r.inspector.root, func(object fyne.CanvasObject) {
		if l, ok := object.(*label); ok {
			colors[l.text] = l.color
		}
	})
	if colors["for"] != keywordColor || colors["'r'"] != stringColor {
		t.Errorf("the colours are %v", colors)
	}

	r.click(r.inspector.root, "Copy")
	if got := r.app.Clipboard().Content(); got != "for i = 1:2, plot(i, 'r'), end" {
		t.Errorf("the copied code is %q", got)
	}
	if r.choose("Copy path"); r.app.Clipboard().Content() != path {
		t.Errorf("the copied path is %q", r.app.Clipboard().Content())
	}
	r.click(r.inspector.root, "Show in log")
	r.sees(r.inspector.root, "evaluate_nelson_code", "Succeeded · 50 ms")
}

func TestPointAndTell(t *testing.T) {
	r := newRig(t)
	r.plot("Spike")
	r.figures.stage.MouseMoved(mouseAt(r.at(200, 150)))
	r.sees(r.figures.footer.root, "x 2.50 y 0.50")
	r.figures.stage.MouseMoved(mouseAt(r.at(50, 40)))
	r.sees(r.figures.footer.root, "pixel 50, 40")

	r.drag(r.at(400, 200), r.at(300, 100))
	r.typeText("why this ")
	r.plot("A newcomer")
	r.typeText("spike?")
	r.press(fyne.KeyReturn)
	r.awaits(r.inspector.root, "WAITING FOR THE AGENT why this spike?")
	notes, err := journal.SentNotes(r.agent.Session(), func(string) bool { return false })
	must(t, err)
	if len(notes) != 1 || notes[0].Title != "Spike" || !reflect.DeepEqual(notes[0].Box, &figure.Box{Axes: 1, X: figure.Range{5, 7.5}, Y: figure.Range{0, 1}}) {
		t.Fatalf("the inbox has %+v", notes)
	}
	r.agent.Append(journal.Record{Delivered: &journal.Delivered{Note: notes[0].ID}})
	r.awaits(r.inspector.root, "NOTE 1 · DELIVERED")

	r.drag(r.at(110, 110), r.at(150, 150))
	r.typeText("and this?")
	r.click(r.root, "Send")
	r.awaits(r.inspector.root, "NOTE 2 · WAITING")
	r.agent.Leave()
	r.awaits(r.inspector.root, "NOTE 2 · NOT DELIVERED")
	r.click(r.inspector.root, "Copy as text")
	if got := r.app.Clipboard().Content(); !strings.HasPrefix(got, "and this?\nFigure: ") {
		t.Errorf("copied %q", got)
	}
}

func TestDiscardedNoteFollowsAgain(t *testing.T) {
	r := newRig(t)
	r.plot("one")
	r.drag(r.at(110, 110), r.at(150, 150))
	r.press(fyne.KeyEscape)
	r.plot("two")
	r.sees(r.figures.footer.root, "2 of 2")
}

func TestFigureThatCannotBeShownSaysWhyAndHidesNoLaterOne(t *testing.T) {
	r := newRig(t)
	r.agent.Draw(r.agent.Start("huge"), "huge", gallerytest.HugePNG())
	r.awaits(r.figures.stage, "30000×30000 pixels, over the limit")
	gallerytest.Save(t, r.workspace, "corrupt.png", gallerytest.CorruptPNG())
	r.awaits(r.figures.stage, "not a complete PNG")
	r.press(fyne.KeyPlus, fyne.Key1, fyne.KeyC, fyne.KeyW, fyne.KeyEscape)
	r.drag(fyne.NewPos(10, 10), fyne.NewPos(90, 90))

	gallerytest.Save(t, r.workspace, "sound.png", gallerytest.PNG(5))
	r.awaits(r.figures.header.root, "sound.png")
	r.settle()
	r.wantShade(r.at(300, 200), gallerytest.Shade(5))
}

// saveThrough accepts the name that a command's dialog offers, and returns the file's content.
func (r *rig) saveThrough(label, pattern string) string {
	r.t.Helper()
	r.choose(label)
	r.press(fyne.KeyReturn)
	r.awaits(r.figures.footer.root, "Saved "+strings.Split(pattern, "*")[0])
	r.say("")
	paths, err := filepath.Glob(filepath.Join(r.workspace, pattern))
	if err != nil || len(paths) != 1 {
		r.t.Fatalf("%s made %q (%v)", label, paths, err)
	}
	return string(gallerytest.Read(r.t, paths[0]))
}

func TestSaveAndExport(t *testing.T) {
	r := newRig(t)
	r.plot("../Réponse: a/b")
	if r.saveThrough("Save as PNG…", "réponse-a-b.png") != string(gallerytest.PNG(0)) {
		t.Error("the saved PNG differs")
	}
	r.choose("Save as SVG…")
	r.sees(r.root, "Cannot save as SVG: this figure was stored without its data")
	r.click(r.root, "Dismiss")
	r.lacks(r.root, "Cannot save")

	must(t, journal.WriteWhole(r.agent.Session().FigurePath(1, journal.SVG), []byte("<svg/>")))
	r.agent.Append(journal.Record{Vectors: &journal.Vectors{Figure: 1}})
	r.plot("later")
	r.press(fyne.KeyHome)
	if got := r.saveThrough("Save as SVG…", "réponse-a-b.svg"); got != "<svg/>" {
		t.Errorf("the saved SVG is %q", got)
	}
	if got := r.saveThrough("Export the session as a script…", "session_*.m"); !strings.Contains(got, "% later\nplot(x)") {
		t.Errorf("the script is %q", got)
	}
	if got := r.saveThrough("Export the session as an HTML report…", "session_*.html"); strings.Count(got, "data:image/png") != 2 {
		t.Errorf("the report is %q", got)
	}
}

func TestMenuOfAThumbnail(t *testing.T) {
	r := newRig(t)
	r.plot("one", "two")
	test.TapSecondary(r.figures.strip.inView[0])
	r.pickFromPopUp(1)
	if got := r.app.Clipboard().Content(); got != "% one\nplot(x)" {
		t.Errorf("copied %q", got)
	}
}
