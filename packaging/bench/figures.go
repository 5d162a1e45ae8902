//go:build linux

package main

import (
	"context"
	"fmt"
	"image"
	"time"

	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/interp"
	"nelson-mcp/internal/redraw"
	"nelson-mcp/internal/testenv/rig"
)

// rest lets a server finish what it does after a reply, which would otherwise slow the next sample.
const rest = 200 * time.Millisecond

const usualCode = "plot(sin(0:0.1:10));"

var usualPlot = rig.Args{"code": usualCode}

// checkDescribed keeps a figure that lost its description from passing for a quick one.
func (b *bench) checkDescribed(reply rig.Reply, axes int) {
	if figures := reply.Result.Body.Data.Figures; len(figures) != 1 || len(figures[0].Description.Axes) != axes {
		b.Fatalf("the result should describe %d axes of one figure: %s", axes, reply.Result.Content[0].Text)
	}
}

// timePlot times create_nelson_plot until the next call is answered, against Nelson's own draw and save at single scale.
func (b *bench) timePlot(work, code string, rounds int, goal float64, options ...string) {
	user, server, nelson, stop := b.pair(options...)
	defer stop()
	baseline := nelson.timer(fmt.Sprintf("%s saveas(gcf(), %s); close('all');", code, interp.Literal(user.Temp+"/baseline.png")))
	medians := rig.Interleave(rounds, func() time.Duration {
		defer time.Sleep(rest)
		reply, took := server.Call("create_nelson_plot", rig.Args{"code": code})
		next, _ := server.Eval("x = 1;")
		b.checkDescribed(reply, 1)
		if blocks := reply.Result.Content; blocks[len(blocks)-1].Type != "image" {
			b.Fatal("the plot has no inline image")
		}
		return took + next.Arrived.Sub(reply.Arrived)
	}, func() time.Duration {
		defer time.Sleep(rest)
		return baseline()
	})
	b.compare(work, medians[0], medians[1], goal)
}

func (b *bench) plot() {
	b.timePlot("A warm `create_nelson_plot`, until the next call is answered", usualCode, b.rounds, 1.6)
	b.timePlot("The same with `--compat=false`", usualCode, b.rounds, 1.6, "--compat=false")
}

// fewRounds is for what takes seconds.
func (b *bench) fewRounds() int { return max(1, b.rounds/4) }

func (b *bench) large() {
	for _, c := range []struct {
		code string
		goal float64
	}{
		{"plot(randn(1, 1e4))", 2}, {"plot(randn(1, 1e5))", 1.5}, {"plot(randn(1, 1e6))", 0.7}, {"plot(cumsum(randn(1, 1e6)))", 0.7},
		{"scatter(randn(1, 1e5), randn(1, 1e5))", 3}, {"surf(peaks(200))", 2}, {"imagesc(rand(3000))", 2}, {"plot(rand(20, 300))", 2},
	} {
		b.timePlot("`"+c.code+"`", c.code+";", b.fewRounds(), c.goal)
	}
}

// unchanged times a small call beside a large open figure, against one redraw of that, and against a bare saveas.
func (b *bench) unchanged() {
	const code = "h = plot(rand(5, 1000));"
	user, server, nelson, stop := b.pair()
	defer stop()
	drawn, _ := server.Eval(code)
	file, err := figure.Open(figure.PathBeside(drawn.Result.Body.Image))
	b.Must(err)
	drawer := redraw.New(redraw.Options{Installation: b.Nelson})
	defer drawer.Close()
	nelson.run(code)
	medians := rig.Interleave(b.fewRounds(), func() time.Duration {
		reply, took := server.Eval("x = 1;")
		if len(reply.Result.Body.Data.Figures) > 0 {
			b.Fatal("the unchanged figure was captured again")
		}
		return took
	}, func() time.Duration {
		return b.timeDrawing(drawer, redraw.Request{File: file})
	}, nelson.timer(fmt.Sprintf("refresh(gcf()); saveas(gcf(), %s);", interp.Literal(user.Temp+"/baseline.png"))))
	b.compare("`x = 1;` with a figure of 1,000 lines open, against our redraw of that", medians[0], medians[1], 1)
	b.compare("The same, against Nelson's `saveas` of it", medians[0], medians[2], noGoal)
}

func (b *bench) timeDrawing(drawer *redraw.Drawer, request redraw.Request) time.Duration {
	request.ForScreen = true
	began := time.Now()
	_, err := drawer.Draw(context.Background(), request)
	b.Must(err)
	return time.Since(began)
}

// redraw times the drawing engine up to the pixels that the viewer shows, against the same change and a saveas.
func (b *bench) redraw() {
	user, server, nelson, stop := b.pair()
	defer stop()
	drawer := redraw.New(redraw.Options{Installation: b.Nelson})
	defer drawer.Close()
	for _, c := range []struct {
		work, code, change string
		view               func(step float64) redraw.AxesView
	}{
		{"Zooming into a line", usualCode, "xlim([1, %g]);", func(step float64) redraw.AxesView { return redraw.AxesView{X: &figure.Range{1, step}} }},
		{"Turning `surf(peaks(49))`", "surf(peaks(49));", "view(%g, 30);", func(step float64) redraw.AxesView { return redraw.AxesView{Angle: &[2]float64{step, 30}} }},
	} {
		reply, _ := server.Call("create_nelson_plot", rig.Args{"code": c.code})
		file, err := figure.Open(figure.PathBeside(reply.Result.Body.Image))
		b.Must(err)
		nelson.run("close('all'); " + c.code)
		step := 10.0
		medians := rig.Interleave(b.rounds, func() time.Duration {
			step++
			return b.timeDrawing(drawer, redraw.Request{File: file, View: redraw.View{Axes: map[int]redraw.AxesView{1: c.view(step)}}})
		}, func() time.Duration {
			_, took := nelson.run(fmt.Sprintf(c.change+" saveas(gcf(), %s);", step, interp.Literal(user.Temp+"/baseline.png")))
			return took
		})
		b.compare(c.work, medians[0], medians[1], 2)
	}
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
		code := fmt.Sprintf("%s set(gca(), 'Color', [%d 0 %d]);", usualCode, red/255, ^red/255)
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
	b.row("From the reply to the figure's pixels on screen", rig.Milliseconds(median), "", rig.Milliseconds(median), "", true)
	b.Must(server.Close())
}
