package journal

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Versioned starts every JSON file of the viewer's.
type Versioned struct {
	Format int `json:"format"`
}

// Current is the version that this release writes.
var Current = Versioned{Format: 1}

// Check refuses the file at path if a newer release stored it.
func (v Versioned) Check(path string) error {
	if v.Format > Current.Format {
		return fmt.Errorf("%s was stored by a newer nelson-mcp; upgrade to read it", path)
	}
	return nil
}

// StoredFile is a struct that embeds Versioned.
type StoredFile interface{ Check(path string) error }

// ReadStored reads a file, and leaves into as it is where there is none.
func ReadStored(path string, into StoredFile) error {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	err = json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), into)
	if newer := into.Check(path); newer != nil {
		return newer
	}
	if err != nil {
		return fmt.Errorf("%s is damaged (%w); mend or delete it", path, err)
	}
	return nil
}

// WriteStored replaces a file whole, and makes its folder if need be.
func WriteStored(path string, content StoredFile) error {
	data, err := json.MarshalIndent(content, "", "  ")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), FolderMode); err != nil {
		return err
	}
	return WriteWhole(path, append(data, '\n'))
}
