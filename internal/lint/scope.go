package lint

import "nelson-mcp/internal/syntax"

// outline is what the rules share about a file's names.
type outline struct {
	scopes    []*scope // the script first, then each function in order
	functions map[string]*syntax.Function
	class     *syntax.Ident
	handles   map[string]bool // the names that follow an "@"
	// computesNames is set if the code may call a function by a name that it builds.
	computesNames bool
	// movesPath is set if the code may change where Nelson looks for functions.
	movesPath bool
	// main is the function that the file is named after, if there is one.
	main *syntax.Function
}

// scope is the script or one function.
type scope struct {
	function *syntax.Function // nil for the script
	body     []syntax.Stmt
	method   bool
	// shared is set for a nested function and the one around it.
	shared bool
	// writesHidden and readsHidden are set where code that we cannot see, such
	// as the text given to eval, may assign or read variables.
	writesHidden, readsHidden bool

	variables map[string]*variable
	order     []*variable // by first assignment
	reads     []read
	probed    map[string]bool // names whose existence the code tests
}

type origin uint8

const (
	assigned origin = iota
	input
	bound    // by "for" or "catch"
	declared // by "global" or "persistent"
)

type variable struct {
	first  syntax.Ident // where it first gets a value
	origin origin
	value  syntax.Expr // what the first assignment gives it
	// oneOfSeveral is set if it is first assigned whole, among others, in "[…] =".
	oneOfSeveral bool
	replaced     int  // how many assignments replace it whole
	fieldSet     bool // some assignment sets a field of it
	isRead       bool
}

type read struct {
	name syntax.Ident
	form form
	// reached is set if an assignment to the name can run before this read.
	reached bool
	// retriedUntil is the end of the outermost loop, if that loop can skip the
	// read on its first turn and so reach it after a later assignment.
	retriedUntil int
}

// form is what the syntax around a name says it is.
type form uint8

const (
	bare     form = iota // x, x.f, x{1}
	indexed              // x(1): a variable or a function
	solitary             // a statement "x": a variable, a function or a script
	called               // only a function can stand here
)

func newOutline(file *syntax.File) outline {
	o := outline{functions: map[string]*syntax.Function{}, handles: map[string]bool{}}
	if len(file.Body) > 0 {
		o.main, _ = file.Body[0].(*syntax.Function)
	}
	o.addScope(file, &scope{body: file.Body})
	return o
}

func (o *outline) addScope(file *syntax.File, s *scope) {
	s.variables = map[string]*variable{}
	o.scopes = append(o.scopes, s)
	w := walker{file: file, outline: o, scope: s, maybe: map[string]bool{}}
	if s.function != nil {
		o.functions[s.function.Name.Text] = s.function
		for _, name := range s.function.Inputs {
			w.assign(name, input)
		}
	}
	w.statements(s.body)
	for _, r := range s.reads {
		if v := s.variables[r.name.Text]; v != nil {
			v.isRead = true
		}
	}
}
