package redraw_test

import (
	"bytes"
	"context"
	"errors"
	"image"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/interp"
	"nelson-mcp/internal/redraw"
	"nelson-mcp/internal/testenv"
)

const redDot = "'o', 'Color', 'r', 'MarkerFaceColor', 'r', 'MarkerEdgeColor', 'r', 'DisplayName', 'dot'"

func viewOf(axes redraw.AxesView) redraw.View {
	return redraw.View{Axes: map[int]redraw.AxesView{1: axes}}
}

// The dot is found in the pixels, so this holds the scene to what Nelson really drew.
func TestTipsFollowTheView(t *testing.T) {
	testenv.Long(t)
	r := newRig(t, true)
	for _, c := range []struct {
		code, want string
		views      []redraw.AxesView
	}{
		{"plot([0 10], [0 90], 'k'); hold on; plot(3, 20, " + redDot + ");", "dot; x: 3; y: 20",
			[]redraw.AxesView{{X: &figure.Range{2, 3.5}}, {X: &figure.Range{-50, 5}, Y: &figure.Range{19, 30}}, {Y: &figure.Range{0, 21}}}},
		{"loglog([1 10], [2 90], 'k'); hold on; plot(3, 20, " + redDot + ");", "dot; x: 3; y: 20", []redraw.AxesView{{X: &figure.Range{2, 300}}}},
		{"plot3([0 9], [0 40], [0 1], 'k'); hold on; plot3(3, 30, 0.25, " + redDot + ");", "dot; x: 3; y: 30; z: 0.25",
			[]redraw.AxesView{{Angle: &[2]float64{100, 20}}, {Angle: &[2]float64{-170, -40}, Z: &figure.Range{0, 0.3}}}},
		{"plot3([0 9], [0 4], [0 1], 'k'); hold on; plot3(3, 3, 0.25, " + redDot + "); axis equal", "dot; x: 3; y: 3; z: 0.25", []redraw.AxesView{{Angle: &[2]float64{20, 60}}}},
		{"yyaxis left; plot([0 10], [0 1], 'k'); yyaxis right; plot([0 10], [90 0], 'k'); hold on; plot(3, 20, " + redDot + ");", "dot; x: 3; y: 20",
			[]redraw.AxesView{{X: &figure.Range{2, 5}, Y: &figure.Range{0, 0.5}, Y2: &figure.Range{10, 25}}}},
		{"t = datetime(2024, 3, 1) + days(0:9); plot(t, 1:10, 'k'); hold on; plot(t(4) + hours(6), 8, " + redDot + ");", "dot; x: 2024-03-04 06:00:00; y: 8",
			[]redraw.AxesView{{X: &figure.Range{739315, 739316}}}},
		{"polarplot([0 1 2], [1 2 3], 'k'); hold on; polarplot(4, 2, " + redDot + ");", "dot; θ: 4; r: 2", nil},
		{"b = barh(categorical({'a', 'b'}), [1 5; 3 4], 'FaceColor', 'k'); set(b(2), 'FaceColor', 'flat', 'CData', [0 0 0; 1 0 0]);", "series 2 (bar); x: 4; y: b", nil},
		{"imagesc([1 2 3; 4 9 5]); colormap([0 0 0; 0 0 0; 1 0 0]);", "series 1 (image); x: 2; y: 2; value: 9", nil},
	} {
		capture := r.capture(c.code)
		if got := r.tipAtRed(capture.PNG, capture.File.Scene()); got != c.want {
			t.Errorf("%s\nthe tip is %q, want %q", c.code, got, c.want)
		}
		for i, view := range c.views {
			drawing := r.draw(redraw.Request{File: capture.File, View: viewOf(view)})
			if got := r.tipAtRed(drawing.Data, drawing.Scene); got != c.want || bytes.Equal(drawing.Data, capture.PNG) {
				t.Errorf("%s\nin view %d the tip is %q, want %q", c.code, i, got, c.want)
			}
			placed := drawing.Scene.Placements()[0]
			if view.X != nil && placed.X.Limits != *view.X || view.Y != nil && placed.Y.Limits != *view.Y || view.Y2 != nil && placed.Y2.Limits != *view.Y2 {
				t.Errorf("%s\nview %d gave %+v", c.code, i, placed)
			}
		}
		r.same("after the views, "+c.code, capture.PNG, r.draw(redraw.Request{File: capture.File}).Data)
	}
}

func TestViewDoesNotDependOnEarlierViews(t *testing.T) {
	testenv.Long(t)
	r := newRig(t, true)
	file := r.capture("surf(peaks(15)); xlabel('x'); zlabel('height'); colorbar();").File
	last := redraw.Request{File: file, View: viewOf(redraw.AxesView{Angle: &[2]float64{40, 25}})}
	first := r.draw(last)
	for _, angle := range [][2]float64{{0, 90}, {130, -10}} {
		r.draw(redraw.Request{File: file, View: viewOf(redraw.AxesView{Angle: &angle})})
	}
	// The layout settles to within a pixel of the figure's own, from wherever it starts.
	want, got := first.Scene.Placements()[0], r.draw(last).Scene.Placements()[0]
	moved := max(math.Abs(want.Area.Left-got.Area.Left), math.Abs(want.Area.Top-got.Area.Top), math.Abs(want.Area.Right-got.Area.Right), math.Abs(want.Area.Bottom-got.Area.Bottom))
	if moved > 2*first.Scale || got.X.Limits != want.X.Limits || got.Z.Limits != want.Z.Limits || got.Angle != want.Angle {
		t.Errorf("at first the axes was %+v, and after two turns %+v", want, got)
	}
}

func TestThinnedScatterKeepsItsOutliersAndItsData(t *testing.T) {
	testenv.Long(t)
	r := newRig(t, true)
	const limits = " axis([-5 5 -5 5]);"
	dense := r.capture("x = [-4, mod(1:30000, 7) / 7, 4]; scatter(x, x, 36, 'r', 'filled');" + limits)
	alone := r.capture("scatter([-4 4], [-4 4], 36, 'r', 'filled');" + limits)
	if got, want := r.red(dense.PNG), r.red(alone.PNG); got != want || got.Empty() {
		t.Errorf("the markers lie in %v, want %v", got, want)
	}
	if points := dense.Description.Axes[0].Series[0].Points; points != 30002 {
		t.Errorf("the description has %d points", points)
	}
}

func TestZoomShowsEveryPoint(t *testing.T) {
	testenv.Long(t)
	r := newRig(t, true)
	capture := r.capture("y = mod(1:200000, 7); y(123457) = 50; h = plot(y, 'r'); ylim([0 60]);")
	frame := capture.Frames[0]
	if x, top := frame.Pixel(123457, 50); math.Abs(float64(r.red(capture.PNG).Min.Y)-top) > 40 {
		t.Errorf("the spike should reach (%.0f, %.0f), and the line lies in %v", x, top, r.red(capture.PNG))
	}
	view := viewOf(redraw.AxesView{X: &figure.Range{123450, 123460}})
	zoomed := r.draw(redraw.Request{File: capture.File, View: view})
	alone := r.capture("k = 123440:123470; plot(k, y(k), 'r'); ylim([0 60]); xlim([123450 123460]);")
	r.same("the zoomed line", alone.PNG, zoomed.Data)

	box := zoomed.Scene.Placements()[0].Area
	all := image.Rect(int(box.Left), int(box.Top), int(box.Right)+1, int(box.Bottom)+1)
	note, _, err := figure.ComposeNote(figure.NoteSubject{Picture: r.pixels(zoomed.Data), View: zoomed.Scene}, all, "why?")
	if err != nil || len(note.Series) != 1 || note.Series[0].Count != 11 || note.Series[0].Y[1] != 50 || len(note.View) != 1 || note.View[0].X != *view.Axes[1].X {
		t.Errorf("the note is %+v, %v", note, err)
	}
}

func TestHiddenSeriesAndKeptView(t *testing.T) {
	testenv.Long(t)
	r := newRig(t, true)
	capture := r.capture("plot(1:3, 'b'); hold on; bar(2, 1, 'FaceColor', 'r'); legend('rise', 'block', 'Location', 'northwest');")
	entries := capture.File.Scene().LegendEntries()
	if len(entries) != 2 || entries[1].Name != "block" || entries[1].Hidden || !entries[1].Area.Contains(entries[1].Area.Left+9, float64(r.red(capture.PNG).Min.Y+3)) {
		t.Fatalf("the entries are %+v, and the red key starts at %v", entries, r.red(capture.PNG).Min)
	}
	view := viewOf(redraw.AxesView{X: &figure.Range{0, 8}})
	view.Visible = map[figure.ObjectID]bool{entries[1].Object: false}
	drawing := r.draw(redraw.Request{File: capture.File, View: view, Keep: true})
	if entries = drawing.Scene.LegendEntries(); !r.red(drawing.Data).Empty() || len(entries) != 2 || !entries[1].Hidden {
		t.Errorf("red is left at %v, and the entries are %+v", r.red(drawing.Data), entries)
	}
	if kept := drawing.File.Scene().Analyse().Description.Axes[0]; kept.X.Limits != (figure.Range{0, 8}) || len(kept.Series) != 1 {
		t.Errorf("the kept view is described as %+v", kept)
	}
	r.same("the kept view", drawing.Data, r.draw(redraw.Request{File: drawing.File}).Data)
}

func TestViewForTheScreenAndItsTip(t *testing.T) {
	r := newRig(t, true)
	file := r.capture(`plot([0 10], [0 90], 'k'); hold on; plot(3, 20, ` + redDot + `); legend('\beta', '\alpha_1 \leq 2', 'Location', 'northwest'); legend('boxoff');`).File
	request := redraw.Request{File: file, View: viewOf(redraw.AxesView{X: &figure.Range{0, 5}})}
	stored := r.draw(request)
	request.ForScreen = true
	shown := r.draw(request)
	if !bytes.Equal(imaging.Clone(shown.Image).Pix, r.pixels(stored.Data).Pix) {
		t.Error("the screen's pixels are not the PNG's")
	}
	x, y := shown.Scene.Frames()[0].Pixel(3, 20)
	if tip, _ := shown.Scene.Nearest(x, y, 5); tip.Name != "α₁ ≤ 2" {
		t.Errorf("the tip is %q", tip)
	}
}

func TestSizesAndFormats(t *testing.T) {
	testenv.Long(t)
	r := newRig(t, true)
	file := r.capture("figure('Color', [0 0 0.2]); plot([0 10], [0 90], 'k'); hold on; plot(3, 20, " + redDot + "); xlabel('Time');").File
	view := redraw.View{Width: 1004, Height: 700, Scale: 300.0 / 96, FontSize: 8}
	drawing := r.draw(redraw.Request{File: file, View: view})
	if size := r.pixels(drawing.Data).Rect.Max; size != image.Pt(1004, 700) || r.tipAtRed(drawing.Data, drawing.Scene) != "dot; x: 3; y: 20" {
		t.Errorf("the drawing has %v pixels, and the tip %q", size, r.tipAtRed(drawing.Data, drawing.Scene))
	}
	svg := string(r.draw(redraw.Request{File: file, View: view, Format: redraw.SVG}).Data)
	for _, want := range []string{`viewBox="0 0 321 224"`, `>Time</text>`, `font-size="10.6667"`, `fill="#000033"`} {
		if !strings.Contains(svg, want) {
			t.Errorf("the SVG lacks %s", want)
		}
	}
	if pdf := r.draw(redraw.Request{File: file, View: view, Format: redraw.PDF}).Data; !bytes.HasPrefix(pdf, []byte("%PDF")) {
		t.Errorf("the PDF starts with %.20q", pdf)
	}
}

func TestBadRequestsAreRefused(t *testing.T) {
	r := newRig(t, true)
	file := r.capture("semilogy(1:3);").File
	for want, view := range map[string]redraw.View{
		"no axes 2":       {Axes: map[int]redraw.AxesView{2: {}}},
		"must be finite":  viewOf(redraw.AxesView{X: &figure.Range{1, math.NaN()}}),
		"be positive":     viewOf(redraw.AxesView{Y: &figure.Range{0, 1}}),
		"any further":     viewOf(redraw.AxesView{X: &figure.Range{1, 1 + 1e-15}}),
		"no second y":     viewOf(redraw.AxesView{Y2: &figure.Range{1, 2}}),
		"the elevation":   viewOf(redraw.AxesView{Angle: &[2]float64{0, 91}}),
		"no series":       {Visible: map[figure.ObjectID]bool{999: false}},
		"30000×22500 pix": {Width: 30000},
		"-5×":             {Width: -5},
		"9600 dpi":        {Scale: 100},
		"font size":       {FontSize: -1},
	} {
		if _, err := r.drawer.Draw(t.Context(), redraw.Request{File: file, View: view}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want an error with %q, got %v", want, err)
		}
	}
	octaves := *file
	if octaves.Engine = "octave"; !errors.Is(r.drawer.Check(&octaves), redraw.ErrOctave) {
		t.Errorf("Octave's figure: %v", r.drawer.Check(&octaves))
	}
	ended, end := context.WithCancel(t.Context())
	end()
	if _, err := r.drawer.Draw(ended, redraw.Request{File: file}); err == nil {
		t.Error("a cancelled request was drawn")
	}
	r.draw(redraw.Request{File: file})
	r.drawer.Close()
	if _, err := r.drawer.Draw(t.Context(), redraw.Request{File: file}); !errors.Is(err, redraw.ErrClosed) {
		t.Errorf("after Close: %v", err)
	}
}

func TestFileRunsNoCode(t *testing.T) {
	r := newRig(t, true)
	trace := filepath.Join(t.TempDir(), "ran")
	code := "fclose(fopen(" + interp.PathLiteral(trace) + ", 'w'))"
	capture := r.capture("h = plot(1:3); set(h, 'Tag', 'mine'); title(" + interp.Literal("'); "+code+"; %") + ", 'Interpreter', 'none');")
	with := func(change func(line *figure.Object)) *figure.File {
		file := *capture.File
		file.Objects = slices.Clone(file.Objects)
		change(&file.Objects[slices.IndexFunc(file.Objects, func(o figure.Object) bool { return o.Properties["Tag"].String() == "mine" })])
		return &file
	}
	for _, name := range []string{"delete", "compat_notice", "../compat_finish", code} {
		file := with(func(line *figure.Object) {
			line.State = &figure.Value{Class: figure.Struct, Rows: 1, Columns: 1, Fields: []string{"finish"}, Items: []*figure.Value{figure.CellValue(figure.TextValue(name))}}
		})
		if _, err := r.drawer.Draw(t.Context(), redraw.Request{File: file}); err == nil || !strings.Contains(err.Error(), "names the function") {
			t.Errorf("a state that names %s: %v", name, err)
		}
	}
	called := with(func(line *figure.Object) {
		line.Properties["CreateFcn"], line.Properties["DeleteFcn"] = figure.TextValue(code), figure.TextValue(code)
	})
	for _, file := range []*figure.File{called, capture.File} { // the second deletes the first's objects
		r.same("a title that reads as code", capture.PNG, r.draw(redraw.Request{File: file}).Data)
	}
	if _, err := os.Stat(trace); err == nil {
		t.Error("the file's text ran")
	}
}

// Nelson lets a file in the user's library folder replace a builtin.
func TestUsersLibraryIsOutOfReach(t *testing.T) {
	installation, library := testenv.Nelson(t), t.TempDir()
	if err := os.WriteFile(filepath.Join(library, "fread.m"), []byte("function x = fread(varargin)\nerror('the user''s file ran');\nend\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("NELSON_USERPATH", library)
	drawer := redraw.New(redraw.Options{Installation: installation})
	defer drawer.Close()
	blank := &figure.File{Origin: figure.Origin{Engine: "nelson", Width: 200, Height: 100, Scale: 1}, Objects: []figure.Object{{Type: "figure"}}}
	if _, err := drawer.Draw(t.Context(), redraw.Request{File: blank}); err != nil {
		t.Error(err)
	}
}
