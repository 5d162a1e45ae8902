package compat

import (
	"slices"
	"strconv"
	"strings"

	"nelson-mcp/internal/syntax"
)

var storedClass = Mender{
	Name: "stored-class", Rule: "NMC0016",
	Doc: "`y(k) = true` and `y(k) = uint8(1)` leave a numeric `y` its class. Nelson 1.x converts all of it.",
	Find: func(s *Source) {
		each(s, func(in *scope, a *syntax.Assign) {
			if target, last, ok := elementTarget(a); ok && len(last.Args) == 1 && in.flow().exists[target] {
				s.keepClass(in.flow(), target, a.Value)
			}
		})
	},
}

// elementTarget recognises "x(…) = v" and "s.x(…) = v", and returns the last step too.
func elementTarget(a *syntax.Assign) (target *syntax.Ref, last syntax.Step, ok bool) {
	target, ok = a.Targets[0].(*syntax.Ref)
	if !ok || len(a.Targets) > 1 || len(target.Steps) == 0 {
		return nil, last, false
	}
	last = target.Steps[len(target.Steps)-1]
	return target, last, last.Kind == syntax.LParen
}

func (s *Source) keepClass(f *flow, target *syntax.Ref, value syntax.Expr) {
	const message = "Nelson 1.x gives a numeric array the class of what is stored in it; write `double(…)`"
	fields := ""
	for _, step := range target.Steps[:len(target.Steps)-1] {
		if step.Field == "" {
			return
		}
		fields += ", '" + step.Field + "'"
	}
	array, from := f.traitsOfName(target), f.originsOf(value)
	isNumeric, isLogical := fields == "" && array.has(numeric), f.traitsOf(value).has(logical)
	if call, ok := value.(*syntax.Ref); ok && call.Name.Text == "compat_like" || array.has(logical) && fields == "" {
		return
	}
	switch {
	case isLogical && isNumeric && !f.open:
		s.report(value, message, syntax.Wrap(value, "0 + (", ")")...)
	case isLogical, from&integers != 0, from&characters != 0 && isNumeric:
		s.guard(value, message, syntax.Wrap(value, "compat_like("+target.Name.Text+", ", fields+")")...)
	}
}

var emptyMask = Mender{
	Name: "empty-mask", Rule: MisreadRule,
	Doc: "`A(mask) = -A(mask)` and `A(mask, :) = v` do nothing where the mask selects nothing.",
	Find: func(s *Source) {
		const message = "with a mask that selects nothing Nelson 1.x flattens the array, or fails; write `find(…)`"
		each(s, func(in *scope, a *syntax.Assign) {
			_, last, ok := elementTarget(a)
			if !ok || isDeletion(a) || isLiteral(a.Value, syntax.Chars) && len(last.Args) == 1 {
				return
			}
			f := in.flow()
			if len(last.Args) == 1 && f.traitsOf(a.Value).has(scalar) {
				return
			}
			for _, index := range last.Args {
				r, isRef := index.(*syntax.Ref)
				switch t := f.traitsOf(index); {
				case isRef && isOurs(r) && r.Name.Text != "compat_operate":
				case t.has(logical) && !in.has("find"):
					s.guard(index, message, syntax.Wrap(index, "find(", ")")...)
				case isRef && t&scalar == 0 && r.Name.Text != "find" && !f.mayBeList(r) && s.isAnIndexIn(r, a.Value):
					s.guard(index, message, syntax.Wrap(index, "compat_found(", ")")...)
				}
			}
		})
	},
}

// isAnIndexIn reports whether x holds an index or an argument that is written like this one.
func (s *Source) isAnIndexIn(index, x syntax.Expr) (found bool) {
	syntax.Inspect(x, func(n syntax.Node) bool {
		found = found || slices.ContainsFunc(listedIn(n), func(other syntax.Expr) bool { return s.Text(other) == s.Text(index) })
		return !found
	})
	return found
}

func isDeletion(a *syntax.Assign) bool {
	m, ok := a.Value.(*syntax.Matrix)
	return ok && !m.Cell && len(m.Elements) == 0
}

var lastRow = Mender{
	Name: "last-row", Rule: MisreadRule,
	Doc: "`A(k, :) = []` leaves no row, and every column, when it deletes the last.",
	Find: func(s *Source) {
		each(s, func(in *scope, a *syntax.Assign) {
			target, last, ok := elementTarget(a)
			if !ok || len(last.Args) != 2 || !isDeletion(a) || !s.isShort(target) || strings.HasPrefix(s.Source[a.End:], "; if isempty(") {
				return
			}
			dimension := "1"
			if isLiteral(last.Args[0], syntax.Colon) {
				dimension = "2"
			}
			if isLiteral(last.Args[0], syntax.Colon) == isLiteral(last.Args[1], syntax.Colon) || !in.flow().isPlainPrefix(target) || in.has("size") || in.has("isempty") {
				return
			}
			array, shape := s.Source[target.Start:last.Start], s.freshName("size"+parameterSuffix)
			after := "; if isempty(" + array + "), " + array + " = compat_emptied(" + array + ", " + shape + ", " + dimension + "); end; "
			if s.separatorAfter(a) != ";" {
				after += target.Name.Text + ", "
			}
			s.guard(target, "Nelson 1.x keeps the wrong dimension of an array that this empties",
				syntax.Insert(a.Start, shape+" = size("+array+"); "), syntax.Insert(a.End, after+"clear('"+shape+"')"))
		})
	},
}

// isPlainPrefix reports whether what the last step of r indexes can be worked out twice.
func (f *flow) isPlainPrefix(r *syntax.Ref) bool {
	return !slices.ContainsFunc(r.Steps[:len(r.Steps)-1], func(step syntax.Step) bool {
		return slices.ContainsFunc(step.Args, func(x syntax.Expr) bool { return !f.isPlainValue(x) })
	})
}

var firstRow = Mender{
	Name: "first-row", Rule: "NMC0017",
	Doc: "`r(end + 1, :) = v` gives an empty or new `r` the width of `v`.",
	Find: func(s *Source) {
		for _, in := range s.scopes {
			emptied := map[string]bool{} // false for what is only given other values
			in.Inspect(func(n syntax.Node) bool {
				if a, ok := n.(*syntax.Assign); ok && len(a.Targets) == 1 {
					m, isMatrix := a.Value.(*syntax.Matrix)
					isEmpty, text := isMatrix && len(m.Elements) == 0, s.Text(a.Targets[0])
					if !isEmpty {
						s.widen(in, a, emptied)
					}
					emptied[text] = emptied[text] || isEmpty
				}
				return true
			})
		}
	},
}

func (s *Source) widen(in *scope, a *syntax.Assign, emptied map[string]bool) {
	target, last, ok := elementTarget(a)
	if !ok || len(last.Args) != 2 || !isLiteral(last.Args[1], syntax.Colon) || isLiteral(last.Args[0], syntax.Colon) || !s.isShort(target) {
		return
	}
	f, name, array := in.flow(), target.Name.Text, s.Source[target.Start:last.Start]
	isEmptied, isAssigned := emptied[array]
	isNew, isPart := array == name && !f.variables[target], array != name && !isAssigned
	if !isNew && !isEmptied && !isPart && (!f.inherits(array) || !f.unknown[array]) || f.traitsOf(a.Value).has(scalar) || !f.isPlainPrefix(target) {
		return
	}
	_, isRange := chainOf(bare(last.Args[0]), syntax.Colon)
	value, temporary := s.freshName("row"+parameterSuffix), ""
	columnsOf := func(array string) string {
		return "compat_columns(" + array + ", " + value + ", " + strconv.FormatBool(isRange) + ")"
	}
	before, columns, report := "", columnsOf(array), s.guard
	switch {
	case isNew:
		before = "if ~exist('" + array + "', 'var'), " + array + " = []; end; "
	case isPart: // a field or an element, which may not be there yet
		columns = s.freshName("columns" + parameterSuffix)
		temporary = ", '" + columns + "'"
		before = columns + " = " + columnsOf("[]") + "; if exist('" + name + "', 'var'), try, " + columns + " = " + columnsOf(array) + "; catch; end; end; "
	}
	if isEmptied || isNew && in.isClosed() {
		report = s.report
	}
	store := s.Source[target.Start:last.Args[1].Bounds().Start] + columns + ") = " + value
	report(target, "Nelson 1.x cannot give an empty array its width by `:`; start from `zeros(0, n)` or `cell(0, n)`",
		replace(target, value), syntax.Insert(a.End, "; "+before+store+s.separatorAfter(a)+" clear('"+value+"'"+temporary+")"))
}

// separatorAfter returns the separator that shows a statement's result, or hides it, as its own does.
func (s *Source) separatorAfter(statement syntax.Node) string {
	if i := s.TokenAt(statement.Bounds().End); i < len(s.Tokens) && s.Tokens[i].Kind == syntax.Semicolon {
		return ";"
	}
	return ","
}
