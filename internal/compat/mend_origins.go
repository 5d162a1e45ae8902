package compat

import (
	"slices"

	"nelson-mcp/internal/syntax"
)

// origins are what the text suggests about a value, though it does not prove it. They
// pick out the code that is worth a precaution which would slow too much if all code took it.
type origins uint8

const (
	integers origins = 1 << iota
	characters
	pages   // more than two dimensions
	objects // datetimes, durations or categories
)

var makesIntegers = words("int8 int16 int32 int64 uint8 uint16 uint32 uint64 intmax intmin cast typecast imread")

var makesObjects = words(`datetime NaT duration years days hours minutes seconds milliseconds caldays calweeks calmonths calquarters calyears
	categorical discretize readtable readtimetable`)

// inferOrigins follows the assignments of whole variables, and objects into parts too.
func (f *flow) inferOrigins() {
	f.origins = map[string]origins{}
	for range maxPasses {
		settled := true
		for _, a := range f.assignments {
			before := f.origins[a.name]
			f.origins[a.name] |= f.originsOf(a.value) | f.originsOf(a.source)&objects
			settled = settled && f.origins[a.name] == before
		}
		if settled {
			return
		}
	}
}

func (f *flow) originsOf(x syntax.Expr) (o origins) {
	switch x := bare(x).(type) {
	case *syntax.Literal:
		if x.Kind == syntax.Chars && f.source.Text(x) != "''" {
			return characters
		}
	case *syntax.Unary:
		return f.originsOf(x.X) &^ characters
	case *syntax.Transposed:
		return f.originsOf(x.X)
	case *syntax.Matrix:
		if !x.Cell {
			return f.originsOfAll(x.Elements)
		}
	case *syntax.Binary:
		if x.Ops[0].Kind <= syntax.Compare {
			return f.originsOfAll(x.Operands) & pages
		}
		o = f.originsOfAll(x.Operands) &^ characters
		if x.Ops[0].Kind == syntax.Colon { // a range of times starts or steps with one, unlike "1:n"
			o = o&^objects | f.originsOfAll(x.Operands[:len(x.Ops)])&objects
		}
	case *syntax.Ref:
		if f.variables[x] {
			if f.Function == nil && f.unknown[x.Name.Text] && !f.parameters[x] {
				o = objects // it may be the workspace's, whose classes we do not know
			}
			return o | f.origins[x.Name.Text]
		}
		if len(x.Steps) == 1 {
			return f.originsOfCall(x.Name.Text, x.Steps[0].Args)
		}
	}
	return o
}

func (f *flow) originsOfAll(list []syntax.Expr) (o origins) {
	for _, x := range list {
		o |= f.originsOf(x)
	}
	return o
}

func (f *flow) originsOfCall(name string, args []syntax.Expr) origins {
	o := f.originsOfAll(args) &^ characters
	isThree := func(x syntax.Expr) bool { return f.source.Text(x) == "3" }
	switch {
	case measures[name] || name == "size":
		return 0
	case name == "imread" || name == "permute", name == "cat" && len(args) > 0 && isThree(args[0]),
		fillers[name] && len(args) > 2, (name == "reshape" || name == "repmat") && len(args) > 3,
		reductions[name] && len(args) > 1 && slices.ContainsFunc(args[1:], isThree):
		o |= pages
	case name == "double" || name == "single":
		o &^= integers
	}
	if makesIntegers[name] {
		o |= integers
	}
	if makesObjects[name] {
		o |= objects
	}
	return o
}
