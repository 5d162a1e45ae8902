package gallery

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"time"

	"nelson-mcp/internal/journal"
)

// sideFiles is the state of the files that a server replaces without a line in its journal.
type sideFiles struct {
	hasFrame bool
	listed   time.Time // when the variables were, or zero
}

func statSideFiles(session journal.Session) sideFiles {
	_, err := os.Stat(session.FramePath())
	files := sideFiles{hasFrame: err == nil}
	if info, err := os.Stat(session.VariablesPath()); err == nil {
		files.listed = info.ModTime()
	}
	return files
}

// RunsCode tells a call that keeps an engine busy from one that only asks or waits.
func (c *Call) RunsCode() bool { return c.stoppable }

// HasFrame reports whether the call is running, and has shown a picture at its session's FramePath.
func (c *Call) HasFrame() bool { return c.hasFrame && c.State == Running }

// Computing returns the calls that are running code, oldest first. A session has one at most.
func (g *Gallery) Computing() []*Call {
	return slices.DeleteFunc(g.RunningCalls(), func(c *Call) bool { return !c.RunsCode() })
}

// TakeEnded returns the calls that ran code and have ended under the viewer's eyes, each once.
func (g *Gallery) TakeEnded() []*Call {
	ended := g.ended
	g.ended = nil
	return ended
}

// Variables is a session's list of variables.
type Variables struct {
	journal.Variables
	// Time is when it was made. It is zero if the session has no list.
	Time time.Time
}

// VariablesChanged has a new value whenever Variables has.
func (s *Session) VariablesChanged() time.Time { return s.files.listed }

// Variables reads the list from disk.
func (s *Session) Variables() (Variables, error) {
	listed := statSideFiles(s.Folder).listed
	variables, err := s.Folder.ReadVariables()
	if errors.Is(err, fs.ErrNotExist) {
		return Variables{}, nil
	}
	return Variables{variables, listed}, err
}

// RanCodeSince reports whether a call has started to run code after a time.
func (s *Session) RanCodeSince(t time.Time) bool {
	for _, call := range slices.Backward(s.calls) {
		if call.RunsCode() {
			return call.Time.After(t)
		}
	}
	return false
}
