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

// sessionLog is the server's side of the state folder. Nothing that goes wrong
// there stops a call: its methods return errors for the result to mention.
type sessionLog struct {
	state       journal.State
	start       journal.Start
	log         *slog.Logger
	knowsClient atomic.Bool

	mu      sync.Mutex
	writer  *journal.Writer // nil while there is no journal, for the reason in failure
	failure error
	client  *journal.Client
	calls   int
	figures int
	claimed map[string]bool
}

func openSessionLog(state journal.State, start journal.Start, log *slog.Logger) *sessionLog {
	s := &sessionLog{state: state, start: start, log: log, claimed: map[string]bool{}}
	s.ensureJournal()
	return s
}

// ensureJournal makes a journal where the last attempt failed, or the folder has been deleted.
func (s *sessionLog) ensureJournal() {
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

func (s *sessionLog) append(record journal.Record) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.appendLocked(record)
}

func (s *sessionLog) appendLocked(record journal.Record) error {
	if s.writer == nil {
		return s.failure
	}
	return s.writer.Append(record)
}

func (s *sessionLog) nameClient(client journal.Client) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.knowsClient.Swap(true) {
		s.client = &client
		_ = s.appendLocked(journal.Record{Client: s.client})
	}
}

// startCall journals a call under the next ID, which it returns.
func (s *sessionLog) startCall(call journal.Call) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.ensureJournal()
	s.calls++
	call.ID = s.calls
	return call.ID, s.appendLocked(journal.Record{Call: &call})
}

func (s *sessionLog) callCount() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.calls
}

func (s *sessionLog) folder() (journal.Session, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.writer == nil {
		return "", s.failure
	}
	return s.writer.Session(), nil
}

func (s *sessionLog) nextFigure() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.figures++
	return s.figures
}

// saveFile stores one of a figure's files, and returns its path.
func (s *sessionLog) saveFile(figure int, kind journal.FileKind, data []byte) (string, error) {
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

func (s *sessionLog) stopRequested(call int) bool {
	folder, err := s.folder()
	return err == nil && os.Remove(folder.StopPath(call)) == nil
}

// claimNotes returns up to limit waiting notes, which no other call then gets. Pass them to settleNotes.
func (s *sessionLog) claimNotes(limit int) []figure.Note {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.writer == nil {
		return nil
	}
	notes, err := journal.SentNotes(s.writer.Session(), func(id string) bool { return s.claimed[id] })
	if err != nil {
		s.log.Warn("cannot read a note", "error", err)
	}
	notes = notes[:min(len(notes), limit)]
	for _, note := range notes {
		s.claimed[note.ID] = true
	}
	return notes
}

// settleNotes tells the viewer that a call's reply has delivered notes, or else lets them wait for the next.
func (s *sessionLog) settleNotes(call int, notes []figure.Note, delivered bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, note := range notes {
		if s.claimed[note.ID] = delivered; delivered {
			_ = s.appendLocked(journal.Record{Delivered: &journal.Delivered{Note: note.ID, Call: call}})
		}
	}
}

func (s *sessionLog) close() {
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
