package format

import (
	"strings"

	"nelson-mcp/internal/syntax"
)

// spacer chooses the blanks between two tokens of a line.
type spacer struct {
	source *syntax.File
	// verbatim holds, in order, the statements whose blanks separate arguments.
	verbatim []syntax.Extent

	previous     syntax.Token // the last token of the grammar
	isPrefix     bool         // previous is a unary operator
	endsParams   bool         // previous closes the parameters of "@(…)"
	isFirst      bool         // previous starts a statement
	keepNext     bool         // the blanks after previous stay as they are
	declaring    bool         // in an arguments or properties block
	inDefault    bool         // past the "=" of a declaration
	lambdaParams []bool       // for each open bracket
}

func newSpacer(file *syntax.File) spacer {
	s := spacer{source: file, previous: syntax.Token{Kind: syntax.Newline}}
	syntax.InspectAll(file.Body, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.Command:
			s.verbatim = append(s.verbatim, n.Extent)
		case *syntax.Function, *syntax.Block, *syntax.Clause:
			return true
		}
		return false
	})
	return s
}

// passed takes note of a token, written or implied.
func (s *spacer) passed(t syntax.Token) {
	if t.Trivia {
		return
	}
	followsValue := s.previous.Kind.EndsValue() && !s.endsParams
	s.keepNext = s.isDelicate(t)
	s.isPrefix = !followsValue && (t.Kind == syntax.Sign || t.Kind == syntax.Product) || t.Kind == syntax.Not || t.Kind == syntax.Question
	s.isFirst = s.previous.Kind == syntax.Newline || s.previous.Kind == syntax.Semicolon
	s.endsParams = false
	switch k := t.Kind; {
	case k.IsOpener():
		s.lambdaParams = append(s.lambdaParams, s.previous.Kind == syntax.At)
	case k.IsCloser():
		n := len(s.lambdaParams) - 1
		s.endsParams, s.lambdaParams = s.lambdaParams[n], s.lambdaParams[:n]
	case k.IsKeyword():
		s.declaring = k == syntax.Declare
	case !t.Nested && k == syntax.Equals:
		s.inDefault = true
	case !t.Nested && (k == syntax.Newline || k == syntax.Semicolon):
		s.inDefault = false
	}
	s.previous = t
}

// isDelicate reports whether blanks around the operator t, which follows
// previous, would change its meaning in some version of Nelson.
func (s *spacer) isDelicate(t syntax.Token) bool {
	if t.Kind != syntax.Equals && !t.Kind.IsBinary() {
		return false
	}
	before := s.source.Text(s.previous)
	switch {
	case s.previous.Kind == syntax.Name && s.isFirst && !t.Nested && syntax.TakesPath(before):
		return true // "dir = 1" is a command
	case syntax.StealsDot(s.source, s.previous, t):
		return true // "1./x" is "1. / x" to Nelson 1.17 and "1 ./ x" to others
	case s.source.Text(t) == "-":
		return startsSizedInteger(strings.TrimLeft(s.source.Source[t.End:], " \t"))
	}
	return false
}

// startsSizedInteger recognises "128i8", into which Nelson folds a minus sign
// only if it touches.
func startsSizedInteger(text string) bool {
	suffix := strings.TrimLeft(text, "0123456789.")
	return len(suffix) < len(text) && len(suffix) > 1 && (suffix[0] == 'i' || suffix[0] == 'u') && strings.IndexByte("1368", suffix[1]) >= 0
}

// between returns the blanks to put between a and b, where old were.
func (s *spacer) between(a, b syntax.Token, old string, impliedComma bool) string {
	for len(s.verbatim) > 0 && s.verbatim[0].End <= b.Start {
		s.verbatim = s.verbatim[1:]
	}
	switch {
	case len(s.verbatim) > 0 && s.verbatim[0].Start < b.Start && s.verbatim[0].Start <= a.Start:
		return old
	case impliedComma || b.Kind == syntax.Comment:
		return " "
	case s.keepsBlanks(a, b):
		if old == "" {
			return ""
		}
		return " "
	case s.touches(a, b):
		return ""
	}
	return " "
}

// keepsBlanks reports whether it matters that there are blanks here or not.
func (s *spacer) keepsBlanks(a, b syntax.Token) bool {
	switch {
	case a.Kind == syntax.BlockComment || b.Kind == syntax.BlockComment:
		return true
	case s.keepNext && !a.Trivia || s.isDelicate(b) && a.Kind.EndsValue() && !s.endsParams:
		return true
	case b.Kind == syntax.Continuation:
		return a.BlanksSeparate && (a.Kind.EndsValue() || s.isPrefix) || syntax.TakesPath(s.source.Text(a))
	case a.Kind == syntax.Number && b.Kind == syntax.Transpose:
		return true // the number would take the dot of ".'"
	case a.Kind == syntax.Sign && s.isPrefix && b.Kind == syntax.Sign:
		return true // "--x" would read as a decrement
	}
	return a.Kind == syntax.Name && b.Kind == syntax.At // method@Superclass
}

func (s *spacer) touches(a, b syntax.Token) bool {
	switch {
	case b.Kind == syntax.Continuation:
		return false
	case b.Kind == syntax.Comma || b.Kind == syntax.Semicolon || b.Kind.IsCloser() || a.Kind.IsOpener():
		return true
	case a.Kind == syntax.Comma || a.Kind == syntax.Semicolon || a.Kind.IsKeyword() || b.Kind.IsKeyword():
		return false
	case s.endsParams:
		return a.BlanksSeparate // where a space would end the anonymous function
	case s.isPrefix || a.Kind == syntax.At || b.Kind == syntax.Transpose:
		return true
	case a.Kind == syntax.Dot || b.Kind == syntax.Dot || a.Kind == syntax.Colon || b.Kind == syntax.Colon:
		return true
	case b.Kind == syntax.LParen || b.Kind == syntax.LBrace:
		indexes := a.Kind == syntax.Name || a.Kind.IsCloser()
		return indexes && (b.Nested || !s.declaring || s.inDefault)
	}
	return false
}
