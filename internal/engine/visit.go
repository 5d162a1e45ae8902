package engine

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"nelson-mcp/internal/library"
)

// visit is how the interpreter was set up for one call.
type visit struct {
	source Source
	// script is the file to run: the source's own, or a copy.
	script string
	// folder is the call's own working folder, if it has one.
	folder string
	// borrowed folders are on the path for this call alone.
	borrowed []string
	// defined are the names of the functions that the source defines.
	defined []string
}

// enter writes the call's files, and brings the interpreter's folder and functions up to date.
func (s *session) enter(ctx context.Context, request Request, result *Result) (visit, error) {
	v := visit{source: request.Source, script: request.Source.Path, folder: request.Folder}
	libraries := request.Source.Libraries
	if v.script != "" {
		// A script finds the functions beside it, wherever it is run.
		libraries = append(libraries, filepath.Dir(v.script))
		if v.folder == "" {
			v.folder = filepath.Dir(v.script)
		}
	}
	folder := v.folder
	if folder == "" {
		folder = s.existingHome(result)
	}
	var code strings.Builder
	// A folder that was deleted and made again has the same name, and is another.
	if info, _ := os.Stat(folder); folder != s.status.folder || !os.SameFile(info, s.entered) {
		s.entered = info
		fmt.Fprintf(&code, "builtin('cd', %s); ", pathLiteral(folder))
	}
	for _, library := range libraries {
		if library != folder && !slices.Contains(filepath.SplitList(filepath.FromSlash(s.status.path)), library) && !slices.Contains(v.borrowed, library) {
			v.borrowed = append(v.borrowed, library)
			fmt.Fprintf(&code, "builtin('addpath', %s); ", pathLiteral(library))
		}
	}
	err := s.functions.refresh(append([]string{folder}, v.borrowed...), s.status)
	if err = errors.Join(err, s.writeProgram(&v)); err != nil {
		return v, fmt.Errorf("the code could not be handed to the engine: %w. Free some space in the temporary folder, or use restart_nelson", err)
	}
	if len(s.functions.standIns) > 0 && (len(v.borrowed) > 0 || s.status.path != s.frontedPath) {
		// Folders added since would come before the stand-ins.
		fmt.Fprintf(&code, "builtin('rmpath', %[1]s); builtin('addpath', %[1]s); ", pathLiteral(s.functions.standInDir))
	}
	code.WriteString(s.functions.stale.code())
	if code.Len() == 0 {
		return v, nil
	}
	_, err = s.ask(ctx, code.String())
	if _, refused := errors.AsType[helperError](err); (err == nil || refused) && !sameFolder(folder, s.status.folder) {
		return v, fmt.Errorf("the engine cannot work in %q; check that the folder can be read, and that its name does not end in a space", folder)
	}
	if err == nil {
		s.functions.stale = staleness{}
		if len(s.functions.standIns) > 0 {
			s.frontedPath = s.status.path
		}
	}
	return v, err
}

// noticeHiddenDefinitions tells of a function that the source defines, where a file has won over it: on
// Nelson one in a folder that the code itself has added, and on Octave one in the working folder.
func (s *session) noticeHiddenDefinitions(v visit, result *Result) {
	for _, name := range v.defined {
		rivals := result.Loaded
		if _, err := os.Stat(filepath.Join(s.status.folder, name+".m")); err == nil && s.options.Installation.Kind == library.Octave {
			rivals = []string{filepath.Join(s.status.folder, name+".m")}
		}
		if i := slices.IndexFunc(rivals, func(file string) bool { return nameOf(file) == name && file != v.source.Path }); i >= 0 {
			result.Notices = append(result.Notices, fmt.Sprintf("%s hides the function %s that this code defines. Rename one of them.", rivals[i], name))
		}
	}
}

func sameFolder(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

func (s *session) existingHome(result *Result) string {
	if _, err := os.Stat(s.home); err != nil && s.home != s.options.Folder {
		result.Notices = append(result.Notices, fmt.Sprintf("The working folder %s is gone, so it is %s again.", s.home, s.options.Folder))
		s.home = s.options.Folder
	}
	return s.home
}

func (s *session) writeProgram(v *visit) error {
	program := v.source.split()
	for name, function := range program.functions {
		if !functionName.MatchString(name) {
			continue // the script then fails on its use, as it would in a file of its own
		}
		v.defined = append(v.defined, name)
		if err := s.functions.putStandIn(name, function.text, standIn{origin: v.source.Path, linesBefore: function.linesBefore}); err != nil {
			return err
		}
	}
	if program.script == "" {
		return nil
	}
	v.script = filepath.Join(s.scratch, "code.m")
	if v.source.Path != "" {
		v.script = filepath.Join(s.scratch, "copy", filepath.Base(v.source.Path))
		if err := os.MkdirAll(filepath.Dir(v.script), 0o700); err != nil {
			return err
		}
	}
	return overwrite(v.script, program.script)
}

// overwrite cuts the file afterwards: ext4 flushes one that is emptied and
// written again, which takes longer than all the rest of a short call.
func overwrite(path, text string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	return errors.Join(err, file.Truncate(int64(len(text))), file.Close())
}

func (s staleness) code() string {
	var code string
	if s.index {
		code += "builtin('rehash'); "
	}
	if s.all {
		code += "nmcp_forget({'functions'}); "
	} else if len(s.names) > 0 {
		code += "nmcp_forget({'" + strings.Join(s.names, "', '") + "'}); "
	}
	return code
}

// leave takes back what a visit borrowed. Its folder is left when another is needed.
func (s *session) leave(v visit) error {
	var code string
	for _, library := range v.borrowed {
		code += fmt.Sprintf("builtin('rmpath', %s); ", pathLiteral(library))
	}
	// A script that sets up the path often adds its own folder.
	if code == "" || s.dead() || strings.Contains(v.source.Text, "addpath") {
		return nil
	}
	_, err := s.ask(context.Background(), code)
	return err
}
