package syntax

import "strings"

// lexer splits source into tokens. Nelson decides what a blank, a quote and a
// bare word mean from the tokens before them, so all of that state is here.
type lexer struct {
	*errorList
	reading
	commands
	src    string
	pos    int
	tokens []Token

	last     Kind // of the last token that is not trivia
	lastEnd  int
	touching bool // nothing lies between that token and pos
	// fresh holds at the start of a statement or a row, where further
	// separators and comments are trivia.
	fresh          bool
	blanksSeparate bool
	brackets       []bracket
	inHead         bool // between a keyword such as "if" and its statements
	afterParams    bool // the last bracket closed the parameters of "@(…)"

	blocks       int // opened and not yet closed
	inClass      bool
	declaring    bool // in a block of declarations, which has no commands
	debugCommand bool // "dbstop in file>local" keeps ">" in the name
}

type bracket struct {
	kind           Kind
	blanksSeparate bool // outside the bracket
	holdsParams    bool
}

func scan(src string, errs *errorList, how reading) *lexer {
	l := &lexer{errorList: errs, reading: how, src: src, fresh: !how.midLine, last: Newline, tokens: make([]Token, 0, len(src)/6+8)}
	// The parser refuses such depth, and so does Nelson, so the rest need not be read.
	for l.pos < len(src) && len(l.brackets) < 2*MaxNesting {
		l.next()
	}
	l.brackets = nil
	if !l.fresh {
		l.emit(Newline, 0)
	}
	l.emit(EOF, 0)
	return l
}

// at returns the byte at an offset, or 0 outside the source.
func (l *lexer) at(i int) byte {
	if i < 0 || i >= len(l.src) {
		return 0
	}
	return l.src[i]
}

func (l *lexer) hasAt(i int, prefix string) bool { return strings.HasPrefix(l.src[i:], prefix) }

func (l *lexer) skip(i int, class func(byte) bool) int {
	for i < len(l.src) && class(l.src[i]) {
		i++
	}
	return i
}

// newlineAt returns the width of the line break at an offset, or 0.
func (l *lexer) newlineAt(i int) int {
	switch {
	case l.at(i) == '\n':
		return 1
	case l.at(i) == '\r' && l.at(i+1) == '\n':
		return 2
	}
	return 0
}

// lineEnd returns the offset of the next line break, or of the end of input.
func (l *lexer) lineEnd(i int) int {
	n := strings.IndexByte(l.src[i:], '\n')
	if n < 0 {
		return len(l.src)
	}
	if n > 0 && l.src[i+n-1] == '\r' {
		n--
	}
	return i + n
}

// ahead returns the extent of the next n bytes.
func (l *lexer) ahead(n int) Extent { return Extent{l.pos, l.pos + n} }

func (l *lexer) emit(kind Kind, width int) {
	l.tokens = append(l.tokens, Token{Extent: l.ahead(width), Kind: kind, Nested: len(l.brackets) > 0, BlanksSeparate: l.blanksSeparate})
	l.pos += width
	l.last, l.lastEnd, l.touching, l.fresh = kind, l.pos, true, false
	l.inHead = l.inHead && (len(l.brackets) > 0 || !kind.endsStatement())
}

func (l *lexer) emitTrivia(kind Kind, width int) {
	l.tokens = append(l.tokens, Token{Extent: l.ahead(width), Kind: kind, Trivia: true, Nested: len(l.brackets) > 0})
	l.pos += width
}

func (l *lexer) next() {
	switch c := l.src[l.pos]; {
	case isBlank(c):
		l.pos = l.skip(l.pos, isBlank)
		l.gap()
	case isLetter(c) || c == '_':
		l.name()
	case isDigit(c) || c == '.' && isDigit(l.at(l.pos+1)):
		l.number()
	case l.newlineAt(l.pos) > 0:
		l.newline(false)
	case c == ';':
		l.separator(Semicolon, 1)
	case c == '%':
		l.comment()
	case c == '\'' && l.transposes():
		l.emit(Transpose, 1)
	case c == '\'' || c == '"':
		l.quoted(c)
	case c == '.' && l.hasAt(l.pos, "..."):
		l.continuation()
	default:
		l.punctuation(c)
	}
}

func (l *lexer) separator(kind Kind, width int) {
	if l.fresh {
		l.emitTrivia(kind, width)
		return
	}
	l.emit(kind, width)
	l.fresh, l.debugCommand = true, false
	if len(l.brackets) == 0 {
		l.blanksSeparate = false
	}
}

func (l *lexer) newline(afterComment bool) {
	width := l.newlineAt(l.pos)
	if len(l.brackets) > 0 && l.breakInBrackets(width) {
		return
	}
	if afterComment && !l.fresh {
		// Nelson 1.17 ends the statement here but resets none of its state.
		l.emit(Newline, width)
		return
	}
	l.separator(Newline, width)
}

// breakInBrackets handles a line break where a bracket is open, and reports
// whether it took the break. Brackets that will plainly never close are given
// up, so that one slip does not spoil the rest of the file.
func (l *lexer) breakInBrackets(width int) bool {
	next := l.skip(l.pos+width, isBlank)
	inParens := l.brackets[len(l.brackets)-1].kind == LParen
	finished := l.last == Semicolon || l.last.EndsValue() && l.at(next) != ')'
	switch {
	case l.looksLikeStatement(next), inParens && finished:
		l.blanksSeparate, l.fresh = false, false
		l.brackets = l.brackets[:0]
	case inParens:
		l.report(Malformed, l.ahead(0), "a line break inside parentheses needs `...` before it")
		l.emitTrivia(Newline, width)
		return true
	}
	return false
}

func (l *lexer) looksLikeStatement(i int) bool {
	end := l.skip(i, isNameByte)
	if end == i {
		return false
	}
	after := l.skip(end, isBlank)
	if kind, ok := keywords[l.src[i:end]]; ok {
		return kind != End || l.nothingLeftOnLine(after)
	}
	return l.last != Comma && l.at(after) == '=' && l.at(after+1) != '='
}

func (l *lexer) nothingLeftOnLine(i int) bool {
	return i == len(l.src) || l.src[i] == '%' || l.src[i] == '#' || l.newlineAt(i) > 0
}

func (l *lexer) comment() {
	if l.at(l.pos+1) != '{' {
		l.lineComment()
		return
	}
	if l.matlab {
		l.matlabComment()
		return
	}
	// Unlike MATLAB's, these may start and end anywhere, and do not nest.
	width := len(l.src) - l.pos
	if n := strings.Index(l.src[l.pos+2:], "%}"); n >= 0 {
		width = n + 4
	}
	l.emitTrivia(BlockComment, width)
	l.gap()
}

func (l *lexer) lineComment() {
	l.emitTrivia(Comment, l.lineEnd(l.pos)-l.pos)
	if l.pos < len(l.src) {
		l.newline(true)
	}
}

func (l *lexer) continuation() {
	switch end := l.lineEnd(l.pos); {
	case l.declaring && !l.inClass:
		l.report(Quirk, l.ahead(3), "Nelson 1.x reads an arguments block line by line; keep each declaration on one line")
	case end == len(l.src):
		l.report(Quirk, l.ahead(3), "Nelson 1.x needs a line after `...`", Edit{l.ahead(3), "%"})
	}
	l.emitTrivia(Continuation, l.lineEnd(l.pos)-l.pos)
	if width := l.newlineAt(l.pos); width > 0 {
		l.emitTrivia(Newline, width)
	}
	l.fresh = false
	l.gap()
}

// gap follows blanks, a continuation or a block comment, and inserts the comma
// that they imply between two values.
func (l *lexer) gap() {
	first := l.touching
	l.touching = false
	if !first || !l.blanksSeparate || !l.last.EndsValue() {
		return
	}
	separates := (l.last != Transpose || !l.lastWasDotted()) && l.startsElement(l.pastContinuation(l.pos))
	if l.matlab && (l.last != RParen || !l.afterParams) {
		separates = l.matlabSeparates(separates)
	}
	if separates {
		l.emit(Comma, 0)
	}
}

func (l *lexer) lastWasDotted() bool {
	i := len(l.tokens) - 1
	for l.tokens[i].Trivia {
		i--
	}
	return l.src[l.tokens[i].Start] == '.'
}

// pastContinuation finds the text that follows any "..." at i. Like Nelson, it
// takes a remark without "%" after the dots for that text.
func (l *lexer) pastContinuation(i int) int {
	if !l.hasAt(i, "...") {
		return i
	}
	for {
		switch c := l.at(i); {
		case isBlank(c) || c == '\r' || c == '\n':
			i++
		case c == '%':
			i = l.lineEnd(i)
		case l.hasAt(i, "..."):
			i += 3
		default:
			return i
		}
	}
}

func (l *lexer) startsElement(i int) bool {
	switch c, next := l.at(i), l.at(i+1); c {
	case '(', '[', '{', '\'':
		return true
	case '+', '-':
		return !isBlank(next)
	case '~':
		return next != '='
	case '.':
		return isDigit(next)
	case '"':
		return l.last == String
	default:
		return isAlnum(c)
	}
}

func (l *lexer) transposes() bool {
	return transposesAfter(l.at(l.pos-1)) || l.touching && (l.last == Transpose || l.last == Name)
}

// transposesAfter reports whether Nelson takes a quote after c for a transpose.
func transposesAfter(c byte) bool {
	return isAlnum(c) || c == ')' || c == ']' || c == '}' || c == '.'
}

// quoted reads a string. Nelson lets one run over several lines, so a missing
// quote would pair with the first quote of the next string. What follows the
// supposed end tells the two apart.
func (l *lexer) quoted(quote byte) {
	kind := Chars
	if quote == '"' {
		kind = String
	}
	if end := l.stringEnd(quote); end > 0 {
		if !strings.Contains(l.src[l.pos:end], "\n") || l.canFollowString(l.skip(end, isBlank)) {
			l.emit(kind, end-l.pos)
			return
		}
	}
	q, rest := string(quote), Extent{l.pos, l.lineEnd(l.pos)}
	l.report(Malformed, rest, "this string is not closed: end it with "+q+" (a quote inside it is written "+q+q+")")
	l.brackets, l.blanksSeparate = l.brackets[:0], false
	l.emit(kind, rest.End-l.pos)
}

// stringEnd returns the offset after the closing quote, or 0 if there is none.
func (l *lexer) stringEnd(quote byte) int {
	for i := l.pos + 1; ; i++ {
		n := strings.IndexByte(l.src[i:], quote)
		if n < 0 {
			return 0
		}
		if i += n + 1; l.at(i) != quote {
			return i
		}
	}
}

func (l *lexer) canFollowString(i int) bool {
	if i == len(l.src) || l.newlineAt(i) > 0 || l.hasAt(i, "...") || l.hasAt(i, "% ") {
		return true
	}
	return strings.IndexByte(";,)]}", l.src[i]) >= 0
}
