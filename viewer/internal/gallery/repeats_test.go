package gallery

import (
	"bytes"
	"image/color"
	"testing"
	"time"

	"github.com/disintegration/imaging"

	"nelson-mcp/internal/journal"
	"nelson-mcp/viewer/internal/gallery/gallerytest"
)

// savedAs returns png(seed) at the size that saveas gives, with some pixels of ink added.
func savedAs(t *testing.T, seed, ink int) []byte {
	whole, err := imaging.Decode(bytes.NewReader(png(seed)))
	must(t, err)
	half := imaging.Resize(whole, gallerytest.Width/2, 0, imaging.Box)
	for i := range ink {
		half.Set(i, 5, color.Black)
	}
	var encoded bytes.Buffer
	must(t, imaging.Encode(&encoded, half, imaging.PNG))
	return encoded.Bytes()
}

func TestFileThatRepeatsACaptureIsShownOnce(t *testing.T) {
	r := newRig(t).open()
	agent := r.agent("codex")
	finish := func(call int) {
		agent.Append(journal.Record{Result: &journal.Result{Call: call, Outcome: journal.Succeeded, Seconds: time.Since(r.Calls()[call-1].Time).Seconds()}})
	}
	call := agent.Start("plot(1); saveas(gcf, 'early.png')")
	r.awaitCalls("plot(1); saveas(gcf, 'early.png')")
	early := save(t, r.workspace, "early.png", savedAs(t, 1, 0))
	r.awaitFigures("early.png")
	agent.Draw(call, "Fit", png(1))
	finish(call)
	r.awaitFigures("Fit")

	call = agent.Start("saveas(gcf, 'later.png')")
	r.until("the second call", func() bool { return len(r.Calls()) == 2 })
	save(t, r.workspace, "other.png", savedAs(t, 1, 1))
	r.figure("other.png")
	save(t, r.workspace, "later.png", png(1))
	r.figure("later.png")
	finish(call)
	r.until("the second repeat to go", func() bool { return len(r.marks.Deleted) == 2 })
	r.awaitFigures("Fit", "other.png")

	r.open().awaitFigures("Fit", "other.png")
	must(t, r.OpenPath(early))
	r.awaitFigures("Fit", "other.png", "early.png")
}
