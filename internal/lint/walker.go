package lint

import (
	"strings"

	"nelson-mcp/internal/syntax"
)

// walker goes through a scope in the order that it runs.
type walker struct {
	file    *syntax.File
	outline *outline
	scope   *scope

	// maybe holds the names that some path to here assigns, and trail the order
	// they came in, so that a branch can be undone before its sibling.
	maybe map[string]bool
	trail []string

	loopEnd      int // of the outermost loop, or 0
	guards       int // conditions between that loop and here
	lambdaParams map[string]int
}

func (w *walker) assign(name syntax.Ident, o origin) *variable {
	v := w.scope.variables[name.Text]
	if v == nil {
		v = &variable{first: name, origin: o}
		if name.Text == "~" {
			return v
		}
		w.scope.variables[name.Text] = v
		w.scope.order = append(w.scope.order, v)
	}
	if o == declared {
		v.origin = declared
	}
	w.mayHold(name.Text)
	return v
}

func (w *walker) mayHold(name string) {
	if !w.maybe[name] {
		w.maybe[name] = true
		w.trail = append(w.trail, name)
	}
}

func (w *walker) read(name syntax.Ident, f form) {
	if w.lambdaParams[name.Text] > 0 {
		return
	}
	r := read{name: name, form: f, reached: w.maybe[name.Text]}
	if w.guards > 0 {
		r.retriedUntil = w.loopEnd
	}
	w.scope.reads = append(w.scope.reads, r)
}

func (w *walker) statements(body []syntax.Stmt) {
	for _, s := range body {
		switch s := s.(type) {
		case *syntax.ExprStmt:
			w.expressionStatement(s.X)
		case *syntax.Assign:
			w.assignment(s)
		case *syntax.Command:
			w.command(s)
		case *syntax.Block:
			w.block(s)
		case *syntax.Declaration:
			for _, v := range s.Validators {
				w.validator(v, s.Name)
			}
			w.expr(s.Default)
		case *syntax.Function:
			nested := w.scope.function != nil
			w.scope.shared = w.scope.shared || nested
			w.outline.addScope(w.file, &scope{function: s, body: s.Body, shared: nested, method: w.outline.class != nil && w.guards > 0})
		}
	}
}

// validator reads "mustBeMember(x, …)", where x need not have a value yet.
func (w *walker) validator(v syntax.Expr, subject syntax.Ident) {
	mark := len(w.trail)
	w.mayHold(subject.Text)
	w.expr(v)
	w.undo(mark)
}

func (w *walker) undo(mark int) {
	for _, name := range w.trail[mark:] {
		delete(w.maybe, name)
	}
	w.trail = w.trail[:mark]
}

func (w *walker) expressionStatement(x syntax.Expr) {
	ref, ok := x.(*syntax.Ref)
	if !ok {
		w.expr(x)
		return
	}
	if loads(ref.Name.Text) {
		w.scope.writesHidden = true
	}
	if len(ref.Steps) == 0 {
		w.noteCall(ref.Name.Text, nil)
		w.read(ref.Name, solitary)
		return
	}
	w.ref(ref, len(ref.Steps) == 1 && ref.Steps[0].Kind == syntax.LParen)
}

func (w *walker) assignment(a *syntax.Assign) {
	if ref, ok := a.Value.(*syntax.Ref); ok {
		w.ref(ref, len(a.Targets) > 1 && len(ref.Steps) == 1 && ref.Steps[0].Kind == syntax.LParen)
	} else {
		w.expr(a.Value)
	}
	for _, target := range a.Targets {
		ref, ok := target.(*syntax.Ref)
		if !ok {
			continue
		}
		v := w.assign(ref.Name, assigned)
		if len(ref.Steps) == 0 {
			v.replaced++
		}
		if v.first == ref.Name {
			v.value, v.oneOfSeveral = a.Value, len(a.Targets) > 1 && v.replaced > 0
		}
		for _, step := range ref.Steps {
			v.fieldSet = v.fieldSet || step.Kind == syntax.Dot
			syntax.InspectAll(step.Args, w.visit)
		}
	}
}

func (w *walker) command(c *syntax.Command) {
	var args []string
	for _, arg := range c.Args {
		if c.Name.Text == "global" || c.Name.Text == "persistent" {
			w.assign(arg, declared)
		}
		args = append(args, unquote(arg.Text))
	}
	if loads(c.Name.Text) || c.Name.Text == "import" {
		w.scope.writesHidden = true
	}
	w.noteCall(c.Name.Text, args)
	if unquote(c.Name.Text) == c.Name.Text {
		w.read(c.Name, called)
	}
}

// loads reports whether a call that is given no output makes variables.
func loads(name string) bool { return name == "load" || name == "loadmat" || name == "loadnh5" }

func unquote(text string) string { return strings.Trim(text, `'"`) }

// noteCall records what a call may do to names.
func (w *walker) noteCall(name string, texts []string) {
	if w.maybe[name] {
		return
	}
	switch name {
	case "addpath", "path", "cd", "addmodule", "addgateway":
		w.outline.movesPath = true
	case "run":
		w.scope.writesHidden, w.scope.readsHidden, w.outline.movesPath = true, true, true
	case "eval", "evalc", "evalin", "execstr", "assignin", "assert_checkerror":
		w.scope.writesHidden, w.scope.readsHidden = true, true
	case "save", "savemat", "savenh5", "who", "whos", "inputname":
		w.scope.readsHidden = true
	case "exist", "isvar", "isbuiltin", "ismacro", "ismex", "which":
		if w.scope.probed == nil {
			w.scope.probed = map[string]bool{}
		}
		for _, text := range texts {
			w.scope.probed[text] = true
		}
	}
}

func (w *walker) block(b *syntax.Block) {
	switch kind := b.Kind(); kind {
	case syntax.If, syntax.Switch:
		w.branches(b)
	case syntax.For, syntax.While:
		w.loop(b)
	default:
		if kind == syntax.Classdef {
			w.outline.class = b.Clauses[0].Name
		}
		for _, c := range b.Clauses {
			w.clause(c)
		}
	}
}

func (w *walker) clause(c *syntax.Clause) {
	if c.Keyword.Kind == syntax.Catch && c.Name != nil {
		w.assign(*c.Name, bound)
	} else if name, _, ok := syntax.CatchNameBeforeComma(w.file, c); ok {
		w.mayHold(name.Text) // one finding about the comma is enough
	}
	w.guards++
	w.statements(c.Body)
	w.guards--
}

func (w *walker) branches(b *syntax.Block) {
	mark := len(w.trail)
	var after []string
	for i, c := range b.Clauses {
		w.guards += min(i, 1)
		w.expr(c.Head)
		w.guards -= min(i, 1)
		w.clause(c)
		after = append(after, w.trail[mark:]...)
		w.undo(mark)
	}
	for _, name := range after {
		w.mayHold(name)
	}
}

func (w *walker) loop(b *syntax.Block) {
	c := b.Clauses[0]
	w.expr(c.Head)
	if c.Name != nil {
		w.assign(*c.Name, bound)
	}
	if w.loopEnd > 0 {
		w.clause(c)
		return
	}
	guards := w.guards
	w.loopEnd, w.guards = b.End, 0
	w.statements(c.Body)
	w.loopEnd, w.guards = 0, guards
}

func (w *walker) expr(x syntax.Expr) { syntax.Inspect(x, w.visit) }

func (w *walker) visit(n syntax.Node) bool {
	switch n := n.(type) {
	case *syntax.Ref:
		w.ref(n, false)
	case *syntax.Handle:
		if !strings.Contains(n.Name.Text, ".") {
			w.read(n.Name, called)
			w.outline.handles[n.Name.Text] = true
		}
	case *syntax.Lambda:
		w.lambda(n)
	case *syntax.Binary:
		if k := n.Ops[0].Kind; k != syntax.OrOr && k != syntax.AndAnd {
			return true
		}
		w.expr(n.Operands[0])
		w.guards++
		syntax.InspectAll(n.Operands[1:], w.visit)
		w.guards--
	default:
		return true
	}
	return false
}

func (w *walker) lambda(l *syntax.Lambda) {
	if w.lambdaParams == nil {
		w.lambdaParams = map[string]int{}
	}
	for _, param := range l.Params {
		w.lambdaParams[param.Text]++
	}
	w.expr(l.Body)
	for _, param := range l.Params {
		w.lambdaParams[param.Text]--
	}
}

// ref reads a name and its arguments. isCall says that its place makes it a call.
func (w *walker) ref(r *syntax.Ref, isCall bool) {
	f := bare
	if len(r.Steps) > 0 && r.Steps[0].Kind == syntax.LParen {
		var texts []string
		for _, arg := range r.Steps[0].Args {
			if isTextLiteral(arg) {
				texts = append(texts, unquote(w.file.Text(arg)))
			}
		}
		w.noteCall(r.Name.Text, texts)
		switch args := r.Steps[0].Args; r.Name.Text {
		case "str2func", "feval", "eval", "execstr":
			w.outline.computesNames = w.outline.computesNames || len(args) > 0 && !isTextLiteral(args[0])
		}
		if f = indexed; isCall || len(texts) > 0 || len(r.Steps[0].Args) == 0 {
			f = called
		}
	}
	w.read(r.Name, f)
	for _, step := range r.Steps {
		syntax.InspectAll(step.Args, w.visit)
	}
}
