package mcp_test

import (
	"flag"
	"image/png"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/testenv"
)

var redrawGallery = flag.Bool("redraw-gallery", false, "draw the pictures of docs/gallery.md again")

const galleryFolder = "../docs/gallery"

// galleryKinds has the kinds of the series that each example draws.
var galleryKinds = map[string]string{
	"annotated_response": "line line line",
	"antenna_pattern":    "line",
	"contours":           "contour",
	"convergence":        "line line",
	"correlations":       "heatmap",
	"fitted_plane":       "scatter surface",
	"grouped_bars":       "bar bar bar errorbar errorbar errorbar",
	"histograms":         "histogram histogram constantline",
	"samples":            "boxchart scatter",
	"surface":            "contour surface",
	"tiled_signals":      "line line line line line line",
	"two_y_axes":         "line line",
}

func TestGalleryPageShowsEachExample(t *testing.T) {
	page := string(readFile(t, galleryFolder+".md"))
	scripts, _ := filepath.Glob(galleryFolder + "/*.m")
	if len(scripts) != len(galleryKinds) {
		t.Errorf("%d examples are tested, of %q", len(galleryKinds), scripts)
	}
	for name := range galleryKinds {
		if !strings.Contains(page, "(gallery/"+name+".png)](gallery/"+name+".m)") {
			t.Errorf("the page has no picture that links to %s.m", name)
		}
		if _, err := figure.Load(filepath.Join(galleryFolder, name+".png")); err != nil {
			t.Error(err)
		}
	}
}

func TestGalleryExamples(t *testing.T) {
	testenv.Nelson(t)
	t.Parallel()
	testenv.Long(t)
	a := newAgent(t, library.Nelson)
	for name, want := range galleryKinds {
		base := filepath.Join(galleryFolder, name)
		result := a.Call(plot, code("clear\n"+string(readFile(t, base+".m"))))
		if !result.Success || len(result.Data.Figures) != 1 {
			t.Errorf("%s does not draw one figure: %s", name, result.Text)
			continue
		}
		drawn := result.Data.Figures[0]
		if result.Output != "" || len(drawn.Warnings)+len(result.Data.Notices) > 0 {
			t.Errorf("%s: %s %v %q", name, result.Output, drawn.Warnings, result.Data.Notices)
		}
		var kinds []string
		for _, axes := range drawn.Description.Axes {
			for _, series := range axes.Series {
				kinds = append(kinds, series.Kind)
			}
		}
		if !slices.Equal(kinds, strings.Fields(want)) {
			t.Errorf("%s draws %q, want %s", name, kinds, want)
		}
		if *redrawGallery {
			saveSmall(t, drawn.Path, base+".png")
		}
	}
}

func saveSmall(t *testing.T, from, to string) {
	t.Helper()
	picture, err := figure.Load(from)
	if err == nil {
		err = imaging.Save(imaging.Resize(picture, 560, 0, imaging.Box), to, imaging.PNGCompressionLevel(png.BestCompression))
	}
	if err != nil {
		t.Fatal(err)
	}
}
