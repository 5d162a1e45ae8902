package mcp

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/journal"
	"nelson-mcp/internal/workspace"
)

const (
	// Codex cancels a call after 300 s.
	maxFeedbackWait = 280 * time.Second
	maxViewedBytes  = 256 << 20
)

type viewInput struct {
	Path string `json:"path,omitempty" jsonschema:"A figure's path from an earlier result, or a PNG in the workspace; by default the latest figure"`
}

type feedbackInput struct {
	WaitSeconds float64 `json:"wait_seconds,omitempty" jsonschema:"How long to wait for a note when there is none yet, up to 280; by default 0"`
}

func (s *server) addViewerTools() {
	addTool(s, tool[viewInput, struct{}]{
		name: "view_nelson_figure", title: "Look at a figure",
		description:  "Look at a figure as an image. Use it when a result gave you a figure's path but no picture, and you need to judge how it looks.",
		unstructured: true, run: viewFigure,
	})
	addTool(s, tool[feedbackInput, struct{}]{
		name: "get_viewer_feedback", title: "The user's notes",
		description: "Get the notes that the user has marked on figures in the viewer: the text, the box in data coordinates, the points inside it, " +
			"and the marked part as an image. To ask for a review, tell the user so and call this with wait_seconds.",
		run: getFeedback,
	})
}

func viewFigure(_ context.Context, c *call, in viewInput) (reply[struct{}], error) {
	path, data, caption, err := c.findPicture(in.Path)
	if err != nil {
		return reply[struct{}]{}, err
	}
	picture, err := figure.Inline(data)
	if err != nil {
		return reply[struct{}]{}, fmt.Errorf("%s: %w", path, err)
	}
	answer := reply[struct{}]{output: strings.TrimSpace(path + "\n" + caption)}
	if c.server.Options.InlineImages {
		answer.pictures = [][]byte{picture}
	} else {
		c.notice("No image is attached, as the server runs with --inline-images=false.")
	}
	return answer, nil
}

func (c *call) findPicture(given string) (path string, data []byte, caption string, err error) {
	if given == "" {
		latest := c.server.drawn.latest.Load()
		if latest == nil {
			return "", nil, "", errors.New("no figure has been drawn yet. Draw one with create_nelson_plot, or give the path of a PNG")
		}
		return latest.path, latest.PNG, captionOf(latest.Description, latest.Warnings), nil
	}
	var info os.FileInfo
	if sessions, openErr := workspace.Open(c.server.State.SessionsDir()); openErr == nil && filepath.IsAbs(given) {
		if path, info, err = sessions.Resolve(given); err == nil {
			caption = storedCaption(path)
		}
	}
	if info == nil {
		if path, info, err = c.resolve(given); err != nil {
			return "", nil, "", err
		}
	}
	if !strings.EqualFold(filepath.Ext(path), ".png") || !info.Mode().IsRegular() {
		return "", nil, "", fmt.Errorf("%s expects a .png file, not %q", c.tool, given)
	}
	if info.Size() > maxViewedBytes {
		return "", nil, "", fmt.Errorf("%s is over the limit of %d MiB; save it smaller", path, maxViewedBytes>>20)
	}
	data, err = os.ReadFile(path)
	return path, data, caption, err
}

// storedCaption returns what a session's journal says of one of its figures, if anything.
func storedCaption(path string) (caption string) {
	session := journal.Session(filepath.Dir(filepath.Dir(path)))
	_, _ = session.Read(journal.Progress{}, func(record journal.Record, _ int64) bool {
		if record.Figure != nil && session.FigurePath(record.Figure.ID, journal.PNG) == path {
			caption = captionOf(record.Figure.Description, record.Figure.Warnings)
		}
		return caption == ""
	})
	return caption
}

func captionOf(description figure.Description, warnings []figure.Warning) string {
	lines := []string{description.String()}
	for _, warning := range warnings {
		lines = append(lines, fmt.Sprintf("Warning (%s): %s", warning.Code, warning.Message))
	}
	return strings.Join(lines, "\n")
}

func getFeedback(ctx context.Context, c *call, in feedbackInput) (reply[struct{}], error) {
	wait, err := c.allowedWait(in.WaitSeconds, maxFeedbackWait)
	if err != nil {
		return reply[struct{}]{}, err
	}
	ctx, done := c.watch(ctx, func() {})
	defer done()
	for c.takeNotes(); len(c.notes) == 0; c.takeNotes() {
		if time.Since(c.began) >= wait {
			return reply[struct{}]{output: fmt.Sprintf("No note came from the user in %v.", wait)}, nil
		}
		select {
		case <-ctx.Done():
			return reply[struct{}]{}, context.Cause(ctx)
		case <-time.After(watchInterval):
		}
	}
	var answer reply[struct{}]
	used := 0
	for _, note := range c.notes {
		answer.output += fmt.Sprintf("%s\nThe marked part, for view_nelson_figure: %s\n\n", note, note.Crop)
		if crop, err := readInline(note.Crop); err != nil {
			c.notice(fmt.Sprintf("The marked part could not be read: %v.", err))
		} else if used += len(crop); used <= inlineBudget && c.server.Options.InlineImages {
			answer.pictures = append(answer.pictures, crop)
		}
	}
	return answer, nil
}

func readInline(path string) ([]byte, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return figure.Inline(data)
}
