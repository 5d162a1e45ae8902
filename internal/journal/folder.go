// Package journal is the state folder that servers and the viewer share.
// docs/formats.md describes what it holds.
package journal

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
)

// Only the owner may read what an agent ran.
const (
	FolderMode fs.FileMode = 0o700
	FileMode   fs.FileMode = 0o600
)

// State is the path of a state folder.
type State string

// UserState returns the user's state folder. It depends on the home directory
// alone, because clients strip XDG_* and the like from a server's environment.
func UserState() (State, error) {
	home, err := os.UserHomeDir()
	if err != nil {
		return "", fmt.Errorf("finding the state folder: %w", err)
	}
	return StateIn(home), nil
}

// StateIn returns the state folder of a home directory.
func StateIn(home string) State {
	switch runtime.GOOS {
	case "windows":
		return State(filepath.Join(home, "AppData", "Local", "nelson-mcp"))
	case "darwin":
		return State(filepath.Join(home, "Library", "Application Support", "nelson-mcp"))
	default:
		return State(filepath.Join(home, ".local", "state", "nelson-mcp"))
	}
}

// SessionsDir holds a folder for each session.
func (s State) SessionsDir() string { return filepath.Join(string(s), "sessions") }

// ViewerDir holds what the viewer stores.
func (s State) ViewerDir() string { return filepath.Join(string(s), "viewer") }

// Sessions lists the stored sessions, oldest first.
func (s State) Sessions() ([]Session, error) {
	entries, err := os.ReadDir(s.SessionsDir())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var sessions []Session
	for _, entry := range entries {
		if entry.IsDir() {
			sessions = append(sessions, Session(filepath.Join(s.SessionsDir(), entry.Name())))
		}
	}
	return sessions, err
}

// Session is the path of one server run's folder.
type Session string

// ID names the session. IDs sort by starting time.
func (s Session) ID() string { return filepath.Base(string(s)) }

// JournalPath is the session's JSON Lines file.
func (s Session) JournalPath() string { return filepath.Join(string(s), "journal.jsonl") }

// FiguresDir holds the session's figures.
func (s Session) FiguresDir() string { return filepath.Join(string(s), "figures") }

// InboxDir holds what the viewer sends to the server.
func (s Session) InboxDir() string { return filepath.Join(string(s), "inbox") }

func (s Session) lockPath() string { return filepath.Join(string(s), "lock") }

// FileKind is the extension of one of a figure's files.
type FileKind string

// A figure always has a PNG, and may have the others.
const (
	PNG        FileKind = "png"
	FigureFile FileKind = "figure"
	// SVG and PDF are stored for Octave's figures, and the first release stored them and Points for all.
	SVG    FileKind = "svg"
	PDF    FileKind = "pdf"
	Points FileKind = "points"
)

// FigurePath is where one of a figure's files is kept.
func (s Session) FigurePath(figure int, kind FileKind) string {
	return filepath.Join(s.FiguresDir(), fmt.Sprintf("%06d.%s", figure, kind))
}

// FramePath is the PNG that the running call last showed. Each frame replaces it, and it goes when the call ends.
func (s Session) FramePath() string { return filepath.Join(string(s), "frame.png") }

// StopPath is the file whose appearance asks the server to interrupt a call.
func (s Session) StopPath(call int) string {
	return filepath.Join(s.InboxDir(), "stop-"+strconv.Itoa(call))
}

// RequestStop asks the session's server to interrupt a running call.
func (s Session) RequestStop(call int) error {
	return os.WriteFile(s.StopPath(call), nil, FileMode)
}

// WriteWhole writes a file under a hidden name and renames it into place, so
// that a watcher never sees a part of it.
func WriteWhole(path string, data []byte) error {
	file, err := os.CreateTemp(filepath.Dir(path), ".partial-*")
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		_ = os.Remove(file.Name())
	}
	return err
}
