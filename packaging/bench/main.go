//go:build linux

// Bench times the built nelson-mcp over real pipes, against the same work done
// by real Nelson alone in the same run. It exits with 1 if a goal is missed.
// docs/performance.md has its figures.
package main

import (
	"flag"
	"fmt"
	"regexp"
	"time"

	"nelson-mcp/internal/testenv/rig"
)

type bench struct {
	*rig.Rig
	rounds int
	missed bool
}

func main() {
	rounds := flag.Int("rounds", 31, "the `number` of samples of each slow measurement; quick ones take 50 times as many")
	only := regexp.MustCompile("")
	flag.Func("only", "measure only what matches this `pattern`, of start, evaluate, plot, large, unchanged, redraw, help, pixels, tables, frames, variables and memory", func(pattern string) (err error) {
		only, err = regexp.Compile(pattern)
		return err
	})
	b := &bench{Rig: rig.Start(), rounds: max(1, *rounds)}

	fmt.Printf("%s\n\n| Work | nelson-mcp | Nelson alone | Result | Goal |\n|---|--:|--:|--:|---|\n", b.Machine())
	for _, part := range []struct {
		name    string
		measure func()
	}{
		{"start", b.start}, {"evaluate", b.evaluate}, {"plot", b.plot}, {"large", b.large}, {"unchanged", b.unchanged}, {"redraw", b.redraw},
		{"help", b.help}, {"pixels", b.pixels}, {"tables", b.tables}, {"frames", b.frames}, {"variables", b.variables}, {"memory", b.memory},
	} {
		if only.MatchString(part.name) {
			part.measure()
		}
	}
	if b.missed {
		b.Exit(1)
	}
	b.Exit(0)
}

func (b *bench) row(work, ours, baseline, result, goal string, met bool) {
	if goal != "" {
		goal = "at most " + goal
	}
	if !met {
		b.missed, goal = true, goal+", **missed**"
	}
	fmt.Printf("| %s | %s | %s | %s | %s |\n", work, ours, baseline, result, goal)
}

// noGoal marks a row that is there to complete the picture.
const noGoal = 0

func (b *bench) ratioRow(work, ours, baseline string, ratio, goal float64) {
	var bound string
	if goal != noGoal {
		bound = fmt.Sprintf("%g×", goal)
	}
	b.row(work, ours, baseline, fmt.Sprintf("%.3g×", ratio), bound, goal == noGoal || ratio <= goal)
}

func (b *bench) compare(work string, ours, baseline time.Duration, goal float64) {
	b.ratioRow(work, rig.Milliseconds(ours), rig.Milliseconds(baseline), ours.Seconds()/baseline.Seconds(), goal)
}

func (b *bench) bound(work string, ours, goal time.Duration) {
	b.row(work, rig.Milliseconds(ours), "", rig.Milliseconds(ours), rig.Milliseconds(goal), ours <= goal)
}
