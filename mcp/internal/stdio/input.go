package stdio

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"runtime"
	"unicode/utf8"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
)

// serve takes lines until in ends, then waits for the last answer.
func (c *conn) serve(in io.Reader) error {
	lines := bufio.NewReaderSize(in, 64<<10)
	var err error
	for err == nil && c.ctx.Err() == nil {
		err = c.readLine(lines)
		if lines.Buffered() == 0 {
			// The next read blocks this thread, and the call would wait for another to wake.
			runtime.Gosched()
		}
	}
	c.drain()
	if err != nil && !errors.Is(err, io.EOF) {
		return fmt.Errorf("reading stdin: %w", err)
	}
	return nil
}

// readLine takes one line. Past the size limit the rest is read, not kept.
func (c *conn) readLine(lines *bufio.Reader) error {
	var (
		shape   outline
		pieces  [][]byte
		size    int
		refused bool
	)
	for {
		piece, err := lines.ReadSlice('\n')
		ended := !errors.Is(err, bufio.ErrBufferFull)
		if ended {
			piece = bytes.TrimRight(piece, "\r\n")
		}
		if !refused {
			shape.feed(piece)
			size += len(piece)
		}
		switch {
		case size > maxMessageBytes:
			pieces = nil
			// Some clients put the id last, and would wait for ever without it.
			if !refused && (ended || !shape.idMayFollow()) {
				refused = true
				c.out.send(failure(shape.id, invalidRequest(
					"Message is over the size limit of %d bytes (%d MiB); put large code or data in a file",
					maxMessageBytes, maxMessageBytes>>20)))
			}
		case !ended:
			pieces = append(pieces, bytes.Clone(piece))
		case pieces == nil:
			c.takeLine(piece, &shape)
		default:
			c.takeLine(bytes.Join(append(pieces, piece), nil), &shape)
		}
		if ended {
			return err
		}
	}
}

// takeLine starts the work that a line asks for. It does not keep line.
func (c *conn) takeLine(line []byte, shape *outline) {
	// Files joined with cat have a byte-order mark at the start of each.
	line = bytes.Trim(bytes.TrimPrefix(line, []byte("\uFEFF")), " \t\r")
	switch {
	case len(line) == 0:
	case !utf8.Valid(line):
		if !utf8.Valid(shape.id) {
			shape.id = nil
		}
		c.out.send(failure(shape.id, parseError(errors.New("the line is not UTF-8; send or save it as UTF-8"))))
	case shape.deepest > maxNesting:
		c.out.send(failure(shape.id, invalidRequest("Message is nested deeper than the limit of %d levels", maxNesting)))
	case line[0] != '[':
		c.take(line, nil)
	case shape.commas >= maxBatchLength:
		c.out.send(failure(nil, invalidRequest("Batch is over the limit of %d messages; split it", maxBatchLength)))
	default:
		c.takeBatch(line)
	}
}

func (c *conn) takeBatch(line []byte) {
	var members []json.RawMessage
	if err := json.Unmarshal(line, &members); err != nil {
		c.out.send(failure(nil, parseError(err)))
		return
	}
	if len(members) == 0 {
		c.out.send(failure(nil, invalidRequest("Batch request must not be empty")))
		return
	}
	b := c.openBatch(len(members))
	for _, member := range members {
		c.take(member, b)
	}
	c.settleBatch(b)
}

// take handles one message, alone or as a member of batch b.
func (c *conn) take(text []byte, b *batch) {
	req, refusal := decodeRequest(text)
	switch {
	case refusal != nil:
		c.replyTo(b)(failure(req.id, refusal))
	case req.id == nil:
		c.notify(req)
	case b != nil && b.refused:
		c.replyTo(b)(failure(req.id, invalidRequest(
			"Unanswered batches are over the limit of %d messages; wait for their answers", maxBatched)))
	case b != nil && req.method == methodListen:
		c.replyTo(b)(failure(req.id, invalidRequest("%s stays open, so it cannot be part of a batch", methodListen)))
	default:
		c.accept(req, c.replyTo(b))
	}
}

func parseError(cause error) *jsonrpc.Error {
	return newError(jsonrpc.CodeParseError, "Parse error (each line holds one JSON message): %v", cause)
}
