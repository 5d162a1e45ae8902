package lint

import (
	"regexp"
	"slices"
	"strings"

	"nelson-mcp/internal/compat"
	"nelson-mcp/internal/syntax"
)

var misread = &rule{
	id: compat.MisreadRule, name: "misread", level: Warning,
	doc: "Nelson parses the code, but not as it was meant.",
	check: func(p *pass) {
		p.checkRemainders()
		p.checkZeroIndices()
		syntax.InspectAll(p.Body, p.checkPrefixIncrement)
		if p.env.Major < 2 {
			p.checkOpenComment()
		}
		for _, f := range p.mendFindings(compat.MisreadRule) {
			if !p.hasErrorAt(f.Start) {
				p.reportMend(f)
			}
		}
	},
}

// remainder matches the rest of "if k % 2 == 0" and of "r = k % 2;".
var remainder = regexp.MustCompile(`^% *(\w+ *[=~!]= *\d+|\d+;)[ \t]*$`)

func (p *pass) checkRemainders() {
	for i, t := range p.Tokens {
		if t.Kind == syntax.Comment && i > 0 && p.Tokens[i-1].Kind.EndsValue() && !t.Nested && remainder.MatchString(p.Text(t)) {
			p.report(t, "`%` starts a comment; for a remainder write `mod(a, b)`")
		}
	}
}

func (p *pass) checkZeroIndices() {
	isZero := func(x syntax.Expr) bool { return p.Text(x) == "0" }
	for _, s := range p.scopes {
		syntax.InspectAll(s.body, func(n syntax.Node) bool {
			if name, args := asCall(n); slices.ContainsFunc(args, isZero) && s.variables[name].isArray() {
				p.report(n, "indices start at 1 in Nelson")
			}
			_, otherScope := n.(*syntax.Function)
			return !otherScope
		})
	}
}

// isArray reports whether a variable is plainly no function handle or dictionary.
func (v *variable) isArray() bool {
	if v == nil || v.origin != assigned || v.replaced != 1 {
		return false
	}
	switch value := v.value.(type) {
	case *syntax.Matrix:
		return true
	case *syntax.Binary:
		return value.Ops[0].Kind == syntax.Colon
	}
	return calls(v.value, "zeros") || calls(v.value, "ones") || calls(v.value, "linspace")
}

func (p *pass) checkPrefixIncrement(n syntax.Node) bool {
	switch n := n.(type) {
	case *syntax.ExprStmt:
		if text := p.Text(n); strings.HasPrefix(text, "++") || strings.HasPrefix(text, "--") {
			spelled := text[2:] + " = " + text[2:] + " " + text[:1] + " 1"
			p.report(n, "`"+text[:2]+"` changes nothing in Nelson; write "+syntax.Quote(spelled), replaceWith(spelled))
		}
	case *syntax.Function, *syntax.Block, *syntax.Clause:
		return true
	}
	return false
}

func (p *pass) checkOpenComment() {
	source := p.matlab()
	for _, t := range source.Tokens {
		if t.Kind == syntax.BlockComment && !strings.HasSuffix(strings.TrimSpace(source.Text(t)), "%}") {
			p.report(syntax.Extent{Start: t.Start, End: t.Start + 2}, "`%{` with no `%}` turns the rest of the file into a comment")
		}
	}
}

func (p *pass) hasErrorAt(offset int) bool {
	return slices.ContainsFunc(p.Errors, func(e syntax.Error) bool { return e.Start == offset })
}
