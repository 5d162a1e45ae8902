package library

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"nelson-mcp/internal/workspace"
)

// snapInnerRoot is what Nelson's snap calls its root. The snap can also reach it
// by the name that it has outside, which is Installation.Root.
const snapInnerRoot = "/usr/share/Nelson"

// snapAt accepts the launcher of Nelson's snap, a link to that, or any place in
// the snap, whose programs run only through the launcher. The folder of all snaps
// is /snap on some systems, and /var/lib/snapd/snap on others.
func snapAt(place string) (Installation, bool) {
	if target, err := os.Readlink(place); err == nil && filepath.IsAbs(target) && filepath.Base(target) == "nelson" {
		place = target
	}
	for snaps := filepath.Dir(place); snaps != filepath.Dir(snaps); snaps = filepath.Dir(snaps) {
		launcher, top := filepath.Join(snaps, "bin", "nelson"), filepath.Join(snaps, "nelson")
		if place != launcher && !workspace.Contains(top, place) {
			continue
		}
		if _, err := os.Stat(filepath.Join(top, "current", "meta", "snap.yaml")); err != nil {
			continue
		}
		if _, err := exec.LookPath(launcher); err == nil {
			return Installation{Kind: Nelson, Executable: launcher, Root: nelsonRoot(filepath.Join(top, "current", "usr"))}, true
		}
	}
	return Installation{}, false
}

// IsSnap reports whether the installation is Nelson's snap.
func (i Installation) IsSnap() bool {
	if !i.NeedsMode() {
		return false
	}
	_, ok := snapAt(i.Executable)
	return ok
}

// InnerRoot is Root as the interpreter names it.
func (i Installation) InnerRoot() string {
	if i.IsSnap() {
		return snapInnerRoot
	}
	return i.Root
}

// Outer returns our name for a path that the interpreter has given.
func (i Installation) Outer(path string) string {
	if workspace.Contains(snapInnerRoot, path) && i.IsSnap() {
		return filepath.Join(i.Root, strings.TrimPrefix(filepath.Clean(path), snapInnerRoot))
	}
	return path
}

// Confinement says what keeps the interpreter from a folder, and what to do about it,
// or returns "". It goes by snapd's rules, not all of which every system enforces.
func (i Installation) Confinement(folder string) string {
	if !i.IsSnap() {
		return ""
	}
	home, _ := os.UserHomeDir() // without one, no folder is in it
	if resolved, err := filepath.EvalSymlinks(home); err == nil {
		home = resolved
	}
	under := func(dir string) bool { return filepath.IsAbs(dir) && workspace.Contains(dir, folder) }
	const move = "Work in a folder under your home directory"
	var why string
	switch top, _, _ := strings.Cut(workspace.Relative(home, folder), "/"); {
	case under(i.Root) || under(snapInnerRoot) || under(filepath.Join(home, "snap", "nelson")):
		return ""
	case under(home) && (top == "snap" || top != "." && strings.HasPrefix(top, ".")):
		why = "is kept out of ~/" + top + ". " + move + " that is not hidden"
	case under(home):
		return ""
	case under("/tmp"):
		why = "has a /tmp of its own, and does not see yours. " + move
	case slices.ContainsFunc([]string{"/media", "/mnt", "/run/media"}, under):
		why = "reads other disks only after `sudo snap connect nelson:removable-media`"
	default:
		why = "is kept out of folders outside your home directory. " + move
	}
	return fmt.Sprintf("Nelson may not reach the files in %s: it is a snap, which %s.", folder, why)
}
