package compat

import (
	"slices"
	"strconv"
	"strings"

	"nelson-mcp/internal/syntax"
)

// Nelson 1.x drops or refuses the later steps of some references. These mends hand those steps to compat_reference.

var outputsSource = Mender{
	Name: "outputs-source", Rule: RefusedRule,
	Doc: "Several outputs may come from any reference, as in `[a, b] = s.f(x)`.",
	Find: func(s *Source) {
		each(s, func(in *scope, a *syntax.Assign) {
			r, ok := a.Value.(*syntax.Ref)
			if !ok || s.Source[a.Start] != '[' || len(r.Steps) == 0 {
				return
			}
			if first := r.Steps[0]; len(r.Steps) > 1 || first.Kind == syntax.Dot || first.Kind == syntax.LBrace && len(first.Args) > 1 {
				s.subscript(in, r, 0, "after `[…] =` Nelson 1.x takes only `name`, `name(…)` or `name{…}`; put the rest in a variable first")
			}
		})
	},
}

var callField = Mender{
	Name: "call-field", Rule: "NMC0021",
	Doc: "`f(x).name` is a field of the result. Nelson 1.x gives the whole result.",
	Find: func(s *Source) {
		each(s, func(in *scope, r *syntax.Ref) {
			if len(r.Steps) > 1 && r.Steps[0].Kind == syntax.LParen && r.Steps[1].Kind == syntax.Dot &&
				!in.has(r.Name.Text) && in.isClosed() && !in.flow().variables[r] {
				s.subscript(in, r, 1, "Nelson 1.x ignores what follows a function's arguments; put the result in a variable first")
			}
		})
	},
}

var anonymousIndex = Mender{
	Name: "anonymous-index", Rule: "NMC0022",
	Doc: "In an anonymous function, `c{1}(2)` and `s.(name)(2)` take every step. Nelson 1.x stops after the first.",
	Find: func(s *Source) {
		eachInLambda(s, func(in *scope, n syntax.Node) {
			r, ok := n.(*syntax.Ref)
			if !ok {
				return
			}
			i := slices.IndexFunc(r.Steps, func(step syntax.Step) bool {
				return step.Kind == syntax.LBrace || step.Kind == syntax.Dot && step.Field == ""
			})
			if i >= 0 && i < len(r.Steps)-1 {
				s.subscript(in, r, i+1, "in an anonymous function Nelson 1.x loses what follows `{…}` or `.(…)`; use a loop or a named function")
			}
		})
	},
}

// subscript turns "x(1).a{2}", from its second step, into "compat_reference(x(1), '.', 'a', '{}', {2})".
func (s *Source) subscript(in *scope, r *syntax.Ref, from int, message string) {
	edits := []syntax.Edit{s.open(r.Start, "compat_reference")}
	for _, step := range r.Steps[from:] {
		opener, closer := syntax.Extent{Start: step.Start, End: step.Start + 1}, syntax.Extent{Start: step.End - 1, End: step.End}
		if step.Kind == syntax.Dot {
			edits = append(edits, replace(opener, ", '.', "))
			if step.Field != "" {
				edits = append(edits, replace(syntax.Extent{Start: step.End - len(step.Field), End: step.End}, "'"+step.Field+"'"))
			}
			continue
		}
		edits = append(edits, replace(opener, ", '"+s.Text(opener)+s.Text(closer)+"', {"))
		for k := range step.Args {
			more, ok := s.asElement(in.flow(), r, step, k)
			if !ok {
				s.report(r, message)
				return
			}
			edits = append(edits, more...)
		}
		edits = append(edits, replace(closer, "}"))
	}
	s.report(r, message, append(edits, syntax.Insert(r.End, ")"))...)
}

// asElement makes an index of a step fit to stand in a cell, unless its "end" cannot be spelled out.
func (s *Source) asElement(f *flow, r *syntax.Ref, step syntax.Step, k int) ([]syntax.Edit, bool) {
	index := step.Args[k]
	if _, named := index.(*syntax.Named); named {
		return nil, false
	}
	if isLiteral(index, syntax.Colon) {
		return []syntax.Edit{replace(index, "':'")}, true
	}
	indexed := syntax.Extent{Start: r.Start, End: step.Start}
	last := "numel(" + s.Text(indexed) + ")"
	if len(step.Args) > 1 {
		last = "size(" + s.Text(indexed) + ", " + strconv.Itoa(k+1) + ")"
	}
	// Parentheses keep a blank from separating.
	edits := []syntax.Edit{syntax.Insert(index.Bounds().Start, "(")}
	for _, end := range f.freeEnds(index) {
		if !s.isShort(indexed) {
			return nil, false
		}
		edits = append(edits, replace(end, last))
	}
	return append(edits, syntax.Insert(index.Bounds().End, ")")), true
}

var cellContent = Mender{
	Name: "cell-content", Rule: MisreadRule,
	Doc: "`c{1}(2) = v` and `c{1}.a = v` keep the rest of what `c{1}` holds.",
	Find: func(s *Source) {
		each(s, func(in *scope, a *syntax.Assign) {
			target, ok := a.Targets[0].(*syntax.Ref)
			if !ok || s.Source[a.Start] == '[' {
				return
			}
			brace := slices.IndexFunc(target.Steps, func(step syntax.Step) bool { return step.Kind == syntax.LBrace })
			if brace >= 0 && brace < len(target.Steps)-1 {
				s.changeApart(in.flow(), a, target, target.Steps[:brace+1])
			}
		})
	},
}

// changeApart takes out the content that steps lead to, lets the statement change it, and puts it back.
func (s *Source) changeApart(f *flow, a *syntax.Assign, target *syntax.Ref, steps []syntax.Step) {
	const message = "Nelson 1.x drops what a cell holds when a part of it is assigned; change it in a variable, and put that back"
	whole := syntax.Extent{Start: target.Start, End: steps[len(steps)-1].End}
	if !s.isShort(whole) {
		s.report(target, message)
		return
	}
	part := s.freshName("part" + parameterSuffix)
	before, content, from, temporaries := "", "", whole.Start, "'"+part+"'"
	for _, step := range steps {
		for _, index := range step.Args {
			// An index is used twice, and may be a call of randi.
			if f.callsFunction(index) && f.freeEnds(index) == nil && !f.mayBeList(index) {
				name := s.freshName("index" + strconv.Itoa(strings.Count(temporaries, ",")+1) + parameterSuffix)
				before, temporaries = before+name+" = "+s.Text(index)+"; ", temporaries+", '"+name+"'"
				content, from = content+s.Source[from:index.Bounds().Start]+name, index.Bounds().End
			}
		}
	}
	content += s.Source[from:whole.End]
	read := "try, " + part + " = " + content + "; catch; end; " // it may not be there yet
	if !f.exists[target] {
		read = "if exist('" + target.Name.Text + "', 'var'), " + read + "end; "
	}
	s.report(target, message, replace(whole, before+part+" = []; "+read+part),
		syntax.Insert(a.End, "; "+content+" = "+part+s.separatorAfter(a)+" clear("+temporaries+")"))
}

func (f *flow) callsFunction(x syntax.Expr) (calls bool) {
	syntax.Inspect(x, func(n syntax.Node) bool {
		r, isRef := n.(*syntax.Ref)
		calls = calls || isRef && (!f.variables[r] || f.traitsOfName(r).has(handle))
		return !calls
	})
	return calls
}
