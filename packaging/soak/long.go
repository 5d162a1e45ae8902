//go:build linux

package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"

	"nelson-mcp/internal/journal"
	"nelson-mcp/internal/testenv/rig"
)

const (
	longOutputLimit = 5000
	// endlessRun prints and draws until the file "released" appears.
	endlessRun = "h = plot(0); k = 0; while ~isfile('released'), k = k + 1; disp(repmat('x', 1, 2000)); " +
		"set(h, 'XData', 1:k, 'YData', sin(1:k)); pause(0.02); end; rmfile('released');"
	// A call journals its live output and its result, each within a bound.
	journalPerLongCall = 400 << 10
)

// longCalls hands calls back while the viewer shows their frames, and ends each in one of the ways there are.
func (s *soak) longCalls() {
	user := s.NewUser()
	defer user.OpenViewer().Stop()
	server := user.Serve(showWarnings, "--reply-within=300ms", fmt.Sprint("--max-output-characters=", longOutputLimit))
	random, requests := s.random(0), 0
	call := func(tool string, args rig.Args) rig.Reply {
		args["request"] = strconv.Itoa(server.NextID())
		reply, _, err := server.Exchange(server.ToolRequest(tool, args))
		s.Must(err)
		requests++
		s.check(len(reply.Result.Body.Output) <= longOutputLimit, "%s gave %d characters of output", tool, len(reply.Result.Body.Output))
		return reply
	}
	whole := func(reply rig.Reply) rig.Reply {
		for reply.Result.Body.Data.Running {
			reply = call("wait_for_nelson", rig.Args{})
		}
		return reply
	}

	frames := 0
	for round := range s.long {
		whole(call("evaluate_nelson_code", rig.Args{"code": fmt.Sprintf("kept = %d;", round)}))
		reply := call("create_nelson_plot", rig.Args{"code": endlessRun})
		for range random.IntN(4) {
			if reply = call("wait_for_nelson", rig.Args{"include_frame": "true"}); reply.Result.Body.Image != "" {
				frames++
			}
		}
		s.check(reply.Result.Body.Data.Running, "an endless call ended: %s", reply.Result.Content[0].Text)
		if random.IntN(3) == 0 {
			failure := call("evaluate_nelson_code", rig.Args{"code": "kept = -1;"}).Failure()
			s.check(strings.Contains(failure, "did not run"), "a call behind an endless one gave %q", failure)
		}
		check, want := "disp(kept)", strconv.Itoa(round)
		switch random.IntN(5) {
		case 0:
			reply, check, want = call("restart_nelson", rig.Args{}), "disp(isvar('kept') + 5)", "5"
		case 1, 2:
			reply = call("stop_nelson", rig.Args{})
		default:
			user.Write("released", "")
		}
		whole(reply)
		reply = whole(call("evaluate_nelson_code", rig.Args{"code": check}))
		s.check(strings.TrimSpace(reply.Result.Body.Output) == want, "%s should give %s, and gave %s", check, want, reply.Result.Content[0].Text)
	}
	s.Must(server.Close())

	sessions, err := user.State.Sessions()
	s.Must(err)
	s.checkLongJournal(sessions[0], requests)
	s.check(frames > 0, "no wait got a frame")
	fmt.Printf("%d calls were handed back, among %d; %d waits got a frame.\n", s.long, requests, frames)
}

func (s *soak) checkLongJournal(session journal.Session, requests int) {
	l := s.readJournal(session)
	s.check(l.ended && len(l.requests) == requests, "the journal has %d calls for %d requests; has its end: %t", len(l.requests), requests, l.ended)
	for _, id := range l.requests {
		s.check(l.results[id] == 1, "request %d has %d results", id, l.results[id])
	}
	s.check(len(l.figures) <= s.long, "%d calls left %d figures in the history", s.long, len(l.figures))
	info, err := os.Stat(session.JournalPath())
	s.Must(err)
	s.check(info.Size() <= int64(s.long)*journalPerLongCall, "the journal has %d bytes", info.Size())
	_, err = os.Stat(session.FramePath())
	s.check(err != nil, "a frame outlived its call")
}
