//go:build linux

package viewer_test

import (
	"image"
	"os"
	"path/filepath"
	"testing"

	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/journal"
	"nelson-mcp/internal/testenv"
)

func TestZoomTurnAndTellWhileTheAgentIsBusy(t *testing.T) {
	testenv.Long(t)
	kind := testenv.Nelson(t).Kind
	d := newDesk(t)
	d.openViewer()
	agent := d.Connect(t, testenv.Full, kind)
	place := d.WaitForPNG(agent.Plot("subplot(1, 2, 1); plot(1:1000, 'k'); hold on; plot(630, 300, 'o', 'Color', 'r', 'MarkerFaceColor', 'r'); " +
		"subplot(1, 2, 2); plot3(1:3, 1:3, 1:3, 'k'); view(-40, 30);").Image)
	release := filepath.Join(d.Project, "release")
	ended := make(chan testenv.Result, 1)
	go func() {
		result, _ := agent.Try(t.Context(), "evaluate_nelson_code", testenv.Args{"code": "while ~isfile('release'), pause(0.2); end"})
		ended <- result
	}()

	// The tip shows that the viewer has read the figure's data.
	spot := d.redSpot(place)
	d.MoveTo(spot)
	d.Until("the ring of a data tip", func() bool {
		around := d.Grab(image.Rectangle{Min: spot, Max: spot}.Inset(-8))
		for i := 0; i < len(around.Pix); i += 4 {
			if around.Pix[i] < 80 && around.Pix[i+2] > 200 {
				return true
			}
		}
		return false
	})
	d.Xdotool("click", "--repeat", "8", "4")
	right := place.Min.Add(image.Pt(place.Dx()*3/4, place.Dy()/2))
	d.Drag(right, right.Add(image.Pt(40, 40)))
	d.Xdotool("keydown", "shift")
	d.Drag(spot.Sub(image.Pt(30, 30)), spot.Add(image.Pt(30, 30)))
	d.Xdotool("keyup", "shift")
	d.Xdotool("type", "here")
	sessions, err := d.State().Sessions()
	must(t, err)
	d.Until("the note to be sent", func() bool { // it is refused until the view has been drawn
		d.Xdotool("key", "Return")
		notes, _ := journal.SentNotes(sessions[0], func(string) bool { return false })
		return len(notes) > 0
	})

	must(t, os.WriteFile(release, nil, 0o600))
	result := <-ended
	notes := result.Data.UserFeedback
	if len(notes) != 1 || notes[0].Box == nil || len(notes[0].View) != 2 {
		t.Fatalf("the result is %s", result.Text)
	}
	note, zoomed, turned := notes[0], notes[0].View[0].X, notes[0].View[1].Angle
	if len(note.Series) != 1 || note.Series[0].X != (figure.Range{630, 630}) || zoomed[1]-zoomed[0] > 500 || turned[0] >= -40 || turned[1] <= 30 {
		t.Errorf("the result is %s", result.Text)
	}
}
