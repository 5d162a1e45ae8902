package viewer

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"nelson-mcp/internal/export"
	"nelson-mcp/viewer/internal/gallery"
)

const (
	scriptKind = "Script"
	// previewDelay lets a number be typed to its end before it is drawn.
	previewDelay = 300 * time.Millisecond
)

// exportDialog saves a figure at its printed size, or as a script. It does one job at a time, in the background.
type exportDialog struct {
	u       *ui
	figure  *gallery.Figure
	dialog  *dialog.CustomDialog
	picture *pictureExport
	script  *scriptExport

	kind         *widget.RadioGroup
	folder, name *widget.Entry
	status       *widget.Label
	save         *widget.Button
	overwrite    bool

	edits int       // counts them, so that a job's result is dropped if the form has changed
	busy  bool      // a job runs
	next  exportJob // waits for it
	stop  context.CancelFunc
}

// exportJob runs off the UI thread, and returns what to do on it.
type exportJob func(context.Context) (done func(), err error)

func (u *ui) showExport(f *gallery.Figure) {
	if f.Problem != "" {
		u.fail("Cannot export", errors.New(f.Problem))
	} else {
		u.openExport(f)
	}
}

func (u *ui) openExport(f *gallery.Figure) *exportDialog {
	d := &exportDialog{u: u, figure: f, folder: widget.NewEntry(), name: widget.NewEntry(), status: widget.NewLabel(""), stop: func() {}}
	d.picture, d.script = newPictureExport(d), newScriptExport(d)
	d.status.Wrapping = fyne.TextWrapWord
	d.save = widget.NewButton("", d.write)
	d.save.Importance = widget.HighImportance
	d.kind = widget.NewRadioGroup([]string{"PNG", "PDF", "SVG", scriptKind}, func(string) { d.kindChanged() })
	d.kind.Horizontal, d.kind.Required = true, true

	folder, _ := os.UserHomeDir() // without one, the field starts empty
	if f.Session != nil {
		folder = cmp.Or(f.Session.Watch, folder)
	}
	d.folder.SetText(cmp.Or(u.saveFolder, folder))
	d.folder.OnChanged = func(string) { d.askAgain() }
	d.name.OnChanged = func(string) {
		if d.askAgain(); d.isScript() { // its text holds its name
			d.changed()
		}
	}
	d.name.OnSubmitted = func(string) { d.write() }

	place := widget.NewForm(widget.NewFormItem("Folder", container.NewBorder(nil, nil, nil, widget.NewButton("…", d.chooseFolder), d.folder)), widget.NewFormItem("Name", d.name))
	form := container.NewBorder(container.NewVBox(d.kind, d.picture.form, d.script.form, place), nil, nil, nil, container.NewVScroll(d.status))
	d.dialog = dialog.NewCustomWithoutButtons("Export", container.NewBorder(nil, nil, nil, form, container.NewStack(d.picture.preview, d.script.preview)), u.window)
	d.dialog.SetButtons([]fyne.CanvasObject{widget.NewButton("Close", d.dialog.Hide), d.save})
	d.dialog.SetOnClosed(func() { d.stop() })
	d.kind.SetSelected("PNG")
	d.show()
	return d
}

func (d *exportDialog) show() {
	d.u.showDialog(d.dialog)
	d.dialog.Resize(d.u.window.Canvas().Size().SubtractWidthHeight(40, 40).Min(fyne.NewSize(980, 620)))
}

func (d *exportDialog) isScript() bool { return d.kind.Selected == scriptKind }

func (d *exportDialog) kindChanged() {
	d.picture.show(!d.isScript())
	d.script.show(d.isScript())
	name := fileName(strings.TrimSuffix(d.figure.Title, ".png"))
	if old := d.name.Text; old != "" && filepath.Ext(old) != ".m" {
		name = strings.TrimSuffix(old, filepath.Ext(old))
	}
	if name += "." + strings.ToLower(d.kind.Selected); d.isScript() {
		name = "redraw.m"
	}
	d.name.SetText(name)
	d.changed()
}

func (d *exportDialog) chooseFolder() {
	chooser := dialog.NewFolderOpen(func(folder fyne.ListableURI, err error) {
		if !d.u.fail("Cannot open", err) && folder != nil {
			d.folder.SetText(folder.Path())
		}
	}, d.u.window)
	chooser.SetOnClosed(func() { d.u.post(d.show) })
	d.u.showFileDialog(chooser, d.folder.Text)
}

// askAgain takes back the offer to replace a file, which was about another one.
func (d *exportDialog) askAgain() {
	d.overwrite = false
	d.save.SetText("Export")
}

// changed has the preview follow the form.
func (d *exportDialog) changed() {
	d.askAgain()
	d.stop()
	d.edits, d.next = d.edits+1, nil
	d.script.forget()
	edits := d.edits
	d.u.after(previewDelay, func() {
		switch {
		case edits != d.edits:
		case d.isScript():
			d.run("Working the script out…", d.script.compose())
		default:
			d.run("Drawing…", d.picture.draw())
		}
	})
}

func (d *exportDialog) run(status string, job exportJob) {
	d.say(status, widget.MediumImportance)
	if d.busy {
		d.next = job
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	edits := d.edits
	d.busy, d.next, d.stop = true, nil, stop
	go func() {
		done, err := job(ctx)
		stop()
		d.u.post(func() {
			d.busy = false
			switch {
			case d.next != nil:
				d.run(d.status.Text, d.next)
			case edits != d.edits:
			case errors.Is(err, fs.ErrExist) && !d.overwrite:
				d.overwrite = true
				d.save.SetText("Replace")
				d.say(sentence(err), widget.WarningImportance)
			case err != nil:
				d.say(sentence(err), widget.DangerImportance)
			default:
				done()
			}
		})
	}()
}

func sentence(err error) string { return strings.TrimSuffix(err.Error(), ".") + "." }

func (d *exportDialog) say(text string, importance widget.Importance) {
	d.status.Importance = importance
	d.status.SetText(text)
}

func (d *exportDialog) write() {
	folder, name := strings.TrimSpace(d.folder.Text), strings.TrimSpace(d.name.Text)
	if !filepath.IsAbs(folder) || name != filepath.Base(name) {
		d.say("Give the folder's whole path, and a name with no folder in it.", widget.DangerImportance)
		return
	}
	d.edits++ // a preview that is still to come would hide the outcome
	target := export.Target{Path: filepath.Join(folder, name), Overwrite: d.overwrite}
	save := d.picture.save(target)
	if d.isScript() {
		save = d.script.save(target)
	}
	d.run("Saving…", func(context.Context) (func(), error) {
		return func() {
			d.u.saveFolder = folder
			d.dialog.Hide()
			d.u.say("Saved " + name + ".")
		}, save()
	})
}
