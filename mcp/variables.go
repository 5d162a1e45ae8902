package mcp

import (
	"context"
	"time"

	"nelson-mcp/internal/journal"
)

const (
	// The variables are listed in a pause between calls, so that no call pays for it.
	listVariablesAfter = 200 * time.Millisecond
	// lookForViewerAfter is how soon a viewer that opens later gets them.
	lookForViewerAfter   = 2 * time.Second
	listVariablesTimeout = 10 * time.Second
)

// variableLister stores the session's variables for the viewer, while one runs.
type variableLister struct {
	server *server
	timer  *time.Timer
}

func (v *variableLister) start(s *server) {
	v.server, v.timer = s, time.AfterFunc(time.Hour, v.list)
	v.timer.Stop()
}

func (v *variableLister) listSoon() { v.timer.Reset(listVariablesAfter) }

func (v *variableLister) list() {
	s := v.server
	select {
	case s.jobs.turn <- struct{}{}:
		defer func() { <-s.jobs.turn }()
	default:
		return // the running job will ask again
	}
	if !journal.ViewerRunning(s.State) {
		v.timer.Reset(lookForViewerAfter)
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), listVariablesTimeout)
	defer cancel()
	variables, err := s.engine.Preview(ctx, maxListedVariables)
	if session, folderErr := s.journal.folder(); err == nil && folderErr == nil {
		err = session.SaveVariables(variables)
	}
	if err != nil {
		s.Log.Warn("cannot list the variables for the viewer", "error", err)
	}
}
