package install

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"nelson-mcp/internal/compat"
	"nelson-mcp/internal/interp"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/syntax"
)

const (
	functionsFolder = "nelson-mcp"
	// startupMark ends our one line of startup.m.
	startupMark = "% from nelson-mcp install nelson"
	// folderMark is the file by which the folder is known to be ours.
	folderMark, folderMarkText = "README.txt", "`nelson-mcp install nelson` replaces this folder whole, and `nelson-mcp uninstall nelson` removes it.\n"
)

// UserFunctions is where a user's own Nelson looks for functions, and runs startup.m from.
type UserFunctions struct {
	installation library.Installation
	userPath     string
}

// FindUserFunctions asks Nelson for its userpath, which its settings and its packaging decide.
func FindUserFunctions(ctx context.Context, installation library.Installation) (UserFunctions, error) {
	scratch, err := installation.MakeScratch()
	if err != nil {
		return UserFunctions{}, err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // it is in the temporary folder
	process, err := interp.Start(ctx, interp.Options{Installation: installation, Scratch: scratch, Log: slog.New(slog.DiscardHandler)})
	if err != nil {
		return UserFunctions{}, err
	}
	defer process.Stop()
	userPath := process.Status().UserPath
	if !filepath.IsAbs(userPath) {
		return UserFunctions{}, errors.New("this Nelson has no user folder; choose one in it with userpath('FOLDER'), and try again")
	}
	return UserFunctions{installation, userPath}, nil
}

// Folder holds the functions.
func (u UserFunctions) Folder() string { return filepath.Join(u.userPath, functionsFolder) }

// read returns startup.m, its text without our line, and the files of the folder if that is ours.
func (u UserFunctions) read() (startup document, rest string, files map[string]string, err error) {
	if startup, err = readDocument(filepath.Join(u.userPath, "startup.m")); err != nil {
		return startup, "", nil, err
	}
	for line := range strings.Lines(startup.text) {
		if !strings.HasSuffix(strings.TrimSpace(line), startupMark) {
			rest += line
		}
	}
	if mark, _ := os.ReadFile(filepath.Join(u.Folder(), folderMark)); string(mark) != folderMarkText {
		return startup, rest, nil, nil
	}
	files = map[string]string{}
	tree := os.DirFS(u.Folder())
	return startup, rest, files, fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			text, _ := fs.ReadFile(tree, name) // one that cannot be read is replaced
			files[name] = string(text)
		}
		return err
	})
}

// Install plans to write the layer's functions, and to have Nelson put them on its path as it starts.
// The user folder itself would not do: Nelson searches it last, so no correction would take effect.
func (u UserFunctions) Install() (Change, error) {
	startup, rest, old, err := u.read()
	if err != nil {
		return Change{}, err
	}
	if _, err := os.Lstat(u.Folder()); err == nil && old == nil {
		return Change{}, fmt.Errorf("%s is in the way, and is not from an earlier install; rename it and try again", u.Folder())
	}
	// The functions are chosen for this release, and would be wrong for the next.
	parts := strings.SplitAfter(u.installation.Version(), ".")
	release, folder := strings.Join(parts[:min(2, len(parts))], ""), interp.PathLiteral(u.Folder())
	line := fmt.Sprintf("if startsWith(version(), %s) && isfolder(%s), addpath(%[2]s, '-begin', '-frozen'); end %s", interp.Literal(release), folder, startupMark)
	if len(syntax.Functions(rest)) > 0 {
		if rest != startup.text {
			line, rest = "", startup.text
		} else {
			return Change{}, fmt.Errorf("%s defines a function, and was left alone; put this line in that function and try again:\n\n%s", startup.path, line)
		}
	}
	files := compat.For(u.installation, library.Open(u.installation.Root)).Texts()
	files[folderMark] = folderMarkText
	text := rest
	if line != "" {
		text = line + lineEnd(rest) + rest // first, so that the folders which the user adds go ahead
	}
	change := Change{Place: startup.path, Preview: cmp.Or(line, "% The line is there.") + "\n"}
	if text != startup.text || !maps.Equal(files, old) {
		change.apply = func() (string, error) {
			if err := u.replaceFolder(files); err != nil {
				return "", err
			}
			return rewrite(startup, text)
		}
	}
	return change, nil
}

// Uninstall plans to undo Install.
func (u UserFunctions) Uninstall() (Change, error) {
	startup, rest, files, err := u.read()
	change := Change{Place: startup.path}
	if err == nil && (rest != startup.text || files != nil) {
		change.apply = func() (backup string, err error) {
			if backup, err = rewrite(startup, rest); err == nil && files != nil {
				err = os.RemoveAll(u.Folder())
			}
			return backup, err
		}
	}
	return change, err
}

func (u UserFunctions) replaceFolder(files map[string]string) error {
	fresh, err := os.MkdirTemp(u.userPath, "."+functionsFolder+"-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(fresh) }() // it is gone if all went well
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if err := (document{path: filepath.Join(fresh, name)}).write(files[name]); err != nil {
			return err
		}
	}
	if err := os.RemoveAll(u.Folder()); err != nil {
		return err
	}
	return os.Rename(fresh, u.Folder())
}

// rewrite changes startup.m, and removes it if nothing is left.
func rewrite(startup document, text string) (backup string, err error) {
	switch text {
	case startup.text:
		return "", nil
	case "":
		return "", os.Remove(startup.path)
	}
	if backup, err = startup.backUp(); err != nil {
		return "", err
	}
	return backup, startup.write(text)
}
