package viewer

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"nelson-mcp/internal/journal"
	"nelson-mcp/viewer/internal/gallery/gallerytest"
)

// awaitFrame waits until the middle of the painted pane is that of gallerytest.PNG(seed).
func (r *rig) awaitFrame(seed int) {
	r.t.Helper()
	r.until("the frame", func() bool {
		return r.live.shown() && r.live.frame.image.Image.At(gallerytest.Width/2, gallerytest.Height/2) == gallerytest.Shade(seed)
	})
	r.wantShade(r.middleOf(r.live.frame.image).Subtract(r.app.Driver().AbsolutePositionForObject(r.figures.stage)), gallerytest.Shade(seed))
}

func TestFramesReplaceEachOtherAndLeaveNoHistory(t *testing.T) {
	r := newRig(t)
	r.plot("before")
	call := r.agent.Start("solve()")
	for seed := 5; seed < 8; seed++ {
		r.agent.ShowFrame(gallerytest.PNG(seed))
		r.awaitFrame(seed)
	}
	r.sees(r.figures.root, "solve() Running for 0:", "Stop")
	r.sees(r.inspector.root, "Running", "solve")

	t.Log("The last frame stays through a damaged one, and while the figure is being captured.")
	r.agent.ShowFrame(gallerytest.CorruptPNG())
	must(t, os.Remove(r.agent.Session().FramePath()))
	r.agent.Print(call, "converged\n")
	r.awaits(r.inspector.root, "converged")
	r.awaitFrame(7)

	r.agent.Draw(call, "after", gallerytest.PNG(2))
	r.agent.Succeed(call, "")
	r.awaits(r.figures.header.root, "after")
	r.settle()
	r.wantShade(r.at(300, 200), gallerytest.Shade(2))
	if figures := len(r.gallery.Figures()); figures != 2 {
		t.Errorf("there are %d figures", figures)
	}

	t.Log("The next call has no frame of its own.")
	r.agent.Start("quiet()")
	r.awaits(r.log.root, "quiet()")
	r.press(fyne.KeySpace)
	r.sees(r.figures.root, "No running call has drawn a frame")
}

func TestFramesLeaveABusyPersonAlone(t *testing.T) {
	for name, occupy := range map[string]func(*rig){
		"an older figure": func(r *rig) { r.press(fyne.KeyLeft) },
		"a zoom":          func(r *rig) { r.press(fyne.KeyPlus) },
		"the grid":        func(r *rig) { r.press(fyne.KeyG) },
		"a comparison":    func(r *rig) { r.press(fyne.KeyC) },
		"pointing":        func(r *rig) { r.press(fyne.KeyN) },
		"a note":          func(r *rig) { r.drag(r.at(150, 150), r.at(250, 250)) },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.plot("one", "two")
			occupy(r)
			r.agent.Start("solve()")
			r.agent.ShowFrame(gallerytest.PNG(5))
			r.awaits(r.figures.root, "Watch live · 0:")
			if r.live.call != nil {
				t.Fatal("the frame has taken the stage")
			}
			r.click(r.figures.root, "Watch what the running call draws")
			r.awaitFrame(5)
		})
	}
}

func TestLeavingTheFramesLasts(t *testing.T) {
	r := newRig(t)
	r.plot("one")
	call := r.agent.Start("solve()")
	r.agent.ShowFrame(gallerytest.PNG(5))
	for _, key := range []fyne.KeyName{fyne.KeyEscape, fyne.KeySpace, fyne.KeyLeft, fyne.KeyN, fyne.KeyP, fyne.Key0} {
		r.awaitFrame(5)
		r.press(key)
		r.agent.Print(call, "after "+string(key)+"\n")
		r.awaits(r.log.root, "after "+string(key))
		r.wantShade(r.at(300, 200), gallerytest.Shade(0))
		r.press(fyne.KeySpace)
	}
}

func TestFramesOfTwoAgents(t *testing.T) {
	r := newRig(t)
	r.agent.Start("first()")
	r.agent.ShowFrame(gallerytest.PNG(1))
	r.awaitFrame(1)
	other := gallerytest.NewAgent(t, r.state, "claude-code", r.workspace)
	other.Start("second()")
	other.ShowFrame(gallerytest.PNG(2))
	r.awaits(r.figures.root, "Watch live")
	r.awaitFrame(1)
	r.press(fyne.KeySpace)
	r.awaitFrame(2)
	other.Leave() // its frame stays on the disk
	r.until("the lost call's frame to go", func() bool { return !r.live.shown() })
}

func TestHandedBackCallStaysInSight(t *testing.T) {
	r := newRig(t)
	began := time.Now().Add(-61 * time.Minute)
	r.agent.Append(journal.Record{Time: began, Call: &journal.Call{ID: 100, Tool: "evaluate_nelson_code", Code: "solve()", Stoppable: true}})
	for range 30 {
		r.agent.Succeed(r.agent.Call("wait_for_nelson", nil), "")
	}
	r.agent.Call("wait_for_nelson", nil)
	r.until("the waits", func() bool { return len(r.gallery.Calls()) == 32 })
	r.sees(r.log.running, "solve() 1:0", "Stop")
	var running []string
	for _, item := range r.trayItems() {
		if strings.HasPrefix(item.Label, "Running") {
			running = append(running, item.Label)
		}
	}
	if len(running) != 1 || !strings.HasPrefix(running[0], "Running for 6") || !strings.HasSuffix(running[0], " min: solve()") {
		t.Errorf("the tray has %q", running)
	}
	if tooltip := r.trayTooltip(); !strings.Contains(tooltip, "has run for 1:0") {
		t.Errorf("the tooltip is %q", tooltip)
	}
	r.agent.Fail(100, "diverged")
	r.until("the row to go", func() bool { return !r.log.running.Visible() })
}

func TestLongCallsAreAnnouncedOnce(t *testing.T) {
	r := newRig(t)
	end := func(call int, outcome journal.Outcome, seconds float64) {
		r.agent.Append(journal.Record{Result: &journal.Result{Call: call, Outcome: outcome, Seconds: seconds}})
		r.until("its end", func() bool { return len(r.gallery.Calls()) == call && len(r.gallery.RunningCalls()) == 0 })
	}
	end(r.agent.Start("long()"), journal.Succeeded, 125)
	end(r.agent.Start("quick()"), journal.Succeeded, 29)
	end(r.agent.Start("stopped()"), journal.Stopped, 99)
	end(r.agent.Call("wait_for_nelson", nil), journal.Succeeded, 99)
	end(r.agent.Start("wrong()"), journal.Failed, 31)
	r.start()
	r.choose("Notify when a long call ends")
	end(r.agent.Start("unwanted()"), journal.Succeeded, 99)
	r.choose("Notify when a long call ends")
	name := r.gallery.LiveSessions()[0].Name()
	want := []string{"Finished after 2:05|" + name + ": long()", "Failed after 0:31|" + name + ": wrong()"}
	if !slices.Equal(r.notified, want) {
		t.Fatalf("got %q, want %q", r.notified, want)
	}

	r.agent.Append(journal.Record{Time: time.Now().Add(-time.Hour), Call: &journal.Call{ID: 7, Code: "crash()", Stoppable: true}})
	r.agent.Leave()
	r.until("the lost call", func() bool { return len(r.notified) == 3 && strings.HasPrefix(r.notified[2], "Lost after 1:0") })
}
