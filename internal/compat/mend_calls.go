package compat

import (
	"strings"

	"nelson-mcp/internal/syntax"
)

var containersMap = Mender{
	Name: "containers-map", Rule: "NMC0010",
	Doc: "Nelson 1.x has no packages, so `containers.Map` is supplied as `containers_Map`.",
	Find: func(s *Source) {
		const message = "Nelson 1.x cannot call `containers.Map`; it is supplied as `containers_Map`"
		each(s, func(in *scope, r *syntax.Ref) {
			if r.Name.Text != "containers" || len(r.Steps) == 0 || r.Steps[0].Field != "Map" || in.has("containers") {
				return
			}
			if name := (syntax.Extent{Start: r.Start, End: r.Steps[0].End}); !strings.Contains(s.Text(name), "\n") {
				s.report(name, message, replace(name, "containers_Map"))
			}
		})
	},
}

var singleOutput = Mender{
	Name: "single-output", Rule: "NMC0011",
	Doc: "`[a] = f(x)` is `a = f(x)`.",
	Find: func(s *Source) {
		each(s, func(_ *scope, a *syntax.Assign) {
			target, ok := a.Targets[0].(*syntax.Ref)
			if !ok || len(a.Targets) > 1 || s.Source[a.Start] != '[' {
				return
			}
			if n := len(target.Steps); n > 0 && target.Steps[n-1].Kind != syntax.LParen {
				return // it may be a list, as "[c{1:n}]" is
			}
			closer := s.TokenAt(target.End)
			for s.Tokens[closer].Kind != syntax.RBracket {
				closer++
			}
			after := ""
			if syntax.TakesPath(s.Text(target)) {
				after = "\t" // a space would make it a command
			}
			s.report(syntax.Extent{Start: a.Start, End: s.Tokens[closer].End}, "Nelson 1.x mishandles brackets round a single output; drop them",
				remove(a.Start, a.Start+1), replace(s.Tokens[closer], after))
		})
	},
}
