package mcp

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"time"
)

var (
	errStoppedByAgent = errors.New("stop_nelson stopped this call")
	errRestarted      = errors.New("restart_nelson ended this call")
)

// job is the work of a call that uses the engine. It goes on if the call is handed back.
type job struct {
	call      *call
	interrupt context.CancelCauseFunc
	// done is closed once result is set.
	done   chan struct{}
	result result
}

// jobRunner runs one job at a time.
type jobRunner struct {
	// turn is full while a job runs, or the variables are being listed.
	turn chan struct{}

	// mu also orders a job's end and its hand-back, so that just one of them tells the result.
	mu      sync.Mutex
	running *job
}

func (r *jobRunner) current() *job {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.running
}

// interrupt stops the running job, if any, and returns it.
func (r *jobRunner) interrupt(cause error) *job {
	j := r.current()
	if j != nil {
		j.interrupt(cause)
	}
	return j
}

// awaitTurn waits for a call that was handed back, for as long as c's own reply can.
func (c *call) awaitTurn(ctx context.Context, restart bool) error {
	jobs := &c.server.jobs
	var due <-chan time.Time
	if restart {
		jobs.interrupt(errRestarted) // it ends within seconds, by force if need be
	} else {
		due = c.replyDue()
	}
	ctx, done := c.watch(ctx, c.restartTimeout)
	defer done()
	for {
		select {
		case jobs.turn <- struct{}{}:
			return nil
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-due:
			if j := jobs.current(); j != nil {
				return fmt.Errorf("this call did not run, since an earlier %s is still running, after %v. "+
					"Call wait_for_nelson until that ends, or stop_nelson, and then send this again", j.call.tool, j.call.elapsed())
			}
			due = time.After(watchInterval)
		}
	}
}

// runJob does work in the turn that c holds, and returns its result, or hands the call back when the reply is due.
func (c *call) runJob(ctx context.Context, work func(context.Context) result) result {
	j := c.startJob(ctx, work)
	defer context.AfterFunc(ctx, func() { j.interrupt(context.Canceled) })()
	select {
	case <-j.done:
	case <-c.replyDue():
		if j.handBack() {
			// A cancellation from here on does not stop the job: some clients send one after every reply.
			return j.soFar(c)
		}
		<-j.done
	}
	return c.server.untold.tell(j)
}

func (c *call) startJob(ctx context.Context, work func(context.Context) result) *job {
	s := c.server
	cancelled := ctx.Err()
	ctx, interrupt := context.WithCancelCause(context.WithoutCancel(ctx))
	if cancelled != nil {
		interrupt(cancelled)
	}
	j := &job{call: c, interrupt: interrupt, done: make(chan struct{})}
	s.jobs.mu.Lock()
	s.jobs.running = j
	s.jobs.mu.Unlock()
	go func() {
		defer j.end()
		defer func() { // the transport recovers only a handler's own goroutine
			if value := recover(); value != nil {
				s.Log.Error("a tool panicked", "tool", c.tool, "panic", value, "stack", string(debug.Stack()))
				j.result = conclude(c, reply[struct{}]{}, fmt.Errorf("internal error in %s, please report it: %v", c.tool, value))
			}
		}()
		j.result = work(ctx)
	}()
	return j
}

func (j *job) end() {
	s := j.call.server
	j.interrupt(nil)
	s.jobs.mu.Lock()
	s.jobs.running = nil
	if j.call.replied.Load() {
		s.untold.add(j)
	}
	s.jobs.mu.Unlock()
	s.variables.listSoon()
	<-s.jobs.turn
	close(j.done)
}

// handBack reports whether the job was still running, and so now runs unattended.
func (j *job) handBack() bool {
	jobs := &j.call.server.jobs
	jobs.mu.Lock()
	defer jobs.mu.Unlock()
	if jobs.running != j {
		return false
	}
	j.call.restartTimeout()
	j.call.replied.Store(true)
	return true
}

// soFar is what a call that waited is told of a job that still runs.
func (j *job) soFar(waiter *call) result {
	r := result{body: envelope{Success: true, Duration: waiter.seconds()}, running: new(true)}
	r.body.Output, r.body.OutputTruncated = j.call.output.takeRecent()
	r.notices = []string{fmt.Sprintf("%s is still running, after %v: call wait_for_nelson for its result, or stop_nelson to interrupt it.",
		j.call.tool, j.call.elapsed())}
	return r
}
