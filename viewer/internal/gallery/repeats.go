package gallery

import (
	"crypto/sha256"
	"image"
	"maps"
	"slices"

	"github.com/disintegration/imaging"

	"nelson-mcp/internal/figure"
)

// repeatsCompared is how many of the newest files are compared, each with that many of its session's last captures.
const repeatsCompared = 32

// repeats finds the PNG files that are saveas of a figure which was captured too. Only the same pixels count,
// since a call may also save a figure that it then draws over, and that one has no capture.
type repeats struct {
	// files have yet to be compared.
	files []*Figure
	// prints has the fingerprints of pictures. They are nil while they are worked out, and empty for an unreadable one.
	prints  map[*Figure][]fingerprint
	reading chan struct{}
}

type fingerprint struct {
	size image.Point
	sum  [sha256.Size]byte
}

func (r *repeats) add(file *Figure) {
	if r.prints == nil {
		r.prints, r.reading = map[*Figure][]fingerprint{}, make(chan struct{}, 1)
	}
	r.files = append(r.files[max(len(r.files)+1-repeatsCompared, 0):], file)
}

// hideRepeats deletes the viewer's copy of each such file, and leaves the capture, which has the data too.
func (g *Gallery) hideRepeats() {
	r := &g.repeats
	var hid bool
	r.files = slices.DeleteFunc(r.files, func(file *Figure) bool {
		capture, known := g.captureOf(file)
		if capture != nil && !file.Pinned && !file.deleted && len(g.Notes(file)) == 0 {
			file.deleted, g.marks.Deleted[file.key()], hid = true, true, true
			if g.selected == file && !g.following {
				g.selected = capture
			}
		}
		return known
	})
	if hid {
		g.saveMarks()
	}
	maps.DeleteFunc(r.prints, func(f *Figure, prints []fingerprint) bool {
		return prints != nil && !slices.ContainsFunc(r.files, func(file *Figure) bool { return file.Call != nil && file.Session == f.Session })
	})
}

// captureOf returns the capture that a file repeats, or nil. That is not known until the call that saved it has ended.
func (g *Gallery) captureOf(file *Figure) (capture *Figure, known bool) {
	if file.Call == nil || file.Call.State == Running {
		return nil, false
	}
	captures := file.Session.figures
	for len(captures) > 0 && captures[len(captures)-1].callID > file.Call.ID {
		captures = captures[:len(captures)-1]
	}
	for _, capture := range slices.Backward(captures[max(len(captures)-repeatsCompared, 0):]) {
		switch own, other := g.fingerprints(file), g.fingerprints(capture); {
		case own == nil || other == nil:
			return nil, false
		case len(own) > 0 && slices.Contains(other, own[0]) && !capture.deleted:
			return capture, true
		}
	}
	return nil, true
}

// fingerprints returns those of a picture, and for a capture also at the size that saveas gives. It has them worked out if need be.
func (g *Gallery) fingerprints(f *Figure) []fingerprint {
	r := &g.repeats
	prints, asked := r.prints[f]
	if asked || g.ctx.Err() != nil {
		return prints
	}
	r.prints[f] = nil
	path, double := f.Path, f.Scale == 2
	g.workers.Go(func() {
		r.reading <- struct{}{}
		defer func() { <-r.reading }()
		if g.ctx.Err() != nil {
			return
		}
		prints := []fingerprint{}
		if picture, err := figure.Load(path); err == nil { // else the stage says what is wrong with it
			pixels := imaging.Clone(picture)
			if prints = append(prints, fingerprintOf(pixels)); double {
				prints = append(prints, fingerprintOf(halved(pixels)))
			}
		}
		g.deliver(func() { r.prints[f] = prints })
	})
	return nil
}

func fingerprintOf(pixels *image.NRGBA) fingerprint {
	return fingerprint{pixels.Rect.Size(), sha256.Sum256(pixels.Pix)}
}

// halved takes the rounded mean of each four pixels, as assets/engine/nmcp_saveas.m does.
func halved(pixels *image.NRGBA) *image.NRGBA {
	half := image.NewNRGBA(image.Rectangle{Max: pixels.Rect.Size().Div(2)})
	for y := range half.Rect.Dy() {
		upper, lower := pixels.Pix[2*y*pixels.Stride:], pixels.Pix[(2*y+1)*pixels.Stride:]
		for i := range half.Stride {
			k := 2*i - i%4
			half.Pix[y*half.Stride+i] = uint8((int(upper[k]) + int(upper[k+4]) + int(lower[k]) + int(lower[k+4]) + 2) / 4)
		}
	}
	return half
}
