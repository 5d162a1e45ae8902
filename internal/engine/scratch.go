package engine

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"

	"nelson-mcp/internal/library"
)

// recordVariable tells .m code, the compatibility layer's included, where scratchFolder.recordFile is.
const recordVariable = "NELSON_MCP_COMPAT_RECORD"

// scratchFolder is an interpreter's temporary folder. A cleaner may delete any of it at any time.
type scratchFolder struct {
	dir  string
	made fs.FileInfo
}

func newScratchFolder(installation library.Installation) (*scratchFolder, error) {
	dir, err := installation.MakeScratch()
	if err != nil {
		return nil, err
	}
	made, err := os.Lstat(dir)
	return &scratchFolder{dir: dir, made: made}, err
}

// restore makes the folder again if it is gone. Its name is then known to
// other users, so a folder of that name which we did not make is refused.
func (s *scratchFolder) restore() (err error) {
	if info, err := os.Lstat(s.dir); err == nil && os.SameFile(info, s.made) {
		return nil
	}
	if err = os.Mkdir(s.dir, 0o700); err == nil {
		s.made, err = os.Lstat(s.dir)
	}
	return err
}

func (s *scratchFolder) recordFile() string { return filepath.Join(s.dir, "record.txt") }

// takeRecord returns, by kind, the lines "kind text" that .m code has left since it was last called.
func (s *scratchFolder) takeRecord() map[string][]string {
	data, _ := takeFile(s.recordFile()) // most calls leave none
	record, seen := map[string][]string{}, map[string]bool{}
	for line := range strings.Lines(string(data)) {
		if kind, text, ok := strings.Cut(strings.TrimRight(line, "\r\n"), " "); ok && !seen[line] {
			record[kind], seen[line] = append(record[kind], text), true
		}
	}
	return record
}

// takeFile reads a file of the interpreter's, and removes it.
func takeFile(path string) ([]byte, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return data, os.Remove(path)
}

// writeFile cuts the file afterwards: ext4 flushes one that is emptied and
// written again, which takes longer than all the rest of a short call.
func writeFile(path, text string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	return errors.Join(err, file.Truncate(int64(len(text))), file.Close())
}

// ownFolder is a folder of ours on the interpreter's path.
type ownFolder struct {
	dir      string
	written  map[string]string
	listings listingCache
}

// text returns what was written at a path, if that is one of the folder's files.
func (f *ownFolder) text(path string) (text string, ok bool) {
	name, _ := strings.CutPrefix(path, f.dir+string(filepath.Separator))
	text, ok = f.written[filepath.ToSlash(name)]
	return text, ok
}

// update makes the folder hold just these texts, by their paths within it,
// and notes in changes what it wrote or removed.
func (f *ownFolder) update(texts map[string]string, changes *fileChanges) error {
	if f.written != nil && f.listings.stillHolds(f.dir) && maps.Equal(f.written, texts) {
		return nil
	}
	present := make(map[string]bool, len(texts))
	f.listings.walk([]string{f.dir}, func(path string) { present[filepath.ToSlash(path[len(f.dir)+1:])] = true })
	var err error
	if len(present) == 0 {
		err = os.MkdirAll(f.dir, 0o700)
	}
	for name := range present {
		if _, wanted := texts[name]; !wanted {
			err = errors.Join(err, os.Remove(filepath.Join(f.dir, name)))
			changes.add(filepath.Join(f.dir, name), true)
		}
	}
	for name, text := range texts {
		if old, known := f.written[name]; !present[name] || !known || old != text {
			if err == nil {
				err = writeFile(filepath.Join(f.dir, name), text)
			}
			changes.add(filepath.Join(f.dir, name), !present[name])
		}
	}
	if f.written = texts; err != nil {
		f.written = nil
		return errNoScratch(err)
	}
	return nil
}

func errNoScratch(cause error) error {
	return fmt.Errorf("the code could not be handed to the engine: %w. Free some space in the temporary folder, or use restart_nelson", cause)
}
