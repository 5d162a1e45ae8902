//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"nelson-mcp/internal/journal"
	"nelson-mcp/internal/testenv/rig"
)

const (
	// maxDelay spans a server's start, its engine's, and several plots.
	maxDelay = 1500 * time.Millisecond
	// afterlife is how long a process may outlive the server that started it.
	afterlife = 2 * time.Second
)

// A victim is a kind of process to kill.
type victim string

const (
	engineVictim victim = "engine"
	serverVictim victim = "server"
	appVictim    victim = "server's parent app"
	viewerVictim victim = "viewer"
)

var victims = []victim{engineVictim, serverVictim, viewerVictim, engineVictim, appVictim, viewerVictim, serverVictim}

// killing is the state of a run of kills.
type killing struct {
	*soak
	user *rig.User
	// spared are the processes that were there before, such as the display.
	spared []rig.Process
	agents []*agent
}

func (s *soak) killAtRandom() {
	k := &killing{soak: s, user: s.NewUser()}
	writeProject(k.user)
	// A second session shares the viewer, and must notice nothing.
	bystander := newAgent(k.user.Serve(showWarnings), s.random(0))
	k.spared = rig.Self().Descendants()

	random, tally := s.random(1), map[victim]int{}
	for trial := range s.kills {
		v := victims[trial%len(victims)]
		k.trial(trial, v, time.Duration(random.Int64N(int64(maxDelay))))
		tally[v]++
		s.mustWork(bystander, 5, 1)
	}

	// A viewer that starts on all this wreckage still shows a new figure.
	if viewer, ok := k.viewer(); ok {
		viewer.Kill()
	}
	rig.Within(rig.Patience, func() bool { return !journal.ViewerRunning(k.user.State) })
	viewer := k.user.OpenViewer()
	s.checkViewerFollows(bystander)
	viewer.Stop()
	s.check(bystander.Close() == nil, "the bystander ended badly")
	k.checkNoneLeft("at the end")

	figures := 0
	for _, a := range append(k.agents, bystander) {
		s.audit(a)
		figures += len(a.figures)
	}
	fmt.Printf("Kills: %v. %d journals and %d returned figures were read back.\n", tally, k.checkSessions(), figures)
}

func (k *killing) viewer() (rig.Process, bool) { return rig.Self().Find(k.Binary + " viewer") }

func (k *killing) find(v victim, a *agent) (rig.Process, bool) {
	switch v {
	case engineVictim:
		return a.Engine()
	case serverVictim:
		return a.Find("--child-of")
	case viewerVictim:
		return k.viewer()
	default:
		return a.Process, true
	}
}

// trial starts a server in gui mode, gives it work, and kills one process after a delay.
func (k *killing) trial(number int, v victim, delay time.Duration) {
	what := fmt.Sprintf("kill %d, of the %s after %v", number+1, v, delay.Round(time.Millisecond))
	a := newAgent(k.user.Serve("--nelson-display-mode=gui"), k.random(2+number))
	k.agents = append(k.agents, a)
	killed := make(chan struct{})
	go func() {
		defer close(killed)
		time.Sleep(delay)
		var target rig.Process
		if rig.Within(rig.Patience, func() (found bool) { target, found = k.find(v, a); return found }) {
			target.Kill()
			rig.Within(rig.Patience, func() bool { return !target.Alive() })
		} else {
			k.check(false, "%s: there was none to kill", what)
		}
	}()
	var faults []string
	var err error
	for busy := true; busy && err == nil; {
		select {
		case <-killed:
			busy = false
		default:
			var more []string
			more, err = a.work(6, 2)
			faults = append(faults, more...)
			// A busy Nelson dies at its next write to a dead server. An idle one has to be killed.
			busy = number%2 == 0
		}
	}
	<-killed

	switch v {
	case serverVictim, appVictim:
		// The client's pipes stay open: nothing but the kill may end the rest.
		k.checkNoneLeft(what)
		_ = a.Close() // it was killed
		return
	case engineVictim:
		// Calls may fail or find the counter gone. The first of the next ones may be the one to learn of it.
		if err == nil {
			_, err = a.perform(evaluation("n = 0;", ""))
		}
		if a.counted = 0; err == nil {
			faults, err = a.perform(evaluation("n = 0;", ""))
		}
	}
	k.check(err == nil && len(faults) == 0, "%s: %v %s", what, err, strings.Join(faults, "\n"))
	k.mustWork(a, 3, 1)
	err = a.Close()
	k.check(err == nil, "%s: the server ended badly: %v", what, err)
	k.checkNoneLeft(what)
}

// checkNoneLeft reports and ends whatever still runs, but for the spared and one viewer.
func (k *killing) checkNoneLeft(when string) {
	var left []rig.Process
	if rig.Within(afterlife, func() bool {
		left = rig.Self().Descendants(k.spared...)
		if viewer, ok := k.viewer(); ok {
			left = slices.DeleteFunc(left, func(p rig.Process) bool { return p == viewer })
		}
		return len(left) == 0
	}) {
		return
	}
	for _, p := range left {
		k.check(false, "%s: after %v there is still %s", when, afterlife, p.Arguments())
		p.Kill()
	}
}

// checkSessions opens every journal, and returns their number.
func (k *killing) checkSessions() (journals int) {
	sessions, err := k.user.State.Sessions()
	k.Must(err)
	for _, session := range sessions {
		k.check(!session.Live(), "%s passes for live", session.ID())
		if _, err := os.Stat(session.JournalPath()); err == nil { // a server may die before it has one
			k.readJournal(session)
			journals++
		}
	}
	litter, err := filepath.Glob(filepath.Join(k.user.Temp, "nelson-mcp-*"))
	k.Must(err)
	// A server that is killed between making its folder and starting its watchdog leaves one.
	fmt.Printf("%d temporary folders were left.\n", len(litter))
	return journals
}
