//go:build !windows && !darwin

package desktop

import (
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// emptyLogin is a session with no variables, no systemctl and no sockets.
func emptyLogin(t *testing.T) login {
	t.Helper()
	for _, name := range SessionVariables {
		t.Setenv(name, "")
	}
	t.Setenv("PATH", t.TempDir())
	return login{uid: os.Getuid(), socketDir: shortTempDir(t), runtimeDir: filepath.Join(shortTempDir(t), "run")}
}

// shortTempDir leaves room in the 108 bytes of a socket's path.
func shortTempDir(t *testing.T) string {
	t.Helper()
	dir, err := os.MkdirTemp("", "x")
	must(t, err)
	t.Cleanup(func() { must(t, os.RemoveAll(dir)) })
	return dir
}

func listen(t *testing.T, dir, name string) *net.UnixListener {
	t.Helper()
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Name: filepath.Join(dir, name)})
	must(t, err)
	listener.SetUnlinkOnClose(false)
	t.Cleanup(func() { _ = listener.Close() })
	return listener
}

// fakeSystemctl answers, as the real one does, only when told the runtime folder.
func fakeSystemctl(t *testing.T, l login, output string) {
	t.Helper()
	t.Setenv("FAKE_OUTPUT", output)
	t.Setenv("FAKE_RUNTIME", l.runtimeDir)
	script := `#!/bin/sh
[ "$*" = "--user show-environment" ] && [ "$XDG_RUNTIME_DIR" = "$FAKE_RUNTIME" ] && printf '%s\n' "$FAKE_OUTPUT"
`
	must(t, os.WriteFile(filepath.Join(os.Getenv("PATH"), "systemctl"), []byte(script), 0o755))
}

func wantDisplay(t *testing.T, l login, want ...string) {
	t.Helper()
	got, err := l.display()
	must(t, err)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("environment (-want +got):\n%s", diff)
	}
}

func wantNoDisplay(t *testing.T, l login, cause string) {
	t.Helper()
	env, err := l.display()
	if err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), "nelson-mcp viewer") {
		t.Errorf("got %q, %v; want an error with %q and the remedy", env, err, cause)
	}
}

func TestOwnEnvironmentComesFirst(t *testing.T) {
	l := emptyLogin(t)
	listen(t, l.socketDir, "X1")
	listen(t, l.socketDir, "X2")
	fakeSystemctl(t, l, "DISPLAY=:2")
	t.Setenv("DISPLAY", ":1.0")
	t.Setenv("XAUTHORITY", "/cookie")
	wantDisplay(t, l, "DISPLAY=:1.0", "XAUTHORITY=/cookie")
}

func TestForwardedDisplayIsTrusted(t *testing.T) {
	l := emptyLogin(t)
	t.Setenv("DISPLAY", "localhost:10.0")
	wantDisplay(t, l, "DISPLAY=localhost:10.0")
}

func TestNamedDisplayIsNotSwappedWhenGone(t *testing.T) {
	l := emptyLogin(t)
	listen(t, l.socketDir, "X1")
	t.Setenv("DISPLAY", ":7")
	wantNoDisplay(t, l, "DISPLAY=:7")
}

func TestSystemdChoosesAmongSockets(t *testing.T) {
	l := emptyLogin(t)
	listen(t, l.socketDir, "X0")
	listen(t, l.socketDir, "X1")
	fakeSystemctl(t, l, `API_TOKEN=unrelated
DISPLAY=:1
XAUTHORITY=$'/home/zo\303\253 o\'b/"x"\\'
DBUS_SESSION_BUS_ADDRESS=unix:path=/bus`)
	wantDisplay(t, l, "DISPLAY=:1", `XAUTHORITY=/home/zoë o'b/"x"\`, "DBUS_SESSION_BUS_ADDRESS=unix:path=/bus")
}

func TestStaleEntriesAreIgnored(t *testing.T) {
	l := emptyLogin(t)
	must(t, listen(t, l.socketDir, "X0").Close())
	listen(t, l.socketDir, "X3")
	listen(t, l.socketDir, "X3_")
	fakeSystemctl(t, l, "DISPLAY=:0\nXAUTHORITY=/old")
	wantDisplay(t, l, "DISPLAY=:3")
}

func TestRuntimeFolderSuppliesBusAndCookie(t *testing.T) {
	l := emptyLogin(t)
	listen(t, l.socketDir, "X0")
	must(t, os.Mkdir(l.runtimeDir, 0o700))
	listen(t, l.runtimeDir, "bus")
	cookie := filepath.Join(l.runtimeDir, ".mutter-Xwaylandauth.AB12CD")
	must(t, os.WriteFile(cookie, nil, 0o600))
	wantDisplay(t, l, "DISPLAY=:0", "XAUTHORITY="+cookie,
		"DBUS_SESSION_BUS_ADDRESS=unix:path="+l.runtimeDir+"/bus", "XDG_RUNTIME_DIR="+l.runtimeDir)
}

func TestAnotherUsersSocketIsNotUsed(t *testing.T) {
	l := emptyLogin(t)
	listen(t, l.socketDir, "X0")
	l.uid++
	wantNoDisplay(t, l, "no display was found")
}

func TestSeveralSocketsAreNotGuessedAt(t *testing.T) {
	l := emptyLogin(t)
	listen(t, l.socketDir, "X0")
	listen(t, l.socketDir, "X1")
	wantNoDisplay(t, l, "(:0, :1)")
}
