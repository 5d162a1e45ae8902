//go:build linux

package rig

import (
	"bufio"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"nelson-mcp/internal/journal"
)

// A User has a home, a project and a temporary folder that nobody else uses.
type User struct {
	Project, Temp string
	State         journal.State

	rig *Rig
	env []string
}

// NewUser returns a user who has stored nothing yet.
func (r *Rig) NewUser() *User {
	home := r.TempDir()
	u := &User{Project: filepath.Join(home, "project"), Temp: r.TempDir(), State: journal.StateIn(home), rig: r}
	u.env = []string{
		"HOME=" + home, "TMPDIR=" + u.Temp, "PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8",
		"DISPLAY=" + r.Display.Name, "DBUS_SESSION_BUS_ADDRESS=disabled:",
	}
	r.Must(os.Mkdir(u.Project, 0o700))
	return u
}

// Write saves a file in the project.
func (u *User) Write(name, text string) {
	path := filepath.Join(u.Project, name)
	u.rig.Must(errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)))
}

// Command returns a program, to be run by the user in the project.
func (u *User) Command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Env, cmd.Stderr = u.Project, append([]string{}, u.env...), os.Stderr
	return cmd
}

// OpenViewer starts the viewer, and returns once it holds its lock. The window follows.
func (u *User) OpenViewer(adjust ...func(*exec.Cmd)) *Child {
	cmd := u.Command(u.rig.Binary, "viewer")
	for _, change := range adjust {
		change(cmd)
	}
	viewer := u.rig.Run(cmd)
	if !Within(Patience, func() bool { return journal.ViewerRunning(u.State) || !viewer.Alive() }) || !viewer.Alive() {
		u.rig.Fatal("the viewer did not start")
	}
	return viewer
}

// A Child is a process with pipes for its stdin and stdout.
type Child struct {
	Process
	Started time.Time

	in, out *os.File
	lines   *bufio.Reader
	exited  chan struct{}
	exit    error
}

// Run starts cmd.
func (r *Rig) Run(cmd *exec.Cmd) *Child {
	stdin, in, inErr := os.Pipe()
	out, stdout, outErr := os.Pipe()
	r.Must(errors.Join(inErr, outErr))
	cmd.Stdin, cmd.Stdout = stdin, stdout
	c := &Child{Started: time.Now(), in: in, out: out, lines: bufio.NewReaderSize(out, 64<<10), exited: make(chan struct{})}
	r.Must(errors.Join(cmd.Start(), stdin.Close(), stdout.Close()))
	c.Process = Process(cmd.Process.Pid)
	go func() {
		defer close(c.exited)
		c.exit = cmd.Wait()
	}()
	return c
}

// Write sends text to the child's stdin.
func (c *Child) Write(text string) error {
	err := c.in.SetWriteDeadline(time.Now().Add(Patience))
	if err == nil {
		_, err = io.WriteString(c.in, text)
	}
	return err
}

// ReadLine returns the next line of the child's stdout.
func (c *Child) ReadLine() ([]byte, error) {
	if err := c.out.SetReadDeadline(time.Now().Add(Patience)); err != nil {
		return nil, err
	}
	return c.lines.ReadBytes('\n')
}

// Close ends the child's input, and returns how it exits.
func (c *Child) Close() error {
	_ = c.in.Close()
	defer func() { _ = c.out.Close() }()
	select {
	case <-c.exited:
		return c.exit
	case <-time.After(Patience):
		c.Kill()
		return errors.New("it did not exit at the end of its input")
	}
}

// Stop kills the child, and waits for its end.
func (c *Child) Stop() {
	c.Kill()
	_ = c.Close() // the kill is how it exits
}
