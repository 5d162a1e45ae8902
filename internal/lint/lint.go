// Package lint finds faults in Nelson source without running it.
package lint

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"nelson-mcp/internal/compat"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/syntax"
)

// Environment is what the rules know beyond the source. Any of it may be
// missing, and the rules that need the missing part are then silent. Its
// functions are called concurrently.
type Environment struct {
	// Major is the installed Nelson's major version, or 0 if there is none.
	Major int
	// Has reports whether the installed Nelson has a function of this name.
	Has func(name string) bool
	// IsBuiltin reports whether that function is compiled in.
	IsBuiltin func(name string) bool
	// Nearest returns the installed names most like this one.
	Nearest func(name string, limit int) []string
	// MissingModule names the module that has this function, if Nelson was built without it.
	MissingModule func(name string) string
	// Substitute returns a call of a function that Nelson lacks, and code to write in its place.
	Substitute func(name string) (call, write string)
	// Lacks reports whether this is a function of MATLAB's that Nelson lacks.
	Lacks func(name string) bool
	// Refusals are the known uses of Nelson's functions that fail.
	Refusals []library.Refusal
	// Defined reports whether the user has this name: a file of the workspace,
	// or a variable of the live session.
	Defined func(name string) bool
	// OffPath returns the user's folder that holds this function, though the
	// live session does not look there.
	OffPath func(name string) string
	// Layer is the compatibility layer that the code runs with.
	Layer *compat.Layer
}

func (e Environment) knows(name string) bool {
	// NMC0010 speaks for the "containers" of "containers.Map".
	ours := e.Layer.Mends() && (compat.IsHelper(name) || name == "containers")
	return ours || e.Has != nil && e.Has(name) || e.Defined != nil && e.Defined(name)
}

// Diagnostic is one finding. Its JSON form is that of Nelson 2.0's linter.
type Diagnostic struct {
	File     string `json:"file"`
	ID       string `json:"id"`
	RuleName string `json:"ruleName"`
	Severity Level  `json:"severity"`
	Message  string `json:"message"`
	Line     int    `json:"line"`
	Column   int    `json:"column"`
	Range    Range  `json:"range"`
	Fixes    []Fix  `json:"fixes"`
}

// StopsParsing reports whether Nelson would refuse the file for this finding.
func (d Diagnostic) StopsParsing() bool { return stopsParsing(d.ID) }

func stopsParsing(id string) bool { return id == syntaxErrorID || id == foreignSyntaxID }

// Range counts lines and characters from 1. Its end is exclusive.
type Range struct {
	StartLine   int `json:"startLine"`
	StartColumn int `json:"startColumn"`
	EndLine     int `json:"endLine"`
	EndColumn   int `json:"endColumn"`
}

// Fix is a way to mend a finding. A safe one cannot change what working code does.
type Fix struct {
	Title string `json:"title"`
	Safe  bool   `json:"safe"`
	Edits []Edit `json:"edits"`
}

// Edit replaces a range of the file.
type Edit struct {
	Range           Range  `json:"range"`
	ReplacementText string `json:"replacementText"`
}

// maxPerRule bounds the findings of one rule in one file.
const maxPerRule = 200

var overflowNote = fmt.Sprintf(" (only this rule's first %d findings in the file are listed)", maxPerRule)

// pass is one run of the rules over one source.
type pass struct {
	*syntax.File
	path   string
	env    Environment
	config *config
	// hasMark is set if the file starts with a byte-order mark.
	hasMark bool
	// snippet is set for code given to the live session, whose variables env knows.
	snippet bool
	// lifted is set where the server gives the code's functions files of their own.
	lifted bool
	parsed bool // with no error that could have cost the tree a statement
	outline
	// willBeMended keeps quiet about all that a mend can put right.
	willBeMended bool
	asMATLAB     *compat.Source // once it is needed

	silenced    map[int][]string // by line: the IDs that %#ok names, or "*"
	rule        *rule
	count       int // of the current rule's findings
	diagnostics []Diagnostic
}

func newPass(path, src string, env Environment, c *config) *pass {
	p := &pass{File: syntax.Parse(src), path: path, env: env, config: c}
	p.parsed = !slices.ContainsFunc(p.Errors, syntax.Error.Fatal)
	p.outline = newOutline(p.File)
	return p
}

func (p *pass) run(rules []*rule) []Diagnostic {
	for _, r := range rules {
		if p.config.level(r) == Allow || r.needsTree && !p.parsed {
			continue
		}
		p.rule, p.count = r, 0
		r.check(p)
		if p.count > maxPerRule {
			p.diagnostics[len(p.diagnostics)-1].Message += overflowNote
		}
	}
	slices.SortStableFunc(p.diagnostics, func(a, b Diagnostic) int {
		return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
	return p.diagnostics
}

// fix is a replacement for the extent of a finding, or else edits of its own.
type fix struct {
	title, text string
	safe        bool
	edits       []syntax.Edit
}

func replaceWith(text string) fix { return fix{title: "Write " + syntax.Quote(text), text: text} }

func (p *pass) report(at syntax.Node, message string, fixes ...fix) {
	p.reportAs(p.config.level(p.rule), at, message, fixes...)
}

func (p *pass) full() bool { return p.count > maxPerRule }

func (p *pass) reportAs(level Level, at syntax.Node, message string, fixes ...fix) {
	e := at.Bounds()
	if p.full() || p.isSilenced(p.Line(e.Start)) {
		return
	}
	if p.count++; p.full() {
		return
	}
	d := p.rule.diagnostic(p.path, level, p.rangeOf(e), message)
	for _, f := range fixes {
		if f.edits == nil {
			f.edits = []syntax.Edit{{Extent: e, Text: f.text}}
		}
		var edits []Edit
		for _, edit := range f.edits {
			edits = append(edits, Edit{p.rangeOf(edit.Extent), edit.Text})
		}
		d.Fixes = append(d.Fixes, Fix{f.title, f.safe, edits})
	}
	p.diagnostics = append(p.diagnostics, d)
}

func (p *pass) rangeOf(e syntax.Extent) (r Range) {
	r.StartLine, r.StartColumn = p.Position(e.Start)
	r.EndLine, r.EndColumn = p.Position(e.End)
	return r
}

func (p *pass) findSilencers() {
	if !strings.Contains(p.Source, "%#ok") {
		return
	}
	p.silenced = map[int][]string{}
	for _, t := range p.Tokens {
		if t.Kind != syntax.Comment && t.Kind != syntax.Continuation {
			continue
		}
		_, rest, found := strings.Cut(p.Text(t), "%#ok")
		if !found {
			continue
		}
		line := p.Line(t.Start)
		if list, ok := strings.CutPrefix(rest, "<"); ok {
			list, _, _ = strings.Cut(list, ">")
			for _, r := range allRules {
				if strings.Contains(list, r.id) {
					p.silenced[line] = append(p.silenced[line], r.id)
				}
			}
		} else if rest == "" || rest[0] == ' ' || rest[0] == '\t' {
			p.silenced[line] = []string{"*"}
		}
	}
}

func (p *pass) isSilenced(line int) bool {
	// A bare %#ok was not written to pass a file that cannot run.
	covers := func(id string) bool { return id == p.rule.id || id == "*" && !stopsParsing(p.rule.id) }
	return slices.ContainsFunc(p.silenced[line], covers) || slices.ContainsFunc(p.silenced[line-1], covers)
}
