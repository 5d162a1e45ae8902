package mcp_test

import (
	"bufio"
	"errors"
	"fmt"
	"image"
	"math"
	"strings"
	"testing"
	"time"

	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/journal"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/testenv"
)

// lastSubject returns the newest figure as the viewer reads it.
func (a agent) lastSubject(t *testing.T) figure.NoteSubject {
	t.Helper()
	var last *journal.Figure
	for _, record := range a.records(t) {
		if record.Figure != nil {
			last = record.Figure
		}
	}
	path := a.session(t).FigurePath(last.ID, journal.PNG)
	picture, err := figure.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	return figure.NoteSubject{Path: path, Picture: picture, Frames: last.Frames, PointsPath: a.session(t).FigurePath(last.ID, journal.Points)}
}

// redPixels returns the box around all that is pure red.
func redPixels(picture image.Image) (box image.Rectangle) {
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if r, g, b, _ := picture.At(x, y).RGBA(); r > 0xf000 && g < 0x1000 && b < 0x1000 {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

func (a agent) sendNote(t *testing.T, subject figure.NoteSubject, box image.Rectangle, text string) {
	t.Helper()
	note, crop, err := figure.ComposeNote(subject, box, text)
	if err == nil {
		_, err = journal.SendNote(a.session(t), note, crop)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// Each figure has one red dot, at (3, 20). It is found in the pixels, so this
// holds the frames to what the engine really drew.
func TestNoteFindsThePointUnderIt(t *testing.T) {
	testenv.Long(t)
	const dot = " hold on; plot(3, 20, 'o', 'Color', 'r', 'MarkerFaceColor', 'r', 'MarkerEdgeColor', 'r');"
	const line = "([1 10], [2 90], 'k');"
	onEachEngine(t, func(t *testing.T, a agent) {
		layouts := []string{
			"plot" + line + dot,
			"plot" + line + dot + "title('T'); xlabel('X'); ylabel('Y'); legend('a');",
			"loglog" + line + dot,
			"plot" + line + dot + "set(gca(), 'XDir', 'reverse', 'YDir', 'reverse');",
			"semilogy" + line + dot + "set(gca(), 'XDir', 'reverse');",
			"plot" + line + dot + "set(gcf(), 'Position', [0 0 800 700]);",
			"figure(2); plot" + line + dot + "set(gca(), 'Units', 'pixels');",
			"subplot(2, 2, 1); plot(1:3, 'k'); subplot(2, 2, 4); semilogx" + line + dot,
			"figure('Position', [0 0 900 300]); plot" + line + dot + "xlim([2.5 7.25]); ylim([13 41]);",
			"plot([1 40], [2 30], 'k');" + dot + "axis equal",
			"plot" + line + dot + "axis square",
			"imagesc(magic(30)); colormap(gray()); colorbar();" + dot,
		}
		if a.kind == library.Nelson {
			layouts = append(layouts, "tiledlayout(2, 1); nexttile(); plot(1:3, 'k'); nexttile(); plot"+line+dot)
		}
		for _, text := range layouts {
			a.Plot(text)
			subject := a.lastSubject(t)
			red := redPixels(subject.Picture)
			centreX, centreY := float64(red.Min.X+red.Max.X)/2, float64(red.Min.Y+red.Max.Y)/2
			frame, _ := figure.FrameAt(subject.Frames, centreX, centreY)
			if x, y := frame.Pixel(3, 20); !(math.Hypot(x-centreX, y-centreY) <= 4) {
				t.Errorf("%s\nthe dot is drawn at %v, and the frame %+v puts it at (%.1f, %.1f)", text, red, frame, x, y)
				continue
			}
			a.sendNote(t, subject, red, "why?")
			notes := a.Must("get_nelson_workspace", nil).Data.UserFeedback
			if len(notes) != 1 || notes[0].Text != "why?" || notes[0].Figure != subject.Path || len(notes[0].Series) != 1 {
				t.Fatalf("%s\nthe notes are %+v", text, notes)
			}
			if hit := notes[0].Series[0]; hit.Count != 1 || hit.X != (figure.Range{3, 3}) || hit.Y != (figure.Range{20, 20}) {
				t.Errorf("%s\nthe note has %+v", text, hit)
			}
		}
		if notes := a.Must(evaluate, code("x = 1;")).Data.UserFeedback; len(notes) > 0 {
			t.Errorf("delivered again: %+v", notes)
		}
	})
}

func TestAgentWaitsForAReview(t *testing.T) {
	const review = "get_viewer_feedback"
	a := newAgent(t, testenv.AnyEngine(t).Kind)
	a.Plot("surf(magic(5))")
	if result := a.Must(review, nil); !strings.Contains(result.Text, "No note") {
		t.Errorf("with nothing pending: %s", result.Text)
	}
	a.Refused(review, testenv.Args{"wait_seconds": -1}, "wait_seconds")

	answered := make(chan testenv.Result)
	go func() {
		result, _ := a.Try(t.Context(), review, testenv.Args{"wait_seconds": 100})
		answered <- result
	}()
	a.prints(t, "disp(5)", "5") // the engine is free meanwhile
	a.sendNote(t, a.lastSubject(t), image.Rect(300, 300, 400, 350), "too dark")
	result := <-answered
	if len(result.Data.UserFeedback) != 1 || len(result.Images) != 1 {
		t.Fatalf("got %d image blocks and %s", len(result.Images), result.Text)
	}
	if note := result.Data.UserFeedback[0]; note.Box != nil || note.Pixels != (figure.Pixels{Left: 300, Top: 300, Width: 100, Height: 50}) {
		t.Errorf("on a 3-D axes the note is %+v", note)
	}
}

func TestNoteInALostReplyGoesWithTheNext(t *testing.T) {
	t.Parallel()
	user := testenv.NewUser(t)
	server := user.Command(t, testenv.Server, "serve")
	requests, inErr := server.StdinPipe()
	output, outErr := server.StdoutPipe()
	if err := errors.Join(inErr, outErr, server.Start()); err != nil {
		t.Fatal(err)
	}
	defer func() { _, _ = requests.Close(), server.Wait() }()
	replies := bufio.NewReader(output)
	// ask sends lines and then a call, and reports whether its reply has the note.
	ask := func(id int, lines string) bool {
		t.Helper()
		_, writeErr := fmt.Fprintf(requests, `%s{"jsonrpc":"2.0","id":%d,"method":"tools/call","params":{"name":"get_viewer_feedback"}}`+"\n", lines, id)
		reply, readErr := replies.ReadString('\n')
		if err := errors.Join(writeErr, readErr); err != nil {
			t.Fatal(err)
		}
		return strings.Contains(reply, "why so?")
	}
	ask(1, "")
	agent{user: user}.sendNote(t, figure.NoteSubject{Picture: image.NewRGBA(image.Rect(0, 0, 50, 50))}, image.Rect(0, 0, 9, 9), "why so?")
	if !ask(2, "") {
		t.Fatal("the note did not come")
	}
	// The client had given up on that call, and ignores its reply. The pause lets the server finish with it.
	time.Sleep(200 * time.Millisecond)
	if !ask(3, `{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":2}}`+"\n") {
		t.Error("the note was lost")
	}
	if ask(4, "") {
		t.Error("the note came again")
	}
}
