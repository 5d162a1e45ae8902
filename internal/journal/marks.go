package journal

import (
	"fmt"
	"path/filepath"
	"strconv"
	"time"
)

const copiesName = "files"

// The default and the bounds of the cap on the history, which is history_mb in the viewer's settings.
const (
	DefaultHistoryMB = 2000
	MinHistoryMB     = 10
	MaxHistoryMB     = 10_000_000
)

// CheckHistoryMB refuses a cap that is out of bounds.
func CheckHistoryMB(megabytes int) error {
	if megabytes < MinHistoryMB || megabytes > MaxHistoryMB {
		return fmt.Errorf("the history limit must be from %d to %d MB", MinHistoryMB, MaxHistoryMB)
	}
	return nil
}

// SettingsPath is the file of the viewer's settings.
func (s State) SettingsPath() string { return filepath.Join(s.ViewerDir(), "settings.json") }

// CopiesDir holds the viewer's copies of watched files.
func (s State) CopiesDir() string { return filepath.Join(s.ViewerDir(), copiesName) }

// CopiesIndexPath is a JSON Lines file with a CopyRecord for each copy.
func (s State) CopiesIndexPath() string { return filepath.Join(s.CopiesDir(), "index.jsonl") }

// CopyPath is where a copy is kept.
func (s State) CopyPath(id int) string {
	return filepath.Join(s.CopiesDir(), fmt.Sprintf("%06d.png", id))
}

// CopyRecord says what a copy is of.
type CopyRecord struct {
	Versioned
	ID       int       `json:"id"`
	Time     time.Time `json:"time"`
	Source   string    `json:"source"`
	Modified time.Time `json:"modified"`
	Size     int64     `json:"size"`
	SHA256   string    `json:"sha256"`
	// A view that the user has kept has a figure file beside it, and these. ViewOf is the key of the
	// capture that it shows, whose PNG and time are then Source and Modified.
	ViewOf string  `json:"view_of,omitempty"`
	Title  string  `json:"title,omitempty"`
	Figure *Figure `json:"figure,omitempty"`
}

func (s State) marksPath() string { return filepath.Join(s.ViewerDir(), "marks.json") }

// FigureKey names one of the session's figures in Marks.
func (s Session) FigureKey(figure int) string { return s.ID() + "/" + strconv.Itoa(figure) }

// CopyKey names a copy of a watched file in Marks.
func CopyKey(id int) string { return copiesName + "/" + strconv.Itoa(id) }

// Marks are the user's decisions about figures, by their keys.
type Marks struct {
	Versioned
	Pinned  map[string]bool `json:"pinned"`
	Deleted map[string]bool `json:"deleted"`
	// Notes gives the figure that each note is about, by the note's ID.
	Notes map[string]string `json:"notes"`
}

// ReadMarks returns marks whose maps can be written to, even with an error.
func (s State) ReadMarks() (Marks, error) {
	marks := Marks{Versioned: Current}
	err := ReadStored(s.marksPath(), &marks)
	marks.Pinned, marks.Deleted, marks.Notes = orEmpty(marks.Pinned), orEmpty(marks.Deleted), orEmpty(marks.Notes)
	return marks, err
}

// SaveMarks replaces the stored marks.
func (s State) SaveMarks(marks Marks) error { return WriteStored(s.marksPath(), marks) }

func orEmpty[V bool | string](m map[string]V) map[string]V {
	if m == nil {
		return map[string]V{}
	}
	return m
}
