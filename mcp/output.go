package mcp

import (
	"cmp"
	"strings"
	"sync"
	"unicode/utf8"

	"nelson-mcp/internal/journal"
	"nelson-mcp/internal/truncate"
)

// maxLiveOutput bounds, in bytes, what the viewer is shown of a call while it runs.
const maxLiveOutput = 256 << 10

// callOutput collects what a call prints, for its result and, as it comes, for the viewer.
type callOutput struct {
	mu    sync.Mutex
	whole truncate.Buffer
	// recent is what came since takeRecent, and nil until that is first called.
	recent *truncate.Buffer
	unsent []byte
	live   int
}

func (o *callOutput) Write(data []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if room := maxLiveOutput - o.live; room > 0 {
		o.unsent = append(o.unsent, data[:min(room, len(data))]...)
		if o.live += len(data); o.live >= maxLiveOutput {
			o.unsent = append(o.unsent, "\n"+truncate.Marker+"\n"...)
		}
	}
	if o.recent != nil {
		_, _ = o.recent.Write(data) // it never fails
	}
	return o.whole.Write(data)
}

// publishOutput journals what has come since it last did, in whole characters.
func (c *call) publishOutput() {
	o := &c.output
	o.mu.Lock()
	end := len(o.unsent)
	for start := end - 1; start >= max(0, end-utf8.UTFMax); start-- {
		if utf8.RuneStart(o.unsent[start]) && !utf8.FullRune(o.unsent[start:]) {
			end = start
		}
	}
	text := string(o.unsent[:end])
	o.unsent = o.unsent[end:]
	o.mu.Unlock()
	if text != "" {
		// The call's own records report a journal that cannot be written.
		_ = c.server.journal.append(journal.Record{Output: &journal.Output{Call: c.id, Text: text}})
	}
}

func (o *callOutput) text() (string, bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return textOf(&o.whole)
}

// takeRecent returns what has come since it was last called.
func (o *callOutput) takeRecent() (string, bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	taken := cmp.Or(o.recent, &o.whole)
	o.recent = &truncate.Buffer{Limit: o.whole.Limit}
	return textOf(taken)
}

func textOf(buffer *truncate.Buffer) (string, bool) {
	text, cut := buffer.Text()
	return strings.ReplaceAll(text, "\r\n", "\n"), cut
}
