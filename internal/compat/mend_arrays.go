package compat

import (
	"slices"
	"strconv"
	"strings"

	"nelson-mcp/internal/syntax"
)

// These faults depend on shapes and classes, which only a helper can see at run
// time. An overload such as @double/gt.m would slow every comparison in all code.

var expansion = Mender{
	Name: "expansion", Rule: "NMC0012",
	Doc: "Comparisons, `.*`, `.^`, `&` and `|` expand a column against a row or a matrix.",
	Find: func(s *Source) {
		conditions := map[syntax.Expr]bool{}
		each(s, func(_ *scope, n syntax.Node) { markConditions(n, conditions) })
		each(s, func(in *scope, b *syntax.Binary) {
			if kind := b.Ops[0].Kind; kind <= syntax.AndAnd || kind == syntax.Colon || kind == syntax.Sign || conditions[b] {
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
	var opens, rest []syntax.Edit
	report := s.guard
	left := f.traitsOf(b.Operands[0])
	for i, op := range b.Ops {
		text, right := s.Text(op), f.traitsOf(b.Operands[i+1])
		expands := op.Kind <= syntax.Compare || text == ".*" || text == ".^"
		alike := left&right&scalar != 0 || i == 0 && s.Text(b.Operands[0]) == s.Text(b.Operands[1])
		if expands && !left.has(scalar) && !right.has(scalar) && !alike {
			if (left | right).has(scalar) && op.Kind >= syntax.Compare {
				report = s.report
			}
			open := s.open(b.Start, "compat_expand")
			open.Text += "'" + text + "', "
			opens = append(opens, open)
			rest = append(rest, s.comma(op), syntax.Insert(b.Operands[i+1].Bounds().End, ")"))
		}
		left = f.traitsAfter(op, left, right)
	}
	if opens != nil {
		slices.Reverse(opens)
		report(b, "Nelson 1.x does not expand a column against a row rightly here; give both one size with `repmat`", append(opens, rest...)...)
	}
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
	report := s.guard
	if len(r.Steps) == 1 && of&scalar == row && by.has(column) {
		report = s.report
	}
	report(index, "in Nelson 1.x a row that is indexed by a column gives a column; index it by a row",
		syntax.Wrap(index, "compat_index("+s.Text(indexed)+", ", fields+")")...)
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

var storedLogical = Mender{
	Name: "stored-logical", Rule: "NMC0016",
	Doc: "`y(k) = true` leaves a numeric `y` numeric. Nelson 1.x makes all of it logical.",
	Find: func(s *Source) {
		each(s, func(in *scope, a *syntax.Assign) {
			target, ok := a.Targets[0].(*syntax.Ref)
			if !ok || len(a.Targets) > 1 || len(target.Steps) != 1 || target.Steps[0].Kind != syntax.LParen || len(target.Steps[0].Args) != 1 {
				return
			}
			if f := in.flow(); f.exists[target] && !f.traitsOfName(target).has(logical) && f.traitsOf(a.Value).has(logical) {
				s.guard(a.Value, "Nelson 1.x makes a numeric array logical when a logical is stored in it; write `double(…)`",
					syntax.Wrap(a.Value, "compat_like("+target.Name.Text+", ", ")")...)
			}
		})
	},
}

var firstRow = Mender{
	Name: "first-row", Rule: "NMC0017",
	Doc: "`r(end + 1, :) = v` gives an empty or new `r` the width of `v`.",
	Find: func(s *Source) {
		for _, in := range s.scopes {
			emptied := map[string]bool{}
			in.Inspect(func(n syntax.Node) bool {
				if a, ok := n.(*syntax.Assign); ok && len(a.Targets) == 1 {
					if m, ok := a.Value.(*syntax.Matrix); ok && len(m.Elements) == 0 {
						emptied[s.Text(a.Targets[0])] = true
					} else {
						s.widen(in, a, emptied)
					}
				}
				return true
			})
		}
	},
}

func (s *Source) widen(in *scope, a *syntax.Assign, emptied map[string]bool) {
	target, ok := a.Targets[0].(*syntax.Ref)
	if !ok || len(target.Steps) == 0 {
		return
	}
	last := target.Steps[len(target.Steps)-1]
	if last.Kind != syntax.LParen || len(last.Args) != 2 || !isLiteral(last.Args[1], syntax.Colon) || isLiteral(last.Args[0], syntax.Colon) || !s.isShort(target) {
		return
	}
	f, array := in.flow(), s.Source[target.Start:last.Start]
	isNew := len(target.Steps) == 1 && !f.variables[target]
	if !isNew && !emptied[array] && (len(target.Steps) > 1 || !f.inherits(array)) || f.traitsOf(a.Value).has(scalar) {
		return
	}
	value, before, report := s.freshName("row"+parameterSuffix), "", s.guard
	if isNew {
		before = "if ~isvar('" + array + "'), " + array + " = []; end; "
	}
	if emptied[array] || isNew && in.isClosed() {
		report = s.report
	}
	_, isRange := chainOf(bare(last.Args[0]), syntax.Colon)
	store := s.Source[target.Start:last.Args[1].Bounds().Start] + "compat_columns(" + array + ", " + value + ", " + strconv.FormatBool(isRange) + ")) = " + value
	report(target, "Nelson 1.x cannot give an empty array its width by `:`; start from `zeros(0, n)` or `cell(0, n)`",
		replace(target, value), syntax.Insert(a.End, "; "+before+store+s.separatorAfter(a)+" clear('"+value+"')"))
}

// separatorAfter returns the separator that shows a statement's result, or hides it, as its own does.
func (s *Source) separatorAfter(statement syntax.Node) string {
	if s.Tokens[s.TokenAt(statement.Bounds().End)].Kind == syntax.Semicolon {
		return ";"
	}
	return ","
}

var switchText = Mender{
	Name: "switch-text", Rule: "NMC0018",
	Doc: "In a `switch`, a string matches the same characters.",
	Find: func(s *Source) {
		each(s, func(_ *scope, b *syntax.Block) {
			if b.Kind() != syntax.Switch {
				return
			}
			var values []syntax.Expr
			for _, c := range b.Clauses[1:] {
				if list, ok := c.Head.(*syntax.Matrix); ok && list.Cell {
					values = append(values, list.Elements...)
				} else if c.Head != nil {
					values = append(values, c.Head)
				}
			}
			if slices.ContainsFunc(values, func(x syntax.Expr) bool { return !isSignedNumber(x) }) {
				for _, x := range append(values, b.Clauses[0].Head) {
					s.asCharacters(x)
				}
			}
		})
	},
}

func (s *Source) asCharacters(x syntax.Expr) {
	const message = "in a `switch` Nelson 1.x matches no string; write a character array"
	if isLiteral(x, syntax.String) {
		text := s.Text(x)
		s.report(x, message, replace(x, syntax.CharsLiteral(strings.ReplaceAll(text[1:len(text)-1], `""`, `"`))))
		return
	}
	r, isRef := bare(x).(*syntax.Ref)
	_, isSum := chainOf(bare(x), syntax.Sign)
	isList := isRef && len(r.Steps) > 0 && r.Steps[len(r.Steps)-1].Kind == syntax.LBrace && strings.Contains(s.Text(r), ":")
	if isRef && r.Name.Text != "compat_switch" && !isList || isSum {
		s.guard(x, message, s.open(x.Bounds().Start, "compat_switch"), syntax.Insert(x.Bounds().End, ")"))
	}
}
