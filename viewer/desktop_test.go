//go:build linux

package viewer_test

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"

	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/journal"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/testenv"
	"nelson-mcp/internal/testenv/xtest"
	"nelson-mcp/viewer/internal/gallery"
	"nelson-mcp/viewer/internal/gallery/gallerytest"
)

const title = "^Nelson MCP$"

var must = gallerytest.Must

func TestMain(m *testing.M) { testenv.Main(m) }

// desk is a user of the built binary, at a real X display.
type desk struct {
	*testenv.User
	*xtest.Display
	t testing.TB
}

func newDesk(t testing.TB) *desk {
	d := &desk{User: testenv.NewUser(t), Display: xtest.Start(t), t: t}
	d.export("DISPLAY="+d.Name, "DBUS_SESSION_BUS_ADDRESS=disabled:", "FYNE_SCALE=1")
	return d
}

func (d *desk) export(variables ...string) { d.User.Env = append(d.User.Env, variables...) }

func (d *desk) withPanel() *xtest.Panel {
	panel := d.StartPanel()
	d.export("DBUS_SESSION_BUS_ADDRESS=" + panel.Bus)
	return panel
}

func (d *desk) startViewer(args ...string) *exec.Cmd {
	viewer := d.Command(d.t, testenv.Full, append([]string{"viewer"}, args...)...)
	d.Run(viewer)
	d.Until("the viewer to run", func() bool { return journal.ViewerRunning(d.State()) })
	return viewer
}

func (d *desk) openViewer(args ...string) *exec.Cmd {
	viewer := d.startViewer(args...)
	window := d.WaitForWindow(title)
	d.Until("the window to have the keyboard", func() bool { return d.Focused() == window })
	return viewer
}

func (d *desk) agent() *gallerytest.Agent {
	return gallerytest.NewAgent(d.t, d.State(), "codex", d.Project)
}

func (d *desk) awaitQuit() {
	d.Until("the viewer to quit", func() bool { return !journal.ViewerRunning(d.State()) })
}

// redSpot finds the marker of the spike by its pixels, so that the test does not trust the figure's frames.
func (d *desk) redSpot(within image.Rectangle) image.Point {
	var sum image.Point
	var count int
	screen := d.Grab(within)
	for y := within.Min.Y; y < within.Max.Y; y++ {
		for x := within.Min.X; x < within.Max.X; x++ {
			if c := screen.NRGBAAt(x, y); c.R > 220 && c.G < 40 && c.B < 40 {
				sum, count = sum.Add(image.Pt(x, y)), count+1
			}
		}
	}
	if count == 0 {
		d.t.Fatal("the figure has no red marker")
	}
	return sum.Div(count)
}

func TestDragOverASpikeReachesTheAgent(t *testing.T) {
	testenv.Long(t)
	const (
		data = "x = 1:100; y = 2 + sin(x / 7); y(63) = 9;\n"
		mark = "\nhold on; plot(63, 9, 'o', 'Color', [1 0 0], 'MarkerFaceColor', [1 0 0]); ylim([0.5 12]);"
	)
	testenv.EachEngine(t, func(t *testing.T, installation library.Installation) {
		d := newDesk(t)
		d.openViewer()
		agent := d.Connect(t, testenv.Full, installation.Kind)
		for _, c := range []struct {
			code string
			axes int
		}{
			{"plot(x, y, 'b');" + mark, 1},
			{"subplot(2, 1, 1); bar(1:3); subplot(2, 1, 2); semilogy(x, y, 'b');" + mark + " set(gca, 'XDir', 'reverse');", 2},
		} {
			spike := d.redSpot(d.WaitForPNG(agent.Plot(data + c.code).Image))
			d.Drag(spike.Sub(image.Pt(10, 10)), spike.Add(image.Pt(10, 10)))
			d.Xdotool("type", "why this spike?")
			d.Xdotool("key", "Return")
			var notes []figure.Note
			d.Until("the note in a result", func() bool {
				notes = agent.Must("get_nelson_version", nil).Data.UserFeedback
				return len(notes) > 0
			})
			note := notes[0]
			if note.Text != "why this spike?" || note.Box == nil || note.Box.Axes != c.axes || len(note.Series) != 2 {
				t.Fatalf("the note is %+v", note)
			}
			if line := note.Series[0]; line.Count != 1 || line.X != (figure.Range{63, 63}) || line.Y != (figure.Range{9, 9}) {
				t.Errorf("the line's points in the box are %+v", line)
			}
			if again := agent.Must("get_nelson_version", nil).Data.UserFeedback; len(again) > 0 {
				t.Errorf("it came again: %+v", again)
			}
		}
	})
}

func TestStopKeyInterruptsARealCall(t *testing.T) {
	d := newDesk(t)
	d.openViewer()
	agent := d.Connect(t, testenv.Full, testenv.AnyEngine(t).Kind)
	ended := make(chan testenv.Result, 1)
	go func() {
		result, _ := agent.Try(t.Context(), "evaluate_nelson_code", testenv.Args{"code": "while true, pause(0.1); end"})
		ended <- result
	}()
	d.Until("the call to end", func() bool {
		d.Xdotool("key", "ctrl+period")
		return len(ended) > 0
	})
	if result := <-ended; !strings.Contains(result.Error, "the user stopped this call") {
		t.Errorf("the result is %s", result.Text)
	}
}

func TestKeysInARealWindow(t *testing.T) {
	d := newDesk(t)
	d.openViewer()
	agent := d.agent()
	first, second := agent.Plot("first", "plot(1)"), agent.Plot("second", "plot(2)")
	fitted := d.WaitForPNG(second)

	d.Xdotool("key", "Left", "ctrl+c")
	d.WaitForPNG(first)
	d.Until("the image on the clipboard", func() bool { return bytes.Equal(d.Paste("image/png"), gallerytest.Read(t, first)) })
	d.Xdotool("key", "ctrl+shift+c")
	d.Until("the path on the clipboard", func() bool { return string(d.Paste("UTF8_STRING")) == first })

	d.Xdotool("key", "minus")
	d.Until("a smaller figure", func() bool { return d.WaitForPNG(first).Dx() < fitted.Dx() })
	d.Xdotool("key", "Delete")
	d.WaitForPNG(second)
	d.Xdotool("key", "ctrl+z")
	d.WaitForPNG(first)

	d.Xdotool("key", "ctrl+s", "Escape", "End", "ctrl+s", "Return")
	d.Until("the saved file", func() bool {
		saved, _ := os.ReadFile(d.Project + "/second.png")
		return bytes.Equal(saved, gallerytest.Read(t, second))
	})

	d.Xdotool("key", "alt+F4")
	d.awaitQuit() // there is no tray to hide in
}

func TestSecondLaunchHandsOverItsFolder(t *testing.T) {
	d := newDesk(t)
	d.openViewer()
	path := gallerytest.Save(t, d.Project, "des résultats/a.png", gallerytest.PNG(3))
	must(t, d.Command(t, testenv.Full, "viewer", "des résultats").Run())
	d.WaitForPNG(path)
	if windows := d.Windows(title); len(windows) != 1 {
		t.Errorf("there are %d windows", len(windows))
	}
}

func TestFirstFigureComesToTheFrontWithoutTheKeyboard(t *testing.T) {
	d := newDesk(t)
	// Another user's viewer stands in for the terminal that the user types in.
	terminal := &desk{User: testenv.NewUser(t), Display: d.Display, t: t}
	terminal.User.Env = append(d.User.Env[:len(d.User.Env):len(d.User.Env)], "HOME="+terminal.Home)
	terminal.openViewer()
	typing := d.Focused()

	d.startViewer("--background")
	d.Until("the window", func() bool { return len(d.Windows(title)) == 2 })
	place := d.WaitForPNG(d.agent().Plot("one", "plot(1)"))
	if d.Focused() != typing {
		t.Error("the window took the keyboard")
	}

	d.Xdotool("keydown", "shift")
	d.Drag(place.Min.Add(place.Size().Div(3)), place.Min.Add(place.Size().Div(2)))
	d.Xdotool("keyup", "shift")
	d.Until("a note to take the keyboard", func() bool { return d.Focused() != typing })
}

// awaitIcon tells the tray icons by their colours: blue, with an amber or a red badge.
func (d *desk) awaitIcon(want gallery.Activity) {
	d.t.Helper()
	d.Until(fmt.Sprint("the icon of activity ", want), func() bool {
		shown := gallery.Activity(-1)
		for pixel := range slices.Chunk(d.Grab(xtest.TrayIcon).Pix, 4) {
			switch red, green, blue := pixel[0], pixel[1], pixel[2]; {
			case red > 220 && green < 80:
				shown = gallery.Failed
			case red > 240 && green > 160 && blue < 70:
				shown = max(shown, gallery.Busy)
			case red < 60 && blue > 180:
				shown = max(shown, gallery.Idle)
			}
		}
		return shown == want
	})
}

func TestTray(t *testing.T) {
	testenv.Long(t)
	d := newDesk(t)
	panel := d.withPanel()
	hidden := func() bool { return len(d.Windows(title)) == 0 }
	d.startViewer("--hidden")
	d.awaitIcon(gallery.Idle)
	agent := d.agent()
	call := agent.Start("oops")
	d.awaitIcon(gallery.Busy)
	agent.Fail(call, "no")
	d.awaitIcon(gallery.Failed)
	if !hidden() {
		t.Error("a window opened before any figure")
	}

	t.Log("A figure brings the window up, but not again once the user has closed it on that agent.")
	first := agent.Plot("first one", "plot(1)")
	d.Click(d.WaitForPNG(first).Min)
	d.Xdotool("key", "alt+F4")
	d.Until("the window to hide", hidden)
	second := agent.Plot("second one", "plot(2)")
	agent.Start("pause(9)")
	d.awaitIcon(gallery.Busy)
	if !hidden() {
		t.Error("the window came back")
	}

	d.Click(xtest.TrayIcon.Max.Div(2))
	d.WaitForPNG(second)
	panel.Choose("first one")
	d.WaitForPNG(first)
	panel.Choose("codex in project · Nelson 1.17.0")
	d.WaitForPNG(second)
	panel.Choose("Quit")
	d.awaitQuit()
}

func TestHiddenWindowComesBackWhenThePanelGoes(t *testing.T) {
	testenv.Long(t)
	d := newDesk(t)
	panel := d.withPanel()
	d.openViewer()
	d.Xdotool("key", "ctrl+w")
	d.Until("the window to hide", func() bool { return len(d.Windows(title)) == 0 })
	must(t, panel.Process.Signal(syscall.SIGTERM))
	d.WaitForWindow(title)
}
