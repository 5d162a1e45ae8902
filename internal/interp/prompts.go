package interp

import "bytes"

// prompt is what Nelson 2 prints before it reads a line, even from a pipe.
const prompt = ">> "

// promptFilter takes those prompts out of the output. Our lines and probes take turns, so
// one prompt comes just before each probe's frame and one just after it. The first probe
// shows whether the interpreter prints them.
type promptFilter struct {
	known, prompting bool
	afterProbe       bool
	// held is text that may yet turn out to be a prompt.
	held []byte
}

func (f *promptFilter) filter(pieces []piece) []piece {
	if f.known && !f.prompting {
		return pieces
	}
	var kept []piece
	release := func(n int) {
		if n > 0 {
			kept = append(kept, piece{text: f.held[:n:n]})
		}
		f.held = f.held[n:]
	}
	for i, next := range pieces {
		if next.frame == nil {
			f.held = append(f.held, next.text...)
			if f.afterProbe && len(f.held) < len(prompt) {
				continue
			}
			if f.afterProbe {
				f.held, f.afterProbe = bytes.TrimPrefix(f.held, []byte(prompt)), false
			}
			release(len(f.held) - promptBegun(f.held))
			continue
		}
		if f.afterProbe = next.frame.kind == probeFrame; f.afterProbe {
			var found bool
			if f.held, found = bytes.CutSuffix(f.held, []byte(prompt)); !f.known {
				f.known, f.prompting = true, found
			}
		}
		release(len(f.held))
		if f.known && !f.prompting {
			return append(kept, pieces[i:]...)
		}
		kept = append(kept, next)
	}
	return kept
}

// promptBegun returns the length of the end of text that is a prompt, or the start of one.
func promptBegun(text []byte) int {
	n := len(prompt)
	for !bytes.HasSuffix(text, []byte(prompt[:n])) {
		n--
	}
	return n
}
