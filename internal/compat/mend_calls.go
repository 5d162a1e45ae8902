package compat

import (
	"strings"

	"nelson-mcp/internal/syntax"
)

const mapClass = "containers_Map"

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
				s.report(name, message, replace(name, mapClass))
			}
		})
	},
}

var uniformOutput = Mender{
	Name: "uniform-output", Rule: "NMC0023",
	Doc: "`cellfun` and `arrayfun` take `'uni', 0` for `'UniformOutput', false`.",
	Find: func(s *Source) {
		const message = "Nelson 1.x takes this option only as `'UniformOutput'` with `true` or `false`"
		each(s, func(in *scope, r *syntax.Ref) {
			args := append(in.argumentsOf(r, "cellfun"), in.argumentsOf(r, "arrayfun")...)
			if len(args) < 4 {
				return
			}
			option, value := args[len(args)-2], args[len(args)-1]
			name := strings.Trim(s.Text(option), `'"`)
			if name == s.Text(option) || len(name) < 2 || !strings.HasPrefix("uniformoutput", strings.ToLower(name)) {
				return
			}
			if name != "UniformOutput" {
				s.report(option, message, replace(option, "'UniformOutput'"))
			}
			if truth := map[string]string{"0": "false", "1": "true"}[s.Text(value)]; truth != "" {
				s.report(value, message, replace(value, truth))
			}
		})
	},
}
