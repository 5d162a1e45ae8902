package library

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// maxProjectEntries bounds the walk of a user's folder.
const maxProjectEntries = 50_000

// foreignFolders hold other people's files, often very many.
var foreignFolders = []string{"node_modules", "__pycache__", "site-packages", "venv"}

// A Project is a library together with the user's own .m files, as they are
// now. Take a new one for each request.
type Project struct {
	library *Library
	dir     string
	files   func() (paths []string, complete bool)
}

// Project adds the files in and below dir, which may be "" for none.
func (l *Library) Project(dir string) *Project {
	p := &Project{library: l, dir: dir}
	p.files = sync.OnceValues(p.walk)
	return p
}

// walk lists the .m files, nearest first, so that its bound cuts off the
// deepest. It follows no link, since one could lead out of the workspace.
func (p *Project) walk() (paths []string, complete bool) {
	if p.dir == "" {
		return nil, true
	}
	budget := maxProjectEntries
	for queue := []string{p.dir}; len(queue) > 0; queue = queue[1:] {
		if queue[0] == filepath.Join(p.library.root, "modules") {
			continue // indexed already
		}
		entries := readAtMost(queue[0], budget)
		for _, entry := range entries {
			name := entry.Name()
			switch {
			case strings.HasPrefix(name, "."):
			case entry.IsDir() && !slices.Contains(foreignFolders, name):
				queue = append(queue, filepath.Join(queue[0], name))
			case entry.Type().IsRegular() && filepath.Ext(name) == ".m":
				paths = append(paths, filepath.Join(queue[0], name))
			}
		}
		if budget -= len(entries); budget == 0 {
			return paths, false
		}
	}
	return paths, true
}

// readAtMost returns a folder's entries by name, or none where it cannot be read.
func readAtMost(dir string, limit int) []os.DirEntry {
	folder, err := os.Open(dir)
	if err != nil {
		return nil
	}
	defer func() { _ = folder.Close() }()
	entries, _ := folder.ReadDir(limit)
	slices.SortFunc(entries, func(a, b os.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return entries
}

// resolve finds what name means. A file at the top of the project hides the
// library's function, as it does for code that runs there. One further down is
// not on the path, so it counts only where the library has nothing; that also
// spares most look-ups the walk.
func (p *Project) resolve(name string) (Function, bool) {
	if p.dir != "" && !strings.ContainsFunc(name, isNotWordRune) {
		path := filepath.Join(p.dir, name+".m")
		if info, err := os.Lstat(path); err == nil && info.Mode().IsRegular() {
			return Function{Name: name, Kind: Macro, Path: path}, true
		}
	}
	if f, ok := p.library.index().functions[name]; ok {
		return f, true
	}
	paths, _ := p.files()
	for _, path := range paths {
		if f, _ := macroAt(p.dir, path); f.Name == name {
			return f, true
		}
	}
	return Function{}, false
}
