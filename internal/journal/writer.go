package journal

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

// Writer appends to one session's journal. It is safe for concurrent use.
type Writer struct {
	session Session
	lock    *flock.Flock

	mu   sync.Mutex
	file *os.File
	torn bool // the last write failed, perhaps in mid-line
}

// Create starts a session, which is live until Close or the end of the process.
func Create(state State, start Start) (*Writer, error) {
	id := time.Now().UTC().Format("20060102-150405.000-") + strings.ToLower(rand.Text()[:6])
	session := Session(filepath.Join(state.SessionsDir(), id))
	w := &Writer{session: session, lock: flock.New(session.lockPath(), flock.SetPermissions(FileMode))}
	if err := w.open(start); err != nil {
		w.Discard()
		return nil, err
	}
	return w, nil
}

func (w *Writer) open(start Start) (err error) {
	for _, dir := range []string{w.session.FiguresDir(), w.session.InboxDir()} {
		if err := os.MkdirAll(dir, FolderMode); err != nil {
			return err
		}
	}
	// The lock comes first: a journal without a held lock is a dead session's.
	if err := w.lock.Lock(); err != nil {
		return err
	}
	w.file, err = os.OpenFile(w.session.JournalPath(), os.O_WRONLY|os.O_CREATE|os.O_EXCL|os.O_APPEND, FileMode)
	if err != nil {
		return err
	}
	start.Format = Format
	return w.Append(Record{Start: &start})
}

// Session returns the folder that w writes to.
func (w *Writer) Session() Session { return w.session }

// Append adds a record in a single write, stamped with the time unless it has one.
func (w *Writer) Append(record Record) error {
	if record.Time.IsZero() {
		record.Time = time.Now()
	}
	line, err := json.Marshal(record)
	if err != nil {
		return err
	}
	line = append(line, '\n')

	w.mu.Lock()
	defer w.mu.Unlock()
	if w.torn {
		line = append([]byte{'\n'}, line...)
	}
	_, err = w.file.Write(line)
	w.torn = err != nil
	return err
}

// Close ends the session.
func (w *Writer) Close() error {
	return errors.Join(w.Append(Record{End: &End{}}), w.file.Close(), w.lock.Close())
}

// Discard ends the session and removes its folder.
func (w *Writer) Discard() {
	_ = w.file.Close()
	_ = w.lock.Close()
	_ = os.RemoveAll(string(w.session))
}
