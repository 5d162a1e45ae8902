package journal

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"nelson-mcp/internal/figure"
)

func newJournal(t *testing.T) *Writer {
	t.Helper()
	writer, err := Create(State(t.TempDir()), Start{Engine: "nelson"})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(writer.Discard)
	return writer
}

func appendRaw(t *testing.T, w *Writer, text string) {
	t.Helper()
	if _, err := w.file.WriteString(text); err != nil {
		t.Fatal(err)
	}
}

func readCalls(t *testing.T, session Session, from Progress) (ids []int, progress Progress) {
	t.Helper()
	progress, err := session.Read(from, func(record Record, _ int64) bool {
		if record.Call != nil {
			ids = append(ids, record.Call.ID)
		}
		return true
	})
	if err != nil {
		t.Fatal(err)
	}
	return ids, progress
}

func TestReadingGoesOnPastTornAndUnknownLines(t *testing.T) {
	w := newJournal(t)
	appendRaw(t, w, `{"call":{"id":1}}`+"\n"+`{"call":{"i`)
	ids, progress := readCalls(t, w.Session(), Progress{})
	if !slices.Equal(ids, []int{1}) || progress.Damaged != 0 {
		t.Errorf("with a line half written: %v, %+v", ids, progress)
	}
	appendRaw(t, w, `d":2}}`+"\n"+`{"call":{"id`+"\n\n"+`{"from_a_later_release":{}}`+"\n"+`{"call":{"id":3,"new":true}}`+"\r\n")
	if ids, progress = readCalls(t, w.Session(), progress); !slices.Equal(ids, []int{2, 3}) || progress.Damaged != 1 {
		t.Errorf("once it is whole: %v, %+v", ids, progress)
	}
}

func TestSessionIsLiveUntilClosed(t *testing.T) {
	w := newJournal(t)
	if !w.Session().Live() {
		t.Error("an open session is not live")
	}
	if err := w.Close(); err != nil || w.Session().Live() {
		t.Errorf("a closed session is live, or %v", err)
	}
}

func TestNewerFormatIsRefusedByName(t *testing.T) {
	session := Session(t.TempDir())
	if err := os.WriteFile(session.JournalPath(), []byte(`{"start":{"format":99}}`+"\n"), FileMode); err != nil {
		t.Fatal(err)
	}
	if _, err := session.Read(Progress{}, func(Record, int64) bool { return true }); err == nil || !strings.Contains(err.Error(), "upgrade") {
		t.Errorf("got %v", err)
	}
}

func TestDamagedNoteHidesNoOther(t *testing.T) {
	session := Session(t.TempDir())
	if err := os.Mkdir(session.InboxDir(), FolderMode); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(session.InboxDir(), notePrefix+"0.json"), []byte("{"), FileMode); err != nil {
		t.Fatal(err)
	}
	if _, err := SendNote(session, figure.Note{ID: "1", Text: "whole"}, nil); err != nil {
		t.Fatal(err)
	}
	if notes, err := SentNotes(session, func(string) bool { return false }); err == nil || len(notes) != 1 || notes[0].Text != "whole" {
		t.Errorf("got %+v, %v", notes, err)
	}
}
