package journal

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"nelson-mcp/internal/figure"
)

// storedSessions were written by the release that brought each format. Never write them again.
func storedSessions(t *testing.T, test func(t *testing.T, session Session)) {
	t.Helper()
	folders, _ := filepath.Glob(filepath.Join("testdata", "format*"))
	if len(folders) < Format {
		t.Fatalf("there are %d formats, and sessions only in %q", Format, folders)
	}
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) { test(t, Session(folder)) })
	}
}

// checkWhole fails unless what was read encodes to the line that was stored.
func checkWhole[T Record | noteFile | variablesFile](t *testing.T, stored string, read T) {
	t.Helper()
	if again, err := json.Marshal(read); err != nil || string(again) != strings.TrimSpace(stored) {
		t.Errorf("stored\n%s\nand read\n%s\n%v", stored, again, err)
	}
}

func TestStoredJournalOpensWhole(t *testing.T) {
	storedSessions(t, func(t *testing.T, session Session) {
		data, err := os.ReadFile(session.JournalPath())
		if err != nil {
			t.Fatal(err)
		}
		lines := slices.Collect(strings.Lines(string(data)))
		_, err = session.Read(Progress{}, func(record Record, _ int64) bool {
			checkWhole(t, lines[0], record)
			lines = lines[1:]
			return true
		})
		if err != nil || len(lines) > 0 {
			t.Errorf("%d lines were not read: %v", len(lines), err)
		}
	})
}

func TestStoredNoteAndPointsOpenWhole(t *testing.T) {
	storedSessions(t, func(t *testing.T, session Session) {
		notes, err := SentNotes(session, func(string) bool { return false })
		if err != nil || len(notes) != 1 {
			t.Fatalf("got %+v, %v", notes, err)
		}
		stored, err := os.ReadFile(filepath.Join(session.InboxDir(), notePrefix+notes[0].ID+".json"))
		if err != nil {
			t.Fatal(err)
		}
		checkWhole(t, string(stored), noteFile{Format: 1, Note: notes[0]})
		points, err := os.ReadFile(session.FigurePath(2, Points))
		if err != nil {
			t.Fatal(err)
		}
		box := notes[0].Box
		hits, err := figure.PointsInside(bytes.NewReader(points), box.Axes, box.X, box.Y)
		if want := []figure.Hit{{Series: 1, Kind: "line", Name: "n", Count: 1, X: figure.Range{3, 3}, Y: figure.Range{50, 50}}}; err != nil || !slices.Equal(hits, want) {
			t.Errorf("the points in the box are %+v, %v", hits, err)
		}
	})
}

func TestStoredVariablesOpenWhole(t *testing.T) {
	storedSessions(t, func(t *testing.T, session Session) {
		stored, err := os.ReadFile(session.VariablesPath())
		if err != nil {
			t.Fatal(err)
		}
		variables, err := session.ReadVariables()
		if err != nil {
			t.Fatal(err)
		}
		checkWhole(t, string(stored), variablesFile{Current, variables})
	})
}
