package export_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image/png"
	"io/fs"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"nelson-mcp/internal/export"
	"nelson-mcp/internal/interp"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

// rig is a user, with an agent's session.
type rig struct {
	*testing.T
	user  *testenv.User
	agent *testenv.Client
}

func newRig(t *testing.T, kind library.Engine, flags ...string) rig {
	user := testenv.NewUser(t)
	return rig{t, user, user.Connect(t, testenv.Server, kind, flags...)}
}

func onNelson(t *testing.T, flags ...string) rig {
	t.Parallel()
	return newRig(t, testenv.Nelson(t).Kind, flags...)
}

// export runs the command, which has to exit with code and say each of the fragments.
func (r rig) export(code int, figure, arguments string, fragments ...string) {
	r.Helper()
	command := r.user.Command(r.T, testenv.Server, append([]string{"export", figure}, strings.Fields(arguments)...)...)
	command.Stderr = nil
	said, _ := command.CombinedOutput()
	if got := command.ProcessState.ExitCode(); got != code {
		r.Fatalf("export %s exits with %d, not %d: %s", arguments, got, code, said)
	}
	for _, fragment := range fragments {
		if !bytes.Contains(said, []byte(fragment)) {
			r.Errorf("export %s does not say %q: %s", arguments, fragment, said)
		}
	}
}

func (r rig) path(name string) string { return filepath.Join(r.user.Project, name) }

func (r rig) read(name string) string {
	r.Helper()
	data, err := os.ReadFile(r.path(name))
	if err != nil {
		r.Fatal(err)
	}
	return string(data)
}

// poppler runs one of its tools, or skips the rest of the test.
func (r rig) poppler(tool string, args ...string) string {
	r.Helper()
	if _, err := exec.LookPath(tool); err != nil {
		r.Skipf("%s is not installed", tool)
	}
	command := exec.Command(tool, args...)
	command.Dir = r.user.Project
	said, err := command.CombinedOutput()
	if err != nil || bytes.Contains(said, []byte("Error")) {
		r.Fatalf("%s: %v: %s", tool, err, said)
	}
	return string(said)
}

// near checks the numbers that a pattern finds in a text.
func (r rig) near(text, pattern string, within float64, want ...float64) {
	r.Helper()
	match := regexp.MustCompile(pattern).FindStringSubmatch(text)
	if match == nil {
		r.Fatalf("%s is not in %.600s", pattern, text)
	}
	for i, number := range want {
		if got, _ := strconv.ParseFloat(match[i+1], 64); math.Abs(got-number) > within {
			r.Errorf("%s: %g is not %g", match[0], got, number)
		}
	}
}

// pngIs checks a PNG's pixels across and the resolution that it records.
func (r rig) pngIs(name string, width int, dpi float64) {
	r.Helper()
	data := r.read(name)
	picture, err := png.Decode(strings.NewReader(data))
	_, density, found := strings.Cut(data, "pHYs")
	if err != nil || !found {
		r.Fatalf("%s: %v, or it has no resolution", name, err)
	}
	if got := math.Round(0.0254 * float64(binary.BigEndian.Uint32([]byte(density)))); picture.Bounds().Dx() != width || got != dpi {
		r.Errorf("%s is %d pixels wide at %g dpi, and not %d at %g", name, picture.Bounds().Dx(), got, width, dpi)
	}
}

func TestLengths(t *testing.T) {
	for text, want := range map[string]string{"85mm": "85mm", " 8.5 CM ": "8.5cm", ".5in": "0.5in", "1200px": "1200px", "": ""} {
		if got, err := export.ParseLength(text); err != nil || got.String() != want {
			t.Errorf("%q is %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"85", "0mm", "-3cm", "8,5cm", "mm", "NaNmm", "3pt", strings.Repeat("9", 400) + "mm"} {
		if got, err := export.ParseLength(text); err == nil {
			t.Errorf("%q is taken for %v", text, got)
		}
	}
}

func TestNothingIsOverwrittenUnasked(t *testing.T) {
	target := export.Target{Path: filepath.Join(t.TempDir(), "né", "a.pdf")}
	first, second := target.Save([]byte("one")), target.Save([]byte("two"))
	if kept, _ := os.ReadFile(target.Path); first != nil || !errors.Is(second, fs.ErrExist) || string(kept) != "one" {
		t.Errorf("%v, then %v, leave %q", first, second, kept)
	}
	target.Overwrite = true
	err := target.Save([]byte("two"))
	if kept, _ := os.ReadFile(target.Path); err != nil || string(kept) != "two" {
		t.Errorf("%v leaves %q", err, kept)
	}
}

const labelled = "plot(0:10, (0:10) .^ 2); xlabel('Time (s)'); ylabel('Distance (m)'); title('A fall'); legend('ball')"

func TestPicturesHaveTheirPrintedSize(t *testing.T) {
	testenv.Long(t)
	r := onNelson(t)
	figure := r.agent.Plot(labelled).Image
	r.export(0, figure, "-o a.png --width=85mm --dpi=300 --font-size=8", "1004 × 753 pixels")
	r.pngIs("a.png", 1004, 300)
	r.export(2, figure, "-o a.png", "already exists", "--overwrite")
	r.export(0, figure, "-o a.png --overwrite --width=1680px")
	r.pngIs("a.png", 1680, 288)
	r.export(0, figure, "-o tiny.png --width=15mm --font-size=14", "cuts off")
	r.export(2, figure, "-o b.png --width=1mm", "outside the limits")
	r.export(2, figure, "-o b.png --verify", "means nothing")
	r.export(2, figure, "-o b.eps", ".pdf")
	r.export(2, r.path("a.png"), "-o b.png --width=85mm", "only a picture")

	r.export(0, figure, "-o a.svg --width=8.5cm --height=2in --font-size=8")
	svg := r.read("a.svg")
	r.near(svg, `<svg width="(.*?)mm" height="(.*?)mm"`, 0.001, 85, 50.8)
	r.near(svg, `viewBox="0 0 (\d+)`, 1.5, 85/25.4*288)
	r.near(svg, `font-size="([\d.]+)"[^<]*>100<`, 0.01, 8*288/72.0)
	if !strings.Contains(svg, "<clipPath") || strings.Contains(svg, ">clip.") {
		t.Error("the axes does not cut its data off")
	}

	for _, points := range []float64{8, 7.5} {
		r.export(0, figure, "-o a.pdf --overwrite --width=85mm --height=60mm --font-size="+strconv.FormatFloat(points, 'g', -1, 64))
		r.near(r.poppler("pdfinfo", "a.pdf"), `Page size: +(\S+) x (\S+)`, 0.01, 85/25.4*72, 60/25.4*72)
		// The first font is the tick labels'. At this zoom its size is in tenths of a point.
		text := r.poppler("pdftohtml", "-xml", "-stdout", "-i", "-noroundcoord", "-zoom", "3", "a.pdf")
		font := regexp.MustCompile(`font="(\d+)">100<`).FindStringSubmatch(text)
		if font == nil || !strings.Contains(text, "Time (s)") || !strings.Contains(text, "A fall") {
			t.Fatalf("a text is off the page: %s", text)
		}
		r.near(text, `<fontspec id="`+font[1]+`" size="([\d.]+)"`, 0.5, 3*points)
	}
}

func TestOctavesPicturesAreAsStored(t *testing.T) {
	t.Parallel()
	if _, err := library.Discover(library.Choice(library.Octave), ""); err != nil {
		t.Skip(err)
	}
	r := newRig(t, library.Octave)
	figure := r.agent.Plot("plot(1:3)").Image
	r.agent.Must("export_nelson_figure", testenv.Args{"output_path": "a.png"})
	if stored, _ := os.ReadFile(figure); string(stored) != r.read("a.png") {
		t.Error("the export is not the stored picture")
	}
	r.export(2, figure, "-o b.png --width=85mm", "Octave", "With no size")
}

func TestAScriptRedrawsAFigure(t *testing.T) {
	testenv.Long(t)
	testenv.EachEngine(t, func(t *testing.T, installation library.Installation) {
		r := newRig(t, installation.Kind)
		data := r.user.Write(t, "it's é/data.csv", "1,4\n2,5\n3,9\n")
		own := r.user.Write(t, "it's é/doubled.m", "function y = doubled(x)\r\n  y = 2 * x;\r\nend\r\n")
		r.agent.Must("evaluate_nelson_code", testenv.Args{"code": "d = doubled(csvread('data.csv'));", "project_path": "it's é"})
		r.agent.Refused("evaluate_nelson_code", testenv.Args{"code": "x = d(:, 1);\ny = shifted(d(:, 2));\nx = shifted('a', 'b');\ny = 0;\nfunction y = shifted(x)\ny = x + 1;\nend"})
		r.agent.Refused("evaluate_nelson_code", testenv.Args{"code": "y = 7;\nx = (;"})
		r.agent.Eval("probe = size(x)")
		r.agent.Plot("bar(y); title('dead end')")
		figure := r.agent.Plot("errorbar(x, y, [1; 2; 1], 'o--'); colormap lines; title('Kept')").Image

		r.export(0, figure, "-o out/redraw.m --verify", "Verified", data, own)
		if script := r.read("out/redraw.m"); regexp.MustCompile(`probe|dead end|(?m)^y = [07]`).MatchString(script) || !strings.Contains(script, data) {
			t.Errorf("the script is\n%s", script)
		}
		r.export(2, figure, "-o out/redraw.m", "--overwrite")
		r.export(2, figure, "-o out/plot.m", "would hide")
		r.user.Write(t, "mine_files/thesis.txt", "")
		r.export(2, figure, "-o mine.m --overwrite", "in the way")

		r.user.Write(t, "it's é/data.csv", "1,4\n2,6\n3,9\n")
		r.export(1, figure, "-o out/redraw.m --verify --overwrite", "differs", data+" has changed")
		if installation.Kind == library.Nelson {
			r.export(0, figure, "-o out/redraw.m --verify --overwrite --from-data", "Verified")
		}
	})
}

func TestPlainNelsonRunsAScript(t *testing.T) {
	testenv.Long(t)
	r := onNelson(t)
	figure := r.agent.Plot("x = linspace(0, 1, 1500); h = histogram(2.*x, 4); h.FaceColor = 'r'; hold on; plot(2 * x, 300 * x); xline(1); legend('n')").Image
	r.export(0, figure, "-o code/redraw.m")
	r.export(0, figure, "-o data/redraw.m --from-data")
	for _, folder := range []string{"code", "data"} {
		command := exec.CommandContext(t.Context(), testenv.Nelson(t).Executable, "--quiet", "--noipc", "--nouserstartup", "-e",
			"try; cd("+interp.PathLiteral(r.user.Project)+"); run('"+folder+"/redraw.m'); saveas(gcf(), '"+folder+".png'); p = double(imread('"+folder+".png')); fprintf('%.0f%% red', 10 * round(10 * mean(mean(p(:, :, 1) > p(:, :, 2) + 100)))); catch e; disp(e.message); end; exit(0)")
		command.Env = append(r.user.Env, "QT_QPA_PLATFORM=offscreen")
		if said, err := command.CombinedOutput(); err != nil || !strings.Contains(string(said), "60% red") {
			t.Errorf("%s: %v: %s", folder, err, said)
		}
	}
}

func TestAReplayNamesItsCause(t *testing.T) {
	testenv.Long(t)
	r := onNelson(t)
	figure := r.agent.Plot("rng('shuffle'); plot(rand(1, 5), 'DisplayName', 'noise'); pause(1.1)").Image // it seeds from whole seconds
	r.export(1, figure, "-o redraw.m --verify", `YData of the line "noise" differs`, "random numbers", "--from-data")
	r.user.Write(t, "wait.txt", "0")
	figure = r.agent.Plot("pause(str2double(fileread('wait.txt'))); plot(1:3)").Image
	r.export(0, figure, "-o quick.m --verify") // the figure does not need the pause
	figure = r.agent.Plot("n = 0; while n < str2double(fileread('wait.txt')), n = 2 * n; end; plot(n)").Image
	r.user.Write(t, "wait.txt", "1")
	r.export(1, figure, "-o slow.m --verify --time-limit=2s", "limit of 2s")
}

func TestAReplayNeedsAYesAndStaysInItsFolder(t *testing.T) {
	testenv.Long(t)
	testenv.EachEngine(t, func(t *testing.T, installation library.Installation) {
		r := newRig(t, installation.Kind)
		figure := r.agent.Plot("csvwrite('made.csv', [1 2 3]); plot(csvread('made.csv'))").Image
		r.user.Write(t, "made.csv", "mine")
		r.export(1, figure, "-o a.m --verify", "`csvwrite('made.csv', [1 2 3])` writes a file", "--yes")
		r.export(2, figure, "-o b.m --verify --yes --allow-execution=false", "forbids")
		result := r.agent.Must("export_nelson_figure", testenv.Args{"output_path": "c.m", "verify": true})
		if data := string(result.RawData); !strings.Contains(data, "side_effects") || strings.Contains(data, "verified") {
			t.Error(result.Text)
		}
		result = r.agent.Must("export_nelson_figure", testenv.Args{"output_path": "d.m", "verify": true, "allow_side_effects": true})
		if !strings.Contains(string(result.RawData), `"verified":true`) || r.read("made.csv") != "mine" {
			t.Errorf("made.csv holds %q after %s", r.read("made.csv"), result.Text)
		}
		reader := r.user.Connect(t, testenv.Server, installation.Kind, "--allow-execution=false")
		reader.Refused("export_nelson_figure", testenv.Args{"path": figure, "output_path": "again.m", "verify": true}, "--allow-execution")
		reader.Must("export_nelson_figure", testenv.Args{"path": figure, "output_path": "again.m"})
	})
}

func TestTheToolStaysInTheWorkspace(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	r := newRig(t, testenv.AnyEngine(t).Kind)
	r.agent.Refused("export_nelson_figure", testenv.Args{"output_path": "a.png"}, "no figure")
	r.agent.Plot("plot(1:3)")
	outside := t.TempDir()
	testenv.Link(t, outside, r.path("link"))
	for _, path := range []string{"../a.png", filepath.Join(outside, "a.png"), "link/a.png", "link/new/a.m"} {
		r.agent.Refused("export_nelson_figure", testenv.Args{"output_path": path}, "outside workspace root")
	}
	testenv.Link(t, filepath.Join(outside, "b.png"), r.path("b.png"))
	r.agent.Refused("export_nelson_figure", testenv.Args{"output_path": "b.png"}, "overwrite")
	r.agent.Must("export_nelson_figure", testenv.Args{"output_path": "b.png", "overwrite": true})
	r.agent.Refused("export_nelson_figure", testenv.Args{"output_path": "c.png", "path": r.path("b.png")}, "not a stored figure")
	if left, _ := os.ReadDir(outside); len(left) > 0 {
		t.Errorf("%v was written outside", left)
	}
}
