// Package report exports a session, as a script or as a web page.
package report

import (
	"maps"
	"slices"
	"time"

	"nelson-mcp/internal/journal"
)

// Session is what to export.
type Session struct {
	Folder journal.Session
	// Title, Engine, Workspace and Started head the export.
	Title, Engine, Workspace string
	Started                  time.Time
	// Figures lists the pictures of each call, by its ID.
	Figures map[int][]Figure
}

// Figure is a PNG file with its caption.
type Figure struct{ Path, Title string }

// step is a call with its result, which is nil if it has none.
type step struct {
	journal.Call
	Time   time.Time
	Result *journal.Result
}

// eachStep visits the calls in the order that they ended, which is the order
// that the engine ran them, and then those that never did.
func (s Session) eachStep(visit func(step) error) error {
	unfinished := map[int]step{}
	var failure error
	_, err := s.Folder.Read(journal.Progress{}, func(record journal.Record, _ int64) bool {
		if record.Call != nil {
			unfinished[record.Call.ID] = step{Call: *record.Call, Time: record.Time}
		} else if record.Result != nil {
			if finished, ok := unfinished[record.Result.Call]; ok {
				delete(unfinished, finished.ID)
				finished.Result = record.Result
				failure = visit(finished)
			}
		}
		return failure == nil
	})
	if err != nil {
		return err
	}
	for _, id := range slices.Sorted(maps.Keys(unfinished)) {
		if failure == nil {
			failure = visit(unfinished[id])
		}
	}
	return failure
}
