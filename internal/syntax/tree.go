package syntax

// Node is any part of the tree. Chains of operators and of indices are flat
// lists, so no tree is deeper than the source is nested.
type Node interface{ Bounds() Extent }

// Expr is an expression: *Ref, *Literal, *Unary, *Transposed, *Binary, *Paren,
// *Matrix, *Handle, *Lambda or *Named.
type Expr interface{ Node }

// Stmt is a statement: *ExprStmt, *Assign, *Command, *Jump, *Block, *Function
// or *Declaration.
type Stmt interface{ Node }

// Ident is a name and its place.
type Ident struct {
	Extent
	Text string
}

type (
	// Ref is a variable or a function, with the indices and fields after it.
	Ref struct {
		Extent
		Name  Ident
		Steps []Step
	}

	// Step is "(…)", "{…}", ".field" or ".(expr)": Kind is LParen, LBrace or Dot.
	Step struct {
		Extent
		Kind  Kind
		Field string // of ".field"
		Args  []Expr
	}

	// Literal is a number, a string, or a lone "end", ":" or "~". Kind is
	// Illegal where an expression was due and none was found.
	Literal struct {
		Extent
		Kind Kind
	}

	// Unary is a prefix operator and its operand.
	Unary struct {
		Extent
		Op Token
		X  Expr
	}

	// Transposed is an operand and one or more transposes.
	Transposed struct {
		Extent
		X Expr
	}

	// Binary is a run of operators of one precedence: Ops[i] follows Operands[i].
	Binary struct {
		Extent
		Operands []Expr
		Ops      []Token
	}

	// Paren is an expression in parentheses.
	Paren struct {
		Extent
		X Expr
	}

	// Matrix is "[…]" or "{…}", with its elements row after row.
	Matrix struct {
		Extent
		Cell     bool
		Elements []Expr
	}

	// Handle is "@name".
	Handle struct {
		Extent
		Name Ident
	}

	// Lambda is an anonymous function.
	Lambda struct {
		Extent
		Params []Ident
		Body   Expr
	}

	// Named is the argument "name = value".
	Named struct {
		Extent
		Value Expr
	}
)

type (
	// ExprStmt is an expression that stands as a statement.
	ExprStmt struct {
		Extent
		X Expr
	}

	// Assign is "target = value" or "[targets] = call".
	Assign struct {
		Extent
		Targets []Expr
		Value   Expr
	}

	// Command is a call without parentheses, such as "hold on". To
	// [ParseMATLAB], "!ls" is one too, named "!".
	Command struct {
		Extent
		Name Ident
		Args []Ident
	}

	// Jump is break, continue, return, abort or keyboard.
	Jump struct {
		Extent
		Kind Kind
	}

	// Block is any construct that "end" closes, apart from a function. Its
	// first clause says which.
	Block struct {
		Extent
		Clauses []*Clause
	}

	// Clause is a keyword, what follows it on its line, and its statements.
	Clause struct {
		Extent
		Keyword Token
		Name    *Ident // the loop variable, the caught error or the class
		Head    Expr   // the condition, range, subject or case value, if any
		Body    []Stmt
	}

	// Function is a function definition. A "~" parameter has that for a name.
	Function struct {
		Extent
		Name            Ident
		Inputs, Outputs []Ident
		Body            []Stmt
		Closed          bool // by "end", not by the next function or the end of the file
	}

	// Declaration is a line of an arguments, properties, events or enumeration block.
	Declaration struct {
		Extent
		Name       Ident
		Validators []Expr
		Default    Expr
	}
)

// Kind returns the keyword that opens the block.
func (b *Block) Kind() Kind { return b.Clauses[0].Keyword.Kind }

// Inspect calls visit for n and, while visit returns true, for the nodes below
// it in source order.
func Inspect(n Node, visit func(Node) bool) {
	if n == nil || !visit(n) {
		return
	}
	switch n := n.(type) {
	case *Ref:
		for _, step := range n.Steps {
			InspectAll(step.Args, visit)
		}
	case *Unary:
		Inspect(n.X, visit)
	case *Transposed:
		Inspect(n.X, visit)
	case *Binary:
		InspectAll(n.Operands, visit)
	case *Paren:
		Inspect(n.X, visit)
	case *Matrix:
		InspectAll(n.Elements, visit)
	case *Lambda:
		Inspect(n.Body, visit)
	case *Named:
		Inspect(n.Value, visit)
	default:
		inspectStatement(n, visit)
	}
}

func inspectStatement(n Node, visit func(Node) bool) {
	switch n := n.(type) {
	case *ExprStmt:
		Inspect(n.X, visit)
	case *Assign:
		InspectAll(n.Targets, visit)
		Inspect(n.Value, visit)
	case *Block:
		InspectAll(n.Clauses, visit)
	case *Clause:
		Inspect(n.Head, visit)
		InspectAll(n.Body, visit)
	case *Function:
		InspectAll(n.Body, visit)
	case *Declaration:
		InspectAll(n.Validators, visit)
		Inspect(n.Default, visit)
	}
}

// InspectAll is [Inspect] for each of nodes.
func InspectAll[N Node](nodes []N, visit func(Node) bool) {
	for _, n := range nodes {
		Inspect(n, visit)
	}
}
