//go:build linux

package main

import (
	"fmt"
	"image"
	"time"

	"nelson-mcp/internal/engine"
	"nelson-mcp/packaging/internal/rig"
)

// rest lets a server finish what it does after a reply, which would otherwise slow the next sample.
const rest = 200 * time.Millisecond

var usualPlot = rig.Args{"code": "plot(sin(0:0.1:10));"}

func saveAs(user *rig.User) string {
	return fmt.Sprintf(" saveas(gcf(), %s);", engine.Literal(user.Temp+"/baseline.png"))
}

// checkDescribed keeps a figure that lost its description from passing for a quick one.
func (b *bench) checkDescribed(reply rig.Reply) {
	if figures := reply.Result.Body.Data.Figures; len(figures) != 1 || len(figures[0].Description.Axes) != 1 {
		b.Fatal("the result should describe one figure with one axes:", reply.Result.Content[0].Text)
	}
}

func (b *bench) plot() {
	user, server, nelson, stop := b.pair(1)
	defer stop()
	var untilFree time.Duration
	medians := rig.Interleave(b.rounds, func() time.Duration {
		reply, took := server.Call("create_nelson_plot", usualPlot)
		next, _ := server.Eval("x = 1;")
		untilFree = took + next.Arrived.Sub(reply.Arrived)
		b.checkDescribed(reply)
		if blocks := reply.Result.Content; blocks[len(blocks)-1].Type != "image" {
			b.Fatal("the plot has no inline image")
		}
		time.Sleep(rest)
		return took
	}, func() time.Duration { return untilFree }, func() time.Duration {
		defer time.Sleep(rest)
		return nelson.timer(usualPlot["code"] + saveAs(user) + " close('all');")()
	})
	b.compare("A warm `create_nelson_plot`", medians[0], medians[2], 0.9)
	b.compare("The same, until a call sent at its reply is answered", medians[1], medians[2], noGoal)
}

// describe bounds the cost of a description from outside: it is part of what
// capturing a changed figure takes beyond Nelson's own saveas at the same scale.
func (b *bench) describe() {
	user, server, nelson, stop := b.pair(2)
	defer stop()
	const draw = "t = 0:0.1:10; h = plot(t, sin(t)); title('Wave'); xlabel('Time'); ylabel('Height');"
	const change = "t = t + 1; set(h, 'YData', sin(t));"
	server.Eval(draw)
	nelson.run(draw)
	medians := rig.Interleave(b.rounds, func() time.Duration {
		reply, took := server.Eval(change)
		b.checkDescribed(reply)
		time.Sleep(rest)
		return took
	}, func() time.Duration {
		defer time.Sleep(rest)
		return nelson.timer(change + saveAs(user))()
	})
	const goal = 10 * time.Millisecond
	added := medians[0] - medians[1]
	b.row("Describing, storing and sending a figure, beyond `saveas`",
		rig.Milliseconds(medians[0]), rig.Milliseconds(medians[1]), rig.Milliseconds(added), rig.Milliseconds(goal), added <= goal)
}

// pixels plots on a red and a blue background in turn, and watches one pixel of the viewer.
func (b *bench) pixels() {
	user := b.NewUser()
	viewer, server := user.OpenViewer(), user.Serve(guiMode)
	defer viewer.Stop()
	reply, _ := server.Call("create_nelson_plot", usualPlot)
	place := b.Display.WaitForPNG(reply.Result.Body.Image)
	// This is inside the axes, above the sine's trough.
	spot := place.Min.Add(image.Pt(place.Dx()/2, place.Dy()/4))

	var red uint8
	median := rig.Interleave(b.rounds, func() time.Duration {
		time.Sleep(2 * rest)
		red = ^red
		code := fmt.Sprintf("%s set(gca(), 'Color', [%d 0 %d]);", usualPlot["code"], red/255, ^red/255)
		reply, _ := server.Call("create_nelson_plot", rig.Args{"code": code})
		for time.Since(reply.Arrived) < rig.Patience {
			shown := b.Display.Grab(image.Rectangle{spot, spot.Add(image.Pt(1, 1))}).NRGBAAt(spot.X, spot.Y)
			if shown.R == red && shown.G == 0 && shown.B == ^red {
				return time.Since(reply.Arrived)
			}
			time.Sleep(2 * time.Millisecond)
		}
		b.Fatal("the viewer never showed", reply.Result.Body.Image)
		return 0
	})[0]
	b.bound("From the reply to the figure's pixels on screen", median, 100*time.Millisecond)
	b.Must(server.Close())
}
