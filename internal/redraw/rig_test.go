package redraw_test

import (
	"bytes"
	"image"
	"image/png"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"nelson-mcp/internal/compat"
	"nelson-mcp/internal/engine"
	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/redraw"
	"nelson-mcp/internal/testenv"
)

// rig is an agent's engine, and a drawer beside it.
type rig struct {
	*testing.T
	agent  *engine.Engine
	drawer *redraw.Drawer
}

func newRig(t *testing.T, withLayer bool) rig {
	t.Helper()
	t.Parallel()
	options := engine.Options{Installation: testenv.Nelson(t), Folder: t.TempDir(), Figures: true, Log: slog.New(slog.DiscardHandler)}
	if withLayer {
		options.Layer = compat.For(options.Installation, library.Open(options.Installation.Root))
	}
	r := rig{t, engine.New(options), redraw.New(redraw.Options{Installation: options.Installation})}
	t.Cleanup(r.agent.Close)
	t.Cleanup(r.drawer.Close)
	return r
}

// captures returns the figures of some code, each with its file as it is after being stored.
func (r rig) captures(code string) ([]engine.Capture, error) {
	r.Helper()
	result, err := r.agent.Run(r.Context(), engine.Request{Source: engine.Snippet(code), CloseFigures: true, Output: io.Discard})
	r.agent.Settle(nil)
	for i, capture := range result.Captures {
		if capture.File == nil {
			r.Fatalf("%s\nhas no figure file: %s", code, capture.Description.Unavailable)
		}
		stored, err := capture.File.Encode()
		if err == nil {
			result.Captures[i].File, err = figure.Decode(stored)
		}
		if err != nil {
			r.Fatalf("%s\n%v", code, err)
		}
	}
	if result.Uncaptured > 0 {
		r.Errorf("%s\n%v", code, result.Notices)
	}
	return result.Captures, err
}

func (r rig) capture(code string) engine.Capture {
	r.Helper()
	captures, err := r.captures(code)
	if err != nil || len(captures) != 1 {
		r.Fatalf("%s\ngave %d figures, and %v", code, len(captures), err)
	}
	return captures[0]
}

func (r rig) draw(request redraw.Request) redraw.Drawing {
	r.Helper()
	drawing, err := r.drawer.Draw(r.Context(), request)
	if err != nil {
		r.Fatal(err)
	}
	return drawing
}

func (r rig) pixels(data []byte) *image.NRGBA {
	r.Helper()
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		r.Fatal(err)
	}
	return imaging.Clone(picture)
}

// same fails unless two pictures have the same pixels, and leaves them to be looked at.
func (r rig) same(name string, want, got []byte) {
	r.Helper()
	a, b := r.pixels(want), r.pixels(got)
	if a.Rect == b.Rect && bytes.Equal(a.Pix, b.Pix) {
		return
	}
	differing := 0
	for i := 0; i < min(len(a.Pix), len(b.Pix)); i += 4 {
		if !bytes.Equal(a.Pix[i:i+4], b.Pix[i:i+4]) {
			differing++
		}
	}
	dir, err := os.MkdirTemp("", "redraw-")
	for file, data := range map[string][]byte{"want.png": want, "got.png": got} {
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, file), data, 0o600)
		}
	}
	r.Errorf("%s: %d pixels differ, of %v and %v; see %s (%v)", name, differing, a.Rect.Max, b.Rect.Max, dir, err)
}

// redrawsTheSame reports whether the code drew anything.
func (r rig) redrawsTheSame(name, code string) (drew bool, err error) {
	r.Helper()
	captures, err := r.captures(code)
	for _, capture := range captures {
		if drawing, err := r.drawer.Draw(r.Context(), redraw.Request{File: capture.File}); err != nil {
			r.Errorf("%s: %v", name, err)
		} else if r.same(name, capture.PNG, drawing.Data); strings.Contains(strings.Join(drawing.Notices, " "), "could not") {
			r.Errorf("%s: %v", name, drawing.Notices)
		}
	}
	return len(captures) > 0, err
}

// red returns the box around all that is pure red.
func (r rig) red(data []byte) (box image.Rectangle) {
	picture := r.pixels(data)
	for i := 0; i < len(picture.Pix); i += 4 {
		if pixel := picture.Pix[i:]; pixel[0] > 0xf0 && pixel[1] < 0x10 && pixel[2] < 0x10 {
			x, y := i/4%picture.Rect.Dx(), i/4/picture.Rect.Dx()
			box = box.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return box
}

// tipAtRed returns the text of the data tip at the middle of what is red.
func (r rig) tipAtRed(data []byte, scene *figure.Scene) string {
	box := r.red(data)
	tip, found := scene.Nearest(float64(box.Min.X+box.Max.X)/2, float64(box.Min.Y+box.Max.Y)/2, 5)
	if !found {
		return "no point is at " + box.String()
	}
	return strings.ReplaceAll(tip.String(), "\n", "; ")
}
