// Package xtest gives a test a private X display with a window manager, and
// the means to look at it and to use it.
package xtest

import (
	"bufio"
	"bytes"
	"image"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// patience is generous, as software rendering on a loaded machine is slow.
const patience = 60 * time.Second

// T is the part of testing.TB that a Display needs, so that a command can have one too.
type T interface {
	Helper()
	Fatal(...any)
	Fatalf(string, ...any)
	Skipf(string, ...any)
	Cleanup(func())
	TempDir() string
}

// Display is an X server that lasts until the end of the test.
type Display struct {
	// Name is the value for DISPLAY.
	Name string

	t    T
	conn *xgb.Conn
	root *xproto.ScreenInfo
}

// Start runs Xvfb and openbox. It skips the test where they are not installed.
func Start(t T) *Display {
	t.Helper()
	need(t, "Xvfb", "openbox", "xdotool")
	xgb.Logger.SetOutput(io.Discard) // it remarks on the absent Xauthority
	d := &Display{t: t}
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1680x1080x24", "-dpi", "96", "-nolisten", "tcp", "-noreset")
	announcement, err := server.StdoutPipe()
	d.must(err)
	d.Run(server)
	number, err := bufio.NewReader(announcement).ReadString('\n')
	d.must(err)
	d.Name = ":" + strings.TrimSpace(number)

	d.conn, err = xgb.NewConnDisplay(d.Name)
	d.must(err)
	t.Cleanup(d.conn.Close)
	d.root = xproto.Setup(d.conn).DefaultScreen(d.conn)

	manager := exec.Command("openbox", "--sm-disable")
	manager.Env = append(d.Env(), "HOME="+t.TempDir())
	d.Run(manager)
	d.Until("the window manager to start", func() bool {
		_, err := d.xdotool("get_num_desktops")
		return err == nil
	})
	d.Xdotool("mousemove", "0", "0") // in the middle, it would have a data tip cover the figure
	return d
}

func need(t T, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			t.Skipf("SKIPPED: this test needs %s, which packaging/test installs", program)
		}
	}
}

// Paste returns the clipboard's content of a type, such as image/png, or nil.
func (d *Display) Paste(kind string) []byte {
	d.t.Helper()
	need(d.t, "xclip")
	content, _ := exec.Command("xclip", "-display", d.Name, "-selection", "clipboard", "-target", kind, "-out").Output() // it fails where there is none
	return content
}

// Env is the test's environment, pointed at this display and away from the user's desktop.
func (d *Display) Env() []string {
	return append(os.Environ(), "DISPLAY="+d.Name, "WAYLAND_DISPLAY=", "DBUS_SESSION_BUS_ADDRESS=disabled:", "FYNE_SCALE=1")
}

// Run starts a command, and stops it at the end of the test.
func (d *Display) Run(cmd *exec.Cmd) {
	d.t.Helper()
	d.must(cmd.Start())
	d.t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		overdue := time.AfterFunc(5*time.Second, func() { _ = cmd.Process.Kill() })
		defer overdue.Stop()
		_ = cmd.Wait()
	})
}

// Until polls done, and fails the test if it stays false.
func (d *Display) Until(what string, done func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.t.Fatalf("gave up waiting for %s; the screen is in %s", what, d.keepScreenshot())
		}
	}
}

// Xdotool runs xdotool and returns what it printed.
func (d *Display) Xdotool(args ...string) string {
	d.t.Helper()
	output, err := d.xdotool(args...)
	if err != nil {
		d.t.Fatalf("xdotool %q: %v\n%s", args, err, output)
	}
	return output
}

func (d *Display) xdotool(args ...string) (string, error) {
	cmd := exec.Command("xdotool", args...)
	cmd.Env = d.Env()
	output, err := cmd.CombinedOutput()
	return string(bytes.TrimSpace(output)), err
}

// Windows returns the IDs of the visible windows whose title matches a regular expression.
func (d *Display) Windows(title string) []string {
	output, err := d.xdotool("search", "--onlyvisible", "--name", title)
	if err != nil { // as when there is none
		return nil
	}
	return strings.Fields(output)
}

// Focused returns the ID of the window that has the keyboard, or "".
func (d *Display) Focused() string {
	output, err := d.xdotool("getactivewindow")
	if err != nil {
		return ""
	}
	return output
}

// WaitForWindow returns the ID of a visible window whose title matches a regular expression.
func (d *Display) WaitForWindow(title string) string {
	d.t.Helper()
	var found []string
	d.Until("a window named "+title, func() bool {
		found = d.Windows(title)
		return len(found) > 0
	})
	return found[0]
}

// Click presses and releases the left button.
func (d *Display) Click(at image.Point) {
	d.t.Helper()
	d.MoveTo(at)
	d.Xdotool("click", "1")
}

// MoveTo moves the pointer.
func (d *Display) MoveTo(at image.Point) {
	d.t.Helper()
	d.Xdotool("mousemove", strconv.Itoa(at.X), strconv.Itoa(at.Y))
}

// Drag moves the pointer with the left button down.
func (d *Display) Drag(from, to image.Point) {
	d.t.Helper()
	d.MoveTo(from)
	d.Xdotool("mousedown", "1")
	d.MoveTo(from.Add(to).Div(2))
	d.MoveTo(to)
	d.Xdotool("mouseup", "1")
}

func (d *Display) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}
