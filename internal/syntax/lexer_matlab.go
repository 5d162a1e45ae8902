package syntax

import "strings"

// This file holds the places where MATLAB splits text into other tokens than
// Nelson 1.17 does. Each comes with the edits that make Nelson agree.

func (l *lexer) differs(topic Topic, at Extent, message string, fix ...Edit) {
	l.add(Error{at, Quirk, message, fix, topic})
}

// matlabComment reads from "%{". Only a marker that is alone on its line counts, and blocks nest.
func (l *lexer) matlabComment() {
	start, end := l.pos, l.lineEnd(l.pos)
	lineStart := strings.LastIndexByte(l.src[:start], '\n') + 1
	if line := strings.Trim(l.src[lineStart:end], " \t"); line != "%{" {
		if _, after, closed := strings.Cut(l.src[start+2:end], "%}"); !closed || strings.Trim(after, " \t") != "" {
			l.differs(BlockComments, l.ahead(2), "Nelson 1.x starts a block comment at `%{` even where it is not alone on its line; write `% {`", Insert(start+1, " "))
		}
		l.lineComment()
		return
	}
	var fix []Edit
	depth, cutShort := 1, false
	for depth > 0 && end < len(l.src) {
		lineStart = end + l.newlineAt(end)
		end = l.lineEnd(lineStart)
		line := l.src[lineStart:end]
		switch strings.Trim(line, " \t") {
		case "%{":
			depth++
			fix = append(fix, Insert(l.skip(lineStart, isBlank)+1, " "))
		case "%}":
			depth--
		}
		for i := lineStart; depth > 0 && i < end; i++ {
			if l.hasAt(i, "%}") {
				fix, cutShort = append(fix, Insert(i+1, " ")), true
			}
		}
	}
	if cutShort {
		l.differs(BlockComments, l.ahead(2), "Nelson 1.x ends this block comment at the first `%}`, nested or not, and runs the rest; write `% {` and `% }` inside it", fix...)
	}
	l.emitTrivia(BlockComment, end-start)
	l.gap()
}

// shellCommand reads "!ls -l".
func (l *lexer) shellCommand() {
	l.emit(Name, 1)
	l.emit(Word, l.lineEnd(l.pos)-l.pos)
}

// pathNamed passes over the blanks in "dir = 1".
func (l *lexer) pathNamed(nameEnd int) {
	name := Extent{l.pos, nameEnd}
	fix := Edit{Extent{nameEnd, l.skip(nameEnd, isBlank)}, ""}
	if isNameByte(l.at(fix.End)) || l.at(fix.End) == '\'' {
		fix.Text = "\t"
	}
	l.differs(PathNames, name, "Nelson 1.x reads a statement that starts with "+Quote(l.src[name.Start:name.End])+" and a space as a command; drop the space", fix)
}

// endsAfterName reports whether a statement starts after the name just read, as
// in "if ready disp(1), end", where Nelson sees a command.
func (l *lexer) endsAfterName(name string) bool {
	if l.inCommand() || !isLetter(l.at(l.pos)) {
		return false
	}
	next := l.src[l.pos:l.skip(l.pos, isNameByte)]
	_, isKeyword := keywords[next]
	return isKeyword || l.inHead && name != "not" && wordAdvice[next] == ""
}

// matlabSeparates reports whether the gap after a value acts as a comma, given whether it does to Nelson.
func (l *lexer) matlabSeparates(toNelson bool) bool {
	var continuations []int
	next := l.skip(l.lastEnd, isBlank)
	for l.hasAt(next, "...") {
		continuations = append(continuations, next)
		next = l.lineEnd(next)
		next = l.skip(next+l.newlineAt(next), isBlank)
	}
	c := l.at(next)
	isSign := c == '+' || c == '-'
	separates := l.startsElement(next) || c == '"' || c == '@' || c == '_'
	if len(l.brackets) == 0 {
		separates = separates && !isSign && (toNelson || l.inHead)
	}
	switch {
	case separates == toNelson:
	case separates:
		l.differs(Blanks, Extent{l.lastEnd, l.lastEnd}, "Nelson 1.x needs a comma between these two elements", Insert(l.lastEnd, ","))
	case isSign && l.startsElement(next):
		l.differs(Blanks, Extent{next, next + 1}, "here Nelson 1.x ends the expression at the space before `"+string(c)+"`; put a space after it too", Insert(next+1, " "))
	default:
		var fix []Edit
		for _, at := range continuations {
			if l.nothingLeftOnLine(next) {
				fix = append(fix, Edit{Extent{at, at + 3}, "%"})
			} else if remark := l.skip(at+3, isBlank); !l.nothingLeftOnLine(remark) {
				fix = append(fix, Insert(remark, "% "))
			}
		}
		l.differs(Blanks, Extent{l.lastEnd, l.lastEnd}, "Nelson 1.x takes the text that follows `...` for another element; start a remark there with `%`", fix...)
	}
	return separates
}
