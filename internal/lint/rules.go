package lint

// Level is how much a finding matters.
type Level string

// The levels, from the least to the most severe. Allow turns a rule off.
const (
	Allow   Level = "allow"
	Info    Level = "info"
	Warning Level = "warning"
	Error   Level = "error"
)

var levels = []Level{Allow, Info, Warning, Error}

type rule struct {
	id, name string
	level    Level
	doc      string
	// needsTree keeps a rule quiet where a syntax error has left holes in the tree.
	needsTree bool
	check     func(*pass)
}

func (r *rule) diagnostic(file string, level Level, at Range, message string) Diagnostic {
	return Diagnostic{file, r.id, r.name, level, message, at.StartLine, at.StartColumn, at, []Fix{}}
}

// The NLS numbers are those of Nelson 2.0's linter. The NMC rules are ours.
var allRules = append([]*rule{
	syntaxError, fileName, unreachable, unusedVariable, usedBeforeAssignment, unassignedOutput, unusedInput,
	emptyBlock, constantCondition, trailingWhitespace, finalNewline, longLine, complexity, directionalCharacter,
	dispSprintf, errorSprintf, longFile, longFunction, dynamicCode, unusedFunction, shadowedFunction,
	fractionEquality, shadowedBuiltin,
	foreignSyntax, foreignFunction, unknownName, misread, byteOrderMark, unformattedMessage,
}, mendRules...)
