package mcp

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/journal"
	"nelson-mcp/internal/truncate"
	"nelson-mcp/mcp/internal/stdio"
)

const (
	// What a journal keeps of one call, whatever the client may be sent.
	maxJournalText      = 200_000
	maxJournalArguments = 1 << 20

	watchInterval    = 100 * time.Millisecond
	progressInterval = time.Second
)

var (
	errStopped  = errors.New("the user stopped this call in the viewer")
	errTimedOut = errors.New("the call timed out")
)

// call is one use of a tool, from its arrival to its result.
type call struct {
	server  *server
	request *sdk.CallToolRequest
	tool    string
	began   time.Time
	id      int // 0 until start

	notices []string
	notes   []figure.Note
	// afterwards runs once the result is journalled.
	afterwards func()
}

func (s *server) newCall(request *sdk.CallToolRequest) *call {
	return &call{server: s, request: request, tool: request.Params.Name, began: time.Now()}
}

// notice tells the agent of something beside the tool's own work.
func (c *call) notice(text string) {
	if !slices.Contains(c.notices, text) {
		c.notices = append(c.notices, text)
	}
}

// start makes the call appear in the viewer.
func (c *call) start(code string, stoppable bool) {
	record := journal.Call{Tool: c.tool, Code: code, Stoppable: stoppable}
	if arguments := c.request.Params.Arguments; len(arguments) <= maxJournalArguments {
		record.Arguments = arguments
	}
	var err error
	c.id, err = c.server.journal.startCall(record)
	c.noticeUnsaved(err)
}

func (c *call) end(ctx context.Context, body envelope, failure error) {
	if c.id == 0 {
		c.start("", false)
	}
	result := journal.Result{Call: c.id, Outcome: outcomeOf(failure), Seconds: body.Duration}
	result.Output, _ = truncate.Text(body.Output, maxJournalText)
	result.Error, _ = truncate.Text(body.Error, maxJournalText)
	c.noticeUnsaved(c.server.journal.append(journal.Record{Result: &result}))
	if result.Outcome != journal.Cancelled { // nobody reads a cancelled call's result
		c.takeNotes()
	}
	if log, id, notes := c.server.journal, c.id, c.notes; len(notes) > 0 {
		stdio.OnDelivery(ctx, func(delivered bool) { log.settleNotes(id, notes, delivered) })
	}
	c.server.idle.Reset(releaseMemoryAfter)
	if c.afterwards != nil {
		c.afterwards()
	}
}

func outcomeOf(failure error) journal.Outcome {
	switch {
	case failure == nil:
		return journal.Succeeded
	case errors.Is(failure, errStopped):
		return journal.Stopped
	case errors.Is(failure, errTimedOut):
		return journal.TimedOut
	case errors.Is(failure, context.Canceled):
		return journal.Cancelled
	default:
		return journal.Failed
	}
}

func (c *call) noticeUnsaved(err error) {
	if err != nil {
		c.notice(fmt.Sprintf("This call could not be saved to the viewer's log: %v. Free some space in %s, or make it writable.", err, c.server.State))
	}
}

// takeNotes claims the user's waiting notes for this call's result.
func (c *call) takeNotes() {
	c.notes = append(c.notes, c.server.journal.claimNotes(maxNotesPerResult-len(c.notes))...)
}

// watch looks after a call that may take long, until done is called: it sends
// progress, and calls tick often. The context ends, with a cause, at the
// time-out and when the user presses Stop.
func (c *call) watch(ctx context.Context, tick func()) (watched context.Context, done func()) {
	watched, cancel := context.WithCancelCause(ctx)
	quit, finished := make(chan struct{}), make(chan struct{})
	// Most calls end before the first tick, and so cost no goroutine.
	first := time.AfterFunc(watchInterval, func() {
		defer close(finished)
		ticker := time.NewTicker(watchInterval)
		defer ticker.Stop()
		for reported := c.began; ; {
			tick()
			if cause := c.reasonToStop(); cause != nil {
				cancel(cause)
			}
			if time.Since(reported) >= progressInterval {
				reported = time.Now()
				c.reportProgress(ctx)
			}
			select {
			case <-quit:
				return
			case <-ticker.C:
			}
		}
	})
	return watched, func() {
		close(quit)
		if !first.Stop() {
			<-finished
		}
		cancel(nil)
	}
}

func (c *call) reasonToStop() error {
	if limit := c.server.Options.CallTimeout; limit > 0 && time.Since(c.began) >= limit {
		return fmt.Errorf("%w after %v (--call-timeout)", errTimedOut, limit)
	}
	if c.server.journal.stopRequested(c.id) {
		return errStopped
	}
	return nil
}

func (c *call) reportProgress(ctx context.Context) {
	token := c.request.Params.GetProgressToken()
	if token == nil || ctx.Err() != nil {
		return
	}
	elapsed := time.Since(c.began)
	_ = c.request.Session.NotifyProgress(ctx, &sdk.ProgressNotificationParams{ // the result matters, not this
		ProgressToken: token,
		Progress:      elapsed.Seconds(),
		Message:       fmt.Sprintf("%s has run for %v", c.tool, elapsed.Round(time.Second)),
	})
}
