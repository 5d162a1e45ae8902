//go:build linux

package main

import (
	"fmt"
	"os"
	"time"

	"nelson-mcp/internal/testenv/rig"
)

const longRounds = 3

// frames times runs that draw often. The first frame is never dropped, which a short one feels.
func (b *bench) frames() {
	b.timeFrames(2000, 1.1)
	b.timeFrames(400, noGoal)
}

func (b *bench) timeFrames(steps int, goal float64) {
	run := fmt.Sprintf("h = plot(0); y = []; for k = 1:%d, y(k) = max(svd(rand(200))); set(h, 'XData', 1:k, 'YData', y); drawnow; end; close all", steps)
	_, alone, _, stop := b.pair()
	defer stop()
	watched := b.NewUser()
	defer watched.OpenViewer().Stop()
	shown := watched.Serve()
	defer func() { b.Must(shown.Close()) }()
	shown.Eval("x = 1;")
	arguments := rig.Args{"code": run}
	sessions, err := watched.State.Sessions()
	b.Must(err)
	var frames int
	var watchedFor time.Duration
	medians := rig.Interleave(longRounds, func() time.Duration {
		count := countVersions(sessions[0].FramePath())
		_, took := shown.Eval(run)
		frames, watchedFor = frames+count(), watchedFor+took
		return took
	}, alone.Timer("evaluate_nelson_code", arguments))
	if frames == 0 {
		b.Fatal("the viewer was sent no frame")
	}
	b.compare(fmt.Sprintf("A run with %d `drawnow` and the viewer open, over the same with no viewer", steps), medians[0], medians[1], goal)
	if goal == noGoal {
		return
	}
	b.row("Frames that the viewer was sent", "", "", fmt.Sprintf("%.2g a second", float64(frames)/watchedFor.Seconds()), "", true)
}

// countVersions counts how often a file is replaced, until its result is called.
func countVersions(path string) (stop func() int) {
	result := make(chan int)
	go func() {
		var count int
		var last time.Time
		for tick := time.Tick(20 * time.Millisecond); ; {
			select {
			case result <- count:
				return
			case <-tick:
				if info, err := os.Stat(path); err == nil && !info.ModTime().Equal(last) {
					count, last = count+1, info.ModTime()
				}
			}
		}
	}()
	return func() int { return <-result }
}

// variables times small calls that come just as the viewer's list of variables has been made.
func (b *bench) variables() {
	user, server, nelson, stop := b.pair()
	defer stop()
	defer user.OpenViewer().Stop()
	server.Eval("big = ones(1, 2 ^ 27);")
	sessions, err := user.State.Sessions()
	b.Must(err)
	ours := server.Timer("evaluate_nelson_code", assignment)
	medians := rig.Interleave(b.rounds, func() time.Duration {
		b.Must(os.RemoveAll(sessions[0].VariablesPath()))
		took := ours()
		if !rig.Within(rig.Patience, func() bool { _, err := sessions[0].ReadVariables(); return err == nil }) {
			b.Fatal("the variables were not listed")
		}
		return took
	}, nelson.timer("x = 1;"))
	b.compare("`x = 1;` with a 1 GB array, and the viewer listing it after each call", medians[0], medians[1], 25)
}
