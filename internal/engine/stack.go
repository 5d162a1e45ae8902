package engine

import (
	"os"
	"slices"
	"strings"

	"nelson-mcp/internal/syntax"
)

// stackFrame is one call that an error passed through. A builtin has no file.
type stackFrame struct {
	name, file string
	line       int
}

// stackRepair takes out of an error's stack the functions that had returned before it.
// Nelson 1.17 leaves an entry on its stack for each empty c{:}. After a few of them a
// function stays listed, and gets the line numbers of the code that runs on after it.
// Nothing marks such a frame, so each line is checked against the files.
type stackRepair struct {
	message string
	isUsers func(file string) bool
	files   map[string]*syntax.File
}

// fit is how well a line accounts for what happened in a frame.
type fit int

const (
	noCode    fit = iota
	someCode      // an operator or a handle may have done it
	named         // it names the function that was called next
	inMessage     // it holds the message's text, or the name that is undefined
)

var operatorMethods = map[string]string{
	"+": "plus", "-": "minus", "*": "mtimes", ".*": "times", "/": "mrdivide", "./": "rdivide", "^": "mpower", ".^": "power",
	"==": "eq", "~=": "ne", "<": "lt", "<=": "le", ">": "gt", ">=": "ge",
}

// repair takes and returns the frames innermost first. otherLine is a line of the
// first frame of the user's that may have failed instead, where the files cannot tell.
func (r *stackRepair) repair(frames []stackFrame) (repaired []stackFrame, otherLine int) {
	for i := 0; i < len(frames); i++ {
		frame, callee := frames[i], ""
		if frame.file == "" {
			repaired = append(repaired, frame)
			continue
		}
		if i > 0 {
			callee = repaired[len(repaired)-1].name
		}
		best := r.fit(frame.file, frame.line, callee)
		if best == someCode && callee == "" && r.raises(frame) {
			best = named
		}
		nearest := true
		for outer := i + 1; outer < len(frames); outer++ {
			owner := frames[outer]
			if owner.file == "" || !r.isUsers(owner.file) {
				continue
			}
			other := r.fit(owner.file, frame.line, callee)
			if other > best {
				owner.line = frame.line
				best, frame, i, otherLine = other, owner, outer, 0
			} else if nearest && other == someCode && best == someCode && callee == "" && !r.isUsers(frame.file) {
				otherLine = frame.line
			}
			nearest = false
		}
		repaired = append(repaired, frame)
	}
	return repaired, otherLine
}

// tokens returns the code on a line of a file, as it is now.
func (r *stackRepair) tokens(path string, line int) (file *syntax.File, tokens []syntax.Token) {
	if file = r.files[path]; file == nil {
		data, _ := os.ReadFile(path)
		file = syntax.Parse(string(data))
		r.files[path] = file
	}
	first, _ := slices.BinarySearchFunc(file.Tokens, line, func(t syntax.Token, line int) int { return file.Line(t.Start) - line })
	for _, token := range file.Tokens[first:] {
		if file.Line(token.Start) != line {
			break
		}
		tokens = append(tokens, token)
	}
	return file, tokens
}

func (r *stackRepair) fit(path string, line int, callee string) (best fit) {
	file, tokens := r.tokens(path, line)
	if len(file.Source) == 0 {
		return named // a file that is gone says nothing against its frame
	}
	for _, token := range tokens {
		text := file.Text(token)
		switch token.Kind {
		case syntax.Name:
			best = max(best, someCode)
			if text == callee {
				best = max(best, named)
			} else if callee == "" && strings.HasSuffix(r.message, ": "+text) {
				best = inMessage
			}
		case syntax.Chars, syntax.String:
			best = max(best, someCode)
			start, _, _ := strings.Cut(strings.Trim(text, `'"`), "%")
			if callee == "" && start != "" && (start == r.message || len(start) > 5 && strings.HasPrefix(r.message, start)) {
				best = inMessage
			}
		case syntax.Number, syntax.LBracket, syntax.LBrace:
			best = max(best, someCode)
		default:
			if callee != "" && operatorMethods[text] == callee {
				best = max(best, named)
			}
		}
	}
	return best
}

// raises reports whether a frame's line calls one of the functions whose errors start at their caller.
func (r *stackRepair) raises(frame stackFrame) bool {
	file, tokens := r.tokens(frame.file, frame.line)
	return slices.ContainsFunc(tokens, func(token syntax.Token) bool {
		return slices.Contains([]string{"error", "assert", "throw", "rethrow", "narginchk"}, file.Text(token))
	})
}
