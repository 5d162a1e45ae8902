package viewer

import (
	"bytes"
	"image"
	"image/color"
	"io"
	"log/slog"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"nelson-mcp/internal/compat"
	"nelson-mcp/internal/engine"
	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/journal"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/testenv"
	"nelson-mcp/viewer/internal/gallery"
	"nelson-mcp/viewer/internal/gallery/gallerytest"
)

// withDot adds a point that the tests find by its pixels, so that they do not trust the viewer's own coordinates.
func withDot(function, at string) string {
	return "; hold on; " + function + "(" + at + ", 'o', 'Color', 'r', 'MarkerFaceColor', 'r', 'MarkerSize', 8, 'DisplayName', 'dot');"
}

// liveRig is a rig whose agent has a real engine.
type liveRig struct {
	*rig
	engine *engine.Engine
}

func newLiveRig(t *testing.T, installation library.Installation) liveRig {
	r := liveRig{rig: newRig(t)}
	options := engine.Options{Installation: installation, Folder: r.workspace, Figures: true, Log: slog.New(slog.DiscardHandler)}
	if installation.Kind == library.Nelson {
		options.Layer = compat.For(installation, library.Open(installation.Root))
	}
	r.engine = engine.New(options)
	t.Cleanup(r.engine.Close)
	return r
}

// capture stores the figure of some code as a server does, and returns the path of its PNG.
func (r liveRig) capture(code string, alter ...func(file []byte) []byte) string {
	r.t.Helper()
	began, call := time.Now(), r.agent.Start(code)
	result, err := r.engine.Run(r.t.Context(), engine.Request{Source: engine.Snippet(code), CloseFigures: true, Output: io.Discard})
	r.engine.Settle(func(int, engine.Vectors, error) {})
	if err != nil || len(result.Captures) != 1 {
		r.t.Fatalf("%s\ngave %d figures, and %v", code, len(result.Captures), err)
	}
	c := result.Captures[0]
	if c.File == nil {
		r.t.Fatalf("%s\nhas no figure file: %s", code, c.Description.Unavailable)
	}
	data, err := c.File.Encode()
	must(r.t, err)
	for _, change := range alter {
		data = change(data)
	}
	defer func() {
		r.agent.Append(journal.Record{Result: &journal.Result{Call: call, Outcome: journal.Succeeded, Seconds: time.Since(began).Seconds()}})
	}()
	return r.agent.Draw(call, "", c.PNG, func(f *journal.Figure) {
		f.Width, f.Height, f.Scale, f.Description, f.Frames = c.Width, c.Height, c.Scale, c.Description, c.Frames
		must(r.t, journal.WriteWhole(r.agent.Session().FigurePath(f.ID, journal.FigureFile), data))
	})
}

// show captures a figure, and waits until the stage has its data or knows why not.
func (r liveRig) show(code string, alter ...func(file []byte) []byte) string {
	r.t.Helper()
	path := r.capture(code, alter...)
	r.until("the figure", func() bool {
		return slices.ContainsFunc(r.gallery.Figures(), func(f *gallery.Figure) bool { return f.Path == path })
	})
	r.press(fyne.KeyEnd)
	r.drawn()
	return path
}

func (r liveRig) drawn() {
	r.t.Helper()
	r.settle()
	e := r.figures.explorer
	r.until("the view", func() bool { return e.Obstacle() != nil || e.Live() && e.Settled() })
	if r.figures.failure != "" {
		r.t.Fatal(r.figures.failure)
	}
}

// red returns the box around the red on the stage's picture.
func (r liveRig) red() (box image.Rectangle) {
	pixels := r.figures.stage.main.pixels
	for y := range pixels.Rect.Dy() {
		for x := range pixels.Rect.Dx() {
			if pixels.RGBAAt(x, y) == (color.RGBA{R: 0xff, A: 0xff}) {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

func (r liveRig) dot() fyne.Position {
	r.t.Helper()
	box := r.red()
	if box.Empty() {
		r.t.Fatal("the dot is not on the picture")
	}
	return r.at(float64(box.Min.X+box.Max.X)/2, float64(box.Min.Y+box.Max.Y)/2)
}

func (r liveRig) wantDotAt(want fyne.Position, within float64) {
	r.t.Helper()
	if got := r.dot(); math.Hypot(float64(got.X-want.X), float64(got.Y-want.Y)) > within {
		r.t.Errorf("the dot is at %v, want %v", got, want)
	}
}

func (r liveRig) wantTip(want string) {
	r.t.Helper()
	r.figures.stage.MouseMoved(mouseAt(r.dot()))
	r.awaits(r.figures.stage, want)
	r.figures.stage.MouseOut()
}

func (r liveRig) wheel(at fyne.Position, notches float32) {
	r.figures.stage.Scrolled(&fyne.ScrollEvent{PointEvent: fyne.PointEvent{Position: at}, Scrolled: fyne.NewDelta(0, notches*wheelNotch)})
}

func (r liveRig) axes(number int) figure.Placement {
	placements := r.figures.explorer.Shown().Scene.Placements()
	return placements[slices.IndexFunc(placements, func(p figure.Placement) bool { return p.Axes == number })]
}

func (r liveRig) middleOfAxes(number int) fyne.Position {
	a := r.axes(number).Area
	return r.at((a.Left+a.Right)/2, (a.Top+a.Bottom)/2)
}

// noteOnDot returns the note as the agent's inbox has it.
func (r liveRig) noteOnDot() figure.Note {
	r.t.Helper()
	r.press(fyne.KeyN)
	r.drag(r.dot().SubtractXY(12, 12), r.dot().AddXY(12, 12))
	r.typeText("why?")
	r.press(fyne.KeyReturn)
	r.until("the note", func() bool { return r.figures.note.figure == nil })
	notes, err := journal.SentNotes(r.agent.Session(), func(string) bool { return false })
	must(r.t, err)
	return notes[len(notes)-1]
}

func span(r figure.Range) float64 { return r[1] - r[0] }

func TestZoomPanAndResetActOnTheData(t *testing.T) {
	testenv.Long(t)
	r := newLiveRig(t, testenv.Nelson(t))
	for _, code := range []string{
		"plot([0 10], [0 90], 'k')" + withDot("plot", "3, 20"),
		"loglog([1 10], [2 90], 'k')" + withDot("plot", "3, 20"),
		"plot([0 10], [0 90], 'k'); set(gca, 'XDir', 'reverse', 'YDir', 'reverse')" + withDot("plot", "3, 20"),
		"yyaxis left; plot([0 10], [0 1], 'k'); yyaxis right; plot([0 10], [90 0], 'k')" + withDot("plot", "3, 20"),
	} {
		t.Log(code)
		r.show(code)
		captured, before, dot := r.figures.stage.main.pixels, r.axes(1), r.dot()
		size := r.red().Dx()
		r.wheel(dot, 3)
		if r.wantDotAt(dot, 3); r.red().Dx() < size*3/2 {
			t.Errorf("at once, the dot has gone from %d to %d pixels", size, r.red().Dx())
		}
		r.drawn()
		if r.wantDotAt(dot, 12); r.red().Dx() > size+1 || span(r.axes(1).X.Limits) > 0.6*span(before.X.Limits) {
			t.Errorf("once drawn, the dot has %d pixels, and x is %v", r.red().Dx(), r.axes(1).X.Limits)
		}
		dot = r.dot()
		r.drag(dot, dot.AddXY(40, -25))
		r.wantDotAt(dot.AddXY(40, -25), 3)
		r.drawn()
		r.wantDotAt(dot.AddXY(40, -25), 12)
		r.wantTip("dot x: 3 y: 20")
		if r.click(r.root, "Reset"); r.figures.stage.main.pixels != captured || !r.gallery.Following() {
			t.Error("the reset did not bring back the captured picture, and follow again")
		}
	}
}

func TestZoomToABoxAlongOneAxisAndByKeys(t *testing.T) {
	r := newLiveRig(t, testenv.Nelson(t))
	r.show("plot([0 10], [0 100], 'k'); axis([0 10 0 100]);")
	want := func(x, y figure.Range) {
		t.Helper()
		r.drawn()
		got := r.axes(1)
		if math.Abs(got.X.Limits[0]-x[0])+math.Abs(got.X.Limits[1]-x[1])+math.Abs(got.Y.Limits[0]-y[0])+math.Abs(got.Y.Limits[1]-y[1]) > 0.01 {
			t.Errorf("the limits are %v and %v, want %v and %v", got.X.Limits, got.Y.Limits, x, y)
		}
	}
	frame := r.figures.explorer.Frames()[0]
	r.press(fyne.KeyZ)
	r.drag(r.at(frame.Pixel(6, 80)), r.at(frame.Pixel(2, 40)))
	want(figure.Range{2, 6}, figure.Range{40, 80})
	r.choose("Pan or turn right")
	r.choose("Pan or turn up")
	want(figure.Range{2.4, 6.4}, figure.Range{44, 84})
	r.press(fyne.KeyMinus)
	want(figure.Range{1.9, 6.9}, figure.Range{39, 89})
	a := r.axes(1).Area
	r.wheel(r.at((a.Left+a.Right)/2, a.Bottom+20), 1)
	want(figure.Range{2.4, 6.4}, figure.Range{39, 89})

	for range 60 {
		r.wheel(r.middleOfAxes(1), 3)
	}
	r.sees(r.figures.footer.root, "cannot go any further")
	r.drawn()
}

func TestLinkedAxesZoomTogether(t *testing.T) {
	r := newLiveRig(t, testenv.Nelson(t))
	r.show("a = subplot(3, 1, 1); plot(1:9); b = subplot(3, 1, 2); plot(1:9); subplot(3, 1, 3); plot(1:9); linkaxes([a, b], 'x');")
	free := r.axes(3).X.Limits
	for _, number := range []int{1, 2, 1} {
		before := span(r.axes(number).X.Limits)
		r.wheel(r.middleOfAxes(number), 1)
		r.drawn()
		if x := r.axes(1).X.Limits; x != r.axes(2).X.Limits || math.Abs(span(x)-before/zoomStep) > 1e-9 || r.axes(3).X.Limits != free {
			t.Errorf("after a zoom of axes %d, x is %v, %v and %v", number, x, r.axes(2).X.Limits, r.axes(3).X.Limits)
		}
	}
}

func TestTipsAndReadingsSpellDatesAndCategories(t *testing.T) {
	r := newLiveRig(t, testenv.Nelson(t))
	r.show("t = datetime(2024, 3, 1) + days(0:300); plot(t, 0:300, 'k')" + withDot("plot", "t(4) + hours(12), 200"))
	r.wantTip("dot x: 2024-03-04 12:00:00 y: 200")
	r.figures.stage.MouseMoved(mouseAt(r.dot()))
	r.sees(r.figures.footer.root, "x 2024-03-04 y ")
	r.show("bar(categorical({'ash', 'elm'}), [3 5], 'FaceColor', 'flat', 'CData', [0 0 0; 1 0 0], 'DisplayName', 'trees');")
	r.wantTip("trees x: elm y: 5")
}

func TestLegendEntryHidesItsSeries(t *testing.T) {
	r := newLiveRig(t, testenv.Nelson(t))
	r.show("plot([0 10], [0 90], 'k', 'DisplayName', 'rise')" + withDot("plot", "8, 20") + "legend('Location', 'northwest');")
	whole := r.red()
	clickDot := func(hint string) {
		t.Helper()
		a := r.figures.explorer.LegendEntries()[1].Area
		event := mouseAt(r.at((a.Left+a.Right)/2, (a.Top+a.Bottom)/2))
		event.Button = desktop.MouseButtonPrimary
		r.figures.stage.MouseMoved(event)
		r.sees(r.figures.footer.root, hint)
		r.figures.stage.MouseDown(event)
		r.figures.stage.MouseUp(event)
		r.drawn()
	}
	if clickDot("Click to hide “dot”"); r.red().Max.X > whole.Max.X/2 {
		t.Errorf("there is still red in %v", r.red())
	}
	if clickDot("Click to show “dot”"); r.red() != whole || r.figures.explorer.Changed() {
		t.Errorf("the red was in %v, and is back in %v", whole, r.red())
	}
}

func TestTurnedPlotTellsTheAgentItsAngle(t *testing.T) {
	r := newLiveRig(t, testenv.Nelson(t))
	path := r.show("plot3([0 9], [0 40], [0 1], 'k')" + withDot("plot3", "3, 30, 0.25") + "view(-40, 30);")
	a := r.axes(1).Area
	r.drag(r.at(a.Left, a.Top), r.at(a.Left+(a.Right-a.Left)/4, a.Top+(a.Bottom-a.Top)/9))
	r.sees(r.figures.footer.root, "view(-85, 50)")
	r.drawn()
	r.wantTip("dot x: 3 y: 30 z: 0.25")
	note := r.noteOnDot()
	if note.Figure != path || len(note.View) != 1 || *note.View[0].Angle != [2]float64{-85, 50} || *note.View[0].Z != (figure.Range{0, 1}) {
		t.Errorf("the note is %+v", note)
	}
	marks := r.figures.stage.marks
	if !r.red().In(marks.notes[0]) {
		t.Errorf("the note's box is at %v, and the dot at %v", marks.notes[0], r.red())
	}
	if r.press(fyne.Key0); !marks.notes[0].Empty() {
		t.Error("the box shows at an angle that it was not drawn at")
	}

	dot, stage := r.dot(), r.figures.stage
	stage.MouseDown(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: dot}, Modifier: ctrl})
	stage.Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(40, 25)})
	stage.DragEnd()
	r.drawn()
	r.wantDotAt(dot.AddXY(40, 25), 8)
}

func TestNoteOnAZoomedViewAndOnAKeptOne(t *testing.T) {
	testenv.Long(t)
	r := newLiveRig(t, testenv.Nelson(t))
	path := r.show("plot(0:0.01:10, 19.9 + zeros(1, 1001), 'k'); axis([0 10 0 90])" + withDot("plot", "3, 20") + "title('Fit');")
	stored := gallerytest.Read(t, path)
	for range 8 {
		r.wheel(r.dot(), 2)
		r.drawn()
	}
	limits := r.axes(1).X.Limits
	check := func(note figure.Note) {
		t.Helper()
		if note.Figure != path || note.Box == nil || !note.Box.X.Contains(3) || !note.Box.Y.Contains(20) || span(note.Box.X) > span(limits)/10 ||
			len(note.View) != 1 || math.Abs(note.View[0].X[0]-limits[0]) > 1e-4 || !slices.ContainsFunc(note.Series, func(h figure.Hit) bool { return h.Name == "dot" }) {
			t.Errorf("with x at %v the note is %+v, in %+v", limits, note, note.Box)
		}
	}
	check(r.noteOnDot())

	seen := r.red()
	r.click(r.root, "Keep view")
	r.awaits(r.figures.header.root, "Kept view · revision 2 of 2")
	r.drawn()
	check(r.noteOnDot())

	t.Log("It is there in a later run, after the session has ended, and can be zoomed on.")
	r.agent.Leave()
	r.start()
	r.awaits(r.figures.header.root, "Kept view · revision 2 of 2")
	r.drawn()
	if r.red() != seen || r.axes(1).X.Limits != limits || !bytes.Equal(gallerytest.Read(t, path), stored) {
		t.Errorf("the dot was at %v with x at %v, and is kept at %v with x at %v", seen, limits, r.red(), r.axes(1).X.Limits)
	}
	r.press(fyne.KeyMinus)
	r.drawn()
	r.wantTip("dot x: 3 y: 20")

	kept := r.gallery.Selected().Path
	r.press(fyne.KeyDelete)
	r.start()
	r.until("the kept files to go", func() bool {
		left, _ := filepath.Glob(strings.TrimSuffix(kept, "png") + "*")
		return len(left) == 0
	})
}

func TestChangedViewHoldsTheStageAndPassesToLikeRevisions(t *testing.T) {
	r := newLiveRig(t, testenv.Nelson(t))
	r.show("plot(1:9); title('Fit');")
	r.press(fyne.KeyPlus)
	r.drawn()
	limits := r.axes(1).X.Limits
	r.capture("plot(9:-1:1); title('Fit');")
	r.awaits(r.figures.footer.root, "1 new")
	r.press(fyne.KeyEnd)
	if r.drawn(); r.axes(1).X.Limits != limits {
		t.Errorf("x is %v, want %v", r.axes(1).X.Limits, limits)
	}
	if r.show("plot(101:109, 1:9); title('Fit');"); r.figures.explorer.Changed() {
		t.Error("a revision with other limits is zoomed")
	}
}

func TestFilesAreDrawnOfTheViewWhenAskedFor(t *testing.T) {
	testenv.Long(t)
	r := newLiveRig(t, testenv.Nelson(t))
	path := r.show("plot([0 1000], [0 1], 'k'); axis([0 1000 0 1]); title('Ramp');")
	save := func(label, name string) string {
		t.Helper()
		r.choose(label)
		r.until("the dialog", func() bool { return r.dialog != nil || r.figures.failure != "" })
		r.press(fyne.KeyReturn)
		r.awaits(r.figures.footer.root, "Saved "+name)
		return string(gallerytest.Read(t, filepath.Join(r.workspace, name)))
	}
	if pdf := save("Save as PDF…", "ramp.pdf"); !strings.HasPrefix(pdf, "%PDF") {
		t.Errorf("the PDF starts with %.20q", pdf)
	}
	r.press(fyne.KeyPlus, fyne.KeyPlus, fyne.KeyPlus)
	if svg := save("Save as SVG…", "ramp.svg"); !strings.Contains(svg, ">500<") || strings.Contains(svg, ">1000<") {
		t.Error("the SVG does not have the ticks of the view")
	}
	r.drawn()
	if png := save("Save as PNG…", "ramp.png"); png == string(gallerytest.Read(t, path)) || !strings.HasPrefix(png, "\x89PNG") {
		t.Error("the PNG is not of the view")
	}
}

func TestSaveasShowsTheFigureOnce(t *testing.T) {
	r := newLiveRig(t, testenv.Nelson(t))
	r.capture("plot(1:3); title('A'); saveas(gcf, 'gone.png'); title('B'); saveas(gcf, 'same.png');")
	only := func() bool {
		var titles []string
		for _, f := range r.gallery.Figures() {
			titles = append(titles, f.Title)
		}
		marks, _ := r.state.ReadMarks()
		return slices.Equal(titles, []string{"gone.png", "B"}) && len(marks.Deleted) == 1
	}
	r.until("the capture, and the file that was drawn over", only)
	if _, err := os.Stat(filepath.Join(r.workspace, "same.png")); err != nil {
		t.Error(err)
	}
}

// wantOnlyThePicture checks that the wheel does what it does for any PNG, and that the window says why.
func (r liveRig) wantOnlyThePicture(reason string) {
	r.t.Helper()
	r.awaits(r.figures.footer.root, "Picture only")
	before := r.figures.stage.view.Zoom()
	if r.wheel(r.at(300, 200), 1); r.figures.stage.view.Zoom() <= before {
		r.t.Error("the picture was not enlarged")
	}
	r.sees(r.figures.footer.root, reason)
	r.press(fyne.Key0)
	r.click(r.root, "Picture only")
	r.sees(r.figures.bannerText.Container, reason)
	r.press(fyne.KeyEscape)
}

func TestFigureThatCannotBeDrawnAgainSaysWhy(t *testing.T) {
	testenv.EachEngine(t, func(t *testing.T, installation library.Installation) {
		r, code := newLiveRig(t, installation), "plot([0 10], [0 90], 'k')"+withDot("plot", "3, 20")
		r.plot("of the first release")
		r.wantOnlyThePicture("stored without its data")

		r.show(code, func(file []byte) []byte { return file[:len(file)/2] })
		r.wantOnlyThePicture("the figure file is damaged")
		if note := r.noteOnDot(); note.Box != nil || note.Pixels.Width == 0 {
			t.Errorf("the note is %+v", note)
		}

		must(t, os.Truncate(figure.PathBeside(r.show(code)), figure.MaxFileBytes+1))
		r.press(fyne.KeyLeft, fyne.KeyRight)
		r.wantOnlyThePicture("over the limit of 256 MiB")

		if installation.Kind == library.Octave {
			r.show(code)
			r.wantOnlyThePicture("drawn by Octave")
			r.wantTip("dot x: 3 y: 20")
		}
	})
}

func TestWithoutNelsonTipsStillWork(t *testing.T) {
	r := newLiveRig(t, testenv.Nelson(t))
	r.capture("plot([0 10], [0 90], 'k')" + withDot("plot", "3, 20"))
	t.Setenv("PATH", t.TempDir())
	if _, err := library.Discover(library.Choice(library.Nelson), ""); err == nil {
		t.Skip("Nelson is installed where it is always found")
	}
	r.wantOnlyThePicture("needs Nelson, which is not installed")
	r.wantTip("dot x: 3 y: 20")
}
