package gallery

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	udiff "github.com/aymanbagabas/go-udiff"

	"nelson-mcp/internal/journal"
)

// CallDetail is the texts of a call.
type CallDetail struct {
	// Arguments is indented JSON, without the code.
	Arguments, Code, Output, Error string
}

func (s *Session) recordAt(offset int64) (journal.Record, error) {
	var found journal.Record
	_, err := s.Folder.Read(journal.Progress{Offset: offset}, func(record journal.Record, _ int64) bool {
		found = record
		return false
	})
	return found, err
}

var errJournalChanged = errors.New("the journal has been changed by another program; restart the viewer")

// Detail reads the call's texts from its journal.
func (c *Call) Detail() (CallDetail, error) {
	record, err := c.Session.recordAt(c.offset)
	if err != nil {
		return CallDetail{}, err
	}
	if record.Call == nil {
		return CallDetail{}, errJournalChanged
	}
	detail := CallDetail{Arguments: otherArguments(record.Call), Code: record.Call.Code, Output: c.output}
	if c.resultOffset == 0 {
		return detail, nil
	}
	if record, err = c.Session.recordAt(c.resultOffset); err != nil {
		return detail, err
	}
	if record.Result == nil {
		return detail, errJournalChanged
	}
	detail.Output, detail.Error = record.Result.Output, record.Result.Error
	return detail, nil
}

// OutputSoFar is the end of what a call without a result has printed.
func (c *Call) OutputSoFar() string { return c.output }

func otherArguments(call *journal.Call) string {
	var arguments map[string]any // decoded in full, since the journal writes < as \u003c
	decoder := json.NewDecoder(bytes.NewReader(call.Arguments))
	decoder.UseNumber()
	if decoder.Decode(&arguments) != nil {
		return string(call.Arguments)
	}
	if call.Code != "" {
		delete(arguments, "code")
	}
	if len(arguments) == 0 {
		return ""
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(arguments) // it has just been decoded
	return text.String()
}

// Detail reads the figure's description, warnings and frames. A plain file has none.
func (f *Figure) Detail() (journal.Figure, error) {
	if f.Kept() {
		return *f.kept.Figure, nil
	}
	if f.Source != "" {
		return journal.Figure{}, nil
	}
	record, err := f.Session.recordAt(f.offset)
	if err != nil {
		return journal.Figure{}, err
	}
	if record.Figure == nil {
		return journal.Figure{}, errJournalChanged
	}
	return *record.Figure, nil
}

// File returns the path of the figure's stored PNG, SVG or PDF, or why there is none.
func (f *Figure) File(kind journal.FileKind) (string, error) {
	switch {
	case f.Problem != "":
		return "", errors.New(f.Problem)
	case kind == journal.PNG:
		return f.Path, nil
	case f.vectors == nil || f.vectors.Skipped != "":
		return "", fmt.Errorf("no %s is stored for this figure", strings.ToUpper(string(kind)))
	}
	return f.Session.Folder.FigurePath(f.id, kind), nil
}

// CodeDiff returns the lines by which the code of two figures differs, with
// context, as in a unified diff. It is empty where the code is the same.
func CodeDiff(before, after *Figure) (string, error) {
	var code [2]string
	for i, f := range []*Figure{before, after} {
		if f.Call == nil {
			return "", fmt.Errorf("no code is known for “%s”", f.Title)
		}
		detail, err := f.Call.Detail()
		if err != nil {
			return "", err
		}
		code[i] = strings.TrimRight(strings.ReplaceAll(detail.Code, "\r\n", "\n"), "\n") + "\n"
	}
	return strings.TrimPrefix(udiff.Unified("a", "b", code[0], code[1]), "--- a\n+++ b\n"), nil
}
