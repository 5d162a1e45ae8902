//go:build linux

package main

import (
	"encoding/json"
	"path/filepath"

	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/journal"
)

// A ledger is what one journal says.
type ledger struct {
	// requests lists the requests' IDs in the order in which their calls started.
	requests []int
	// results counts the results of each request.
	results map[int]int
	figures map[string]bool
	ended   bool
}

func (s *soak) readJournal(session journal.Session) ledger {
	l := ledger{results: map[int]int{}, figures: map[string]bool{}}
	progress, err := session.Read(journal.Progress{}, func(record journal.Record, offset int64) bool {
		s.check((offset == 0) == (record.Start != nil), "%s does not have one start record, first", session.ID())
		switch {
		case record.Call != nil:
			var arguments struct {
				Request int `json:",string"`
			}
			s.check(json.Unmarshal(record.Call.Arguments, &arguments) == nil, "%s: call %d has lost its arguments", session.ID(), record.Call.ID)
			l.requests = append(l.requests, arguments.Request)
			s.check(record.Call.ID == len(l.requests), "%s: call number %d has the ID %d", session.ID(), len(l.requests), record.Call.ID)
		case record.Result != nil:
			started := record.Result.Call >= 1 && record.Result.Call <= len(l.requests)
			s.check(started, "%s has a result of call %d, which has not started", session.ID(), record.Result.Call)
			if started {
				l.results[l.requests[record.Result.Call-1]]++
			}
		case record.Figure != nil:
			l.figures[session.FigurePath(record.Figure.ID, journal.PNG)] = true
		}
		l.ended = record.End != nil
		return true
	})
	s.check(err == nil && progress.Damaged == 0, "%s has %d damaged lines (%v)", session.ID(), progress.Damaged, err)
	return l
}

// audit compares what an agent was told with what is stored: each answered call
// is journalled once and in order, and each figure is whole.
func (s *soak) audit(a *agent) ledger {
	if len(a.figures) == 0 {
		return ledger{} // nothing tells which session was its own
	}
	session := journal.Session(filepath.Dir(filepath.Dir(a.figures[0])))
	l := s.readJournal(session)
	starts, lastOrdered := map[int]int{}, 0
	for _, id := range l.requests {
		starts[id]++
		if t, answered := a.answered[id]; answered && !t.unordered {
			s.check(id > lastOrdered, "%s has request %d after %d", session.ID(), id, lastOrdered)
			lastOrdered = id
		}
	}
	for id := range a.answered {
		s.check(starts[id] == 1 && l.results[id] == 1, "%s has %d starts and %d results of request %d", session.ID(), starts[id], l.results[id], id)
	}
	for _, path := range a.figures {
		_, err := figure.Load(path)
		s.check(err == nil, "%s is lost: %v", path, err)
		s.check(l.figures[path], "%s is in no journal", path)
	}
	return l
}
