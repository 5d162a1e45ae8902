package lint

import (
	"fmt"
	"path/filepath"
	"strings"
	"unicode"

	"nelson-mcp/internal/syntax"
)

var fileName = &rule{
	id: "NLS0002", name: "file-name", level: Warning, needsTree: true,
	doc: "The first function, or the class, is not named after its file.",
	check: func(p *pass) {
		name := p.class
		if p.main != nil {
			name = &p.main.Name
		}
		base := filepath.Base(p.path)
		if stem := strings.TrimSuffix(base, filepath.Ext(base)); name != nil && name.Text != stem {
			p.report(name, syntax.Quote(name.Text)+" is in "+syntax.Quote(base)+"; Nelson calls a function by its file's name, and the two must match")
		}
	},
}

var complexity = &rule{
	id: "NLS0014", name: "cyclomatic-complexity", level: Warning, needsTree: true,
	doc: "A function has too many branches, loops and short-circuit operators.",
	check: func(p *pass) {
		for _, s := range p.functionScopes() {
			n := 1 + decisions(s.body)
			level, limit := p.config.level(p.rule), p.config.complexityWarning
			if n > p.config.complexityError {
				level, limit = Error, p.config.complexityError
			}
			if n > limit {
				p.reportAs(level, s.function.Name, fmt.Sprintf("%s has a cyclomatic complexity of %d, over the limit of %d; split it", syntax.Quote(s.function.Name.Text), n, limit))
			}
		}
	},
}

func decisions(body []syntax.Stmt) int {
	count := 0
	syntax.InspectAll(body, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.Function:
			return false
		case *syntax.Clause:
			switch n.Keyword.Kind {
			case syntax.If, syntax.Elseif, syntax.For, syntax.While, syntax.Case, syntax.Catch:
				count++
			}
		case *syntax.Binary:
			if k := n.Ops[0].Kind; k == syntax.OrOr || k == syntax.AndAnd {
				count += len(n.Ops)
			}
		}
		return true
	})
	return count
}

var longFunction = &rule{
	id: "NLS0021", name: "long-function", level: Warning, needsTree: true,
	doc: "A function has more lines than maxFunctionLines.",
	check: func(p *pass) {
		for _, s := range p.functionScopes() {
			f, limit := s.function, p.config.maxFunctionLines
			if n := p.Line(f.End-1) - p.Line(f.Start) + 1; n > limit {
				p.report(f.Name, fmt.Sprintf("%s has %d lines, over the limit of %d; split it", syntax.Quote(f.Name.Text), n, limit))
			}
		}
	},
}

var unusedFunction = &rule{
	id: "NLS0023", name: "unused-function", level: Info, needsTree: true,
	doc: "Nothing else in the file names a local function.",
	check: func(p *pass) {
		if p.computesNames || len(p.functions) == 0 || len(p.functions) == 1 && p.main != nil {
			return
		}
		named := p.functionsNamed()
		for _, s := range p.functionScopes() {
			if f := s.function; f != p.main && !s.method && !named[f.Name.Text] && !named["localfunctions"] {
				p.report(f.Name, "the local function "+syntax.Quote(f.Name.Text)+" is never called")
			}
		}
	},
}

// functionsNamed returns the names that are called from outside themselves, or
// that appear in a string, which feval or a callback may call.
func (p *pass) functionsNamed() map[string]bool {
	named := map[string]bool{}
	for _, s := range p.scopes {
		for _, r := range s.reads {
			if s.function == nil || s.function.Name.Text != r.name.Text {
				named[r.name.Text] = true
			}
		}
	}
	for _, t := range p.Tokens {
		if isText(t.Kind) {
			for word := range strings.FieldsFuncSeq(p.Text(t), separatesWords) {
				named[word] = true
			}
		}
	}
	return named
}

func separatesWords(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
