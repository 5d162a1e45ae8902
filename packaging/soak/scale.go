//go:build linux

package main

import (
	"fmt"
	"os"
	"strings"
	"time"

	"nelson-mcp/internal/journal"
	"nelson-mcp/internal/testenv/rig"
)

const (
	// maxGrowth is "about ten times", with room for noise.
	maxGrowth = 13

	usualLines = 2000
	usualFiles = 500
	// A usual history is 20 sessions of 500 calls, of which every tenth drew.
	usualSessions, callsPerSession, callsPerFigure = 20, 500, 10
)

// A job times one piece of work.
type job = func() time.Duration

func (s *soak) scale() {
	fmt.Print("| Work | Usual | Ten times | Ratio |\n|---|--:|--:|--:|\n")
	s.scaleOutput()
	s.scaleWorkspace()
	s.scaleHistory()
}

// grow compares the job for ten times the usual size with that for the usual.
func (s *soak) grow(work string, rounds int, jobAt func(times int) job) {
	medians := rig.Interleave(rounds, jobAt(1), jobAt(10))
	ratio := medians[1].Seconds() / medians[0].Seconds()
	fmt.Printf("| %s | %s | %s | %.1f× |\n", work, rig.Milliseconds(medians[0]), rig.Milliseconds(medians[1]), ratio)
	s.check(ratio <= maxGrowth, "%s costs %.1f times as much at ten times the size", work, ratio)
}

func (s *soak) scaleOutput() {
	for _, option := range []string{"--max-output-characters=200000", "--max-output-characters=0"} {
		server := s.NewUser().Serve(option)
		s.grow(fmt.Sprintf("Print %d lines, with `%s`", usualLines, option), 11, func(times int) job {
			// Nelson's own fprintf takes quadratic time over a vector, hence the loop.
			code := fmt.Sprintf("for k = 1:%d, fprintf('line %%d of a table, with a value of 0.123456789 and a unit\\n', k); end", usualLines*times)
			return func() time.Duration {
				reply, took := server.Eval(code)
				s.check(strings.Contains(reply.Result.Body.Output, fmt.Sprintf("line %d ", usualLines*times)), "the output has lost its end")
				return took
			}
		})
		s.Must(server.Close())
	}
}

func (s *soak) scaleWorkspace() {
	servers := map[int]*rig.Server{}
	for _, times := range []int{1, 10} {
		user := s.NewUser()
		for i := range usualFiles * times {
			// A tenth is in the working folder, which the engine looks at before each call.
			name := fmt.Sprint("step", i)
			user.Write(strings.Repeat("part/", i%10)+name+".m",
				fmt.Sprintf("function y = %s(x)\n  %% One step.\n  y = cumsum(x) + %d;\nend\n", name, i))
		}
		servers[times] = user.Serve()
	}
	for _, t := range []task{
		evaluation("y = step0(1:3);", ""),
		{tool: "find_nelson_symbol", args: rig.Args{"symbol": "cumsum"}},
		{tool: "get_nelson_help", args: rig.Args{"symbol": "step9"}},
		{tool: "lint_nelson_code", args: rig.Args{"path": "."}},
	} {
		s.grow(fmt.Sprintf("`%s` among %d files", t.tool, usualFiles), 11, func(times int) job { return servers[times].Timer(t.tool, t.args) })
	}
	for _, server := range servers {
		s.Must(server.Close())
	}
}

func (s *soak) scaleHistory() {
	source := s.NewUser().Serve()
	reply, _ := source.Call("create_nelson_plot", rig.Args{"code": "plot(sin(0:0.1:10));"})
	s.Must(source.Close())
	picture := reply.Result.Body.Image

	users := map[int]*rig.User{}
	for _, times := range []int{1, 10} {
		users[times] = s.NewUser()
		for range usualSessions * times {
			s.storeSession(users[times], picture)
		}
	}
	history := fmt.Sprintf("%d calls and %d figures", usualSessions*callsPerSession, usualSessions*callsPerSession/callsPerFigure)
	s.grow("Start a server on "+history, 11, func(times int) job {
		return func() time.Duration {
			server := users[times].Serve()
			defer func() { s.Must(server.Close()) }()
			return server.ListTools()
		}
	})
	s.grow("Open the viewer on "+history, 3, func(times int) job {
		return func() time.Duration {
			viewer := users[times].OpenViewer()
			defer viewer.Stop()
			s.Display.WaitForPNG(picture)
			return time.Since(viewer.Started)
		}
	})
}

// storeSession writes a finished session, whose figures are links to one picture.
func (s *soak) storeSession(user *rig.User, picture string) {
	w, err := journal.Create(user.State, journal.Start{Engine: "nelson", Workspace: user.Project})
	s.Must(err)
	for id := 1; id <= callsPerSession; id++ {
		s.Must(w.Append(journal.Record{Call: &journal.Call{ID: id, Tool: "evaluate_nelson_code", Code: fmt.Sprintf("plot(sin(0:0.1:%d));", id)}}))
		if id%callsPerFigure == 0 {
			figure := journal.Figure{ID: id / callsPerFigure, Call: id, Scale: 2}
			s.Must(os.Link(picture, w.Session().FigurePath(figure.ID, journal.PNG)))
			s.Must(w.Append(journal.Record{Figure: &figure}))
		}
		s.Must(w.Append(journal.Record{Result: &journal.Result{Call: id, Outcome: journal.Succeeded, Output: "ans = 1\n"}}))
	}
	s.Must(w.Close())
}
