package mcp_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/testenv"
)

func TestDescription(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		entry := a.Plot(`semilogy([1 2 3], [1 10 100]); hold on; semilogy([1 2 3 4], [5 NaN 50 500]); xlim([0 5]); ylim([1 1000]);
			title('Décroissance "α"'); xlabel('t'); ylabel('N'); legend('slow', 'fast'); set(gca(), 'XDir', 'reverse');`).Data.Figures[0]
		want := figure.Description{Axes: []figure.Axes{{
			Title:  `Décroissance "α"`,
			X:      figure.Axis{Label: "t", Limits: figure.Range{0, 5}, Scale: figure.Linear, Reversed: true},
			Y:      figure.Axis{Label: "N", Limits: figure.Range{1, 1000}, Scale: figure.Log},
			Legend: []string{"slow", "fast"},
			Series: []figure.Series{
				{Kind: "line", Name: "slow", Points: 3, X: &figure.Range{1, 3}, Y: &figure.Range{1, 100}},
				{Kind: "line", Name: "fast", Points: 4, X: &figure.Range{1, 4}, Y: &figure.Range{5, 500}, NonFinite: 1},
			},
		}}}
		if difference := cmp.Diff(want, entry.Description); difference != "" || len(entry.Warnings) > 0 {
			t.Errorf("warnings %v, and (-want +got)\n%s", entry.Warnings, difference)
		}
	})
}

// outline gives each axes as its title, "3-D" if it is, and the kind and size of each series.
func outline(description figure.Description) string {
	var all []string
	for _, axes := range description.Axes {
		words := []string{axes.Title}
		if axes.Z != nil {
			words = append(words, "3-D")
		}
		for _, series := range axes.Series {
			words = append(words, fmt.Sprintf("%s:%d", series.Kind, series.Points))
		}
		all = append(all, strings.TrimSpace(strings.Join(words, " ")))
	}
	return strings.Join(all, " | ")
}

func TestKindsOfFigure(t *testing.T) {
	testenv.Long(t)
	onEachEngine(t, func(t *testing.T, a agent) {
		cases := map[string]string{
			"scatter(1:5, [2 4 1 5 3])":        "scatter:5",
			"bar([3 1 2])":                     "bar:3",
			"hist([1 2 2 3 3 3 4], 4)":         "histogram:4",
			"stem(1:4)":                        "stem:4",
			"imagesc(magic(4)); colorbar();":   "image:16",
			"image(rand(3, 5, 3))":             "image:15",
			"contour(magic(6))":                "contour:36",
			"surf(magic(5))":                   "3-D surface:25",
			"plot3(1:4, 1:4, [1 4 9 16])":      "3-D line:4",
			"fill([0 1 1], [0 0 1], 'r')":      "patch:3",
			"plot(int8([1 2 3])); axis('off')": "line:3",
			"subplot(2, 2, 4); plot(1:4); title('D'); subplot(2, 2, 1); plot(1:2); title('A'); subplot(2, 2, 2); bar(1:3); title('B');": "A line:2 | B bar:3 | D line:4",
		}
		if a.kind == library.Nelson {
			cases["tiledlayout(1, 2); nexttile(); plot(1:2); title('L'); nexttile(); plot(1:3); title('R');"] = "L line:2 | R line:3"
		}
		for text, want := range cases {
			entry := a.Plot(text).Data.Figures[0]
			if got := outline(entry.Description); got != want || len(entry.Warnings) > 0 {
				t.Errorf("%s\nwant %q, got %q %s with warnings %v", text, want, got, entry.Description.Unavailable, entry.Warnings)
			}
		}
	})
}

func TestWarnings(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		for text, want := range map[string]string{
			"subplot(1, 2, 1); plot(1:3); subplot(1, 2, 2); title('Forgotten');": "empty-axes",
			"plot(1:3); hold on; plot(1:3, NaN(1, 3));":                          "no-finite-data",
			"plot(1:3); xlim([10 20]);":                                          "outside-limits",
			"semilogy(1:4, [1 0 -1 10]);":                                        "nonpositive-on-log",
			"plot(2, 3);":                                                        "invisible-series",
			"plot(1:3, 'LineStyle', 'none');":                                    "invisible-series",
			"plot(2, 3, 'o');":                                                   "",
			"plot([0 10], [0 10]); xlim([4 6]); ylim([4 6]);":                    "",
			"plot([1 NaN 3 4]);":                                                 "",
			"text(0.5, 0.5, 'Only words');":                                      "",
		} {
			if a.kind == library.Octave && text == "plot(2, 3);" {
				continue // it gives a lone point a marker
			}
			var codes []string
			for _, warning := range a.Plot(text).Data.Figures[0].Warnings {
				codes = append(codes, warning.Code)
			}
			if !slices.Equal(codes, strings.Fields(want)) {
				t.Errorf("%s\nwant the warnings %q, got %q", text, want, codes)
			}
		}
	})
}

// The layer mends both, with a notice.
func TestWarningsOfPlainNelson(t *testing.T) {
	a := newNelsonAgent(t, plainNelson)
	for text, want := range map[string]string{
		"plot(1:3); plot(3:-1:1); legend('up', 'down');": "legend-mismatch",
		"semilogy(1:3); set(gca(), 'YDir', 'reverse');":  "invisible-series",
	} {
		if warnings := a.Plot(text).Data.Figures[0].Warnings; len(warnings) != 1 || warnings[0].Code != want {
			t.Errorf("%s\nwant the warning %q, got %v", text, want, warnings)
		}
	}
}

func TestDescriptionIsBounded(t *testing.T) {
	testenv.Long(t)
	testenv.Nelson(t)
	a := newAgent(t, library.Nelson)
	for text, limit := range map[string]int{
		"x = 0:0.1:10; plot(x, sin(x), x, cos(x)); title('Waves'); xlabel('Time (s)'); ylabel('Height'); legend('sin', 'cos');": 1000,
		"hold on; for k = 1:1000, line([0 1], [k k]); end":                                                                      3000,
	} {
		description := a.Plot(text).Data.Figures[0].Description
		encoded, err := json.Marshal(description)
		if err != nil || len(encoded) > limit || len(description.Axes) != 1 {
			t.Fatalf("%s\n%d bytes, %v: %s", text, len(encoded), err, encoded)
		}
		if axes := description.Axes[0]; axes.OmittedSeries > 0 && axes.OmittedSeries+len(axes.Series) != 1000 {
			t.Errorf("%d series and %d omitted", len(axes.Series), axes.OmittedSeries)
		}
	}
}

func TestNelsonsQuirksAreNoticed(t *testing.T) {
	testenv.Nelson(t)
	a := newAgent(t, library.Nelson, "--compat=false")
	a.user.Write(t, "ratio.m", "function y = ratio(x)\n  y = x.^2./(1 + x);\nend\n")
	for text, want := range map[string]string{
		"contourf(magic(5))":                                                "figure(2)",
		"figure(2); contourf(magic(5))":                                     "",
		"plot(1:3); hold on; scatter(1:3, 1:3); legend('fit', 'data')":      `"data" is blank`,
		"scatter(1:3, 1:3); hold on; plot(1:3)":                             "",
		"bar(1:3); set(gca(), 'XTickLabel', {'a', 'b', 'c'})":               "Set XTick",
		"bar(1:3); set(gca(), 'XTick', 1:3, 'XTickLabel', {'a', 'b', 'c'})": "",
		"plot(ratio(1:3), 'o')":                                             "ratio.m, line 2",
	} {
		if notices := strings.Join(a.Plot(text).Data.Notices, "\n"); !strings.Contains(notices, want) || want == "" && notices != "" {
			t.Errorf("%s\nwant a notice with %q, got %q", text, want, notices)
		}
	}
}
