package mcp

import (
	"errors"
	"fmt"
	"sync/atomic"

	"nelson-mcp/internal/config"
	"nelson-mcp/internal/engine"
	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/journal"
)

const (
	// Claude Desktop refuses a result over 1 MB, so the image blocks of one share this many bytes.
	inlineBudget = 600_000
	// Past this many figures in one result, a description is cut down to its title.
	maxDescribedFigures = 12
)

type figureEntry struct {
	Path        string             `json:"path"`
	Description figure.Description `json:"description"`
	Warnings    []figure.Warning   `json:"warnings"`
}

// savedFigure is a capture and its place in the journal. Its path is empty if it could not be saved.
type savedFigure struct {
	engine.Capture
	id   int
	path string
}

// drawnFigures is what the server remembers of the figures so far.
type drawnFigures struct {
	// firstIDs maps an open figure's number to the ID of its first capture.
	firstIDs      map[int]int
	windowChecked bool
	// latest is read by view_nelson_figure, which waits for no other call.
	latest atomic.Pointer[savedFigure]
}

// saveFigures stores a call's captures and shows them to the viewer.
func (c *call) saveFigures(captures []engine.Capture) []savedFigure {
	if len(captures) == 0 {
		return nil
	}
	saved := make([]savedFigure, len(captures))
	for i, capture := range captures {
		saved[i] = c.saveFigure(capture)
	}
	drawn := &c.server.drawn
	drawn.latest.Store(new(saved[len(saved)-1]))
	if !drawn.windowChecked && c.server.Options.DisplayMode == config.Window && c.server.NoWindow != nil {
		drawn.windowChecked = true
		if err := c.server.NoWindow(); err != nil {
			c.notice(fmt.Sprintf("No viewer window opened, so the user has not seen this figure: %v", err))
		}
	}
	return saved
}

func (c *call) saveFigure(capture engine.Capture) savedFigure {
	session, drawn := c.server.journal, &c.server.drawn
	saved := savedFigure{Capture: capture, id: session.nextFigure()}
	record := journal.Figure{
		ID: saved.id, Call: c.id, Width: capture.Width, Height: capture.Height, Scale: capture.Scale,
		Description: capture.Description, Warnings: capture.Warnings, Frames: capture.Frames,
	}
	if capture.LeftOpen {
		record.RevisionOf = drawn.firstIDs[capture.Number]
	} else {
		drawn.firstIDs[capture.Number] = saved.id
	}
	var err error
	if saved.path, err = session.saveFile(saved.id, journal.PNG, capture.PNG); err != nil {
		c.notice(fmt.Sprintf("Figure %d could not be saved: %v. Free some space in %s, or make it writable.", capture.Number, err, c.server.State))
		return saved
	}
	if capture.File != nil {
		data, err := capture.File.Encode()
		if err == nil {
			_, err = session.saveFile(saved.id, journal.FigureFile, data)
		}
		if saved.File = nil; err != nil { // its data are not kept in memory
			record.Frames = nil // a note then gives pixels, rather than claim that its box holds no points
			c.notice(fmt.Sprintf("Figure %d cannot be zoomed, turned or exported: %v.", capture.Number, err))
		}
	}
	c.noticeUnsaved(session.append(journal.Record{Figure: &record}))
	return saved
}

// saveVectors returns what stores the SVG and PDF of a call's figures, as the engine delivers them.
func (s *sessionLog) saveVectors(figures []savedFigure) func(int, engine.Vectors, error) {
	return func(index int, vectors engine.Vectors, err error) {
		saved := figures[index]
		if saved.path == "" {
			return
		}
		if err == nil {
			_, svgErr := s.saveFile(saved.id, journal.SVG, vectors.SVG)
			_, pdfErr := s.saveFile(saved.id, journal.PDF, vectors.PDF)
			err = errors.Join(svgErr, pdfErr)
		}
		record := journal.Vectors{Figure: saved.id}
		if err != nil {
			record.Skipped = err.Error()
		}
		if err := s.append(journal.Record{Vectors: &record}); err != nil {
			s.log.Warn("cannot journal a figure's vector files", "error", err)
		}
	}
}

func figureEntries(figures []savedFigure) []figureEntry {
	entries := make([]figureEntry, len(figures))
	for i, saved := range figures {
		entries[i] = figureEntry{Path: saved.path, Description: saved.Description, Warnings: append([]figure.Warning{}, saved.Warnings...)}
		if i < len(figures)-maxDescribedFigures {
			entries[i].Description = figure.Description{
				Title:       saved.Description.Heading(),
				Unavailable: "left out, as the call drew many figures; view_nelson_figure gives it",
			}
		}
	}
	return entries
}

// inlinePictures returns image blocks for as many of the last figures as fit in a result.
func (c *call) inlinePictures(figures []savedFigure) [][]byte {
	if !c.server.Options.InlineImages {
		return nil
	}
	var pictures [][]byte
	for i, used := len(figures)-1, 0; i >= 0; i-- {
		picture, err := figure.Inline(figures[i].PNG)
		if err != nil {
			c.notice(fmt.Sprintf("Figure %d has no image block: %v.", figures[i].Number, err))
			continue
		}
		if used += len(picture); used > inlineBudget {
			c.notice(fmt.Sprintf("Only the last %d of the %d figures fit in this result as images. view_nelson_figure shows any of them.", len(pictures), len(figures)))
			break
		}
		pictures = append([][]byte{picture}, pictures...)
	}
	return pictures
}
