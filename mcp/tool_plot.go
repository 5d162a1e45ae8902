package mcp

import (
	"context"
	"errors"

	"nelson-mcp/internal/config"
	"nelson-mcp/internal/engine"
)

var errDrewNothing = errors.New("the code drew nothing, so there is no figure. Call a plotting function such as plot(x, y), and do not close the figure")

type plotData struct {
	Path     string `json:"path"`
	MIMEType string `json:"mimeType"`
	Size     int    `json:"size" jsonschema:"In bytes"`
	Width    int    `json:"width"`
	Height   int    `json:"height"`
	executionData
}

func (s *server) addPlotTool() {
	addTool(s, tool[codeInput, plotData]{
		name: "create_nelson_plot", title: "Plot",
		description: "Run Nelson plotting code, show the figure to the user, and return it as a PNG with a description of its axes and series " +
			"and warnings about likely mistakes. Do not save or close the figure in the code: it is captured and then closed. Variables last. " +
			"If another tool has left a figure open, start with figure() for a new one.",
		effect: executes, usesEngine: true, run: createPlot,
	})
}

func createPlot(ctx context.Context, c *call, in codeInput) (reply[plotData], error) {
	if c.server.Options.DisplayMode == config.TextOnly {
		return reply[plotData]{}, errors.New("create_nelson_plot is not available in cli display mode. Start the server with --nelson-display-mode=adv-cli or gui")
	}
	ran, figures, err := c.execute(ctx, engine.Request{Source: engine.Snippet(unfence(in.Code)), CloseFigures: true}, in.ProjectPath)
	answer := reply[plotData]{output: ran.output, outputCut: ran.outputCut, image: ran.image, pictures: ran.pictures, figures: ran.figures}
	if ran.data == nil {
		return answer, err
	}
	answer.data = &plotData{executionData: *ran.data}
	if len(figures) > 0 {
		main := figures[len(figures)-1]
		answer.data.Path, answer.data.MIMEType, answer.data.Size = main.path, "image/png", len(main.PNG)
		answer.data.Width, answer.data.Height = main.Width, main.Height
	}
	return answer, err
}
