package mcp

import (
	"fmt"
	"os"
	"sync/atomic"

	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/journal"
)

// callFrames are the pictures that a call's code shows, with drawnow or pause, while it runs.
type callFrames struct {
	// asked is set once the agent has asked for one.
	asked  atomic.Bool
	latest atomic.Pointer[frame]
}

type frame struct {
	png []byte
	// path is empty if it could not be saved.
	path string
}

func (c *call) framesWanted() bool {
	return c.frames.asked.Load() || journal.ViewerRunning(c.server.State)
}

// showFrame replaces the session's frame. One that cannot be saved is dropped, as many are.
func (c *call) showFrame(png []byte) {
	shown := &frame{png: png}
	if session, err := c.server.journal.folder(); err == nil && journal.WriteWhole(session.FramePath(), png) == nil {
		shown.path = session.FramePath()
	}
	c.frames.latest.Store(shown)
}

func (c *call) removeFrame() {
	if shown := c.frames.latest.Swap(nil); shown != nil && shown.path != "" {
		_ = os.Remove(shown.path) // the viewer shows a frame only while a call runs
	}
}

// attachFrame adds a running call's latest frame to the result of a wait.
func (c *call) attachFrame(running *call, r *result) {
	shown := running.frames.latest.Load()
	if shown == nil {
		r.notices = append(r.notices, "There is no frame yet. One is taken when the code next calls drawnow or pause with a figure open.")
		return
	}
	r.body.Image = shown.path
	if !c.server.Options.InlineImages {
		return
	}
	picture, err := figure.Inline(shown.png)
	if err != nil {
		r.notices = append(r.notices, fmt.Sprintf("The frame has no image block: %v.", err))
		return
	}
	r.pictures = [][]byte{picture}
}
