package gallery

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"nelson-mcp/internal/journal"
)

// copyIndex is the folder of copies, and the JSON Lines file that says what each is.
type copyIndex struct {
	state  journal.State
	lastID int
	latest map[string]journal.CopyRecord // by source
	err    error                         // why it must not be written to
}

func (x *copyIndex) figure(r journal.CopyRecord) *Figure {
	if r.Figure != nil {
		return keptFigure(r, x.state.CopyPath(r.ID))
	}
	return &Figure{
		Time: r.Time, Title: oneLine(filepath.Base(r.Source)), Path: x.state.CopyPath(r.ID), Source: r.Source, Scale: 1,
		id: r.ID, written: r.Modified, family: r.Source,
	}
}

// load returns the stored copies, and rewrites the index without the lines that are of no more use.
func (x *copyIndex) load() ([]*Figure, error) {
	x.latest = map[string]journal.CopyRecord{}
	data, err := os.ReadFile(x.state.CopiesIndexPath())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		x.err = err
		return nil, err
	}
	var records []journal.CopyRecord
	for line := range bytes.Lines(data) {
		var record journal.CopyRecord
		err := json.Unmarshal(line, &record)
		if x.err = record.Check(x.state.CopiesIndexPath()); x.err != nil {
			return nil, x.err
		}
		if err == nil { // else a crash tore it
			records = append(records, record)
			x.latest[record.Source], x.lastID = record, max(x.lastID, record.ID)
		}
	}
	present := map[int]bool{}
	entries, _ := os.ReadDir(x.state.CopiesDir()) // there is none until the first copy
	for _, entry := range entries {
		if id, err := strconv.Atoi(strings.TrimSuffix(entry.Name(), ".png")); err == nil {
			present[id], x.lastID = true, max(x.lastID, id)
		}
	}

	// A line outlasts its copy while its file exists, or a deleted figure would come back as new.
	records = slices.DeleteFunc(records, func(r journal.CopyRecord) bool {
		if present[r.ID] || r.ID == x.lastID {
			return false
		}
		_, err := os.Stat(r.Source)
		return err != nil || x.latest[r.Source].ID != r.ID
	})
	var figures []*Figure
	var kept bytes.Buffer
	for _, record := range records {
		if present[record.ID] {
			figures = append(figures, x.figure(record))
		}
		if err := json.NewEncoder(&kept).Encode(record); err != nil {
			return figures, err
		}
	}
	if bytes.Equal(kept.Bytes(), data) {
		return figures, nil
	}
	return figures, journal.WriteWhole(x.state.CopiesIndexPath(), kept.Bytes())
}

// add stores a copy, and returns its record with an ID.
func (x *copyIndex) add(record journal.CopyRecord, data []byte) (journal.CopyRecord, error) {
	if x.err != nil {
		return record, x.err
	}
	x.lastID++
	record.Versioned, record.ID = journal.Current, x.lastID
	if err := x.write(record, data); err != nil {
		_ = os.Remove(x.state.CopyPath(record.ID))
		return record, fmt.Errorf("a copy could not be kept: %w", err)
	}
	x.latest[record.Source] = record
	return record, nil
}

func (x *copyIndex) write(record journal.CopyRecord, data []byte) error {
	if err := os.MkdirAll(x.state.CopiesDir(), journal.FolderMode); err != nil {
		return err
	}
	if err := os.WriteFile(x.state.CopyPath(record.ID), data, journal.FileMode); err != nil {
		return err
	}
	index, err := os.OpenFile(x.state.CopiesIndexPath(), os.O_WRONLY|os.O_CREATE|os.O_APPEND, journal.FileMode)
	if err != nil {
		return err
	}
	return errors.Join(json.NewEncoder(index).Encode(record), index.Close())
}
