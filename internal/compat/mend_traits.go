package compat

import (
	"slices"
	"strings"
	"unicode/utf8"

	"nelson-mcp/internal/syntax"
)

// traits are what the text proves about a value. They spare it the precautions,
// each of which costs a function call.
type traits uint8

const (
	row traits = 1 << iota
	column
	logical
	numeric // made by zeros or its kin, or written in numbers
	handle
	namedHandle // made by "@name"
	several     // it is likely to have more than one element; only reports rely on this

	scalar    = row | column
	allTraits = scalar | logical | numeric | handle | namedHandle | several
)

func (t traits) has(want traits) bool { return t&want == want }

// expanded returns the shape that an element-wise operation gives.
func expanded(a, b traits) traits { return a&b&scalar | (a|b)&several }

// maxPasses bounds the search for the traits that every assignment keeps.
const maxPasses = 10

// inferTraits starts from the most that could hold, so that "k = k + 1" keeps k a scalar.
func (f *flow) inferTraits() {
	f.known = map[string]traits{}
	for _, a := range f.assignments {
		if !f.unknown[a.name] {
			f.known[a.name] = allTraits
		}
	}
	for range maxPasses {
		settled := true
		for _, a := range f.assignments {
			if before := f.known[a.name]; before != 0 {
				f.known[a.name] &= a.traits()
				settled = settled && f.known[a.name] == before
			}
		}
		if settled {
			return
		}
	}
	clear(f.known)
}

func (f *flow) traitsAssigned(a *syntax.Assign, target *syntax.Ref) traits {
	switch {
	case len(target.Steps) > 0 && target.Steps[0].Kind == syntax.Dot:
		return scalar // setting a field adds no element
	case len(a.Targets) > 1:
		source, ok := a.Value.(*syntax.Ref)
		if !ok || len(target.Steps) > 0 {
			return 0
		}
		if f.argumentsOf(source, "size") != nil {
			return scalar
		}
		if f.argumentsOf(source, "min") != nil || f.argumentsOf(source, "max") != nil {
			return f.traitsOfCall(source) & scalar
		}
	case len(target.Steps) == 0:
		return f.traitsOf(a.Value)
	case len(target.Steps) == 1 && target.Steps[0].Kind == syntax.LParen:
		kept := f.traitsOf(a.Value) & logical
		if len(target.Steps[0].Args) == 1 {
			kept |= row // one index makes no row taller
		}
		return kept | numeric | several
	}
	return 0
}

func (f *flow) traitsOf(x syntax.Expr) traits {
	switch x := bare(x).(type) {
	case *syntax.Literal:
		return f.traitsOfLiteral(x)
	case *syntax.Ref:
		if f.variables[x] {
			return f.traitsOfVariable(x)
		}
		return f.traitsOfCall(x)
	case *syntax.Unary:
		if x.Op.Kind == syntax.Not {
			return f.traitsOf(x.X)&(scalar|several) | logical
		}
		return f.traitsOf(x.X) & (scalar | several)
	case *syntax.Transposed:
		return f.turned(x, f.traitsOf(x.X))
	case *syntax.Binary:
		t := f.traitsOf(x.Operands[0])
		for i, op := range x.Ops {
			t = f.traitsAfter(op, t, f.traitsOf(x.Operands[i+1]))
		}
		return t
	case *syntax.Matrix:
		return f.traitsOfMatrix(x)
	case *syntax.Lambda:
		return scalar | handle
	case *syntax.Handle:
		return scalar | handle | namedHandle
	}
	return 0
}

// turned applies the transposes of x to the traits of its operand.
func (f *flow) turned(x *syntax.Transposed, t traits) traits {
	if strings.Count(f.source.Source[x.X.Bounds().End:x.End], "'")%2 == 1 {
		return transposed(t)
	}
	return t
}

func transposed(t traits) traits {
	if t&scalar == row || t&scalar == column {
		return t ^ scalar
	}
	return t
}

func (f *flow) traitsOfLiteral(l *syntax.Literal) traits {
	switch l.Kind {
	case syntax.Number:
		return scalar | numeric
	case syntax.EndIndex, syntax.String:
		return scalar
	case syntax.Chars:
		if text := f.source.Text(l); utf8.RuneCountInString(text) == len("'a'") && text != "':'" {
			return scalar
		} else if len(text) > len("'a'") {
			return row | several
		}
	}
	return 0
}

func (f *flow) traitsAfter(op syntax.Token, left, right traits) traits {
	switch text := f.source.Text(op); {
	case op.Kind == syntax.Colon:
		return row | several
	case op.Kind == syntax.OrOr || op.Kind == syntax.AndAnd:
		return scalar | logical
	case op.Kind <= syntax.Compare:
		return expanded(left, right) | logical
	case isElementWise(op, text, left, right):
		return expanded(left, right)
	}
	return 0
}

// isElementWise recognises arithmetic that works on each element, as "*" does by a scalar.
func isElementWise(op syntax.Token, text string, left, right traits) bool {
	return op.Kind == syntax.Sign || text[0] == '.' || left.has(scalar) && text != "/" || right.has(scalar) && text != `\`
}

func (f *flow) traitsOfMatrix(m *syntax.Matrix) traits {
	if m.Cell {
		return 0
	}
	if len(m.Elements) == 0 {
		return numeric
	}
	t := f.traitsOf(m.Elements[0]) & (scalar | logical | numeric)
	for i, x := range m.Elements[1:] {
		t &= f.traitsOf(x)
		if between := f.source.Source[m.Elements[i].Bounds().End:x.Bounds().Start]; strings.Contains(between, "...") {
			t &^= scalar
		} else if strings.ContainsAny(between, ";\n") {
			t &^= row
		} else {
			t &^= column
		}
	}
	if len(m.Elements) > 1 {
		t |= several
	}
	return t
}

// traitsOfVariable takes "v(k)" for one element unless v is known to be a handle.
// That may miss a handle from elsewhere which returns an array.
func (f *flow) traitsOfVariable(r *syntax.Ref) traits {
	t := f.traitsOfName(r)
	if len(r.Steps) == 0 {
		return t
	}
	last := r.Steps[len(r.Steps)-1]
	if t.has(handle) || last.Kind != syntax.LParen || len(last.Args) == 0 {
		return 0
	}
	if len(last.Args) == 1 && f.isColon(last.Args[0]) {
		return column | several
	}
	shape := scalar
	for i, index := range last.Args {
		switch {
		case f.traitsOf(index).has(scalar) && !isLiteral(index, syntax.Chars) && !isLiteral(index, syntax.String):
		case len(last.Args) == 2 && i == 0:
			shape = shape&^row | several
		case len(last.Args) == 2:
			shape = shape&^column | several
		default:
			return 0
		}
	}
	return shape
}

func (f *flow) traitsOfName(r *syntax.Ref) traits {
	if f.parameters[r] {
		return 0
	}
	return f.known[r.Name.Text]
}

func (f *flow) isColon(x syntax.Expr) bool {
	return isLiteral(x, syntax.Colon) || isLiteral(x, syntax.Chars) && f.source.Text(x) == "':'"
}

var (
	constants = words("pi eps Inf inf NaN nan i j rand randn realmax realmin nargin nargout")
	measures  = words("numel length ndims nnz norm det rank trace toc")
	tests     = words(`isempty isscalar isvector isrow iscolumn ismatrix isequal isequaln ischar iscell iscellstr isstruct isnumeric islogical
		isreal isfloat isinteger isa isstring isdatetime isduration iscategorical istable`)
	masks      = words("isnan isinf isfinite logical")
	keepsRows  = words("find sort unique fliplr cumsum cumprod")
	predicates = words(`strcmp strcmpi strncmp strncmpi ismember contains startsWith endsWith isfield isKey isprime ismissing
		isfile isfolder isspace isletter inpolygon isoutlier isnat isundefined isbetween xor not`)
	reductions  = words("sum prod mean median min max std var any all")
	fillers     = words("zeros ones rand randn nan NaN true false")
	elementWise = words(`abs sign sqrt exp log log2 log10 floor ceil round fix mod rem real imag conj double single
		sin cos tan asin acos atan atan2 sinh cosh tanh hypot gcd bitand bitor bitxor`)
)

func (f *flow) traitsOfCall(r *syntax.Ref) (t traits) {
	var args []syntax.Expr
	if len(r.Steps) > 0 {
		if args = r.Steps[0].Args; len(r.Steps) > 1 || r.Steps[0].Kind != syntax.LParen {
			return 0
		}
	}
	name := r.Name.Text
	if name == "true" || name == "false" || name == "any" || name == "all" || tests[name] || masks[name] || predicates[name] {
		t = logical
	} else if fillers[name] && len(args) <= 2 && !slices.ContainsFunc(args, func(x syntax.Expr) bool { return isLiteral(x, syntax.Chars) }) {
		t = numeric
	}
	switch {
	case len(args) == 0 && (constants[name] || fillers[name]), measures[name], tests[name], name == "randi" && len(args) == 1:
		t |= scalar
	case name == "size" && len(args) == 2:
		t |= f.traitsOf(args[1]) & scalar
	case keepsRows[name] && len(args) == 1 && f.traitsOf(args[0]).has(row):
		t |= row
	case name == "linspace" || name == "logspace" || name == "randperm" || name == "primes":
		t |= row | several
	case name == "transpose" && len(args) == 1:
		t |= transposed(f.traitsOf(args[0]))
	case name == "compat_operate" && len(args) == 3 && !strings.ContainsAny(f.source.Text(args[0]), ".+-"):
		t |= logical
	case fillers[name] && len(args) == 2 && f.source.Text(args[0]) == "1":
		t |= row | several
	case fillers[name] && len(args) == 2 && f.source.Text(args[1]) == "1":
		t |= column | several
	case reductions[name] && len(args) == 1:
		if f.traitsOf(args[0])&scalar != 0 {
			t |= scalar
		}
	case len(args) > 0 && (elementWise[name] || masks[name] || name == "min" || name == "max"):
		shape := scalar
		for _, x := range args {
			shape = expanded(shape, f.traitsOf(x))
		}
		t |= shape
	}
	return t
}
