//go:build linux

package e2e

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"nelson-mcp/internal/library"
	"nelson-mcp/internal/testenv"
)

// command runs nelson-mcp, checks its exit code, and returns all that it printed.
func command(t *testing.T, user *testenv.User, stdin string, wantCode int, args ...string) string {
	t.Helper()
	cmd := user.Command(t, testenv.Full, args...)
	cmd.Stdin = strings.NewReader(stdin)
	output, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != wantCode {
		t.Fatalf("%q: %v, want the exit code %d:\n%s", args, err, wantCode, output)
	}
	return string(output)
}

func TestCommandsStartQuietlyInTheCLocale(t *testing.T) {
	testenv.Long(t)
	user := testenv.NewUser(t)
	user.Env = append(user.Env, "LANG=C.UTF-8")
	if printed := command(t, user, "", 0, "--version"); printed != "nelson-mcp "+releaseVersion(t)+"\n" {
		t.Errorf("--version printed %q", printed)
	}
}

func TestPrintedEntryStartsAServerWithItsOptions(t *testing.T) {
	testenv.Long(t)
	user := testenv.NewUser(t)
	var config struct {
		MCPServers map[string]struct {
			Command string
			Args    []string
		}
	}
	printed := command(t, user, "", 0, "install", "json", "--inline-images=false", "--nelson-display-mode=adv-cli")
	must(t, json.Unmarshal([]byte(printed), &config))
	entry := config.MCPServers["nelson"]
	server := exec.Command(entry.Command, entry.Args...)
	server.Dir, server.Env = user.Project, user.Env
	if plot := testenv.Attach(t, server, nil).Plot(sinePlot); len(plot.Images) > 0 || !filepath.IsAbs(entry.Command) {
		t.Errorf("the plot has %d images, from the entry %s", len(plot.Images), printed)
	}
}

func TestClaudeDesktopAsksForAFolder(t *testing.T) {
	user := testenv.NewUser(t)
	folder := filepath.Dir(user.Write(t, "Zoë's code/a.m", ""))
	config := filepath.Join(user.Home, ".config/Claude/claude_desktop_config.json")
	wantText(t, "no answer", command(t, user, "", 2, "install", "claude-desktop"), "--workspace-root")
	wantText(t, "a wrong answer", command(t, user, "absent\n", 2, "install", "claude-desktop"), "absent is not a folder")
	wantText(t, "--print", command(t, user, "Zoë's code\r\n", 0, "install", "claude-desktop", "--print"), config, "--workspace-root="+folder)
	if _, err := os.Stat(config); err == nil {
		t.Fatal("a config was written")
	}

	wantText(t, "install", command(t, user, "", 0, "install", "claude-desktop", "--workspace-root", folder), "Changed "+config)
	wantText(t, "a second install", command(t, user, folder, 0, "install", "claude-desktop"), "Nothing to change")
	wantText(t, "uninstall --print", command(t, user, "", 0, "uninstall", "claude-desktop", "--print"), "Would remove")
	wantText(t, "uninstall", command(t, user, "", 0, "uninstall", "claude-desktop"), "backup is")
	wantText(t, "a second uninstall", command(t, user, "", 0, "uninstall", "claude-desktop"), "Nothing to change")
}

func TestInstallRefusesOptionsThatWouldStopTheServer(t *testing.T) {
	user := testenv.NewUser(t)
	for _, option := range []string{"--engine=matlab", "--call-timeout=-1s", "--nelson-path=absent"} {
		name, _, _ := strings.Cut(option, "=")
		wantText(t, option, command(t, user, "", 2, "install", "codex", option), name)
	}
}

func TestLoginItemIsValid(t *testing.T) {
	d := newDesk(t)
	item := filepath.Join(d.Home, ".config/autostart/nelson-mcp.desktop")
	command(t, d.User, "", 0, "install", "autostart")
	run(t, d.User, "desktop-file-validate", item)
	wantText(t, "a client's option", command(t, d.User, "", 2, "install", "autostart", "--engine=octave"), "--engine is for a client")
	wantText(t, "uninstall", command(t, d.User, "", 0, "uninstall", "autostart"), "Changed "+item)
}

func wantVerdicts(t *testing.T, report string, verdicts ...string) {
	t.Helper()
	for _, verdict := range verdicts {
		if !regexp.MustCompile("(?m)^" + strings.ReplaceAll(verdict, " ", " +")).MatchString(report) {
			t.Errorf("no line matches %q in:\n%s", verdict, report)
		}
	}
}

func TestDoctorOnAWorkingSetup(t *testing.T) {
	testenv.Long(t)
	testenv.EachEngine(t, func(t *testing.T, installation library.Installation) {
		d := newDesk(t)
		d.export("DBUS_SESSION_BUS_ADDRESS=disabled:")
		command(t, d.User, "", 0, "install", "codex")
		wantVerdicts(t, command(t, d.User, "", 0, "doctor", "--engine="+string(installation.Kind)),
			"ok system nelson-mcp .* for linux", "ok engine "+installation.Kind.Title()+` \d+\.\d+`, "ok evaluation", "ok plot", "ok interrupt", "ok display DISPLAY="+d.Name,
			"warn tray", "ok state", "ok clients Codex")
	})
}

func TestDoctorGivesEachFailureItsRemedy(t *testing.T) {
	user := testenv.NewUser(t)
	user.Env = append(user.Env, "DISPLAY="+startBareServer(t, "-extension", "GLX"), "DBUS_SESSION_BUS_ADDRESS=disabled:")
	user.Write(t, "../.local", "a file where the state folder belongs")
	user.Write(t, "../.claude.json", "{")
	user.Write(t, "../.codex/config.toml", "[mcp_servers.nelson]\ncommand = '/moved/nelson-mcp'\n")
	report := command(t, user, "", 1, "doctor", "--nelson-path=absent")
	wantVerdicts(t, report, "FAIL engine --nelson-path", "FAIL evaluation", "FAIL plot", "warn display .*turn on its GLX extension",
		"FAIL state", "FAIL clients Codex", "FAIL clients .*claude.json does not parse")
	wantText(t, "the report", report, "a folder of your own", "nelson-mcp install codex")
}

func TestDoctorTriesTheDisplayItself(t *testing.T) {
	user := testenv.NewUser(t)
	cookies := filepath.Join(t.TempDir(), "cookies")
	add := func(display string) {
		run(t, user, "xauth", "-f", cookies, "add", display, ".", strings.Repeat("5a", 16))
	}
	add(":0") // The server takes every cookie in its file, whatever the number.
	display := startBareServer(t, "-auth", cookies)
	add(display)

	user.Env = append(user.Env, "DISPLAY="+display)
	wantVerdicts(t, command(t, user, "", 0, "doctor", "display"), "warn display .*refused.*XAUTHORITY")
	user.Env = append(user.Env, "XAUTHORITY="+cookies)
	wantVerdicts(t, command(t, user, "", 0, "doctor", "display"), "ok display")
}

func TestDoctorTriesEachEntryItself(t *testing.T) {
	user := testenv.NewUser(t)
	folder := filepath.Dir(user.Write(t, "moved/a.m", ""))
	command(t, user, "", 0, "install", "claude-desktop", "--workspace-root", folder)
	wantVerdicts(t, command(t, user, "", 0, "doctor", "clients"), "ok clients Claude Desktop")
	must(t, os.RemoveAll(folder))
	wantText(t, "the report", command(t, user, "", 1, "doctor", "clients"), "nelson-mcp: --workspace-root", "nelson-mcp install claude-desktop")
}

func TestDoctorTriesTheEngineItself(t *testing.T) {
	user := testenv.NewUser(t)
	broken := user.Write(t, "nelson-adv-cli", "#!/bin/sh\necho 'libQt6Gui.so.6: cannot open' >&2\nexit 127\n")
	must(t, os.Chmod(broken, 0o700))
	report := command(t, user, "", 1, "doctor", "engine", "evaluation", "--nelson-path="+broken)
	wantVerdicts(t, report, "warn engine", "FAIL evaluation")
	wantText(t, "the report", report, "libQt6Gui.so.6", "Start the engine in a terminal")
}

func TestDoctorFindsMissingTextAndLostInterrupts(t *testing.T) {
	testenv.Long(t)
	octave, err := library.Discover(library.Choice(library.Octave), "")
	if err != nil {
		t.Skip(err)
	}
	user := testenv.NewUser(t)
	faults := filepath.Dir(user.Write(t, "bin/title.m", "function title(text)\nend\n"))
	// An interrupt ends this launcher, as it would end an engine with no handler.
	launcher := user.Write(t, "bin/octave-cli", "#!/bin/sh\nexec 3<&0\n'"+octave.Executable+"' --path '"+faults+"' \"$@\" <&3 &\nwait\n")
	must(t, os.Chmod(launcher, 0o700))
	user.Env = append(user.Env, "PATH="+faults+":"+os.Getenv("PATH"), "OCTAVE_HOME="+filepath.Join(octave.Root, "..", "..", ".."))
	report := command(t, user, "", 1, "doctor", "plot", "interrupt", "--engine=octave")
	wantVerdicts(t, report, "FAIL plot .*no letters", "warn interrupt the first interrupt ended the engine")
	wantText(t, "the report", report, "fonts-dejavu-core", "not a script that starts it")
}
