package viewer

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"
)

// showDialog shows one dialog at a time, which Escape closes.
func (u *ui) showDialog(d dialog.Dialog) {
	u.closeDialog()
	u.tooltip.hide()
	u.dialog = d
	d.SetOnClosed(func() { u.dialog = nil })
	d.Show()
}

// closeDialog reports whether one was open.
func (u *ui) closeDialog() bool {
	d := u.dialog
	if u.dialog = nil; d != nil {
		d.Hide()
	}
	return d != nil
}

// showHistory has the cap on the history, and the folders that are watched.
func (u *ui) showHistory() {
	g := u.gallery
	heading := func(text string) fyne.CanvasObject {
		return widget.NewLabelWithStyle(text, fyne.TextAlignLeading, fyne.TextStyle{Bold: true})
	}
	usage := widget.NewLabel(fmt.Sprintf("%.0f MB are in use. Over the limit, the oldest goes first, but never a pinned figure or a live session.", g.HistoryMB()))
	usage.Wrapping = fyne.TextWrapWord
	limit := widget.NewEntry()
	limit.SetText(strconv.Itoa(g.Settings().HistoryMB))

	folders := container.NewVBox()
	for _, folder := range g.Settings().Folders {
		name := widget.NewLabel(folder)
		name.Truncation = fyne.TextTruncateEllipsis
		var row *fyne.Container
		row = container.NewBorder(nil, nil, nil, widget.NewButton("Stop watching", func() {
			g.StopWatching(folder)
			folders.Remove(row)
		}), name)
		folders.Add(row)
	}
	if len(folders.Objects) == 0 {
		folders.Add(widget.NewLabel("None, beside the workspaces of live sessions."))
	}

	top := container.NewVBox(heading("History"), container.NewBorder(nil, nil, widget.NewLabel("Keep at most"), widget.NewLabel("MB"), limit), usage, heading("Watched folders"))
	d := dialog.NewCustomConfirm("History and folders", "Apply", "Close", container.NewBorder(top, nil, nil, nil, container.NewVScroll(folders)), func(apply bool) {
		if apply {
			u.setHistoryLimit(limit.Text)
		}
	}, u.window)
	limit.OnSubmitted = func(string) { d.Confirm() }
	d.Resize(fyne.NewSize(520, 360))
	u.showDialog(d)
	u.window.Canvas().Focus(limit)
	limit.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func (u *ui) setHistoryLimit(text string) {
	megabytes, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil {
		err = errors.New("give it as a whole number of megabytes, such as 2000")
	} else {
		err = u.gallery.SetHistoryMB(megabytes)
	}
	if !u.fail("The history limit was not changed", err) {
		u.say(fmt.Sprintf("The history is kept within %d MB.", megabytes))
	}
}

func (u *ui) showAbout() {
	u.showDialog(dialog.NewInformation(appName+" "+u.version, "The figures and tool calls of agents that work in Nelson.", u.window))
}
