package journal

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"nelson-mcp/internal/figure"
)

// Megabyte is the unit of the cap on the history.
const Megabyte = 1_000_000

// History is what a state folder held when it was measured.
type History struct {
	bytes int64
	// sessions and copies are those that may be removed.
	sessions []storedSession
	copies   []storedFigure
}

type storedSession struct {
	folder       Session
	bytes        int64
	began, ended time.Time
	// figures are oldest first.
	figures []storedFigure
}

type storedFigure struct {
	key   string
	paths []string
	bytes int64
	// added and written are a copy's: when it was made, and when its original was.
	added, written time.Time
}

// MeasureHistory reads the sizes of all that is stored. What cannot be read is left alone.
func MeasureHistory(state State) History {
	var h History
	sessions, _ := state.Sessions()
	for _, folder := range sessions {
		live := folder.Live()
		session := measureSession(folder)
		h.bytes += session.bytes
		_, err := folder.Read(Progress{}, func(first Record, _ int64) bool {
			session.began = first.Time
			return false
		})
		if !live && err == nil { // one that cannot be read may be a newer release's
			h.sessions = append(h.sessions, session)
		}
	}
	h.copies = measureCopies(state)
	for _, stored := range h.copies {
		h.bytes += stored.bytes
	}
	return h
}

func measureSession(folder Session) storedSession {
	session, figures := storedSession{folder: folder}, map[int]storedFigure{}
	_ = filepath.WalkDir(string(folder), func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return nil
		}
		info, err := entry.Info()
		if err != nil {
			return nil
		}
		session.bytes += info.Size()
		if path == folder.JournalPath() {
			session.ended = lastRecordTime(folder, info)
		}
		number, _, _ := strings.Cut(entry.Name(), ".")
		if id, err := strconv.Atoi(number); err == nil && filepath.Dir(path) == folder.FiguresDir() {
			figures[id] = storedFigure{key: folder.FigureKey(id), paths: append(figures[id].paths, path), bytes: figures[id].bytes + info.Size()}
		}
		return nil
	})
	for _, id := range slices.Sorted(maps.Keys(figures)) {
		session.figures = append(session.figures, figures[id])
	}
	return session
}

// lastRecordTime reads only the end of a journal, where a session that was killed may have no whole record.
func lastRecordTime(folder Session, journal fs.FileInfo) time.Time {
	const tail = 1024
	last := journal.ModTime()
	_, _ = folder.Read(Progress{Offset: max(0, journal.Size()-tail)}, func(record Record, _ int64) bool {
		last = record.Time
		return true
	})
	return last
}

func measureCopies(state State) (copies []storedFigure) {
	index, _ := os.ReadFile(state.CopiesIndexPath())
	for line := range bytes.Lines(index) {
		var record CopyRecord
		err := json.Unmarshal(line, &record)
		if record.Check("") != nil {
			return nil
		}
		if info, statErr := os.Lstat(state.CopyPath(record.ID)); err == nil && statErr == nil {
			stored := storedFigure{key: CopyKey(record.ID), paths: []string{state.CopyPath(record.ID)}, bytes: info.Size(), added: record.Time, written: record.Modified}
			if record.Figure != nil {
				path := figure.PathBeside(state.CopyPath(record.ID))
				if info, err := os.Lstat(path); err == nil {
					stored.paths, stored.bytes = append(stored.paths, path), stored.bytes+info.Size()
				}
			}
			copies = append(copies, stored)
		}
	}
	return copies
}
