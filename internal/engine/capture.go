package engine

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"nelson-mcp/internal/figure"
)

const (
	// captureScale is set by QT_SCALE_FACTOR for Nelson, and by nmcp_save.m for Octave.
	captureScale       = 2
	lateCaptureTimeout = 30 * time.Second
)

// Capture is a figure as a call left it.
type Capture struct {
	// Number is the interpreter's number for the figure, and Revised is set if one of that number was captured before.
	Number  int
	Revised bool
	// LeftOpen is set if this very figure was open before the call.
	LeftOpen bool
	PNG      []byte
	// Width and Height are in pixels, of which Scale go to one of the figure's own.
	Width, Height, Scale int
	figure.Analysis
}

// figureState is what is known of the open figures.
type figureState struct {
	// digests tell that a figure looks as it did, where the helper has lost its own record to "clear all".
	digests map[int][sha256.Size]byte
	// unsettled are the last call's captures, and closeAfter its wish.
	unsettled  []Capture
	closeAfter bool
	// redrawn is set if the last call was a plot that may have drawn the same again on the current figure.
	redrawn bool
}

func (s *session) figureFile(number int, extension string) string {
	return filepath.Join(s.scratch, "figure"+strconv.Itoa(number)+extension)
}

// takeFile reads a file of the interpreter's, and removes it.
func takeFile(path string) ([]byte, error) {
	data, err := os.ReadFile(path)
	return data, errors.Join(err, os.RemoveAll(path))
}

// capture saves the figures that have changed. It fails only if the interpreter does.
func (s *session) capture(ctx context.Context, result *Result) error {
	before := s.figures.digests
	s.figures.digests = nil
	if s.status.figures == 0 || s.spare.open {
		return nil
	}
	if !s.options.Figures {
		result.Notices = append(result.Notices, "Figures are not captured here, and were closed.")
		s.figures.closeAfter = true
		return nil
	}
	frames, err := s.callHelper(ctx, "nmcp_capture", pathLiteral(s.scratch), flagLiteral(s.figures.closeAfter), flagLiteral(s.figures.redrawn))
	if _, failed := errors.AsType[helperError](err); failed {
		result.Uncaptured, result.Notices, err = s.status.figures, append(result.Notices, "Figures could not be captured: "+err.Error()), nil
	}
	s.figures.digests = map[int][sha256.Size]byte{}
	var current []Capture
	for _, fields := range frames {
		if len(fields) != 3 {
			continue
		}
		number, _ := strconv.Atoi(fields[0])
		state, detail := fields[1], fields[2]
		digest, known := before[number]
		switch state {
		case "same":
			s.figures.digests[number] = digest
		case "failed":
			result.uncaptured(number, detail)
		case "saved", "current":
			capture, err := s.readCapture(ctx, number)
			if err != nil {
				result.uncaptured(number, err.Error())
				continue
			}
			capture.Revised, capture.LeftOpen = known, detail != "new"
			s.figures.digests[number] = sha256.Sum256(capture.PNG)
			if s.figures.digests[number] == digest && detail == "old" && !s.figures.closeAfter {
				continue
			}
			if len(capture.Quirks) > 0 && strings.HasPrefix(s.options.Installation.Version(), "1.") {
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
	s.figures.unsettled = result.Captures
	return err
}

func (r *Result) uncaptured(number int, why string) {
	r.Uncaptured++
	r.Notices = append(r.Notices, fmt.Sprintf("Figure %d could not be captured: %s", number, why))
}

// takePicture returns a figure's PNG, from whichever file the helper wrote.
func (s *session) takePicture(number int) ([]byte, error) {
	if pixels, err := takeFile(s.figureFile(number, ".rgb")); err == nil {
		return encodePixels(pixels)
	}
	return takeFile(s.figureFile(number, ".png"))
}

func (s *session) readCapture(ctx context.Context, number int) (Capture, error) {
	// The picture is compressed while the interpreter lists the objects.
	var picture []byte
	var compressing errgroup.Group
	compressing.Go(func() (err error) {
		picture, err = s.takePicture(number)
		return err
	})
	objects, numbers, sceneErr := s.takeScene(ctx, number)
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

func (s *session) takeScene(ctx context.Context, number int) (objects, numbers []byte, err error) {
	if ctx.Err() != nil {
		return nil, nil, context.Cause(ctx)
	}
	problems, err := s.callHelper(ctx, "nmcp_describe", strconv.Itoa(number), pathLiteral(s.figureFile(number, "")))
	objects, objectsErr := takeFile(s.figureFile(number, ".json"))
	numbers, numbersErr := takeFile(s.figureFile(number, ".bin"))
	if len(problems) > 0 {
		err = errors.New(strings.Join(problems[0], " "))
	}
	return objects, numbers, cmp.Or(err, objectsErr, numbersErr)
}
