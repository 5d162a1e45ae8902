package export

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Target is where an export goes. Missing folders are made.
type Target struct {
	Path      string
	Overwrite bool
	// Root, if it is set, is a folder above Path that no link may lead out of.
	Root string
}

// existsError is the refusal to overwrite.
type existsError string

func (e existsError) Error() string      { return string(e) + " already exists, and was left alone" }
func (existsError) Is(target error) bool { return target == fs.ErrExist }

// Check refuses a target before any work is done. Its error is an [fs.ErrExist] if Overwrite would help.
func (t Target) Check() error {
	switch info, err := os.Lstat(t.Path); {
	case err != nil:
	case info.IsDir():
		return fmt.Errorf("%s is a folder; name a file", t.Path)
	case !t.Overwrite:
		return existsError(t.Path)
	}
	return nil
}

// Save writes a picture, whole or not at all. It refuses what [Target.Check] does.
func (t Target) Save(data []byte) error {
	if err := t.Check(); err != nil {
		return err
	}
	return t.inFolder(func(folder *os.Root) error { return replaceFile(folder, filepath.Base(t.Path), data) })
}

func (t Target) inFolder(write func(folder *os.Root) error) error {
	folder, err := t.openFolder()
	if err == nil {
		err = errors.Join(write(folder), folder.Close())
	}
	if err != nil {
		return fmt.Errorf("%s could not be written: %w", t.Path, err)
	}
	return nil
}

func (t Target) openFolder() (*os.Root, error) {
	dir := filepath.Dir(t.Path)
	if t.Root == "" {
		if err := os.MkdirAll(dir, 0o777); err != nil {
			return nil, err
		}
		return os.OpenRoot(dir)
	}
	root, err := os.OpenRoot(t.Root)
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }()
	if dir, err = filepath.Rel(t.Root, dir); err != nil {
		return nil, err
	}
	if err := root.MkdirAll(dir, 0o777); err != nil {
		return nil, err
	}
	return root.OpenRoot(dir)
}

func temporaryName() string { return ".export-" + rand.Text()[:8] }

func replaceFile(folder *os.Root, name string, data []byte) error {
	temporary := temporaryName()
	err := folder.WriteFile(temporary, data, 0o666)
	if err == nil {
		err = folder.Rename(temporary, name)
	}
	if err != nil {
		_ = folder.Remove(temporary) // it may never have been made
	}
	return err
}
