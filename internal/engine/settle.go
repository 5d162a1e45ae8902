package engine

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"
)

const (
	// A heavier figure would keep the next call waiting for seconds, and make an SVG that nothing opens.
	maxVectorPoints = 100_000
	vectorTimeout   = 30 * time.Second
	tidyTimeout     = 10 * time.Second
)

// Vectors are a figure as the interpreter saves it in the formats that scale.
type Vectors struct{ SVG, PDF []byte }

// Settle does in the background what a reply need not wait for, and the next
// call must: it hands save the vector files of each of the last call's
// captures, or why there are none, and closes the figures if that call asked.
func (e *Engine) Settle(save func(capture int, vectors Vectors, err error)) {
	select {
	case e.turn <- struct{}{}:
	default:
		return // the call gave up while it waited for the engine, and has left nothing to do
	}
	s := e.session
	if s == nil || s.dead() {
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
		// Closing runs the user's callbacks, which may never return.
		ctx, cancel := context.WithTimeout(e.life, tidyTimeout)
		defer cancel()
		if closing && !s.dead() {
			s.closeFigures(ctx)
		}
		if looking && !s.dead() {
			s.findOpaque(ctx)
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
