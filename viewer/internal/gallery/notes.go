package gallery

import (
	"errors"
	"image"
	"slices"
	"strings"

	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/journal"
)

// NoteState is how far a note has come.
type NoteState int

// The states of a note.
const (
	Waiting NoteState = iota
	Delivered
	// Undelivered notes were still waiting when their session ended, or had no session to go to.
	Undelivered
)

// Note is a remark on a figure, with its fate.
type Note struct {
	figure.Note
	State NoteState
}

// Recipient returns the live session that a note on f would go to, or nil.
// For a plain file, that is any session that watches its folder.
func (g *Gallery) Recipient(f *Figure) *Session {
	if f.Session != nil && f.Session.Live {
		return f.Session
	}
	for _, s := range g.LiveSessions() {
		if s.watches(f.Source) {
			return s
		}
	}
	return nil
}

// Mark is a box of pixels on a figure.
type Mark struct {
	Box image.Rectangle
	// Image and Scene are the view that it was drawn on, where the user had changed that.
	Image image.Image
	Scene *figure.Scene
}

// SendNote sends a note on f to f's Recipient, where there is one. done runs on the owner.
func (g *Gallery) SendNote(f *Figure, mark Mark, text string, done func(Note, error)) {
	detail, err := f.Detail()
	if err != nil {
		done(Note{}, err)
		return
	}
	subject := figure.NoteSubject{Path: f.Path, Title: detail.Description.Heading(), Frames: detail.Frames, View: mark.Scene}
	if f.Kept() {
		subject.Path = f.kept.Source // the figure that the agent knows
	} else if f.Source == "" {
		subject.PointsPath = f.Session.Folder.FigurePath(f.id, journal.Points)
	} else if revisions := g.Revisions(f); slices.Index(revisions, f) == len(revisions)-1 {
		subject.Path = f.Source // the agent knows the file by this name, and it has not been overwritten
	}
	recipient, path, kept := g.Recipient(f), f.Path, f.Kept()
	g.workers.Go(func() {
		if kept && subject.View == nil {
			if file, err := figure.Open(figure.PathBeside(path)); err == nil { // else the note has a box and no points
				subject.View = file.Scene()
			}
		}
		note, err := composeAndSend(recipient, path, subject, mark, text)
		g.deliver(func() {
			if err != nil || recipient == nil {
				done(Note{note, Undelivered}, err)
				return
			}
			recipient.notes = append(recipient.notes, note)
			g.marks.Notes[note.ID] = f.key()
			g.saveMarks()
			done(Note{note, recipient.noteState(note.ID)}, nil)
		})
	})
}

func composeAndSend(to *Session, path string, subject figure.NoteSubject, mark Mark, text string) (note figure.Note, err error) {
	if subject.Picture = mark.Image; mark.Image == nil {
		if subject.Picture, err = figure.Load(path); err != nil {
			return note, err
		}
	}
	note, crop, err := figure.ComposeNote(subject, mark.Box, text)
	if errors.Is(err, figure.ErrDamaged) || errors.Is(err, figure.ErrTooLarge) {
		subject.Frames = nil // it gives pixels then, rather than claim that its box holds no points
		note, crop, err = figure.ComposeNote(subject, mark.Box, text)
	}
	if err != nil || to == nil {
		return note, err
	}
	return journal.SendNote(to.Folder, note, crop)
}

// Notes returns the notes sent about a figure, oldest first.
func (g *Gallery) Notes(f *Figure) []Note {
	var notes []Note
	key := f.key()
	for _, s := range g.sessions {
		for _, note := range s.notes {
			if g.marks.Notes[note.ID] == key {
				notes = append(notes, Note{note, s.noteState(note.ID)})
			}
		}
	}
	slices.SortFunc(notes, func(a, b Note) int { return strings.Compare(a.ID, b.ID) })
	return notes
}

func (s *Session) noteState(id string) NoteState {
	switch {
	case s.delivered[id]:
		return Delivered
	case s.Live:
		return Waiting
	}
	return Undelivered
}
