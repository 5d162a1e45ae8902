package compat

import (
	"path/filepath"
	"slices"
	"strings"

	"nelson-mcp/internal/syntax"
)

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
