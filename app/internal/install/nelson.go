package install

import (
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"nelson-mcp/internal/compat"
	"nelson-mcp/internal/interp"
	"nelson-mcp/internal/library"
)

const (
	moduleName = "nelson_mcp"
	// folderMark is the file by which the folder is known to be ours.
	folderMark, folderMarkText = "README.txt", "`nelson-mcp install nelson` replaces this folder whole, and `nelson-mcp uninstall nelson` removes it.\n"
)

// UserFunctions are the layer's functions as a module that a user's own Nelson loads as it starts. Nothing simpler
// would do: Nelson searches its userpath last, so no correction would take effect, and 1.17 never runs startup.m.
type UserFunctions struct {
	installation library.Installation
	// modules is the folder of the user's modules, of which each release of Nelson has its own.
	modules string
}

// moduleEntry is a member of modules.json.
type moduleEntry struct {
	Path    string `json:"path"`
	Version string `json:"version"`
	Load    bool   `json:"load"`
}

// FindUserFunctions asks Nelson where its user's modules are, which its packaging decides.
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
	answer := filepath.Join(scratch, "modules.txt")
	if _, err := process.Ask(ctx, "filewrite("+interp.PathLiteral(answer)+", usermodulesdir(), 'unix', 'UTF-8');"); err != nil {
		return UserFunctions{}, fmt.Errorf("this Nelson has no folder for a user's modules: %w", err)
	}
	folder, err := os.ReadFile(answer)
	return UserFunctions{installation, filepath.Clean(string(folder))}, err
}

// Folder holds the functions.
func (u UserFunctions) Folder() string { return filepath.Join(u.modules, moduleName) }

// read returns modules.json, its entries, and the files of the folder if that is ours.
func (u UserFunctions) read() (list document, entries map[string]json.RawMessage, files map[string]string, err error) {
	if list, err = readDocument(filepath.Join(u.modules, "modules.json")); err != nil {
		return list, nil, nil, err
	}
	if err := json.Unmarshal([]byte(list.text), &entries); err != nil && list.text != "" {
		return list, nil, nil, fmt.Errorf("%s is damaged, and was left alone; mend or remove it and try again: %w", list.path, err)
	}
	if entries == nil {
		entries = map[string]json.RawMessage{}
	}
	if mark, _ := os.ReadFile(filepath.Join(u.Folder(), folderMark)); string(mark) != folderMarkText {
		return list, entries, nil, nil
	}
	files = map[string]string{}
	tree := os.DirFS(u.Folder())
	return list, entries, files, fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			text, _ := fs.ReadFile(tree, name) // one that cannot be read is replaced
			files[name] = string(text)
		}
		return err
	})
}

// listText spells modules.json, which has no text if it has no entry.
func listText(entries map[string]json.RawMessage) string {
	if len(entries) == 0 {
		return ""
	}
	text, _ := json.MarshalIndent(entries, "", "    ") // each was read or written as JSON
	return string(text) + "\n"
}

// Install plans to write the module, and to list it.
func (u UserFunctions) Install() (Change, error) {
	list, entries, old, err := u.read()
	if err != nil {
		return Change{}, err
	}
	if _, err := os.Lstat(u.Folder()); err == nil && old == nil {
		return Change{}, fmt.Errorf("%s is in the way, and is not from an earlier install; rename it and try again", u.Folder())
	}
	files := map[string]string{
		folderMark: folderMarkText,
		"loader.m": fmt.Sprintf("addpath(%s, '-begin', '-frozen');\n", interp.PathLiteral(filepath.Join(u.Folder(), "functions"))),
	}
	for name, text := range compat.For(u.installation, library.Open(u.installation.Root)).Texts() {
		files["functions/"+name] = text
	}
	if entries[moduleName], err = json.Marshal(moduleEntry{Path: filepath.ToSlash(u.Folder()) + "/", Version: "1.0.0", Load: true}); err != nil {
		return Change{}, err
	}
	text := listText(entries)
	change := Change{Place: list.path, Preview: listText(map[string]json.RawMessage{moduleName: entries[moduleName]})}
	if text != list.text || !maps.Equal(files, old) {
		change.apply = func() (string, error) {
			if err := u.replaceFolder(files); err != nil {
				return "", err
			}
			return rewrite(list, text)
		}
	}
	return change, nil
}

// Uninstall plans to undo Install.
func (u UserFunctions) Uninstall() (Change, error) {
	list, entries, files, err := u.read()
	change, text := Change{Place: list.path}, list.text
	if entries[moduleName] != nil {
		delete(entries, moduleName)
		text = listText(entries)
	}
	if err == nil && (text != list.text || files != nil) {
		change.apply = func() (backup string, err error) {
			if backup, err = rewrite(list, text); err == nil && files != nil {
				err = os.RemoveAll(u.Folder())
			}
			return backup, err
		}
	}
	return change, err
}

func (u UserFunctions) replaceFolder(files map[string]string) error {
	if err := os.MkdirAll(u.modules, 0o700); err != nil {
		return err
	}
	fresh, err := os.MkdirTemp(u.modules, "."+moduleName+"-")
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

// rewrite changes modules.json, and removes it if nothing is left.
func rewrite(list document, text string) (backup string, err error) {
	switch text {
	case list.text:
		return "", nil
	case "":
		return "", os.Remove(list.path)
	}
	if backup, err = list.backUp(); err != nil {
		return "", err
	}
	return backup, list.write(text)
}
