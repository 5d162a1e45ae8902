package syntax

import "strings"

// TakesPath reports whether a statement that starts with this name and a space
// is a command whatever follows, so that "cd .." works and "dir = 1" is no
// assignment.
func TakesPath(name string) bool {
	return name == "cd" || name == "ls" || name == "dir" || name == "dbstop" || name == "dbclear"
}

// StealsDot reports whether a number has taken the dot of the operator after
// it, as in "1./x".
func StealsDot(f *File, number, op Token) bool {
	return number.Kind == Number && number.End == op.Start && (op.Kind == Product || op.Kind == Power) &&
		f.Source[number.End-1] == '.' && f.Source[op.Start] != '.'
}

// LooksLikeCommand reports whether a statement is shaped like "clear -all",
// which is a command to MATLAB and a subtraction to Nelson 1.17.
func LooksLikeCommand(statement string) bool {
	name, rest, _ := strings.Cut(statement, " ")
	if name == "" || !isLetter(name[0]) || strings.ContainsFunc(name, func(r rune) bool { return r > 'z' || !isNameByte(byte(r)) }) {
		return false
	}
	rest = strings.TrimLeft(rest, " ")
	return len(rest) > 1 && (rest[0] == '-' || rest[0] == '/') && isLetter(rest[1])
}

// AsCall spells a command as a call: "clear -all" is "clear('-all')".
func AsCall(command string) string {
	words := strings.Fields(command)
	for i, word := range words[1:] {
		words[i+1] = "'" + strings.Trim(word, `'"`) + "'"
	}
	return words[0] + "(" + strings.Join(words[1:], ", ") + ")"
}
