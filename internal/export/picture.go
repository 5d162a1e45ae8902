// Package export hands a stored figure over: as a picture at its printed size,
// or as a script that draws it. docs/export.md describes both. Its errors are fit to show.
package export

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/redraw"
)

// PictureRequest is a figure, and how it is to be printed.
type PictureRequest struct {
	// Figure is the path of its stored PNG.
	Figure string
	// File is its figure file. It is read if it is nil.
	File *figure.File
	// View gives limits, angles and hidden series. Its sizes are not used.
	View   redraw.View
	Format redraw.Format
	Size   Size
}

// Picture is the content of a PNG, SVG or PDF file.
type Picture struct {
	Data []byte
	// Summary gives its size, such as "85 × 63.8 mm, 1004 × 753 pixels at 300 dpi".
	Summary string
	// Notices say what could not be drawn, and which texts do not fit at this size.
	Notices []string
}

// FormatOf returns the kind of picture that a file's name asks for.
func FormatOf(path string) (redraw.Format, error) {
	format := redraw.Format(strings.TrimPrefix(strings.ToLower(filepath.Ext(path)), "."))
	if !slices.Contains([]redraw.Format{redraw.PNG, redraw.SVG, redraw.PDF}, format) {
		return "", fmt.Errorf("%q must end in .png, .pdf or .svg for a picture, or in .m for a script", filepath.Base(path))
	}
	return format, nil
}

// Draw lays a figure out again at a size. One that cannot be drawn again,
// such as Octave's, is given as it was stored if no size is asked for.
func Draw(ctx context.Context, drawer *redraw.Drawer, request PictureRequest) (Picture, error) {
	err := request.Size.check()
	if err != nil {
		return Picture{}, err
	}
	if request.File == nil {
		request.File, err = openFigure(request.Figure)
	}
	if err == nil {
		err = drawer.Check(request.File)
	}
	if err != nil {
		return asStored(request, err)
	}
	file := request.File
	sheet := request.Size.onPaper(float64(file.Width)/file.Scale, float64(file.Height)/file.Scale, request.Format != redraw.PNG)
	view, err := request.viewFor(sheet)
	if err != nil {
		return Picture{}, err
	}
	drawing, err := drawer.Draw(ctx, redraw.Request{File: file, View: view, Format: request.Format, Keep: true})
	if err != nil {
		return Picture{}, err
	}
	picture := Picture{Summary: sheet.String(), Notices: drawing.Notices}
	for _, warning := range drawing.File.Scene().Analyse().Warnings {
		if warning.Code == "clipped-text" || warning.Code == "overlapping-text" {
			picture.Notices = append(picture.Notices, warning.Message)
		}
	}
	switch request.Format {
	case redraw.PDF:
		picture.Data, err = cropPDF(drawing.Data, sheet)
	case redraw.SVG:
		picture.Data, err = resizeSVG(drawing.Data, sheet)
	default:
		picture.Data = figure.WithResolution(drawing.Data, sheet.dpi)
		picture.Summary += fmt.Sprintf(", %d × %d pixels at %g dpi", drawing.Width, drawing.Height, sheet.dpi)
	}
	return picture, err
}

// Preview is [Draw] as a PNG, whatever the format, with the same size on paper.
func Preview(ctx context.Context, drawer *redraw.Drawer, request PictureRequest) (Picture, error) {
	if request.Format == redraw.PNG {
		return Draw(ctx, drawer, request)
	}
	if request.Format = redraw.PNG; request.Size.Width.Unit == Pixels || request.Size.Height.Unit == Pixels {
		request.Size.DPI = screenDPI
	}
	picture, err := Draw(ctx, drawer, request)
	picture.Summary, _, _ = strings.Cut(picture.Summary, ", ") // vectors have no pixels
	return picture, err
}

// viewFor chooses the pixels, scale and font that give a sheet's size, with text at its very number of points.
func (r PictureRequest) viewFor(sheet paper) (redraw.View, error) {
	view := redraw.View{Axes: r.View.Axes, Visible: r.View.Visible, FontSize: math.Round(r.Size.FontSize)}
	// In a window three times as large, points are placed more finely, and any font is a whole number of pixels.
	const fineness, largestWindow = 3, 4500
	fine := r.File.Layer && fineness*screenDPI*max(sheet.width, sheet.height) <= largestWindow && (r.Format != redraw.PNG || sheet.dpi >= 0.9*fineness*screenDPI)
	if fine {
		view.Fineness = fineness
	}
	// Nelson has only whole points, which Qt rounds to whole pixels but in an SVG. For 7.5 points,
	// or for 8 that would be 8.25, the figure's own pixels are made a little smaller or larger.
	ownDPI := float64(screenDPI)
	if view.FontSize != 0 {
		fontPixels := view.FontSize * screenDPI / pointsPerInch
		if r.Format != redraw.SVG && !fine {
			fontPixels = math.Round(fontPixels)
		}
		ownDPI = fontPixels / r.Size.FontSize * pointsPerInch
	}
	const least, most = 32, 8000
	width, height := math.Round(sheet.width*ownDPI), math.Round(sheet.height*ownDPI)
	if min(width, height) < least || max(width, height) > most {
		return view, fmt.Errorf("a figure of %v is outside the limits of %.0f to %.0f mm a side",
			sheet, math.Ceil(least/ownDPI*mmPerInch), math.Floor(most/ownDPI*mmPerInch))
	}
	if r.Format == redraw.PNG {
		view.Width, view.Height, view.Scale = int(math.Round(sheet.width*sheet.dpi)), int(math.Round(sheet.height*sheet.dpi)), sheet.dpi/ownDPI
	} else {
		scale := max(1, view.Fineness)
		view.Width, view.Height, view.Scale = scale*int(width), scale*int(height), float64(scale)
	}
	return view, nil
}

// openFigure reads the figure file beside a stored PNG.
func openFigure(path string) (*figure.File, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no figure %s; give a path from a result, or draw it again if the history no longer has it", path)
	}
	file, err := figure.Open(figure.PathBeside(path))
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%s is only a picture, with no stored data beside it; give the path that a result gave, not a copy", path)
	}
	return file, err
}

// asStored returns the file that was kept of a figure which cannot be drawn again, for the reason why.
func asStored(request PictureRequest, why error) (Picture, error) {
	path := strings.TrimSuffix(request.Figure, filepath.Ext(request.Figure)) + "." + string(request.Format)
	data, err := os.ReadFile(path)
	switch {
	case err != nil:
		return Picture{}, why
	case request.Size != Size{} || len(request.View.Axes)+len(request.View.Visible) > 0:
		return Picture{}, fmt.Errorf("%w. With no size, resolution or font size, it is exported as it was stored", why)
	}
	return Picture{Data: data, Summary: "as it was stored", Notices: []string{fmt.Sprintf("It was not laid out again: %v.", why)}}, nil
}
