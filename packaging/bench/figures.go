//go:build linux

package main

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"time"

	"nelson-mcp/internal/interp"
	"nelson-mcp/internal/testenv/rig"
)

// rest lets a server finish what it does after a reply, which would otherwise slow the next sample.
const rest = 200 * time.Millisecond

var usualPlot = rig.Args{"code": "plot(sin(0:0.1:10));"}

// checkDescribed keeps a figure that lost its description from passing for a quick one.
func (b *bench) checkDescribed(reply rig.Reply, axes int) {
	if figures := reply.Result.Body.Data.Figures; len(figures) != 1 || len(figures[0].Description.Axes) != axes {
		b.Fatalf("the result should describe %d axes of one figure: %s", axes, reply.Result.Content[0].Text)
	}
}

func (b *bench) plot() {
	user, server, nelson, stop := b.pair()
	defer stop()
	baseline := nelson.timer(fmt.Sprintf("%s saveas(gcf(), %s); close('all');", usualPlot["code"], interp.Literal(user.Temp+"/baseline.png")))
	var untilFree time.Duration
	medians := rig.Interleave(b.rounds, func() time.Duration {
		reply, took := server.Call("create_nelson_plot", usualPlot)
		next, _ := server.Eval("x = 1;")
		untilFree = took + next.Arrived.Sub(reply.Arrived)
		b.checkDescribed(reply, 1)
		if blocks := reply.Result.Content; blocks[len(blocks)-1].Type != "image" {
			b.Fatal("the plot has no inline image")
		}
		time.Sleep(rest)
		return took
	}, func() time.Duration { return untilFree }, func() time.Duration {
		defer time.Sleep(rest)
		return baseline()
	})
	b.compare("A warm `create_nelson_plot`", medians[0], medians[2], 0.9)
	b.compare("The same, until a call sent at its reply is answered", medians[1], medians[2], noGoal)
}

// describe compares two servers. In one, the helper that reads a figure's
// objects is replaced by one that fails, so that it plots without describing.
func (b *bench) describe() {
	blinded := b.NewUser()
	with, without := b.NewUser().Serve(), blinded.Serve()
	without.Eval("x = 1;")
	helpers, _ := filepath.Glob(filepath.Join(blinded.Temp, "*", "helpers", "nmcp_scene.m"))
	if len(helpers) != 1 {
		b.Fatal("the engine's nmcp_scene.m is not in", blinded.Temp)
	}
	b.Must(os.WriteFile(helpers[0], []byte("function nmcp_scene(varargin)\n  error('no description');\nend\n"), 0o600))

	labelled := rig.Args{"code": "t = 0:0.1:10; plot(t, sin(t), t, cos(t)); title('Waves'); xlabel('Time'); ylabel('Height');"}
	timer := func(server *rig.Server, axes int) func() time.Duration {
		return func() time.Duration {
			defer time.Sleep(rest)
			reply, took := server.Call("create_nelson_plot", labelled)
			b.checkDescribed(reply, axes)
			return took
		}
	}
	medians := rig.Interleave(b.rounds, timer(with, 1), timer(without, 0))
	b.bound("What its description adds to a plot of two labelled lines", medians[0]-medians[1], 10*time.Millisecond)
	b.Must(errors.Join(with.Close(), without.Close()))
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
