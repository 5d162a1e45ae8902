package stdio

import (
	"bytes"
	"slices"
)

// A batch gathers the answers to its members, in the members' order.
// The conn's mutex guards answers and pending.
type batch struct {
	size    int
	refused bool // its calls are over maxBatched
	answers [][]byte
	pending int // answers still to come, plus one while members are being read
}

func (c *conn) openBatch(size int) *batch {
	c.mu.Lock()
	defer c.mu.Unlock()
	fits := func() bool { return c.batched+size <= maxBatched }
	if c.recorded {
		c.await(fits)
	}
	b := &batch{size: size, pending: 1, refused: !fits()}
	c.batched += size
	return b
}

// replyTo returns the function that delivers the next answer: into its place in
// b, or straight to the client where b is nil.
func (c *conn) replyTo(b *batch) func(answer []byte) {
	if b == nil {
		return c.out.send
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	place := len(b.answers)
	b.answers = append(b.answers, nil)
	b.pending++
	return func(answer []byte) {
		c.mu.Lock()
		b.answers[place] = answer
		c.mu.Unlock()
		c.settleBatch(b)
	}
}

// settleBatch counts off one thing that b waits for, and sends it after the last.
func (c *conn) settleBatch(b *batch) {
	c.mu.Lock()
	b.pending--
	complete := b.pending == 0
	if complete {
		c.batched -= b.size
		c.changed.Broadcast()
	}
	c.mu.Unlock()
	if complete && len(b.answers) > 0 {
		c.out.send(slices.Concat([]byte("["), bytes.Join(b.answers, []byte(",")), []byte("]")))
	}
}
