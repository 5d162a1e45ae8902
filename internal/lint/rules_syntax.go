package lint

import (
	"strings"

	"nelson-mcp/internal/syntax"
)

const syntaxErrorID, foreignSyntaxID = "NLS0001", "NMC0001"

var syntaxError = &rule{
	id: syntaxErrorID, name: "syntax-error", level: Error,
	doc: "The file cannot be read, or the installed Nelson cannot parse it.",
	check: func(p *pass) {
		for _, e := range p.Errors {
			switch {
			case e.Cause == syntax.Malformed,
				e.Cause == syntax.Quirk && p.env.Major < 2,
				e.Cause == syntax.NeedsVersion2 && p.env.Major == 1,
				e.Cause == syntax.FunctionInScript && p.env.Major == 1 && !p.lifted:
				p.reportError(e)
			}
		}
	},
}

var foreignSyntax = &rule{
	id: foreignSyntaxID, name: "foreign-syntax", level: Error,
	doc: "The code is Octave, Python or C, and Nelson cannot parse it.",
	check: func(p *pass) {
		for _, e := range p.Errors {
			if e.Cause == syntax.Foreign {
				p.reportError(e)
			}
		}
	},
}

func (p *pass) reportError(e syntax.Error) {
	if e.Replacement == "" {
		p.report(e, e.Message)
		return
	}
	p.report(e, e.Message, replaceWith(e.Replacement))
}

var misread = &rule{
	id: "NMC0004", name: "misread", level: Warning,
	doc: "Nelson 1.x parses the code, but not as MATLAB would.",
	check: func(p *pass) {
		if p.env.Major >= 2 {
			return
		}
		for i, t := range p.Tokens {
			switch t.Kind {
			case syntax.Number:
				p.checkStolenDot(t, p.Tokens[i+1:])
			case syntax.Comma:
				p.checkSplitExpression(t, p.Tokens[i+1])
			case syntax.BlockComment:
				if text := p.Text(t); len(text) < 4 || !strings.HasSuffix(text, "%}") {
					p.report(syntax.Extent{Start: t.Start, End: t.Start + 2}, "`%{` with no `%}` turns the rest of the file into a comment")
				}
			}
		}
		syntax.InspectAll(p.Body, p.checkMisreadStatement)
	},
}

func (p *pass) checkStolenDot(number syntax.Token, rest []syntax.Token) {
	op := rest[0]
	// Multiplying by a scalar, or dividing by one, is the same either way.
	if !syntax.StealsDot(p.File, number, op) || p.Text(op) == "*" || p.Text(op) == `\` {
		return
	}
	if rest[1].Kind == syntax.Number && rest[2].Kind != syntax.Power {
		return
	}
	spaced := strings.TrimSuffix(p.Text(number), ".") + " ." + p.Text(op) + " "
	at := syntax.Extent{Start: number.Start, End: op.End}
	p.report(at, "Nelson 1.x reads "+syntax.Quote(p.Text(at))+" as the number "+syntax.Quote(p.Text(number))+
		" and the matrix operator "+syntax.Quote(p.Text(op))+"; write "+syntax.Quote(spaced), replaceWith(spaced))
}

func (p *pass) checkSplitExpression(comma, next syntax.Token) {
	if comma.Implied() && !comma.Nested && next.Kind == syntax.Sign {
		sign := p.Text(next)
		p.report(next, "here Nelson 1.x ends the expression at the space before `"+sign+"`; put a space after `"+sign+"` too", replaceWith(sign+" "))
	}
}

func (p *pass) checkMisreadStatement(n syntax.Node) bool {
	switch n := n.(type) {
	case *syntax.Command:
		if name := n.Name.Text; syntax.TakesPath(name) && n.Args[0].Text == "=" {
			p.report(n.Name, "Nelson 1.x reads this as the command `"+name+"`, not as an assignment; give the variable another name")
		}
	case *syntax.ExprStmt:
		if syntax.LooksLikeCommand(p.File, n) {
			name, argument, _ := strings.Cut(p.Text(n), " ")
			p.report(n, "Nelson 1.x reads this as arithmetic, not as a command; write "+syntax.Quote(name+"('"+strings.TrimSpace(argument)+"')"))
		}
	case *syntax.Clause:
		if name, ok := p.unboundCatchName(n); ok {
			p.report(name, "Nelson 1.x binds the error to "+syntax.Quote(name.Text)+" only if `;` or a line break follows the name, not `,`")
		}
		return true
	case *syntax.Function, *syntax.Block:
		return true
	}
	return false
}

// unboundCatchName finds the "err" of "catch err, …".
func (p *pass) unboundCatchName(c *syntax.Clause) (syntax.Ident, bool) {
	name, ok := catchNameBeforeComma(p.File, c)
	return name, ok && (name.Text == "e" || !p.env.knows(name.Text))
}

func catchNameBeforeComma(f *syntax.File, c *syntax.Clause) (syntax.Ident, bool) {
	if c.Keyword.Kind != syntax.Catch || c.Name != nil || len(c.Body) == 0 {
		return syntax.Ident{}, false
	}
	s, ok := c.Body[0].(*syntax.ExprStmt)
	if !ok {
		return syntax.Ident{}, false
	}
	ref, ok := s.X.(*syntax.Ref)
	if !ok || len(ref.Steps) > 0 {
		return syntax.Ident{}, false
	}
	sameLine := strings.TrimSpace(f.Source[c.Keyword.End:ref.Start]) == "" && f.Line(c.Start) == f.Line(ref.Start)
	return ref.Name, sameLine && strings.HasPrefix(f.Source[ref.End:], ",")
}
