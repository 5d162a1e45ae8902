package engine

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

const (
	// gracePeriod is how long interrupted code has to stop before the interpreter is killed.
	gracePeriod    = 3 * time.Second
	interruptAgain = 200 * time.Millisecond
	firstNudge     = 250 * time.Millisecond
)

// A variable named builtin is one reason for silence, as every line of ours needs that function.
const freeBuiltin = "if exist('builtin', 'var'), builtin_ = builtin; clear('builtin'); builtin('fprintf', '%%c%s\x1d', 30); end"

// lostError is why an interpreter is no more.
type lostError struct{ error }

func (e lostError) Unwrap() error { return e.error }

// status is what the interpreter said of itself at its last prompt.
type status struct {
	folder  string
	figures int
	// runner is an index into dialect.run.
	runner int
	path   string
	// loaded is the files of the functions in memory, joined by fieldStart. Only Nelson tells.
	loaded string
}

// order is one line of ours.
type order struct {
	line string
	// userCode says that the line sends a ranFrame.
	userCode bool
	// keepsStatus spares the probe, which takes longer than a short call does. The ranFrame ends the exchange.
	keepsStatus bool
}

// answer is what one line brought about.
type answer struct {
	data [][]string
	// ran is set once user code has ended, and succeeded if it raised no error.
	ran, succeeded bool
	// prompted is set if the code tried to read from a person.
	prompted    bool
	interrupted bool
	// renamed is set if the code made a variable named builtin.
	renamed bool
}

// mark is what the frames of the next exchange start with.
func (p *interpreter) mark(kind frameKind) string {
	return p.token + string(kind) + strconv.Itoa(p.sequence+1)
}

// send writes a line, and after it a probe, which can answer only once the line has ended, however it ends.
func (p *interpreter) send(o order) {
	text := o.line + "\n"
	if !o.keepsStatus {
		text += fmt.Sprintf("builtin('fprintf', '%%c%s\x1f%%s\x1f%%d\x1f%%d\x1f%%s\x1f%%s\x1d', 30, %s);\n", p.mark(probeFrame), p.dialect.status)
	}
	p.sequence++
	_, _ = io.WriteString(p.stdin, text) // it fails only if the process has ended, which the output shows
}

// exchange runs one line of ours to its end.
// When ctx ends it interrupts the line, and returns the cause once that has stopped.
func (p *interpreter) exchange(ctx context.Context, o order, output io.Writer) (answer, error) {
	x := &conversation{interpreter: p, first: p.sequence + 1, awaited: p.sequence + 1, mayBeNested: o.userCode, endsAtRan: o.keepsStatus, output: output}
	p.send(o)

	// Code that reads stdin eats the probe, and Octave drops it when interrupted,
	// so more are sent. The wait doubles, lest a long call fill the pipe.
	wait := firstNudge
	nudge := time.NewTimer(wait)
	defer nudge.Stop()
	done := ctx.Done()
	var graceOver <-chan time.Time
	for {
		select {
		case pieces, open := <-p.pieces:
			if !open {
				return x.answer, p.lost()
			}
			if !x.receive(pieces) {
				continue
			}
			if x.interrupted {
				return x.answer, context.Cause(ctx)
			}
			return x.answer, nil
		case <-done:
			done, graceOver, x.interrupted = nil, time.After(gracePeriod), true
			p.interrupt()
			wait = interruptAgain
			nudge.Reset(wait / 4)
		case <-nudge.C:
			if !x.interrupted {
				wait *= 2
			} else if x.mayBeNested && !x.ran {
				p.interrupt() // Nelson forgets an interrupt that comes as it starts on a line or an eval
			}
			p.send(order{line: fmt.Sprintf(freeBuiltin, p.mark(renamedFrame))})
			nudge.Reset(wait)
		case <-graceOver:
			p.stop()
			return x.answer, lostError{fmt.Errorf("%w, and the code did not heed the interrupt within %v", context.Cause(ctx), gracePeriod)}
		}
	}
}

// conversation is the state of one exchange.
type conversation struct {
	*interpreter
	answer
	output io.Writer
	// Frames before first are left over from earlier exchanges. A probe from awaited on ends this one.
	first, awaited int
	// mayBeNested is set while a probe could come from a prompt inside the user's code.
	mayBeNested bool
	endsAtRan   bool
}

// receive takes in pieces, and reports whether the exchange is over.
func (x *conversation) receive(pieces []piece) (over bool) {
	for _, piece := range pieces {
		switch f := piece.frame; {
		case f == nil:
			if !x.ran && !over {
				_, _ = x.output.Write(piece.text)
			}
		case f.sequence < x.first || over:
		case f.kind == dataFrame:
			x.data = append(x.data, f.fields)
		case f.kind == renamedFrame:
			x.renamed = true
		case f.kind == ranFrame:
			x.ran, x.succeeded = true, len(f.fields) == 1 && f.fields[0] == "1"
			over = x.endsAtRan
		case f.kind == probeFrame && f.sequence >= x.awaited && len(f.fields) >= 5:
			over = x.probed(f)
		}
	}
	return over
}

func (x *conversation) probed(f *frame) (over bool) {
	if x.mayBeNested && (!x.ran || f.sequence > x.first && !x.renamed) {
		x.prompted = true
	}
	if x.mayBeNested && !x.ran {
		x.mayBeNested, x.output, x.awaited = false, io.Discard, x.sequence+1
		x.send(order{line: x.dialect.escape})
		return false
	}
	figures, _ := strconv.Atoi(f.fields[1])
	runner, _ := strconv.Atoi(f.fields[2])
	x.status = status{folder: filepath.FromSlash(f.fields[0]), figures: figures, runner: runner, path: f.fields[3], loaded: strings.Join(f.fields[4:], fieldStart)}
	return true
}

func (p *interpreter) lost() error {
	p.stop()
	if p.exit == nil {
		return lostError{errors.New("the engine exited")}
	}
	return lostError{fmt.Errorf("the engine ended (%w)", p.exit)}
}
