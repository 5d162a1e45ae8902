package feedback

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"nelson-mcp/internal/journal"
)

var plainPicture = Subject{Path: "plain.png", Picture: image.NewRGBA(image.Rect(0, 0, 600, 400))}

func TestNoteOnAPlainPicture(t *testing.T) {
	backwardsAndOverTheEdge := image.Rectangle{Min: image.Pt(700, 250), Max: image.Pt(500, 200)}
	note, crop, err := Compose(plainPicture, backwardsAndOverTheEdge, "here")
	if err != nil || note.Box != nil || note.Pixels != (Pixels{Left: 500, Top: 200, Width: 100, Height: 50}) {
		t.Fatalf("got %+v, %v", note, err)
	}
	if size, err := png.DecodeConfig(bytes.NewReader(crop)); err != nil || size.Width <= 100 || size.Width >= 600 {
		t.Errorf("the crop is %+v, %v", size, err)
	}
}

func TestNoteIsRefused(t *testing.T) {
	if _, _, err := Compose(plainPicture, image.Rect(700, 0, 800, 10), "x"); err == nil || !strings.Contains(err.Error(), "outside the figure") {
		t.Errorf("beside the picture: %v", err)
	}
	if _, _, err := Compose(plainPicture, image.Rect(0, 0, 9, 9), strings.Repeat("é", MaxText+1)); err == nil || !strings.Contains(err.Error(), "shorten") {
		t.Errorf("too long: %v", err)
	}
}

func TestDamagedNoteHidesNoOther(t *testing.T) {
	session := journal.Session(t.TempDir())
	if err := os.Mkdir(session.InboxDir(), journal.FolderMode); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(session.InboxDir(), notePrefix+"0.json"), []byte("{"), journal.FileMode); err != nil {
		t.Fatal(err)
	}
	if _, err := Send(session, Note{ID: "1", Text: "whole"}, nil); err != nil {
		t.Fatal(err)
	}
	if notes, err := Sent(session, func(string) bool { return false }); err == nil || len(notes) != 1 || notes[0].Text != "whole" {
		t.Errorf("got %+v, %v", notes, err)
	}
}
