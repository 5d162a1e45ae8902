package mcp_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/testenv"
)

func TestSuppliedChartsAreDescribedAsWhatTheyAre(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	a := newAgent(t, testenv.Nelson(t).Kind)
	for text, want := range map[string][]string{
		"histogram([1 2 2 3 3 3], 0.5:3.5)":                                            {"(histogram): 3 points, x 0.5 to 3.5, y 1 to 3, edges [0.5 1.5 2.5 3.5], counts [1 2 3]"},
		"histogram(categorical({'b', 'a', 'b'}))":                                      {"(a, b)", "2 points, x 1 to 2, y 1 to 2"},
		"bar([1 2; 3 4; 5 6], 'stacked'); legend('lo', 'hi', 'Location', 'northwest')": {"legend: lo, hi", `series 2 (bar "hi"): 3 points, x 1 to 3, y 2 to 6`},
		"barh([10 20], [3 4])":                                                         {"(bar): 2 points, x 3 to 4, y 10 to 20"},
		"errorbar(1:3, [2 4 3], [1 1 1]); yline(2.5);":                                 {"(errorbar): 3 points, x 1 to 3, y 2 to 4", "(constantline): 1 point, y 2.5"},
		"area([1 2; 2 1; 1 1])":                                                        {"series 2 (area): 3 points, x 1 to 3, y 1 to 2"},
		"boxchart([1 2; 2 4; 3 9])":                                                    {"(boxchart): 6 points", "y 1 to 9"},
		"fplot(@(x) x .^ 2, [0 2])":                                                    {`(functionline "x^{2}")`, "x 0 to 2, y 0 to 4"},
		"stairs([1 3 2])":                                                              {"(stairs): 3 points"},
		"quiver([0 1], [0 1], [1 1], [0 1])":                                           {"(quiver): 2 points"},
		"polarplot([0 1 2], [1 2 3])":                                                  {"polar", "x: 0 to 6.28319", "(line): 3 points, x 0 to 2, y 1 to 3"},
		"heatmap({'a', 'b'}, {'u', 'v', 'w'}, [1 2; 3 4; 5 6])":                        {"(a, b)", "(u, v, w)", "(heatmap): 6 points", "z 1 to 6"},
		"contourf(magic(4)); c = colorbar(); c.Label.String = 'K'; clim([0 20]);":      {`colour bar "K": 0 to 20`, "(contour): 16 points"},
		"plot(1:3); title('\\alpha^2'); subtitle('small'); sgtitle('All');":            {"All\nAxes 1 \"α²\" \"small\""},
		"plot(datetime(2024, 1, [1 31]), 1:2); xlim(datetime(2024, 1, [1 31]));":       {"x: 2024-01-01 to 2024-01-31"},
		"yyaxis left; plot(1:3); ylim([0 4]); yyaxis right; plot([50 20 90]); ylim([0 100]); ylabel('%');": {
			"y: 0 to 4\n  y2 \"%\": 0 to 100", "series 2 (line): 3 points, x 1 to 3, y 20 to 90, on y2",
		},
	} {
		entry := a.Plot(text).Data.Figures[0]
		got := entry.Description.String()
		if len(entry.Description.Axes) != 1 || len(entry.Warnings) > 0 || slices.ContainsFunc(want, func(part string) bool { return !strings.Contains(got, part) }) {
			t.Errorf("%s\nwant %q, got\n%s\nwith the warnings %v", text, want, got, entry.Warnings)
		}
	}
}

func TestWarningsOfWhatIsSeenAtAGlance(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	a := newAgent(t, testenv.Nelson(t).Kind)
	for text, want := range map[string]string{
		"plot(1:3); text(2, 2.5, 'first words'); text(2.1, 2.5, 'second words');":   "overlapping-text",
		"plot(1:3); text(2, 2.5, 'first words'); text(2, 2.7, 'second words');":     "",
		"plot(1:3); title(repmat('It is wrapped. ', 1, 12));":                       "",
		"plot(1:3); text(2.9, 2, repmat('Far too long. ', 1, 3));":                  "clipped-text",
		"plot(3:-1:1); legend('a'); text(2.9, 2, repmat('Far too long. ', 1, 3));":  "clipped-text",
		"plot(1:3); legend('rising line', 'Location', 'northeast');":                "legend-over-data",
		"bar([1 9 9]); ylim([0 9]); legend('bars');":                                "legend-over-data",
		"plot(1:3); legend('rising line', 'Location', 'best');":                     "",
		"plot(1:3); legend('rising line', 'Location', 'eastoutside');":              "",
		"plot(1:3); hold on; plot((1:3) + 1e-9);":                                   "hidden-series",
		"plot(1:3); hold on; plot(1:3, '--');":                                      "",
		"plot(1:3, 'o'); hold on; plot(1:3);":                                       "",
		"bar([1 2 1]); hold on; bar([2 3 4]);":                                      "hidden-series",
		"bar([2 3 4]); hold on; bar([1 2 1]);":                                      "",
		"bar([1 2; 2 3]);":                                                          "",
		"plot(1:3); hold on; fill([0 4 4 0], [0 0 4 4], 'y');":                      "hidden-series",
		"plot(1:3); hold on; fill([0 4 4 0], [0 0 4 4], 'y', 'FaceAlpha', 0.3);":    "",
		"area([1 2 1]); hold on; area([3 4 3]);":                                    "hidden-series",
		"area([1 3; 2 4; 1 3]);":                                                    "",
		"yyaxis left; plot(1:3); yyaxis right; plot([300 100 200]); ylim([0 400]);": "",
	} {
		var codes []string
		warnings := a.Plot(text).Data.Figures[0].Warnings
		for _, warning := range warnings {
			codes = append(codes, warning.Code)
		}
		if !slices.Equal(codes, strings.Fields(want)) {
			t.Errorf("%s\nwant the warnings %q, got %v", text, want, warnings)
		}
	}
}

func TestFigureKeepsItsColourAndItsData(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	a := newAgent(t, testenv.Nelson(t).Kind)
	result := a.Must(evaluate, code("figure('Color', 'r'); y = sin(1:5000); h = plot(y);"))
	picture, err := figure.Load(result.Image)
	if err != nil {
		t.Fatal(err)
	}
	if red := redPixels(picture); red != picture.Bounds() || result.Data.Figures[0].Description.Axes[0].Series[0].Points != 5000 {
		t.Errorf("%v of the picture is red, and the result is %s", red, result.Text)
	}
	a.prints(t, "saveas(gcf(), 'a.png'); disp(isequal(h.YData, y) && isequal(h.XData, 1:5000))", "true")
}

func TestSaveasGivesNelsonsOwnSize(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	for _, layer := range []bool{true, false} {
		a := newAgent(t, testenv.Nelson(t).Kind, fmt.Sprint("--compat=", layer))
		result := a.Plot("plot(1:3); saveas(gcf(), './é.png'); saveas(gcf(), './b', 'svg');")
		width, height := pngSize(t, readFile(t, filepath.Join(a.user.Project, "é.png")))
		if wide, high := pngSize(t, result.Images[0]); width != 560 || 2*width != wide || 2*height != high || result.Output != "" {
			t.Errorf("with the layer %v, the file has %d×%d pixels, and the capture %d×%d: %s", layer, width, height, wide, high, result.Output)
		}
		if svg := readFile(t, filepath.Join(a.user.Project, "b.svg")); !strings.Contains(string(svg), "<polyline") {
			t.Errorf("with the layer %v, the SVG has no line", layer)
		}
	}
}

func TestFigureThatCannotBeFinishedIsKept(t *testing.T) {
	t.Parallel()
	a := newAgent(t, testenv.Nelson(t).Kind)
	result := a.Plot("h = plot(1:3); compat_state(h, struct('finish', 'absent_function'));")
	if len(result.Images) != 1 || outline(result.Data.Figures[0].Description) != "line:3" || !strings.Contains(strings.Join(result.Data.Notices, " "), "could not be completed") {
		t.Errorf("got %s", result.Text)
	}
}

func TestFigureOverTheLimitKeepsItsPicture(t *testing.T) {
	testenv.Long(t)
	a := newAgent(t, testenv.Nelson(t).Kind)
	result := a.Plot("h = plot(1:3); state = compat_state(h); state.ballast = zeros(1, 34e6); compat_state(h, state); clear state")
	_, err := os.Stat(figure.PathBeside(result.Image))
	if len(readFile(t, result.Image)) == 0 || err == nil || !strings.Contains(strings.Join(result.Data.Notices, " "), "only its picture is kept") {
		t.Errorf("the figure file gives %v, and the result is %s", err, result.Text)
	}
}

// Two million markers take far longer to paint than a call has here, and painting cannot be interrupted.
func TestSlowCaptureKeepsTheVariables(t *testing.T) {
	testenv.Long(t)
	testenv.Nelson(t)
	a := newAgent(t, library.Nelson, "--call-timeout=8s")
	a.Eval("x = rand(1, 2e6); y = rand(1, 2e6); plot(1:2); close all")
	result := a.Call(evaluate, code("plot(x, y, 'o', 'MarkerSize', 40); kept = 7;"))
	if !result.Success || len(result.Data.Figures) > 0 || !strings.Contains(strings.Join(result.Data.Notices, " "), "its variables are kept") {
		t.Errorf("got %s", result.Text)
	}
	a.prints(t, "close all; disp(kept)", "7")
}

// A long line is painted in pieces, and nothing may join them.
func TestLongLineOnLogAxesStaysInItsBand(t *testing.T) {
	t.Parallel()
	a := newAgent(t, testenv.Nelson(t).Kind)
	result := a.Plot("loglog(1:2000, 10 + 10 * mod(1:2000, 2), 'r', 'LineWidth', 2); ylim([0.1 1000]);")
	picture, err := figure.Load(result.Image)
	if err != nil {
		t.Fatal(err)
	}
	if red := redPixels(picture); red.Empty() || red.Dy() > picture.Bounds().Dy()/10 {
		t.Errorf("the line covers %v of %v", red, picture.Bounds())
	}
}
