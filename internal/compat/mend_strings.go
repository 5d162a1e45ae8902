package compat

import (
	"slices"
	"strings"

	"nelson-mcp/internal/syntax"
)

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
		s.report(x, message, s.respell(x))
		return
	}
	r, isRef := bare(x).(*syntax.Ref)
	_, isSum := chainOf(bare(x), syntax.Sign)
	isList := isRef && len(r.Steps) > 0 && r.Steps[len(r.Steps)-1].Kind == syntax.LBrace && strings.Contains(s.Text(r), ":")
	if isRef && r.Name.Text != "compat_switch" && !isList || isSum {
		s.guard(x, message, s.open(x.Bounds().Start, "compat_switch"), syntax.Insert(x.Bounds().End, ")"))
	}
}

// respell writes a string literal as characters.
func (s *Source) respell(x syntax.Expr) syntax.Edit {
	text := s.Text(x)
	return replace(x, syntax.CharsLiteral(strings.ReplaceAll(text[1:len(text)-1], `""`, `"`)))
}

var takesClassName = words("zeros ones eye rand randn randi cast")

var stringArgument = Mender{
	Name: "string-argument", Rule: MisreadRule,
	Doc: "`isfield` takes a string for a name, and `zeros` and its kin for a class.",
	Find: func(s *Source) {
		each(s, func(in *scope, r *syntax.Ref) {
			name := r.Name.Text
			args := in.argumentsOf(r, name)
			if len(args) < 2 || name != "isfield" && !takesClassName[name] {
				return
			}
			message := "Nelson 1.x's " + syntax.Quote(name) + " takes no string here; write a character array"
			x := args[len(args)-1]
			_, isLiteralText := x.(*syntax.Literal)
			switch m, isMatrix := x.(*syntax.Matrix); {
			case isLiteral(x, syntax.String):
				s.report(x, message, s.respell(x))
			case name == "isfield" && !isLiteralText && (!isMatrix || !m.Cell) && !strings.HasPrefix(s.Text(x), "convertStringsToChars("):
				s.guard(x, message, syntax.Wrap(x, "convertStringsToChars(", ")")...)
			}
		})
	},
}
