package viewer

import (
	"errors"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"nelson-mcp/internal/desktop"
	"nelson-mcp/internal/journal"
	"nelson-mcp/viewer/internal/gallery"
)

// onSelected makes a command of an action on a figure.
func (u *ui) onSelected(action func(*gallery.Figure)) func() {
	return func() {
		u.live.leave()
		if f := u.gallery.Selected(); f != nil {
			action(f)
		} else {
			u.say("There is no figure yet.")
		}
	}
}

// popUpFor opens a figure's menu.
func (u *ui) popUpFor(f *gallery.Figure, at fyne.Position) {
	item := func(label string, action func(*gallery.Figure)) *fyne.MenuItem {
		return fyne.NewMenuItem(label, func() { action(f) })
	}
	compare, pin := item("Compare with the selected figure", u.figures.compareWith), item("Pin", u.togglePin)
	if f == u.gallery.Selected() {
		compare = fyne.NewMenuItem("Compare", u.figures.toggleCompare)
	}
	if f.Pinned {
		pin.Label = "Unpin"
	}
	u.tooltip.hide()
	var items []*fyne.MenuItem
	if u.changedView(f) {
		items = append(items, fyne.NewMenuItem("Reset the view", u.figures.stage.reset), item("Keep this view", u.keepView), fyne.NewMenuItemSeparator())
	}
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", append(items,
		item("Copy image", u.copyImage), item("Copy code", u.copyCode), item("Copy path", u.copyPath), fyne.NewMenuItemSeparator(),
		item("Save as PNG…", u.saveView(journal.PNG)), item("Save as SVG…", u.saveView(journal.SVG)), item("Save as PDF…", u.saveView(journal.PDF)),
		item("Export…", u.showExport), item("Show in folder", u.showInFolder), fyne.NewMenuItemSeparator(),
		compare, pin, item("Delete", u.delete),
	)...), u.window.Canvas(), at)
}

func (u *ui) copyText(what, text string) {
	u.app.Clipboard().SetContent(text)
	u.say("Copied the " + what + ".")
}

func (u *ui) copyPath(f *gallery.Figure) { u.copyText("path", f.UserPath()) }

func (u *ui) copyCode(f *gallery.Figure) {
	if f.Call == nil {
		u.say("No call is known to have made this file.")
	} else if detail, err := f.Call.Detail(); !u.fail("Cannot copy the code", err) {
		u.copyText("code", detail.Code)
	}
}

func (u *ui) showInFolder(f *gallery.Figure) {
	path := f.UserPath()
	if _, err := os.Stat(path); err != nil {
		path = f.Path // the file has gone from its folder, and the copy is what is left
	}
	var err error
	switch runtime.GOOS {
	case "darwin":
		err = desktop.Detach(exec.Command("open", "-R", path))
	case "windows":
		err = desktop.Detach(exec.Command("explorer", "/select,", path))
	default:
		err = desktop.Detach(exec.Command("xdg-open", (&url.URL{Scheme: "file", Path: filepath.Dir(path)}).String()))
	}
	if errors.Is(err, exec.ErrNotFound) {
		err = errors.New("no file manager was found; use Copy path instead")
	}
	u.fail("Cannot show the folder", err)
}

func (u *ui) togglePin(f *gallery.Figure) {
	if u.gallery.TogglePin(f); f.Pinned {
		u.say("Pinned. The history limit will not remove it.")
	} else {
		u.say("Not pinned.")
	}
}

func (u *ui) delete(f *gallery.Figure) {
	u.gallery.Delete(f)
	message := "Deleted “" + f.Title + "”."
	if f.Source != "" && !f.Kept() {
		message = "Deleted from the viewer. The file stays in its folder."
	}
	u.figures.footer.say(message, "Undo", u.undo)
}

func (u *ui) undo() {
	if u.gallery.Undo() {
		u.say("Restored.")
	} else {
		u.say("Nothing to undo.")
	}
}

func (u *ui) showInLog() {
	if f := u.gallery.Selected(); f != nil && f.Call != nil {
		u.log.reveal(f.Call)
	} else {
		u.say("No call is known to have made this figure.")
	}
}

func (u *ui) findInLog() {
	if u.gallery.Settings().HideSide {
		u.toggleSide()
	}
	if u.side.root.Visible() {
		u.window.Canvas().Focus(u.log.search)
	}
}

func (u *ui) stop(call *gallery.Call) { u.fail("Cannot stop the call", u.gallery.Stop(call)) }

// stopRunning stops the open call, or else the one that has run longest.
func (u *ui) stopRunning() {
	for _, call := range append([]*gallery.Call{u.inspector.call}, u.gallery.RunningCalls()...) {
		if call != nil && call.Stoppable() {
			u.stop(call)
			return
		}
	}
	u.say("No call is running that can be stopped.")
}

func (u *ui) toggleSide()  { u.configure(func(s *gallery.Settings) { s.HideSide = !s.HideSide }) }
func (u *ui) toggleStrip() { u.configure(func(s *gallery.Settings) { s.HideStrip = !s.HideStrip }) }

func (u *ui) setAppearance(appearance gallery.Appearance) {
	u.app.Settings().SetTheme(newTheme(appearance))
	u.configure(func(s *gallery.Settings) { s.Appearance = appearance })
}
