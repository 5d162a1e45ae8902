package format

import (
	"strings"
	"unicode/utf8"

	"nelson-mcp/internal/syntax"
)

// maxAlignment is the last column at which rows line up under the first.
const maxAlignment = 60

// indenter follows blocks and brackets, and says how far to indent each line.
// All its measures are in columns.
type indenter struct {
	step int
	// openEnded gives, by their start, the end of the functions that have no "end".
	openEnded map[int]int
	blocks    []block
	brackets  []bracket

	column          int
	lineIndent      int
	statementIndent int
	continued       bool // the line before ended in "..."
	lastKind        syntax.Kind
}

type block struct {
	keyword int // the indentation of the opening keyword
	body    int
	until   int // the offset where an open-ended function stops, or 0
}

type bracket struct {
	closer  int
	content int
	// aligned is where rows go if the first one shares the bracket's line, or 0.
	aligned int
}

func newIndenter(file *syntax.File, step int) indenter {
	in := indenter{step: step, openEnded: map[int]int{}}
	syntax.InspectAll(file.Body, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.Function:
			if !n.Closed {
				in.openEnded[n.Start] = n.End
			}
		case *syntax.Block, *syntax.Clause:
		default:
			return false
		}
		return true
	})
	return in
}

// startLine returns the indentation of the line that t starts.
func (in *indenter) startLine(t syntax.Token, pinned bool) string {
	in.leaveOpenEnded(t)
	switch n := len(in.brackets) - 1; {
	case pinned:
		in.lineIndent = 0
	case n >= 0 && t.Kind.IsCloser():
		in.lineIndent = in.brackets[n].closer
	case n >= 0:
		in.lineIndent = in.brackets[n].content
	case in.continued:
		in.lineIndent = in.statementIndent + in.step
	default:
		in.lineIndent = in.blockIndent(t.Kind)
		in.statementIndent = in.lineIndent
	}
	return strings.Repeat(" ", in.lineIndent)
}

func (in *indenter) leaveOpenEnded(t syntax.Token) {
	if n := len(in.blocks) - 1; n >= 0 && in.blocks[n].until > 0 && t.Start >= in.blocks[n].until {
		in.blocks = in.blocks[:n]
	}
}

func (in *indenter) blockIndent(first syntax.Kind) int {
	if len(in.blocks) == 0 {
		return 0
	}
	switch b := in.blocks[len(in.blocks)-1]; {
	case first == syntax.Case || first == syntax.Otherwise:
		return b.keyword + in.step
	case first == syntax.End || first.DividesBlock():
		return b.keyword
	default:
		return b.body
	}
}

// printed takes note of a token once it is written.
func (in *indenter) printed(t syntax.Token, blanks, text string) {
	if i := strings.LastIndexByte(text, '\n'); i >= 0 {
		in.column = utf8.RuneCountInString(text[i+1:])
	} else {
		in.column += len(blanks) + utf8.RuneCountInString(text)
	}
	if in.lastKind.IsOpener() && !t.Trivia && t.Kind != syntax.Newline {
		if b := &in.brackets[len(in.brackets)-1]; b.aligned > 0 {
			b.content = b.aligned + len(blanks)
		}
	}
	if t.Kind == syntax.Newline {
		in.continued = in.lastKind == syntax.Continuation
	}
	in.lastKind = t.Kind

	switch k := t.Kind; {
	case k.IsOpener():
		b := bracket{closer: in.lineIndent, content: in.lineIndent + in.step}
		if k != syntax.LParen && in.column <= maxAlignment {
			b.aligned = in.column
		}
		in.brackets = append(in.brackets, b)
	case k.IsCloser():
		in.brackets = in.brackets[:len(in.brackets)-1]
	case k.IsKeyword():
		in.keyword(t)
	}
}

func (in *indenter) keyword(t syntax.Token) {
	in.leaveOpenEnded(t)
	switch n := len(in.blocks) - 1; {
	case t.Kind.OpensBlock():
		at := in.blockIndent(t.Kind)
		in.blocks = append(in.blocks, block{keyword: at, body: at + in.step, until: in.openEnded[t.Start]})
	case n < 0:
	case t.Kind == syntax.Case || t.Kind == syntax.Otherwise:
		in.blocks[n].body = in.blocks[n].keyword + 2*in.step
	case t.Kind == syntax.End:
		in.blocks = in.blocks[:n]
	}
}
