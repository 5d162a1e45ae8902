package compat

import (
	"path/filepath"
	"slices"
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

var functionText = Mender{
	Name: "function-text", Rule: MisreadRule,
	Doc: "`func2str` shows an anonymous function without the helpers and the names that mends put in it.",
	Find: func(s *Source) {
		wrapped := map[syntax.Expr]bool{}
		each(s, func(in *scope, r *syntax.Ref) {
			for _, x := range in.argumentsOf(r, "compat_as_written") {
				wrapped[x] = true
			}
			if in.argumentsOf(r, "func2str") != nil && !wrapped[r] {
				s.guard(r, "mends change the text of an anonymous function", s.open(r.Start, "compat_as_written"), syntax.Insert(r.End, ")"))
			}
		})
	},
}

var functionSource = Mender{
	Name: "function-source", Rule: MisreadRule,
	Doc: "The parameters of `str2func('@(x) …')` hide variables of their names.",
	Find: func(s *Source) {
		each(s, func(in *scope, r *syntax.Ref) {
			args := in.argumentsOf(r, "str2func")
			if len(args) != 1 || strings.HasPrefix(s.Text(args[0]), "compat_function_source(") {
				return
			}
			if _, isText := args[0].(*syntax.Literal); !isText || strings.Contains(s.Text(args[0]), "(") {
				s.guard(r, "in Nelson 1.x a variable overrides a parameter in this text", syntax.Wrap(args[0], "compat_function_source(", ")")...)
			}
		})
	},
}

var scriptName = Mender{
	Name: "script-name", Rule: RefusedRule,
	Doc: "`run` takes a string, and a name with no `.m`. The server learns which file ran.",
	Find: func(s *Source) {
		const message = "Nelson 1.x's `run` takes only a file's whole name, in characters"
		each(s, func(in *scope, r *syntax.Ref) {
			if args := in.argumentsOf(r, "run"); args != nil && !strings.HasPrefix(s.Text(args[0]), "compat_script(") {
				s.guard(r, message, syntax.Wrap(args[0], "compat_script(", ")")...)
			}
		})
		each(s, func(_ *scope, c *syntax.Command) {
			if c.Name.Text == "run" && len(c.Args) == 1 && s.isShort(c) {
				s.guard(c, message, replace(c, "run(compat_script("+syntax.CharsLiteral(syntax.WordValue(c.Args[0].Text))+"))"))
			}
		})
	},
}

// ScriptsRun returns the names that src gives to run, where its text spells them out.
func ScriptsRun(src string) (names []string) {
	s := Read(src, Setting{})
	each(s, func(in *scope, n syntax.Node) {
		switch n := n.(type) {
		case *syntax.Command:
			if n.Name.Text == "run" && len(n.Args) > 0 {
				names = append(names, syntax.WordValue(n.Args[0].Text))
			}
		case *syntax.Ref:
			if args := in.argumentsOf(n, "run"); args != nil {
				names = append(names, s.writtenPath(in, args[0]))
			}
		}
	})
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}

// writtenPath returns the value of a text or of fullfile of texts, or "".
func (s *Source) writtenPath(in *scope, x syntax.Expr) string {
	if isLiteral(x, syntax.Chars) || isLiteral(x, syntax.String) {
		return syntax.WordValue(s.Text(x))
	}
	var parts []string
	if call, ok := x.(*syntax.Ref); ok {
		for _, part := range in.argumentsOf(call, "fullfile") {
			parts = append(parts, s.writtenPath(in, part))
		}
	}
	if slices.Contains(parts, "") {
		return ""
	}
	return filepath.Join(parts...)
}
