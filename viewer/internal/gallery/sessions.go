package gallery

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"time"
)

func (g *Gallery) applyJournals(news journalNews) {
	var calls []*Call
	var figures []*Figure
	var sessionsChanged bool
	for _, d := range news.digests {
		s := g.sessions[d.session]
		if s == nil {
			s = &Session{Folder: d.session, Started: d.last, running: map[int]*Call{}, delivered: map[string]bool{}}
			g.sessions[d.session] = s
		}
		sessionsChanged = sessionsChanged || d.start != nil || s.Live != d.live
		if ended := s.absorb(d); s.seenLive && !news.stored {
			g.ended = append(g.ended, slices.DeleteFunc(ended, func(c *Call) bool { return !c.RunsCode() })...)
		}
		calls, figures = append(calls, d.calls...), append(figures, d.figures...)
		g.live = slices.DeleteFunc(g.live, func(other *Session) bool { return other == s })
		if s.Live {
			g.live = append(g.live, s)
		}
		g.reportFaults(s, d)
	}
	g.calls = merge(g.calls, calls, compareCalls)
	g.addFigures(figures, news.stored)

	var gone []*Session
	for _, folder := range news.gone {
		if s := g.sessions[folder]; s != nil {
			gone = append(gone, s)
		}
	}
	g.forget(gone)
	if sessionsChanged || len(gone) > 0 {
		g.attribute(g.figures)
		g.syncWatches()
	} else if len(calls) > 0 { // a file may be seen before the call that saved it
		since, _ := slices.BinarySearchFunc(g.figures, calls[0].Time.Add(-clockSlack), func(f *Figure, t time.Time) int { return f.Time.Compare(t) })
		g.attribute(g.figures[since:])
	}
	g.history.grown = true
	g.continueSearch(g.figureSearch)
	g.continueSearch(g.logSearch)
	if news.loaded {
		g.finishLoading()
	}
}

func (g *Gallery) reportFaults(s *Session, d *digest) {
	if d.err != nil && !errors.Is(d.err, fs.ErrNotExist) {
		g.report("A session cannot be shown: " + d.err.Error())
	}
	if d.notesErr != nil {
		g.report("A note cannot be shown: " + d.notesErr.Error())
	}
	s.DamagedLines = d.progress.Damaged
	if s.DamagedLines > 0 && s.seenLive {
		g.report(fmt.Sprintf("The journal of “%s” has damaged lines, which are left out.", s.Name()))
	}
}

// absorb returns the calls that have ended.
func (s *Session) absorb(d *digest) (ended []*Call) {
	if d.start != nil {
		s.Start, s.Started = *d.start, d.started
	}
	if d.client != "" {
		s.Client = d.client
	}
	if d.last.After(s.last) {
		s.last = d.last
	}
	s.Live, s.seenLive, s.read = d.live, s.seenLive || d.live, d.progress.Offset

	for _, call := range d.calls {
		call.Session = s
		s.running[call.ID] = call
	}
	s.calls = merge(s.calls, d.calls, func(a, b *Call) int { return a.ID - b.ID })
	for id, text := range d.output {
		if call := s.running[id]; call != nil {
			call.output = tail(call.output + text)
		}
	}
	for _, r := range d.results {
		if call := s.running[r.call]; call != nil {
			call.State, call.Duration, call.resultOffset, call.output = r.state, r.duration, r.offset, ""
			delete(s.running, r.call)
			ended = append(ended, call)
		}
	}
	if !s.Live {
		for _, call := range s.running {
			call.State, ended = Lost, append(ended, call)
		}
		s.running = map[int]*Call{}
	}
	s.files = d.files
	for _, call := range s.running {
		call.hasFrame = call.hasFrame || s.files.hasFrame && call.RunsCode()
	}

	s.figures = merge(s.figures, d.figures, func(a, b *Figure) int { return a.id - b.id })
	for _, f := range d.figures {
		s.place(f)
	}
	for _, vectors := range d.vectors {
		if f := s.figure(vectors.Figure); f != nil {
			f.vectors = vectors
		}
	}
	s.notes = append(s.notes, d.notes...)
	for _, id := range d.delivered {
		s.delivered[id] = true
	}
	return ended
}

// place ties a figure to its call and to its earlier revisions. An agent that
// redraws a figure from scratch keeps its title, so the title makes a family too.
func (s *Session) place(f *Figure) {
	f.Session, f.Call = s, s.call(f.callID)
	switch first := s.figure(f.revisionOf); {
	case first != nil && first != f:
		f.family = first.family
	case f.Title != "":
		f.family = s.Folder.ID() + " " + f.Title
	default:
		f.family = f.key()
	}
	if f.Title == "" {
		f.Title = "Figure " + strconv.Itoa(f.id)
	} else if f.Call != nil && f.Call.Tool == "create_nelson_plot" {
		f.Call.Drew = f.Title
	}
}

// forget drops sessions whose folders are gone.
func (g *Gallery) forget(sessions []*Session) {
	if len(sessions) == 0 {
		return
	}
	gone := map[*Session]bool{}
	for _, s := range sessions {
		gone[s], s.Live = true, false
		delete(g.sessions, s.Folder)
	}
	g.live = slices.DeleteFunc(g.live, func(s *Session) bool { return gone[s] })
	g.calls = slices.DeleteFunc(g.calls, func(c *Call) bool { return gone[c.Session] })
	g.dropFigures(func(f *Figure) bool { return f.Source == "" && gone[f.Session] })
	for _, f := range g.figures {
		if gone[f.Session] {
			f.Session, f.Call = nil, nil
		}
	}
	if gone[g.figureFilter.Session] {
		g.figureFilter.Session = nil
	}
	if gone[g.logFilter.Session] {
		g.logFilter.Session = nil
	}
}
