package syntax

func (p *parser) block() Stmt {
	p.descend()
	defer p.ascend()
	opener := p.tok
	if p.failed {
		return &Jump{opener.Extent, Illegal}
	}
	p.open[opener.Kind]++
	b := &Block{Clauses: []*Clause{p.clause()}}
	for p.tok.Kind.DividesBlock() && blockOf(p.tok.Kind) == opener.Kind {
		if last := b.Clauses[len(b.Clauses)-1].Keyword; last.Kind == Else || last.Kind == Otherwise || last.Kind == Catch {
			p.report(Malformed, p.tok.Extent, Quote(p.text(p.tok))+" cannot follow "+Quote(p.text(last)))
		}
		b.Clauses = append(b.Clauses, p.clause())
	}
	p.open[opener.Kind]--
	closed := p.tok.Kind == End && p.text(p.tok) != "endfunction"
	if closed {
		p.advance()
	}
	b.Extent = p.since(opener.Start)
	if !closed && !p.gaveUp {
		p.report(Malformed, opener.Extent, "this "+Quote(p.text(opener))+" has no `end`")
		// Whatever stopped the block also ends it as a statement.
		p.failed, p.tok.Kind = true, Illegal
	}
	return b
}

func (p *parser) clause() *Clause {
	c := &Clause{Keyword: p.advance()}
	p.clauseHead(c)
	p.recover()
	switch c.Keyword.Kind {
	case Switch:
		p.beforeFirstCase(c.Head)
	case Declare:
		c.Body = p.declarations()
	case Methods:
		c.Body = p.bodyWithFunctions()
	default:
		var count int
		if c.Body, count = p.statements(); count == 0 {
			p.checkEmptyClause(c)
		}
	}
	c.Extent = p.since(c.Keyword.Start)
	return c
}

func (p *parser) clauseHead(c *Clause) {
	switch c.Keyword.Kind {
	case If, Elseif, While, Switch, Case:
		c.Head = p.value()
		p.headTerminator()
	case For:
		p.loopHead(c)
		p.headTerminator()
	case Catch:
		if next := p.peek().Kind; p.tok.Kind == Name && (next == Newline || next == Semicolon) {
			name := p.ident("a name")
			c.Name = &name
			p.advance()
		}
	case Classdef:
		p.classHead(c)
	case Declare, Methods:
		p.attributes()
		p.headTerminator()
	case Else, Try:
		if p.tok.Kind == Colon {
			p.pythonColon(p.tok)
		}
	}
}

func (p *parser) headTerminator() {
	switch k := p.tok.Kind; {
	case k.endsStatement():
		p.advance()
	case k == Equals:
		p.fail(Malformed, p.tok.Extent, "`=` assigns; to compare, write `==`")
	case k.IsKeyword():
		p.missingSeparator()
	default:
		p.expected("`,` or a line break")
	}
}

func (p *parser) loopHead(c *Clause) {
	opener := p.tok
	parenthesised := p.accept(LParen)
	name := p.ident("the loop variable")
	c.Name = &name
	if !parenthesised && p.tok.Kind.endsStatement() {
		return // "for x" runs over x itself
	}
	if !p.accept(Equals) {
		p.expected("`=`")
	}
	c.Head = p.value()
	if parenthesised {
		p.closer(opener, RParen)
	}
}

func (p *parser) checkEmptyClause(c *Clause) {
	switch k := c.Keyword.Kind; {
	case k == Case:
		p.quirk(c.Keyword.Extent, "Nelson 1.x refuses a `case` with no statement; cases do not fall through, so write `case {a, b}` to share one, or put a lone `,` in it", p.emptyStatement())
	case k == Catch && c.Name != nil:
		p.quirk(c.Keyword.Extent, "Nelson 1.x refuses `catch name` with no statement after it; drop the name", p.emptyStatement())
	case k == Else || k == Otherwise || k == Try || k == Catch:
		p.missingSeparator()
	}
}

// emptyStatement puts one before the next token.
func (p *parser) emptyStatement() Edit { return Insert(p.tok.Start, ", ") }

func (p *parser) beforeFirstCase(subject Expr) {
	first := p.tok
	switch body, count := p.statements(); {
	case len(body) > 0:
		p.report(Malformed, body[0].Bounds(), "a statement in a `switch` must follow a `case` or `otherwise`")
	case count > 0:
		p.quirk(first.Extent, "Nelson 1.x allows nothing between `switch` and its first `case` once the `switch` line ends in a comment or a comma",
			p.oneSeparator(subject.Bounds().End)...)
	}
}

func (p *parser) function() *Function {
	p.descend()
	defer p.ascend()
	keyword := p.advance()
	f := &Function{}
	p.signature(f)
	p.recover()
	if p.tok.Kind == EOF || p.tok.Kind == Func && !p.functionsNest {
		p.quirk(keyword.Extent, "Nelson 1.x refuses a function with neither a statement nor an `end`", p.emptyBody()...)
	}
	outer := p.open
	clear(p.open[:])
	p.open[Func] = 1
	if p.functionsNest {
		f.Body = p.bodyWithFunctions()
	} else {
		f.Body, _ = p.statements()
	}
	p.open = outer
	f.Closed = p.accept(End)
	f.Extent = p.since(keyword.Start)
	if f.Closed {
		p.terminator()
		p.recover()
	}
	return f
}

// emptyBody gives the function whose signature was just read an empty statement.
func (p *parser) emptyBody() []Edit {
	if p.previous.Kind == Semicolon {
		return []Edit{Insert(p.previous.End, " ,")}
	}
	return []Edit{Insert(p.endOfCodeBefore(p.previous.Start), "; ,")}
}

func (p *parser) bodyWithFunctions() []Stmt {
	body, _ := p.statements()
	for p.tok.Kind == Func {
		if p.open[Func] > 0 {
			p.report(NeedsVersion2, p.tok.Extent, "Nelson 1.x has no nested functions; move this one after the `end` of the function around it")
		}
		body = append(body, p.function())
		more, _ := p.statements()
		body = append(body, more...)
	}
	return body
}

func (p *parser) signature(f *Function) {
	switch {
	case p.tok.Kind == LBracket:
		f.Outputs = p.parameters(RBracket)
		if !p.accept(Equals) {
			p.expected("`=`")
		}
	case p.peek().Kind == Equals:
		f.Outputs = []Ident{p.ident("the output's name")}
		p.advance()
	}
	f.Name = p.ident("the function's name")
	if p.inClass {
		f.Name = p.qualified(f.Name)
	}
	if p.tok.Kind == LParen {
		f.Inputs = p.parameters(RParen)
	}
	if k := p.tok.Kind; k == Comma || k == Name {
		fix := Insert(p.previous.End, ";")
		if k == Comma {
			fix.End = p.tok.End
		}
		p.quirk(p.tok.Extent, "Nelson 1.x needs a line break or `;` after a function's signature", fix)
		return
	}
	p.headTerminator()
}

// qualified extends a name over ".more.names".
func (p *parser) qualified(name Ident) Ident {
	for p.accept(Dot) {
		p.ident("a name")
	}
	e := p.since(name.Start)
	return Ident{e, p.src[e.Start:e.End]}
}

func (p *parser) parameters(closer Kind) []Ident {
	opener := p.advance()
	var names []Ident
	for more := p.tok.Kind != closer; more; more = p.accept(Comma) {
		if p.tok.Kind != Not {
			names = append(names, p.ident("a parameter's name"))
			continue
		}
		if closer == RParen {
			p.quirk(p.tok.Extent, "Nelson 1.x refuses `~` as a parameter; give it a name")
		}
		names = append(names, Ident{p.advance().Extent, "~"})
	}
	if p.tok.Kind == Equals && closer == RParen {
		p.fail(Foreign, p.tok.Extent, "a parameter cannot have a default here; test `nargin`, or use an `arguments` block")
	}
	p.closer(opener, closer)
	return names
}

func (p *parser) classHead(c *Clause) {
	p.report(NeedsVersion2, c.Keyword.Extent, "Nelson 1.x has no `classdef`; use a struct and functions")
	p.inClass = true
	p.attributes()
	name := p.ident("the class's name")
	c.Name = &name
	if p.text(p.tok) == "<" {
		p.advance()
		for more := true; more; more = p.accept(And) {
			p.qualified(p.ident("a class's name"))
		}
	}
	p.headTerminator()
}

// attributes parses "(Access = private, Static)", if it is there.
func (p *parser) attributes() {
	if p.tok.Kind == LParen {
		p.arguments(RParen, true)
	}
}

func (p *parser) declarations() []Stmt {
	var body []Stmt
	for k := p.tok.Kind; k != EOF && !k.IsKeyword() && !p.gaveUp; k = p.tok.Kind {
		if k.endsStatement() {
			p.advance()
			continue
		}
		body = append(body, p.declaration())
		p.terminator()
		p.recover()
	}
	return body
}

// declaration parses "name (size) class {validators} = default".
func (p *parser) declaration() Stmt {
	d := &Declaration{Name: p.ident("a name")}
	if p.tok.Kind == Dot {
		p.quirk(p.tok.Extent, "Nelson 1.x has no name-value declarations; read the pairs from `varargin`")
		p.advance()
		p.accept(Question)
		p.qualified(p.ident("a name"))
	}
	if p.tok.Kind == LParen {
		p.arguments(RParen, false)
	}
	if p.tok.Kind == Name {
		p.qualified(p.ident("a class's name"))
	}
	if p.tok.Kind == LBrace {
		d.Validators = p.matrix(RBrace).Elements
	}
	if p.accept(Equals) {
		d.Default = p.value()
	}
	d.Extent = p.since(d.Name.Start)
	return d
}
