package engine

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"nelson-mcp/internal/interp"
	"nelson-mcp/internal/syntax"
)

var (
	functionName = regexp.MustCompile(`^[A-Za-z]\w*$`)
	// localSuffix ends the name under which a file's own code calls a function that it defines.
	localSuffix = regexp.MustCompile(`__nmcp[0-9a-f]{8}`)
)

// definition is a function of a source, as the text of a file of its own.
type definition struct {
	text string
	// origin is the file that the text came from, or "" for a call's own code.
	origin string
	// linesBefore is how far down its origin the text starts.
	linesBefore int
}

// program is a source with its function definitions taken out, since Nelson
// 1.17 refuses them in a script. The rest keeps its line numbers.
type program struct {
	script string
	// functions are by the names that the source gives them.
	functions map[string]definition
	// local holds the new name of each function that only this source may see.
	local map[string]string
	// main is the first function of a function file.
	main string
}

// split takes a source apart. The functions for which isLocal holds get names
// that nothing else has, so they neither hide another function nor lose to one.
func split(text, path string, isLocal func(name string) bool) program {
	p := program{functions: map[string]definition{}, local: map[string]string{}}
	spans := syntax.Functions(text)
	for _, span := range spans {
		if isLocal(span.Name) {
			p.local[span.Name] = fmt.Sprintf("%s__nmcp%.4x", span.Name, sha256.Sum256([]byte(path)))
		}
	}
	if path != "" || len(p.local) > 0 {
		text = p.rewrite(text, path)
		spans = syntax.Functions(text)
	}
	var script strings.Builder
	from, linesBefore := 0, 0
	for _, span := range spans {
		linesBefore += strings.Count(text[from:span.Start], "\n")
		body := text[span.Start:span.End]
		if functionName.MatchString(span.Name) { // else the script fails on its use, as it would in a file of its own
			p.functions[withoutSuffix(span.Name)] = definition{text: body + "\n", origin: path, linesBefore: linesBefore}
		}
		lines := strings.Count(body, "\n")
		script.WriteString(text[from:span.Start] + strings.Repeat("\n", lines))
		from, linesBefore = span.End, linesBefore+lines
	}
	p.script = script.String() + text[from:] + "\n\n" // the second line ends a trailing "..."
	if path != "" && len(spans) > 0 && syntax.OnlyComments(text[:spans[0].Start]) && syntax.OnlyComments(p.script) {
		p.main, p.script = withoutSuffix(spans[0].Name), spans[0].Name+"\n"
	}
	return p
}

func withoutSuffix(text string) string { return localSuffix.ReplaceAllString(text, "") }

// underOwnName returns a local function as the text of a file that has its first name.
func (p program) underOwnName(name string) definition {
	function := p.functions[name]
	if local := p.local[name]; local != "" {
		function.text = strings.Replace(function.text, local, name, 1)
	}
	return function
}

var whichOwnName = regexp.MustCompile(`^which *\( *mfilename *(\( *\))? *\)$`)

// namesInText are the functions whose first argument may be a function's name in quotes.
var namesInText = []string{"feval", "str2func", "nargin", "nargout"}

// rewrite gives the local functions their new names, and makes code that will
// run from a copy still know the file at path for its own.
func (p program) rewrite(text, path string) string {
	file := syntax.Parse(text)
	var edits []syntax.Edit
	rename := func(name syntax.Ident) {
		if local := p.local[name.Text]; local != "" {
			edits = append(edits, syntax.Edit{Extent: name.Extent, Text: local})
		}
	}
	for _, scope := range file.Scopes() {
		if scope.Function != nil {
			rename(scope.Function.Name)
		}
		var parameters []syntax.Ident // of the anonymous functions around a node
		isVariable := func(name syntax.Ident) bool {
			return scope.Variables[name.Text] || slices.ContainsFunc(parameters, func(p syntax.Ident) bool { return p.Text == name.Text })
		}
		var visit func(syntax.Node) bool
		visit = func(n syntax.Node) bool {
			switch n := n.(type) {
			case *syntax.Lambda:
				parameters = append(parameters, n.Params...)
				syntax.Inspect(n.Body, visit)
				parameters = parameters[:len(parameters)-len(n.Params)]
				return false
			case *syntax.Handle:
				rename(n.Name)
			case *syntax.Command:
				rename(n.Name)
			case *syntax.Ref:
				if isVariable(n.Name) {
					break
				}
				rename(n.Name)
				argument, plain := firstText(file, n)
				switch name := n.Name.Text; {
				case slices.Contains(namesInText, name):
					rename(argument)
				case path == "":
				case name == "mfilename" && plain:
					edits = append(edits, syntax.Edit{Extent: n.Extent, Text: ownName(path, argument.Text)})
				case name == "which" && (plain && argument.Text == nameOf(path) || whichOwnName.MatchString(file.Text(n))):
					edits = append(edits, syntax.Edit{Extent: n.Extent, Text: ownName(path, "fullpathext")})
					return false
				}
			}
			return true
		}
		scope.Inspect(visit)
	}
	return syntax.Apply(text, edits)
}

// firstText returns the content of a call's first argument, if that is in
// quotes, and whether the call is on one line and has no other argument or index.
func firstText(file *syntax.File, call *syntax.Ref) (content syntax.Ident, plain bool) {
	if len(call.Steps) == 0 || call.Steps[0].Kind != syntax.LParen {
		return content, len(call.Steps) == 0
	}
	arguments, count := call.Steps[0].Args, 0
	if len(arguments) > 0 {
		if text, ok := arguments[0].(*syntax.Literal); ok && (text.Kind == syntax.Chars || text.Kind == syntax.String) && text.End-text.Start > 1 {
			content.Extent, count = syntax.Extent{Start: text.Start + 1, End: text.End - 1}, 1
			content.Text = file.Text(content)
		}
	}
	return content, len(call.Steps) == 1 && len(arguments) == count && !strings.Contains(file.Text(call), "\n")
}

// ownName returns an expression for what mfilename gives in the file at path.
func ownName(path, option string) string {
	switch option {
	case "fullpathext":
	case "fullpath":
		path = path[:len(path)-len(".m")]
	default:
		path = nameOf(path)
	}
	return "(" + interp.PathLiteral(path) + ")"
}
