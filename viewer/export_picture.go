package viewer

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image/png"
	"path/filepath"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
	"github.com/disintegration/imaging"

	"nelson-mcp/internal/export"
	"nelson-mcp/internal/redraw"
)

// previewSide bounds the preview's pixels, of which a poster would have more than a texture holds.
const previewSide = 2000

// pictureExport is the part of the Export dialog for a PNG, PDF or SVG.
// Its drawings get no context, as ending one would end the viewer's engine.
type pictureExport struct {
	d                        *exportDialog
	drawer                   *redraw.Drawer
	request                  export.PictureRequest
	form                     *widget.Form
	column                   *widget.Select
	width, height, dpi, font *widget.Entry
	preview                  *canvas.Image
}

func newPictureExport(d *exportDialog) *pictureExport {
	pane := d.u.figures
	p := &pictureExport{d: d, drawer: pane.explorer.Drawer(), preview: &canvas.Image{FillMode: canvas.ImageFillContain}}
	p.request = export.PictureRequest{Figure: d.figure.Path, View: d.u.viewOf(d.figure)}
	if d.figure == pane.stage.main.figure {
		p.request.File = pane.explorer.Request().File
	}
	entry := func(placeholder string) *widget.Entry {
		e := widget.NewEntry()
		e.PlaceHolder, e.OnChanged, e.OnSubmitted = placeholder, func(string) { d.changed() }, func(string) { d.write() }
		return e
	}
	p.width, p.height = entry("mm, cm, in or px"), entry("Keep the shape")
	p.dpi, p.font = entry(strconv.Itoa(export.DefaultDPI)), entry("As drawn")
	columns := export.Columns()
	p.column = widget.NewSelect(nil, func(string) {
		if i := p.column.SelectedIndex(); i >= 0 {
			p.width.SetText(columns[i].Width.String())
		}
	})
	p.column.PlaceHolder = "Usual widths"
	for _, column := range columns {
		p.column.Options = append(p.column.Options, fmt.Sprintf("%s, %v", column.Name, column.Width))
	}
	p.width.OnChanged = func(text string) {
		if i := p.column.SelectedIndex(); i >= 0 && text != columns[i].Width.String() {
			p.column.ClearSelected()
		}
		d.changed()
	}
	p.form = widget.NewForm(widget.NewFormItem("Column", p.column), widget.NewFormItem("Width", p.width), widget.NewFormItem("Height", p.height),
		widget.NewFormItem("Text, pt", p.font), widget.NewFormItem("dpi", p.dpi))
	return p
}

func (p *pictureExport) show(shown bool) {
	for _, part := range []fyne.CanvasObject{p.form, p.preview} {
		setVisible(part, shown)
	}
	if p.dpi.Enable(); p.format() != redraw.PNG {
		p.dpi.Disable()
	}
}

func (p *pictureExport) format() redraw.Format {
	return redraw.Format(strings.ToLower(p.d.kind.Selected))
}

// asked reads the form.
func (p *pictureExport) asked() (export.PictureRequest, error) {
	request := p.request
	request.Format = p.format()
	var errs [4]error
	request.Size.Width, errs[0] = export.ParseLength(p.width.Text)
	request.Size.Height, errs[1] = export.ParseLength(p.height.Text)
	if request.Size.FontSize, errs[2] = optionalNumber(p.font.Text); request.Format == redraw.PNG {
		request.Size.DPI, errs[3] = optionalNumber(p.dpi.Text)
	}
	return request, errors.Join(errs[:]...)
}

func optionalNumber(text string) (float64, error) {
	if text = strings.TrimSpace(text); text == "" {
		return 0, nil
	}
	number, err := strconv.ParseFloat(text, 64)
	if err != nil || number <= 0 {
		return 0, fmt.Errorf("%.40q is not a number above 0", text)
	}
	return number, nil
}

func (p *pictureExport) draw() exportJob {
	request, err := p.asked()
	return func(context.Context) (func(), error) {
		if err != nil {
			return nil, err
		}
		picture, err := export.Preview(context.Background(), p.drawer, request)
		if err != nil {
			return nil, err
		}
		pixels, err := png.Decode(bytes.NewReader(picture.Data))
		if err != nil {
			return nil, err
		}
		pixels = imaging.Fit(pixels, previewSide, previewSide, imaging.Linear)
		return func() {
			p.preview.Image = pixels
			p.preview.Refresh()
			importance := widget.MediumImportance
			if len(picture.Notices) > 0 {
				importance = widget.WarningImportance
			}
			p.d.say(strings.Join(append([]string{picture.Summary}, picture.Notices...), "\n"), importance)
		}, nil
	}
}

// save reads the form, and returns the work.
func (p *pictureExport) save(target export.Target) func() error {
	request, err := p.asked()
	return func() error {
		if format, _ := export.FormatOf(target.Path); format != request.Format {
			return fmt.Errorf("%q must end in .%s", filepath.Base(target.Path), request.Format)
		}
		if err := errors.Join(err, target.Check()); err != nil {
			return err
		}
		picture, err := export.Draw(context.Background(), p.drawer, request)
		if err != nil {
			return err
		}
		p.d.u.gallery.Overlook(picture.Data)
		return target.Save(picture.Data)
	}
}
