package compat

import (
	"slices"
	"strings"

	"nelson-mcp/internal/syntax"
)

// These faults depend on shapes and classes, which only a helper can see at run
// time. An overload such as @double/gt.m would slow every comparison in all code.

var expansion = Mender{
	Name: "expansion", Rule: "NMC0012",
	Doc: "Comparisons, `.*`, `.^`, `&` and `|` expand a column against a row or a matrix, and arithmetic a matrix against pages.",
	Find: func(s *Source) {
		conditions := map[syntax.Expr]bool{}
		each(s, func(_ *scope, n syntax.Node) { markConditions(n, conditions) })
		each(s, func(in *scope, b *syntax.Binary) {
			if kind := b.Ops[0].Kind; kind <= syntax.AndAnd || kind == syntax.Colon || conditions[b] {
				return
			}
			s.expand(in.flow(), b)
		})
	},
}

// markConditions notes the comparisons whose result only decides a branch. Loops are full of them, and they are of scalars.
func markConditions(n syntax.Node, conditions map[syntax.Expr]bool) {
	mark := func(x syntax.Expr) {
		if b, ok := bare(x).(*syntax.Binary); !ok || b.Ops[0].Kind <= syntax.Compare {
			conditions[bare(x)] = true
		}
	}
	switch n := n.(type) {
	case *syntax.Clause:
		if k := n.Keyword.Kind; k == syntax.If || k == syntax.Elseif || k == syntax.While {
			mark(n.Head)
		}
	case *syntax.Unary:
		if conditions[n] {
			mark(n.X)
		}
	case *syntax.Binary:
		if k := n.Ops[0].Kind; k <= syntax.AndAnd || k <= syntax.And && conditions[n] {
			for _, x := range n.Operands {
				mark(x)
			}
		}
	}
}

func (s *Source) expand(f *flow, b *syntax.Binary) {
	const message = "Nelson 1.x does not expand a column against a row rightly here; give both one size with `repmat`"
	var opens, rest []syntax.Edit
	report := s.guard
	left, leftLike := f.traitsOf(b.Operands[0]), f.shapedLike(b.Operands[0])
	hasPages := f.originsOfAll(b.Operands)&pages != 0
	for i, op := range b.Ops {
		x := b.Operands[i+1]
		text, right, rightLike := s.Text(op), f.traitsOf(x), f.shapedLike(x)
		expands := op.Kind <= syntax.Compare || text == ".*" || text == ".^"
		failsOnPages := hasPages && (op.Kind == syntax.Sign || text == "./")
		alike := left&right&scalar != 0 || leftLike != "" && leftLike == rightLike
		if (expands || failsOnPages) && !left.has(scalar) && !right.has(scalar) && !alike {
			if edits := s.repeatBoth(f, b); expands && edits != nil {
				s.report(b, message, edits...)
				return
			}
			if expands && (left | right).has(scalar) && (left & right).has(several) {
				report = s.report
			}
			open := s.open(b.Start, "compat_operate")
			open.Text += "'" + text + "', "
			opens = append(opens, open)
			rest = append(rest, s.comma(op), syntax.Insert(x.Bounds().End, ")"))
		}
		left, leftLike = f.traitsAfter(op, left, right), f.likeAfter(op, operand{left, leftLike}, operand{right, rightLike})
	}
	if opens != nil {
		slices.Reverse(opens)
		report(b, message, append(opens, rest...)...)
	}
}

// repeatBoth needs no helper, where the text spells out one column and one row.
func (s *Source) repeatBoth(f *flow, b *syntax.Binary) []syntax.Edit {
	x, y := b.Operands[0], b.Operands[1]
	crossed := (f.writtenShape(x) ^ f.writtenShape(y)).has(scalar)
	if !crossed || len(b.Ops) > 1 || !s.isShort(b) || f.has("repmat") || f.has("size") {
		return nil
	}
	repeat := func(x, like syntax.Expr) []syntax.Edit {
		return []syntax.Edit{s.open(x.Bounds().Start, "repmat"), syntax.Insert(x.Bounds().End, ", size("+s.Text(like)+"))")}
	}
	return append(repeat(x, y), repeat(y, x)...)
}

// comma puts one in the place of an operator and the blank before it.
func (s *Source) comma(op syntax.Token) syntax.Edit {
	if before := s.Tokens[s.TokenAt(op.Start)-1]; before.End == op.Start-1 && !before.Trivia {
		op.Start--
	}
	return replace(op, ",")
}

var selfComparison = Mender{
	Name: "self-comparison", Rule: "NMC0013",
	Doc: "`x ~= x` finds NaN. Nelson 1.x takes any variable for equal to itself.",
	Find: func(s *Source) {
		each(s, func(_ *scope, b *syntax.Binary) {
			x, ok := b.Operands[1].(*syntax.Ref)
			if op := s.Text(b.Ops[0]); ok && (op == "==" || op == "~=") && s.Text(x) == s.Text(b.Operands[0]) {
				s.report(b, "Nelson 1.x takes a variable for equal to itself even where it is NaN; write `isnan`", syntax.Wrap(x, "(+", ")")...)
			}
		})
	},
}

var square = Mender{
	Name: "square", Rule: MisreadRule,
	Doc: "In a loop `x^2` is `x*x`, which is as exact as the corrected power, and quicker.",
	Find: func(s *Source) {
		for _, in := range s.scopes {
			in.Inspect(func(n syntax.Node) bool {
				loop, ok := n.(*syntax.Block)
				if ok = ok && (loop.Kind() == syntax.For || loop.Kind() == syntax.While); ok {
					syntax.Inspect(loop, func(n syntax.Node) bool { return s.multiplyOut(in, n) })
				}
				return !ok
			})
		}
	},
}

// multiplyOut leaves anonymous functions alone, since their text can be shown.
func (s *Source) multiplyOut(in *scope, n syntax.Node) bool {
	if b, ok := chainOf(n, syntax.Power); ok && len(b.Ops) == 1 && s.Text(b.Operands[1]) == "2" && s.isShort(b) {
		if x, ok := b.Operands[0].(*syntax.Ref); ok && len(x.Steps) == 0 && in.flow().variables[x] {
			times := strings.Replace(s.Text(b.Ops[0]), "^", "*", 1)
			s.guard(b, "Nelson 1.x's power of a negative number is inexact", replace(b, "("+x.Name.Text+" "+times+" "+x.Name.Text+")"))
		}
	}
	_, isLambda := n.(*syntax.Lambda)
	return !isLambda
}
