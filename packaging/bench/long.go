//go:build linux

package main

import (
	"fmt"
	"os"
	"strconv"
	"time"

	"nelson-mcp/internal/testenv/rig"
)

const longRounds = 5

// frames times a run that draws often. The code itself times its drawnow, as two runs of it differ by more than the goal.
func (b *bench) frames() {
	const run = `h = plot(0); y = []; drawing = 0; began = time();
for k = 1:1500
  y(k) = max(svd(rand(200))); set(h, 'XData', 1:k, 'YData', y);
  before = time(); drawnow; drawing = drawing + time() - before;
end
fprintf('%f', drawing / (time() - began)); close all`
	_, alone, _, stop := b.pair()
	defer stop()
	watched := b.NewUser()
	defer watched.OpenViewer().Stop()
	shown := watched.Serve()
	defer func() { b.Must(shown.Close()) }()
	shown.Eval("x = 1;")
	sessions, err := watched.State.Sessions()
	b.Must(err)
	shares := map[*rig.Server][]float64{}
	timeRun := func(server *rig.Server) time.Duration {
		reply, took := server.Eval(run)
		share, err := strconv.ParseFloat(reply.Result.Body.Output, 64)
		b.Must(err)
		shares[server] = append(shares[server], share)
		return took
	}
	var frames int
	var watchedFor time.Duration
	medians := rig.Interleave(longRounds, func() time.Duration {
		count := countVersions(sessions[0].FramePath())
		took := timeRun(shown)
		frames, watchedFor = frames+count(), watchedFor+took
		return took
	}, func() time.Duration { return timeRun(alone) })
	if frames == 0 {
		b.Fatal("the viewer was sent no frame")
	}
	b.ratioRow("The share of a run that its 1,500 `drawnow` take, with the viewer open", "", "", rig.Median(shares[shown]), 0.1)
	b.ratioRow("The same with no viewer", "", "", rig.Median(shares[alone]), noGoal)
	b.compare("The whole run with the viewer open, over that with none", medians[0], medians[1], noGoal)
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
