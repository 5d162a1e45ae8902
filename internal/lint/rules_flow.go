package lint

import (
	"slices"

	"nelson-mcp/internal/syntax"
)

// eachClause visits every clause in the file, with the offset where it ends.
func (p *pass) eachClause(visit func(c *syntax.Clause, end int)) {
	syntax.InspectAll(p.Body, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.Block:
			for i, c := range n.Clauses {
				end := n.End
				if i+1 < len(n.Clauses) {
					end = n.Clauses[i+1].Start
				}
				visit(c, end)
			}
			return true
		case *syntax.Clause, *syntax.Function:
			return true
		}
		return false
	})
}

// raises reports whether a statement always raises an error. "error(message)"
// does not: it lets an empty message pass.
func (p *pass) raises(s syntax.Stmt) bool {
	statement, ok := s.(*syntax.ExprStmt)
	if !ok {
		return false
	}
	name, args := asCall(statement.X)
	if name != "error" || len(args) == 0 {
		return name == "rethrow" || name == "throw" || name == "throwAsCaller"
	}
	message := args[0]
	if inner, innerArgs := asCall(message); (inner == "_" || inner == "sprintf") && len(innerArgs) > 0 {
		message = innerArgs[0]
	}
	return isTextLiteral(message) && unquote(p.Text(message)) != ""
}

// asCall takes "name(args)" apart, and returns "" for anything else.
func asCall(x syntax.Expr) (name string, args []syntax.Expr) {
	if ref, ok := x.(*syntax.Ref); ok && len(ref.Steps) == 1 && ref.Steps[0].Kind == syntax.LParen {
		return ref.Name.Text, ref.Steps[0].Args
	}
	return "", nil
}

var unreachable = &rule{
	id: "NLS0003", name: "unreachable-code", level: Warning, needsTree: true,
	doc: "A statement can never run.",
	check: func(p *pass) {
		for _, s := range p.scopes {
			p.leaves(s.body)
		}
		if p.main == nil || p.env.Major != 1 {
			return
		}
		if i := slices.IndexFunc(p.Body, isNotFunction); i >= 0 {
			p.report(p.Body[i], "Nelson 1.x never runs code that follows a function's `end`; move the function to a file of its own")
		}
	},
}

func isNotFunction(s syntax.Stmt) bool {
	_, ok := s.(*syntax.Function)
	return !ok
}

// leaves reports whether control never reaches the end of body, and reports the
// first statement that it therefore skips.
func (p *pass) leaves(body []syntax.Stmt) bool {
	for i, s := range body {
		if !p.jumps(s) {
			continue
		}
		rest := body[i+1:]
		if next := slices.IndexFunc(rest, isNotFunction); next >= 0 {
			p.report(rest[next], "this code can never run: every path before it returns, jumps or raises an error")
		}
		return true
	}
	return false
}

func (p *pass) jumps(s syntax.Stmt) bool {
	switch s := s.(type) {
	case *syntax.Jump:
		return s.Kind != syntax.Keyboard
	case *syntax.Block:
		last := s.Clauses[len(s.Clauses)-1].Keyword.Kind
		all := last == syntax.Else || last == syntax.Otherwise || last == syntax.Catch
		for _, c := range s.Clauses {
			all = (p.leaves(c.Body) || c.Keyword.Kind == syntax.Switch) && all
		}
		return all
	}
	return p.raises(s)
}

var emptyBlock = &rule{
	id: "NLS0008", name: "empty-block", level: Warning, needsTree: true,
	doc: "A branch or a loop holds neither a statement nor a comment.",
	check: func(p *pass) {
		p.eachClause(func(c *syntax.Clause, end int) {
			switch c.Keyword.Kind {
			case syntax.If, syntax.Elseif, syntax.Else, syntax.For, syntax.While, syntax.Try:
				if len(c.Body) == 0 && !p.hasComment(c.Start, end) {
					p.report(c.Keyword, "this "+syntax.Quote(p.Text(c.Keyword))+" is empty; remove it, or say why in a comment")
				}
			}
		})
	},
}

func (p *pass) hasComment(start, end int) bool {
	for _, t := range p.Tokens[p.tokenFrom(start):] {
		if t.Start >= end {
			break
		}
		if t.Kind == syntax.Comment || t.Kind == syntax.BlockComment {
			return true
		}
	}
	return false
}

var constantCondition = &rule{
	id: "NLS0009", name: "constant-condition", level: Warning, needsTree: true,
	doc: "A condition holds no variable. `while true` is fine in a loop that has a way out.",
	check: func(p *pass) {
		p.eachClause(func(c *syntax.Clause, _ int) {
			kind := c.Keyword.Kind
			if kind != syntax.If && kind != syntax.Elseif && kind != syntax.While || !isConstant(c.Head) {
				return
			}
			if kind == syntax.While && !p.isFalse(c.Head) && hasWayOut(c.Body) {
				return
			}
			p.report(c.Head, "the condition "+syntax.Quote(p.Text(c.Head))+" never changes")
		})
	},
}

func isConstant(x syntax.Expr) bool {
	constant := true
	syntax.Inspect(x, func(n syntax.Node) bool {
		if ref, ok := n.(*syntax.Ref); ok && ref.Name.Text != "true" && ref.Name.Text != "false" {
			constant = false
		}
		return constant
	})
	return constant
}

func (p *pass) isFalse(x syntax.Expr) bool {
	if paren, ok := x.(*syntax.Paren); ok {
		return p.isFalse(paren.X)
	}
	return p.Text(x) == "0" || calls(x, "false")
}

func hasWayOut(body []syntax.Stmt) bool {
	found := false
	syntax.InspectAll(body, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.Jump:
			found = found || n.Kind != syntax.Continue
		case *syntax.Ref:
			found = found || n.Name.Text == "error" || n.Name.Text == "exit" || n.Name.Text == "quit"
		}
		return !found
	})
	return found
}
