package feedback

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"nelson-mcp/internal/journal"
)

const (
	noteFormat = 1
	notePrefix = "note-"
)

type noteFile struct {
	Format int `json:"format"`
	Note
}

// Send leaves a note and its crop in a session's inbox, and returns the note
// as stored. It waits there until the journal has a Delivered record for it.
func Send(session journal.Session, note Note, crop []byte) (Note, error) {
	base := filepath.Join(session.InboxDir(), notePrefix+note.ID)
	note.Crop = base + ".png"
	data, err := json.Marshal(noteFile{Format: noteFormat, Note: note})
	if err != nil {
		return note, err
	}
	// The crop goes first, so that whoever sees the note can read it.
	if err := journal.WriteWhole(note.Crop, crop); err != nil {
		return note, err
	}
	return note, journal.WriteWhole(base+".json", data)
}

// Sent returns a session's notes, oldest first, but for those that skip
// refuses by ID. An unreadable note is reported, and hides no other.
func Sent(session journal.Session, skip func(id string) bool) ([]Note, error) {
	entries, err := os.ReadDir(session.InboxDir())
	var notes []Note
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

func readNote(path string) (Note, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return Note{}, err
	}
	var file noteFile
	if err := json.Unmarshal(data, &file); err != nil {
		return Note{}, fmt.Errorf("%s: %w", path, err)
	}
	if file.Format > noteFormat {
		return Note{}, fmt.Errorf("%s was stored by a newer nelson-mcp; upgrade to read it", path)
	}
	return file.Note, nil
}
