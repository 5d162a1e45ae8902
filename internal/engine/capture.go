package engine

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"image/png"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/interp"
	"nelson-mcp/internal/library"
)

const (
	// captureScale is set by QT_SCALE_FACTOR for Nelson, and by nmcp_save.m for Octave.
	captureScale       = 2
	lateCaptureTimeout = 30 * time.Second
)

// Capture is a figure as a call left it.
type Capture struct {
	// Number is the interpreter's number for the figure.
	Number int
	// LeftOpen is set if an earlier call captured this very figure, not just one of its number.
	LeftOpen bool
	PNG      []byte
	// Width and Height are in pixels, of which Scale go to one of the figure's own.
	Width, Height, Scale int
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
	// unsettled are the last call's captures, which still lack their vector files.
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
	open, err := c.helpers.process.Count(ctx, countFigures[c.options.Installation.Kind])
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
	frames, err := c.helpers.call(ctx, "nmcp_capture", interp.PathLiteral(c.dir), interp.FlagLiteral(last), interp.FlagLiteral(c.options.Layer.Corrects()))
	for _, notice := range c.helpers.functions.scratch.takeRecord()["notice"] {
		if !slices.Contains(result.Notices, notice) {
			result.Notices = append(result.Notices, notice)
		}
	}
	if _, failed := errors.AsType[interp.LineError](err); failed {
		result.notice("Figures could not be captured: %v", err)
		result.Uncaptured, err = open, nil
	}
	var current []Capture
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
		case "saved", "current":
			capture, err := c.readCapture(ctx, number)
			if err != nil {
				result.uncaptured(number, err.Error())
				continue
			}
			capture.LeftOpen = detail != "new"
			c.digests[number] = sha256.Sum256(capture.PNG)
			if c.digests[number] == digest && detail == "old" && !last {
				continue
			}
			if !c.options.Layer.Corrects() && strings.HasPrefix(c.options.Installation.Version(), "1.") {
				result.Notices = append(result.Notices, capture.Quirks...)
			}
			if state == "current" {
				current = append(current, capture)
			} else {
				result.Captures = append(result.Captures, capture)
			}
		}
	}
	slices.SortFunc(result.Captures, func(a, b Capture) int { return a.Number - b.Number })
	result.Captures = append(result.Captures, current...)
	c.unsettled = result.Captures
	return err
}

func (r *Result) uncaptured(number int, why string) {
	r.Uncaptured++
	r.notice("Figure %d could not be captured: %s", number, why)
}

// takePicture returns a figure's PNG, from whichever file the helper wrote.
func (c *capturer) takePicture(number int) ([]byte, error) {
	if pixels, err := takeFile(c.figureFile(number, ".rgb")); err == nil {
		return encodePixels(pixels)
	}
	return takeFile(c.figureFile(number, ".png"))
}

func (c *capturer) readCapture(ctx context.Context, number int) (Capture, error) {
	// The picture is compressed while the interpreter lists the objects.
	var picture []byte
	var compressing errgroup.Group
	compressing.Go(func() (err error) {
		picture, err = c.takePicture(number)
		return err
	})
	objects, numbers, sceneErr := c.takeScene(ctx, number)
	if err := compressing.Wait(); err != nil {
		return Capture{}, err
	}
	size, err := png.DecodeConfig(bytes.NewReader(picture))
	if err != nil {
		return Capture{}, fmt.Errorf("the engine wrote no whole PNG: %w", err)
	}
	capture := Capture{Number: number, PNG: picture, Width: size.Width, Height: size.Height, Scale: captureScale}
	if sceneErr == nil {
		capture.Analysis, sceneErr = figure.Analyse(objects, numbers, size.Width, size.Height)
	}
	if sceneErr != nil { // a figure that cannot be described is still a figure
		capture.Analysis = figure.Analysis{Description: figure.Description{Unavailable: sceneErr.Error()}}
	}
	return capture, nil
}

func (c *capturer) takeScene(ctx context.Context, number int) (objects, numbers []byte, err error) {
	if ctx.Err() != nil {
		return nil, nil, context.Cause(ctx)
	}
	problems, err := c.helpers.call(ctx, "nmcp_describe", strconv.Itoa(number), interp.PathLiteral(c.figureFile(number, "")))
	objects, objectsErr := takeFile(c.figureFile(number, ".json"))
	numbers, numbersErr := takeFile(c.figureFile(number, ".bin"))
	if len(problems) > 0 {
		err = errors.New(strings.Join(problems[0], " "))
	}
	return objects, numbers, cmp.Or(err, objectsErr, numbersErr)
}
