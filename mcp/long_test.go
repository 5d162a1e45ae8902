//go:build unix

package mcp_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"nelson-mcp/internal/journal"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/testenv"
)

const (
	waitFor = "wait_for_nelson"
	stop    = "stop_nelson"
	// untilReleased runs for as long as a test likes, so that no test depends on the machine's speed.
	untilReleased = "while ~isfolder('released'), pause(0.02); end; rmdir('released');"
)

// onHandingBack is onEachEngine with a short --reply-within, and a variable kept of 7.
func onHandingBack(t *testing.T, test func(t *testing.T, a agent), options ...string) {
	t.Helper()
	onEachEngine(t, func(t *testing.T, a agent) {
		testenv.Eventually(t, "the engine has started", func() bool { return a.whole(evaluate, code("kept = 7;")).Success })
		test(t, a)
	}, append(options, "--reply-within=500ms")...)
}

// whole calls a tool, and waits until the call has ended.
func (a agent) whole(tool string, args testenv.Args) testenv.Result {
	result := a.Call(tool, args)
	for result.Data.Running {
		result = a.Call(waitFor, nil)
	}
	return result
}

// handBack starts code that prints "begun" and runs on, and returns the output up to then.
func (a agent) handBack(t *testing.T, tool, text string) (output string) {
	t.Helper()
	for result := a.Must(tool, code(text)); ; result = a.Must(waitFor, nil) {
		if !result.Data.Running || !hasNotice(result, waitFor, stop) {
			t.Fatalf("the call was not handed back: %s", result.Text)
		}
		if output += result.Output; strings.Contains(output, "begun") {
			return output
		}
	}
}

func (a agent) release(t *testing.T) {
	t.Helper()
	if err := os.Mkdir(filepath.Join(a.user.Project, "released"), 0o700); err != nil {
		t.Fatal(err)
	}
}

func hasNotice(result testenv.Result, fragments ...string) bool {
	return slices.ContainsFunc(result.Data.Notices, func(notice string) bool {
		return !slices.ContainsFunc(fragments, func(fragment string) bool { return !strings.Contains(notice, fragment) })
	})
}

func (a agent) stillKept(t *testing.T) {
	t.Helper()
	if result := a.whole(evaluate, code("disp(kept)")); strings.TrimSpace(result.Output) != "7" {
		t.Errorf("the variable was not kept: %s", result.Text)
	}
}

// outcomes returns how each journalled call has ended, by its ID.
func (a agent) outcomes(t *testing.T) (calls []journal.Call, outcomes map[int][]journal.Outcome) {
	t.Helper()
	outcomes = map[int][]journal.Outcome{}
	for _, record := range a.records(t) {
		if record.Call != nil {
			calls = append(calls, *record.Call)
		}
		if record.Result != nil {
			outcomes[record.Result.Call] = append(outcomes[record.Result.Call], record.Result.Outcome)
		}
	}
	return calls, outcomes
}

// awaitEnd waits, with no call, until the code that printed "begun" has this outcome.
func (a agent) awaitEnd(t *testing.T, want journal.Outcome) {
	t.Helper()
	testenv.Eventually(t, "the call has ended as "+string(want), func() bool {
		calls, outcomes := a.outcomes(t)
		return slices.ContainsFunc(calls, func(call journal.Call) bool {
			return strings.Contains(call.Code, "begun") && slices.Equal(outcomes[call.ID], []journal.Outcome{want})
		})
	})
}

func TestHandBack(t *testing.T) {
	onHandingBack(t, func(t *testing.T, a agent) {
		a.handBack(t, plot, "disp('begun');"+untilReleased+"disp('more');"+untilReleased+"plot(1:3); title('Late'); disp('ended');")
		refusal := a.Refused(evaluate, code("kept = 0;"), "did not run", plot, waitFor)
		if refusal.Data.Running {
			t.Errorf("a call that did not run is running: %s", refusal.Text)
		}
		a.Refused("get_nelson_workspace", nil, "did not run")
		a.Refused(waitFor, testenv.Args{"wait_seconds": -1}, "negative")

		a.release(t)
		var recent string
		testenv.Eventually(t, "more output has come", func() bool {
			recent += a.Must(waitFor, testenv.Args{"wait_seconds": "0.1"}).Output
			return strings.HasSuffix(recent, "\n")
		})
		if recent != "more\n" {
			t.Errorf("the new output is %q", recent)
		}

		a.release(t)
		result := a.whole(waitFor, nil)
		if result.Output != "begun\nmore\nended\n" || len(result.Data.Figures) != 1 || len(result.Images) != 1 || len(result.Data.Notices) > 0 ||
			!strings.Contains(string(result.RawData), `"mimeType"`) {
			t.Errorf("the whole result is %s", result.Text)
		}
		for _, tool := range []string{waitFor, stop} {
			if result := a.Must(tool, nil); result.Output != "Nothing is running." || string(result.RawData) != `{"running":false}` {
				t.Errorf("%s with nothing running: %s", tool, result.Text)
			}
		}
		a.stillKept(t)
		calls, outcomes := a.outcomes(t)
		for _, call := range calls {
			if len(outcomes[call.ID]) != 1 {
				t.Errorf("call %d, of %s, has ended as %q", call.ID, call.Tool, outcomes[call.ID])
			}
		}
	})
}

func TestStopAndRestartOfARunningCall(t *testing.T) {
	testenv.Long(t)
	onHandingBack(t, func(t *testing.T, a agent) {
		a.handBack(t, evaluate, "plot(1:3); disp('begun');"+untilReleased)
		result := a.whole(stop, nil)
		if !strings.Contains(result.Text, "variables are kept") || strings.TrimSpace(result.Output) != "begun" || result.Image == "" {
			t.Errorf("the stop gave %s", result.Text)
		}
		a.awaitEnd(t, journal.Cancelled)
		a.stillKept(t)

		a.handBack(t, evaluate, "disp('begun');"+untilReleased)
		if result := a.whole("restart_nelson", nil); !result.Success || strings.Contains(result.Text, "are kept") {
			t.Errorf("the restart gave %s", result.Text)
		}
		if result := a.whole(evaluate, code("disp(exist('kept', 'var'))")); strings.TrimSpace(result.Output) != "0" {
			t.Errorf("after the restart: %s", result.Text)
		}
	})
}

func TestStopOfAnOrdinaryCall(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		wait := a.begin(t, t.Context(), "kept = 7;"+untilReleased)
		if result := a.Must(stop, nil); !strings.Contains(result.Output, "variables are kept") {
			t.Errorf("the stop gave %s", result.Text)
		}
		if result, err := wait(); err != nil || !strings.Contains(result.Error, "stop_nelson stopped") {
			t.Errorf("the call gave %s, %v", result.Text, err)
		}
	})
}

func TestCallThatEndedUnattendedIsToldOnce(t *testing.T) {
	onHandingBack(t, func(t *testing.T, a agent) {
		a.handBack(t, evaluate, "disp('begun');"+untilReleased+"plot(1:3); error('late fault');")
		a.release(t)
		a.awaitEnd(t, journal.Failed)
		var told int
		for range 2 {
			if hasNotice(a.Must("get_nelson_version", nil), "has ended", "late fault", ".png", waitFor) {
				told++
			}
			a.whole(stop, nil) // on a slow machine, that call too was handed back
		}
		if told != 1 {
			t.Errorf("the agent was told %d times", told)
		}
	})
}

func TestTimeOutCountsFromTheLastWait(t *testing.T) {
	testenv.Long(t)
	onHandingBack(t, func(t *testing.T, a agent) {
		a.handBack(t, evaluate, "disp('begun');"+untilReleased)
		for began := time.Now(); time.Since(began) < 6*time.Second; {
			if result := a.Call(waitFor, nil); !result.Data.Running {
				t.Fatalf("an attended call ended: %s", result.Text)
			}
		}
		a.awaitEnd(t, journal.TimedOut)
		a.Refused(waitFor, nil, "nobody had waited", "variables are kept")
	}, "--call-timeout=4s")
}

func TestLostReplyIsToldWithTheNext(t *testing.T) {
	testenv.Long(t)
	onEachEngine(t, func(t *testing.T, a agent) {
		cancelled := func(text string, meanwhile func()) testenv.Result {
			ctx, cancel := context.WithCancel(t.Context())
			wait := a.begin(t, ctx, text)
			meanwhile()
			cancel()
			if _, err := wait(); !errors.Is(err, context.Canceled) {
				t.Fatal(err)
			}
			return a.Must(evaluate, code("x = 1;"))
		}
		a.Eval("plot(1:3);")
		result := cancelled("title('Changed'); mkdir('drawn');"+untilReleased, func() {
			testenv.Eventually(t, "it has drawn", func() bool { return os.Remove(filepath.Join(a.user.Project, "drawn")) == nil })
		})
		if !hasNotice(result, "did not reach you", "cancelled", "variables are kept", ".png") {
			t.Errorf("after a cancelled call: %s", result.Text)
		}
		pid := a.enginePID(t)
		// A stopped process heeds no interrupt, like a long builtin.
		result = cancelled(untilReleased, func() { _ = syscall.Kill(pid, syscall.SIGSTOP) })
		if !hasNotice(result, "did not reach you", variablesGone) {
			t.Errorf("after a cancelled call that cost the engine: %s", result.Text)
		}
		if result := a.Must(evaluate, code("x = 1;")); len(result.Data.Notices) > 0 {
			t.Errorf("told twice: %s", result.Text)
		}
	})
}

func TestHandedBackCallEndsWithTheServer(t *testing.T) {
	onHandingBack(t, func(t *testing.T, a agent) {
		a.handBack(t, evaluate, "disp('begun');"+untilReleased)
		if err := a.Close(); err != nil {
			t.Fatal(err)
		}
		a.awaitEnd(t, journal.Cancelled)
	})
}

// poseAsViewer makes the server believe that a viewer runs.
func (a agent) poseAsViewer(t *testing.T) {
	t.Helper()
	lock := journal.NewViewerLock(a.user.State())
	if err := errors.Join(os.MkdirAll(a.user.State().ViewerDir(), 0o700), lock.Lock()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(lock.Release)
}

const growingPlot = "y = 0; h = plot(y); disp('begun'); while ~isfolder('released'), y(end + 1) = numel(y) ^ 2; " +
	"set(h, 'XData', 1:numel(y), 'YData', y); pause(1); end"

func TestFrames(t *testing.T) {
	testenv.Long(t)
	onHandingBack(t, func(t *testing.T, a agent) {
		a.handBack(t, evaluate, growingPlot)
		path := a.session(t).FramePath()
		a.Must(waitFor, nil)
		if _, err := os.Stat(path); err == nil {
			t.Error("a frame was taken that nobody wanted")
		}
		var first testenv.Result
		testenv.Eventually(t, "the agent gets a frame", func() bool {
			first = a.Must(waitFor, testenv.Args{"include_frame": true})
			return len(first.Images) == 1 && first.Image == path
		})
		a.release(t)
		if result := a.whole(waitFor, nil); len(result.Data.Figures) != 1 {
			t.Errorf("the end: %s", result.Text)
		}
		if _, err := os.Stat(path); err == nil {
			t.Error("the frame outlived its call")
		}

		a.poseAsViewer(t)
		a.handBack(t, evaluate, "plot(1:3); drawnow; disp('begun'); while true, x = 1; end")
		testenv.Eventually(t, "the viewer gets a frame", func() bool { _, err := os.Stat(path); return err == nil })
		a.whole(stop, nil)
		figures := slices.DeleteFunc(a.records(t), func(r journal.Record) bool { return r.Figure == nil })
		if len(figures) != 2 {
			t.Errorf("two calls left %d figures in the history", len(figures))
		}
	})
}

func TestVariablesForTheViewer(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		a.user.Write(t, "@mine/mine.m", "function m = mine()\nm = class(struct('a', 1), 'mine');\nend\n")
		a.user.Write(t, "@mine/size.m", "function s = size(m)\nerror('size was called');\nend\n")
		a.Eval("a = 1:1000; b = 'it''s'; c.one = 1; c.two = 2; d = {1}; e = 1.5 - 2i; f = int8([]); 40 + 2;")
		want := "a double 1 1000: 1, 2, 3, 4, 5, 6, ...|ans double 1 1: 42|b char 1 4: 'it's'|c struct 1 1: one, two|d cell 1 1: |e double 1 1: 1.5-2i|f int8 0 0: |"
		if a.kind == library.Octave {
			a.Eval("g = mine();")
			want += "g mine : |"
		}
		a.poseAsViewer(t) // it may open after the call
		var variables journal.Variables
		testenv.Eventually(t, "the variables are stored", func() bool {
			var err error
			variables, err = a.session(t).ReadVariables()
			return err == nil
		})
		var got string
		for _, v := range variables.Listed {
			got += fmt.Sprintf("%s %s %s: %s|", v.Name, v.Class, strings.Trim(fmt.Sprint(v.Size), "[]"), v.Preview)
		}
		if got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
		a.Eval("clear g")
		a.Must("get_nelson_workspace", nil)
		a.prints(t, "disp(ans)", "42")
	})
}
