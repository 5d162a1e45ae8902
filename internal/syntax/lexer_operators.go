package syntax

import (
	"fmt"
	"unicode/utf8"
)

var singleByteKinds = [utf8.RuneSelf]Kind{
	'=': Equals, '.': Dot, '@': At, '?': Question, '~': Not,
	'|': Or, '&': And, '<': Compare, '>': Compare, ':': Colon,
	'+': Sign, '-': Sign, '*': Product, '/': Product, '\\': Product, '^': Power,
}

func (l *lexer) punctuation(c byte) {
	switch c {
	case ',':
		l.emit(Comma, 1)
		l.blanksSeparate = l.blanksSeparate && len(l.brackets) > 0
	case '(':
		l.open(LParen)
	case '[':
		l.open(LBracket)
	case '{':
		l.open(LBrace)
	case ')':
		l.close(RParen)
	case ']':
		l.close(RBracket)
	case '}':
		l.close(RBrace)
	default:
		l.operator(c)
	}
}

func (l *lexer) open(kind Kind) {
	holdsParams := l.last == At
	l.emit(kind, 1)
	l.brackets = append(l.brackets, bracket{kind, l.blanksSeparate, holdsParams})
	l.blanksSeparate = kind != LParen
}

// close pops a bracket of any shape: the parser reports a mismatch.
func (l *lexer) close(kind Kind) {
	if n := len(l.brackets) - 1; n >= 0 {
		l.blanksSeparate, l.afterParams = l.brackets[n].blanksSeparate, l.brackets[n].holdsParams
		l.brackets = l.brackets[:n]
	}
	l.emit(kind, 1)
}

func (l *lexer) operator(c byte) {
	if l.foreignOperator(c) {
		return
	}
	switch pair := l.src[l.pos:min(l.pos+2, len(l.src))]; pair {
	case ".*", "./", `.\`:
		l.emit(Product, 2)
	case ".^":
		l.emit(Power, 2)
	case ".'":
		l.emit(Transpose, 2)
	case "==", "~=", "!=", "<>", "<=", ">=":
		l.emit(Compare, 2)
	case "||":
		l.emit(OrOr, 2)
	case "&&":
		l.emit(AndAnd, 2)
	case "+=", "-=", "*=", "/=", "^=", "|=", "&=":
		l.emit(Update, 2)
	default:
		if c < utf8.RuneSelf && singleByteKinds[c] != Illegal {
			l.emit(singleByteKinds[c], 1)
			return
		}
		l.illegal()
	}
}

// foreignOperator reads another language's punctuation as what it meant.
func (l *lexer) foreignOperator(c byte) bool {
	next := l.at(l.pos + 1)
	switch {
	case c == '#':
		l.reportFix(Foreign, l.ahead(1), "`#` does not start a comment in Nelson; write `%`", "%")
		l.lineComment()
	case c == '/' && next == '/':
		l.report(Foreign, l.ahead(2), "`//` is not Nelson; start a comment with `%`, and write `floor(a / b)` for whole division")
		l.lineComment()
	case c == '!' && next != '=' && l.matlab && l.startsStatement():
		l.shellCommand()
	case c == '!' && next != '=' && l.fresh && len(l.brackets) == 0:
		l.report(Foreign, l.ahead(1), "`!` is not Nelson; write `system('command')` to run a command, or `~` for not")
		l.lineComment()
	case c == '!' && next != '=':
		l.reportFix(Foreign, l.ahead(1), "`!` is not Nelson; write `~` for not", "~")
		l.emit(Not, 1)
	case c == '*' && next == '*':
		l.reportFix(Foreign, l.ahead(2), "`**` is not Nelson; write `^`, or `.^` for each element", "^")
		l.emit(Power, 2)
	case c == '.' && (next == '*' || next == '/' || next == '^') && l.at(l.pos+2) == '=':
		l.emit(Update, 3)
	case c == '.' && l.hasAt(l.pos, ".**"):
		l.reportFix(Foreign, l.ahead(3), "`.**` is not Nelson; write `.^`", ".^")
		l.emit(Power, 3)
	default:
		return false
	}
	return true
}

// lookalikes are what word processors and web pages put in place of ASCII.
var lookalikes = map[rune]string{
	'‘': "'", '’': "'", '“': `"`, '”': `"`, '−': "-", '–': "-", '×': "*", '…': "...",
	'≤': "<=", '≥': ">=", '≠': "~=", '\u00a0': " ", '\u202f': " ",
}

func (l *lexer) illegal() {
	r, width := utf8.DecodeRuneInString(l.src[l.pos:])
	message := fmt.Sprintf("%#U may only appear in a string or a comment", r)
	plain := lookalikes[r]
	switch {
	case plain != "":
		message += fmt.Sprintf("; write the plain %q", plain)
	case r == '\r':
		message = bareReturnMessage
	}
	l.reportFix(Malformed, l.ahead(width), message, plain)
	l.emit(Illegal, width)
}

const bareReturnMessage = "a line ends in a bare carriage return, which Nelson does not take for a line break; save the file with LF or CRLF line ends"
