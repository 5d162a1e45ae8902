package mcp_test

import (
	"encoding/xml"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/disintegration/imaging"

	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/testenv"
)

type helpExample struct{ name, code string }

// graphicsExamples reads the examples of Nelson's graphics help in place.
func graphicsExamples(t *testing.T) (examples []helpExample) {
	t.Helper()
	pages, _ := filepath.Glob(filepath.Join(testenv.Nelson(t).Root, "modules", "graphics", "help", "en_US", "xml", "*.xml"))
	if len(pages) == 0 {
		t.Skip("SKIPPED: only a source tree of Nelson has the examples of its help")
	}
	// These wait for a person or for time to pass.
	interactive := regexp.MustCompile(`\b(waitfor\w*|uicontrol|movie|pause|sleep|timer)\b`)
	// Nelson alone does not repeat these. is2D depends on whether it has painted
	// yet, and seen from an elevation of 0, an axis line is at an uninitialised place.
	unrepeatable := regexp.MustCompile(`\bis2D\b|\bview\(90, 0\)`)
	for _, page := range pages {
		var parsed struct {
			Examples []string `xml:"examples>example_item>example_item_data"`
		}
		if err := xml.Unmarshal(readFile(t, page), &parsed); err != nil {
			t.Fatal(err)
		}
		for i, text := range parsed.Examples {
			if !interactive.MatchString(text) && !unrepeatable.MatchString(text) {
				examples = append(examples, helpExample{fmt.Sprintf("%s %d", filepath.Base(page), i+1), "rng(1);\n" + text + "\nclear"})
			}
		}
	}
	return examples
}

func pixelsOf(t *testing.T, result testenv.Result) (pixels [][]byte) {
	t.Helper()
	for _, entry := range result.Data.Figures {
		picture, err := figure.Load(entry.Path)
		if err != nil {
			t.Fatal(err)
		}
		pixels = append(pixels, imaging.Clone(picture).Pix)
	}
	return pixels
}

// Each example is drawn in a fresh Nelson, where saveas writes it, and then as
// a plot among all the others in a shuffled order.
func TestNelsonsGraphicsExamples(t *testing.T) {
	examples := graphicsExamples(t)
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
	fresh, shared := newAgent(t, library.Nelson), newAgent(t, library.Nelson)
	bareAxes := []string{"hggroup.xml 1", "newplot.xml 1"} // they draw nothing in their axes, and are rightly told so
	compared := 0
	for _, example := range examples {
		alone := fresh.Call(evaluate, code(example.code))
		fresh.Must("restart_nelson", nil)
		if !alone.Success || len(alone.Data.Figures) == 0 {
			t.Logf("%s draws nothing here: %s", example.name, alone.Error)
			continue
		}
		among := shared.Plot(example.code)
		if !slices.EqualFunc(pixelsOf(t, alone), pixelsOf(t, among), slices.Equal) {
			t.Errorf("%s looks different after other plots: %s and %s", example.name, alone.Image, among.Image)
		}
		for _, entry := range among.Data.Figures {
			if entry.Description.Unavailable != "" || (len(entry.Warnings) > 0) != slices.Contains(bareAxes, example.name) {
				t.Errorf("%s: %s %v", example.name, entry.Description.Unavailable, entry.Warnings)
			}
		}
		compared++
	}
	if t.Logf("%d of %d examples were compared", compared, len(examples)); compared < len(examples)/2 {
		t.Error("too few of them ran")
	}
}
