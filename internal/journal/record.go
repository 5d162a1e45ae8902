package journal

import (
	"encoding/json"
	"time"

	"nelson-mcp/internal/figure"
)

// Format is the version of the journals that this release writes.
const Format = 1

// Record is one line of a journal. Beside Time, exactly one field is set.
// Readers pass over fields that they do not know.
type Record struct {
	Time      time.Time  `json:"time"`
	Start     *Start     `json:"start,omitempty"`
	Client    *Client    `json:"client,omitempty"`
	Call      *Call      `json:"call,omitempty"`
	Output    *Output    `json:"output,omitempty"`
	Figure    *Figure    `json:"figure,omitempty"`
	Result    *Result    `json:"result,omitempty"`
	Vectors   *Vectors   `json:"vectors,omitempty"`
	Delivered *Delivered `json:"delivered,omitempty"`
	End       *End       `json:"end,omitempty"`
}

// Start is the first record of a journal.
type Start struct {
	Format        int    `json:"format"`
	ServerVersion string `json:"server_version"`
	DisplayMode   string `json:"display_mode"`
	// Engine is "nelson", "octave", or "" where neither is installed.
	Engine        string `json:"engine"`
	EngineVersion string `json:"engine_version,omitempty"`
	// EngineRoot is the engine's installation, whose PNGs are of no interest.
	EngineRoot string `json:"engine_root,omitempty"`
	// Workspace is the folder that the session works in.
	Workspace string `json:"workspace"`
	// Watch is the folder to watch for PNGs, or "" where it would be too wide.
	Watch string `json:"watch,omitempty"`
	// Layer is set if the engine had the compatibility layer.
	Layer bool `json:"layer,omitempty"`
	// Sandbox is set if the session's code ran in the sandbox. A replay of it then does too.
	Sandbox bool `json:"sandbox,omitempty"`
}

// Client names the agent, once it has said who it is.
type Client struct {
	Name    string `json:"name"`
	Version string `json:"version,omitempty"`
}

// Call is written when a tool starts. IDs count from 1 in each session.
type Call struct {
	ID        int             `json:"id"`
	Tool      string          `json:"tool"`
	Arguments json.RawMessage `json:"arguments,omitempty"`
	// Code is what the engine is given to run: the code argument out of its
	// Markdown fence, or a script's text at that moment.
	Code string `json:"code,omitempty"`
	// Stoppable calls heed Session.RequestStop.
	Stoppable bool `json:"stoppable,omitempty"`
}

// Output is the next piece of a running call's output. Result.Output replaces the pieces.
type Output struct {
	Call int    `json:"call"`
	Text string `json:"text"`
}

// Figure is written once its PNG is in place. IDs count from 1 in each session.
type Figure struct {
	ID   int `json:"id"`
	Call int `json:"call"`
	// RevisionOf is the ID of the first capture of the same open figure, if this is a later one.
	RevisionOf int `json:"revision_of,omitempty"`
	Width      int `json:"width"`
	Height     int `json:"height"`
	// Scale is the number of pixels to one of the figure's own.
	Scale       int                `json:"scale"`
	Description figure.Description `json:"description"`
	Warnings    []figure.Warning   `json:"warnings,omitempty"`
	Frames      []figure.Frame     `json:"frames,omitempty"`
}

// Outcome is how a call ended.
type Outcome string

// The outcomes of a call. One that has none in a session that is not live was lost.
const (
	Succeeded Outcome = "succeeded"
	Failed    Outcome = "failed"
	Stopped   Outcome = "stopped"   // by the user, in the viewer
	Cancelled Outcome = "cancelled" // by the client
	TimedOut  Outcome = "timed-out"
)

// Result is written when a call ends.
type Result struct {
	Call    int     `json:"call"`
	Outcome Outcome `json:"outcome"`
	Seconds float64 `json:"seconds"`
	Output  string  `json:"output,omitempty"`
	Error   string  `json:"error,omitempty"`
	// Run is set for a call that gave code to the session's engine. The first release did not write it.
	Run *Run `json:"run,omitempty"`
}

// Run is what it takes to repeat a call's code.
type Run struct {
	// Folder is where the code started. It is empty if none of it ran.
	Folder string `json:"folder,omitempty"`
	// Completed is set if it ran to its end. The call may have failed all the same, as a plot that draws nothing does.
	Completed bool `json:"completed,omitempty"`
	// FailedAt is the line of the code, outside its functions, that an error ended it at. It is 0 where that is not known.
	FailedAt int `json:"failed_at,omitempty"`
	// FreshEngine is set if the engine had ended before the call, and LostEngine if it did so during it.
	FreshEngine bool `json:"fresh_engine,omitempty"`
	LostEngine  bool `json:"lost_engine,omitempty"`
}

// Vectors follows a Figure, once its SVG and PDF are in place or given up.
type Vectors struct {
	Figure int `json:"figure"`
	// Skipped says why there are no vector files. It is empty when there are.
	Skipped string `json:"skipped,omitempty"`
}

// Delivered is written when a result has carried a note to the agent.
type Delivered struct {
	Note string `json:"note"`
	Call int    `json:"call"`
}

// End is the last record of a session whose server left in good order.
type End struct{}
