package syntax

import "slices"

// These build the fixes of quirks from the tokens that the parser has passed.

// passedSince returns the tokens, trivia included, from an offset up to the next token of the grammar.
func (p *parser) passedSince(offset int) []Token {
	first := p.index
	for first > 0 && p.tokens[first-1].Start >= offset {
		first--
	}
	return p.tokens[first:p.index]
}

// endOfCodeBefore returns the end of the last written token of the grammar that ends by an offset.
func (p *parser) endOfCodeBefore(offset int) int {
	for _, t := range slices.Backward(p.tokens[:p.index]) {
		if !t.Trivia && !t.Implied() && t.End <= offset {
			return t.End
		}
	}
	return offset
}

// oneSeparator makes the separators since an offset count as one. After a ";"
// Nelson passes over all of them but commas and continuations.
func (p *parser) oneSeparator(offset int) []Edit {
	var fix []Edit
	passed := p.passedSince(offset)
	if len(passed) == 0 || passed[0].Kind != Semicolon {
		fix = append(fix, Insert(offset, ";"))
	}
	for _, t := range passed {
		switch t.Kind {
		case Comma:
			fix = append(fix, Edit{t.Extent, ""})
		case Continuation:
			fix = append(fix, Edit{Extent{t.Start, t.Start + 3}, "% "})
		}
	}
	return fix
}

// noSeparator removes the separators since an offset, and continues the lines.
func (p *parser) noSeparator(offset int) (fix []Edit) {
	continued := false
	for _, t := range p.passedSince(offset) {
		switch {
		case t.Kind == Semicolon:
			fix = append(fix, Edit{t.Extent, ""})
		case !continued && (t.Kind == Comment || t.Kind == Newline):
			fix = append(fix, Insert(t.Start, "..."))
		}
		continued = t.Kind == Comment || t.Kind == Continuation
	}
	return fix
}

// skipsOutput reports whether the next token is the "~" of "[~ k] = …".
func (p *parser) skipsOutput() bool {
	tilde := p.tok
	if p.outputsUntil < tilde.Start {
		p.findOutputs()
	}
	return p.inOutputs && isBlank(p.src[min(tilde.End, len(p.src)-1)])
}

// findOutputs looks past the outermost open bracket for "=".
func (p *parser) findOutputs() {
	i := p.index
	for p.tokens[i].Nested {
		i++
	}
	p.outputsUntil = p.tokens[i].Start
	p.inOutputs = p.tokens[i].Kind == RBracket && p.tokens[p.after(i)].Kind == Equals
}
