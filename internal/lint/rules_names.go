package lint

import (
	"strings"

	"github.com/agnivade/levenshtein"

	"nelson-mcp/internal/syntax"
)

// habit is a name from another language that Nelson lacks.
type habit struct {
	language string
	// write replaces the name as it stands. Otherwise advice says what to do.
	write, advice string
}

var habits = map[string]habit{
	"printf":         {language: "Octave", write: "fprintf"},
	"puts":           {language: "Octave", write: "fprintf"},
	"fputs":          {language: "Octave", write: "fprintf"},
	"fdisp":          {language: "Octave", advice: "write `disp(x)` or `fprintf(fid, …)`"},
	"fflush":         {language: "Octave", advice: "drop it"},
	"stdout":         {language: "Octave", write: "1"},
	"stderr":         {language: "Octave", write: "2"},
	"columns":        {language: "Octave", advice: "write `size(x, 2)`"},
	"rows":           {language: "Octave", advice: "write `size(x, 1)`"},
	"numfields":      {language: "Octave", advice: "write `numel(fieldnames(s))`"},
	"ifelse":         {language: "Octave", advice: "write an `if` block"},
	"print_usage":    {language: "Octave", advice: "write `narginchk` or `error`"},
	"pkg":            {language: "Octave", advice: "drop it: Nelson loads its modules at start"},
	"unwind_protect": {language: "Octave", advice: "write `try` and `catch`, or `onCleanup`"},
	"do":             {language: "Octave", advice: "write `while true` and leave it with `break`"},
	"until":          {language: "Octave", advice: "write `if condition, break, end` in a `while true` loop"},
	"len":            {language: "Python", write: "numel"},
	"True":           {language: "Python", write: "true"},
	"False":          {language: "Python", write: "false"},
	"None":           {language: "Python", write: "[]"},
	"str":            {language: "Python", advice: "write `num2str` or `string`"},
	"def":            {language: "Python", advice: "write `function result = name(inputs)` and close it with `end`"},
	"pass":           {language: "Python", advice: "drop it"},
	"np":             {language: "Python", advice: "call the function directly, as in `linspace(0, 1, 5)`"},
	"plt":            {language: "Python", advice: "call the function directly, as in `plot(x, y)`"},
}

// eachUndefined visits the first read in each scope of every name that neither
// the file, the workspace nor Nelson defines. A name that could be a variable
// is passed over where variables may come from code that we cannot see.
func (p *pass) eachUndefined(wanted func(name string) bool, visit func(s *scope, r read)) {
	for _, s := range p.scopes {
		hiddenWrites, _ := p.hidden(s)
		seen := map[string]bool{}
		if s.function != nil {
			seen = nameSet(s.function.Outputs)
		}
		for _, r := range s.reads {
			name := r.name.Text
			if r.reached || seen[name] || !wanted(name) || s.variables[name] != nil || p.functions[name] != nil || s.probed[name] {
				continue
			}
			if s.shared || hiddenWrites && r.form != called || p.class != nil && p.class.Text == name {
				continue
			}
			seen[name] = true
			if !p.full() && !isImplicit(name) && !p.env.knows(name) {
				visit(s, r)
			}
		}
	}
}

// isImplicit reports whether the interpreter itself provides a name.
func isImplicit(name string) bool {
	return name == "ans" || name == "nargin" || name == "nargout" || name == "global" || name == "persistent"
}

func isHabit(name string) bool {
	_, ok := habits[name]
	return ok
}

// showsHabit tells "rows(A)" from a variable "rows" that was never assigned.
func showsHabit(r read) bool {
	switch name := r.name.Text; name {
	case "rows", "columns", "len", "str":
		return r.form != bare
	default:
		return isHabit(name)
	}
}

var foreignFunction = &rule{
	id: "NMC0002", name: "foreign-function", level: Warning,
	doc: "The name is Octave's or Python's, and Nelson spells it another way.",
	check: func(p *pass) {
		p.eachUndefined(isHabit, func(_ *scope, r read) {
			if !showsHabit(r) {
				return
			}
			h := habits[r.name.Text]
			message := "`" + r.name.Text + "` is " + h.language + ", not Nelson; "
			if h.write == "" {
				p.report(r.name, message+h.advice)
				return
			}
			p.report(r.name, message+"write `"+h.write+"`", replaceWith(h.write))
		})
	},
}

const nearestNames = 3

var unknownName = &rule{
	id: "NMC0003", name: "unknown-name", level: Warning,
	doc: "Neither the file, the workspace nor the installed Nelson defines a name.",
	check: func(p *pass) {
		if p.env.Has == nil {
			return
		}
		p.eachUndefined(func(string) bool { return true }, func(s *scope, r read) {
			// A script may be run where its caller has set variables.
			if showsHabit(r) || r.form == bare && s.function == nil && !p.snippet {
				return
			}
			name := r.name.Text
			if r.form == bare {
				p.report(r.name, syntax.Quote(name)+" is neither a variable nor a function"+p.nearest(s, r))
				return
			}
			p.report(r.name, "Nelson has no function "+syntax.Quote(name)+p.nearest(s, r))
		})
	},
}

// Names are compared with at most this many of the file's own, which keeps a
// generated file with thousands of variables quick.
const maxOwnCandidates = 500

// nearest suggests what a name may have meant: names of the file itself, or
// failing that, those of Nelson.
func (p *pass) nearest(s *scope, r read) string {
	name := r.name.Text
	if p.env.MissingModule != nil && p.env.MissingModule(name) != "" {
		return "; it is in the module " + p.env.MissingModule(name) + ", which this installation lacks"
	}
	var near []string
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
	if p.env.Nearest != nil && len(near) == 0 {
		near = p.env.Nearest(name, nearestNames)
	}
	if len(near) == 0 {
		return ""
	}
	return "; nearest: " + strings.Join(near, ", ")
}

func isSlipOf(name, other string) bool {
	const longest = 64
	slips := min(len(name)/3, 2)
	return len(name) <= longest && len(other) <= longest &&
		levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(other)) <= slips
}
