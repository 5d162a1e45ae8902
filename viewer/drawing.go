package viewer

import (
	"context"
	"errors"
	"io"
	"os"
	"strings"

	"nelson-mcp/internal/desktop"
	"nelson-mcp/internal/export"
	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/journal"
	"nelson-mcp/internal/redraw"
	"nelson-mcp/viewer/internal/gallery"
)

// changedView reports whether the user sees f zoomed, turned or with a series hidden.
func (u *ui) changedView(f *gallery.Figure) bool {
	stage := u.figures.stage
	return f == stage.main.figure && stage.Visible() && stage.viewChanged()
}

// viewOf returns the view in which the user sees f.
func (u *ui) viewOf(f *gallery.Figure) redraw.View {
	if !u.changedView(f) {
		return redraw.View{}
	}
	return u.figures.explorer.Request().View
}

// draw runs work in the background, with what draws f as the user sees it. One such drawing runs at a time.
// Closing the drawer ends it, so it needs no context of its own.
func (u *ui) draw(f *gallery.Figure, failure string, work func(*redraw.Drawer, redraw.Request) error, done func()) {
	pane := u.figures
	if pane.drawing {
		u.say("Another picture is still being drawn. Try again once it is done.")
		return
	}
	path, err := f.FigureFile()
	if u.fail(failure, err) {
		return
	}
	drawer, request := pane.explorer.Drawer(), redraw.Request{View: u.viewOf(f)}
	if f == pane.stage.main.figure {
		request.File = pane.explorer.Request().File // which the engine may have built already
	}
	pane.drawing = true
	pane.footer.refresh()
	go func() {
		if request.File == nil {
			request.File, err = figure.Open(path)
		}
		if err == nil {
			err = work(drawer, request)
		}
		u.post(func() {
			pane.drawing = false
			if pane.footer.refresh(); !u.fail(failure, err) {
				done()
			}
		})
	}()
}

func (u *ui) keepView(f *gallery.Figure) {
	const failure = "Cannot keep the view"
	if !u.changedView(f) {
		u.say("Zoom, turn or hide something first.")
		return
	}
	var drawing redraw.Drawing
	u.draw(f, failure, func(drawer *redraw.Drawer, request redraw.Request) (err error) {
		request.Keep = true
		drawing, err = drawer.Draw(context.Background(), request)
		return err
	}, func() {
		u.gallery.Keep(f, drawing.Data, drawing.File, func(err error) {
			if !u.fail(failure, err) {
				u.say("Kept as a new revision.")
			}
		})
	})
}

// saveView saves the stored file where that is what the user sees, and else has one drawn.
func (u *ui) saveView(kind journal.FileKind) func(*gallery.Figure) {
	return func(f *gallery.Figure) {
		if _, err := f.File(kind); (err == nil || kind == journal.PNG) && !u.changedView(f) {
			u.saveAs(kind)(f)
			return
		}
		var data []byte
		u.draw(f, "Cannot save as "+strings.ToUpper(string(kind)), func(drawer *redraw.Drawer, request redraw.Request) error {
			if kind == journal.PNG {
				drawing, err := drawer.Draw(context.Background(), request)
				data = drawing.Data
				return err
			}
			picture, err := export.Draw(context.Background(), drawer, export.PictureRequest{Figure: f.Path, File: request.File, View: request.View, Format: redraw.Format(kind)})
			data = picture.Data
			return err
		}, func() {
			u.save(fileName(f.Title)+"."+string(kind), f.Session, func(w io.Writer) error {
				u.gallery.Overlook(data)
				_, err := w.Write(data)
				return err
			})
		})
	}
}

func (u *ui) copyImage(f *gallery.Figure) {
	const success, failure = "Copied the image.", "Cannot copy the image"
	if u.changedView(f) {
		u.draw(f, failure, func(drawer *redraw.Drawer, request redraw.Request) error {
			drawing, err := drawer.Draw(context.Background(), request)
			if err != nil {
				return err
			}
			return copyPNG(drawing.Data)
		}, func() { u.say(success) })
	} else if path, err := f.File(journal.PNG); !u.fail(failure, err) {
		u.inBackground(success, failure, func() error { return desktop.CopyPNG(path) })
	}
}

func copyPNG(data []byte) error {
	file, err := os.CreateTemp("", "nelson-mcp-*.png")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(file.Name()) }() // it is in the temporary folder
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err != nil {
		return err
	}
	return desktop.CopyPNG(file.Name())
}
