package redraw_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/redraw"
	"nelson-mcp/internal/testenv"
)

// ownCharts run on plain Nelson too.
var ownCharts = []string{
	"x = 0:0.1:10; plot(x, sin(x), x, cos(x), '--o'); title('Décroissance α 🙂'); xlabel('t'); ylabel('N'); legend('a|b', 'c'); grid on",
	"figure('Position', [0 0 400 300], 'Color', [0.2 0.2 0.3]); semilogy([1 10 5 100]); text(2, 20, 'here');",
	"figure(2); subplot(2, 2, 1); bar([3 1 2]); subplot(2, 2, 2); stem(1:4); subplot(2, 2, 3); scatter(1:5, [2 4 1 5 3]); subplot(2, 2, 4); fill([0 1 1], [0 0 1], 'r');",
	"surf(peaks(12)); zlabel('z'); colormap(hot());",
	"figure(2); contourf(peaks(20)); colorbar();",
	"imagesc(magic(6)); axis equal",
	"image(uint8(reshape(1:180, 6, 10, 3)));",
	"tiledlayout(1, 2); nexttile(); plot(1:2); title('L'); nexttile(); plot3(1:3, 1:3, [1 4 9]);",
	"rng(1); plot(randn(1, 3000));",
}

func TestRedrawIsTheCapture(t *testing.T) {
	testenv.Long(t)
	for name, withLayer := range map[string]bool{"plain": false, "layer": true} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, withLayer)
			for _, code := range ownCharts {
				if drew, err := r.redrawsTheSame(code, code); !drew || err != nil {
					t.Errorf("%s\n%v", code, err)
				}
			}
		})
	}
}

func TestRedrawOfSuppliedCharts(t *testing.T) {
	testenv.Long(t)
	r := newRig(t, true)
	scripts, _ := filepath.Glob("../../docs/gallery/*.m")
	if len(scripts) == 0 {
		t.Fatal("the manual's gallery has no scripts")
	}
	for _, script := range scripts {
		code, err := os.ReadFile(script)
		if err != nil {
			t.Fatal(err)
		}
		if drew, err := r.redrawsTheSame(filepath.Base(script), "clear\n"+string(code)); !drew || err != nil {
			t.Errorf("%s: %v", script, err)
		}
	}
}

func TestRedrawOfNelsonsExamples(t *testing.T) {
	testenv.Long(t)
	r := newRig(t, true)
	examples, compared := testenv.GraphicsExamples(t), 0
	for _, example := range examples {
		drew, err := r.redrawsTheSame(example.Name, example.Code)
		if err != nil {
			t.Logf("%s: %v", example.Name, err)
		}
		if drew {
			compared++
		}
	}
	if t.Logf("%d of %d examples were compared", compared, len(examples)); compared < len(examples)/2 {
		t.Error("too few of them drew")
	}
}

// The layer has to go on drawing the states that users have stored.
func TestStoredFigureIsDrawnAgain(t *testing.T) {
	r := newRig(t, true)
	file, err := figure.Open("../figure/testdata/format1.figure")
	if err != nil {
		t.Fatal(err)
	}
	view := redraw.View{Axes: map[int]redraw.AxesView{2: {Y: &figure.Range{0, 9}}}}
	drawing := r.draw(redraw.Request{File: file, View: view, Keep: true})
	want := strings.Replace(file.Scene().Analyse().Description.String(), "y: 0 to 4", "y: 0 to 9", 1)
	if got := drawing.File.Scene().Analyse().Description.String(); got != want || len(drawing.Notices) > 0 {
		t.Errorf("with the notices %q it is\n%s\nwant\n%s", drawing.Notices, got, want)
	}
}
