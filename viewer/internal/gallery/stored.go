package gallery

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"nelson-mcp/internal/journal"
)

// versioned starts every file that the viewer stores.
type versioned struct {
	Format int `json:"format"`
}

var current = versioned{Format: 1}

func (v versioned) check(path string) error {
	if v.Format > current.Format {
		return fmt.Errorf("%s was stored by a newer nelson-mcp; upgrade to read it", path)
	}
	return nil
}

type storedFile interface{ check(path string) error }

// readStored leaves into as it is where there is no file.
func readStored(path string, into storedFile) error {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	err = json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), into)
	if newer := into.check(path); newer != nil {
		return newer
	}
	if err != nil {
		return fmt.Errorf("%s is damaged (%w); mend or delete it", path, err)
	}
	return nil
}

func writeStored(path string, content storedFile) error {
	data, err := json.MarshalIndent(content, "", "  ")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), journal.FolderMode); err != nil {
		return err
	}
	return journal.WriteWhole(path, append(data, '\n'))
}
