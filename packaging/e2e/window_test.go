//go:build linux

package e2e

import (
	"os"
	"strings"
	"syscall"
	"testing"

	"nelson-mcp/internal/library"
	"nelson-mcp/internal/testenv"
	"nelson-mcp/internal/testenv/xtest"
)

const (
	guiMode = "--nelson-display-mode=gui"
	barPlot = "bar([3 1 4 1 5 9 2 6])"
)

func TestFigureAppearsAndEachSideOutlivesTheOther(t *testing.T) {
	testenv.Long(t)
	testenv.EachEngine(t, func(t *testing.T, installation library.Installation) {
		d := newDesk(t)
		first := d.Connect(t, testenv.Full, installation.Kind, guiMode)
		first.Eval("kept = 42;")
		sine := first.Plot(sinePlot)
		if len(sine.Data.Notices) > 0 {
			t.Errorf("a plot in a window came with the notices %q", sine.Data.Notices)
		}
		d.WaitForPNG(sine.Image)
		viewer := d.viewerPID()

		t.Log("A second agent shares the viewer, which stays when that agent quits.")
		second := d.Connect(t, testenv.Full, installation.Kind, guiMode)
		bars := second.Plot(barPlot)
		must(t, second.Close())
		d.WaitForPNG(bars.Image)
		if now := d.viewerPID(); now != viewer {
			t.Errorf("the viewer was process %d, and is now %d", viewer, now)
		}

		t.Log("Killing the viewer costs the agent nothing.")
		d.killViewer()
		if got := first.Eval("disp(kept)"); got != "42" {
			t.Errorf("the variable is now %q", got)
		}
		unseen := first.Plot("plot(cumsum(mod(1:40, 7) - 3), 'r', 'LineWidth', 3)")
		must(t, first.Close())

		t.Log("A new viewer shows what a finished session drew.")
		d.Run(d.Command(t, testenv.Full, "viewer"))
		d.WaitForPNG(unseen.Image)
	})
}

func TestViewerSurvivesTheDeathOfTheAgentsProcessGroup(t *testing.T) {
	testenv.Long(t)
	d := newDesk(t)
	server := d.Command(t, testenv.Full, guiMode, "--workspace-root=.")
	server.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	agent := testenv.Attach(t, server, nil)
	d.WaitForPNG(agent.Plot(sinePlot).Image)
	viewer := d.viewerPID()
	must(t, syscall.Kill(-agent.Process.Pid, syscall.SIGKILL))
	_ = agent.Wait() // It ends with the signal's error.

	// A server without a window of its own proves that the old viewer still works.
	d.WaitForPNG(d.Connect(t, testenv.Full, testenv.AnyEngine(t).Kind).Plot(barPlot).Image)
	if now := d.viewerPID(); now != viewer {
		t.Errorf("the viewer was process %d, and is now %d", viewer, now)
	}
}

func TestPNGSavedInTheWorkspaceAppears(t *testing.T) {
	testenv.Long(t)
	d := newDesk(t)
	agent := d.Connect(t, testenv.Full, testenv.AnyEngine(t).Kind, guiMode)
	bars, err := os.ReadFile(agent.Plot(barPlot).Image)
	must(t, err)
	d.WaitForPNG(agent.Plot(sinePlot).Image)
	// The trailing byte keeps it from being taken for a copy of the session's own figure.
	d.WaitForPNG(d.Write(t, "new folder/résultat.png", string(bars)+"\n"))
}

func TestSystemdNamesTheDisplayAmongSeveral(t *testing.T) {
	testenv.Long(t)
	other := xtest.Start(t)
	d := newDesk(t)
	d.setSystemdDisplay(d.Name)
	d.WaitForPNG(d.Connect(t, testenv.Full, testenv.AnyEngine(t).Kind, guiMode).Plot(sinePlot).Image)
	if len(other.Windows(viewerTitle)) > 0 {
		t.Error("a window opened on the other display")
	}
}

func TestFirstPlotSaysWhyNoWindowOpened(t *testing.T) {
	testenv.Long(t)
	if !isolated {
		t.Skip("SKIPPED: without a mount namespace the machine's own display might be found")
	}
	testenv.EachEngine(t, func(t *testing.T, installation library.Installation) {
		takeDisplays(t)
		agent := testenv.NewUser(t).Connect(t, testenv.Full, installation.Kind, guiMode)
		first, second := agent.Plot(sinePlot), agent.Plot(barPlot)
		wantText(t, "the first plot's notice", strings.Join(first.Data.Notices, "\n"), "No viewer window opened", "no display was found", "nelson-mcp viewer")
		if len(first.Images) != 1 || len(second.Data.Notices) > 0 {
			t.Errorf("the first plot has %d images, and the second the notices %q", len(first.Images), second.Data.Notices)
		}
	})
}
