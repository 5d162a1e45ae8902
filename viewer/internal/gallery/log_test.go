package gallery

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"nelson-mcp/internal/journal"
	"nelson-mcp/viewer/internal/gallery/gallerytest"
)

func TestCallShowsFromItsStartToItsResult(t *testing.T) {
	r := newRig(t).open()
	agent := r.agent("codex")
	id := agent.Call("evaluate_nelson_code", map[string]string{"code": "for i = 1:2\n\tdisp(i)\nend", "project_path": "a<b"})
	r.awaitCalls("for i = 1:2 disp(i) end")
	call := r.Calls()[0]
	equal(t, "state", call.State, Running)
	equal(t, "activity", r.Activity(), Busy)

	agent.Print(id, "1\n")
	agent.Print(id, "2\n")
	r.until("the output", func() bool { return call.OutputSoFar() == "1\n2\n" })
	agent.Fail(id, "out of memory")
	r.until("the result", func() bool { return call.State.Failure() })
	equal(t, "activity after a failure", r.Activity(), Failed)
	detail, err := call.Detail()
	must(t, err)
	equal(t, "detail", detail, CallDetail{Arguments: "{\n  \"project_path\": \"a<b\"\n}\n", Code: "for i = 1:2\n\tdisp(i)\nend", Error: "out of memory"})

	agent.Succeed(agent.Call("get_nelson_help", map[string]string{"symbol": "fft"}), "")
	r.until("a quiet tray", func() bool { return r.Activity() == Idle })
	equal(t, "summary", r.Calls()[1].Summary, "fft")
}

func TestCallOfADeadServerIsLost(t *testing.T) {
	r := newRig(t).open()
	agent := r.agent("codex")
	agent.Print(agent.Start("pause(100)"), "last words")
	r.awaitCalls("pause(100)")
	agent.Leave()
	r.until("the call to be lost", func() bool { return r.Calls()[0].State == Lost })
	equal(t, "activity", r.Activity(), Failed)

	r.open()
	equal(t, "state after a restart", r.Calls()[0].State, Lost)
	equal(t, "output", r.Calls()[0].OutputSoFar(), "last words")
	equal(t, "activity after a restart", r.Activity(), Idle)
}

func TestStopAsksTheServer(t *testing.T) {
	r := newRig(t).open()
	agent := r.agent("codex")
	id := agent.Start("while true, end")
	r.awaitCalls("while true, end")
	must(t, r.Stop(r.Calls()[0]))
	equal(t, "the request exists", exists(agent.Session().StopPath(id)), true)
	equal(t, "stoppable twice", r.Calls()[0].Stoppable(), false)
}

func TestLogFilters(t *testing.T) {
	r := newRig(t).open()
	codex, claude := r.agent("codex"), r.agent("claude")
	codex.Succeed(codex.Start("a"), "Needle in the output")
	claude.Fail(claude.Start("b"), "a needle in the error")
	codex.Fail(codex.Start("c"), "hay")
	r.awaitCalls("a", "b", "c")
	first := r.Calls()[0].Session

	r.FilterLog(LogFilter{Failures: true})
	r.awaitCalls("b", "c")
	r.FilterLog(LogFilter{Session: first})
	r.awaitCalls("a", "c")
	r.FilterLog(LogFilter{Text: "NEEDLE"})
	r.awaitCalls("a", "b")
	r.FilterLog(LogFilter{Text: "NEEDLE", Failures: true, Session: first})
	r.awaitCalls()
	codex.Fail(codex.Start("needle"), "")
	r.awaitCalls("needle")
}

func TestLongTextsAreCutInMemory(t *testing.T) {
	r := newRig(t).open()
	agent := r.agent("codex")
	agent.Print(agent.Start(strings.Repeat("é", 100_000)), strings.Repeat("é", 100_000)+"end")
	r.until("the output", func() bool { return len(r.Calls()) == 1 && strings.HasSuffix(r.Calls()[0].OutputSoFar(), "éend") })
	equal(t, "summary", r.Calls()[0].Summary, strings.Repeat("é", summaryLength)+"…")
	if size := len(r.Calls()[0].OutputSoFar()); size > outputTail+len("…") {
		t.Errorf("%d bytes of output are kept", size)
	}
}

func TestTornJournalLineHidesNothingAfterIt(t *testing.T) {
	r := newRig(t).open()
	agent := r.agent("codex")
	agent.Plot("before", "plot(1)")
	gallerytest.Append(t, agent.Session().JournalPath(), `{"time":"2026-01-01T00:00:00Z","call":{"id":7,"to`)
	r.awaitFigures("before")
	equal(t, "problems while the line may be unfinished", r.Problems(), nil)

	gallerytest.Append(t, agent.Session().JournalPath(), "\n")
	agent.Plot("after", "plot(2)")
	r.awaitFigures("before", "after")
	r.awaitProblem("damaged lines")
}

func TestStateFolderDeletedAndMadeAgain(t *testing.T) {
	r := newRig(t).open()
	first := r.agent("codex")
	first.Plot("before", "plot(1)")
	first.Leave()
	r.awaitFigures("before")
	must(t, os.Rename(r.state.SessionsDir(), filepath.Join(t.TempDir(), "bin")))
	r.awaitFigures()
	r.agent("codex").Plot("after", "plot(2)")
	r.awaitFigures("after")
}

func TestNewerJournalIsReportedAndHidesNoOther(t *testing.T) {
	r := newRig(t)
	newer := gallerytest.Save(t, r.state.SessionsDir(), "20300101-000000.000-future/journal.jsonl", []byte(`{"time":"2030-01-01T00:00:00Z","start":{"format":99}}`+"\n"))
	save(t, journal.Session(filepath.Dir(newer)).FiguresDir(), "000001.png", make([]byte, 2*journal.MinHistoryMB*megabyte))
	r.agent("codex").Plot("ours", "plot(1)")
	r.open().awaitFigures("ours")
	r.awaitProblem("newer nelson-mcp")
	r.limitHistory()
	equal(t, "the newer session exists", exists(newer), true)
}
