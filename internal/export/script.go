package export

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"nelson-mcp/internal/compat"
	"nelson-mcp/internal/export/internal/session"
	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/journal"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/redraw"
)

// ScriptRequest asks for a script that draws a stored figure.
type ScriptRequest struct {
	// Figure is the path of its stored PNG.
	Figure string
	// Name is the script's file name, such as "redraw.m".
	Name string
	// FromData asks for a script that holds the figure's stored data, in place of the user's code.
	FromData bool
	// Installation is discovered if it is not of the kind that drew the figure.
	Installation library.Installation
}

// Script draws a figure. What it calls lies in a folder beside it, named after it.
type Script struct {
	Text string
	// Risks name its code that writes, deletes or calls the system.
	Risks []string
	// Reads are the user's data files and functions that it needs.
	Reads []string

	name string
	// files are the content of the folder, by their paths in it.
	files map[string]string

	stored       *figure.File
	picture      string
	history      *session.History
	installation library.Installation
	installed    *library.Library
	// layer is nil if the figure was drawn without it, and program for a script from data.
	layer   *compat.Layer
	program *session.Program
	// exact says that the code has all the mends that the session's had, and not only those that are surely needed.
	exact bool
}

var scriptName = regexp.MustCompile(`^[A-Za-z]\w*\.m$`)

// NewScript works a script out, and runs nothing.
func NewScript(request ScriptRequest) (*Script, error) {
	if !scriptName.MatchString(request.Name) {
		return nil, fmt.Errorf("%q cannot be a script's name; use letters, digits and _, as in redraw.m", request.Name)
	}
	s := &Script{name: strings.TrimSuffix(request.Name, ".m"), picture: request.Figure, exact: true}
	var err error
	if s.stored, err = openFigure(request.Figure); err != nil {
		return nil, err
	}
	if err := s.findEngine(request.Installation); err != nil {
		return nil, err
	}
	if s.installed.Has(s.name) || s.layer.Has(s.name) {
		return nil, fmt.Errorf("a script named %s would hide the function %s; choose another name, such as redraw.m", request.Name, s.name)
	}
	if request.FromData {
		return s, s.composeFromData()
	}
	id, err := strconv.Atoi(strings.TrimSuffix(filepath.Base(request.Figure), filepath.Ext(request.Figure)))
	if err == nil {
		s.history, err = session.Read(journal.Session(filepath.Dir(filepath.Dir(request.Figure))))
	}
	if err != nil {
		return nil, fmt.Errorf("the calls that drew %s are not known; a script can still be made from its stored data", request.Figure)
	}
	properties := s.stored.Objects[0].Properties
	number := cmp.Or(properties["Number"], properties["number"]).At(0)
	if s.program, err = s.history.ForFigure(id, int(number), session.Setting{Installed: s.installed, Mended: s.layer.Mends()}); err != nil {
		return nil, fmt.Errorf("%w; a script can still be made from its stored data", err)
	}
	s.Risks, s.Reads = s.program.Risks, slices.Concat(s.program.DataFiles, s.program.UserFunctions)
	s.compose()
	return s, nil
}

func (s *Script) findEngine(given library.Installation) (err error) {
	kind := library.Engine(s.stored.Engine)
	if s.installation = given; given.Kind != kind {
		if s.installation, err = library.Discover(library.Choice(kind), ""); err != nil {
			return fmt.Errorf("a script for this figure needs %s: %w", kind.Title(), err)
		}
	}
	if s.installed = library.Open(s.installation.Root); s.stored.Layer {
		s.layer = compat.For(s.installation, s.installed)
	}
	return nil
}

// Folder is the name of the folder that lies beside the script, or "" if it needs none.
func (s *Script) Folder() string {
	if len(s.files) == 0 {
		return ""
	}
	return s.name + "_files"
}

// HasFallback reports whether a script from the stored data can be made in place of this one.
func (s *Script) HasFallback() bool { return s.program != nil && s.installation.Kind == library.Nelson }

// Summary says what was saved at a path, and what that needs.
func (s *Script) Summary(path string) string {
	summary := "Wrote " + path
	if folder := s.Folder(); folder != "" {
		summary += ", and what it calls in " + folder
	}
	if len(s.Reads) > 0 {
		summary += ".\nIt needs " + strings.Join(s.Reads, ", ")
	}
	return summary + "."
}

// mend gives code the mends that the session's had, or those of them that a reader would want to see.
func (s *Script) mend(code string, setting compat.Setting) string {
	switch {
	case !s.layer.Mends():
	case s.exact:
		code, _ = compat.Mend(code, setting)
	default:
		code = readablyMended(code, setting)
	}
	return code
}

// compose sets the text and the files from the program.
func (s *Script) compose() {
	s.files = map[string]string{}
	sources := []string{body(s.program, s.mend, func(folder string) string { return folder })}
	for name, text := range s.program.Definitions {
		s.files[name+".m"] = s.mend(text, compat.Setting{})
		sources = append(sources, s.files[name+".m"])
	}
	var own []string
	for _, path := range s.program.UserFunctions {
		own, sources = append(own, filepath.Base(path)), append(sources, sourcesAt(path)...)
	}
	s.addSupplied(sources, own)
	s.Text = s.head() + sources[0] + s.tail()
}

func (s *Script) head() string {
	var head strings.Builder
	title := cmp.Or(s.stored.Scene().Analyse().Description.Heading(), "a figure")
	fmt.Fprintf(&head, "%% %s draws %s, on %s %s.\n", s.name, comment(title), s.installation.Kind.Title(), comment(s.stored.Version))
	if s.program == nil {
		head.WriteString("% It is made from the figure's stored data, and not from the code that computed them.\n")
	} else {
		fmt.Fprintf(&head, "%% It is the code of the session of %s, cut down to what the figure needs.\n", s.history.Started.Local().Format(time.DateTime))
		for _, path := range s.program.DataFiles {
			fmt.Fprintf(&head, "%% It reads %s\n", comment(path))
		}
		for _, path := range s.program.UserFunctions {
			fmt.Fprintf(&head, "%% It calls %s\n", comment(path))
		}
	}
	if folder := s.Folder(); folder != "" {
		frozen := ""
		if s.installation.Kind == library.Nelson {
			frozen = ", '-frozen'" // or Nelson looks for changes at every call
		}
		fmt.Fprintf(&head, "%% Keep the folder %s beside it.\naddpath(fullfile(fileparts(mfilename('fullpathext')), '%[1]s'), '-begin'%s);\n", folder, frozen)
	}
	return head.String()
}

// tail has the layer ready the figure, as it does for each capture.
func (s *Script) tail() string {
	if !s.layer.Corrects() {
		return ""
	}
	return "\ncompat_ready_windows(true); % give it false before you change the figure\n"
}

func (s *Script) composeFromData() error {
	source, err := redraw.Source(s.stored, s.layer)
	if err != nil {
		return err
	}
	s.files = source.Files
	s.addSupplied([]string{source.Code}, nil)
	s.Text = s.head() + "\n" + source.Code + s.tail()
	return nil
}

// marker is a file by which a folder is known to be an earlier export's, which may be replaced.
const marker = "README.txt"

func (s *Script) markerText() string {
	return "nelson-mcp wrote this folder for " + s.name + ".m, and replaces it whole when it exports that script again.\n"
}

// Check is [Target.Check] for the script and its folder.
func (s *Script) Check(target Target) error {
	if filepath.Base(target.Path) != s.name+".m" {
		return fmt.Errorf("the script was made as %s.m, and cannot be saved as %s", s.name, filepath.Base(target.Path))
	}
	folder := filepath.Join(filepath.Dir(target.Path), s.Folder())
	if _, err := os.Lstat(folder); err != nil || s.Folder() == "" {
		return target.Check()
	}
	if text, _ := os.ReadFile(filepath.Join(folder, marker)); string(text) != s.markerText() {
		return fmt.Errorf("%s is in the way, and is not from an earlier export; give the script another name", folder)
	}
	if err := target.Check(); err != nil || target.Overwrite {
		return err
	}
	return existsError(folder)
}

// Save writes the script and its folder. It refuses what [Script.Check] does.
func (s *Script) Save(target Target) error {
	if err := s.Check(target); err != nil {
		return err
	}
	return target.inFolder(func(folder *os.Root) error { return s.write(folder, s.Text) })
}

func (s *Script) write(folder *os.Root, text string) error {
	if s.Folder() != "" {
		temporary := temporaryName()
		err := s.writeFiles(folder, temporary)
		if err == nil {
			err = folder.RemoveAll(s.Folder())
		}
		if err == nil {
			err = folder.Rename(temporary, s.Folder())
		}
		if err != nil {
			return errors.Join(err, folder.RemoveAll(temporary))
		}
	}
	return replaceFile(folder, s.name+".m", []byte(text))
}

func (s *Script) writeFiles(folder *os.Root, dir string) error {
	if err := folder.Mkdir(dir, fs.ModePerm); err != nil {
		return err
	}
	for name, text := range s.files {
		path := filepath.Join(dir, name)
		if err := folder.MkdirAll(filepath.Dir(path), fs.ModePerm); err != nil {
			return err
		}
		if err := folder.WriteFile(path, []byte(text), 0o666); err != nil {
			return err
		}
	}
	return folder.WriteFile(filepath.Join(dir, marker), []byte(s.markerText()), 0o666)
}
