package syntax

import "strings"

// expected fails at the next token, naming the foreign habit behind it if
// there is a likely one.
func (p *parser) expected(what string) {
	if p.failed || p.habit() {
		return
	}
	var found string
	switch t := p.tok; {
	case t.Kind == EOF || t.Kind == Newline:
		found = "the end of the line"
	case t.Implied():
		found = "a space, which separates here"
	default:
		found = Quote(p.text(t))
	}
	p.fail(Malformed, p.tok.Extent, "expected "+what+", found "+found)
}

var wordAdvice = map[string]string{
	"and":  "`and` is not an operator in Nelson; write `&&`",
	"or":   "`or` is not an operator in Nelson; write `||`",
	"in":   "`in` is not Nelson; write `for k = 1:n` to loop, or `ismember(x, list)` to test",
	"then": "`then` is not Nelson; drop it",
}

func (p *parser) habit() bool {
	t, before := p.tok, p.previous
	touching := before.End == t.Start
	switch {
	case (t.Kind == Word || t.Kind == Name) && wordAdvice[p.text(t)] != "":
		p.fail(Foreign, t.Extent, wordAdvice[p.text(t)])
	case t.Kind == Word && p.text(before) == "not":
		p.fail(Foreign, before.Extent, "`not` is not an operator in Nelson; write `~`")
	case before.Kind == Colon && t.Kind == Newline && !t.Nested:
		p.pythonColon(before)
	case before.Kind == Sign && t.Kind != Sign && p.doubledSign(before):
		sign := p.text(before)
		p.fail(Foreign, Extent{before.Start - 1, before.End}, "`"+sign+sign+"` is not Nelson; write `x = x "+sign+" 1`")
	case t.Kind == LBracket && touching && before.Kind.EndsValue():
		p.fail(Foreign, t.Extent, "Nelson indexes with parentheses, from 1: write `x(1)`, not `x[0]`")
	case t.Kind == String && touching && p.text(before) == "f":
		p.fail(Foreign, before.Extent, "Nelson has no f-strings; write `sprintf('… %g', x)`")
	case before.Kind == Return:
		p.fail(Foreign, t.Extent, "`return` takes no value in Nelson; assign it to the function's output first")
	case t.Kind == Question:
		p.fail(Foreign, t.Extent, "Nelson has no `?:` operator; write an `if` block")
	case before.Kind == String && touching && strings.HasSuffix(p.text(before), `\"`):
		p.fail(Foreign, before.Extent, "a backslash does not escape a quote in Nelson; double the quote")
	case before.Kind == Number && touching && (t.Kind == Name || t.Kind == LParen):
		p.fail(Malformed, t.Extent, "an operator is missing after the number; to multiply, write `*`")
	case before.Kind.EndsValue() && touching && (t.Kind == LParen || t.Kind == LBrace || t.Kind == Dot):
		p.fail(Foreign, t.Extent, "Nelson indexes only names; put the value in a variable first (or, to multiply, write `*`)")
	default:
		return false
	}
	return true
}

func (p *parser) doubledSign(sign Token) bool {
	return sign.Start > 0 && p.src[sign.Start-1] == p.src[sign.Start]
}

func (p *parser) pythonColon(colon Token) {
	p.fail(Foreign, colon.Extent, "a block does not start with `:` in Nelson; drop it, and close the block with `end`")
}

// update reads "x += 1" as the assignment that it means.
func (p *parser) update(target Expr) Stmt {
	op := p.advance()
	value := p.value()
	a := &Assign{p.since(target.Bounds().Start), []Expr{target}, value}
	if p.failed {
		return a
	}
	left, right := target.Bounds(), value.Bounds()
	operand := p.src[right.Start:right.End]
	if _, compound := value.(*Binary); compound {
		operand = "(" + operand + ")"
	}
	name := p.src[left.Start:left.End]
	spelled := name + " = " + name + " " + strings.TrimSuffix(p.text(op), "=") + " " + operand
	p.reportFix(Foreign, a.Extent, "`"+p.text(op)+"` is not Nelson; write "+Quote(spelled), spelled)
	return a
}

// startsIncrement recognises the whole statement "k++" or "k--".
func (p *parser) startsIncrement() bool {
	if p.tok.Kind != Name || p.peek().Kind != Sign {
		return false
	}
	second := p.after(p.after(p.index))
	return p.tokens[second].Kind == Sign && p.doubledSign(p.tokens[second]) && p.tokens[p.after(second)].Kind.endsStatement()
}

func (p *parser) increment() Stmt {
	target := p.ref()
	sign := p.text(p.advance())
	p.advance()
	a := &Assign{p.since(target.Start), []Expr{target}, target}
	spelled := target.Name.Text + " = " + target.Name.Text + " " + sign + " 1"
	p.reportFix(Foreign, a.Extent, "`"+sign+sign+"` is not Nelson; write "+Quote(spelled), spelled)
	return a
}

// badCommand explains a command whose arguments stop making sense.
func (p *parser) badCommand(c *Command) {
	switch name := c.Name.Text; {
	case TakesPath(name) && c.Args[0].Text == "=":
		p.fail(Malformed, c.Name.Extent, "Nelson reads a statement that starts with `"+name+" ` as a command; give the variable another name")
	case name == "global" || name == "persistent":
		p.fail(Foreign, p.tok.Extent, "`"+name+"` takes only names; assign the value in a statement of its own")
	default:
		p.fail(Malformed, p.tok.Extent, Quote(name)+" followed by a space and a word is a command, which cannot hold "+Quote(p.text(p.tok))+"; call it with parentheses, or add the missing operator")
	}
}
