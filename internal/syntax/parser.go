package syntax

import "fmt"

// parser is a recursive-descent parser. After an error it sees only Illegal
// tokens, which ends every loop, until recover moves on to the next statement.
type parser struct {
	*errorList
	src    string
	tokens []Token
	// functionsNest is set when every block and function has its "end". Only
	// then does a function inside another belong to it.
	functionsNest bool
	matlab        bool

	index    int   // of tok
	tok      Token // the next token of the grammar
	previous Token
	failed   bool
	gaveUp   bool
	depth    int
	inClass  bool
	// inOutputs says whether the brackets that close at outputsUntil are assigned to.
	inOutputs    bool
	outputsUntil int
	open         [Declare + 1]int // how many blocks of each kind enclose tok
}

func (p *parser) advance() Token {
	taken := p.tok
	if !p.failed && taken.Kind != EOF {
		p.previous = taken
		p.index = p.after(p.index)
		p.tok = p.tokens[p.index]
	}
	return taken
}

func (p *parser) after(i int) int {
	for i++; p.tokens[i].Trivia; {
		i++
	}
	return i
}

func (p *parser) peek() Token {
	if p.failed || p.tok.Kind == EOF {
		return p.tok
	}
	return p.tokens[p.after(p.index)]
}

func (p *parser) accept(kind Kind) bool {
	if p.tok.Kind != kind {
		return false
	}
	p.advance()
	return true
}

func (p *parser) text(t Token) string { return p.src[t.Start:t.End] }

// since returns the extent from start to the end of the last token taken.
func (p *parser) since(start int) Extent { return Extent{start, max(start, p.previous.End)} }

func (p *parser) ident(what string) Ident {
	if p.tok.Kind != Name {
		p.expected(what)
		return Ident{Extent: Extent{p.tok.Start, p.tok.Start}}
	}
	t := p.advance()
	return Ident{t.Extent, p.text(t)}
}

// fail reports an error and abandons the statement.
func (p *parser) fail(cause Cause, at Extent, message string) {
	if p.failed {
		return
	}
	if p.tok.Kind != Illegal { // or else the lexer has spoken
		p.report(cause, at, message)
	}
	p.failed, p.tok.Kind = true, Illegal
}

// quirk reports sound code that Nelson 1.x refuses, and carries on.
func (p *parser) quirk(at Extent, message string, fix ...Edit) {
	if !p.failed {
		p.report(Quirk, at, message, fix...)
	}
}

// recover skips the rest of a statement that failed.
func (p *parser) recover() {
	if !p.failed || p.gaveUp {
		return
	}
	p.failed, p.tok = false, p.tokens[p.index]
	for p.tok.Kind != EOF && !p.tok.Kind.IsKeyword() {
		t := p.advance()
		if !t.Nested && !t.Implied() && t.Kind.endsStatement() {
			return
		}
	}
}

// descend counts a level of nesting, which the caller gives back with ascend.
func (p *parser) descend() {
	p.depth++
	if p.depth > MaxNesting && !p.failed {
		p.fail(Malformed, p.tok.Extent, fmt.Sprintf("the code is nested deeper than the limit of %d levels; break it into steps", MaxNesting))
		p.gaveUp = true
	}
}

func (p *parser) ascend() { p.depth-- }

func (p *parser) file() []Stmt {
	p.index = p.after(-1)
	p.tok = p.tokens[p.index]
	isScript := p.tok.Kind != Func && p.tok.Kind != Classdef
	var body []Stmt
	for {
		statements, _ := p.statements()
		body = append(body, statements...)
		switch {
		case p.gaveUp || p.tok.Kind == EOF:
			return body
		case p.tok.Kind == Func:
			if isScript {
				p.report(FunctionInScript, p.tok.Extent, "Nelson 1.x does not allow a function in a script; move it to a file of its own name")
			}
			body = append(body, p.function())
		default:
			p.strayKeyword()
		}
	}
}

func (p *parser) strayKeyword() {
	t := p.advance()
	if t.Kind == End {
		p.report(Malformed, t.Extent, "this "+Quote(p.text(t))+" closes nothing")
		return
	}
	p.fail(Malformed, t.Extent, Quote(p.text(t))+" is out of place: no block that takes it is open here")
	p.recover()
}

// statements parses up to the keyword that ends a body. The count includes
// empty statements, since Nelson 1.x insists on at least one in places.
func (p *parser) statements() (body []Stmt, count int) {
	for ; !p.gaveUp; count++ {
		switch k := p.tok.Kind; {
		case k == EOF || k == End || k == Func || k.DividesBlock() && p.awaited(k):
			return body, count
		case k.DividesBlock():
			p.strayKeyword()
		case k.endsStatement():
			p.advance()
		default:
			s := p.statement()
			p.terminator()
			if !p.failed || k.OpensBlock() || outlivesFailure(s) {
				body = append(body, s)
			}
			p.recover()
		}
	}
	return body, count
}

// outlivesFailure reports whether a statement that failed still tells what it
// assigns or calls.
func outlivesFailure(s Stmt) bool {
	switch s.(type) {
	case *Assign, *Command:
		return true
	}
	return false
}

// awaited reports whether an enclosing block takes a clause of this kind.
func (p *parser) awaited(k Kind) bool { return p.open[blockOf(k)] > 0 }

func blockOf(clause Kind) Kind {
	switch clause {
	case Elseif, Else:
		return If
	case Case, Otherwise:
		return Switch
	default:
		return Try
	}
}

func (p *parser) terminator() {
	switch k := p.tok.Kind; {
	case k.endsStatement():
		p.advance()
	case k == End || k.DividesBlock():
		p.missingSeparator()
	default:
		p.expected("the end of the statement")
	}
}

func (p *parser) missingSeparator() {
	p.quirk(p.tok.Extent, "Nelson 1.x needs `,`, `;` or a line break before "+Quote(p.text(p.tok)), Insert(p.previous.End, ","))
}

func (p *parser) statement() Stmt {
	switch k := p.tok.Kind; {
	case k.OpensBlock():
		return p.block()
	case k.IsKeyword():
		return &Jump{p.advance().Extent, k}
	case p.startsCommand():
		return p.command()
	case p.startsIncrement():
		return p.increment()
	}
	start := p.tok.Start
	x := p.expr()
	switch p.tok.Kind {
	case Equals:
		return p.assignment(x)
	case Update:
		return p.update(x)
	}
	p.checkTildes(x)
	return &ExprStmt{p.since(start), x}
}

func isCommandArgument(k Kind) bool { return k >= Name && k <= Word }

func (p *parser) startsCommand() bool {
	switch k := p.tok.Kind; k {
	case Name:
		return isCommandArgument(p.peek().Kind)
	case Chars, String:
		return p.peek().Kind == k
	}
	return false
}

func (p *parser) command() Stmt {
	t := p.advance()
	c := &Command{Name: Ident{t.Extent, p.text(t)}}
	for isCommandArgument(p.tok.Kind) {
		arg := p.advance()
		c.Args = append(c.Args, Ident{arg.Extent, p.text(arg)})
	}
	c.Extent = p.since(t.Start)
	if k := p.tok.Kind; !k.endsStatement() && !k.IsKeyword() {
		p.badCommand(c)
	}
	return c
}

func (p *parser) assignment(target Expr) Stmt {
	a := &Assign{Targets: []Expr{target}}
	list, multiple := target.(*Matrix)
	if multiple = multiple && !list.Cell && len(list.Elements) > 0; multiple {
		a.Targets = list.Elements
	} else if _, ok := target.(*Ref); !ok {
		p.fail(Malformed, p.tok.Extent, "only a variable, an element or a field can be assigned to; to compare, write `==`")
	}
	p.advance()
	a.Value = p.value()
	a.Extent = p.since(target.Bounds().Start)
	if multiple && (!p.matlab || len(a.Targets) > 1) {
		p.checkMultipleSource(a.Value)
	}
	if p.tok.Kind == Equals {
		p.fail(Foreign, p.tok.Extent, "assignments do not chain in Nelson; write one for each variable (or, to compare, `==`)")
	}
	return a
}

func (p *parser) checkMultipleSource(value Expr) {
	ref, ok := value.(*Ref)
	switch {
	case !ok:
		p.fail(Malformed, value.Bounds(), "`[…] =` takes its values from a function call; write `deal(…)` to assign several values")
	case len(ref.Steps) > 1 || len(ref.Steps) == 1 && ref.Steps[0].Kind == Dot:
		p.quirk(ref.Extent, "after `[…] =` Nelson 1.x takes only `name`, `name(…)` or `name{…}`; put the rest in a variable first")
	}
}
