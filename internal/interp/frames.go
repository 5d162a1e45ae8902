package interp

import (
	"bytes"
	"strconv"
	"strings"
)

// The interpreter answers in frames within its ordinary output:
//
//	RS token kind sequence (US field)* GS
//
// The token is random, and the lines that we send hold RS only as a
// number. So no output imitates a frame by chance, an echo of our lines is
// not one, and a frame that is printed again has a past sequence number.
const (
	frameStart = "\x1e"
	fieldStart = "\x1f"
	frameEnd   = "\x1d"

	maxFrame = 8 << 20
)

type frameKind byte

const (
	ranFrame     frameKind = 'r' // the line has reached its end; after a script, its fields are success and dialect.endDiary
	renamedFrame frameKind = 'v' // from freeBuiltin
	dataFrame    frameKind = 'd' // from code that was given DataMark
	probeFrame   frameKind = 'p' // the interpreter is at a prompt; its fields are dialect.endDiary and dialect.status
)

type frame struct {
	kind     frameKind
	sequence int
	fields   []string
}

// piece is either ordinary output or a frame.
type piece struct {
	text  []byte
	frame *frame
}

// splitter takes the frames out of a stream.
type splitter struct {
	start []byte
	held  []byte // what may yet turn out to be a frame
}

func newSplitter(token string) *splitter { return &splitter{start: []byte(frameStart + token)} }

// split returns the pieces that data completes.
func (s *splitter) split(data []byte) []piece {
	var pieces []piece
	rest := append(s.held, data...)
	addText := func(n int) {
		if n > 0 {
			pieces = append(pieces, piece{text: rest[:n:n]})
		}
		rest = rest[n:]
	}
	for {
		begin := bytes.Index(rest, s.start)
		if begin < 0 {
			addText(len(rest) - s.partialStart(rest))
			break
		}
		addText(begin)
		end := bytes.Index(rest, []byte(frameEnd))
		if end < 0 {
			if len(rest) > maxFrame {
				addText(len(rest))
			}
			break
		}
		// A frame that was cut short must not swallow the next.
		addText(bytes.LastIndex(rest[:end], s.start))
		body, after, _ := bytes.Cut(rest[len(s.start):], []byte(frameEnd))
		if parsed, ok := parseFrame(string(body)); ok {
			pieces = append(pieces, piece{frame: &parsed})
		}
		rest = after
	}
	s.held = bytes.Clone(rest)
	return pieces
}

// partialStart returns the length of the end of data that a frame could begin with.
func (s *splitter) partialStart(data []byte) int {
	if i := bytes.LastIndex(data, []byte(frameStart)); i >= 0 && bytes.HasPrefix(s.start, data[i:]) {
		return len(data) - i
	}
	return 0
}

func parseFrame(body string) (frame, bool) {
	parts := strings.Split(body, fieldStart)
	if parts[0] == "" {
		return frame{}, false
	}
	sequence, err := strconv.Atoi(parts[0][1:])
	return frame{kind: frameKind(parts[0][0]), sequence: sequence, fields: parts[1:]}, err == nil
}
