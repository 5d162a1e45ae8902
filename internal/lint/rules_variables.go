package lint

import (
	"path/filepath"
	"slices"
	"strings"

	"nelson-mcp/internal/syntax"
)

// hidden reports whether code that we cannot see may assign and may read the
// variables of a scope. A statement that is just a name may run a script.
func (p *pass) hidden(s *scope) (writes, reads bool) {
	if s.shared || !p.parsed {
		return true, true
	}
	runsScript := slices.ContainsFunc(s.reads, func(r read) bool {
		name := r.name.Text
		if r.form != solitary || s.variables[name] != nil || p.functions[name] != nil || p.env.Has != nil && p.env.Has(name) {
			return false
		}
		return p.env.Defined == nil || p.env.Defined(name)
	})
	return s.writesHidden || runsScript, s.readsHidden || runsScript
}

// functionScopes leaves out the script, whose variables are its results.
func (p *pass) functionScopes() []*scope { return p.scopes[1:] }

func nameSet(names []syntax.Ident) map[string]bool {
	set := make(map[string]bool, len(names))
	for _, name := range names {
		set[name.Text] = true
	}
	return set
}

func calls(x syntax.Expr, name string) bool {
	ref, ok := x.(*syntax.Ref)
	return ok && ref.Name.Text == name
}

var unusedVariable = &rule{
	id: "NLS0004", name: "unused-variable", level: Info, needsTree: true,
	doc: "A function assigns a variable and never reads it.",
	check: func(p *pass) {
		for _, s := range p.functionScopes() {
			if _, reads := p.hidden(s); reads {
				continue
			}
			outputs := nameSet(s.function.Outputs)
			for _, v := range s.order {
				if v.isRead || v.origin != assigned || outputs[v.first.Text] || s.probed[v.first.Text] || v.worksUnread() || saysUnused(v.first.Text) {
					continue
				}
				message := syntax.Quote(v.first.Text) + " is assigned but never used"
				if v.oneOfSeveral && !p.touchesImpliedComma(v.first) {
					p.report(v.first, message+"; write `~` for an unwanted output", replaceWith("~"))
				} else {
					p.report(v.first, message)
				}
			}
		}
	},
}

// touchesImpliedComma finds the names in "[a b] = …", where Nelson 1.x refuses "~".
func (p *pass) touchesImpliedComma(name syntax.Ident) bool {
	i := p.tokenFrom(name.Start)
	return p.Tokens[i-1].Implied() || p.Tokens[i+1].Implied()
}

// worksUnread reports whether a variable has an effect by merely being held,
// or through "h.field = …" on a handle.
func (v *variable) worksUnread() bool {
	return calls(v.value, "onCleanup") || v.replaced > 0 && v.fieldSet
}

// constants are functions that code reads like variables, and often replaces.
var constants = map[string]bool{"i": true, "j": true, "e": true, "pi": true, "eps": true, "ans": true}

var usedBeforeAssignment = &rule{
	id: "NLS0005", name: "used-before-assignment", level: Warning, needsTree: true,
	doc: "A variable is read where no assignment to it can have run.",
	check: func(p *pass) {
		for _, s := range p.scopes {
			if writes, _ := p.hidden(s); writes {
				continue
			}
			told := map[string]bool{}
			for _, r := range s.reads {
				name := r.name.Text
				v := s.variables[name]
				if v == nil || r.reached || told[name] || s.probed[name] || v.first.Start < r.retriedUntil || p.mayBeFunction(r) {
					continue
				}
				told[name] = true
				p.report(r.name, syntax.Quote(name)+" is used before anything is assigned to it")
			}
		}
	},
}

// mayBeFunction reports whether a name with no value yet may call a function,
// as in "length = length(x)".
func (p *pass) mayBeFunction(r read) bool {
	name := r.name.Text
	return p.functions[name] != nil || constants[name] || p.env.knows(name) || p.env.Has == nil && r.form != bare
}

var unassignedOutput = &rule{
	id: "NLS0006", name: "unassigned-output", level: Warning, needsTree: true,
	doc: "A function never assigns one of its outputs.",
	check: func(p *pass) {
		for _, s := range p.functionScopes() {
			isConstructor := s.method && s.function.Name.Text == p.class.Text
			if writes, _ := p.hidden(s); writes || isConstructor || p.onlyRaises(s) {
				continue
			}
			for _, out := range s.function.Outputs {
				if s.variables[out.Text] == nil && out.Text != "varargout" && out.Text != "~" {
					p.report(out, "the output "+syntax.Quote(out.Text)+" is never assigned")
				}
			}
		}
	},
}

// onlyRaises recognises a stub, whose signature is all that matters.
func (p *pass) onlyRaises(s *scope) bool {
	for i, statement := range s.body {
		switch statement := statement.(type) {
		case *syntax.Assign:
		case *syntax.ExprStmt:
			if p.raises(statement) || i == len(s.body)-1 && calls(statement.X, "error") {
				return true
			}
		default:
			return false
		}
	}
	return false
}

// hasGivenSignature reports whether a function's caller dictates its inputs, as
// for a callback or a method. Nelson 1.x has no "~" to mark the spare ones.
func (p *pass) hasGivenSignature(s *scope) bool {
	inClassFolder := strings.HasPrefix(filepath.Base(filepath.Dir(p.path)), "@")
	inputs := s.function.Inputs
	isCallback := len(inputs) >= 2 && slices.Contains([]string{"event", "eventdata", "evt"}, strings.ToLower(inputs[1].Text))
	return s.method || isCallback || p.handles[s.function.Name.Text] || s.function == p.main && inClassFolder
}

// saysUnused reports whether a name stands in for "~".
func saysUnused(name string) bool {
	return name[0] == '_' || slices.ContainsFunc([]string{"dummy", "unused", "ignore"}, func(word string) bool { return strings.HasPrefix(name, word) })
}

var unusedInput = &rule{
	id: "NLS0007", name: "unused-input", level: Info, needsTree: true,
	doc: "A function never reads one of its inputs.",
	check: func(p *pass) {
		for _, s := range p.functionScopes() {
			if _, reads := p.hidden(s); reads || p.onlyRaises(s) || p.hasGivenSignature(s) {
				continue
			}
			outputs := nameSet(s.function.Outputs)
			for _, v := range s.order {
				name := v.first.Text
				if v.origin == input && !v.isRead && !v.fieldSet && !outputs[name] && name != "varargin" && !s.probed[name] && !saysUnused(name) {
					p.report(v.first, "the input "+syntax.Quote(name)+" is never used")
				}
			}
		}
	},
}

var shadowedFunction = &rule{
	id: "NLS0024", name: "shadowed-function", level: Warning, needsTree: true,
	doc: "A variable has the name of a local function.",
	check: func(p *pass) {
		for _, s := range p.scopes {
			for _, v := range s.order {
				if f := p.functions[v.first.Text]; f != nil && f != p.main && f != s.function && p.class == nil {
					p.report(v.first, "the variable "+syntax.Quote(v.first.Text)+" hides the local function of that name")
				}
			}
		}
	},
}

var shadowedBuiltin = &rule{
	id: "NLS0034", name: "shadowed-builtin", level: Warning, needsTree: true,
	doc: "A variable has the name of a builtin of the installed Nelson.",
	check: func(p *pass) {
		if p.env.IsBuiltin == nil {
			return
		}
		for _, s := range p.scopes {
			for _, v := range s.order {
				if name := v.first.Text; name != "i" && name != "j" && name != "e" && name != "ans" && p.env.IsBuiltin(name) {
					p.report(v.first, "the variable "+syntax.Quote(name)+" hides the builtin of that name")
				}
			}
		}
	},
}
