package lint

import "nelson-mcp/internal/syntax"

const syntaxErrorID, foreignSyntaxID = "NLS0001", "NMC0001"

var syntaxError = &rule{
	id: syntaxErrorID, name: "syntax-error", level: Error,
	doc: "The file cannot be read, or the installed Nelson cannot parse it.",
	check: func(p *pass) {
		for _, e := range p.Errors {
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
		for _, e := range p.Errors {
			if e.Cause == syntax.Foreign {
				p.reportError(e)
			}
		}
	},
}

func (p *pass) reportError(e syntax.Error) {
	switch {
	case len(e.Fix) == 0:
		p.report(e, e.Message)
	case len(e.Fix) == 1 && e.Fix[0].Extent == e.Extent:
		p.report(e, e.Message, replaceWith(e.Fix[0].Text))
	default:
		p.report(e, e.Message, mendWith(e.Fix))
	}
}

func mendWith(edits []syntax.Edit) fix { return fix{title: "Mend for Nelson 1.x", edits: edits} }
