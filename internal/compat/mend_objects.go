package compat

import (
	"slices"

	"nelson-mcp/internal/syntax"
)

// A datetime, a duration or a categorical is one object that holds an array.
const oneElement = "Nelson 1.x takes an array of dates or categories for one element"

var objectLoop = Mender{
	Name: "object-loop", Rule: MisreadRule,
	Doc: "`for d = dates` takes each datetime, duration or category in turn.",
	Find: func(s *Source) {
		each(s, func(in *scope, b *syntax.Block) {
			c := b.Clauses[0]
			if b.Kind() != syntax.For || c.Head == nil || in.has("isfield") || in.has("isstruct") || !in.flow().mayGiveObjects(c.Head) {
				return
			}
			head, name := c.Head.Bounds(), c.Name.Text
			unpack := ", if isstruct(" + name + ") && isfield(" + name + ", 'compat_column'), " + name + " = " + name + ".compat_column; end; "
			closers := []syntax.Edit{syntax.Insert(head.End, ")"+unpack)}
			if s.Tokens[s.TokenAt(c.Keyword.End)].Kind == syntax.LParen {
				closers = []syntax.Edit{syntax.Insert(head.End, ")"), syntax.Insert(s.Tokens[s.TokenAt(head.End)].End, unpack)}
			}
			s.guard(c.Head, oneElement, append([]syntax.Edit{s.open(head.Start, "compat_loop")}, closers...)...)
		})
	},
}

// mayGiveObjects leaves out what these mends have already wrapped.
func (f *flow) mayGiveObjects(x syntax.Expr) bool {
	r, isRef := x.(*syntax.Ref)
	wrapped := isRef && (r.Name.Text == "compat_loop" || r.Name.Text == "compat_start_array")
	return !wrapped && f.originsOf(x)&objects != 0
}

var objectArrayfun = Mender{
	Name: "object-arrayfun", Rule: MisreadRule,
	Doc: "`arrayfun` takes each datetime, duration or category in turn.",
	Find: func(s *Source) {
		each(s, func(in *scope, r *syntax.Ref) {
			if args := in.argumentsOf(r, "arrayfun"); len(args) > 1 && slices.ContainsFunc(args[1:], in.flow().mayGiveObjects) {
				s.guard(r, oneElement, replace(r.Name, "compat_arrayfun"))
			}
		})
	},
}

var objectGrowth = Mender{
	Name: "object-growth", Rule: MisreadRule,
	Doc: "`d(k) = datetime(…)` makes a new `d` an array of datetimes, and so for durations and categories.",
	Find: func(s *Source) {
		each(s, func(in *scope, a *syntax.Assign) {
			target, _, ok := elementTarget(a)
			f := in.flow()
			if !ok || len(target.Steps) > 1 || f.variables[target] || !f.mayGiveObjects(a.Value) {
				return
			}
			if call, isRef := a.Value.(*syntax.Ref); !isRef || !f.mayBeList(call) {
				s.guard(a.Value, oneElement, syntax.Wrap(a.Value, "compat_start_array('"+target.Name.Text+"', ", ")")...)
			}
		})
	},
}
