package viewer

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"

	"nelson-mcp/internal/journal"
	"nelson-mcp/viewer/internal/gallery"
	"nelson-mcp/viewer/internal/report"
)

func (u *ui) showFileDialog(d *dialog.FileDialog, folder string) {
	if location, err := storage.ListerForURI(storage.NewFileURI(folder)); folder != "" && err == nil {
		d.SetLocation(location)
	}
	d.SetView(dialog.ListView)
	u.showDialog(d)
	d.Resize(u.window.Canvas().Size().SubtractWidthHeight(60, 60).Min(fyne.NewSize(820, 560)))
}

func (u *ui) chooseFile() {
	d := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if !u.fail("Cannot open", err) && file != nil {
			_ = file.Close() // nothing was read from it
			u.open([]string{file.URI().Path()})
		}
	}, u.window)
	d.SetFilter(storage.NewExtensionFileFilter([]string{".png"}))
	u.showFileDialog(d, "")
}

func (u *ui) chooseFolder() {
	u.showFileDialog(dialog.NewFolderOpen(func(folder fyne.ListableURI, err error) {
		if !u.fail("Cannot open", err) && folder != nil {
			u.open([]string{folder.Path()})
		}
	}, u.window), "")
}

// save asks where to put a file, and has write fill it in the background.
func (u *ui) save(name string, session *gallery.Session, write func(io.Writer) error) {
	const failure = "Cannot save"
	d := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		if u.fail(failure, err) || file == nil {
			return
		}
		u.saveFolder = filepath.Dir(file.URI().Path())
		u.inBackground("Saved "+file.URI().Name()+".", failure, func() error {
			buffered := bufio.NewWriter(file)
			return errors.Join(write(buffered), buffered.Flush(), file.Close())
		})
	}, u.window)
	d.SetFileName(name)
	folder := u.saveFolder
	if session != nil {
		folder = cmp.Or(folder, session.Watch)
	}
	u.showFileDialog(d, folder)
}

func (u *ui) saveAs(kind journal.FileKind) func(*gallery.Figure) {
	return func(f *gallery.Figure) {
		path, err := f.File(kind)
		if u.fail("Cannot save", err) {
			return
		}
		// Read first: the dialog empties the file that is chosen, which could be this one.
		data, err := os.ReadFile(path)
		if u.fail("Cannot save", err) {
			return
		}
		u.save(fileName(strings.TrimSuffix(f.Title, ".png"))+"."+string(kind), f.Session, func(w io.Writer) error {
			u.gallery.Overlook(data)
			_, err := w.Write(data)
			return err
		})
	}
}

// fileName keeps the letters and digits of a title.
func fileName(title string) string {
	const longest = 60
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	name := []rune(strings.Join(words, "-"))
	return cmp.Or(string(name[:min(len(name), longest)]), "figure")
}

// currentSession is the one that the user is looking at, or nil if there is none at all.
func (u *ui) currentSession() *gallery.Session {
	g := u.gallery
	switch f, calls := g.Selected(), g.Calls(); {
	case g.LogFilter().Session != nil:
		return g.LogFilter().Session
	case u.inspector.call != nil:
		return u.inspector.call.Session
	case f != nil && f.Session != nil:
		return f.Session
	case len(calls) > 0:
		return calls[len(calls)-1].Session
	}
	return nil
}

func (u *ui) exportScript() { u.export(".m", report.Script) }
func (u *ui) exportHTML()   { u.export(".html", report.HTML) }

func (u *ui) export(extension string, write func(io.Writer, report.Session) error) {
	s := u.currentSession()
	if s == nil {
		u.say("There is no session to export yet.")
		return
	}
	exported := report.Session{
		Folder: s.Folder, Title: s.Name(), Engine: s.EngineName(), Workspace: s.Workspace, Started: s.Started, Figures: map[int][]report.Figure{},
	}
	for _, f := range u.gallery.FiguresIn(s) {
		if f.Call != nil && f.Problem == "" {
			exported.Figures[f.Call.ID] = append(exported.Figures[f.Call.ID], report.Figure{Path: f.Path, Title: f.Title})
		}
	}
	// The name is an identifier, as a script's has to be.
	u.save("session_"+s.Started.Local().Format("20060102_150405")+extension, s, func(w io.Writer) error { return write(w, exported) })
}
