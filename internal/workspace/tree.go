package workspace

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"nelson-mcp/internal/syntax"
)

var (
	// ErrLeavesTree is the refusal of a path that leads out of the tree.
	ErrLeavesTree = errors.New("it leads outside the workspace root")
	// ErrNotExist is the refusal of a path that names nothing.
	ErrNotExist = errors.New("path does not exist")
)

// Tree is the part of the disk that may be touched. The zero Tree is all of it.
// Its methods take absolute paths.
type Tree struct{ root *Root }

// Within returns the tree below root.
func Within(root Root) Tree { return Tree{&root} }

// Relative returns path as seen from folder, with slashes, or whole if it lies elsewhere.
func Relative(folder, path string) string {
	if rel, err := filepath.Rel(folder, path); err == nil && filepath.IsLocal(rel) {
		return filepath.ToSlash(rel)
	}
	return path
}

// resolve follows links. It returns the folder to open the file through, so
// that a link swapped in afterwards cannot lead out, and the name within it.
func (t Tree) resolve(path string) (folder, name string, err error) {
	if t.root != nil {
		if _, _, err := t.root.Resolve(path); errors.Is(err, ErrOutside) {
			return "", "", ErrLeavesTree
		}
	}
	resolved, err := filepath.EvalSymlinks(path)
	if err != nil || t.root == nil {
		return filepath.Dir(resolved), filepath.Base(resolved), plain(err)
	}
	name, err = filepath.Rel(t.root.Dir(), resolved)
	return t.root.Dir(), name, err
}

// plain drops the operation and the path from an error: callers name the file.
func plain(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return ErrNotExist
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// Read returns the content of a regular file of at most [syntax.MaxSize] bytes.
func (t Tree) Read(path string) ([]byte, error) {
	open := func() (*os.File, error) { return os.Open(path) }
	if t.root != nil {
		folder, name, err := t.resolve(path)
		if err != nil {
			return nil, err
		}
		open = func() (*os.File, error) { return os.OpenInRoot(folder, name) }
	}
	// Opening a named pipe would block, so look first.
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, plain(err)
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a regular file")
	case info.Size() > syntax.MaxSize:
		return nil, syntax.ErrTooLarge
	}
	file, err := open()
	if err != nil {
		return nil, plain(err)
	}
	content := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	_, err = content.ReadFrom(io.LimitReader(file, syntax.MaxSize+1))
	if content.Len() > syntax.MaxSize {
		err = syntax.ErrTooLarge
	}
	return content.Bytes(), plain(errors.Join(err, file.Close()))
}

// Replace swaps a file's content in one step, provided that it is still old.
// The file keeps its permissions, and a link to it stays a link.
func (t Tree) Replace(path string, old, content []byte) (err error) {
	folder, name, err := t.resolve(path)
	if err != nil {
		return err
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return plain(err)
	}
	defer func() { err = errors.Join(err, root.Close()) }()
	info, err := root.Stat(name)
	if err != nil {
		return plain(err)
	}
	if info.Mode().Perm()&0o200 == 0 {
		return errors.New("the file is read-only; make it writable first")
	}
	draft := filepath.Join(filepath.Dir(name), ".nelson-mcp-"+rand.Text())
	err = writeDraft(root, draft, content, info.Mode())
	if err == nil {
		err = t.checkUnchanged(path, old)
	}
	if err == nil {
		err = root.Rename(draft, name)
	}
	if err != nil {
		_ = root.Remove(draft) // it may never have been made
		return fmt.Errorf("cannot write it: %w", plain(err))
	}
	return nil
}

func (t Tree) checkUnchanged(path string, old []byte) error {
	now, err := t.Read(path)
	if err == nil && !bytes.Equal(now, old) {
		return errors.New("something else changed it meanwhile; try again")
	}
	return err
}

func writeDraft(root *os.Root, name string, content []byte, mode fs.FileMode) error {
	file, err := root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	return errors.Join(err, file.Chmod(mode), file.Sync(), file.Close())
}
