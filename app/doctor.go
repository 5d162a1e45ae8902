package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"nelson-mcp/app/internal/install"
	"nelson-mcp/internal/desktop"
	"nelson-mcp/internal/journal"
)

// doctorPatience ends the wait for an engine that hangs.
const doctorPatience = 2 * time.Minute

type doctorCommand struct {
	engineFlags
	Checks []string `arg:"" optional:"" name:"check" enum:"system,engine,evaluation,plot,interrupt,display,tray,state,clients" help:"Run only these: system, engine, evaluation, plot, interrupt, display, tray, state, clients."`
}

// A verdict is failed where tools cannot work, and limited where they work with less.
type verdict string

const (
	healthy verdict = "ok"
	limited verdict = "warn"
	failed  verdict = "FAIL"
	skipped verdict = "skip"
)

type finding struct {
	verdict verdict
	text    string
	remedy  string // empty where text holds it already
}

// An examination is one run of the checks. They share a server, started at the first need.
type examination struct {
	engineFlags
	version version
	server  client
	// folder is the server's workspace.
	folder string
}

func (c *doctorCommand) Run(console *kong.Context, v version) error {
	ctx, cancel := context.WithTimeout(context.Background(), doctorPatience)
	defer cancel()
	exam := &examination{engineFlags: c.engineFlags, version: v}
	defer exam.close()

	var outcome error
	for _, check := range []struct {
		name string
		run  func(context.Context) []finding
	}{
		{"system", exam.system}, {"engine", exam.engine}, {"evaluation", exam.evaluation}, {"plot", exam.plot}, {"interrupt", exam.interrupt},
		{"display", checkDisplay}, {"tray", checkTray}, {"state", checkState}, {"clients", checkClients},
	} {
		if len(c.Checks) > 0 && !slices.Contains(c.Checks, check.name) {
			continue
		}
		for _, found := range check.run(ctx) {
			const margin = "\n                  "
			text := strings.ReplaceAll(strings.TrimSpace(strings.TrimSpace(found.text)+"\n"+found.remedy), "\n", margin)
			if _, err := fmt.Fprintf(console.Stdout, "%-4s  %-10s  %s\n", found.verdict, check.name, text); err != nil {
				return err
			}
			if found.verdict == failed {
				outcome = hasFindings
			}
		}
	}
	return outcome
}

func one(v verdict, text, remedy string) []finding { return []finding{{v, text, remedy}} }

// system gives the facts that a bug report needs.
func (e *examination) system(context.Context) []finding {
	text := fmt.Sprintf("nelson-mcp %s for %s/%s, built by %s", e.version, runtime.GOOS, runtime.GOARCH, runtime.Version())
	if build, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range build.Settings {
			if setting.Key == "-tags" || setting.Key == "vcs.revision" {
				text += fmt.Sprintf(", %s %.12s", strings.TrimPrefix(setting.Key, "vcs."), setting.Value)
			}
		}
	}
	text += "\n" + desktop.SystemName()
	for _, variable := range slices.Sorted(slices.Values(os.Environ())) {
		if reportedVariable.MatchString(variable) {
			text += "\n" + variable
		}
	}
	return one(healthy, text, "")
}

// reportedVariable matches the settings that change how the engine or the window works. None holds a secret.
var reportedVariable = regexp.MustCompile(`^(NELSON_MCP_SERVER_\w+|NELSON_\w+_PATH|OCTAVE_HOME|QT_QPA_\w+|LANG|XDG_CURRENT_DESKTOP|XDG_SESSION_TYPE)=.`)

func checkDisplay(context.Context) []finding {
	if err := joinDisplay(); err != nil {
		return one(limited, err.Error(), "")
	}
	name, err := desktop.TryDisplay()
	if err != nil {
		return one(limited, err.Error(), "")
	}
	if _, err := exec.LookPath("wl-copy"); err != nil && os.Getenv("WAYLAND_DISPLAY") != "" {
		return one(limited, name+", on Wayland", "If a copied image cannot be pasted, install wl-clipboard.")
	}
	return one(healthy, name, "")
}

func checkTray(context.Context) []finding {
	if joinDisplay() != nil {
		return one(skipped, "there is no window to put in it", "")
	}
	if !desktop.HasTray() {
		return one(limited, "this desktop has no tray, so closing the window ends the viewer",
			"On GNOME, turn on the AppIndicator extension. Elsewhere, add a status tray to the panel.")
	}
	return one(healthy, "the desktop shows tray icons", "")
}

func checkState(context.Context) []finding {
	state, err := journal.UserState()
	if err != nil {
		return one(failed, err.Error(), "Set HOME (USERPROFILE on Windows).")
	}
	if err := tryWriting(string(state)); err != nil {
		return one(failed, err.Error(), "Figures and the log are kept in "+string(state)+". Make it a folder of your own, on a disk with room.")
	}
	return one(healthy, string(state), "")
}

func tryWriting(folder string) error {
	if err := os.MkdirAll(folder, journal.FolderMode); err != nil {
		return err
	}
	file, err := os.CreateTemp(folder, "doctor-")
	if err != nil {
		return err
	}
	_, err = file.WriteString("a full disk shows only on writing")
	return errors.Join(err, file.Close(), os.Remove(file.Name()))
}

func checkClients(ctx context.Context) []finding {
	clients, err := install.Clients()
	if err != nil {
		return one(failed, err.Error(), "Set HOME (USERPROFILE on Windows).")
	}
	var findings []finding
	for _, client := range clients {
		entry, err := client.Registered()
		if err != nil {
			findings = append(findings, finding{failed, err.Error(), ""})
		} else if entry != nil {
			findings = append(findings, checkEntry(ctx, client, *entry))
		}
	}
	if len(findings) == 0 {
		return one(limited, "no client has the server in its user settings", "Run `nelson-mcp install codex`, `claude-code`, `claude-desktop`, `vscode`, `gemini`, `opencode` or `json`.")
	}
	return findings
}

func checkEntry(ctx context.Context, client install.Client, entry install.Entry) finding {
	text := client.Title + " starts " + entry.String()
	remedy := "Run `nelson-mcp install " + client.Name + "`."
	program, err := exec.LookPath(entry.Command)
	if err != nil {
		return finding{failed, text + "\nThat program was not found.", remedy}
	}
	self, _ := os.Executable() // without it, no program is this one
	theirs, _ := os.Stat(program)
	ours, _ := os.Stat(self)
	if !os.SameFile(theirs, ours) {
		return finding{limited, text + "\nThat is not this copy of nelson-mcp.", remedy}
	}
	// With no input the server checks its options and ends. The last mode wins, so no window opens.
	trial := exec.CommandContext(ctx, self, append(entry.Args, "--nelson-display-mode=cli")...)
	if complaint, err := trial.CombinedOutput(); err != nil {
		return finding{failed, text + "\n" + cmp.Or(string(complaint), err.Error()), remedy}
	}
	return finding{healthy, text, ""}
}
