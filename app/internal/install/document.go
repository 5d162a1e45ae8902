package install

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode/utf8"
)

const (
	byteOrderMark = "\uFEFF"
	// Claude Code keeps history in its config, which grows to megabytes.
	maxConfigSize = 64 << 20
)

// A document is a config file as it was read. A missing file has no text.
type document struct {
	path string
	mark string // the byte-order mark, if the file has one
	text string
}

func readDocument(path string) (document, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return document{path: path}, nil
	case err != nil:
		return document{}, err
	case !info.Mode().IsRegular() || info.Size() > maxConfigSize:
		return document{}, fmt.Errorf("%s is not a file of at most %d MiB; name the client's config with --config", path, maxConfigSize>>20)
	}
	content, err := os.ReadFile(path)
	if err != nil {
		return document{}, err
	}
	if !utf8.Valid(content) {
		return document{}, fmt.Errorf("%s is not UTF-8, which clients require, and was left alone; save it as UTF-8 and try again", path)
	}
	doc := document{path: path, text: string(content)}
	if text, marked := strings.CutPrefix(doc.text, byteOrderMark); marked {
		doc.mark, doc.text = byteOrderMark, text
	}
	return doc, nil
}

// backUp copies the file under a new name that only its owner can read: configs hold tokens.
func (d document) backUp() (string, error) {
	if d.text == "" {
		return "", nil
	}
	file, err := os.CreateTemp(filepath.Dir(d.path), filepath.Base(d.path)+time.Now().Format(".20060102-150405")+"-*.bak")
	if err != nil {
		return "", fmt.Errorf("back up %s: %w", d.path, err)
	}
	_, err = file.WriteString(d.mark + d.text)
	return file.Name(), errors.Join(err, file.Sync(), file.Close())
}

// write replaces the text in place, so that a link into a dotfiles repository,
// the owner and the mode all stay. The backup covers a write that fails midway.
func (d document) write(text string) error {
	if err := os.MkdirAll(filepath.Dir(d.path), 0o700); err != nil {
		return err
	}
	return os.WriteFile(d.path, []byte(d.mark+text), 0o600)
}

// lineEnd returns the line end that new lines in text should have.
func lineEnd(text string) string {
	if strings.Contains(text, "\r\n") {
		return "\r\n"
	}
	return "\n"
}
