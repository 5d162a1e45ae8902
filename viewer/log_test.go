package viewer

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"nelson-mcp/internal/journal"
	"nelson-mcp/viewer/internal/gallery/gallerytest"
)

func TestRunningCallTicksPrintsAndStops(t *testing.T) {
	r := newRig(t)
	r.plot("one")
	r.agent.Append(journal.Record{Time: time.Now(), Call: &journal.Call{ID: 2, Tool: "evaluate_nelson_code", Code: "solve()", Stoppable: true}})
	r.agent.Print(2, "step 1\nstep 2\n")
	r.awaits(r.log.root, "› step 2")
	started := textIn(r.log.root)
	r.until("the timer to tick", func() bool { return textIn(r.log.root) != started })

	r.click(r.log.root, "solve()")
	r.agent.Print(2, strings.Repeat("more\n", 200)+"the last line\n")
	r.awaits(r.inspector.root, "the last line")
	r.click(r.log.root, "Stop")
	r.sees(r.log.root, "Stopping")
	_, err := os.Stat(r.agent.Session().StopPath(2))
	must(t, err)
	r.agent.Append(journal.Record{Result: &journal.Result{Call: 2, Outcome: journal.Stopped, Seconds: 75}})
	r.awaits(r.log.root, "Stopped")
	r.sees(r.log.root, "1:15")
}

func TestLostCallSaysSo(t *testing.T) {
	r := newRig(t)
	r.agent.Start("pause(100)")
	r.agent.Leave()
	r.awaits(r.log.root, "Lost")
	r.sees(r.inspector.root, "Its server ended before the call did.")
	r.lacks(r.root, "Stop")
}

func TestLogFilters(t *testing.T) {
	r := newRig(t)
	other := gallerytest.NewAgent(t, r.state, "claude-code", r.workspace)
	r.agent.Succeed(r.agent.Call("get_nelson_help", map[string]string{"symbol": "fft"}), "Fourier")
	other.Fail(other.Start("oops"), "Undefined variable")
	r.awaits(r.log.root, "Failed")
	r.awaits(r.log.root, "fft")

	r.click(r.log.root, "Show only the calls that failed")
	r.lacks(r.log.root, "fft")
	r.click(r.log.root, "oops")
	r.sees(r.inspector.root, "Undefined variable", "Claude Code in ")
	r.press(fyne.KeyX, fyne.KeyPageDown)
	r.sees(r.inspector.root, `"symbol": "fft"`, "Fourier")

	r.click(r.log.root, "Show the calls of one session")
	r.pickFromPopUp(2)
	r.sees(r.log.root, "fft")
	r.lacks(r.log.root, "oops")
	r.choose("Find in the log")
	r.typeText("undefined")
	r.awaits(r.log.root, "No call matches")
}

func TestLongLogHasFewWidgetsAndHoldsStillWhileItIsRead(t *testing.T) {
	r := newRig(t)
	add := func(from, to int) {
		for i := from; i < to; i++ {
			r.agent.Succeed(r.agent.Start(fmt.Sprintf("call(%d)", i)), "")
		}
		r.until("the calls", func() bool { return len(r.gallery.Calls()) == to && len(r.gallery.RunningCalls()) == 0 })
	}
	add(0, 2000)
	r.sees(r.log.root, "call(1999)")
	r.log.rows.scrollTo(1000 * logRowHeight)
	before := textIn(r.log.root)
	add(2000, 2050)
	if after := textIn(r.log.root); after != before || !strings.Contains(after, "call(999)") {
		t.Errorf("the log showed %q, and shows %q", before, after)
	}
	if rows := len(r.log.rows.inView) + len(r.log.rows.spare); rows > 30 {
		t.Errorf("there are %d rows", rows)
	}
}
