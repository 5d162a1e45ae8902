package compat

import (
	"slices"
	"strconv"

	"nelson-mcp/internal/syntax"
)

// writtenShape is row or column where the text spells that out, with several if
// it is no scalar. Unlike other traits it guesses nothing, so that a mend may
// do without a helper. x is then free of side effects.
func (f *flow) writtenShape(x syntax.Expr) traits {
	switch x := bare(x).(type) {
	case *syntax.Transposed:
		return f.turned(x, f.writtenShape(x.X))
	case *syntax.Matrix:
		if len(x.Elements) > 1 && !slices.ContainsFunc(x.Elements, func(e syntax.Expr) bool { return !isSignedNumber(e) }) {
			return f.traitsOfMatrix(x)
		}
	case *syntax.Binary:
		if x.Ops[0].Kind == syntax.Colon && len(x.Operands) == 2 {
			first, err := strconv.Atoi(f.source.Text(x.Operands[0]))
			if last, _ := strconv.Atoi(f.source.Text(x.Operands[1])); err == nil && last > max(first, 0) {
				return row | several
			}
		}
	case *syntax.Ref:
		if len(x.Steps) == 0 {
			return f.writtenShape(f.onlyValue(x))
		}
		step, isArray := x.Steps[0], f.variables[x] && f.traitsOfName(x).has(several)
		if isArray && len(x.Steps) == 1 && step.Kind == syntax.LParen && len(step.Args) == 1 && f.isColon(step.Args[0]) {
			return column
		}
	}
	return 0
}

// onlyValue returns what the variable of r is assigned, if that is all that it can hold and names no other.
func (f *flow) onlyValue(r *syntax.Ref) syntax.Expr {
	values := f.values[r.Name.Text]
	if len(values) != 1 || f.open || f.unknown[r.Name.Text] || !f.variables[r] || f.parameters[r] {
		return nil
	}
	names := false
	syntax.Inspect(values[0], func(n syntax.Node) bool {
		_, isRef := n.(*syntax.Ref)
		names = names || isRef
		return !names
	})
	if names {
		return nil
	}
	return values[0]
}

// operand is what is known of one side of an operator.
type operand struct {
	traits traits
	like   string
}

// shapedLike returns the variable whose size x is sure to have, as "sin(t) .* t" has that of t, or "".
func (f *flow) shapedLike(x syntax.Expr) string {
	switch x := bare(x).(type) {
	case *syntax.Unary:
		return f.shapedLike(x.X)
	case *syntax.Ref:
		if len(x.Steps) == 0 && f.variables[x] {
			return x.Name.Text
		}
		if args := f.argumentsOf(x, x.Name.Text); len(args) == 1 && !f.variables[x] && (elementWise[x.Name.Text] || masks[x.Name.Text]) {
			return f.shapedLike(args[0])
		}
	case *syntax.Binary:
		left := operand{f.traitsOf(x.Operands[0]), f.shapedLike(x.Operands[0])}
		for i, op := range x.Ops {
			right := operand{f.traitsOf(x.Operands[i+1]), f.shapedLike(x.Operands[i+1])}
			left = operand{f.traitsAfter(op, left.traits, right.traits), f.likeAfter(op, left, right)}
		}
		return left.like
	}
	return ""
}

func (f *flow) likeAfter(op syntax.Token, left, right operand) string {
	isTest := op.Kind >= syntax.Or && op.Kind <= syntax.Compare
	switch {
	case !isTest && (op.Kind < syntax.Sign || !isElementWise(op, f.source.Text(op), left.traits, right.traits)):
	case right.traits.has(scalar) || left.like == right.like:
		return left.like
	case left.traits.has(scalar):
		return right.like
	}
	return ""
}
