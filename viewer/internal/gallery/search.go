package gallery

import (
	"context"
	"slices"
	"strings"
	"time"

	"nelson-mcp/internal/journal"
)

// search looks through the journals themselves, since code and output are not kept in memory.
type search struct {
	text    string // in lower case
	scope   scope
	ctx     context.Context
	cancel  context.CancelFunc
	hits    map[hit]bool
	stale   bool // hits are the previous text's, which avoids a flicker at each key
	covered map[*Session]int64
	busy    bool
}

type hit struct {
	session *Session
	call    int
}

// scope returns the call that a record belongs to, and the texts in it to search.
type scope func(journal.Record) (call int, texts []string)

func inCode(r journal.Record) (int, []string) {
	if r.Call == nil {
		return 0, nil
	}
	return r.Call.ID, []string{r.Call.Code}
}

func inAnyText(r journal.Record) (int, []string) {
	switch {
	case r.Call != nil:
		return r.Call.ID, []string{r.Call.Tool, r.Call.Code, string(r.Call.Arguments)}
	case r.Output != nil:
		return r.Output.Call, []string{r.Output.Text}
	case r.Result != nil:
		return r.Result.Call, []string{r.Result.Output, r.Result.Error}
	}
	return 0, nil
}

func (s *search) found(call *Call) bool { return call != nil && s.hits[hit{call.Session, call.ID}] }

// Searching reports whether a text filter may still find more.
func (g *Gallery) Searching() bool {
	return g.figureSearch != nil && g.figureSearch.busy || g.logSearch != nil && g.logSearch.busy
}

// searchFor returns the search that replaces old, or nil where there is no text.
func (g *Gallery) searchFor(old *search, text string, scope scope) *search {
	text = strings.ToLower(strings.TrimSpace(text))
	s := &search{text: text, scope: scope, stale: true, covered: map[*Session]int64{}}
	if old != nil {
		if old.text == text {
			return old
		}
		old.cancel()
		s.hits = old.hits
	}
	if text == "" {
		return nil
	}
	s.ctx, s.cancel = context.WithCancel(g.ctx)
	g.continueSearch(s)
	return s
}

// stretch is a part of a journal.
type stretch struct {
	session  *Session
	from, to int64
}

// continueSearch goes through what the journals have gained since s last ran.
func (g *Gallery) continueSearch(s *search) {
	if s == nil || s.busy || s.ctx.Err() != nil {
		return
	}
	var stretches []stretch
	for _, session := range g.sessions {
		if from := s.covered[session]; from < session.read {
			stretches = append(stretches, stretch{session, from, session.read})
			s.covered[session] = session.read
		}
	}
	if len(stretches) == 0 {
		return
	}
	slices.SortFunc(stretches, func(a, b stretch) int { return newestFirst(a.session, b.session) })
	s.busy = true
	g.workers.Go(func() {
		s.scan(stretches, func(hits []hit, done bool) {
			g.deliver(func() {
				if s.stale {
					s.hits, s.stale = map[hit]bool{}, false
				}
				for _, h := range hits {
					s.hits[h] = true
				}
				s.busy = !done
				g.continueSearch(s)
			})
		})
	})
}

func (s *search) scan(stretches []stretch, send func(hits []hit, done bool)) {
	var hits []hit
	sent := time.Now()
	for _, part := range stretches {
		// The follower reports a journal that cannot be read.
		_, _ = part.session.Folder.Read(journal.Progress{Offset: part.from}, func(record journal.Record, offset int64) bool {
			call, texts := s.scope(record)
			if slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(strings.ToLower(text), s.text) }) {
				hits = append(hits, hit{part.session, call})
			}
			return offset < part.to && s.ctx.Err() == nil
		})
		if s.ctx.Err() != nil {
			return
		}
		if time.Since(sent) > loadSlice {
			send(hits, false)
			hits, sent = nil, time.Now()
		}
	}
	send(hits, true)
}
