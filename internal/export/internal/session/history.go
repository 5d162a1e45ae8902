// Package session reads a session's calls as statements, and makes a program of them:
// of them all, or of those that one figure needs.
package session

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"nelson-mcp/internal/journal"
	"nelson-mcp/internal/syntax"
)

// The tools that change the state of the session's engine.
const (
	evaluateTool = "evaluate_nelson_code"
	fileTool     = "run_nelson_file"
	plotTool     = "create_nelson_plot"
	restartTool  = "restart_nelson"
)

// History is what a journal says of the session's engine.
type History struct {
	journal.Start
	Started time.Time
	// calls are in the order that the engine ran them.
	calls []*call
}

type call struct {
	id         int
	tool, code string
	time       time.Time
	// script is the file that code came from, or "".
	script string
	// outcome is "" for a call that never ended.
	outcome journal.Outcome
	// failure is the first line of its error.
	failure string
	journal.Run
	figures []capture
}

// capture is a figure as a call left it. first says that no earlier call drew on it.
type capture struct {
	id    int
	first bool
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Read reads a session's journal.
func Read(folder journal.Session) (*History, error) {
	h := &History{}
	running := map[int]*call{}
	_, err := folder.Read(journal.Progress{}, func(record journal.Record, _ int64) bool {
		switch {
		case record.Start != nil:
			h.Start, h.Started = *record.Start, record.Time
		case record.Call != nil && slices.Contains([]string{evaluateTool, fileTool, plotTool, restartTool}, record.Call.Tool):
			running[record.Call.ID] = h.newCall(*record.Call, record.Time)
		case record.Figure != nil && running[record.Figure.Call] != nil:
			c := running[record.Figure.Call]
			c.figures = append(c.figures, capture{record.Figure.ID, record.Figure.RevisionOf == 0})
		case record.Result != nil && running[record.Result.Call] != nil:
			c := running[record.Result.Call]
			delete(running, c.id)
			c.failure, _, _ = strings.Cut(record.Result.Error, "\n")
			if c.outcome = record.Result.Outcome; record.Result.Run != nil {
				c.Run = *record.Result.Run
			}
			h.calls = append(h.calls, c)
		}
		return true
	})
	if err != nil {
		return nil, fmt.Errorf("the session's calls cannot be read: %w", err)
	}
	for _, id := range slices.Sorted(maps.Keys(running)) {
		h.calls = append(h.calls, running[id])
	}
	return h, nil
}

// newCall takes the folder from the arguments, for a journal whose results do not say.
func (h *History) newCall(record journal.Call, at time.Time) *call {
	var arguments struct {
		Project string `json:"project_path"`
		Script  string `json:"script_path"`
	}
	_ = json.Unmarshal(record.Arguments, &arguments) // a call with other arguments was refused, and has no code
	c := &call{id: record.ID, tool: record.Tool, time: at, code: lineEnds.Replace(strings.TrimPrefix(record.Code, syntax.ByteOrderMark))}
	c.Folder = within(h.Workspace, arguments.Project)
	if c.tool == fileTool {
		c.script = within(h.Workspace, arguments.Script)
		c.Folder = within(h.Workspace, cmp.Or(arguments.Project, filepath.Dir(c.script)))
	}
	c.Folder = cmp.Or(c.Folder, ".")
	return c
}

func within(folder, path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(folder, path)
}

// restarts reports whether the engine was another after this call than before it.
func (c *call) restarts() bool {
	return c.LostEngine || c.tool == restartTool && c.outcome == journal.Succeeded
}

// upTo returns the calls of the engine that drew a figure, as far as the one that did.
func (h *History) upTo(figure int) ([]*call, error) {
	last := slices.IndexFunc(h.calls, func(c *call) bool {
		return slices.ContainsFunc(c.figures, func(one capture) bool { return one.id == figure })
	})
	if last < 0 {
		return nil, errors.New("the session's journal does not have the call that drew this figure")
	}
	first := last
	for first > 0 && !h.calls[first].FreshEngine && !h.calls[first-1].restarts() {
		first--
	}
	return h.calls[first : last+1], nil
}
