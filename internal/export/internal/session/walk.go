package session

import (
	"maps"
	"slices"
	"strings"

	"nelson-mcp/internal/syntax"
)

// scope is what is known of a workspace of variables, after the statements that have been read.
type scope struct {
	user *userFunctions
	// function is nil for the session's own workspace.
	function           *function
	variables, globals set
	// handles may hold graphics objects.
	handles set
	// carried is what the function handles in a variable do when they are called.
	carried map[string]*effects
	// scripts are those that are being read.
	scripts []*function
}

func newScope(user *userFunctions) *scope {
	return &scope{user: user, variables: set{}, globals: set{}, handles: set{}, carried: map[string]*effects{}}
}

// read returns the effects of the scope's next statements, and notes in mentions where they name definitions.
func (s *scope) read(file *syntax.File, mentions map[syntax.Extent]*function, body []syntax.Stmt) *effects {
	w := walker{scope: s, file: file, in: s.function, mentions: mentions, out: newEffects(), assigned: set{}}
	w.statements(body)
	maps.Copy(w.out.replaces, w.assigned)
	return w.out
}

// walker goes through statements in the order that they run.
type walker struct {
	*scope
	file *syntax.File
	// in is the function or script that file is, or nil.
	in       *function
	mentions map[syntax.Extent]*function
	out      *effects
	// assigned are the variables that surely have a value from these statements by now.
	assigned set
	// shown is set among the arguments of what draws or prints, where a text is no file's name.
	shown bool
}

// use says what becomes of the result of a call.
type use int

const (
	taken use = iota
	displayed
	discarded
)

func (w walker) statements(body []syntax.Stmt) {
	for _, statement := range body {
		switch n := statement.(type) {
		case *syntax.Assign:
			w.assign(n)
		case *syntax.ExprStmt:
			w.out.changes["ans"] = true
			if ref, ok := n.X.(*syntax.Ref); ok {
				w.ref(ref, w.useOf(n))
			} else {
				w.expression(n.X)
			}
		case *syntax.Command:
			if w.variables[n.Name.Text] {
				w.readVariable(n.Name.Text)
			}
			w.call(invocation{Node: n, name: n.Name, words: n.Args, use: discarded})
		case *syntax.Block:
			w.block(n)
		}
	}
}

func (w walker) useOf(n syntax.Node) use {
	if strings.HasPrefix(strings.TrimLeft(w.file.Source[n.Bounds().End:], " \t"), ";") {
		return discarded
	}
	return displayed
}

func (w walker) block(n *syntax.Block) {
	for _, clause := range n.Clauses {
		inner := w
		inner.assigned = maps.Clone(w.assigned) // a clause may not run
		value := w.valueOf(clause.Head)
		if clause.Name != nil {
			inner.write(clause.Name.Text, value)
			inner.assigned[clause.Name.Text] = true
		}
		inner.statements(clause.Body)
	}
}

// valueOf reads an expression, which may be nil, and also returns its effects alone.
func (w walker) valueOf(x syntax.Expr) *effects {
	inner := w
	inner.out = newEffects()
	if x != nil {
		inner.expression(x)
	}
	w.out.add(inner.out)
	return inner.out
}

func (w walker) assign(n *syntax.Assign) {
	value := w.valueOf(n.Value)
	callable := false
	syntax.Inspect(n.Value, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.Lambda, *syntax.Handle:
			callable = true
		case *syntax.Ref:
			callable = callable || w.carried[n.Name.Text] != nil
		}
		return true
	})
	for _, target := range n.Targets {
		ref, ok := target.(*syntax.Ref)
		if !ok {
			continue
		}
		name := ref.Name.Text
		if len(ref.Steps) == 0 {
			w.assigned[name] = true
			delete(w.handles, name)
			delete(w.carried, name)
		} else {
			w.readVariable(name)
			w.arguments(ref.Steps)
			if hasField(ref) && (w.handles[name] || !w.variables[name] && (name == "gca" || name == "gcf")) {
				w.out.draws, w.out.graphics["set"] = true, true
			}
		}
		w.write(name, value)
		if carried := value.outside(nil); callable && !carried.idle() {
			if before := w.carried[name]; before != nil {
				carried.add(before)
			}
			w.carried[name] = carried
		}
	}
}

func hasField(ref *syntax.Ref) bool {
	return slices.ContainsFunc(ref.Steps, func(step syntax.Step) bool { return step.Kind == syntax.Dot })
}

func (w walker) write(name string, value *effects) {
	w.variables[name], w.out.changes[name] = true, true
	if value.draws || value.looks || len(value.handlesRead) > 0 {
		w.handles[name], w.out.handlesMade[name] = true, true
	}
}

func (w walker) readVariable(name string) {
	if !w.assigned[name] {
		w.out.reads[name] = true
	}
	if w.handles[name] {
		w.out.handlesRead[name] = true
	}
	if carried := w.carried[name]; carried != nil {
		w.out.add(carried)
	}
}

func (w walker) expression(x syntax.Expr) {
	syntax.Inspect(x, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.Ref:
			w.ref(n, taken)
			return false
		case *syntax.Handle:
			w.call(invocation{Node: n, name: n.Name})
		case *syntax.Lambda:
			w.lambda(n)
			return false
		case *syntax.Literal:
			if text, ok := w.textOf(n); ok && !w.shown {
				w.out.texts[text] = true
			}
		}
		return true
	})
}

func (w walker) lambda(n *syntax.Lambda) {
	inner := w
	inner.assigned = maps.Clone(w.assigned)
	for _, parameter := range n.Params {
		inner.assigned[parameter.Text] = true
	}
	inner.expression(n.Body)
}

func (w walker) textOf(x syntax.Expr) (string, bool) {
	if literal, ok := x.(*syntax.Literal); ok && (literal.Kind == syntax.Chars || literal.Kind == syntax.String) {
		return syntax.WordValue(w.file.Text(literal)), true
	}
	return "", false
}

func (w walker) arguments(steps []syntax.Step) {
	for _, step := range steps {
		for _, argument := range step.Args {
			w.expression(argument)
		}
	}
}

func (w walker) ref(n *syntax.Ref, use use) {
	name := n.Name.Text
	// A variable that load made is not known to be one, so every name counts as read.
	w.readVariable(name)
	if !w.variables[name] && !w.assigned[name] {
		call := invocation{Node: n, name: n.Name, use: use}
		if len(n.Steps) > 0 && n.Steps[0].Kind == syntax.LParen {
			call.args = n.Steps[0].Args
		}
		w.shown = w.call(call) || w.shown && !readingFiles[name]
	} else if hasField(n) {
		w.out.looks = w.out.looks || w.handles[name]
		if calls := n.Steps[len(n.Steps)-1].Kind == syntax.LParen; use == discarded || use == displayed && calls && updating[n.Steps[0].Field] {
			w.out.update(name) // by a method
		}
	}
	w.arguments(n.Steps)
}
