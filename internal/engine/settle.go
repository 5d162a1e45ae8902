package engine

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"nelson-mcp/internal/interp"
)

const (
	// A heavier figure would keep the next call waiting for seconds, and make an SVG that nothing opens.
	maxVectorPoints = 100_000
	vectorTimeout   = 30 * time.Second
	closeTimeout    = 10 * time.Second
)

// Vectors are a figure as the interpreter saves it in the formats that scale.
type Vectors struct{ SVG, PDF []byte }

// Settle does in the background what a reply need not wait for, and the next
// call must: it hands save the vector files of each of the last call's
// captures on Octave, or why there are none, and closes the figures if that call asked.
func (e *Engine) Settle(save func(capture int, vectors Vectors, err error)) {
	select {
	case e.turn <- struct{}{}:
	default:
		return // the call gave up while it waited for the engine, and has left nothing to do
	}
	in := e.instance
	if in == nil || in.process.Dead() || len(in.figures.unsettled) == 0 && !in.figures.closing {
		e.release()
		return
	}
	go func() {
		defer e.release()
		in.figures.settle(e.life, save)
	}()
}

func (c *capturer) settle(ctx context.Context, save func(capture int, vectors Vectors, err error)) {
	for i, capture := range c.unsettled {
		vectors, err := c.exportVectors(ctx, capture)
		save(i, vectors, err)
	}
	c.unsettled = nil
	if !c.closing || c.helpers.process.Dead() {
		return
	}
	c.closing, c.digests = false, nil
	// Closing runs the user's callbacks, which may never return.
	ctx, cancel := context.WithTimeout(ctx, closeTimeout)
	defer cancel()
	if _, err := c.helpers.call(ctx, "nmcp_close"); err != nil && ctx.Err() != nil {
		c.helpers.process.Stop() // figures that will not close would hold up every later plot
	}
}

func (c *capturer) exportVectors(ctx context.Context, capture Capture) (Vectors, error) {
	if capture.Weight > maxVectorPoints {
		return Vectors{}, fmt.Errorf("the figure has %d points, and vector files are made for up to %d", capture.Weight, maxVectorPoints)
	}
	if capture.Description.Unavailable != "" {
		return Vectors{}, errors.New("the size of the figure's data is not known")
	}
	ctx, cancel := context.WithTimeout(ctx, vectorTimeout)
	defer cancel()
	problems, err := c.helpers.call(ctx, "nmcp_vectors", strconv.Itoa(capture.Number), interp.PathLiteral(c.figureFile(capture.Number, "")))
	svg, svgErr := takeFile(c.figureFile(capture.Number, ".svg"))
	pdf, pdfErr := takeFile(c.figureFile(capture.Number, ".pdf"))
	if err == nil && len(problems) > 0 {
		err = fmt.Errorf("the engine could not write them: %v", problems[0])
	}
	if err != nil {
		return Vectors{}, err
	}
	return Vectors{SVG: svg, PDF: pdf}, errors.Join(svgErr, pdfErr)
}
