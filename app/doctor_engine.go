package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"time"

	"nelson-mcp/internal/compat"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/workspace"
)

const evaluateTool = "evaluate_nelson_code"

func (e *examination) engine(context.Context) []finding {
	found, err := library.Discover(e.Engine, e.NelsonPath)
	if err != nil {
		return one(failed, err.Error(), "")
	}
	text := strings.TrimSpace(found.Kind.Title()+" "+found.Version()) + " at " + found.Executable +
		"\nIts library is " + cmp.Or(found.Root, "not found")
	switch {
	case found.IsSnap():
		text += "\nIt is a snap"
	case found.HasOnlyCocoa():
		text += "\nIt has no offscreen Qt plugin, and draws in transparent windows"
	}
	var limits []string
	if _, err := library.Discover(library.Choice(library.Nelson), ""); found.Kind == library.Octave && e.Engine == library.Auto && err != nil {
		limits = append(limits, "It stands in because "+err.Error())
	}
	if found.Kind == library.Nelson && !compat.For(found, library.Open(found.Root)).Corrects() {
		limits = append(limits, "The compatibility layer's corrections are only for Nelson 1.17, the one version that is tested. "+
			"If this is 1.17, give the folder that holds its CHANGELOG.md with --nelson-path.")
	}
	if here, err := workspace.Open("."); err == nil && found.Confinement(here.Dir()) != "" {
		limits = append(limits, found.Confinement(here.Dir()))
	}
	if len(limits) > 0 {
		return one(limited, text, strings.Join(limits, "\n"))
	}
	return one(healthy, text, "")
}

// call uses a tool. With findings, there is no result to judge.
func (e *examination) call(ctx context.Context, tool, code, remedy string) (toolResult, []finding) {
	if _, err := library.Discover(e.Engine, e.NelsonPath); err != nil {
		return toolResult{}, one(failed, "there is no engine to try; `nelson-mcp doctor engine` says how to get one", "")
	}
	var err error
	if e.folder == "" {
		if e.folder, err = e.makeFolder(); err != nil {
			return toolResult{}, one(failed, err.Error(), "Set TMPDIR (TEMP on Windows) to a folder that you can write in.")
		}
	}
	if e.server.ClientSession == nil {
		if e.server, err = e.connect(ctx, "doctor", e.version, "--nelson-display-mode=adv-cli", "--workspace-root="+e.folder, "--initial-working-folder="+e.folder); err != nil {
			return toolResult{}, one(failed, err.Error(), "Its own message is above. Check any NELSON_MCP_SERVER_* variables that you have set.")
		}
	}
	result, err := e.server.call(ctx, tool, map[string]string{"code": code})
	if err != nil {
		return result, one(failed, strings.Join(append([]string{err.Error()}, result.Data.Notices...), "\n"), remedy)
	}
	return result, nil
}

func (e *examination) close() {
	if e.server.ClientSession != nil {
		_ = e.server.Close() // the checks have already said how it behaves
	}
	_ = os.RemoveAll(e.folder) // it is a temporary one
}

const engineRemedy = "Start the engine in a terminal to see whether it runs, or choose another with --nelson-path."

func (e *examination) evaluation(ctx context.Context) []finding {
	began := time.Now()
	result, failure := e.call(ctx, evaluateTool, "disp(sum(1:100))", engineRemedy)
	if failure != nil {
		return failure
	}
	if got := strings.TrimSpace(result.Output); got != "5050" {
		return one(failed, fmt.Sprintf("sum(1:100) gave %q", got), engineRemedy)
	}
	return one(healthy, fmt.Sprintf("sum(1:100) gave 5050 after %.1f s", time.Since(began).Seconds()), "")
}

// plot draws a title in wide letters and in thin ones. Without fonts both are blank, or the same boxes.
func (e *examination) plot(ctx context.Context) []finding {
	remedy := "Nelson needs its graphics module and Qt's offscreen plugin (qt6-qpa-plugins on Debian)."
	if found, _ := library.Discover(e.Engine, e.NelsonPath); found.Kind == library.Octave {
		remedy = "GNU Octave needs a gnuplot that has the pngcairo terminal (gnuplot-nox on Debian)."
	}
	var inks []int
	var text string
	for _, title := range []string{"doctor, thin iiiiiiii", "doctor, wide WWWWWWWW"} {
		result, failure := e.call(ctx, "create_nelson_plot", "plot(sin(0:0.1:10)); title('"+title+"')", remedy)
		if failure != nil {
			return failure
		}
		picture, err := readPNG(result.Image)
		if err != nil {
			return one(failed, result.Image+": "+err.Error(), remedy)
		}
		inks = append(inks, darkPixels(picture))
		text = fmt.Sprintf("%d×%d pixels in %s", picture.Bounds().Dx(), picture.Bounds().Dy(), result.Image)
	}
	if inks[1] <= inks[0] {
		return one(failed, "the plot's title has no letters: "+text,
			"The engine has no fonts. On Linux, install some (fonts-dejavu-core on Debian). On Windows, set QT_QPA_FONTDIR to a folder of .ttf files.")
	}
	return one(healthy, "a line and its title, "+text, "")
}

func readPNG(path string) (image.Image, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return png.Decode(file)
}

func darkPixels(picture image.Image) (count int) {
	bounds := picture.Bounds()
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			if gray, _ := color.GrayModel.Convert(picture.At(x, y)).(color.Gray); gray.Y < 128 {
				count++
			}
		}
	}
	return count
}

// interrupt cancels an endless loop twice, since on Windows it is the second time that may end Nelson.
func (e *examination) interrupt(ctx context.Context) []finding {
	if _, failure := e.call(ctx, evaluateTool, "kept = 42;", engineRemedy); failure != nil {
		return failure
	}
	for _, nth := range []string{"first", "second"} {
		if err := e.cancelLoop(ctx, nth); err != nil {
			return one(failed, "an endless loop did not run: "+err.Error(), engineRemedy)
		}
		result, failure := e.call(ctx, evaluateTool, "disp(exist('kept', 'var'))", engineRemedy)
		if failure != nil {
			return failure
		}
		if strings.TrimSpace(result.Output) != "1" {
			return one(limited, "the "+nth+" interrupt ended the engine, so stopping a call costs its variables",
				"On Windows, install the 64-bit Nelson with its dynamic link module. Elsewhere, name the engine itself, and not a script that starts it, with --nelson-path.")
		}
	}
	return one(healthy, "an endless loop stopped twice, and the variables stayed", "")
}

// cancelLoop starts a loop, and cancels the call once the engine has made a file of this name.
func (e *examination) cancelLoop(ctx context.Context, name string) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	ended := make(chan error, 1)
	go func() {
		_, err := e.server.call(ctx, evaluateTool, map[string]string{"code": "fclose(fopen('" + name + "', 'w'));\nwhile true\nturn = 1;\nend"})
		ended <- err
	}()
	for tick := time.Tick(20 * time.Millisecond); ; {
		select {
		case err := <-ended:
			return cmp.Or(err, errors.New("it ended by itself"))
		case <-tick:
			if _, err := os.Stat(filepath.Join(e.folder, name)); err == nil {
				cancel()
				<-ended
				return nil
			}
		}
	}
}
