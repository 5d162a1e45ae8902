//go:build unix

package mcp_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"nelson-mcp/internal/journal"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/testenv"
)

const variablesGone = "variables and open figures are gone"

// begin starts code that goes on after it has made the folder "begun", and waits for that.
func (a agent) begin(t *testing.T, ctx context.Context, text string) (wait func() (testenv.Result, error)) {
	t.Helper()
	var result testenv.Result
	done := make(chan error, 1)
	go func() {
		var err error
		result, err = a.Try(ctx, evaluate, code("mkdir('begun'); "+text))
		done <- err
	}()
	testenv.Eventually(t, "the code has begun", func() bool { return os.Remove(filepath.Join(a.user.Project, "begun")) == nil })
	return func() (testenv.Result, error) {
		err := <-done
		return result, err
	}
}

func (a agent) enginePID(t *testing.T) int {
	t.Helper()
	pid, err := strconv.Atoi(a.Eval("[~, parent] = system('echo $PPID'); disp(parent)"))
	if err != nil {
		t.Fatal(err)
	}
	return pid
}

// running takes a zombie for gone, since a container may have nothing that reaps orphans.
func running(pid int) bool {
	stat, _ := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/stat")
	return syscall.Kill(pid, 0) == nil && !strings.Contains(string(stat), ") Z ")
}

func TestCancellationKeepsTheVariables(t *testing.T) {
	testenv.Long(t)
	onEachEngine(t, func(t *testing.T, a agent) {
		a.Eval("kept = 7;")
		for _, endless := range []string{
			"while true, disp(1), end",
			"while true, x = 1; end",
			"while true\n try\n  pause(100);\n catch\n end\nend",
			"while true, eval('x = 1;'); end",
			"system('sleep 100');",
			"while true, x = mean(linspace(0, 1)); end",
			"while true, spin(); end\nfunction spin()\n  while true, x = 1; end\nend",
			"while true, plot(rand(1, 10)); drawnow; end",
		} {
			ctx, cancel := context.WithCancel(t.Context())
			wait := a.begin(t, ctx, endless)
			cancel()
			if _, err := wait(); !errors.Is(err, context.Canceled) {
				t.Errorf("%q ended with %v", endless, err)
			}
			a.prints(t, "disp(kept)", "7")
		}
	})
}

func TestTimeOut(t *testing.T) {
	testenv.Long(t)
	testenv.EachEngine(t, func(t *testing.T, installation library.Installation) {
		a := newAgent(t, installation.Kind, "--call-timeout=2s", "--max-output-characters=1000")
		testenv.Eventually(t, "the engine has started", func() bool { return a.Call(evaluate, code("kept = 7;")).Success })
		result := a.Refused(evaluate, code("disp('first'); while true, disp(repmat('x', 1, 1000)), end"), "timed out", "--call-timeout", "variables are kept")
		if !strings.HasPrefix(result.Output, "first") || !result.OutputTruncated {
			t.Errorf("the partial output is %q", result.Output)
		}
		a.prints(t, "disp(kept)", "7")
		if info, err := os.Stat(a.session(t).JournalPath()); err != nil || info.Size() > 1<<20 {
			t.Errorf("the journal is not bounded: %v, %v", info, err)
		}
	})
}

func TestStopButton(t *testing.T) {
	onEachEngine(t, func(t *testing.T, a agent) {
		wait := a.begin(t, t.Context(), "plot(1:3); disp('so far'); while true, pause(0.01); end")
		testenv.Eventually(t, "the output is journalled as it comes", func() bool {
			records := a.records(t)
			last := records[len(records)-1]
			return last.Output != nil && strings.Contains(last.Output.Text, "so far")
		})
		// Other tools do not wait behind it.
		a.Must("lint_nelson_code", testenv.Args{"path": "."})
		if err := a.session(t).RequestStop(1); err != nil {
			t.Fatal(err)
		}
		result, err := wait()
		if err != nil || result.Success || !strings.Contains(result.Error, "the user stopped") || !strings.Contains(result.Output, "so far") || result.Image == "" {
			t.Errorf("got %s, %v", result.Text, err)
		}
		if !slices.ContainsFunc(a.records(t), func(r journal.Record) bool { return r.Result != nil && r.Result.Outcome == journal.Stopped }) {
			t.Error("the journal does not say that the call was stopped")
		}
	})
}

func TestCodeThatIgnoresTheInterrupt(t *testing.T) {
	testenv.Long(t)
	onEachEngine(t, func(t *testing.T, a agent) {
		pid := a.enginePID(t)
		wait := a.begin(t, t.Context(), "while true, x = 1; end")
		// A stopped process heeds no interrupt, like a long builtin, however fast the machine is.
		if err := errors.Join(syscall.Kill(pid, syscall.SIGSTOP), a.session(t).RequestStop(2)); err != nil {
			t.Fatal(err)
		}
		if result, err := wait(); err != nil || !strings.Contains(result.Error, "did not heed the interrupt") || !strings.Contains(result.Error, variablesGone) {
			t.Errorf("got %s, %v", result.Text, err)
		}
		a.prints(t, "disp(5)", "5")
		testenv.Eventually(t, "the old engine is gone", func() bool { return !running(pid) })
	})
}

func TestEngineThatEnds(t *testing.T) {
	testenv.Long(t)
	onEachEngine(t, func(t *testing.T, a agent) {
		for _, leaving := range []string{"exit", "quit(3)"} {
			if result := a.Refused(evaluate, code("x = 1; disp('bye'); "+leaving), variablesGone); !strings.Contains(result.Output, "bye") {
				t.Errorf("%s lost its output: %s", leaving, result.Text)
			}
			a.prints(t, "disp(exist('x', 'var'))", "0")
		}

		pid := a.enginePID(t)
		wait := a.begin(t, t.Context(), "while true, x = 1; end")
		if err := syscall.Kill(pid, syscall.SIGKILL); err != nil {
			t.Fatal(err)
		}
		if result, err := wait(); err != nil || !strings.Contains(result.Error, variablesGone) {
			t.Errorf("killed during a call: %s, %v", result.Text, err)
		}

		pid = a.enginePID(t)
		if err := syscall.Kill(pid, syscall.SIGKILL); err != nil {
			t.Fatal(err)
		}
		testenv.Eventually(t, "the engine is gone", func() bool { return !running(pid) })
		if result := a.Call(evaluate, code("disp(5)")); !strings.Contains(result.Text, variablesGone) {
			t.Errorf("killed between calls: %s", result.Text)
		}
		if result := a.Must(evaluate, code("disp(5)")); len(result.Data.Notices) > 0 {
			t.Errorf("told twice: %s", result.Text)
		}
	})
}

func TestEngineNeverOutlivesTheServer(t *testing.T) {
	testenv.Long(t)
	testenv.EachEngine(t, func(t *testing.T, installation library.Installation) {
		for _, mode := range []string{"adv-cli", "gui"} {
			for _, signal := range []syscall.Signal{syscall.SIGKILL, syscall.SIGTERM} {
				for _, busy := range []bool{false, true} {
					user := testenv.NewUser(t)
					temporary := t.TempDir()
					user.Env = append(user.Env, "TMPDIR="+temporary)
					a := agent{Client: user.Connect(t, testenv.Server, installation.Kind, "--nelson-display-mode="+mode), user: user}
					pid := a.enginePID(t)
					if busy {
						a.begin(t, t.Context(), "while true, x = 1; end")
					}
					if err := a.Process.Signal(signal); err != nil {
						t.Fatal(err)
					}
					testenv.Eventually(t, "nothing is left after "+signal.String(), func() bool {
						left, _ := filepath.Glob(filepath.Join(temporary, "nelson-mcp-*"))
						return !running(pid) && len(left) == 0 && !a.session(t).Live()
					})
				}
			}
		}
	})
}

func TestSystemCommandEndsWithTheServer(t *testing.T) {
	testenv.EachEngine(t, func(t *testing.T, installation library.Installation) {
		for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGKILL} {
			a := newAgent(t, installation.Kind)
			a.user.Write(t, "child.sh", "echo $$ > child.txt; exec sleep 600\n")
			a.begin(t, t.Context(), "system('sh child.sh');")
			var pid int
			testenv.Eventually(t, "the command runs", func() bool {
				text, _ := os.ReadFile(filepath.Join(a.user.Project, "child.txt"))
				pid, _ = strconv.Atoi(strings.TrimSpace(string(text)))
				return pid > 0
			})
			if err := a.Process.Signal(signal); err != nil {
				t.Fatal(err)
			}
			testenv.Eventually(t, "the command has ended after "+signal.String(), func() bool { return !running(pid) })
		}
	})
}

func TestStatusToolsTimeOut(t *testing.T) {
	t.Parallel()
	testenv.Long(t)
	for _, tool := range []string{"get_nelson_workspace", "get_nelson_version"} {
		t.Run(tool, func(t *testing.T) {
			t.Parallel()
			a := newAgent(t, testenv.AnyEngine(t).Kind, "--call-timeout=5s")
			if err := syscall.Kill(a.enginePID(t), syscall.SIGSTOP); err != nil {
				t.Fatal(err)
			}
			a.Refused(tool, nil, "timed out after 5s")
			if result := a.Must(evaluate, code("disp(5)")); !strings.Contains(result.Text, variablesGone) {
				t.Errorf("the next call: %s", result.Text)
			}
		})
	}
}

func TestProgress(t *testing.T) {
	user := testenv.NewUser(t)
	var reports atomic.Int32
	client := testenv.Attach(t, user.Command(t, testenv.Server, "--engine="+string(testenv.AnyEngine(t).Kind)), &sdk.ClientOptions{
		ProgressNotificationHandler: func(_ context.Context, report *sdk.ProgressNotificationClientRequest) {
			if report.Params.ProgressToken == "mine" && reports.Add(1) == 2 {
				_ = os.WriteFile(filepath.Join(user.Project, "enough"), nil, 0o600) // or the call times out
			}
		},
	})
	params := &sdk.CallToolParams{Name: evaluate, Arguments: code("while ~isfile('enough'), pause(0.05); end")}
	params.SetProgressToken("mine")
	if result, err := client.CallTool(t.Context(), params); err != nil || result.IsError {
		t.Errorf("got %+v, %v", result, err)
	}
}
