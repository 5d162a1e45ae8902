//go:build unix

package desktop

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("timed out waiting until", what)
		}
	}
}

func TestDetachedChildLeadsItsOwnSessionAndIsReaped(t *testing.T) {
	cmd := exec.Command("sleep", "60")
	must(t, Detach(cmd))
	pid := cmd.Process.Pid
	if session, err := unix.Getsid(pid); err != nil || session != pid {
		t.Errorf("session = %d, %v; want %d", session, err, pid)
	}
	must(t, cmd.Process.Kill())
	// A zombie would still take signal 0.
	eventually(t, "the child is reaped", func() bool { return errors.Is(syscall.Kill(pid, 0), syscall.ESRCH) })
}

func TestDetachDropsOurStreamsButKeepsALog(t *testing.T) {
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	must(t, err)
	cmd := exec.Command("sh", "-c", "echo logged >&2")
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, log
	must(t, Detach(cmd))
	must(t, log.Close())
	if cmd.Stdin != nil || cmd.Stdout != nil {
		t.Error("the child inherited our streams")
	}
	eventually(t, "the log is written", func() bool {
		text, _ := os.ReadFile(log.Name())
		return string(text) == "logged\n"
	})
}

func TestDetachReportsAMissingProgram(t *testing.T) {
	if err := Detach(exec.Command(filepath.Join(t.TempDir(), "absent"))); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("got %v, want a missing file", err)
	}
}
