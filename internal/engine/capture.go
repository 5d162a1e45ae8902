package engine

import (
	"bytes"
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

	"nelson-mcp/internal/figure"
)

const (
	// A heavier figure would keep the next call waiting for seconds, and make an SVG that nothing opens.
	maxVectorPoints    = 100_000
	lateCaptureTimeout = 30 * time.Second
	vectorTimeout      = 30 * time.Second
)

// Capture is a figure as a call left it.
type Capture struct {
	// Number is the interpreter's number for the figure, and Revised is set if it was captured before.
	Number  int
	Revised bool
	PNG     []byte
	// Width and Height are in pixels, of which Scale go to one of the figure's own.
	Width, Height, Scale int
	figure.Analysis
}

// Vectors are a figure as the interpreter saves it in the formats that scale.
type Vectors struct{ SVG, PDF []byte }

// figureState is what is known of the open figures.
type figureState struct {
	// digests tell that a figure looks as it did, where the helper has lost its own record to "clear all".
	digests map[int][sha256.Size]byte
	// unsettled are the last call's captures, and closeAfter its wish.
	unsettled  []Capture
	closeAfter bool
	// redrawn is set if the last call was a plot that may have drawn the same again on an open figure.
	// Octave's handles show that, but Nelson gives the new objects the old ones' handles.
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
	frames, err := s.callHelper(ctx, "nmcp_capture", pathLiteral(s.scratch), flagLiteral(s.figures.closeAfter), flagLiteral(s.figures.redrawn && s.options.Installation.Kind == Nelson))
	s.figures.digests = map[int][sha256.Size]byte{}
	var current []Capture
	for _, fields := range frames {
		if len(fields) != 3 {
			continue
		}
		number, _ := strconv.Atoi(fields[0])
		digest, known := before[number]
		switch state, detail := fields[1], fields[2]; state {
		case "same":
			s.figures.digests[number] = digest
		case "failed":
			result.uncaptured(number, detail)
		case "saved", "current":
			capture, err := s.readCapture(number, detail)
			if err != nil {
				result.uncaptured(number, err.Error())
				continue
			}
			capture.Revised = known
			if len(capture.Quirks) > 0 && strings.HasPrefix(s.options.Installation.Version(), "1.") {
				result.Notices = append(result.Notices, capture.Quirks...)
			}
			s.figures.digests[number] = sha256.Sum256(capture.PNG)
			switch {
			case s.figures.digests[number] == digest && !s.figures.closeAfter:
			case state == "current":
				current = append(current, capture)
			default:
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

func (s *session) readCapture(number int, sceneProblem string) (Capture, error) {
	picture, err := s.takePicture(number)
	objects, objectsErr := takeFile(s.figureFile(number, ".json"))
	numbers, numbersErr := takeFile(s.figureFile(number, ".bin"))
	if err != nil {
		return Capture{}, err
	}
	size, err := png.DecodeConfig(bytes.NewReader(picture))
	if err != nil {
		return Capture{}, fmt.Errorf("the engine wrote no whole PNG: %w", err)
	}
	capture := Capture{Number: number, PNG: picture, Width: size.Width, Height: size.Height, Scale: s.dialect.scale}
	if err = errors.Join(objectsErr, numbersErr); sceneProblem != "" {
		err = errors.New(sceneProblem)
	}
	if err == nil {
		capture.Analysis, err = figure.Analyse(objects, numbers, size.Width, size.Height)
	}
	if err != nil { // a figure that cannot be described is still a figure
		capture.Analysis = figure.Analysis{Description: figure.Description{Unavailable: err.Error()}}
	}
	return capture, nil
}

// Settle does in the background what a reply need not wait for, and the next
// call must: it hands save the vector files of each of the last call's
// captures, or why there are none, and closes the figures if that call asked.
func (e *Engine) Settle(save func(capture int, vectors Vectors, err error)) {
	if e.acquire(e.life) != nil {
		return
	}
	s := e.session
	if s == nil {
		e.release()
		return
	}
	closing, looking := s.figures.closeAfter && s.status.figures > 0, s.opaque == nil && s.vocabulary.installed != nil
	if len(s.figures.unsettled) == 0 && !closing && !looking {
		e.release()
		return
	}
	go func() {
		defer e.release()
		for i, capture := range s.figures.unsettled {
			vectors, err := s.exportVectors(e.life, capture)
			save(i, vectors, err)
		}
		s.figures.unsettled = nil
		if closing && !s.dead() {
			s.closeFigures(e.life)
		}
		if looking && !s.dead() {
			s.findOpaque(e.life)
		}
	}()
}

func (s *session) exportVectors(ctx context.Context, capture Capture) (Vectors, error) {
	if capture.Weight > maxVectorPoints {
		return Vectors{}, fmt.Errorf("the figure has %d points, and vector files are made for up to %d", capture.Weight, maxVectorPoints)
	}
	if capture.Description.Unavailable != "" {
		return Vectors{}, errors.New("the size of the figure's data is not known")
	}
	ctx, cancel := context.WithTimeout(ctx, vectorTimeout)
	defer cancel()
	problems, err := s.callHelper(ctx, "nmcp_vectors", strconv.Itoa(capture.Number), pathLiteral(s.figureFile(capture.Number, "")))
	svg, svgErr := takeFile(s.figureFile(capture.Number, ".svg"))
	pdf, pdfErr := takeFile(s.figureFile(capture.Number, ".pdf"))
	if err == nil && len(problems) > 0 {
		err = fmt.Errorf("the engine could not write them: %v", problems[0])
	}
	if err != nil {
		return Vectors{}, err
	}
	return Vectors{SVG: svg, PDF: pdf}, errors.Join(svgErr, pdfErr)
}
