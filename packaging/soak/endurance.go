//go:build linux

package main

import (
	"fmt"
	"sync"
	"time"

	"nelson-mcp/internal/testenv/rig"
)

const (
	// The calls are made in stages, and everything is measured at rest after each.
	stages = 10
	// The first stages fill caches and indexes. The three after them are compared with the last three.
	warmStages = 2

	descriptorSlack = 4
	goroutineSlack  = 4
	serverSlack     = 8 * rig.Megabyte
	// With no server at all, Nelson 1.17 keeps 50 to 450 KB of each of these figures after it is closed.
	engineSlackPerPlot rig.Kilobytes = 300
	// The viewer keeps a row for each call and figure, by design.
	viewerSlack = 48 * rig.Megabyte
)

// A patient is a process whose readings must stay level.
type patient struct {
	name    string
	process func() rig.Process
	census  *census // nil for Nelson
	slack   rig.Kilobytes

	memory                  []rig.Kilobytes
	descriptors, goroutines []int
}

func (p *patient) measure() {
	process := p.process()
	p.memory = append(p.memory, process.Resident())
	p.descriptors = append(p.descriptors, process.Descriptors())
	if p.census != nil {
		p.goroutines = append(p.goroutines, int(p.census.latest.Load()))
	}
}

// level checks that readings have grown by no more than slack, and says how they went.
func level[T ~int](s *soak, what string, readings []T, slack T) string {
	if readings == nil {
		return ""
	}
	early, late := rig.Median(readings[warmStages:warmStages+3]), rig.Median(readings[stages-3:])
	s.check(early > 0 && late > 0, "%s could not be read: %v", what, readings)
	s.check(late <= early+slack, "%s grew from %v to %v, by more than %v: %v", what, early, late, slack, readings)
	return fmt.Sprintf("%v → %v", early, late)
}

// share divides total among parts, without losing the remainder.
func share(total, parts, part int) int { return total*(part+1)/parts - total*part/parts }

func (s *soak) endurance() {
	user := s.NewUser()
	writeProject(user)
	viewerCensus := &census{}
	viewer := user.OpenViewer(viewerCensus.attach)
	defer viewer.Stop()
	patients := []*patient{{name: "Viewer", process: func() rig.Process { return viewer.Process }, census: viewerCensus, slack: viewerSlack}}
	agents := make([]*agent, s.servers)
	// Half of an engine's plots lie between its two readings.
	engineSlack := serverSlack + engineSlackPerPlot*rig.Kilobytes(s.plots/s.servers/2)
	for i := range agents {
		// In gui mode the app and its child would mix their traces. The viewer shows every mode alike.
		cmd, c := user.ServerCommand(showWarnings), &census{}
		c.attach(cmd)
		a := newAgent(s.Serve(cmd), s.random(i))
		agents[i] = a
		patients = append(patients,
			&patient{name: fmt.Sprint("Server ", i+1), process: func() rig.Process { return a.Process }, census: c, slack: serverSlack},
			&patient{name: fmt.Sprint("Nelson ", i+1), process: func() rig.Process { engine, _ := a.Engine(); return engine }, slack: engineSlack})
	}

	for stage := range stages {
		var working sync.WaitGroup
		for i, a := range agents {
			part, parts := stage*s.servers+i, stages*s.servers
			plots := share(s.plots, parts, part)
			working.Go(func() { s.mustWork(a, plots+share(s.calls-s.plots, parts, part), plots) })
		}
		working.Wait()
		time.Sleep(4 * traceInterval)
		for _, p := range patients {
			p.measure()
		}
	}
	s.checkViewerFollows(agents[0])

	answered, figures := 0, 0
	for _, a := range agents {
		err := a.Close()
		s.check(err == nil, "a server ended badly: %v", err)
		l := s.audit(a)
		s.check(l.ended && len(l.requests) == len(a.answered), "a journal has %d calls for %d answers; has its end: %t", len(l.requests), len(a.answered), l.ended)
		answered, figures = answered+len(a.answered), figures+len(a.figures)
	}
	fmt.Printf("%d calls were answered, with %d figures.\n\n| Process | Memory | Descriptors | Goroutines |\n|---|---|---|---|\n", answered, figures)
	for _, p := range patients {
		fmt.Printf("| %s | %s | %s | %s |\n", p.name,
			level(s, p.name+"'s memory", p.memory, p.slack),
			level(s, p.name+"'s descriptors", p.descriptors, descriptorSlack),
			level(s, p.name+"'s goroutines", p.goroutines, goroutineSlack))
	}
}

// checkViewerFollows draws one more figure, and waits until it is on the screen.
func (s *soak) checkViewerFollows(a *agent) {
	last := task{tool: "create_nelson_plot", args: rig.Args{"code": "plot(cos(0:0.1:20), 'LineWidth', 3);"}, draws: true}
	faults, err := a.perform(last)
	if err != nil || len(faults) > 0 {
		s.Fatal("the last plot failed:", err, faults)
	}
	s.Display.WaitForPNG(a.figures[len(a.figures)-1])
}
