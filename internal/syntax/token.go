// Package syntax reads Nelson source: a lossless lexer, and a parser that
// recovers from errors.
//
// Where Nelson 1.17 gives code a meaning, this package gives it the same one,
// oddities included. Code that is sound MATLAB but that Nelson 1.17 refuses is
// parsed too, and reported with a [Cause] of its own. Commands follow MATLAB's
// rule, and [ParseMATLAB] follows MATLAB wherever the two differ.
package syntax

// Kind classifies a token.
type Kind uint8

// The kinds of token. Blanks are not tokens: they are the gaps between them.
const (
	Illegal Kind = iota
	EOF
	Comment
	BlockComment
	Continuation // "..." and the rest of its line
	Newline
	Semicolon
	Comma

	Name
	Number
	Chars    // 'text'
	String   // "text"
	Word     // an unquoted argument in command syntax
	EndIndex // "end" inside brackets

	LParen
	RParen
	LBracket
	RBracket
	LBrace
	RBrace

	Equals
	Update // "+=" and its kin, which Nelson lacks
	Dot
	At
	Question
	Not
	Transpose

	// Binary operators, from the loosest to the tightest.
	OrOr
	AndAnd
	Or
	And
	Compare
	Colon
	Sign
	Product
	Power

	// Keywords that open a block.
	If
	For
	While
	Switch
	Try
	Func
	Classdef
	Methods
	Declare // arguments, properties, events, enumeration

	// Keywords that divide or close a block.
	Elseif
	Else
	Case
	Otherwise
	Catch
	End

	// Keywords that are a whole statement.
	Break
	Continue
	Return
	Abort
	Keyboard
)

// IsKeyword reports whether k is a keyword that starts a statement or a clause.
func (k Kind) IsKeyword() bool { return k >= If }

// OpensBlock reports whether k starts a block that "end" closes.
func (k Kind) OpensBlock() bool { return k >= If && k <= Declare }

// DividesBlock reports whether k starts a further clause of a block.
func (k Kind) DividesBlock() bool { return k >= Elseif && k <= Catch }

// IsBinary reports whether k can stand between two operands.
func (k Kind) IsBinary() bool { return k >= OrOr && k <= Power }

// IsOpener reports whether k is an opening bracket of any shape.
func (k Kind) IsOpener() bool { return k == LParen || k == LBracket || k == LBrace }

// IsCloser reports whether k is a closing bracket of any shape.
func (k Kind) IsCloser() bool { return k == RParen || k == RBracket || k == RBrace }

// EndsValue reports whether an expression can end with k.
func (k Kind) EndsValue() bool {
	return k >= Name && k <= EndIndex || k.IsCloser() || k == Transpose
}

func (k Kind) endsStatement() bool {
	return k == Newline || k == Semicolon || k == Comma || k == EOF
}

// Extent is a half-open range of byte offsets.
type Extent struct{ Start, End int }

// Bounds makes every type that embeds an Extent a [Node].
func (e Extent) Bounds() Extent { return e }

// Token is one piece of the source. A Comma that a blank implies, as in
// "[1 2]", is a token of no width, and so is the Newline that ends the input.
type Token struct {
	Extent
	Kind Kind
	// Trivia marks what the grammar never sees: comments, continuations, and
	// separators that follow another.
	Trivia bool
	// Nested is set inside brackets.
	Nested bool
	// BlanksSeparate is set where a blank after this token may act as a comma.
	BlanksSeparate bool
}

// Implied reports whether the token has no text of its own.
func (t Token) Implied() bool { return t.Start == t.End }

var keywords = map[string]Kind{
	"if": If, "elseif": Elseif, "else": Else,
	"for": For, "parfor": For, "while": While,
	"switch": Switch, "case": Case, "otherwise": Otherwise,
	"try": Try, "catch": Catch,
	"function": Func, "end": End, "endfunction": End,
	"break": Break, "continue": Continue, "return": Return,
	"abort": Abort, "keyboard": Keyboard,
}

func isDigit(c byte) bool    { return '0' <= c && c <= '9' }
func isLetter(c byte) bool   { return 'a' <= c|0x20 && c|0x20 <= 'z' }
func isAlnum(c byte) bool    { return isLetter(c) || isDigit(c) }
func isNameByte(c byte) bool { return isAlnum(c) || c == '_' }
func isBlank(c byte) bool    { return c == ' ' || c == '\t' }
