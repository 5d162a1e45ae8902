package syntax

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

// CatchNameBeforeComma finds the "err" and the comma of "catch err, …", which
// Nelson 1.17 takes for a statement.
func CatchNameBeforeComma(f *File, c *Clause) (name Ident, comma Token, ok bool) {
	if c.Keyword.Kind != Catch || c.Name != nil {
		return Ident{}, Token{}, false
	}
	next := f.Tokens[f.TokenAt(c.Keyword.Start)+1:]
	if next[0].Kind != Name || next[1].Kind != Comma || next[1].Implied() {
		return Ident{}, Token{}, false
	}
	return Ident{next[0].Extent, f.Text(next[0])}, next[1], true
}
