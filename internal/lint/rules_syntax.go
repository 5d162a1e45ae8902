package lint

import (
	"nelson-mcp/internal/compat"
	"nelson-mcp/internal/syntax"
)

const syntaxErrorID, foreignSyntaxID = compat.RefusedRule, "NMC0001"

var syntaxError = &rule{
	id: syntaxErrorID, name: "syntax-error", level: Error,
	doc: "The file cannot be read, or the installed Nelson cannot parse it.",
	check: func(p *pass) {
		for _, f := range p.mendFindings(syntaxErrorID) {
			p.reportMend(f)
		}
		for _, e := range p.unexplainedErrors() {
			switch {
			case e.Cause == syntax.Malformed,
				e.Cause == syntax.Quirk && p.env.Major < 2,
				e.Cause == syntax.NeedsVersion2 && p.env.Major == 1,
				e.Cause == syntax.FunctionInScript && p.env.Major == 1 && !p.lifted:
				p.reportError(e)
			}
		}
	},
}

var foreignSyntax = &rule{
	id: foreignSyntaxID, name: "foreign-syntax", level: Error,
	doc: "The code is Octave, Python or C, and Nelson cannot parse it.",
	check: func(p *pass) {
		for _, e := range p.unexplainedErrors() {
			if e.Cause == syntax.Foreign {
				p.reportError(e)
			}
		}
	},
}

// unexplainedErrors leaves out those that are reported with a mend, and those that follow from one.
func (p *pass) unexplainedErrors() (rest []syntax.Error) {
	if len(p.Errors) == 0 {
		return nil
	}
	starts, lines := map[int]bool{}, map[int]bool{}
	for _, f := range p.mendFindings(syntaxErrorID) {
		starts[f.Start], lines[p.Line(f.Start)] = true, true
	}
	for _, e := range p.Errors {
		if !starts[e.Start] && (!e.Fatal() || !lines[p.Line(e.Start)]) {
			rest = append(rest, e)
		}
	}
	return rest
}

func (p *pass) reportError(e syntax.Error) {
	p.reportMend(compat.Finding{Extent: e.Extent, Message: e.Message, Edits: e.Fix})
}
