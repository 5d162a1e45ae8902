package figure

import (
	"bytes"
	"image"
	"image/png"
	"strings"
	"testing"
)

var plainPicture = NoteSubject{Path: "plain.png", Picture: image.NewRGBA(image.Rect(0, 0, 600, 400))}

func TestNoteOnAPlainPicture(t *testing.T) {
	backwardsAndOverTheEdge := image.Rectangle{Min: image.Pt(700, 250), Max: image.Pt(500, 200)}
	note, crop, err := ComposeNote(plainPicture, backwardsAndOverTheEdge, "here")
	if err != nil || note.Box != nil || note.Pixels != (Pixels{Left: 500, Top: 200, Width: 100, Height: 50}) {
		t.Fatalf("got %+v, %v", note, err)
	}
	if size, err := png.DecodeConfig(bytes.NewReader(crop)); err != nil || size.Width <= 100 || size.Width >= 600 {
		t.Errorf("the crop is %+v, %v", size, err)
	}
}

func TestNoteIsRefused(t *testing.T) {
	if _, _, err := ComposeNote(plainPicture, image.Rect(700, 0, 800, 10), "x"); err == nil || !strings.Contains(err.Error(), "outside the figure") {
		t.Errorf("beside the picture: %v", err)
	}
	if _, _, err := ComposeNote(plainPicture, image.Rect(0, 0, 9, 9), strings.Repeat("é", MaxNoteText+1)); err == nil || !strings.Contains(err.Error(), "shorten") {
		t.Errorf("too long: %v", err)
	}
}
