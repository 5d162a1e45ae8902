package compat

import (
	"strconv"
	"strings"

	"nelson-mcp/internal/syntax"
)

// Source is code as MATLAB reads it.
type Source struct {
	*syntax.File
	setting  Setting
	scopes   []*scope
	names    map[string]bool // every name in the text, once one is needed
	findings []Finding
}

// Read parses src for the mends.
func Read(src string, setting Setting) *Source {
	isVariable := setting.IsVariable
	if isVariable == nil && setting.IsFunction != nil {
		isVariable = func(name string) bool { return !setting.IsFunction(name) }
	}
	s := &Source{File: syntax.ParseMATLAB(src, isVariable), setting: setting}
	for _, each := range s.Scopes() {
		s.scopes = append(s.scopes, newScope(s, each))
	}
	return s
}

// Findings runs a mend. Most find nothing in a source that has a fatal error.
func (s *Source) Findings(m Mender) []Finding {
	s.findings = nil
	if m.tolerant || s.Err() == nil {
		m.Find(s)
	}
	return s.findings
}

func (s *Source) report(at syntax.Node, message string, edits ...syntax.Edit) {
	s.findings = append(s.findings, Finding{Extent: at.Bounds(), Message: message, Edits: edits})
}

// guard reports a [Finding.Precaution].
func (s *Source) guard(at syntax.Node, message string, edits ...syntax.Edit) {
	s.findings = append(s.findings, Finding{at.Bounds(), message, edits, true})
}

// each calls visit for every node of one type, outer ones first.
func each[N syntax.Node](s *Source, visit func(in *scope, n N)) {
	for _, in := range s.scopes {
		for _, n := range in.nodes {
			if n, ok := n.(N); ok {
				visit(in, n)
			}
		}
	}
}

func replace(n syntax.Node, text string) syntax.Edit {
	return syntax.Edit{Extent: n.Bounds(), Text: text}
}

// remove drops the bytes from start to end.
func remove(start, end int) syntax.Edit { return replace(syntax.Extent{Start: start, End: end}, "") }

// open starts a call of a function at an offset, which may touch a keyword.
func (s *Source) open(at int, function string) syntax.Edit {
	if at > 0 && s.Source[at-1] >= 'a' && s.Source[at-1] <= 'z' {
		function = " " + function
	}
	return syntax.Insert(at, function+"(")
}

// freshName returns name, or name and a number, such that nothing else is called that.
func (s *Source) freshName(name string) string {
	if s.names == nil {
		s.names = map[string]bool{}
		for _, t := range s.Tokens {
			if t.Kind == syntax.Name || t.Kind == syntax.Word {
				s.names[s.Text(t)] = true
			}
		}
	}
	fresh := name
	// A workspace that could not be read claims every name, so it gets only so many tries.
	for n := 2; s.names[fresh] || n < 10 && s.setting.IsVariable != nil && s.setting.IsVariable(fresh); n++ {
		fresh = name + strconv.Itoa(n)
	}
	return fresh
}

// bare returns x without the parentheses round it.
func bare(x syntax.Expr) syntax.Expr {
	for {
		paren, ok := x.(*syntax.Paren)
		if !ok {
			return x
		}
		x = paren.X
	}
}

func isLiteral(x syntax.Expr, kind syntax.Kind) bool {
	literal, ok := x.(*syntax.Literal)
	return ok && literal.Kind == kind
}

// isSignedNumber recognises "2" and "-2".
func isSignedNumber(x syntax.Expr) bool {
	if unary, ok := bare(x).(*syntax.Unary); ok {
		x = unary.X
	}
	return isLiteral(bare(x), syntax.Number)
}

func isDigits(text string) bool { return strings.Trim(text, "0123456789") == "" }

// chainOf returns x if it is a run of operators of this kind.
func chainOf(x syntax.Expr, kind syntax.Kind) (*syntax.Binary, bool) {
	b, ok := x.(*syntax.Binary)
	return b, ok && b.Ops[0].Kind == kind
}
