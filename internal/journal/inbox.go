package journal

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"nelson-mcp/internal/figure"
)

const (
	noteFormat = 1
	notePrefix = "note-"
)

type noteFile struct {
	Format int `json:"format"`
	figure.Note
}

// SendNote leaves a note and its crop in a session's inbox, and returns the note
// as stored. It waits there until the journal has a Delivered record for it.
func SendNote(session Session, note figure.Note, crop []byte) (figure.Note, error) {
	base := filepath.Join(session.InboxDir(), notePrefix+note.ID)
	note.Crop = base + ".png"
	data, err := json.Marshal(noteFile{Format: noteFormat, Note: note})
	if err != nil {
		return note, err
	}
	// The crop goes first, so that whoever sees the note can read it.
	if err := WriteWhole(note.Crop, crop); err != nil {
		return note, err
	}
	return note, WriteWhole(base+".json", data)
}

// SentNotes returns a session's notes, oldest first, but for those that skip
// refuses by ID. An unreadable note is reported, and hides no other.
func SentNotes(session Session, skip func(id string) bool) ([]figure.Note, error) {
	entries, err := os.ReadDir(session.InboxDir())
	var notes []figure.Note
	for _, entry := range entries {
		name, isNote := strings.CutPrefix(entry.Name(), notePrefix)
		id, isJSON := strings.CutSuffix(name, ".json")
		if !isNote || !isJSON || skip(id) {
			continue
		}
		note, readErr := readNote(filepath.Join(session.InboxDir(), entry.Name()))
		if readErr != nil {
			err = errors.Join(err, readErr)
			continue
		}
		notes = append(notes, note)
	}
	return notes, err
}

func readNote(path string) (figure.Note, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return figure.Note{}, err
	}
	var file noteFile
	if err := json.Unmarshal(data, &file); err != nil {
		return figure.Note{}, fmt.Errorf("%s: %w", path, err)
	}
	if file.Format > noteFormat {
		return figure.Note{}, fmt.Errorf("%s was stored by a newer nelson-mcp; upgrade to read it", path)
	}
	return file.Note, nil
}
