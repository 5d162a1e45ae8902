package lint

import (
	"slices"
	"strconv"
	"strings"

	"nelson-mcp/internal/library"
	"nelson-mcp/internal/syntax"
)

// refusals explains the failure of a function that Nelson has. The arguments
// are often variables, so a row is known by the error and the function called.
func (p *pass) refusals(f Failure) (hints []string) {
	var place string
	if f.Line > 0 {
		place = "line " + strconv.Itoa(f.Line) + ": "
	}
	for _, row := range p.env.Refusals {
		if example := p.exampleLike(f, row); example != "" {
			hints = append(hints, place+"Nelson refuses `"+example+"`; write `"+row.Write+"`")
		}
	}
	return hints
}

// exampleLike returns the example of a row that fails as f did, or "".
func (p *pass) exampleLike(f Failure, row library.Refusal) string {
	said := slices.IndexFunc(row.Says, func(words string) bool { return strings.Contains(f.Message, words) })
	if said < 0 {
		return ""
	}
	var best string
	most := -1
	for _, example := range row.Examples {
		if name, args := soleCall(example); name == "" {
			return example
		} else if len(args) > most && p.callsOnLine(f.Line, name, len(args)) {
			best, most = example, len(args)
		}
	}
	// An error that names a property is the same from every function that sets it.
	if best == "" && strings.HasPrefix(row.Says[said], "property") {
		return row.Examples[0]
	}
	return best
}

// soleCall takes code apart if it is one call, with or without outputs.
func soleCall(code string) (name string, args []syntax.Expr) {
	if body := syntax.Parse(code).Body; len(body) == 1 {
		switch s := body[0].(type) {
		case *syntax.ExprStmt:
			return asCall(s.X)
		case *syntax.Assign:
			return asCall(s.Value)
		}
	}
	return "", nil
}

// callsOnLine reports whether the statement on a line, or for line 0 any
// statement, calls name with at least so many arguments.
func (p *pass) callsOnLine(line int, name string, arguments int) (found bool) {
	syntax.InspectAll(p.Body, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.ExprStmt, *syntax.Assign, *syntax.Command, *syntax.Clause:
			if at := n.Bounds(); line > 0 && (line < p.Line(at.Start) || line > p.Line(at.End)) {
				return false
			}
			if command, ok := n.(*syntax.Command); ok && command.Name.Text == name && len(command.Args) >= arguments {
				found = true
			}
		case *syntax.Ref:
			// A message with values has a rule of its own.
			if callee, args := asCall(n); callee == name && len(args) >= arguments && len(p.formatAndValues(name, args)) < 2 {
				found = true
			}
		}
		return !found
	})
	return found
}
