//go:build linux

package main

import (
	"bytes"
	"strings"
	"time"

	"nelson-mcp/internal/testenv/rig"
)

const (
	guiMode = "--nelson-display-mode=gui"
	// quick multiplies the rounds of a measurement that takes under a millisecond.
	quick = 50
)

var assignment = rig.Args{"code": "x = 1;"}

// pair starts a server and a Nelson of a new user's, and returns what stops them.
func (b *bench) pair(options ...string) (user *rig.User, server *rig.Server, nelson prompt, stop func()) {
	user = b.NewUser()
	server, nelson = user.Serve(options...), b.startNelson(user)
	server.Eval("x = 1;")
	nelson.run("x = 1;")
	return user, server, nelson, func() {
		b.Must(server.Close())
		nelson.Stop()
	}
}

// stopViewer ends the viewer that a server in gui mode has started, if any.
func (b *bench) stopViewer() {
	if viewer, ok := rig.Self().Find(b.Binary + " viewer"); ok {
		viewer.Kill()
		rig.Within(rig.Patience, func() bool { return !viewer.Alive() })
	}
}

func (b *bench) start() {
	user := b.NewUser()
	medians := rig.Interleave(b.rounds, func() time.Duration {
		server := user.Serve(guiMode)
		took := server.ListTools()
		b.Must(server.Close())
		b.stopViewer()
		return took
	}, func() time.Duration {
		nelson := b.startNelson(user)
		defer nelson.Stop()
		nelson.run("")
		return time.Since(nelson.Started)
	})
	b.compare("Start to `tools/list` answered, in `gui` mode", medians[0], medians[1], 0.4)
}

func (b *bench) evaluate() {
	user, server, nelson, stop := b.pair()
	defer stop()
	ours, theirs := server.Timer("evaluate_nelson_code", assignment), nelson.timer("x = 1;")
	medians := rig.Interleave(quick*b.rounds, ours, theirs)
	b.compare("A warm `x = 1;`, journalled", medians[0], medians[1], 25)

	viewer := user.OpenViewer()
	reply, _ := server.Call("create_nelson_plot", usualPlot)
	b.Display.WaitForPNG(reply.Result.Body.Image)
	medians = rig.Interleave(quick*b.rounds, ours, theirs)
	b.compare("The same, with the viewer open", medians[0], medians[1], noGoal)
	viewer.Stop()

	server.Eval(usualPlot["code"])
	medians = rig.Interleave(5*b.rounds, ours, theirs)
	b.compare("The same, with an unchanged figure open", medians[0], medians[1], noGoal)
}

func (b *bench) help() {
	user, server, nelson, stop := b.pair()
	defer stop()
	plot := rig.Args{"symbol": "plot"}
	if text, _ := nelson.run("help('plot');"); !bytes.Contains(text, []byte("plot(")) {
		b.Fatalf("this Nelson has no help to compare with; use an installed tree, or run buildhelpjson in it. It said:\n%s", text)
	}
	reply, _ := server.Call("get_nelson_help", plot)
	if !strings.Contains(reply.Result.Body.Output, "plot(") {
		b.Fatal("the help on plot has no syntax:", reply.Result.Body.Output)
	}
	medians := rig.Interleave(b.rounds, server.Timer("get_nelson_help", plot), nelson.timer("help('plot');"), func() time.Duration {
		fresh := user.Serve()
		defer func() { b.Must(fresh.Close()) }()
		fresh.ListTools()
		return fresh.Timer("get_nelson_help", plot)()
	})
	b.compare("A warm `get_nelson_help`", medians[0], medians[1], 0.03)
	b.compare("A new server's first, which builds the index", medians[2], medians[1], noGoal)
}

func (b *bench) memory() {
	user := b.NewUser()
	nelson, app := b.startNelson(user), user.Serve(guiMode)
	defer nelson.Stop()
	defer b.stopViewer()
	nelson.run("x = 1;")
	app.ListTools()
	app.Eval("x = 1;")
	server, ok := app.Find("--child-of")
	if !ok {
		b.Fatal("the app has no child server")
	}
	report := func(work string) {
		time.Sleep(2 * time.Second)
		// The app and its child map the one binary, which is counted once.
		ours, theirs := server.Resident()+app.Private(), nelson.Resident()
		b.ratioRow(work, ours.String(), theirs.String(), float64(ours)/float64(theirs), noGoal)
	}
	report("Idle memory in `gui` mode, engine and viewer apart")

	user.Write("script.m", "y = sin(1:3);\n")
	app.Call("create_nelson_plot", usualPlot)
	app.Call("lint_nelson_code", rig.Args{"path": "script.m"})
	app.Call("get_nelson_help", rig.Args{"symbol": "plot"})
	app.Call("find_nelson_symbol", rig.Args{"symbol": "standard deviation"})
	report("The same, after a plot, a lint, help and a search")
	b.Must(app.Close())
}
