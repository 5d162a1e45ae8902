package mcp

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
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
	// replyBy is when the client must have a reply. It is zero if there is no limit.
	replyBy time.Time
	// replied is set once the call has been handed back, and its request is over.
	replied atomic.Bool
	output  callOutput
	frames  callFrames

	// mu lets other goroutines read id, and guards lastWait.
	mu       sync.Mutex
	id       int // 0 until start
	lastWait time.Time

	notices []string
	// run is set if the call has code for the session's engine.
	run *journal.Run
	// notes go with the reply, and belong to the request's goroutine.
	notes []figure.Note
	// afterwards runs once the result is journalled.
	afterwards func()
}

func (s *server) newCall(ctx context.Context, request *sdk.CallToolRequest) *call {
	c := &call{server: s, request: request, tool: request.Params.Name, began: time.Now(), lastWait: time.Now()}
	c.output.whole.Limit = s.Options.MaxOutput
	if limit := replyWithin(s.Options.ReplyWithin, request.ClientInfo()); limit > 0 {
		c.replyBy = stdio.Arrival(ctx).Add(limit)
	}
	return c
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
	id, err := c.server.journal.startCall(record)
	c.noticeUnsaved(err)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.id = id
}

func (c *call) journalID() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.id
}

// end journals the call's result. Each call comes here once.
func (c *call) end(body envelope, failure error) {
	if c.id == 0 {
		c.start("", false)
	}
	result := journal.Result{Call: c.id, Outcome: outcomeOf(failure), Seconds: body.Duration, Run: c.run}
	result.Output, _ = truncate.Text(body.Output, maxJournalText)
	result.Error, _ = truncate.Text(body.Error, maxJournalText)
	c.noticeUnsaved(c.server.journal.append(journal.Record{Result: &result}))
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
	case errors.Is(failure, context.Canceled), errors.Is(failure, errStoppedByAgent), errors.Is(failure, errRestarted):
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

// takeNotes claims the user's waiting notes for this call's reply.
func (c *call) takeNotes() {
	c.notes = append(c.notes, c.server.journal.claimNotes(maxNotesPerResult-len(c.notes))...)
}

func (c *call) elapsed() time.Duration { return time.Since(c.began).Round(100 * time.Millisecond) }

// replyDue returns a channel that gets a value when the reply can wait no longer.
// A call whose time went by in the queue still gets a moment, which is enough for most.
func (c *call) replyDue() <-chan time.Time {
	if c.replyBy.IsZero() {
		return nil
	}
	return time.After(max(time.Until(c.replyBy), watchInterval))
}

// allowedWait cuts a wait that the agent asked for to the time that is left for the reply.
func (c *call) allowedWait(seconds float64, most time.Duration) (time.Duration, error) {
	if seconds < 0 {
		return 0, errors.New("wait_seconds must not be negative")
	}
	if !c.replyBy.IsZero() {
		most = min(most, c.replyBy.Sub(c.began).Round(time.Millisecond))
	}
	return time.Duration(min(seconds, most.Seconds()) * float64(time.Second)), nil
}

// restartTimeout has --call-timeout count from now.
func (c *call) restartTimeout() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.lastWait = time.Now()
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
	c.mu.Lock()
	unattended := time.Since(c.lastWait)
	c.mu.Unlock()
	switch limit := c.server.Options.CallTimeout; {
	case limit > 0 && unattended >= limit && c.replied.Load():
		return fmt.Errorf("%w, as nobody had waited for it in %v (--call-timeout)", errTimedOut, limit)
	case limit > 0 && unattended >= limit:
		return fmt.Errorf("%w after %v (--call-timeout)", errTimedOut, limit)
	case c.server.journal.stopRequested(c.journalID()):
		return errStopped
	}
	return nil
}

func (c *call) reportProgress(ctx context.Context) {
	token := c.request.Params.GetProgressToken()
	if token == nil || ctx.Err() != nil || c.replied.Load() {
		return
	}
	elapsed := time.Since(c.began)
	_ = c.request.Session.NotifyProgress(ctx, &sdk.ProgressNotificationParams{ // the result matters, not this
		ProgressToken: token,
		Progress:      elapsed.Seconds(),
		Message:       fmt.Sprintf("%s has run for %v", c.tool, elapsed.Round(time.Second)),
	})
}
