package mcp

import (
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
	call *call

	mu     sync.Mutex
	whole  truncate.Buffer
	unsent []byte
	live   int
}

func (c *call) newOutput() *callOutput {
	return &callOutput{call: c, whole: truncate.Buffer{Limit: c.server.Options.MaxOutput}}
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
	return o.whole.Write(data)
}

// publish journals what has come since it last did, in whole characters.
func (o *callOutput) publish() {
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
		_ = o.call.server.journal.append(journal.Record{Output: &journal.Output{Call: o.call.id, Text: text}})
	}
}

func (o *callOutput) text() (string, bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	text, cut := o.whole.Text()
	return strings.ReplaceAll(text, "\r\n", "\n"), cut
}
