package lint

import (
	"regexp"
	"slices"
	"strings"

	"nelson-mcp/internal/syntax"
)

var misread = &rule{
	id: "NMC0004", name: "misread", level: Warning,
	doc: "Nelson parses the code, but not as it was meant.",
	check: func(p *pass) {
		p.checkRemainders()
		p.checkZeroIndices()
		syntax.InspectAll(p.Body, p.checkPrefixIncrement)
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
		syntax.InspectAll(p.Body, p.checkPower)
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

// checkPower finds where Nelson 1.x groups from the right, and MATLAB from the left.
func (p *pass) checkPower(n syntax.Node) bool {
	b, ok := n.(*syntax.Binary)
	if !ok || b.Ops[0].Kind != syntax.Power {
		return true
	}
	if _, transposed := b.Operands[1].(*syntax.Transposed); transposed {
		p.report(b, "Nelson 1.x transposes the exponent here, not the power; write `(a .^ b)'` or `a .^ (b')`")
	} else if len(b.Ops) > 1 {
		p.report(b, "Nelson 1.x reads `a ^ b ^ c` as `a ^ (b ^ c)`, unlike MATLAB; add parentheses")
	}
	return true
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
		if name := n.Name.Text; syntax.TakesPath(name) && n.Args[0].Text == "=" && !p.hasErrorAt(n.Start) {
			p.report(n.Name, "Nelson 1.x reads this as the command `"+name+"`, not as an assignment; give the variable another name")
		}
		if n.Misread && p.mayBeCommand(n.Name.Text) {
			p.report(n, misreadCommand(n)+"; write "+syntax.Quote(p.AsCall(n)))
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

func misreadCommand(c *syntax.Command) string {
	if strings.ContainsAny(c.Args[0].Text[:1], `+-*/\^.<>=~&|:{`) {
		return "Nelson 1.x reads this as arithmetic, not as a command"
	}
	return "Nelson 1.x does not pass these words as they are meant"
}

// mayBeCommand tells "clear -all" from "a -b".
func (p *pass) mayBeCommand(name string) bool {
	return p.scopes[0].variables[name] == nil && (p.env.Has == nil || p.env.Has(name))
}

// unboundCatchName finds the "err" of "catch err, …".
func (p *pass) unboundCatchName(c *syntax.Clause) (syntax.Ident, bool) {
	name, _, ok := syntax.CatchNameBeforeComma(p.File, c)
	return name, ok && (name.Text == "e" || !p.env.knows(name.Text))
}

func (p *pass) hasErrorAt(offset int) bool {
	return slices.ContainsFunc(p.Errors, func(e syntax.Error) bool { return e.Start == offset })
}
