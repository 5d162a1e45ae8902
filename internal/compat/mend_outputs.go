package compat

import (
	"slices"
	"strconv"
	"strings"

	"nelson-mcp/internal/syntax"
)

var singleOutput = Mender{
	Name: "single-output", Rule: "NMC0011",
	Doc: "`[a] = x(2)` is `a = x(2)`.",
	Find: func(s *Source) {
		each(s, func(in *scope, a *syntax.Assign) {
			target, ok := a.Targets[0].(*syntax.Ref)
			if !ok || len(a.Targets) > 1 || s.Source[a.Start] != '[' || takesList(in, a, target) {
				return
			}
			closer := s.TokenAt(target.End)
			for s.Tokens[closer].Kind != syntax.RBracket {
				closer++
			}
			after := ""
			if syntax.TakesPath(s.Text(target)) {
				after = "\t" // a space would make it a command
			}
			s.report(syntax.Extent{Start: a.Start, End: s.Tokens[closer].End}, "Nelson 1.x mishandles brackets round a single output; drop them",
				remove(a.Start, a.Start+1), replace(s.Tokens[closer], after))
		})
	},
}

// takesList reports whether a target may stand for several values, as in
// "[c{1:n}] = f(x)" and "[s.a] = deal(0)".
func takesList(in *scope, a *syntax.Assign, target *syntax.Ref) bool {
	n := len(target.Steps)
	if n == 0 || target.Steps[n-1].Kind == syntax.LParen {
		return false
	}
	f := in.flow()
	if target.Steps[n-1].Kind == syntax.LBrace || f.mayBeList(target) {
		return true
	}
	source, ok := a.Value.(*syntax.Ref)
	if ok && len(a.Targets) > 1 && len(in.argumentsOf(source, "deal")) == len(a.Targets) && !slices.ContainsFunc(source.Steps[0].Args, f.mayBeList) {
		return false
	}
	spreads := ok && (source.Name.Text == "deal" || f.variables[source] && !f.traitsOfName(source).has(handle))
	return spreads && (f.variables[target] || !in.isClosed()) && (n == 1 || target.Steps[n-2].Kind != syntax.LParen)
}

var indexedOutputs = Mender{
	Name: "indexed-outputs", Rule: "NMC0019",
	Doc: "`[m(k), at(k)] = max(x)` and `[s.a, s.b] = size(x)` give each target its own output.",
	Find: func(s *Source) {
		each(s, func(in *scope, a *syntax.Assign) {
			if len(a.Targets) < 2 {
				return
			}
			var edits []syntax.Edit
			var stores string
			var names []string
			report := s.guard // a field is only missed where its struct is new
			for i, x := range a.Targets {
				target, ok := x.(*syntax.Ref)
				if !ok || len(target.Steps) == 0 || takesList(in, a, target) || !s.isShort(target) {
					continue
				}
				isElement := target.Steps[len(target.Steps)-1].Kind == syntax.LParen
				inCell := slices.ContainsFunc(target.Steps, func(step syntax.Step) bool { return step.Kind == syntax.LBrace })
				if isElement && !inCell && i == len(a.Targets)-1 && edits == nil {
					continue // Nelson gives the same output to the next target, and there is none
				}
				if isElement || !in.flow().variables[target] && in.isClosed() {
					report = s.report
				}
				name := s.freshName("output" + strconv.Itoa(i+1) + parameterSuffix)
				edits, names = append(edits, replace(target, name)), append(names, "'"+name+"'")
				stores += " " + s.Text(target) + " = " + name + s.separatorAfter(a)
			}
			if edits != nil {
				report(a, "Nelson 1.x gives the wrong outputs to elements and new fields; assign to plain names first",
					append(edits, syntax.Insert(a.End, ";"+stores+" clear("+strings.Join(names, ", ")+")"))...)
			}
		})
	},
}

// givesOneValue are common functions that are known to pass one value on.
var givesOneValue = words(`abs acos all angle any asin atan atan2 bitand bitor bitxor cat ceil cell cell2mat cellfun cellstr char
	class complex conj convertStringsToChars cos cosh cross cumprod cumsum deg2rad det diag diff dot double eps exist exp eye false fieldnames find fix
	fliplr flipud floor fullfile func2str gca gcf get horzcat hypot imag Inf inf int16 int32 int64 int8 inv isa iscell ischar isempty
	isequal isfield isfinite isinf islogical isnan isnumeric isreal isscalar isstruct isvar isvector kron length linspace log log10
	logical logspace lower magic mat2str max mean min minus mod NaN nan ndims nnz norm not num2str numel ones pi prod rad2deg rand randi
	randn real rem repmat reshape round sign sin single sinh size sort sprintf sqrt std strcat strcmp strcmpi string strrep
	strtrim struct sum tan tanh toc trace transpose true uint16 uint32 uint64 uint8 upper var vertcat zeros`)

var firstOutput = Mender{
	Name: "first-output", Rule: "NMC0020",
	Doc: "In `g(f(x))` and `[f(x)]`, `f` gives its first output. Nelson 1.x passes on all that it declares.",
	Find: func(s *Source) {
		functions := map[string]*syntax.Function{}
		for _, in := range s.scopes[1:] {
			functions[in.Function.Name.Text] = in.Function
		}
		targets := assignedTo(s)
		each(s, func(in *scope, n syntax.Node) {
			for _, x := range listedIn(n) {
				if call, ok := bare(x).(*syntax.Ref); ok && !targets[x] {
					s.keepFirst(in, call, functions[call.Name.Text])
				}
			}
		})
	},
}

// listedIn returns the arguments or the elements of a node.
func listedIn(n syntax.Node) (list []syntax.Expr) {
	switch n := n.(type) {
	case *syntax.Matrix:
		return n.Elements
	case *syntax.Ref:
		for _, step := range n.Steps {
			if step.Kind != syntax.Dot && n.Name.Text != "compat_first" {
				list = append(list, step.Args...)
			}
		}
	}
	return list
}

// keepFirst mends a call, whose function is nil unless the source defines it.
func (s *Source) keepFirst(in *scope, call *syntax.Ref, function *syntax.Function) {
	isCall := len(call.Steps) == 1 && call.Steps[0].Kind == syntax.LParen || len(call.Steps) == 0 && function != nil
	if !isCall || isOurs(call) || function == nil && givesOneValue[call.Name.Text] {
		return
	}
	report := s.guard
	switch f := in.flow(); {
	case f.variables[call]:
		if len(call.Steps) == 0 || !f.traitsOfName(call).has(namedHandle) {
			return
		}
	case function != nil:
		if len(function.Outputs) < 2 || slices.ContainsFunc(function.Outputs, func(o syntax.Ident) bool { return o.Text == "varargout" }) {
			return
		}
		report = s.report
	}
	report(call, "here Nelson 1.x passes on every output that "+syntax.Quote(call.Name.Text)+" declares; put the first in a variable",
		syntax.Wrap(call, "compat_first(", ")")...)
}
