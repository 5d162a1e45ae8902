package journal

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
)

// Progress is how far a journal has been read.
type Progress struct {
	// Offset is where the next read starts: after the last whole line.
	Offset int64
	// Damaged counts the lines that were passed over.
	Damaged int
}

// Read calls visit with each record from an earlier read's progress on, and
// with the offset of its line, until visit returns false. A last line with no
// end is left for the next read, as it may be being written.
func (s Session) Read(from Progress, visit func(record Record, offset int64) bool) (Progress, error) {
	file, err := os.Open(s.JournalPath())
	if err != nil {
		return from, err
	}
	defer func() { _ = file.Close() }()
	if _, err := file.Seek(from.Offset, io.SeekStart); err != nil {
		return from, err
	}
	reader := bufio.NewReaderSize(file, 32<<10)
	for {
		line, err := reader.ReadBytes('\n')
		if errors.Is(err, io.EOF) {
			return from, nil
		}
		if err != nil {
			return from, err
		}
		offset := from.Offset
		var record Record
		err = json.Unmarshal(line, &record)
		if record.Start != nil && record.Start.Format > Format {
			return from, fmt.Errorf("session %s was stored by a newer nelson-mcp (format %d); upgrade to open it", s.ID(), record.Start.Format)
		}
		from.Offset += int64(len(line))
		switch {
		case err == nil:
			if !visit(record, offset) {
				return from, nil
			}
		case len(bytes.TrimSpace(line)) > 0:
			from.Damaged++
		}
	}
}
