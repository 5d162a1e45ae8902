package compat

import (
	"slices"
	"strconv"
	"strings"

	"nelson-mcp/internal/syntax"
)

var storedLogical = Mender{
	Name: "stored-logical", Rule: "NMC0016",
	Doc: "`y(k) = true` leaves a numeric `y` numeric. Nelson 1.x makes all of it logical.",
	Find: func(s *Source) {
		each(s, func(in *scope, a *syntax.Assign) {
			target, ok := a.Targets[0].(*syntax.Ref)
			if !ok || len(a.Targets) > 1 || len(target.Steps) != 1 || target.Steps[0].Kind != syntax.LParen || len(target.Steps[0].Args) != 1 {
				return
			}
			f := in.flow()
			array := f.traitsOfName(target)
			if !f.exists[target] || array.has(logical) || !f.traitsOf(a.Value).has(logical) {
				return
			}
			const message = "Nelson 1.x makes a numeric array logical when a logical is stored in it; write `double(…)`"
			if array.has(numeric) && !f.open {
				s.report(a.Value, message, syntax.Wrap(a.Value, "0 + (", ")")...)
			} else {
				s.guard(a.Value, message, syntax.Wrap(a.Value, "compat_like("+target.Name.Text+", ", ")")...)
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
	if !isNew && !emptied[array] && (len(target.Steps) > 1 || !f.inherits(array) || !f.unknown[array]) || f.traitsOf(a.Value).has(scalar) {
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
	if i := s.TokenAt(statement.Bounds().End); i < len(s.Tokens) && s.Tokens[i].Kind == syntax.Semicolon {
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
