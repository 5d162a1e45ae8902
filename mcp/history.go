package mcp

import (
	"context"
	"time"

	"nelson-mcp/internal/journal"
)

const trimInterval = 30 * time.Second

// trimHistory keeps the history within its cap where no viewer does: at the start, and then after calls.
func (s *server) trimHistory(ctx context.Context) {
	for seen, tick := -1, time.Tick(trimInterval); ; {
		if calls := s.journal.callCount(); calls != seen {
			seen = calls
			if err := journal.TrimHistory(s.State); err != nil {
				s.Log.Warn("old history is not removed", "error", err)
			}
		}
		select {
		case <-ctx.Done():
			return
		case <-tick:
		}
	}
}
