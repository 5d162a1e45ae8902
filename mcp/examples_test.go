package mcp_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/disintegration/imaging"

	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/testenv"
)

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

// Each example is drawn in a fresh Nelson, and then as
// a plot among all the others in a shuffled order.
func TestNelsonsGraphicsExamples(t *testing.T) {
	examples := testenv.GraphicsExamples(t)
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
	fresh, shared := newAgent(t, library.Nelson), newAgent(t, library.Nelson)
	// The pictures of these show that their warnings are right.
	warned := map[string]string{"hggroup.xml 1": "empty-axes", "newplot.xml 1": "empty-axes", "text.xml 2": "overlapping-text", "legend.xml 1": "legend-over-data"}
	compared := 0
	for _, example := range examples {
		alone := fresh.Call(evaluate, code(example.Code))
		fresh.Must("restart_nelson", nil)
		if !alone.Success || len(alone.Data.Figures) == 0 {
			t.Logf("%s draws nothing here: %s", example.Name, alone.Error)
			continue
		}
		among := shared.Plot(example.Code)
		if !slices.EqualFunc(pixelsOf(t, alone), pixelsOf(t, among), slices.Equal) {
			t.Errorf("%s looks different after other plots: %s and %s", example.Name, alone.Image, among.Image)
		}
		for _, entry := range among.Data.Figures {
			var codes string
			for _, warning := range entry.Warnings {
				codes += warning.Code
			}
			if entry.Description.Unavailable != "" || codes != warned[example.Name] {
				t.Errorf("%s: %s %v", example.Name, entry.Description.Unavailable, entry.Warnings)
			}
		}
		compared++
	}
	if t.Logf("%d of %d examples were compared", compared, len(examples)); compared < len(examples)/2 {
		t.Error("too few of them ran")
	}
}
