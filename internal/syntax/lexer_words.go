package syntax

import (
	"fmt"
	"strings"
)

// maxNameLength is Nelson's namelengthmax.
const maxNameLength = 4096

func (l *lexer) name() {
	end := l.skip(l.pos, isNameByte)
	if l.debugCommand && l.at(end) == '>' {
		end = l.skip(end+1, isNameByte)
	}
	text := l.src[l.pos:end]
	if len(text) > maxNameLength {
		l.report(Malformed, l.ahead(len(text)), fmt.Sprintf("a name may have at most %d characters", maxNameLength))
	}
	if kind := l.classify(text, end); kind != Name {
		l.keyword(kind, len(text))
		return
	}
	if !l.nelsonCommands && l.startsStatement() && l.command(end) {
		return
	}
	takesPath := l.fresh && l.takesPath(text, end)
	if takesPath && l.matlab && !l.inCommand() {
		takesPath = false
		l.pathNamed(end)
	}
	l.emit(Name, len(text))
	if len(l.brackets) > 0 || l.declaring {
		return
	}
	// Outside brackets, blanks after a name never imply a comma, and a letter
	// after them starts the argument of a command.
	l.pos = l.skip(l.pos, isBlank)
	l.touching = l.touching && (l.pos == end || l.hasAt(l.pos, "..."))
	switch {
	case l.matlab && l.endsAfterName(text):
		l.differs(Blanks, Extent{end, l.pos}, "Nelson 1.x needs a comma after "+Quote(text)+" here", Insert(end, ","))
		l.emit(Comma, 0)
		l.blanksSeparate = false
	case takesPath || isLetter(l.at(l.pos)):
		l.word()
	}
}

func (l *lexer) takesPath(text string, end int) bool {
	if l.at(end) != ' ' || !TakesPath(text) {
		return false
	}
	next := l.skip(end, isBlank)
	if l.at(next) == '(' || l.nothingLeftOnLine(next) {
		return false
	}
	l.debugCommand = strings.HasPrefix(text, "db")
	return true
}

func (l *lexer) word() {
	end := l.skip(l.pos, func(c byte) bool { return c != ' ' && c != ',' && c != ';' && c != '\n' && c != '\r' })
	if end > l.pos {
		l.emit(Word, end-l.pos)
	}
}

func (l *lexer) classify(text string, end int) Kind {
	kind, reserved := keywords[text]
	switch {
	case reserved && l.last == Dot && l.touching:
		l.reportFix(Quirk, l.ahead(len(text)), fmt.Sprintf("Nelson 1.x refuses the keyword `%s` as a field name; write `.('%[1]s')`", text), "('"+text+"')")
		return Name
	case text == "end" && len(l.brackets) > 0:
		return EndIndex
	case text == "end" && (l.last == Func || l.last == Equals && (l.inClass || l.at(end) == '(' && l.lineStartsWith("function"))):
		return Name // a class may overload "end"
	case reserved:
		return kind
	case len(l.brackets) == 0 && l.last.endsStatement():
		return l.contextualKeyword(text, l.skip(end, isBlank))
	}
	return Name
}

// contextualKeyword recognises the words that are keywords only at the start
// of a statement. The text after the word starts at next.
func (l *lexer) contextualKeyword(text string, next int) Kind {
	alone := l.nothingLeftOnLine(next)
	header := alone || l.at(next) == '('
	inClassBody := l.inClass && l.blocks == 1
	switch text {
	case "arguments":
		if header && !l.declaring {
			return Declare
		}
		if isBlank(l.at(next-1)) && l.fresh {
			l.report(Quirk, l.ahead(len(text)), "Nelson 1.x takes a line that starts with `arguments` for an arguments block; rename the variable",
				Edit{Extent{l.pos + len(text), next}, ""})
		}
	case "properties", "events", "enumeration":
		if header && inClassBody {
			return Declare
		}
	case "methods":
		if header && inClassBody {
			return Methods
		}
	case "classdef":
		if l.blocks == 0 && (isLetter(l.at(next)) || l.at(next) == '(') {
			return Classdef
		}
	case "endif", "endfor", "endparfor", "endwhile", "endswitch", "end_try_catch":
		if alone || l.at(next) == ';' || l.at(next) == ',' {
			l.reportFix(Foreign, l.ahead(len(text)), "`"+text+"` is not Nelson; write `end`", "end")
			return End
		}
	case "elif", "elsif":
		if l.blocks > 0 && !alone && l.at(next) != '=' && isBlank(l.at(next-1)) {
			l.reportFix(Foreign, l.ahead(len(text)), "`"+text+"` is not Nelson; write `elseif`", "elseif")
			return Elseif
		}
	}
	return Name
}

func (l *lexer) keyword(kind Kind, width int) {
	switch kind {
	case If, Elseif, For, While, Case:
		// This is how "if (x) disp(1), end" does without a comma.
		l.blanksSeparate = true
	case Classdef:
		l.inClass = true
	case Declare:
		l.declaring = true
	case End:
		if l.declaring && !l.inClass && !l.nothingLeftOnLine(l.skip(l.pos+width, isBlank)) {
			l.report(Quirk, l.ahead(width), "Nelson 1.x needs the `end` of an arguments block alone on its line", l.dropLastSeparator(l.pos+width)...)
		}
		l.blocks--
		l.declaring = false
	}
	if kind.OpensBlock() {
		l.blocks++
	}
	l.emit(kind, width)
	l.inHead = kind == If || kind == Elseif || kind == For || kind == While || kind == Case || kind == Switch
}

// dropLastSeparator removes a "," or ";" at i, if only that is left on the line.
func (l *lexer) dropLastSeparator(i int) []Edit {
	i = l.skip(i, isBlank)
	if c := l.at(i); (c == ',' || c == ';') && l.nothingLeftOnLine(l.skip(i+1, isBlank)) {
		return []Edit{{Extent{i, i + 1}, ""}}
	}
	return nil
}

func (l *lexer) number() {
	if l.radixNumber() {
		return
	}
	end := l.skip(l.pos, isDigit)
	digitsEnd := end
	switch {
	case l.hasAt(end, "..."):
		l.reportFix(Quirk, Extent{end, end}, "Nelson 1.x needs a space between a number and `...`", " ")
	case l.matlab && l.at(end) == '.' && strings.IndexByte(`*/\^'`, l.at(end+1)) >= 0:
	case l.at(end) == '.':
		// The dot goes to the number even before an operator: "1./x" is "1. / x".
		end = l.skip(end+1, isDigit)
	}
	if c := l.at(end) | 0x20; c == 'e' || c == 'd' {
		end++
		if l.at(end) == '+' || l.at(end) == '-' {
			end++
		}
		if !isDigit(l.at(end)) {
			l.report(Malformed, Extent{l.pos, end}, "this number's exponent has no digits")
		}
		end = l.skip(end, isDigit)
	}
	suffix := l.typeSuffix(end)
	if strings.HasPrefix(suffix, "u") && (end != digitsEnd || l.at(l.pos-1) == '-') {
		l.report(Malformed, Extent{l.pos, end + len(suffix)}, "an unsigned literal must be a whole number with no `-` directly before it")
	}
	end += len(suffix)
	if c := l.at(end); (c == 'i' || c == 'j') && (suffix == "" || suffix[0] == 'f') {
		end++
	}
	l.emit(Number, end-l.pos)
}

func (l *lexer) typeSuffix(i int) string {
	if c := l.at(i); c != 'f' && c != 'i' && c != 'u' {
		return ""
	}
	for _, suffix := range [...]string{"f32", "f64", "i8", "i16", "i32", "i64", "u8", "u16", "u32", "u64"} {
		if l.hasAt(i, suffix) {
			return suffix
		}
	}
	return ""
}

func (l *lexer) radixNumber() bool {
	radix := l.at(l.pos+1) | 0x20
	if l.src[l.pos] != '0' || radix != 'x' && radix != 'b' || !isAlnum(l.at(l.pos+2)) {
		return false
	}
	end := l.skip(l.pos, isAlnum)
	call := "hex2dec('" + l.src[l.pos+2:end] + "')"
	if radix == 'b' {
		call = "bin2dec('" + l.src[l.pos+2:end] + "')"
	}
	l.report(Quirk, Extent{l.pos, end}, "Nelson 1.x has no literals like "+Quote(l.src[l.pos:end])+"; write the number in decimal, or "+Quote(call))
	l.emit(Number, end-l.pos)
	return true
}

func (l *lexer) lineStartsWith(word string) bool {
	return l.hasAt(l.skip(strings.LastIndexByte(l.src[:l.pos], '\n')+1, isBlank), word)
}
