package syntax

// Scope is a function, or the statements of a script.
type Scope struct {
	// Function is nil for a script.
	Function *Function
	Body     []Stmt
	// Variables are the names that the scope's own text makes variables. A
	// script can have others, and so can code that calls load or eval.
	Variables map[string]bool
}

// Scopes returns the scope of the file's own statements, and then one for each function.
func (f *File) Scopes() []Scope {
	scopes := []Scope{newScope(nil, f.Body)}
	InspectAll(f.Body, func(n Node) bool {
		switch n := n.(type) {
		case *Function:
			scopes = append(scopes, newScope(n, n.Body))
		case *Block, *Clause:
		default:
			return false
		}
		return true
	})
	return scopes
}

// Inspect is [InspectAll] for the scope's statements, without the functions among them.
func (s Scope) Inspect(visit func(Node) bool) {
	InspectAll(s.Body, func(n Node) bool {
		_, other := n.(*Function)
		return !other && visit(n)
	})
}

func newScope(function *Function, body []Stmt) Scope {
	s := Scope{Function: function, Body: body, Variables: map[string]bool{}}
	declare := func(names ...Ident) {
		for _, name := range names {
			s.Variables[name.Text] = true
		}
	}
	if function != nil {
		declare(function.Inputs...)
		declare(function.Outputs...)
	}
	s.Inspect(func(n Node) bool {
		switch n := n.(type) {
		case *Assign:
			for _, target := range n.Targets {
				if ref, ok := target.(*Ref); ok {
					declare(ref.Name)
				}
			}
		case *Command:
			if n.Name.Text == "global" || n.Name.Text == "persistent" {
				declare(n.Args...)
			}
		case *Clause:
			if n.Name != nil {
				declare(*n.Name)
			}
			return true
		case *Block:
			return true
		}
		return false
	})
	return s
}
