//go:build linux

// Soak works the built nelson-mcp long and hard on real Nelson, kills its
// processes at random, and feeds it large input. It exits with 1 if anything is
// lost, leaks or grows too fast. docs/performance.md says what is checked.
package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"sync/atomic"
	"time"

	"nelson-mcp/internal/testenv/rig"
)

const (
	// maxViolations ends a run in which one fault has begun to repeat itself.
	maxViolations = 50
	// showWarnings makes a server say why an engine that nobody killed has ended.
	showWarnings = "--log-level=warn"
)

type soak struct {
	*rig.Rig
	servers, calls, plots, kills, long int
	seed                               uint64

	violations atomic.Int32
}

func main() {
	s := &soak{}
	flag.IntVar(&s.servers, "servers", 4, "the `number` of servers that share the viewer")
	flag.IntVar(&s.calls, "calls", 20_000, "the `number` of calls, from all servers together")
	flag.IntVar(&s.plots, "plots", 1000, "the `number` of those calls that plot")
	flag.IntVar(&s.kills, "kills", 200, "the `number` of processes to kill")
	flag.IntVar(&s.long, "long", 100, "the `number` of calls to hand back")
	flag.Uint64Var(&s.seed, "seed", 1, "the `number` that decides the calls and the kills")
	only := regexp.MustCompile("")
	flag.Func("only", "run only what matches this `pattern`, of endurance, long, kills, scale and limits", func(pattern string) (err error) {
		only, err = regexp.Compile(pattern)
		return err
	})
	s.Rig = rig.Start()
	if s.servers < 1 || s.plots < s.servers*stages || s.calls < s.plots {
		s.Fatalf("there must be a server, at least %d plots for each, and at least as many calls as plots", stages)
	}

	fmt.Println(s.Machine())
	for _, part := range []struct {
		name string
		run  func()
	}{{"endurance", s.endurance}, {"long", s.longCalls}, {"kills", s.killAtRandom}, {"scale", s.scale}, {"limits", s.limits}} {
		if only.MatchString(part.name) {
			fmt.Printf("\n## %s\n\n", part.name)
			began := time.Now()
			part.run()
			fmt.Printf("\nIt took %v.\n", time.Since(began).Round(time.Second))
		}
	}
	if n := s.violations.Load(); n > 0 {
		fmt.Printf("\nFAILED, with %d violations\n", n)
		s.Exit(1)
	}
	fmt.Println("\nPASSED")
	s.Exit(0)
}

// check reports a violation unless ok holds, and goes on.
func (s *soak) check(ok bool, format string, args ...any) {
	if ok {
		return
	}
	fmt.Printf("VIOLATION: %.1000s\n", fmt.Sprintf(format, args...))
	if s.violations.Add(1) >= maxViolations {
		fmt.Println("\nFAILED: too many violations to go on")
		s.Exit(1)
	}
}

func (s *soak) random(stream int) *rand.Rand { return rand.New(rand.NewPCG(s.seed, uint64(stream))) }
