//go:build !windows && !darwin

package desktop

import (
	"bufio"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/godbus/dbus/v5"
)

// startBus gives the test a session bus of its own, and a connection to it.
func startBus(t *testing.T) *dbus.Conn {
	if _, err := exec.LookPath("dbus-daemon"); err != nil {
		t.Skip("SKIPPED: dbus-daemon is not installed; packaging/test installs it")
	}
	socket := "unix:path=" + filepath.Join(shortTempDir(t), "bus")
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", socket)
	daemon := exec.CommandContext(t.Context(), "dbus-daemon", "--session", "--nofork", "--print-address", "--address="+socket)
	out, err := daemon.StdoutPipe()
	must(t, err)
	must(t, daemon.Start())
	t.Cleanup(func() { _ = daemon.Wait() })
	address, err := bufio.NewReader(out).ReadString('\n')
	must(t, err)
	conn, err := dbus.Connect(strings.TrimSpace(address), dbus.WithContext(t.Context()))
	must(t, err)
	return conn
}

func TestHasTrayFollowsTheWatcher(t *testing.T) {
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", "unix:path="+filepath.Join(shortTempDir(t), "bus"))
	if HasTray() {
		t.Error("found a tray with no bus")
	}
	panel := startBus(t)
	if HasTray() {
		t.Error("found a tray on an empty bus")
	}
	_, err := panel.RequestName("org.kde.StatusNotifierWatcher", 0)
	must(t, err)
	if !HasTray() {
		t.Error("found no tray although a watcher runs")
	}
}
