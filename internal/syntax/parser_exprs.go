package syntax

// value parses an expression that is read, not assigned to.
func (p *parser) value() Expr {
	x := p.expr()
	p.checkTildes(x)
	return x
}

// checkTildes refuses "[~, x]" anywhere but before "=".
func (p *parser) checkTildes(x Expr) {
	m, ok := x.(*Matrix)
	if !ok {
		return
	}
	for _, e := range m.Elements {
		if l, ok := e.(*Literal); ok && l.Kind == Not {
			p.fail(Malformed, l.Extent, "a lone `~` only stands for an unwanted output, as in `[~, i] = max(x)`")
		}
	}
}

func (p *parser) expr() Expr { return p.binary(OrOr) }

// binary parses operators at least as tight as loosest. Kinds are declared in
// order of precedence.
func (p *parser) binary(loosest Kind) Expr {
	x := p.unary()
	for level := p.tok.Kind; level.IsBinary() && level >= loosest; level = p.tok.Kind {
		b := &Binary{Operands: append(make([]Expr, 0, 2), x)}
		for p.tok.Kind == level {
			b.Ops = append(b.Ops, p.advance())
			b.Operands = append(b.Operands, p.binary(level+1))
		}
		b.Extent = p.since(x.Bounds().Start)
		x = b
	}
	return x
}

func (p *parser) unary() Expr {
	p.descend()
	defer p.ascend()
	if p.tok.Kind == Sign || p.tok.Kind == Not {
		op := p.advance()
		x := p.binary(Power)
		return &Unary{p.since(op.Start), op, x}
	}
	x := p.operand()
	if p.tok.Kind == Transpose {
		for p.tok.Kind == Transpose {
			if t := p.advance(); p.text(t) == "'" && !transposesAfter(p.src[t.Start-1]) {
				p.quirk(t.Extent, "Nelson 1.x reads this quote as the start of a string; put the value in parentheses to transpose it",
					Wrap(Extent{x.Bounds().Start, t.Start}, "(", ")")...)
			}
		}
		x = &Transposed{p.since(x.Bounds().Start), x}
	}
	return x
}

func (p *parser) operand() Expr {
	switch t := p.tok; t.Kind {
	case Name:
		return p.ref()
	case Number, Chars, String, EndIndex:
		p.advance()
		return &Literal{t.Extent, t.Kind}
	case LParen:
		p.advance()
		x := p.value()
		p.closer(t, RParen)
		return &Paren{p.since(t.Start), x}
	case LBracket:
		return p.matrix(RBracket)
	case LBrace:
		return p.matrix(RBrace)
	case At:
		return p.handle()
	case Question:
		if p.inClass {
			p.advance()
			p.qualified(p.ident("a class's name"))
			return &Literal{p.since(t.Start), Question}
		}
	}
	p.expected("a value")
	return &Literal{Extent{p.tok.Start, p.tok.Start}, Illegal}
}

func (p *parser) ref() *Ref {
	r := &Ref{Name: p.ident("a name")}
	for {
		step := Step{Extent: p.tok.Extent, Kind: p.tok.Kind}
		switch {
		case p.tok.Kind == LParen:
			step.Args = p.arguments(RParen, p.previous.Kind == Name)
		case p.tok.Kind == LBrace:
			step.Args = p.arguments(RBrace, false)
		case p.tok.Kind == Dot:
			step.Field, step.Args = p.field()
		case p.tok.Kind == At && p.inClass && p.tok.Start == p.previous.End:
			p.advance() // method@Superclass
			p.ident("a class's name")
			step.Kind = Dot
		default:
			r.Extent = p.since(r.Name.Start)
			return r
		}
		step.Extent = p.since(step.Start)
		r.Steps = append(r.Steps, step)
	}
}

func (p *parser) field() (name string, computed []Expr) {
	p.advance()
	opener := p.tok
	if !p.accept(LParen) {
		return p.ident("a field's name").Text, nil
	}
	computed = []Expr{p.value()}
	p.closer(opener, RParen)
	return "", computed
}

func (p *parser) arguments(closer Kind, allowNames bool) []Expr {
	opener := p.advance()
	var args []Expr
	for more := p.tok.Kind != RParen || closer != RParen; more; more = p.accept(Comma) {
		args = append(args, p.argument(allowNames))
	}
	p.closer(opener, closer)
	return args
}

func (p *parser) argument(allowNames bool) Expr {
	t := p.tok
	switch {
	case t.Kind == Colon:
		p.advance()
		return &Literal{t.Extent, Colon}
	case t.Kind == Name && allowNames && p.peek().Kind == Equals:
		p.advance()
		p.advance()
		value := p.value()
		return &Named{p.since(t.Start), value}
	case t.Kind == Product && p.text(t) == "/" && p.peek().Kind == Name:
		// Nelson's grammar still has the keyword argument "/name = value".
		p.advance()
		p.advance()
		named := &Named{}
		if p.accept(Equals) {
			named.Value = p.value()
		}
		named.Extent = p.since(t.Start)
		return named
	}
	return p.value()
}

func (p *parser) handle() Expr {
	at := p.advance()
	if p.tok.Kind != LParen {
		name := p.ident("a function's name or `(`")
		if p.tok.Kind == Dot {
			name = p.qualified(name)
			p.quirk(name.Extent, "Nelson 1.x refuses a dotted name after `@`; wrap the call in `@(…)`",
				Wrap(name, "(varargin)", "(varargin{:})")...)
		}
		return &Handle{p.since(at.Start), name}
	}
	params := p.parameters(RParen)
	split := p.tok.Implied() && p.accept(Comma)
	l := &Lambda{Params: params, Body: p.value()}
	l.Extent = p.since(at.Start)
	if split {
		p.quirk(l.Extent, "here Nelson 1.x reads the space after `@(…)` as a comma; put the anonymous function in parentheses", Wrap(l, "(", ")")...)
	}
	return l
}

func (p *parser) matrix(closer Kind) *Matrix {
	opener := p.advance()
	m := &Matrix{Cell: closer == RBrace}
	padded := p.rowBreak()
	if padded && p.tok.Kind == closer {
		p.quirk(opener.Extent, "Nelson 1.x refuses empty brackets with a line break or `;` inside", p.noSeparator(opener.End)...)
	}
	for p.tok.Kind != closer {
		m.Elements = append(m.Elements, p.element(closer))
		if !p.elementSeparator(closer) {
			break
		}
	}
	padded = padded || p.previous.Kind == Newline || p.previous.Kind == Semicolon
	p.closer(opener, closer)
	m.Extent = p.since(opener.Start)
	if padded && p.tok.Kind == Equals {
		p.fail(Malformed, m.Extent, "a list of outputs continues on another line only after `...`")
	}
	return m
}

func (p *parser) element(closer Kind) Expr {
	if next := p.tok; next.Kind == Not && closer == RBracket {
		if k := p.peek().Kind; k == Comma || k == RBracket || p.matlab && p.skipsOutput() {
			if p.previous.Implied() {
				p.quirk(next.Extent, "Nelson 1.x needs a comma before `~`", Insert(p.endOfCodeBefore(next.Start), ","))
			}
			return &Literal{p.advance().Extent, Not}
		}
	}
	return p.value()
}

// elementSeparator reports whether another element, or the closer, may follow.
func (p *parser) elementSeparator(closer Kind) bool {
	switch t := p.tok; t.Kind {
	case Comma:
		p.advance()
		if p.rowBreak() || p.tok.Kind == closer {
			p.quirk(t.Extent, "Nelson 1.x refuses a comma at the end of a row; drop it, or continue the row with `...`", Edit{t.Extent, ""})
		}
		return true
	case Name, Number, Chars, String, At, LBracket, LBrace, LParen, Not:
		if t.Start == p.previous.End {
			return false
		}
		if !p.failed {
			p.reportFix(Quirk, Extent{p.previous.End, p.previous.End}, "Nelson 1.x needs a comma between these two elements", ",")
		}
		return true
	}
	return p.rowBreak()
}

// rowBreak takes the separators between two rows, and reports whether there were any.
func (p *parser) rowBreak() bool {
	count, before := 0, p.previous
	var second Token
	for ; p.tok.Nested && (p.tok.Kind == Newline || p.tok.Kind == Semicolon); count++ {
		if t := p.advance(); count == 1 {
			second = t
		}
	}
	if count > 1 {
		var fix []Edit
		if before.Kind != Comma && (!before.Kind.IsOpener() || !p.tok.Kind.IsCloser()) { // those have fixes that come first
			fix = p.oneSeparator(before.End)
		}
		p.quirk(second.Extent, "in brackets, Nelson 1.x refuses an empty or comment line after a row that ends in a comment; end that row with `;` before its comment", fix...)
	}
	return count > 0
}

var closerText = map[Kind]string{RParen: "`)`", RBracket: "`]`", RBrace: "`}`"}

func (p *parser) closer(opener Token, kind Kind) {
	switch k := p.tok.Kind; {
	case k == kind:
		p.advance()
	case k.endsStatement() && k != Comma:
		p.fail(Malformed, opener.Extent, "this "+Quote(p.text(opener))+" has no "+closerText[kind])
	case k == Equals:
		p.fail(Malformed, p.tok.Extent, "`=` assigns; to compare, write `==`")
	default:
		p.expected(closerText[kind])
	}
}
