//go:build linux

package e2e

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"nelson-mcp/internal/journal"
	"nelson-mcp/internal/testenv"
	"nelson-mcp/internal/testenv/xtest"
)

const (
	viewerTitle  = "Nelson MCP"
	sinePlot     = "plot(sin(0:0.1:10))"
	isolatedMark = "NELSON_MCP_TEST_ISOLATED"
)

// isolated says that the only X sockets in sight are those that the tests make.
var isolated = os.Getenv(isolatedMark) != ""

func TestMain(m *testing.M) {
	if !isolated {
		isolate()
	}
	testenv.Main(m)
}

// isolate runs the tests again in a mount namespace that hides the machine's
// displays and session buses. It returns only where that is not allowed.
func isolate() {
	unshare, err := exec.LookPath("unshare")
	if err != nil {
		return
	}
	command := []string{unshare, "--mount"}
	if os.Getuid() != 0 {
		command = append(command, "--map-root-user")
	}
	command = append(command, "sh", "-ec", `
		[ -d /tmp/.X11-unix ] || mkdir -m 1777 /tmp/.X11-unix
		mount -t tmpfs -o mode=1777 none /tmp/.X11-unix
		[ ! -d /run/user ] || mount -t tmpfs none /run/user
		exec "$@"`, "sh")
	if exec.Command(unshare, append(command[1:], "true")...).Run() == nil {
		panic(syscall.Exec(unshare, slices.Concat(command, os.Args), append(os.Environ(), isolatedMark+"=1")))
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A desk is a user at a display. Like a child of Codex, the user's processes are not told of it.
type desk struct {
	*testenv.User
	*xtest.Display
	t   *testing.T
	bin string // first on the user's PATH
}

var displays sync.Mutex

// takeDisplays has tests take turns, since a server sees all their displays.
func takeDisplays(t *testing.T) {
	displays.Lock()
	t.Cleanup(displays.Unlock)
}

func newDesk(t *testing.T) *desk {
	t.Helper()
	takeDisplays(t)
	d := &desk{User: testenv.NewUser(t), Display: xtest.Start(t), t: t, bin: t.TempDir()}
	d.export("PATH=" + d.bin + ":" + os.Getenv("PATH"))
	if !isolated {
		d.setSystemdDisplay(d.Name)
	}
	// The viewer outlives its server, and would write into a home that is being removed.
	t.Cleanup(func() {
		if journal.ViewerRunning(d.State()) {
			d.killViewer()
		}
	})
	return d
}

func (d *desk) export(variables ...string) { d.User.Env = append(d.User.Env, variables...) }

func (d *desk) setSystemdDisplay(name string) {
	script := fmt.Sprintf("#!/bin/sh\necho DISPLAY=%s\necho DBUS_SESSION_BUS_ADDRESS=disabled:\n", name)
	must(d.t, os.WriteFile(filepath.Join(d.bin, "systemctl"), []byte(script), 0o755))
}

// viewerPID returns the process of the one viewer window.
func (d *desk) viewerPID() int {
	d.t.Helper()
	window := d.WaitForWindow(viewerTitle)
	if all := d.Windows(viewerTitle); len(all) != 1 {
		d.t.Errorf("there are %d viewer windows", len(all))
	}
	pid, err := strconv.Atoi(d.Xdotool("getwindowpid", window))
	must(d.t, err)
	return pid
}

func (d *desk) killViewer() {
	d.t.Helper()
	must(d.t, syscall.Kill(d.viewerPID(), syscall.SIGKILL))
	d.Until("the viewer to be gone", func() bool { return !journal.ViewerRunning(d.State()) && len(d.Windows(viewerTitle)) == 0 })
}

// startBareServer runs an X server with options of its own, and returns its display.
func startBareServer(t *testing.T, options ...string) string {
	t.Helper()
	if _, err := exec.LookPath("Xvfb"); err != nil {
		t.Skip("SKIPPED: this test needs Xvfb, which packaging/test installs")
	}
	server := exec.CommandContext(t.Context(), "Xvfb", append(options, "-displayfd", "1", "-nolisten", "tcp", "-noreset")...)
	server.Cancel = func() error { return server.Process.Signal(syscall.SIGTERM) }
	announcement, err := server.StdoutPipe()
	must(t, err)
	must(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() })
	var number int
	_, err = fmt.Fscanln(announcement, &number)
	must(t, err)
	return ":" + strconv.Itoa(number)
}

// run runs a program as the user, in the project.
func run(t *testing.T, user *testenv.User, program string, args ...string) string {
	t.Helper()
	return runIn(t, user.Project, user.Env, program, args...)
}

// runIn returns the stdout of a program that has to succeed, and to leave no child holding its pipes.
func runIn(t *testing.T, dir string, env []string, program string, args ...string) string {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Minute)
	defer cancel()
	var stderr strings.Builder
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Env, cmd.Stderr, cmd.WaitDelay = dir, env, &stderr, 30*time.Second
	stdout, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", cmd, err, stdout, &stderr)
	}
	return string(stdout)
}

// nodeFile returns the absolute path of a file in testdata that needs the npm packages.
func nodeFile(t *testing.T, name string) string {
	t.Helper()
	if _, err := os.Stat("testdata/node_modules"); err != nil {
		t.Skip("SKIPPED: the real clients are not installed; packaging/test installs them")
	}
	path, err := filepath.Abs(filepath.Join("testdata", name))
	must(t, err)
	return path
}

func wantText(t *testing.T, what, text string, fragments ...string) {
	t.Helper()
	for _, fragment := range fragments {
		if !strings.Contains(text, fragment) {
			t.Errorf("%s lacks %q:\n%.3000s", what, fragment, text)
		}
	}
}
