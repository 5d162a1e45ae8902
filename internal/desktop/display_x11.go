//go:build !windows && !darwin

package desktop

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// probeTimeout bounds each question to a desktop service that may hang.
const probeTimeout = 3 * time.Second

const displayRemedy = "run `nelson-mcp viewer` from your desktop, where it shows this session too, " +
	"or set DISPLAY in the client's entry for this server"

// Display returns, as NAME=value, the variables that a child needs to open a
// window. Some clients strip them, so it looks as a desktop service would: in
// our environment, then in the user's systemd environment, then for the one X
// socket that the user owns. The error says why there is none and what to do.
func Display() (env []string, err error) {
	uid := os.Getuid()
	return login{
		uid:        uid,
		socketDir:  "/tmp/.X11-unix",
		runtimeDir: cmp.Or(os.Getenv("XDG_RUNTIME_DIR"), "/run/user/"+strconv.Itoa(uid)),
	}.display()
}

// A login names the places where a user's graphical session can be found.
type login struct {
	uid        int
	socketDir  string
	runtimeDir string
}

func (l login) display() ([]string, error) {
	// A display that the user named is never swapped for another.
	if named := os.Getenv("DISPLAY"); named != "" {
		if l.isGone(named) {
			return nil, fmt.Errorf("no X server answers on DISPLAY=%s: %s", named, displayRemedy)
		}
		return l.environment(named, os.Getenv), nil
	}

	// systemd still remembers a display after its user has logged out.
	systemd := l.systemdEnvironment()
	if display := systemd["DISPLAY"]; display != "" && !l.isGone(display) {
		return l.environment(display, func(name string) string { return systemd[name] }), nil
	}

	switch owned := l.ownedDisplays(); len(owned) {
	case 0:
		return nil, errors.New("no display was found (DISPLAY is not set, and this user runs no X or XWayland server): " + displayRemedy)
	case 1:
		return l.environment(owned[0], os.Getenv), nil
	default:
		return nil, fmt.Errorf("DISPLAY is not set, and this user runs several X servers (%s): %s",
			strings.Join(owned, ", "), displayRemedy)
	}
}

// environment lists the session's variables, filling gaps from the runtime folder.
func (l login) environment(display string, get func(name string) string) []string {
	found := l.runtimeEnvironment()
	env := []string{"DISPLAY=" + display}
	for _, name := range SessionVariables {
		if value := cmp.Or(get(name), found[name]); name != "DISPLAY" && value != "" {
			env = append(env, name+"="+value)
		}
	}
	return env
}

func (l login) runtimeEnvironment() map[string]string {
	env := map[string]string{}
	if !l.owns(l.runtimeDir, fs.ModeDir) {
		return env
	}
	env["XDG_RUNTIME_DIR"] = l.runtimeDir
	if bus := filepath.Join(l.runtimeDir, "bus"); l.owns(bus, fs.ModeSocket) {
		env["DBUS_SESSION_BUS_ADDRESS"] = "unix:path=" + bus
	}
	// Where GNOME on Wayland, KDE and GDM keep the cookie. Xlib finds ~/.Xauthority itself.
	for _, pattern := range []string{".mutter-Xwaylandauth.*", "xauth_*", "gdm/Xauthority"} {
		if names, _ := fs.Glob(os.DirFS(l.runtimeDir), pattern); len(names) == 1 {
			env["XAUTHORITY"] = filepath.Join(l.runtimeDir, names[0])
			break
		}
	}
	return env
}

// systemdEnvironment is empty where the user has no systemd instance.
func (l login) systemdEnvironment() map[string]string {
	ctx, cancel := context.WithTimeout(context.Background(), probeTimeout)
	defer cancel()
	cmd := exec.CommandContext(ctx, "systemctl", "--user", "show-environment")
	cmd.Env = append(os.Environ(), "XDG_RUNTIME_DIR="+l.runtimeDir) // It finds the instance by this.
	cmd.WaitDelay = time.Second
	out, err := cmd.Output()
	if err != nil {
		return nil
	}
	env := map[string]string{}
	for line := range strings.SplitSeq(string(out), "\n") {
		if name, value, ok := strings.Cut(line, "="); ok {
			env[name] = unquoteSystemd(value)
		}
	}
	return env
}

// unquoteSystemd undoes the $'…' that systemctl puts around special characters.
func unquoteSystemd(value string) string {
	rest, quoted := strings.CutPrefix(value, "$'")
	if !quoted {
		return value
	}
	rest = strings.NewReplacer(`\\`, `\\`, `\'`, `'`, `"`, `\"`).Replace(strings.TrimSuffix(rest, "'"))
	plain, _ := strconv.Unquote(`"` + rest + `"`) // A value we cannot read counts as unset.
	return plain
}

func (l login) ownedDisplays() []string {
	entries, _ := os.ReadDir(l.socketDir) // No folder, no displays.
	var displays []string
	for _, entry := range entries {
		number := strings.TrimPrefix(entry.Name(), "X")
		if _, err := strconv.Atoi(number); err != nil {
			continue
		}
		if socket := filepath.Join(l.socketDir, entry.Name()); l.owns(socket, fs.ModeSocket) && accepts(socket) {
			displays = append(displays, ":"+number)
		}
	}
	return displays
}

// isGone reports whether display is a local one with no server behind it.
func (l login) isGone(display string) bool {
	number, local := strings.CutPrefix(display, ":")
	if !local {
		return false
	}
	number, _, _ = strings.Cut(number, ".")
	socket := filepath.Join(l.socketDir, "X"+number)
	// Behind a private /tmp only the abstract socket can be reached.
	return !accepts(socket) && !accepts("@"+socket)
}

func (l login) owns(path string, kind fs.FileMode) bool {
	info, err := os.Stat(path)
	if err != nil || info.Mode().Type() != kind {
		return false
	}
	stat, ok := info.Sys().(*syscall.Stat_t)
	return ok && int(stat.Uid) == l.uid
}

func accepts(socket string) bool {
	conn, err := net.DialTimeout("unix", socket, probeTimeout)
	return err == nil && conn.Close() == nil
}
