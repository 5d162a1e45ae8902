package engine

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"image/png"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/interp"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/redraw"
)

const (
	// captureScale is set by QT_SCALE_FACTOR for Nelson, and by nmcp_save.m for Octave.
	captureScale       = 2
	lateCaptureTimeout = 30 * time.Second
	// maxDump is larger than a figure file may be, as that holds like arrays only once.
	maxDump = 2 * figure.MaxFileBytes
)

var errSlowCapture = errors.New("drawing took too long. The code has run, and its variables are kept. Draw fewer markers or faces, for example every tenth")

// Capture is a figure as a call left it.
type Capture struct {
	// Number is the interpreter's number for the figure.
	Number int
	// LeftOpen is set if an earlier call captured this very figure, not just one of its number.
	LeftOpen bool
	PNG      []byte
	// Width and Height are in pixels, of which Scale go to one of the figure's own.
	Width, Height, Scale int
	// File is nil where the description is unavailable.
	File *figure.File
	figure.Analysis
}

// capturer saves the figures that calls draw or change.
type capturer struct {
	helpers helperCaller
	options Options
	// dir is where the helpers write a figure's files.
	dir string
	// digests are of the open figures' last pictures. They tell that a figure
	// looks as it did, where the helper has lost its own record to "clear all".
	digests map[int][sha256.Size]byte
	// unsettled are the last call's captures, which still lack their vector files. Only Octave's get
	// them ahead, as Nelson's can be drawn again.
	unsettled []Capture
	// closing is set while the figures have yet to be closed, as the last call asked.
	closing bool
}

func (c *capturer) figureFile(number int, extension string) string {
	return filepath.Join(c.dir, "figure"+strconv.Itoa(number)+extension)
}

var countFigures = map[library.Engine]string{
	library.Nelson: "builtin('numel', builtin('@graphics_object/get', builtin('groot'), 'Children'))",
	library.Octave: "builtin('numel', builtin('get', 0, 'Children'))",
}

// capture saves the figures that have changed. If last is set they are closed
// afterwards. It fails only if the interpreter does.
func (c *capturer) capture(ctx context.Context, last bool, result *Result) error {
	// Nelson cannot be interrupted as it paints, and to kill it would cost the variables.
	patient, cancel := context.WithCancelCause(context.WithoutCancel(ctx))
	defer cancel(nil)
	defer context.AfterFunc(ctx, func() { time.AfterFunc(lateCaptureTimeout, func() { cancel(errSlowCapture) }) })()

	open, err := c.helpers.process.Count(patient, countFigures[c.options.Installation.Kind])
	before := c.digests
	// When the last figure has gone, the helper still has to let go of its data.
	if err != nil || open == 0 && len(before) == 0 {
		return err
	}
	c.digests, c.closing = map[int][sha256.Size]byte{}, open > 0 && (last || !c.options.Figures)
	if !c.options.Figures {
		result.notice("Figures are not captured here, and were closed.")
		return nil
	}
	pictures := pendingPictures{}
	defer pictures.wait()
	frames, err := c.helpers.callEach(patient, func(fields []string) {
		if number, err := strconv.Atoi(fields[0]); err == nil && len(fields) > 1 && fields[1] == "painted" {
			pictures.start(c.figureFile(number, ""))
		}
	}, "nmcp_capture",
		interp.PathLiteral(c.dir), interp.FlagLiteral(last), interp.FlagLiteral(c.options.Layer.Corrects()), strconv.Itoa(maxDump))
	result.noticeOnce(c.helpers.functions.scratch.takeRecord()["notice"])
	if _, lost := errors.AsType[interp.LostError](err); err != nil && !lost {
		result.notice("Figures could not be captured: %v", err)
		result.Uncaptured = open
		_, err = c.helpers.call(context.WithoutCancel(ctx), "nmcp_restore")
	}
	var current []Capture
	undescribed := map[int]error{}
	for _, fields := range frames {
		if len(fields) != 3 {
			continue
		}
		number, _ := strconv.Atoi(fields[0])
		state, detail := fields[1], fields[2]
		digest := before[number]
		switch state {
		case "same":
			c.digests[number] = digest
		case "failed":
			result.uncaptured(number, detail)
		case "undescribed":
			if undescribed[number] = errors.New(detail); detail == "too large" {
				undescribed[number] = figure.ErrTooLarge
			}
		case "saved", "current":
			capture, err := c.readCapture(ctx, number, pictures.start(c.figureFile(number, "")), undescribed[number])
			if err != nil {
				c.digests[number] = digest // the helper does not try again until the figure changes
				result.uncaptured(number, err.Error())
				continue
			}
			capture.LeftOpen = detail != "new"
			c.digests[number] = sha256.Sum256(capture.PNG)
			if c.digests[number] == digest && detail == "old" && !last {
				continue
			}
			result.noticeOnce(capture.Quirks)
			if state == "current" {
				current = append(current, capture)
			} else {
				result.Captures = append(result.Captures, capture)
			}
		}
	}
	slices.SortFunc(result.Captures, func(a, b Capture) int { return a.Number - b.Number })
	result.Captures = append(result.Captures, current...)
	if c.options.Installation.Kind == library.Octave {
		c.unsettled = result.Captures
	}
	return err
}

func (r *Result) noticeOnce(notices []string) {
	for _, notice := range notices {
		if !slices.Contains(r.Notices, notice) {
			r.Notices = append(r.Notices, notice)
		}
	}
}

func (r *Result) uncaptured(number int, why string) {
	r.Uncaptured++
	r.notice("Figure %d could not be captured: %s", number, why)
}

// readCapture reads the files that the helper wrote of a figure. undescribed is why it listed no objects.
func (c *capturer) readCapture(ctx context.Context, number int, awaitPicture func() ([]byte, error), undescribed error) (Capture, error) {
	file, fileErr := c.takeObjects(number)
	picture, err := awaitPicture()
	if errors.Is(err, fs.ErrNotExist) && fileErr == nil {
		picture, err = c.paintApart(ctx, file)
	}
	if err != nil {
		return Capture{}, err
	}
	size, err := png.DecodeConfig(bytes.NewReader(picture))
	if err != nil {
		return Capture{}, fmt.Errorf("the engine wrote no whole PNG: %w", err)
	}
	capture := Capture{Number: number, PNG: picture, Width: size.Width, Height: size.Height, Scale: captureScale}
	if fileErr != nil { // a figure that cannot be described is still a figure
		capture.Description.Unavailable = cmp.Or(undescribed, fileErr).Error()
		return capture, nil
	}
	file.Width, file.Height = size.Width, size.Height
	capture.File, capture.Analysis = file, file.Scene().Analyse()
	return capture, nil
}

// takeObjects returns a figure file that still lacks the picture's size.
func (c *capturer) takeObjects(number int) (*figure.File, error) {
	dump, err := takeFile(c.figureFile(number, ".dump"))
	if err != nil {
		return nil, err
	}
	installation := c.options.Installation
	return figure.ReadDump(dump, figure.Origin{
		Engine: string(installation.Kind), Version: installation.Version(), Layer: c.options.Layer.Corrects(), Scale: captureScale,
	})
}

// paintApart has a second engine paint a heavy figure. That one can be killed, and nothing is lost.
func (c *capturer) paintApart(ctx context.Context, file *figure.File) ([]byte, error) {
	canvas := file.Measured.Field("canvas")
	file.Width, file.Height = int(captureScale*canvas.At(0)), int(captureScale*canvas.At(1))
	drawer := redraw.New(redraw.Options{Installation: c.options.Installation, Layer: c.options.Layer, Sandbox: c.options.Sandbox, Log: c.options.Log})
	defer drawer.Close()
	drawing, err := drawer.Draw(ctx, redraw.Request{File: file})
	if err != nil && ctx.Err() != nil {
		return nil, errSlowCapture
	}
	return drawing.Data, err
}
