package engine

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// frameVariable tells nmcp_frame.m how the names of a frame's files start.
const frameVariable = "NELSON_MCP_FRAME"

const (
	// frameShare is the part of a run that its frames may take. It leaves room, under a tenth, for the server's own work.
	frameShare    = 0.06
	frameInterval = 50 * time.Millisecond
)

// Frames receives the current figure when running code calls drawnow or pause. The zero value takes none.
type Frames struct {
	// Wanted is asked before each frame. While it is false the code pays nothing.
	Wanted func() bool
	Show   func(png []byte)
}

func (s *scratchFolder) frameBase() string { return filepath.Join(s.dir, "frame") }

// frameTaker asks running code for one frame at a time. The code cannot be spoken to, so a file
// "wanted" is the request, and a file "cost", with the seconds that it held the code up, the answer.
type frameTaker struct {
	Frames
	base  string
	began time.Time
	asked bool
	// spent is the cost of all frames so far, and last that of the last, in seconds.
	spent, last float64
}

// takeFrames serves frames until stop is called.
func (in *instance) takeFrames(frames Frames) (stop func()) {
	// In the middle of a call, the user's files cannot be put out of a helper's reach.
	if frames.Wanted == nil || !in.options.Figures || in.functions.hidesInstalled() {
		return func() {}
	}
	t := &frameTaker{Frames: frames, base: in.scratch.frameBase(), began: time.Now()}
	t.step()
	quit, finished := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(finished)
		for tick := time.Tick(frameInterval); ; {
			select {
			case <-quit:
				return
			case <-tick:
				t.step()
			}
		}
	}()
	return func() {
		close(quit)
		<-finished
		if t.asked {
			_ = os.Remove(t.base + ".wanted") // the code has removed one or the other
			_ = os.Remove(t.base + ".cost")
		}
	}
}

func (t *frameTaker) step() {
	if t.asked {
		text, _ := os.ReadFile(t.base + ".cost")
		cost, whole := strings.CutSuffix(string(text), "\n")
		if !whole {
			return
		}
		_ = os.Remove(t.base + ".cost") // a stale one would only repeat a frame
		t.last, _ = strconv.ParseFloat(cost, 64)
		t.spent, t.asked = t.spent+t.last, false
		if png, err := takePicture(t.base); err == nil {
			t.Show(png)
		}
	}
	if t.spent+t.last <= frameShare*time.Since(t.began).Seconds() && t.Wanted() {
		t.asked = os.WriteFile(t.base+".wanted", nil, 0o600) == nil
	}
}
