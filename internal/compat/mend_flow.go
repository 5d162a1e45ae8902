package compat

import (
	"strings"

	"nelson-mcp/internal/syntax"
)

// flow is what a walk through a scope, in the order of its text, shows about its names.
type flow struct {
	*scope
	// variables are the references to a name that is a variable by then. In
	// "size = size(x)" there is none. parameters are those of anonymous functions.
	variables, parameters map[*syntax.Ref]bool
	// exists are the references to a variable that is there whichever branches were taken.
	exists      map[*syntax.Ref]bool
	assignments []assignment
	// values holds those of the assignments by name.
	values  map[string][]syntax.Expr
	known   map[string]traits
	origins map[string]origins
	// unknown are the variables that may hold a value which the text does not show.
	unknown map[string]bool

	assigned map[string]bool // false once cleared
	cleared  bool            // the workspace's variables may be gone
	bound    map[string]int
	// certain counts the assignments to a name that have run, whichever branches were taken.
	certain map[string]int
}

// assignment gives the traits that one statement leaves a variable.
type assignment struct {
	name   string
	value  syntax.Expr // nil where the text shows only a part of it
	traits func() traits
	// source is what all or a part of the value comes from.
	source syntax.Expr
}

func newFlow(in *scope) *flow {
	f := &flow{
		scope: in, variables: map[*syntax.Ref]bool{}, parameters: map[*syntax.Ref]bool{}, exists: map[*syntax.Ref]bool{},
		values: map[string][]syntax.Expr{}, unknown: map[string]bool{}, assigned: map[string]bool{}, bound: map[string]int{}, certain: map[string]int{},
	}
	if in.Function != nil {
		f.declare(in.Function.Inputs...)
		for _, input := range in.Function.Inputs {
			f.certain[input.Text]++
		}
	}
	f.statements(in.Body)
	for _, a := range f.assignments {
		f.values[a.name] = append(f.values[a.name], a.value)
	}
	f.inferTraits()
	f.inferOrigins()
	return f
}

func (f *flow) declare(names ...syntax.Ident) {
	for _, name := range names {
		f.assigned[name.Text], f.unknown[name.Text] = true, true
	}
}

// statements walks a body, at whose start these names are assigned.
func (f *flow) statements(body []syntax.Stmt, given ...string) {
	var assigned []string
	set := func(name string) {
		f.assigned[name] = true
		f.certain[name]++
		assigned = append(assigned, name)
	}
	for _, name := range given {
		set(name)
	}
	for _, statement := range body {
		switch n := statement.(type) {
		case *syntax.Assign:
			for _, name := range f.assign(n) {
				set(name)
			}
		case *syntax.Block:
			for _, c := range n.Clauses {
				f.clause(c)
			}
		case *syntax.Command:
			f.command(n)
		case *syntax.ExprStmt:
			f.read(n.X)
			f.clearingCall(n.X)
		}
	}
	for _, name := range assigned {
		f.certain[name]--
	}
}

func (f *flow) clause(c *syntax.Clause) {
	f.read(c.Head)
	switch {
	case c.Name == nil:
		f.statements(c.Body)
	case c.Keyword.Kind == syntax.For && c.Head != nil:
		f.assignments = append(f.assignments, assignment{c.Name.Text, nil, func() traits {
			if f.traitsOf(c.Head).has(row) {
				return scalar
			}
			return column
		}, c.Head})
		f.statements(c.Body, c.Name.Text)
	default:
		f.declare(*c.Name)
		f.statements(c.Body)
	}
}

func (f *flow) assign(a *syntax.Assign) (names []string) {
	f.read(a.Value)
	for _, x := range a.Targets {
		target, ok := x.(*syntax.Ref)
		if !ok {
			continue
		}
		value := a.Value
		if len(target.Steps) > 0 {
			f.read(target)
		}
		if len(target.Steps) > 0 || len(a.Targets) > 1 {
			value = nil
		}
		names = append(names, target.Name.Text)
		f.assignments = append(f.assignments, assignment{target.Name.Text, value, func() traits { return f.traitsAssigned(a, target) }, a.Value})
	}
	return names
}

func (f *flow) read(x syntax.Expr) {
	syntax.Inspect(x, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.Lambda:
			for _, p := range n.Params {
				f.bound[p.Text]++
			}
			f.read(n.Body)
			for _, p := range n.Params {
				f.bound[p.Text]--
			}
			return false
		case *syntax.Ref:
			f.resolve(n)
		}
		return true
	})
}

func (f *flow) resolve(r *syntax.Ref) {
	name := r.Name.Text
	if f.bound[name] > 0 {
		f.variables[r], f.parameters[r] = true, true
		return
	}
	if f.certain[name] > 0 && f.assigned[name] {
		f.variables[r], f.exists[r] = true, true
		return
	}
	isAssigned, isKnown := f.assigned[name]
	// A workspace that could not be read claims every name, even none.
	inherited := !isKnown && !f.cleared && f.inherits(name) && !f.inherits("")
	f.variables[r], f.exists[r] = isAssigned || inherited, inherited
	f.unknown[name] = f.unknown[name] || !f.isClosed() || !f.cleared && f.inherits(name)
}

func (f *flow) command(c *syntax.Command) {
	switch c.Name.Text {
	case "global", "persistent":
		f.declare(c.Args...)
	case "clear", "clearvars":
		var names []string
		for _, arg := range c.Args {
			names = append(names, arg.Text)
		}
		f.clear(names)
	}
}

func (f *flow) clearingCall(x syntax.Expr) {
	r, ok := x.(*syntax.Ref)
	if !ok || r.Name.Text != "clear" && r.Name.Text != "clearvars" {
		return
	}
	var names []string
	for _, step := range r.Steps {
		for _, arg := range step.Args {
			if !isLiteral(arg, syntax.Chars) {
				f.clear(nil)
				return
			}
			names = append(names, f.source.Text(arg))
		}
	}
	f.clear(names)
}

func (f *flow) clear(names []string) {
	all := len(names) == 0
	for _, name := range names {
		name = strings.Trim(name, "'")
		all = all || name == "all" || name == "variables" || strings.ContainsAny(name, "-*")
		f.assigned[name] = false
	}
	if all {
		f.assigned, f.cleared = map[string]bool{}, true
	}
}
