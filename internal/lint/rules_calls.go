package lint

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"nelson-mcp/internal/syntax"
)

// eachWrappedSprintf visits the calls "outer(sprintf(…))".
func (p *pass) eachWrappedSprintf(visit func(call syntax.Node, outer string, args []syntax.Expr)) {
	if !strings.Contains(p.Source, "sprintf") {
		return
	}
	syntax.InspectAll(p.Body, func(n syntax.Node) bool {
		if outer, args := asCall(n); len(args) == 1 {
			if inner, args := asCall(args[0]); inner == "sprintf" && len(args) > 0 {
				visit(n, outer, args)
			}
		}
		return true
	})
}

// afterFirst returns the source from the end of the first argument to the end of the last.
func (p *pass) afterFirst(args []syntax.Expr) string {
	return p.Source[args[0].Bounds().End:args[len(args)-1].Bounds().End]
}

var dispSprintf = &rule{
	id: "NLS0017", name: "disp-sprintf", level: Info, needsTree: true,
	doc: "`disp(sprintf(…))` is `fprintf` with a line break.",
	check: func(p *pass) {
		p.eachWrappedSprintf(func(call syntax.Node, outer string, args []syntax.Expr) {
			if outer != "disp" {
				return
			}
			var fixes []fix
			if isTextLiteral(args[0]) {
				format := p.Text(args[0])
				last := len(format) - 1
				fixes = append(fixes, replaceWith("fprintf("+format[:last]+`\n`+format[last:]+p.afterFirst(args)+")"))
			}
			p.report(call, "write `fprintf('…\\n', …)` instead of `disp(sprintf(…))`", fixes...)
		})
	},
}

var errorSprintf = &rule{
	id: "NLS0018", name: "error-sprintf", level: Info, needsTree: true,
	doc: "From Nelson 2.0, `error` and `warning` format their arguments themselves.",
	check: func(p *pass) {
		p.eachWrappedSprintf(func(call syntax.Node, outer string, args []syntax.Expr) {
			switch {
			case outer != "error" && outer != "warning":
			case p.env.Major == 1:
				p.report(call, "from Nelson 2.0 `"+outer+"` formats its arguments itself; keep `sprintf` for as long as the code runs on 1.x")
			default:
				p.report(call, "from Nelson 2.0 `"+outer+"` formats its arguments itself; drop `sprintf`, unless the code must run on 1.x",
					replaceWith(outer+"("+p.Text(args[0])+p.afterFirst(args)+")"))
			}
		})
	},
}

var unformattedMessage = &rule{
	id: "NMC0006", name: "unformatted-message", level: Warning,
	doc: "In Nelson 1.x `error`, `warning`, `assert` and `MException` take no values for a format.",
	check: func(p *pass) {
		if p.env.Major != 1 {
			return
		}
		syntax.InspectAll(p.Body, func(n syntax.Node) bool {
			name, args := asCall(n)
			if format := p.formatAndValues(name, args); len(format) > 1 && !p.env.Layer.Has(name) && p.functions[name] == nil && !p.full() {
				at := syntax.Extent{Start: format[0].Bounds().Start, End: format[len(format)-1].Bounds().End}
				p.report(at, "in Nelson 1.x `"+name+"` does not format its message; put the format and its values in `sprintf(…)`",
					replaceWith("sprintf("+p.Text(at)+")"))
			}
			return true
		})
	},
}

var messageIdentifier = regexp.MustCompile(`^[A-Za-z][\w-]*(:[\w-]+)+$`)

// formatAndValues returns the arguments of a call from its message on.
func (p *pass) formatAndValues(name string, args []syntax.Expr) []syntax.Expr {
	if len(args) < 2 {
		return nil
	}
	switch name {
	case "assert":
		// Octave's assert(got, want, tolerance) has no message.
		if last, ok := args[len(args)-1].(*syntax.Literal); ok && !isTextLiteral(last) && !isTextLiteral(args[1]) && !calls(args[1], "_") {
			return nil
		}
		return args[1:]
	case "MException":
		return args[1:]
	case "error", "warning":
		switch first := p.Text(args[0]); {
		case !isTextLiteral(args[0]) && !calls(args[0], "_"):
		case messageIdentifier.MatchString(unquote(first)):
			return args[1:]
		case strings.Contains(first, "%"):
			return args
		}
	}
	return nil
}

var dynamicCode = &rule{
	id: "NLS0022", name: "dynamic-code", level: Warning, needsTree: true,
	doc: "`eval`, `evalin`, `execstr`, `assignin` or `evalc` of computed text hides code from readers and tools.",
	check: func(p *pass) {
		for _, s := range p.scopes {
			for _, r := range s.reads {
				switch name := r.name.Text; name {
				case "eval", "evalc", "evalin", "execstr", "assignin":
					if !r.reached && p.functions[name] == nil && !p.capturesOutput(r.name) {
						p.report(r.name, "`"+name+"` works on text that no tool can check; prefer a function handle, a return value or `s.(name)`")
					}
				}
			}
		}
	},
}

// capturesOutput recognises evalc of a fixed text, for which there is no better way.
func (p *pass) capturesOutput(name syntax.Ident) bool {
	after := p.Tokens[p.tokenFrom(name.End):]
	return name.Text == "evalc" && len(after) > 2 && after[0].Kind == syntax.LParen && isText(after[1].Kind) && after[2].Kind == syntax.RParen
}

var fractionEquality = &rule{
	id: "NLS0025", name: "fraction-equality", level: Warning, needsTree: true,
	doc: "`==` or `~=` compares with a fraction, which rounding can defeat.",
	check: func(p *pass) {
		syntax.InspectAll(p.Body, func(n syntax.Node) bool {
			b, ok := n.(*syntax.Binary)
			if !ok || b.Ops[0].Kind != syntax.Compare {
				return true
			}
			for i, op := range b.Ops {
				text := p.Text(op)
				if (text == "==" || text == "~=" || text == "!=" || text == "<>") && (p.isFraction(b.Operands[i]) || p.isFraction(b.Operands[i+1])) {
					p.report(op, "rounding can defeat an exact comparison with a fraction; test `abs(a - b) < tolerance`")
				}
			}
			return true
		})
	},
}

func (p *pass) isFraction(x syntax.Expr) bool {
	switch x := x.(type) {
	case *syntax.Paren:
		return p.isFraction(x.X)
	case *syntax.Unary:
		return x.Op.Kind == syntax.Sign && p.isFraction(x.X)
	case *syntax.Literal:
		value, err := strconv.ParseFloat(strings.ReplaceAll(strings.ToLower(p.Text(x)), "d", "e"), 64)
		return err == nil && value != math.Trunc(value)
	}
	return false
}
