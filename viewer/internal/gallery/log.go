package gallery

import "slices"

// LogFilter narrows the calls. Its zero value lets all through.
type LogFilter struct {
	Session  *Session
	Failures bool
	// Text is looked for in the tool's name, arguments, code, output and error, whatever the case.
	Text string
}

type logView struct {
	logFilter LogFilter
	logSearch *search
	passed    []*Call
}

// Calls returns those that pass the filter, oldest first. The slice holds until the next change.
func (g *Gallery) Calls() []*Call {
	if g.logFilter == (LogFilter{}) {
		return g.calls
	}
	return g.passed
}

// IndexOfCall returns a call's place in Calls, or -1.
func (g *Gallery) IndexOfCall(call *Call) int {
	if call != nil {
		if i, found := slices.BinarySearchFunc(g.Calls(), call, compareCalls); found {
			return i
		}
	}
	return -1
}

// LogFilter returns the filter in force.
func (g *Gallery) LogFilter() LogFilter { return g.logFilter }

// FilterLog changes the filter.
func (g *Gallery) FilterLog(filter LogFilter) {
	g.logFilter = filter
	g.logSearch = g.searchFor(g.logSearch, filter.Text, inAnyText)
	g.changed()
}

func (g *Gallery) filterCalls() {
	filter := g.logFilter
	if filter == (LogFilter{}) {
		g.passed = nil
		return
	}
	g.passed = g.passed[:0]
	for _, call := range g.calls {
		if (filter.Session == nil || call.Session == filter.Session) &&
			(!filter.Failures || call.State.Failure()) &&
			(g.logSearch == nil || g.logSearch.found(call)) {
			g.passed = append(g.passed, call)
		}
	}
}

// RunningCalls returns the calls under way, oldest first.
func (g *Gallery) RunningCalls() []*Call {
	var running []*Call
	for _, s := range g.live {
		for _, call := range s.running {
			running = append(running, call)
		}
	}
	slices.SortFunc(running, compareCalls)
	return running
}

// Stop asks a call's server to interrupt it.
func (g *Gallery) Stop(call *Call) error {
	if !call.Stoppable() {
		return nil
	}
	if err := call.Session.Folder.RequestStop(call.ID); err != nil {
		return err
	}
	call.Stopping = true
	g.changed()
	return nil
}

// Activity is what the tray icon shows.
type Activity int

// The activities.
const (
	Idle Activity = iota
	Busy
	Failed
)

// Activity is Failed from a call that fails in this run until the next call. Waiting for a call is a part of that call.
func (g *Gallery) Activity() Activity {
	if len(g.RunningCalls()) > 0 {
		return Busy
	}
	if last := g.LastCall(); last != nil && last.State.Failure() && last.Session.seenLive {
		return Failed
	}
	return Idle
}

// LastCall returns the newest call that did more than wait for another, whatever the filter, or nil.
func (g *Gallery) LastCall() *Call {
	for _, call := range slices.Backward(g.calls) {
		if call.Tool != "wait_for_nelson" {
			return call
		}
	}
	return nil
}
