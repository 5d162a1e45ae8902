//go:build linux

package main

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"nelson-mcp/internal/testenv/rig"
)

// maxBurst is the most calls that an agent sends without waiting for an answer.
const maxBurst = 8

// A task is a call, and what its result must be.
type task struct {
	tool string
	args rig.Args
	// want is a part of the result's text.
	want         string
	fails, draws bool
	// unordered tasks do not use the engine.
	unordered bool
}

// An agent makes the calls of one server, and remembers what it was told.
type agent struct {
	*rig.Server
	random *rand.Rand
	// answered holds each task that got its reply, by the request's ID.
	answered map[int]task
	figures  []string
	// counted is the value that the engine's counter is due to reach.
	counted int
}

func newAgent(server *rig.Server, random *rand.Rand) *agent {
	return &agent{Server: server, random: random, answered: map[int]task{}}
}

// writeProject saves the files that the tasks use.
func writeProject(user *rig.User) {
	user.Write("twice.m", "function y = twice(x)\n  % Double a number.\n  y = 2 * x;\nend\n")
	user.Write("script.m", "total = twice(21);\nfprintf('total %d\\n', total);\n")
}

func evaluation(code, want string) task {
	return task{tool: "evaluate_nelson_code", args: rig.Args{"code": code}, want: want}
}

// count advances a variable, so its output shows that no call was dropped, repeated or moved.
func (a *agent) count() task {
	a.counted++
	return evaluation("if ~isvar('n'), n = 0; end\nn = n + 1; fprintf('count %d.', n);", fmt.Sprintf("count %d.", a.counted))
}

func (a *agent) usualTask() task {
	n := a.random.IntN(1000)
	switch a.random.IntN(20) {
	case 0:
		failure := evaluation(fmt.Sprintf("disp(1); error('fault %d');", n), fmt.Sprint("fault ", n))
		failure.fails = true
		return failure
	case 1:
		return evaluation("for k = 1:200, fprintf('row %d\\n', k); end", "row 200")
	case 2:
		return evaluation(fmt.Sprintf("A = rand(50); B = A * A'; fprintf('%%d.', twice(%d));", n), fmt.Sprint(2*n, "."))
	case 3:
		return task{tool: "run_nelson_file", args: rig.Args{"script_path": "script.m"}, want: "total 42"}
	case 4:
		return task{tool: "get_nelson_workspace", args: rig.Args{}, want: "workspace_root"}
	case 5, 6:
		return task{tool: "get_nelson_help", args: rig.Args{"symbol": "twice"}, want: "Double a number", unordered: true}
	case 7:
		return task{tool: "find_nelson_symbol", args: rig.Args{"symbol": "linspace"}, want: "name_match", unordered: true}
	case 8:
		return task{tool: "lint_nelson_code", args: rig.Args{"path": "."}, want: "has_diagnostics", unordered: true}
	case 9:
		return task{tool: "check_nelson_format", args: rig.Args{"path": "script.m"}, want: "would_format", unordered: true}
	default:
		return a.count()
	}
}

var drawings = []string{
	"plot(sin(0:0.1:10));",
	"scatter(rand(1, 50), rand(1, 50));",
	"bar(rand(1, 6));",
	"imagesc(rand(20)); colorbar();",
	"subplot(2, 1, 1); plot(rand(1, 20)); subplot(2, 1, 2); stem(rand(1, 10));",
}

func (a *agent) plotTask() task {
	title := fmt.Sprint("Figure ", a.random.Uint32())
	code := fmt.Sprintf("%s title('%s');", drawings[a.random.IntN(len(drawings))], title)
	return task{tool: "create_nelson_plot", args: rig.Args{"code": code}, want: title, draws: true}
}

// perform sends tasks at once, and returns what is wrong with their results.
// Its error means that some were not answered.
func (a *agent) perform(tasks ...task) (faults []string, err error) {
	var lines strings.Builder
	waiting := map[int]task{}
	for _, t := range tasks {
		// The server passes over an argument that it does not know, and journals it.
		t.args["request"] = strconv.Itoa(a.NextID())
		line, id := a.ToolRequest(t.tool, t.args)
		lines.WriteString(line)
		waiting[id] = t
	}
	if err := a.Write(lines.String()); err != nil {
		return nil, err
	}
	lastOrdered := 0
	for range tasks {
		reply, err := a.Receive()
		if err != nil {
			return faults, err
		}
		t, ok := waiting[reply.ID]
		if !ok || reply.Error != nil {
			return faults, fmt.Errorf("request %d was refused, or was not waiting for an answer: %s", reply.ID, reply.Failure())
		}
		delete(waiting, reply.ID)
		a.answered[reply.ID] = t
		if reply.Result.Body.Image != "" {
			a.figures = append(a.figures, reply.Result.Body.Image)
		}
		text := reply.Result.Content[0].Text
		if strings.Contains(text, "engine was restarted") {
			faults = append(faults, fmt.Sprintf("%s %v found the engine gone: %s", t.tool, t.args, text))
		} else if reply.Result.IsError != t.fails || !strings.Contains(text, t.want) || t.draws != (reply.Result.Body.Image != "") {
			faults = append(faults, fmt.Sprintf("%s %v should give %q, and gave %s", t.tool, t.args, t.want, text))
		}
		if !t.unordered {
			if reply.ID < lastOrdered {
				faults = append(faults, fmt.Sprintf("request %d was answered after %d", reply.ID, lastOrdered))
			}
			lastOrdered = reply.ID
		}
	}
	return faults, nil
}

// work makes a number of calls, of which a number plot, in bursts.
func (a *agent) work(calls, plots int) (faults []string, err error) {
	for calls > 0 && err == nil {
		burst := make([]task, min(calls, 1+a.random.IntN(maxBurst)))
		for i := range burst {
			if a.random.IntN(calls) < plots {
				burst[i] = a.plotTask()
				plots--
			} else {
				burst[i] = a.usualTask()
			}
			calls--
		}
		var more []string
		more, err = a.perform(burst...)
		faults = append(faults, more...)
	}
	return faults, err
}

// mustWork is work with nothing to excuse a fault.
func (s *soak) mustWork(a *agent, calls, plots int) {
	faults, err := a.work(calls, plots)
	for _, fault := range faults {
		s.check(false, "%s", fault)
	}
	if err != nil {
		s.check(false, "%v", err)
		s.Exit(1)
	}
}
