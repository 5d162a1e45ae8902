package gallery

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode"
	"unique"

	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/journal"
)

const (
	summaryLength = 120      // characters
	outputTail    = 64 << 10 // bytes of a running call's output
)

// digest is a stretch of one journal, cut down to what stays in memory.
type digest struct {
	session  journal.Session
	live     bool
	progress journal.Progress
	files    sideFiles
	err      error

	start         *journal.Start
	started, last time.Time
	client        string
	calls         []*Call
	output        map[int]string
	results       []result
	figures       []*Figure
	vectors       []*journal.Vectors
	notes         []figure.Note
	delivered     []string
	notesErr      error
}

type result struct {
	call     int
	state    State
	duration time.Duration
	offset   int64
}

func readDigest(session journal.Session, from journal.Progress, live bool) *digest {
	d := &digest{session: session, live: live, output: map[int]string{}}
	d.progress, d.err = session.Read(from, func(record journal.Record, offset int64) bool {
		d.add(record, offset)
		return true
	})
	if from.Offset == 0 {
		if d.notes, d.notesErr = journal.SentNotes(session, func(string) bool { return false }); errors.Is(d.notesErr, fs.ErrNotExist) {
			d.notesErr = nil
		}
	}
	return d
}

func (d *digest) add(record journal.Record, offset int64) {
	d.last = record.Time
	switch {
	case record.Start != nil:
		d.start, d.started = record.Start, record.Time
	case record.Client != nil:
		d.client = oneLine(record.Client.Name)
	case record.Call != nil:
		call := record.Call
		d.calls = append(d.calls, &Call{
			ID: call.ID, Time: record.Time, Tool: unique.Make(call.Tool).Value(), Summary: summarize(call),
			State: Running, stoppable: call.Stoppable, offset: offset,
		})
	case record.Output != nil:
		d.output[record.Output.Call] = tail(d.output[record.Output.Call] + record.Output.Text)
	case record.Result != nil:
		r := record.Result
		delete(d.output, r.Call)
		d.results = append(d.results, result{r.Call, unique.Make(State(r.Outcome)).Value(), time.Duration(r.Seconds * float64(time.Second)), offset})
	case record.Figure != nil:
		f := record.Figure
		d.figures = append(d.figures, &Figure{
			Time: record.Time, Title: oneLine(f.Description.Heading()), Path: d.session.FigurePath(f.ID, journal.PNG),
			Scale: max(f.Scale, 1), Warnings: len(f.Warnings), id: f.ID, callID: f.Call, revisionOf: f.RevisionOf, offset: offset,
		})
	case record.Vectors != nil:
		d.vectors = append(d.vectors, record.Vectors)
	case record.Delivered != nil:
		d.delivered = append(d.delivered, record.Delivered.Note)
	}
}

func tail(text string) string {
	if len(text) <= outputTail {
		return text
	}
	return "…" + strings.ToValidUTF8(text[len(text)-outputTail:], "")
}

// summarize says in a line what a call is about: its file or symbol, else its code.
func summarize(call *journal.Call) string {
	if call.Code != "" && bytes.Contains(call.Arguments, []byte(`"code":`)) {
		return oneLine(call.Code)
	}
	var arguments map[string]json.RawMessage
	_ = json.Unmarshal(call.Arguments, &arguments) // arguments of another shape have no summary
	var subjects, options []string
	for _, name := range slices.Sorted(maps.Keys(arguments)) {
		var text string
		if json.Unmarshal(arguments[name], &text) == nil && slices.Contains([]string{"script_path", "path", "target", "symbol", "module"}, name) {
			subjects = append(subjects, text)
		} else {
			options = append(options, name+"="+string(arguments[name]))
		}
	}
	return oneLine(cmp.Or(strings.Join(subjects, " "), strings.Join(options, " "), call.Code))
}

// oneLine folds white space and cuts the text to summaryLength.
func oneLine(text string) string {
	line := make([]rune, 0, summaryLength+1)
	for _, r := range text {
		if unicode.IsSpace(r) || unicode.IsControl(r) {
			if len(line) == 0 || line[len(line)-1] == ' ' {
				continue
			}
			r = ' '
		}
		if len(line) == summaryLength {
			line = append(line, '…')
			break
		}
		line = append(line, r)
	}
	return strings.TrimSpace(string(line))
}
