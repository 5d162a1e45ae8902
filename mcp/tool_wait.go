package mcp

import (
	"context"
	"time"
)

const (
	// defaultWait is for a client whose limit is not known. It is under that of any known one.
	defaultWait = 50 * time.Second
	maxWait     = time.Hour
	// firstFrameWait gives the code time to draw, where no frames were being taken.
	firstFrameWait = 2 * time.Second
)

type waitInput struct {
	WaitSeconds  *float64 `json:"wait_seconds,omitempty" jsonschema:"Return after this long at the latest; by default as long as your client allows"`
	IncludeFrame bool     `json:"include_frame,omitempty" jsonschema:"If it is still running, return the figure as of its latest drawnow or pause"`
}

func (s *server) addWaitTools() {
	addResultTool[waitInput, executionData](s, declaration{
		name: "wait_for_nelson", title: "Wait for a running call",
		description: "Wait for a call that replied with data.running. Returns its new output if it is still running (then call this again), " +
			"or its whole result once it has ended.",
	}, waitForJob)
	addResultTool[struct{}, executionData](s, declaration{
		name: "stop_nelson", title: "Stop the running call",
		description: "Interrupt the code that is running, and return its output and figures so far. Variables are kept.",
		effect:      restarts,
	}, stopJob)
}

func nothingRunning(c *call) result {
	r := conclude(c, reply[struct{}]{output: "Nothing is running."}, nil)
	r.running = new(false)
	return r
}

func waitForJob(ctx context.Context, c *call, in waitInput) result {
	s := c.server
	j := s.jobs.current()
	if j == nil {
		j = s.untold.lastUncollected()
	}
	seconds := maxWait.Seconds()
	if in.WaitSeconds != nil {
		seconds = *in.WaitSeconds
	} else if c.replyBy.IsZero() {
		seconds = defaultWait.Seconds()
	}
	if j != nil && in.IncludeFrame && !j.call.frames.asked.Swap(true) && seconds >= 0 {
		seconds = max(seconds, firstFrameWait.Seconds())
	}
	wait, err := c.allowedWait(seconds, maxWait)
	switch {
	case err != nil:
		return conclude(c, reply[struct{}]{}, err)
	case j == nil:
		return nothingRunning(c)
	case c.awaitJob(ctx, j, time.After(wait)):
		return c.relay(s.untold.tell(j), j.call.tool+" has ended.")
	case ctx.Err() != nil: // the job runs on, and keeps its new output for the next wait
		return conclude(c, reply[struct{}]{}, context.Cause(ctx))
	}
	r := j.soFar(c)
	if in.IncludeFrame {
		c.attachFrame(j.call, &r)
	}
	return c.relay(r, j.call.tool+" is still running.")
}

func stopJob(ctx context.Context, c *call, _ struct{}) result {
	j := c.server.jobs.interrupt(errStoppedByAgent)
	switch {
	case j == nil:
		return nothingRunning(c)
	case !c.awaitJob(ctx, j, c.replyDue()):
		return c.relay(j.soFar(c), j.call.tool+" is being stopped.")
	case !j.call.replied.Load(): // its own reply has the result
		r := conclude(c, reply[struct{}]{output: j.summary()}, nil)
		r.running = new(false)
		return r
	}
	// The stop has worked, though the call has not.
	r := c.server.untold.tell(j)
	if r.failure != nil {
		r.notices = append([]string{r.body.Error + "."}, r.notices...)
	}
	r.failure, r.body.Success, r.body.Error, r.body.ErrorTruncated = nil, true, "", false
	return c.relay(r, j.call.tool+" has ended.")
}

// awaitJob reports whether j has ended. It does not time out while it is waited for.
func (c *call) awaitJob(ctx context.Context, j *job, due <-chan time.Time) bool {
	attend := func() {
		c.restartTimeout()
		j.call.restartTimeout()
	}
	attend()
	ctx, done := c.watch(ctx, attend)
	defer done()
	select {
	case <-j.done:
	case <-due:
	case <-ctx.Done():
	}
	select {
	case <-j.done:
		return true
	default:
		return false
	}
}

// relay ends c with another call's result. The journal has that under the other call, and gets only a remark.
func (c *call) relay(r result, remark string) result {
	c.end(envelope{Output: remark, Duration: c.seconds()}, nil)
	if r.running == nil {
		r.running = new(false)
	}
	return r
}
