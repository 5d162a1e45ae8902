package compat

import (
	"strings"

	"nelson-mcp/internal/syntax"
)

var dotAfterDigit = Mender{
	Name: "dot-after-digit", Rule: MisreadRule, tolerant: true,
	Doc: "In `1./x` and `X.^2.*Y` the dot belongs to the operator.",
	Find: func(s *Source) {
		var harmless map[int]bool
		for i, number := range s.Tokens {
			if number.Kind != syntax.Number || !isDigits(s.Text(number)) {
				continue
			}
			op := s.Tokens[i+1]
			if op.Start != number.End || !strings.HasPrefix(s.Text(op), ".") || op.Trivia {
				continue
			}
			if harmless == nil {
				harmless = scalarOperators(s)
			}
			if harmless[op.Start] {
				continue
			}
			at, spaced := syntax.Extent{Start: number.Start, End: op.End}, " "+s.Text(op)
			if op.Kind != syntax.Transpose && op.End < len(s.Source) && s.Source[op.End] != ' ' {
				spaced += " "
			}
			s.report(at, "Nelson 1.x reads "+syntax.Quote(s.Text(at))+" as the number "+syntax.Quote(s.Text(number)+".")+" and the matrix operator "+
				syntax.Quote(s.Text(op)[1:])+"; write "+syntax.Quote(s.Text(number)+spaced), replace(op, spaced))
		}
	},
}

// scalarOperators returns the starts of the operators that do the same with a dot as without.
func scalarOperators(s *Source) map[int]bool {
	starts := map[int]bool{}
	each(s, func(_ *scope, b *syntax.Binary) {
		for i, op := range b.Ops {
			starts[op.Start] = needsNoDot(s.Text(op), i == 0 && isSignedNumber(b.Operands[0]), isSignedNumber(b.Operands[i+1]))
		}
	})
	return starts
}

func needsNoDot(op string, leftIsScalar, rightIsScalar bool) bool {
	switch op {
	case ".*":
		return leftIsScalar || rightIsScalar
	case "./":
		return rightIsScalar
	case `.\`:
		return leftIsScalar
	}
	return leftIsScalar && rightIsScalar
}

var powerOrder = Mender{
	Name: "power-order", Rule: MisreadRule, tolerant: true,
	Doc: "Powers and transposes go from left to right, as in `a^b^c` and `a.^b'`.",
	Find: func(s *Source) {
		continued := map[*syntax.Binary]bool{}
		each(s, func(_ *scope, b *syntax.Binary) {
			if b.Ops[0].Kind != syntax.Power || continued[b] {
				return
			}
			ends := exponentEnds(b, continued)
			if ends[len(ends)-1] == b.End {
				ends = ends[:len(ends)-1]
			}
			if len(ends) == 0 {
				return
			}
			edits := []syntax.Edit{syntax.Insert(b.Start, strings.Repeat("(", len(ends)))}
			for _, end := range ends {
				edits = append(edits, syntax.Insert(end, ")"))
			}
			s.report(b, "Nelson 1.x works out powers and transposes from the right, unlike MATLAB; add parentheses", edits...)
		})
	},
}

// exponentEnds returns where each exponent of a chain ends. After a sign, as in
// "a^-b^c", the tree holds the rest as a chain of its own, which it adds to continued.
func exponentEnds(b *syntax.Binary, continued map[*syntax.Binary]bool) (ends []int) {
	add := func(x syntax.Expr) {
		if transposed, ok := x.(*syntax.Transposed); ok {
			x = transposed.X
		}
		ends = append(ends, x.Bounds().End)
	}
	for _, x := range b.Operands[1:] {
		for unary, ok := x.(*syntax.Unary); ok; unary, ok = x.(*syntax.Unary) {
			x = unary.X
		}
		if rest, ok := x.(*syntax.Binary); ok {
			continued[rest] = true
			add(rest.Operands[0])
			ends = append(ends, exponentEnds(rest, continued)...)
		} else {
			add(x)
		}
	}
	return ends
}

var backslash = Mender{
	Name: "backslash", Rule: "NMC0007",
	Doc: "`A \\ b` leaves `A` and `b` as they are. Nelson 1.x rescales them in place if `A` is badly scaled.",
	Find: func(s *Source) {
		const message = "Nelson 1.x's `\\` can overwrite its operands; give it copies, as in `(+A) \\ (+b)`"
		each(s, func(in *scope, r *syntax.Ref) {
			for _, x := range in.argumentsOf(r, "mldivide") {
				if mayShareData(x) && len(r.Steps[0].Args) == 2 {
					s.report(x, message, syntax.Insert(x.Bounds().Start, "+"))
				}
			}
		})
		each(s, func(_ *scope, b *syntax.Binary) {
			for i, op := range b.Ops {
				if s.Text(op) != `\` || i == 0 && isSignedNumber(b.Operands[0]) {
					continue
				}
				var edits []syntax.Edit
				for k, x := range b.Operands[i : i+2] {
					// Further along a chain the left operand is a product.
					if (i == 0 || k == 1) && mayShareData(x) {
						edits = append(edits, syntax.Wrap(x, "(+", ")")...)
					}
				}
				if edits != nil {
					s.report(op, message, edits...)
				}
			}
		})
	},
}

// mayShareData reports whether a value may be a variable's own memory.
func mayShareData(x syntax.Expr) bool {
	switch x := bare(x).(type) {
	case *syntax.Ref:
		return true // a function may return its argument
	case *syntax.Matrix:
		return len(x.Elements) == 1 && mayShareData(x.Elements[0])
	}
	return false
}
