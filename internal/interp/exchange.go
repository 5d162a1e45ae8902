package interp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"time"
)

const (
	// gracePeriod is how long interrupted code has to stop before the interpreter is killed.
	gracePeriod    = 3 * time.Second
	interruptAgain = 200 * time.Millisecond
	firstReprobe   = 250 * time.Millisecond
)

// A variable named builtin is one reason for silence, as every line of ours needs that function.
const freeBuiltin = "if exist('builtin', 'var'), builtin_ = builtin; clear('builtin'); builtin('fprintf', '%%c%s\x1d', 30); end"

// command is one line of ours.
type command struct {
	line string
	// script says that the line runs the user's code.
	script bool
	// onData, which may be nil, gets each data frame as it comes.
	onData func(fields []string)
}

// lineResult is what one line brought about.
type lineResult struct {
	Outcome
	data [][]string
	// ran is set once the line has sent its ranFrame.
	ran bool
	// diaryOn is set if the line left the diary on.
	diaryOn bool
}

// mark is what the frames of the next exchange start with.
func (p *Process) mark(kind frameKind) string {
	return p.token + string(kind) + strconv.Itoa(p.sequence+1)
}

// probeFields is how many fields a probe has before the files in memory.
const probeFields = 6

// send writes a line, and after it a probe, which can answer only once the line has ended, however it ends.
func (p *Process) send(line string) {
	text := fmt.Sprintf("%s\nbuiltin('fprintf', '%%c%s\x1f%%d\x1f%%d\x1f%%s\x1f%%s\x1f%%d\x1f%%s\x1f%%s\x1d', 30, %s, %s);\n",
		line, p.mark(probeFrame), p.dialect.endDiary, p.dialect.status)
	p.sequence++
	_, _ = io.WriteString(p.stdin, text) // it fails only if the process has ended, which the output shows
}

// exchange runs one line of ours to its end.
// When ctx ends it interrupts the line, and returns the cause once that has stopped.
func (p *Process) exchange(ctx context.Context, c command, output io.Writer) (lineResult, error) {
	x := &exchangeState{Process: p, first: p.sequence + 1, awaited: p.sequence + 1, mayBeNested: c.script, output: output, onData: c.onData}
	p.send(c.line)

	// Code that reads stdin eats the probe, and Octave drops it when interrupted,
	// so more are sent. The wait doubles, lest a long call fill the pipe.
	wait := firstReprobe
	reprobe := time.NewTimer(wait)
	defer reprobe.Stop()
	done := ctx.Done()
	var graceOver <-chan time.Time
	for {
		select {
		case pieces, open := <-p.pieces:
			if !open {
				return x.lineResult, p.lost()
			}
			if !x.receive(pieces) {
				continue
			}
			if x.Interrupted {
				return x.lineResult, context.Cause(ctx)
			}
			return x.lineResult, nil
		case <-done:
			done, graceOver, x.Interrupted = nil, time.After(gracePeriod), true
			p.interrupt()
			wait = interruptAgain
			reprobe.Reset(wait / 4)
		case <-reprobe.C:
			if !x.Interrupted {
				wait *= 2
			} else if x.mayBeNested && !x.ran {
				p.interrupt() // Nelson forgets an interrupt that comes as it starts on a line or an eval
			}
			p.send(fmt.Sprintf(freeBuiltin, p.mark(renamedFrame)))
			reprobe.Reset(wait)
		case <-graceOver:
			p.Stop()
			return x.lineResult, LostError{fmt.Errorf("%w, and the code did not heed the interrupt within %v", context.Cause(ctx), gracePeriod)}
		}
	}
}

// exchangeState is the state of one exchange.
type exchangeState struct {
	*Process
	lineResult
	output io.Writer
	onData func(fields []string)
	// Frames before first are left over from earlier exchanges. A probe from awaited on ends this one.
	first, awaited int
	// mayBeNested is set while a probe could come from a prompt inside the user's code.
	mayBeNested bool
}

// receive takes in pieces, and reports whether the exchange is over.
func (x *exchangeState) receive(pieces []piece) (over bool) {
	for _, piece := range pieces {
		switch f := piece.frame; {
		case f == nil:
			if !x.ran && !over {
				_, _ = x.output.Write(piece.text)
			}
		case f.sequence < x.first || over:
		case f.kind == dataFrame:
			x.data = append(x.data, f.fields)
			if x.onData != nil {
				x.onData(f.fields)
			}
		case f.kind == renamedFrame:
			x.RenamedBuiltin = true
		case f.kind == ranFrame:
			x.ran = true
			if len(f.fields) > 1 {
				x.Succeeded, x.diaryOn = f.fields[0] == "1", f.fields[1] == "1"
			}
		case f.kind == probeFrame && f.sequence >= x.awaited && len(f.fields) >= probeFields:
			over = x.probed(f)
		}
	}
	return over
}

func (x *exchangeState) probed(f *frame) (over bool) {
	x.diaryOn = x.diaryOn || f.fields[0] == "1"
	if x.mayBeNested && (!x.ran || f.sequence > x.first && !x.RenamedBuiltin) {
		x.Prompted = true
	}
	if x.mayBeNested && !x.ran {
		x.mayBeNested, x.output, x.awaited = false, io.Discard, x.sequence+1
		x.send(x.dialect.escape)
		return false
	}
	x.status = parseStatus(f.fields[2:])
	return true
}

func (p *Process) lost() error {
	p.Stop()
	if p.exit == nil {
		return LostError{errors.New("the engine exited")}
	}
	return LostError{fmt.Errorf("the engine ended (%w)", p.exit)}
}
