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
	"time"

	"nelson-mcp/internal/journal"
)

const copiesDir = "files"

// copyIndex is the folder of copies, and the JSON Lines file that says what each is.
type copyIndex struct {
	dir    string
	lastID int
	latest map[string]copyRecord // by source
	err    error                 // why it must not be written to
}

type copyRecord struct {
	versioned
	ID       int       `json:"id"`
	Time     time.Time `json:"time"`
	Source   string    `json:"source"`
	Modified time.Time `json:"modified"`
	Size     int64     `json:"size"`
	SHA256   string    `json:"sha256"`
}

func (x *copyIndex) indexPath() string { return filepath.Join(x.dir, "index.jsonl") }

func (x *copyIndex) path(id int) string { return filepath.Join(x.dir, fmt.Sprintf("%06d.png", id)) }

func (x *copyIndex) figure(r copyRecord) *Figure {
	return &Figure{
		Time: r.Time, Title: oneLine(filepath.Base(r.Source)), Path: x.path(r.ID), Source: r.Source, Scale: 1,
		id: r.ID, bytes: r.Size, written: r.Modified, family: r.Source,
	}
}

// load returns the stored copies, and rewrites the index without the lines that are of no more use.
func (x *copyIndex) load() ([]*Figure, error) {
	x.latest = map[string]copyRecord{}
	data, err := os.ReadFile(x.indexPath())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		x.err = err
		return nil, err
	}
	var records []copyRecord
	for line := range bytes.Lines(data) {
		var record copyRecord
		err := json.Unmarshal(line, &record)
		if x.err = record.check(x.indexPath()); x.err != nil {
			return nil, x.err
		}
		if err == nil { // else a crash tore it
			records = append(records, record)
			x.latest[record.Source], x.lastID = record, max(x.lastID, record.ID)
		}
	}
	present := map[int]bool{}
	entries, _ := os.ReadDir(x.dir) // there is none until the first copy
	for _, entry := range entries {
		if id, err := strconv.Atoi(strings.TrimSuffix(entry.Name(), ".png")); err == nil {
			present[id], x.lastID = true, max(x.lastID, id)
		}
	}

	// A line outlasts its copy while its file exists, or a deleted figure would come back as new.
	records = slices.DeleteFunc(records, func(r copyRecord) bool {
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
	return figures, journal.WriteWhole(x.indexPath(), kept.Bytes())
}

// add stores a copy, and returns its record with an ID.
func (x *copyIndex) add(record copyRecord, data []byte) (copyRecord, error) {
	if x.err != nil {
		return record, x.err
	}
	x.lastID++
	record.versioned, record.ID = current, x.lastID
	if err := x.write(record, data); err != nil {
		_ = os.Remove(x.path(record.ID))
		return record, fmt.Errorf("a copy could not be kept: %w", err)
	}
	x.latest[record.Source] = record
	return record, nil
}

func (x *copyIndex) write(record copyRecord, data []byte) error {
	if err := os.MkdirAll(x.dir, journal.FolderMode); err != nil {
		return err
	}
	if err := os.WriteFile(x.path(record.ID), data, journal.FileMode); err != nil {
		return err
	}
	index, err := os.OpenFile(x.indexPath(), os.O_WRONLY|os.O_CREATE|os.O_APPEND, journal.FileMode)
	if err != nil {
		return err
	}
	return errors.Join(json.NewEncoder(index).Encode(record), index.Close())
}
