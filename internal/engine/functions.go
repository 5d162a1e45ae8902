package engine

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"nelson-mcp/internal/workspace"
)

// A file's time stamp moves in ticks, of up to two seconds on FAT. One that is
// younger than this when it is read may change again and keep its stamp.
const stampTick = 2 * time.Second

var functionName = regexp.MustCompile(`^[A-Za-z]\w*$`)

// functionFiles follows the user's .m files from call to call. Nelson runs a
// function as it first read it, even after rehash, until it is told to clear it.
type functionFiles struct {
	libraryDir, scratchDir string
	// standInDir, which is on the path, holds the functions that were defined
	// in a call's code, and clean copies of those that Nelson cannot read.
	standInDir string

	listings map[string]listing
	files    map[string]functionFile
	standIns map[string]standIn
	scanned  time.Time
	// stale gathers until the interpreter has been told.
	stale staleness

	// userFolders is worked out from path, again only when that changes.
	path        string
	userFolders []string
}

type listing struct {
	stamp          stamp
	files, folders []string
}

type functionFile struct {
	stamp  stamp
	digest [sha256.Size]byte
}

type standIn struct {
	// origin is the file that the text came from, or "" for a call's own code.
	origin string
	// linesBefore is how far down its origin the text starts.
	linesBefore int
	// copied stand-ins live as long as their origin is unchanged and in reach.
	copied bool
}

type stamp struct {
	size     int64
	modified time.Time
	trusted  bool
}

func stampOf(info fs.FileInfo) stamp {
	return stamp{size: info.Size(), modified: info.ModTime(), trusted: time.Since(info.ModTime()).Abs() > stampTick}
}

func (s stamp) holdsFor(info fs.FileInfo) bool {
	return s.trusted && s.size == info.Size() && s.modified.Equal(info.ModTime())
}

// staleness is what the interpreter has to forget.
type staleness struct {
	names []string
	// all is for what cannot be cleared by name: private functions, methods, and namesakes of clear's keywords.
	all bool
	// index is set when files have come or gone.
	index bool
}

var clearKeywords = []string{"all", "classes", "functions", "global", "mex", "variables"}

func (s *staleness) add(path string) {
	if name := nameOf(path); isSpecialFolder(filepath.Base(filepath.Dir(path))) || slices.Contains(clearKeywords, name) {
		s.all = true
	} else if !slices.Contains(s.names, name) && functionName.MatchString(name) {
		s.names = append(s.names, name)
	}
}

func nameOf(path string) string { return strings.TrimSuffix(filepath.Base(path), ".m") }

func isSpecialFolder(name string) bool {
	return name == "private" || strings.HasPrefix(name, "@") || strings.HasPrefix(name, "+")
}

func newFunctionFiles(libraryDir, scratchDir string) functionFiles {
	return functionFiles{
		libraryDir: libraryDir, scratchDir: scratchDir, standInDir: filepath.Join(scratchDir, "functions"),
		standIns: map[string]standIn{}, scanned: time.Now(),
	}
}

func (f *functionFiles) isUsers(path string) bool {
	if workspace.Contains(f.scratchDir, path) {
		return false
	}
	return !workspace.Contains(filepath.Join(f.libraryDir, "modules"), path) && !workspace.Contains(filepath.Join(f.libraryDir, "m"), path)
}

// refresh looks at the files that a call in these folders can reach, and notes in stale what has changed.
func (f *functionFiles) refresh(folders []string, state status) error {
	if state.path != f.path {
		f.path = state.path
		f.userFolders = slices.DeleteFunc(filepath.SplitList(filepath.FromSlash(state.path)), func(dir string) bool {
			return !filepath.IsAbs(dir) || !f.isUsers(dir)
		})
	}
	scan := functionScan{before: *f, functionFiles: f, loaded: map[string]string{}}
	for path := range strings.SplitSeq(filepath.FromSlash(state.loaded), fieldStart) {
		// Nelson crashes if a helper is cleared while it runs, however it spells the helper's folder.
		if path != "" && f.libraryDir != "" && !strings.HasPrefix(nameOf(path), "nmcp_") && !strings.HasPrefix(path, f.scratchDir) && !strings.HasPrefix(path, filepath.Join(f.libraryDir, "modules")) {
			scan.loaded[nameOf(path)] = path
		}
	}
	f.listings, f.files, f.scanned = map[string]listing{}, make(map[string]functionFile, len(f.files)), time.Now()
	for _, folder := range slices.Concat(folders, f.userFolders) {
		scan.folder(folder)
	}
	scan.departures()
	return scan.err
}

// functionScan is one refresh.
type functionScan struct {
	*functionFiles
	before functionFiles
	loaded map[string]string
	err    error
}

func (s *functionScan) folder(dir string) {
	info, err := os.Stat(dir)
	if _, seen := s.listings[dir]; seen || err != nil {
		return
	}
	list := s.before.listings[dir]
	if !list.stamp.holdsFor(info) {
		list = listing{stamp: stampOf(info)}
		entries, _ := os.ReadDir(dir) // the interpreter cannot read it either
		for _, entry := range entries {
			switch name := entry.Name(); {
			case entry.IsDir() && isSpecialFolder(name):
				list.folders = append(list.folders, filepath.Join(dir, name))
			case strings.HasSuffix(name, ".m"):
				list.files = append(list.files, filepath.Join(dir, name))
			}
		}
	}
	s.listings[dir] = list
	for _, path := range list.files {
		s.file(path)
	}
	for _, below := range list.folders {
		s.folder(below)
	}
}

func (s *functionScan) file(path string) {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() > MaxScriptBytes {
		return
	}
	name := nameOf(path)
	if standIn, ok := s.standIns[name]; ok && !standIn.copied && !isSpecialFolder(filepath.Base(filepath.Dir(path))) {
		s.dropStandIn(name) // a definition hides a file for its own call only
		delete(s.before.files, path)
	}
	old, known := s.before.files[path]
	if old.stamp.holdsFor(info) {
		s.files[path] = old
		return
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return
	}
	file := functionFile{stamp: stampOf(info), digest: sha256.Sum256(data)}
	s.files[path] = file
	if known && file.digest == old.digest {
		return
	}
	// A file in a folder that the last call added may have been loaded by it, and is not stale for that.
	loadedFrom, loaded := s.loaded[name]
	fresh := !info.ModTime().Before(s.before.scanned)
	_, knownFolder := s.before.listings[filepath.Dir(path)]
	if known || fresh || knownFolder || loaded && loadedFrom != path {
		s.stale.add(path)
		s.stale.index = s.stale.index || !known
	}
	if s.standIns[name].origin == path {
		s.dropStandIn(name)
	}
	if clean, marked := bytes.CutPrefix(data, byteOrderMark); marked && functionName.MatchString(name) && !isSpecialFolder(filepath.Base(filepath.Dir(path))) {
		text := Source{Path: path}.withOwnName(string(clean))
		s.err = errors.Join(s.err, s.putStandIn(name, text, standIn{origin: path, copied: true}))
	}
}

// departures marks the functions whose files are deleted or out of reach.
func (s *functionScan) departures() {
	for _, path := range slices.Concat(slices.Collect(maps.Keys(s.before.files)), slices.Collect(maps.Values(s.loaded))) {
		if _, ok := s.files[path]; ok {
			continue
		}
		if _, watched := s.listings[filepath.Dir(path)]; watched {
			s.stale.index = true
			s.stale.add(path)
		} else if s.loaded[nameOf(path)] == path {
			s.stale.add(path)
		}
		if standIn := s.standIns[nameOf(path)]; standIn.copied && standIn.origin == path {
			s.dropStandIn(nameOf(path))
		}
	}
}

func (s *functionScan) dropStandIn(name string) {
	delete(s.standIns, name)
	s.err = errors.Join(s.err, os.Remove(s.standInPath(name)))
	s.stale.add(s.standInPath(name))
	s.stale.index = true
}

func (f *functionFiles) standInPath(name string) string {
	return filepath.Join(f.standInDir, name+".m")
}

func (f *functionFiles) putStandIn(name, text string, what standIn) error {
	_, existed := f.standIns[name]
	f.standIns[name] = what
	f.stale.add(f.standInPath(name))
	f.stale.index = f.stale.index || !existed
	return os.WriteFile(f.standInPath(name), []byte(text), 0o600)
}

// defines reports whether the user has a function of this name in reach.
func (f *functionFiles) defines(name string) bool {
	if _, ok := f.standIns[name]; ok {
		return true
	}
	for dir := range f.listings {
		if _, ok := f.files[filepath.Join(dir, name+".m")]; ok {
			return true
		}
	}
	return false
}
