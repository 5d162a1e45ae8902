package mcp

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"nelson-mcp/internal/compat"
	"nelson-mcp/internal/engine"
	"nelson-mcp/internal/journal"
)

const variablesGone = "The engine was restarted, so all variables and open figures are gone. Run again the code that made them."

// executionData is the data of the tools that run the agent's code.
type executionData struct {
	Figures  []figureEntry `json:"figures"`
	Location *location     `json:"location,omitempty"`
	Compat   compat.Usage  `json:"compat,omitzero" jsonschema:"What the call relied on that plain Nelson lacks"`
}

type location struct {
	File string `json:"file" jsonschema:"Empty for the call's own code"`
	Line int    `json:"line"`
}

// execute runs the agent's code in the session's engine. Whatever goes wrong,
// the reply holds the output and the figures so far.
func (c *call) execute(ctx context.Context, request engine.Request, projectPath string) (reply[executionData], []savedFigure, error) {
	s := c.server
	c.start(request.Source.Text, true)
	c.run = &journal.Run{}
	var err error
	if request.Folder, err = c.projectFolder(projectPath); err != nil {
		return reply[executionData]{}, nil, err
	}
	answer := reply[executionData]{data: &executionData{}}
	var result engine.Result
	result, answer.output, answer.outputCut, err = c.runIn(ctx, s.engine, request)
	c.run = runOf(result, err)

	if err == nil {
		c.noticeMisreadings(request.Source, result.Loaded)
	}
	figures := c.saveFigures(result.Captures)
	c.afterwards = func() { s.engine.Settle(s.journal.saveVectors(figures)) }
	if request.CloseFigures && slices.ContainsFunc(result.Captures, func(capture engine.Capture) bool { return capture.LeftOpen }) {
		c.notice("This drew on a figure that an earlier call had left open, so it may keep that one's axes, labels and hold. All figures are closed now.")
	}
	if request.CloseFigures && err == nil && len(figures) == 0 {
		err = errDrewNothing
		if result.Uncaptured > 0 {
			err = errors.New("the figure could not be captured; data.notices says why")
		}
	}
	answer.data.Figures, answer.data.Compat = figureEntries(figures), result.Compat
	answer.pictures = c.inlinePictures(figures)
	for _, saved := range figures {
		answer.image, answer.figures = saved.path, append(answer.figures, saved.path)
	}
	if failure, ok := errors.AsType[*engine.Failure](err); ok {
		if failure.Line > 0 {
			answer.data.Location = &location{File: failure.File, Line: failure.Line}
		}
		c.noticeUnmendedBefore(failure, result.Loaded)
		ctx, done := c.watch(ctx, func() {})
		defer done()
		err = withHints(err, s.hints(ctx, request.Source, failure))
	}
	return answer, figures, err
}

func runOf(result engine.Result, err error) *journal.Run {
	run := &journal.Run{Folder: result.Folder, Completed: err == nil, FreshEngine: result.FreshEngine, LostEngine: result.LostEngine}
	if failure, ok := errors.AsType[*engine.Failure](err); ok {
		if run.FailedAt = failure.OuterLine; failure.Unread {
			run.Folder = ""
		}
	}
	return run
}

// runIn runs a request in an engine, under the call's time-out and Stop button.
func (c *call) runIn(ctx context.Context, interpreter *engine.Engine, request engine.Request) (result engine.Result, output string, cut bool, err error) {
	if c.server.missingEngine != nil {
		return result, "", false, c.server.missingEngine
	}
	request.Output, request.Frames = &c.output, engine.Frames{Wanted: c.framesWanted, Show: c.showFrame}
	ctx, done := c.watch(ctx, c.publishOutput)
	result, err = interpreter.Run(ctx, request)
	done()
	c.removeFrame()
	output, cut = c.output.text()

	if result.FreshEngine {
		c.notice(variablesGone)
	}
	for _, notice := range result.Notices {
		c.notice(notice)
	}
	switch {
	case interpreter != c.server.engine, errors.Is(err, errRestarted):
	case result.LostEngine:
		err = fmt.Errorf("%w. %s", err, variablesGone)
	case result.Interrupted:
		err = fmt.Errorf("%w. The code was interrupted, and its variables are kept", err)
	}
	return result, output, cut, c.explainRefusal(output, err)
}

// projectFolder confines project_path, which may be empty.
func (c *call) projectFolder(path string) (string, error) {
	if path == "" {
		return "", nil
	}
	folder, info, err := c.resolve(path)
	if err == nil && !info.IsDir() {
		err = fmt.Errorf("project_path must be a folder, and %q is a file", path)
	}
	return folder, err
}
