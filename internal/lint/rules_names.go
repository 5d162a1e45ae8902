package lint

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"nelson-mcp/internal/syntax"
)

// eachUndefined visits the wanted reads of names that neither the file, the
// workspace nor Nelson defines.
func (p *pass) eachUndefined(wanted func(read) bool, visit func(s *scope, r read)) {
	for _, s := range p.scopes {
		if s.shared {
			continue
		}
		hiddenWrites, _ := p.hidden(s)
		var outputs map[string]bool
		if s.function != nil {
			outputs = nameSet(s.function.Outputs)
		}
		for _, r := range s.reads {
			name := r.name.Text
			if r.reached || p.full() || !wanted(r) || s.variables[name] != nil || outputs[name] || s.probed[name] || p.definesItself(name) {
				continue
			}
			if (!hiddenWrites || p.isCall(r)) && !p.env.knows(name) {
				visit(s, r)
			}
		}
	}
}

// definesItself reports whether the file or the interpreter provides a function.
func (p *pass) definesItself(name string) bool {
	switch name {
	case "ans", "nargin", "nargout", "global", "persistent":
		return true
	}
	return p.functions[name] != nil || p.class != nil && p.class.Text == name
}

// isCall reports whether a read is of a function even where variables may come
// from code that we cannot see.
func (p *pass) isCall(r read) bool {
	call, _ := p.substitute(r.name.Text)
	return r.form == called || r.form == indexed && call != "" || !p.parsed && showsHabit(r)
}

func (p *pass) substitute(name string) (call, write string) {
	if p.env.Substitute == nil {
		return "", ""
	}
	return p.env.Substitute(name)
}

var unknownName = &rule{
	id: "NMC0003", name: "unknown-name", level: Warning,
	doc: "Neither the file, the workspace nor the installed Nelson defines a name.",
	check: func(p *pass) {
		if p.env.Has == nil {
			return
		}
		type use struct {
			scope *scope
			name  string
		}
		seen := map[use]bool{}
		p.eachUndefined(func(r read) bool { return !showsHabit(r) }, func(s *scope, r read) {
			if u := (use{s, r.name.Text}); !seen[u] {
				seen[u] = true
				p.reportUnknown(s, r)
			}
		})
	},
}

func (p *pass) reportUnknown(s *scope, r read) {
	name := r.name.Text
	if p.env.OffPath != nil && p.env.OffPath(name) != "" {
		p.report(r.name, syntax.Quote(name)+" is in "+p.env.OffPath(name)+", which is not on the path; give that folder to `addpath`")
		return
	}
	own := p.ownNamesLike(s, name)
	switch {
	case r.form != bare:
		p.report(r.name, "Nelson has no function "+syntax.Quote(name)+p.remedy(name, own))
	case s.function != nil || p.snippet || len(own) > 0 || p.isLacking(name):
		// Otherwise it may be a variable that a script's caller has set.
		p.report(r.name, syntax.Quote(name)+" is neither a variable nor a function"+p.remedy(name, own))
	}
}

// isLacking reports whether a name is that of a package of MATLAB's, like the "containers" of "containers.Map".
func (p *pass) isLacking(name string) bool {
	call, _ := p.substitute(name)
	return strings.HasPrefix(call, name+".")
}

const nearestNames = 3

// remedy says what to do about a name. Only one that is not known as a
// function of MATLAB's is taken for a slip, of the file's own names or Nelson's.
func (p *pass) remedy(name string, near []string) string {
	var known string
	if p.env.MissingModule != nil && p.env.MissingModule(name) != "" {
		known = "; it is in the module " + p.env.MissingModule(name) + ", which this installation lacks"
	}
	if call, write := p.substitute(name); call != "" {
		known += "; for `" + call + "` write `" + write + "`"
	}
	if known != "" {
		return known
	}
	if len(near) == 0 && p.env.Lacks != nil && p.env.Lacks(name) {
		return "; it is MATLAB's, and has no short replacement"
	}
	if p.env.Nearest != nil && len(near) == 0 {
		near = p.env.Nearest(name, nearestNames)
	}
	if len(near) == 0 {
		return ""
	}
	return "; nearest: " + strings.Join(near, ", ")
}

// Names are compared with at most this many of the file's own, which keeps a
// generated file with thousands of variables quick.
const maxOwnCandidates = 200

func (p *pass) ownNamesLike(s *scope, name string) (near []string) {
	consider := func(own string) {
		if len(near) < nearestNames && isSlipOf(name, own) {
			near = append(near, own)
		}
	}
	for _, v := range s.order[:min(len(s.order), maxOwnCandidates)] {
		consider(v.first.Text)
	}
	for _, other := range p.scopes[1:min(len(p.scopes), maxOwnCandidates)] {
		consider(other.function.Name.Text)
	}
	return near
}

// isSlipOf reports whether name looks mistyped for other. Names like data1 and data2 do not.
func isSlipOf(name, other string) bool {
	const longest, digits = 64, "0123456789"
	slips := min(len(name)/3, 2)
	if len(name) > longest || max(len(name)-len(other), len(other)-len(name)) > slips || strings.TrimRight(name, digits) == strings.TrimRight(other, digits) {
		return false
	}
	name, other = strings.ToLower(name), strings.ToLower(other)
	distance := levenshtein.ComputeDistance(name, other)
	return distance <= slips || slips > 0 && distance == 2 && sameLetters(name, other)
}

// sameLetters recognises a swap, which counts as two edits.
func sameLetters(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b))))
}
