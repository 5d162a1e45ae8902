package compat

import (
	"strings"

	"nelson-mcp/internal/syntax"
)

// parameterSuffix ends the names that we give to parameters.
const parameterSuffix = "_arg"

var anonymousParameter = Mender{
	Name: "anonymous-parameter", Rule: "NMC0008",
	Doc: "An anonymous function's parameter hides a variable of its name. In Nelson 1.x the variable wins.",
	Find: func(s *Source) {
		for _, in := range s.scopes {
			r := renamer{scope: in, bindings: map[string][]*binding{}}
			in.Inspect(r.visit)
		}
	},
}

// renamer follows the parameters that are in force at each node.
type renamer struct {
	*scope
	bindings map[string][]*binding // by name, the innermost last
}

type binding struct{ uses []syntax.Extent }

func (r *renamer) visit(n syntax.Node) bool {
	switch n := n.(type) {
	case *syntax.Ref:
		if all := r.bindings[n.Name.Text]; len(all) > 0 {
			innermost := all[len(all)-1]
			innermost.uses = append(innermost.uses, n.Name.Extent)
		}
	case *syntax.Lambda:
		for _, p := range n.Params {
			r.bindings[p.Text] = append(r.bindings[p.Text], &binding{})
		}
		syntax.Inspect(n.Body, r.visit)
		for _, p := range n.Params {
			all := r.bindings[p.Text]
			r.bindings[p.Text] = all[:len(all)-1]
			r.rename(p, all[len(all)-1].uses, len(all)-1)
		}
		return false
	}
	return true
}

// rename reports a parameter that a variable, or one of so many outer parameters, may override.
func (r *renamer) rename(p syntax.Ident, uses []syntax.Extent, outer int) {
	report := r.source.report
	switch {
	case len(uses) == 0 || p.Text == "varargin":
		return
	case outer > 0 || r.has(p.Text):
	case r.open && !strings.HasSuffix(strings.TrimRight(p.Text, "0123456789"), parameterSuffix):
		report = r.source.guard
	default:
		return
	}
	name := r.source.freshName(p.Text + strings.Repeat(parameterSuffix, outer+1))
	edits := []syntax.Edit{replace(p, name)}
	for _, use := range uses {
		edits = append(edits, replace(use, name))
	}
	report(p, "in Nelson 1.x a variable "+syntax.Quote(p.Text)+" overrides this parameter; give the parameter another name", edits...)
}

var anonymousVarargin = Mender{
	Name: "anonymous-varargin", Rule: "NMC0024",
	Doc: "An anonymous function can use the `varargin` of the function that makes it.",
	Find: func(s *Source) {
		captured := map[syntax.Node]bool{}
		eachInLambda(s, func(in *scope, n syntax.Node) {
			if r, ok := n.(*syntax.Ref); ok && r.Name.Text == "varargin" && in.Variables["varargin"] && !in.flow().parameters[r] {
				captured[r] = true
			}
		})
		if len(captured) > 0 {
			each(s, func(_ *scope, a *syntax.Assign) { s.copyVarargin(a, captured) })
			each(s, func(_ *scope, e *syntax.ExprStmt) { s.copyVarargin(e, captured) })
		}
	},
}

func (s *Source) copyVarargin(statement syntax.Stmt, captured map[syntax.Node]bool) {
	name := s.freshName("inputs" + parameterSuffix)
	edits := []syntax.Edit{syntax.Insert(statement.Bounds().Start, name+" = varargin; ")}
	syntax.Inspect(statement, func(n syntax.Node) bool {
		if r, ok := n.(*syntax.Ref); ok && captured[r] {
			edits = append(edits, replace(r.Name, name))
		}
		return true
	})
	if len(edits) > 1 {
		s.report(edits[1], "in Nelson 1.x an anonymous function cannot see `varargin`; copy it to another name first", edits...)
	}
}

// Nelson 1.x keeps an anonymous function as text, which it prints from the tree
// and parses again. The printer drops parentheses, spaces and more.
var anonymousBody = Mender{
	Name: "anonymous-body", Rule: "NMC0009",
	Doc: "An anonymous function computes what it says. Nelson 1.x turns `@(x) -(x + 1)` into `-x + 1`, and `@(x) 1 ./ x` into `1. / x`.",
	Find: func(s *Source) {
		eachInLambda(s, func(_ *scope, n syntax.Node) { s.checkPrinted(n) })
	},
}

// eachInLambda calls visit for every node in the body of an anonymous function.
func eachInLambda(s *Source, visit func(*scope, syntax.Node)) {
	end := map[*scope]int{} // of the last outermost one
	each(s, func(in *scope, l *syntax.Lambda) {
		if l.Start >= end[in] {
			end[in] = l.End
			syntax.Inspect(l.Body, func(n syntax.Node) bool { visit(in, n); return true })
		}
	})
}

func (s *Source) checkPrinted(n syntax.Node) {
	switch n := n.(type) {
	case *syntax.Unary:
		if b, ok := bare(n.X).(*syntax.Binary); ok && b.Ops[0].Kind != syntax.Power {
			s.keepGrouped(n.X)
		}
	case *syntax.Transposed:
		switch x := bare(n.X).(type) {
		case *syntax.Binary, *syntax.Unary, *syntax.Transposed:
			s.keepGrouped(n.X)
		case *syntax.Ref:
			if strings.HasSuffix(s.Text(x), "_") {
				s.keepGrouped(n.X)
			}
		}
	case *syntax.Binary:
		s.checkPrintedOperands(n)
	case *syntax.Literal:
		s.checkPrintedLiteral(n)
	case *syntax.Lambda:
		if len(n.Params) == 0 {
			closer := n.Start + strings.IndexByte(s.Text(n), ')')
			s.report(n, "inside an anonymous function Nelson 1.x garbles another that has no parameter; write `@(varargin)`", syntax.Insert(closer, "varargin"))
		}
	}
}

func (s *Source) keepGrouped(x syntax.Expr) {
	s.report(x, "in an anonymous function Nelson 1.x drops these parentheses; put `[ ]` round them", syntax.Wrap(x, "[", "]")...)
}

func (s *Source) checkPrintedOperands(b *syntax.Binary) {
	kind, first := b.Ops[0].Kind, b.Operands[0]
	for i, x := range b.Operands {
		_, isRange := chainOf(bare(x), syntax.Colon)
		_, isUnary := bare(x).(*syntax.Unary)
		if isRange && kind > syntax.Colon || isUnary && kind == syntax.Power && i == 0 {
			s.keepGrouped(x)
			if i == 0 {
				first = nil
			}
		}
	}
	// The rest of a chain is printed in parentheses.
	op := s.Text(b.Ops[0])
	if first == nil || op[0] != '.' || needsNoDot(op, isSignedNumber(first), isSignedNumber(b.Operands[1])) {
		return
	}
	if last := printedLast(first); isLiteral(last, syntax.Number) && isDigits(s.Text(last)) {
		s.report(last, "in an anonymous function Nelson 1.x joins the dot of "+syntax.Quote(op)+" to this number, spaces or not; write "+
			syntax.Quote(s.Text(last)+".0"), syntax.Insert(last.Bounds().End, ".0"))
	}
}

// printedLast returns the part of an operand that its printed text ends with.
func printedLast(x syntax.Expr) syntax.Expr {
	unary, ok := bare(x).(*syntax.Unary)
	if !ok {
		return bare(x)
	}
	if power, ok := chainOf(bare(unary.X), syntax.Power); ok {
		return printedLast(power.Operands[len(power.Operands)-1])
	}
	return printedLast(unary.X)
}

func (s *Source) checkPrintedLiteral(l *syntax.Literal) {
	text := s.Text(l)
	if l.Kind == syntax.Colon {
		s.report(l, "in an anonymous function Nelson 1.x cannot take a lone `:`; write `':'`", replace(l, "':'"))
	}
	if l.Kind != syntax.Chars && l.Kind != syntax.String {
		return
	}
	quote := text[:1]
	parts := strings.Split(text[1:len(text)-1], quote+quote)
	if len(parts) == 1 {
		return
	}
	for i, part := range parts {
		parts[i] = quote + part + quote
	}
	spelled := "(" + strings.Join(parts, " + char(34) + ") + ")"
	if l.Kind == syntax.Chars {
		spelled = "[" + strings.Join(parts, ", char(39), ") + "]"
	}
	s.report(l, "in an anonymous function Nelson 1.x loses a doubled quote; write "+syntax.Quote(spelled), replace(l, spelled))
}
