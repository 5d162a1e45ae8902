package gallerytest

import (
	"encoding/json"
	"sync"
	"testing"

	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/journal"
)

// Agent writes one session's journal and figures. It is live until Leave or the end of the test.
type Agent struct {
	t              testing.TB
	writer         *journal.Writer
	calls, figures int
	leave          sync.Once
}

// NewAgent starts a session in a workspace, which the viewer is told to watch.
func NewAgent(t testing.TB, state journal.State, name, workspace string) *Agent {
	t.Helper()
	writer, err := journal.Create(state, journal.Start{DisplayMode: "gui", Engine: "nelson", EngineVersion: "1.17.0", Workspace: workspace, Watch: workspace})
	Must(t, err)
	a := &Agent{t: t, writer: writer}
	t.Cleanup(a.Leave)
	a.Append(journal.Record{Client: &journal.Client{Name: name}})
	return a
}

// Session is the agent's folder.
func (a *Agent) Session() journal.Session { return a.writer.Session() }

// Leave ends the session, and leaves any running call without a result.
func (a *Agent) Leave() { a.leave.Do(func() { Must(a.t, a.writer.Close()) }) }

// Append journals any record.
func (a *Agent) Append(record journal.Record) {
	a.t.Helper()
	Must(a.t, a.writer.Append(record))
}

// Call starts a call to a tool, and returns its ID.
func (a *Agent) Call(tool string, arguments map[string]string) int {
	a.t.Helper()
	encoded, err := json.Marshal(arguments)
	Must(a.t, err)
	a.calls++
	code := arguments["code"]
	a.Append(journal.Record{Call: &journal.Call{ID: a.calls, Tool: tool, Arguments: encoded, Code: code, Stoppable: code != ""}})
	return a.calls
}

// Start starts to evaluate code, and returns the call's ID.
func (a *Agent) Start(code string) int {
	return a.Call("evaluate_nelson_code", map[string]string{"code": code})
}

// Print adds to a running call's output.
func (a *Agent) Print(call int, text string) {
	a.Append(journal.Record{Output: &journal.Output{Call: call, Text: text}})
}

// Succeed ends a call.
func (a *Agent) Succeed(call int, output string) {
	a.Append(journal.Record{Result: &journal.Result{Call: call, Outcome: journal.Succeeded, Seconds: 0.05, Output: output}})
}

// Fail ends a call with an error.
func (a *Agent) Fail(call int, message string) {
	a.Append(journal.Record{Result: &journal.Result{Call: call, Outcome: journal.Failed, Seconds: 0.05, Error: message}})
}

// Frame is where the axes of an Agent's figures lie.
var Frame = figure.Frame{
	Axes: 1, Left: 100, Top: 100, Right: 500, Bottom: 300,
	X: figure.Axis{Limits: figure.Range{0, 10}, Scale: figure.Linear},
	Y: figure.Axis{Limits: figure.Range{-1, 1}, Scale: figure.Linear},
}

// Plot journals a whole call that draws a figure, and returns the path of its PNG.
func (a *Agent) Plot(title, code string) string {
	a.t.Helper()
	call := a.Call("create_nelson_plot", map[string]string{"code": code})
	path := a.Draw(call, title, PNG(a.figures))
	a.Succeed(call, "")
	return path
}

// Draw adds a figure with any bytes as its PNG, once each of amend has seen its record.
func (a *Agent) Draw(call int, title string, png []byte, amend ...func(*journal.Figure)) string {
	a.t.Helper()
	a.figures++
	path := a.Session().FigurePath(a.figures, journal.PNG)
	Must(a.t, journal.WriteWhole(path, png))
	record := journal.Figure{
		ID: a.figures, Call: call, Width: Width, Height: Height, Scale: 2, Frames: []figure.Frame{Frame},
		Description: figure.Description{Axes: []figure.Axes{{
			Title: title, X: Frame.X, Y: Frame.Y,
			Series: []figure.Series{{Kind: "line", Points: 101, X: &Frame.X.Limits, Y: &Frame.Y.Limits}},
		}}},
	}
	for _, change := range amend {
		change(&record)
	}
	a.Append(journal.Record{Figure: &record})
	return path
}

// ShowFrame replaces the running call's frame.
func (a *Agent) ShowFrame(png []byte) {
	a.t.Helper()
	Must(a.t, journal.WriteWhole(a.Session().FramePath(), png))
}
