package mcp_test

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"image/png"
	"os"
	"slices"
	"strings"
	"testing"

	"nelson-mcp/internal/library"
	"nelson-mcp/internal/testenv"
)

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func pngSize(t *testing.T, data []byte) (width, height int) {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return picture.Bounds().Dx(), picture.Bounds().Dy()
}

func headings(result testenv.Result) (titles []string) {
	for _, entry := range result.Data.Figures {
		titles = append(titles, entry.Description.Heading())
	}
	return titles
}

func TestPlotResult(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		result := a.Plot("plot(sin(0:0.1:10))")
		var data struct {
			Path, MIMEType      string
			Size, Width, Height int
		}
		if err := json.Unmarshal(result.RawData, &data); err != nil {
			t.Fatal(err)
		}
		file := readFile(t, result.Image)
		width, height := pngSize(t, file)
		if data.Path != result.Image || data.MIMEType != "image/png" || data.Size != len(file) || data.Width != width || data.Height != height || width < 1100 {
			t.Errorf("the file has %d bytes and %d×%d pixels, and the result is %s", len(file), width, height, result.Text)
		}
		if len(result.Images) != 1 || !bytes.Equal(result.Images[0], file) || result.Output != "" {
			t.Errorf("got %d image blocks and %s", len(result.Images), result.Text)
		}
		a.prints(t, "disp(numel(get(groot(), 'Children')))", "0")
		if again := a.Plot("plot(sin(0:0.1:10))"); again.Image == result.Image || !bytes.Equal(readFile(t, again.Image), file) {
			t.Errorf("the same code gave another picture, or none: %s", again.Text)
		}
	})
}

func TestPlotThatDrawsNothing(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		for _, blank := range []string{"x = 1;", "figure();", "plot(1:3); close all", "plot(1:3); clf"} {
			if result := a.Refused(plot, code(blank), "drew nothing"); result.Image != "" || len(result.Images) > 0 {
				t.Errorf("%q: %s", blank, result.Text)
			}
		}
	})
}

func TestPlotOverAnOpenFigure(t *testing.T) {
	testenv.Long(t)
	onEachEngine(t, func(t *testing.T, a agent) {
		a.Eval("plot(1:3)")
		if result := a.Plot("plot(1:3)"); !strings.Contains(result.Text, "an earlier call had left open") {
			t.Errorf("no notice in %s", result.Text)
		}
		a.Eval("plot(1:3)")
		a.Refused(plot, code("x = 1;"), "drew nothing")
		a.Eval("plot(1:3)")
		if result := a.Plot("close all; plot(1:3)"); len(result.Data.Notices) > 0 {
			t.Errorf("on a new figure: %s", result.Text)
		}
	})
}

func TestOnlyChangedFiguresAreCaptured(t *testing.T) {
	testenv.Long(t)
	onEachEngine(t, func(t *testing.T, a agent) {
		for _, step := range []struct {
			code string
			want []string
		}{
			{"figure(2); plot(3:-1:1); title('two'); figure(1); h = plot(1:3); title('one');", []string{"two", "one"}},
			{"x = 1;", nil},
			{"get(h, 'Color');", nil},
			{"set(h, 'YData', [1 3 2]);", []string{"one"}},
			{"set(h, 'Color', 'r');", []string{"one"}},
			{"xlabel('x');", []string{"one"}},
			{"xlabel('x, and more');", []string{"one"}},
			{"xlim([1 3]); ylim([1 3]); set(h, 'XData', [1 2], 'YData', [1 3]);", []string{"one"}},
			{"set(h, 'XData', [1 2 3], 'YData', [1 3 2]);", []string{"one"}},
			{"set(gca(), 'XTickLabel', {'a', 'b'});", []string{"one"}},
			{"set(gca(), 'XTickLabel', {'a', 'bc'});", []string{"one"}},
			{"clear all", nil},
			{"close(1); figure(1); h = plot(1:3); title('one');", []string{"one"}},
			{"close(1); figure(1); h = plot(1:3); title('one');", []string{"one"}},
			{"h = plot(1:3); title('one');", []string{"one"}},
			{"figure(2); grid on", []string{"two"}},
			{"close(2)", nil},
			{"figure(3); plot(1:2); title('three'); figure(1); legend('a');", []string{"three", "one"}},
		} {
			result := a.Must(evaluate, code(step.code))
			if got := headings(result); !slices.Equal(got, step.want) || len(result.Images) != len(step.want) {
				t.Errorf("%q captured %q with %d images, want %q", step.code, got, len(result.Images), step.want)
			}
		}
		script := a.user.Write(t, "draws.m", "figure(); plot(1:4); title('script');\n")
		if got := headings(a.Must(runFile, testenv.Args{"script_path": script})); !slices.Equal(got, []string{"script"}) {
			t.Errorf("the script's figures are %q", got)
		}
	})
}

func TestLargeFigure(t *testing.T) {
	testenv.Long(t)
	onEachEngine(t, func(t *testing.T, a agent) {
		result := a.Plot("figure('Position', [0 0 3000 2400]); imagesc(rand(800))")
		if width, height := pngSize(t, readFile(t, result.Image)); width < 3000 || height < 2400 {
			t.Errorf("the file has %d×%d pixels", width, height)
		}
		if len(result.Images) != 1 {
			t.Fatalf("got %d image blocks: %s", len(result.Images), result.Text)
		}
		width, height := pngSize(t, result.Images[0])
		if size := base64.StdEncoding.EncodedLen(len(result.Images[0])); max(width, height) > 1600 || width < 400 || size > 700_000 {
			t.Errorf("the image block has %d×%d pixels and %d bytes", width, height, size)
		}
	})
}

func TestTextOnlyModes(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		a.Refused(plot, code("plot(1:3)"), "create_nelson_plot is not available in cli display mode")
		if result := a.Must(evaluate, code("disp(5); plot(1:3)")); strings.TrimSpace(result.Output) != "5" || len(result.Data.Figures) > 0 {
			t.Errorf("got %s", result.Text)
		}
	}, "--nelson-display-mode=cli")

	a := newAgent(t, testenv.AnyEngine(t).Kind, "--inline-images=false")
	for _, result := range []testenv.Result{a.Plot("plot(1:3)"), a.Must("view_nelson_figure", nil)} {
		if len(result.Images) > 0 || !strings.Contains(result.Text, ".png") {
			t.Errorf("got %d image blocks and %s", len(result.Images), result.Text)
		}
	}
}

func TestFirstPlotSaysWhyNoWindowOpened(t *testing.T) {
	a := newAgent(t, testenv.AnyEngine(t).Kind, "--nelson-display-mode=gui")
	if first := a.Plot("plot(1:3)"); len(first.Data.Notices) != 1 || !strings.Contains(first.Data.Notices[0], "No viewer window opened") {
		t.Errorf("the first plot: %s", first.Text)
	}
	if second := a.Plot("plot(1:3)"); len(second.Data.Notices) > 0 {
		t.Errorf("the second plot: %s", second.Text)
	}
}

func TestViewFigure(t *testing.T) {
	const view = "view_nelson_figure"
	onEachEngine(t, func(t *testing.T, a agent) {
		a.Refused(view, nil, "no figure has been drawn")
		first, second := a.Plot("plot(1:3); title('First')"), a.Plot("plot(3:-1:1); title('Second')")
		a.user.Write(t, "saved é.png", string(first.Images[0]))
		for _, c := range []struct {
			path, text string
			want       []byte
		}{{"", "Second", second.Images[0]}, {first.Image, "First", first.Images[0]}, {"saved é.png", "saved é.png", first.Images[0]}} {
			result := a.Must(view, testenv.Args{"path": c.path})
			if result.RawData != nil || len(result.Images) != 1 || !bytes.Equal(result.Images[0], c.want) || !strings.Contains(result.Text, c.text) {
				t.Errorf("%q: %d image blocks and %s", c.path, len(result.Images), result.Text)
			}
		}
		a.Refused(view, testenv.Args{"path": a.user.Write(t, "../outside.png", string(first.Images[0]))}, "refuses paths outside workspace root")
		a.Refused(view, testenv.Args{"path": a.session(t).JournalPath()}, "expects a .png file")
		a.Refused(view, testenv.Args{"path": a.user.Write(t, "text.png", "not a picture")}, "not a complete PNG")
		a.Refused(view, testenv.Args{"path": a.user.Write(t, "half.png", string(first.Images[0][:500]))}, "not a complete PNG")
	})
}

// Nothing is kept from one plot to the next, so that each looks as in a fresh engine.
func TestPlotsLeaveNoTrace(t *testing.T) {
	testenv.Long(t)
	testenv.EachEngine(t, func(t *testing.T, installation library.Installation) {
		const probe = "imagesc(magic(4)); fprintf('%d %d %s', get(gcf(), 'Number'), ishold(), get(gcf(), 'UserData'))"
		a := newAgent(t, installation.Kind)
		fresh := a.Plot(probe)
		for _, earlier := range []string{
			"plot(1:3); hold on; legend('a');",
			"plot(1:3); colormap(gray());",
			"plot(1:3); set(gcf(), 'Position', [0 0 300 200]);",
			"plot(1:3); set(gcf(), 'UserData', 'left');",
			"subplot(2, 1, 2); plot(1:3); figure(7); plot(1:2); close(1);",
			"plot(1:3); delete(legend('a'));",
		} {
			a.Plot(earlier)
			if later := a.Plot(probe); later.Output != fresh.Output || !bytes.Equal(later.Images[0], fresh.Images[0]) {
				t.Errorf("after %s\nfresh: %s\nlater: %s", earlier, fresh.Text, later.Text)
			}
		}
	})
}

func TestFiguresDrawnInRoundaboutWays(t *testing.T) {
	testenv.Long(t)
	onEachEngine(t, func(t *testing.T, a agent) {
		a.Eval("later = @(n) unwritten(n);")
		a.user.Write(t, "unwritten.m", "function unwritten(n)\n  plot(1:n);\nend\n")
		for _, text := range []string{"later(3)", "peaks(5);", "eval('plot(1:3)')", "f = fopen('mk.m', 'w'); fprintf(f, 'plot(1:3)'); fclose(f); mk"} {
			a.Plot(text)
		}
	})
}

func TestFigureThatWillNotClose(t *testing.T) {
	testenv.Long(t)
	a := newAgent(t, testenv.AnyEngine(t).Kind)
	a.Plot("figure(); plot(1:3); set(gca(), 'DeleteFcn', @(h, event) pause(1000));")
	a.prints(t, "disp(5)", "5")
}

func TestFigureOfTheSameNumberIsNoRevision(t *testing.T) {
	testenv.Long(t)
	onEachEngine(t, func(t *testing.T, a agent) {
		for _, text := range []string{"plot(1:3); title('A')", "close all; bar(1:4); title('B')", "xlabel('x')", "clf; plot(1:2)", "close(gcf()); plot(1:2)"} {
			a.Eval(text)
		}
		var revised []int
		for _, record := range a.records(t) {
			if record.Figure != nil {
				revised = append(revised, record.Figure.RevisionOf)
			}
		}
		if want := []int{0, 0, 2, 2, 0}; !slices.Equal(revised, want) {
			t.Errorf("the figures are revisions of %v, want %v", revised, want)
		}
	})
}

func TestDataOfClosedFiguresIsLetGo(t *testing.T) {
	t.Parallel()
	a := newAgent(t, testenv.Nelson(t).Kind)
	// Nelson shows a persistent variable to any function of the same name.
	a.user.Write(t, "peek/nmcp_capture.m", "function nmcp_capture()\n  persistent known\n  disp(numel(fieldnames(known)));\nend\n")
	a.Eval("plot(1:3); figure(); plot(1:4);")
	a.prints(t, "run('peek/nmcp_capture.m'); close all", "2")
	a.prints(t, "run('peek/nmcp_capture.m');", "0")
}

func TestFigureIsCapturedAfterItsLegendWasCleared(t *testing.T) {
	testenv.EachEngine(t, func(t *testing.T, installation library.Installation) {
		result := newAgent(t, installation.Kind).Plot("fplot(@sin, [0 1]); hold on; cla; plot(1:3)")
		if len(result.Data.Figures) != 1 {
			t.Error(result.Text)
		}
	})
}
