package mcp

import (
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"sync"
	"sync/atomic"

	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/journal"
)

// maxNotesPerResult bounds a result's data. Further notes come with the next.
const maxNotesPerResult = 10

var errSessionClosed = errors.New("the server is shutting down")

// session is the server's side of the state folder. Nothing that goes wrong
// there stops a call: its methods return errors for the result to mention.
type session struct {
	state       journal.State
	start       journal.Start
	log         *slog.Logger
	knowsClient atomic.Bool

	mu        sync.Mutex
	writer    *journal.Writer // nil while there is no journal, for the reason in failure
	failure   error
	client    *journal.Client
	calls     int
	figures   int
	delivered map[string]bool
}

func openSession(state journal.State, start journal.Start, log *slog.Logger) *session {
	s := &session{state: state, start: start, log: log, delivered: map[string]bool{}}
	s.ensureJournal()
	return s
}

// ensureJournal makes a journal where the last attempt failed, or the folder has been deleted.
func (s *session) ensureJournal() {
	if errors.Is(s.failure, errSessionClosed) {
		return
	}
	if s.writer != nil {
		if _, err := os.Stat(s.writer.Session().JournalPath()); !errors.Is(err, fs.ErrNotExist) {
			return
		}
		_ = s.writer.Close() // what it wrote to is gone
	}
	if s.writer, s.failure = journal.Create(s.state, s.start); s.failure != nil {
		s.log.Warn("cannot keep a journal", "error", s.failure)
	} else if s.client != nil {
		_ = s.appendLocked(journal.Record{Client: s.client})
	}
}

func (s *session) append(record journal.Record) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.appendLocked(record)
}

func (s *session) appendLocked(record journal.Record) error {
	if s.writer == nil {
		return s.failure
	}
	return s.writer.Append(record)
}

func (s *session) nameClient(client journal.Client) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.knowsClient.Swap(true) {
		s.client = &client
		_ = s.appendLocked(journal.Record{Client: s.client})
	}
}

// startCall journals a call under the next ID, which it returns.
func (s *session) startCall(call journal.Call) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.ensureJournal()
	s.calls++
	call.ID = s.calls
	return call.ID, s.appendLocked(journal.Record{Call: &call})
}

func (s *session) folder() (journal.Session, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.writer == nil {
		return "", s.failure
	}
	return s.writer.Session(), nil
}

func (s *session) nextFigure() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.figures++
	return s.figures
}

// saveFile stores one of a figure's files, and returns its path.
func (s *session) saveFile(figure int, kind journal.FileKind, data []byte) (string, error) {
	folder, err := s.folder()
	if err != nil {
		return "", err
	}
	path := folder.FigurePath(figure, kind)
	if err := journal.WriteWhole(path, data); err != nil {
		return "", err
	}
	return path, nil
}

func (s *session) stopRequested(call int) bool {
	folder, err := s.folder()
	return err == nil && os.Remove(folder.StopPath(call)) == nil
}

// deliverNotes returns up to limit waiting notes, each once, and tells the viewer so.
func (s *session) deliverNotes(call, limit int) []figure.Note {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.writer == nil {
		return nil
	}
	notes, err := journal.SentNotes(s.writer.Session(), func(id string) bool { return s.delivered[id] })
	if err != nil {
		s.log.Warn("cannot read a note", "error", err)
	}
	notes = notes[:min(len(notes), limit)]
	for _, note := range notes {
		s.delivered[note.ID] = true
		_ = s.appendLocked(journal.Record{Delivered: &journal.Delivered{Note: note.ID, Call: call}})
	}
	return notes
}

func (s *session) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.writer == nil:
	case s.calls == 0: // clients start a server for every conversation, used or not
		s.writer.Discard()
	default:
		if err := s.writer.Close(); err != nil {
			s.log.Warn("cannot end the journal", "error", err)
		}
	}
	s.writer, s.failure = nil, errSessionClosed
}
