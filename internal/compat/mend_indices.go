package compat

import (
	"slices"
	"strings"

	"nelson-mcp/internal/syntax"
)

var vectorIndex = Mender{
	Name: "vector-index", Rule: "NMC0014",
	Doc: "A vector that is indexed by a vector keeps its own orientation, as in `x([1; 3])`.",
	Find: func(s *Source) {
		targets := assignedTo(s)
		each(s, func(in *scope, r *syntax.Ref) {
			for i, step := range r.Steps {
				if step.Kind == syntax.LParen && len(step.Args) == 1 && !targets[r] && s.mayTurnVector(step.Args[0]) {
					s.orient(in.flow(), r, i)
				}
			}
		})
	},
}

func assignedTo(s *Source) map[syntax.Expr]bool {
	targets := map[syntax.Expr]bool{}
	each(s, func(_ *scope, a *syntax.Assign) {
		for _, target := range a.Targets {
			targets[target] = true
		}
	})
	return targets
}

// mayTurnVector reports whether an index may be an array, and is not yet mended.
func (s *Source) mayTurnVector(index syntax.Expr) bool {
	switch x := bare(index).(type) {
	case *syntax.Literal, *syntax.Lambda, *syntax.Handle, *syntax.Named:
		return false
	case *syntax.Matrix:
		return !x.Cell && (len(x.Elements) != 1 || s.mayTurnVector(x.Elements[0]))
	case *syntax.Ref:
		return x.Name.Text != "compat_index"
	}
	return true
}

func (s *Source) orient(f *flow, r *syntax.Ref, at int) {
	index := r.Steps[at].Args[0]
	of, by := f.traitsOfName(r), f.traitsOf(index)
	if !f.variables[r] || of.has(handle) || by.has(row) || f.mayBeList(index) {
		return
	}
	// "f(s.a)" passes a value for each element of s, and the helper would pass on the first.
	if x, ok := bare(index).(*syntax.Ref); ok && len(x.Steps) > 0 && x.Steps[len(x.Steps)-1].Kind == syntax.Dot {
		if !of.has(row|several) && (len(x.Steps) > 1 || !f.traitsOfName(x).has(scalar)) {
			return
		}
	}
	// The helper follows the last fields itself, since one may be a method.
	fields := ""
	for ; at > 0 && r.Steps[at-1].Field != ""; at-- {
		fields = ", '" + r.Steps[at-1].Field + "'" + fields
	}
	indexed := r.Name.Extent
	for _, step := range r.Steps[:at] {
		if indexed.End = step.End; slices.ContainsFunc(step.Args, func(x syntax.Expr) bool { return !f.isPlainValue(x) }) {
			return
		}
	}
	if !s.isShort(indexed) {
		return
	}
	const message = "in Nelson 1.x a row that is indexed by a column gives a column; index it by a row"
	report := s.guard
	if len(r.Steps) == 1 && of&scalar == row && by.has(column) && (of & by).has(several) {
		report = s.report
		if f.writtenShape(f.onlyValue(r)).has(row|several) && f.writtenShape(index).has(column) && !f.has("transpose") {
			report(index, message, syntax.Wrap(index, "transpose(", ")")...)
			return
		}
	}
	report(index, message, syntax.Wrap(index, "compat_index("+s.Text(indexed)+", ", fields+")")...)
}

// isShort reports whether a piece of text can be written twice, or moved, with every line left in place.
func (s *Source) isShort(n syntax.Node) bool {
	return len(s.Text(n)) <= 200 && !strings.Contains(s.Text(n), "\n")
}

// isPlainValue reports whether x is one value that can be worked out twice.
func (f *flow) isPlainValue(x syntax.Expr) bool {
	r, isRef := x.(*syntax.Ref)
	return isRef && f.variables[r] && len(r.Steps) == 0 || isLiteral(x, syntax.Number) || isLiteral(x, syntax.EndIndex)
}

// mayBeList recognises "c{:}" and "s(:).a", which stand for any number of values.
func (f *flow) mayBeList(x syntax.Expr) bool {
	r, ok := bare(x).(*syntax.Ref)
	if !ok || len(r.Steps) == 0 || r.Steps[len(r.Steps)-1].Kind == syntax.LParen {
		return false
	}
	return slices.ContainsFunc(r.Steps, func(step syntax.Step) bool {
		return step.Kind != syntax.Dot && slices.ContainsFunc(step.Args, func(x syntax.Expr) bool { return !f.traitsOf(x).has(scalar) })
	})
}

var endInCall = Mender{
	Name: "end-in-call", Rule: "NMC0015",
	Doc: "In `x(min(end, 3))` the `end` is that of `x`.",
	Find: func(s *Source) {
		each(s, func(in *scope, r *syntax.Ref) {
			for _, step := range r.Steps {
				for _, index := range step.Args {
					call, ok := bare(index).(*syntax.Ref)
					if !ok || len(call.Steps) != 1 || !strings.Contains(s.Text(call), "end") {
						continue
					}
					f := in.flow()
					isIndex := step.Kind != syntax.Dot && !f.isFunction(r)
					if isIndex && len(f.freeEnds(call)) > 0 {
						report := s.report
						if isOurs(call) {
							report = s.guard
						}
						report(index, "Nelson 1.x does not know `end` in an index that is only a call; put `[ ]` round the call", syntax.Wrap(index, "[(", ")]")...)
					}
				}
			}
		})
	},
}

// isFunction reports whether r is known not to be a variable.
func (f *flow) isFunction(r *syntax.Ref) bool {
	return !f.variables[r] && (f.isClosed() && !f.Variables[r.Name.Text] || givesOneValue[r.Name.Text] || isOurs(r))
}

func isOurs(r *syntax.Ref) bool { return strings.HasPrefix(r.Name.Text, "compat_") }

// freeEnds returns each "end" in x that belongs to an index round x.
func (f *flow) freeEnds(x syntax.Expr) (ends []syntax.Node) {
	syntax.Inspect(x, func(n syntax.Node) bool {
		if isLiteral(n, syntax.EndIndex) {
			ends = append(ends, n)
		}
		r, isRef := n.(*syntax.Ref)
		return !isRef || f.isFunction(r)
	})
	return ends
}
