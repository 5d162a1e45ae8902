package compat

import (
	"fmt"
	"slices"
	"strings"

	"nelson-mcp/internal/syntax"
)

const mapClass = "containers_Map"

var containersMap = Mender{
	Name: "containers-map", Rule: "NMC0010",
	Doc: "Nelson 1.x has no packages, so `containers.Map` is supplied as `containers_Map`.",
	Find: func(s *Source) {
		const message = "Nelson 1.x cannot call `containers.Map`; it is supplied as `containers_Map`"
		each(s, func(in *scope, r *syntax.Ref) {
			if r.Name.Text != "containers" || len(r.Steps) == 0 || r.Steps[0].Field != "Map" || in.has("containers") {
				return
			}
			if name := (syntax.Extent{Start: r.Start, End: r.Steps[0].End}); !strings.Contains(s.Text(name), "\n") {
				s.report(name, message, replace(name, mapClass))
			}
		})
	},
}

var uniformOutput = Mender{
	Name: "uniform-output", Rule: "NMC0023",
	Doc: "`cellfun` and `arrayfun` take `'uni', 0` for `'UniformOutput', false`.",
	Find: func(s *Source) {
		const message = "Nelson 1.x takes this option only as `'UniformOutput'` with `true` or `false`"
		each(s, func(in *scope, r *syntax.Ref) {
			args := append(in.argumentsOf(r, "cellfun"), in.argumentsOf(r, "arrayfun")...)
			if len(args) < 4 {
				return
			}
			option, value := args[len(args)-2], args[len(args)-1]
			if !s.isUniformOption(option) {
				return
			}
			if strings.Trim(s.Text(option), `'"`) != "UniformOutput" {
				s.report(option, message, replace(option, "'UniformOutput'"))
			}
			if truth := map[string]string{"0": "false", "1": "true"}[s.Text(value)]; truth != "" {
				s.report(value, message, replace(value, truth))
			}
		})
	},
}

var uniformResult = Mender{
	Name: "uniform-result", Rule: MisreadRule,
	Doc: "`cellfun` and `arrayfun` gather strings, structs and complex numbers. Nelson 1.x copies their bytes, and may crash.",
	Find: func(s *Source) {
		notOneValue := map[syntax.Expr]bool{}
		each(s, func(_ *scope, n syntax.Node) {
			switch n := n.(type) {
			case *syntax.ExprStmt: // the function may have no output
				notOneValue[n.X] = true
			case *syntax.Lambda:
				notOneValue[n.Body] = true
			case *syntax.Assign:
				notOneValue[n.Value] = s.Source[n.Start] == '['
			}
		})
		each(s, func(in *scope, r *syntax.Ref) {
			args := append(in.argumentsOf(r, "cellfun"), in.argumentsOf(r, "arrayfun")...)
			if len(args) < 2 || notOneValue[r] || s.givesPlainScalars(in.flow(), args[0]) {
				return
			}
			if !slices.ContainsFunc(args[1:], func(x syntax.Expr) bool { return s.isUniformOption(x) || in.flow().mayBeList(x) }) {
				s.guard(r, "Nelson 1.x gathers only real numbers and logicals rightly here",
					s.open(r.Start, "compat_uniform"), syntax.Insert(r.End-1, ", 'UniformOutput', false"), syntax.Insert(r.End, ")"))
			}
		})
	},
}

// givesPlainScalars recognises the functions whose results Nelson gathers rightly, and those that are named by text.
func (s *Source) givesPlainScalars(f *flow, function syntax.Expr) bool {
	switch x := bare(function).(type) {
	case *syntax.Handle:
		return tests[x.Name.Text] || x.Name.Text == "numel" || x.Name.Text == "length"
	case *syntax.Lambda:
		return f.traitsOf(x.Body).has(logical)
	case *syntax.Literal:
		return true
	}
	return false
}

func (s *Source) isUniformOption(x syntax.Expr) bool {
	name := strings.Trim(s.Text(x), `'"`)
	return name != s.Text(x) && len(name) >= 2 && strings.HasPrefix("uniformoutput", strings.ToLower(name))
}

var fewerInputs = Mender{
	Name: "fewer-inputs", Rule: RefusedRule,
	Doc: "`function f(a, b, varargin)` can be called with fewer inputs than it names.",
	Find: func(s *Source) {
		for _, in := range s.scopes[1:] {
			inputs := in.Function.Inputs
			named := len(inputs) - 1
			if named < 1 || inputs[named].Text != "varargin" || !in.countsInputs() {
				continue
			}
			names, closer := syntax.Extent{Start: inputs[0].Start, End: inputs[named].Start}, s.Tokens[s.TokenAt(inputs[named].End)]
			if strings.Contains(s.Text(names), "\n") || closer.Kind != syntax.RParen {
				continue
			}
			var unpack strings.Builder
			for i, input := range inputs[:named] {
				fmt.Fprintf(&unpack, "; if nargin > %d, %s = varargin{%d}; end", i, input.Text, i+1)
			}
			fmt.Fprintf(&unpack, "; varargin = varargin(%d:end);", named+1)
			s.guard(names, "with `varargin` Nelson 1.x needs every named input", replace(names, ""), syntax.Insert(closer.End, unpack.String()))
		}
	},
}

// countsInputs reports whether a function asks which inputs it was given, and has no arguments block.
func (in *scope) countsInputs() bool {
	asks, declares := false, false
	in.Inspect(func(n syntax.Node) bool {
		r, isRef := n.(*syntax.Ref)
		_, isDeclaration := n.(*syntax.Declaration)
		asks = asks || isRef && (r.Name.Text == "nargin" || r.Name.Text == "exist")
		declares = declares || isDeclaration
		return true
	})
	return asks && !declares
}

var functionText = Mender{
	Name: "function-text", Rule: MisreadRule,
	Doc: "`func2str` shows an anonymous function without the helpers and the names that mends put in it.",
	Find: func(s *Source) {
		wrapped := map[syntax.Expr]bool{}
		each(s, func(in *scope, r *syntax.Ref) {
			for _, x := range in.argumentsOf(r, "compat_as_written") {
				wrapped[x] = true
			}
			if in.argumentsOf(r, "func2str") != nil && !wrapped[r] {
				s.guard(r, "mends change the text of an anonymous function", s.open(r.Start, "compat_as_written"), syntax.Insert(r.End, ")"))
			}
		})
	},
}

var functionSource = Mender{
	Name: "function-source", Rule: MisreadRule,
	Doc: "The parameters of `str2func('@(x) …')` hide variables of their names.",
	Find: func(s *Source) {
		each(s, func(in *scope, r *syntax.Ref) {
			args := in.argumentsOf(r, "str2func")
			if len(args) != 1 || strings.HasPrefix(s.Text(args[0]), "compat_function_source(") {
				return
			}
			if _, isText := args[0].(*syntax.Literal); !isText || strings.Contains(s.Text(args[0]), "(") {
				s.guard(r, "in Nelson 1.x a variable overrides a parameter in this text", syntax.Wrap(args[0], "compat_function_source(", ")")...)
			}
		})
	},
}
