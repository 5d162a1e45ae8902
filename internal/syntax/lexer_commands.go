package syntax

import (
	"slices"
	"strings"
)

// commands is the lexer's state for command syntax.
type commands struct {
	commandEnd int // of the last command that Nelson's own rules are left to read

	// variables are the names assigned in the function so far. Few statements
	// need them, so they are gathered on demand, from tokens[gathered:].
	variables map[string]bool
	gathered  int
}

func (l *lexer) startsStatement() bool {
	opens := l.last.endsStatement() || l.last == Else || l.last == Try || l.last == Otherwise
	return opens && len(l.brackets) == 0 && !l.declaring
}

func (l *lexer) inCommand() bool { return l.pos < l.commandEnd }

// command reads the statement whose first name ends at nameEnd, if it is a
// command by MATLAB's rule and Nelson would not pass the same words.
func (l *lexer) command(nameEnd int) bool {
	start, first := l.pos, l.skip(nameEnd, isBlank)
	if first == nameEnd || !l.startsWord(first) {
		return false
	}
	name := l.src[start:nameEnd]
	words := l.commandWords(first)
	if len(words) == 0 || l.isAssigned(name) || l.isVariable != nil && !isNameByte(l.src[first]) && l.isVariable(name) {
		return false
	}
	whole := Extent{start, words[len(words)-1].End}
	same, refused := l.nelsonReads(whole, words)
	if same || name == "global" || name == "persistent" || wordAdvice[l.src[first:words[0].End]] != "" && len(words) > 1 {
		l.commandEnd = whole.End
		return false
	}
	if refused || l.matlab {
		fix := commandAsCall(l.src, nameEnd, words)
		message := "Nelson 1.x does not take these words in a command; write "
		if !isNameByte(l.src[first]) {
			message = "Nelson 1.x reads this as arithmetic, not as a command; write "
		}
		l.differs(CommandWords, whole, message+Quote(applyWithin(l.src, whole, fix)), fix...)
	}
	l.emit(Name, len(name))
	for _, word := range words {
		for l.pos = l.skip(l.pos, isBlank); l.pos < word.Start; l.pos = l.skip(l.pos, isBlank) {
			l.emitTrivia(Continuation, l.lineEnd(l.pos)-l.pos)
			l.emitTrivia(Newline, l.newlineAt(l.pos))
		}
		l.emit(Word, word.End-word.Start)
	}
	l.touching = false
	return true
}

// startsWord is MATLAB's rule for what may follow a name and a blank in a
// command: anything but "=", "(", or an operator with a blank after it.
func (l *lexer) startsWord(i int) bool {
	if c := l.at(i); c == '(' || c == '=' && l.at(i+1) != '=' || c == ',' || c == ';' || l.nothingLeftOnLine(i) || l.hasAt(i, "...") {
		return false
	}
	end := l.skip(i, func(c byte) bool { return strings.IndexByte(`+-*/\^<>=~!&|:.`, c) >= 0 })
	switch operator := l.src[i:end]; {
	case operator == "++" || operator == "--":
		return isAlnum(l.at(end))
	case len(operator) > 1 && strings.IndexByte("+-*/^|&", operator[0]) >= 0 && operator[1] == '=':
		return false // Octave's "x +=1"
	default:
		isOperator := operator != "" && operator != ".." && !strings.Contains(operator, "../")
		return !isOperator || !isBlank(l.at(end)) || l.nothingLeftOnLine(l.skip(end, isBlank))
	}
}

// commandWords splits a command's text from i on. Quotes and brackets hold a
// word together. It returns nil if one of them is left open.
func (l *lexer) commandWords(i int) (words []Extent) {
	for {
		i = l.skip(i, isBlank)
		if l.hasAt(i, "...") && l.lineEnd(i) < len(l.src) {
			i = l.lineEnd(i)
			i += l.newlineAt(i)
			continue
		}
		end, closed := l.wordEnd(i)
		if !closed {
			return nil
		}
		if end == i {
			return words
		}
		words, i = append(words, Extent{i, end}), end
	}
}

func (l *lexer) wordEnd(start int) (end int, closed bool) {
	depth, quote := 0, byte(0)
	for end = start; end < len(l.src) && l.src[end] != '\n' && l.src[end] != '\r'; end++ {
		switch c := l.src[end]; {
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case c == '\'' && depth == 0, c == '"' && l.src[start] == '"':
			quote = c
		case c == '(' || c == '[' || c == '{':
			depth++
		case c == ')' || c == ']' || c == '}':
			depth--
		case c == '%' || l.hasAt(end, "..."), depth == 0 && (isBlank(c) || c == ',' || c == ';'):
			return end, depth == 0
		}
	}
	return end, depth == 0 && quote == 0
}

// WordValue is the text that a word of a command passes.
func WordValue(word string) string {
	quote := byte('\'')
	if word[0] == '"' {
		quote = '"'
	}
	var value []byte
	depth, quoted := 0, false
	for i := 0; i < len(word); i++ {
		c := word[i]
		switch {
		case c == quote && quoted && i+1 < len(word) && word[i+1] == quote:
			i++
		case c == quote && depth == 0:
			quoted = !quoted
			continue
		case !quoted && (c == '(' || c == '[' || c == '{'):
			depth++
		case !quoted && (c == ')' || c == ']' || c == '}'):
			depth--
		}
		value = append(value, c)
	}
	return string(value)
}

// nelsonReads tries a command on Nelson's own rules.
func (l *lexer) nelsonReads(whole Extent, words []Extent) (same, refused bool) {
	if c := l.at(whole.End); c == '%' || c == '\t' {
		whole.End++ // an unquoted word runs on over these
	}
	f := parse(l.src[whole.Start:whole.End]+"\n", reading{nelsonCommands: true, midLine: !l.fresh})
	if len(f.Errors) > 0 || len(f.Body) != 1 {
		return false, true
	}
	c, ok := f.Body[0].(*Command)
	return ok && slices.EqualFunc(c.Args, words, func(arg Ident, word Extent) bool {
		return arg.Text == l.src[word.Start:word.End] && !keepsQuotes(f, arg)
	}), false
}

// keepsQuotes reports whether Nelson passes the quotes of an argument on, as it does in "cd 'a'".
func keepsQuotes(f *File, arg Ident) bool {
	return f.Tokens[f.TokenAt(arg.Start)].Kind == Word && WordValue(arg.Text) != arg.Text && !TakesPath(f.Text(f.Tokens[0]))
}

// commandAsCall turns "clear -all" into "clear('-all')".
func commandAsCall(src string, nameEnd int, words []Extent) []Edit {
	edits := []Edit{{Extent{nameEnd, words[0].Start}, "("}}
	for i, word := range words {
		after := ","
		if i == len(words)-1 {
			after = ")"
		}
		edits = append(edits, Edit{word, CharsLiteral(WordValue(src[word.Start:word.End])) + after})
	}
	return edits
}

// isAssigned reports whether the function, or the script, has made a variable of name so far.
func (l *lexer) isAssigned(name string) bool {
	if l.variables == nil {
		l.variables = map[string]bool{}
	}
	var names []string // that the statement would assign
	declares := false
	for i, t := range l.tokens[l.gathered:] {
		switch text := l.src[t.Start:t.End]; {
		case t.Kind == Func:
			l.variables, declares = map[string]bool{}, true
		case text == "global" || text == "persistent":
			declares = true
		case declares && (t.Kind == Name || t.Kind == Word):
			l.variables[text] = true
		case t.Kind == Name && (i == 0 || l.tokens[l.gathered+i-1].Kind != Dot):
			names = append(names, text)
		case t.Kind == Equals && !t.Nested:
			for _, assigned := range names {
				l.variables[assigned] = true
			}
			names = names[:0]
		case t.Kind.endsStatement() && !t.Nested && !t.Trivia:
			names, declares = names[:0], false
		}
	}
	l.gathered = len(l.tokens)
	return l.variables[name]
}
