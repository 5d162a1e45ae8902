// Package compat closes the gap between MATLAB and Nelson 1.x, with functions
// written in Nelson and with mends of the source.
package compat

import (
	"io/fs"
	"path"
	"strings"
)

// Role says why a file is in the layer.
type Role string

// The roles of a [File].
const (
	Supplied  Role = "supplied"  // Nelson lacks it
	Corrected Role = "corrected" // it goes ahead of Nelson's own
	Internal  Role = "internal"  // only the layer and mended code call it
)

// File is one function of the layer.
type File struct {
	// Path is its place in the layer: subject/[corrected/|internal/][@class/]name.m.
	Path    string
	Subject string
	Role    Role
	// Class is set for a method or a constructor.
	Class string
	Name  string
}

// Target is the file's place in a folder that is on the path.
func (f File) Target() string {
	if f.Class == "" {
		return f.Name + ".m"
	}
	return "@" + f.Class + "/" + f.Name + ".m"
}

// Files lists a tree that is laid out like assets/compat.
func Files(tree fs.FS) ([]File, error) {
	var files []File
	err := fs.WalkDir(tree, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".m" {
			return err
		}
		folders := strings.Split(path.Dir(name), "/")
		file := File{Path: name, Subject: folders[0], Role: Supplied, Name: strings.TrimSuffix(path.Base(name), ".m")}
		for _, folder := range folders[1:] {
			if class, ok := strings.CutPrefix(folder, "@"); ok {
				file.Class = class
			} else {
				file.Role = Role(folder)
			}
		}
		files = append(files, file)
		return nil
	})
	return files, err
}
