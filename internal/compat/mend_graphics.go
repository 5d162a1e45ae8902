package compat

import (
	"strings"

	"nelson-mcp/internal/syntax"
)

// graphicsMenders see code that Nelson can parse and reads as MATLAB does.
// "h.name" and "h.name = v" need none: Nelson calls get and set for them.
var graphicsMenders = []Mender{handleArray, dynamicProperty}

// givesHandles are the functions whose first result is graphics objects.
var givesHandles = words(`animatedline annotation area axes bar barh boxchart bubblechart colorbar errorbar figure fill
	fill3 findall findobj fplot fplot3 fsurf gca gcf gobjects groot hggroup histogram image imagesc legend line loglog
	mesh nexttile patch pcolor plot plot3 polaraxes polarplot quiver quiver3 rectangle scatter scatter3 semilogx semilogy
	stairs stem stem3 subplot surf surface text tiledlayout title xlabel xline ylabel yline zlabel`)

var fillsWithNumbers = words("zeros ones nan NaN")

// handleUse is how a scope assigns one variable, leaving aside its fields.
type handleUse struct {
	handles bool // it, or an element, gets graphics objects
	indexed bool // an element does
	others  bool // it, or an element, gets anything else but a first filling with numbers
}

// calledBy returns the function that x is a whole call of, if any.
func (in *scope) calledBy(x syntax.Expr) (syntax.Ident, bool) {
	call, ok := x.(*syntax.Ref)
	if !ok || in.has(call.Name.Text) || !isIndexedAtMostOnce(call.Steps) {
		return syntax.Ident{}, false
	}
	return call.Name, true
}

func isIndexedAtMostOnce(steps []syntax.Step) bool {
	return len(steps) == 0 || len(steps) == 1 && steps[0].Kind == syntax.LParen
}

// handleUses reads every assignment of a scope.
func (in *scope) handleUses() map[string]handleUse {
	uses := map[string]handleUse{}
	in.Inspect(func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.Clause:
			if n.Name != nil {
				uses[n.Name.Text] = handleUse{others: true}
			}
		case *syntax.Assign:
			function, _ := in.calledBy(n.Value)
			for _, target := range n.Targets {
				ref, ok := target.(*syntax.Ref)
				if !ok || !isIndexedAtMostOnce(ref.Steps) {
					continue
				}
				use := uses[ref.Name.Text]
				switch {
				case len(n.Targets) == 1 && givesHandles[function.Text]:
					use.handles, use.indexed = true, use.indexed || len(ref.Steps) > 0
				case len(ref.Steps) > 0 || !fillsWithNumbers[function.Text]:
					use.others = true
				}
				uses[ref.Name.Text] = use
			}
		}
		return true
	})
	return uses
}

var handleArray = Mender{
	Name: "handle-array", Rule: "NMC0025",
	Doc: "Nelson 1.x cannot store a graphics object among numbers, so an array for them starts as `gobjects`, not `zeros`.",
	Find: func(s *Source) {
		for _, in := range s.scopes {
			uses := in.handleUses()
			in.Inspect(func(n syntax.Node) bool {
				assign, ok := n.(*syntax.Assign)
				if !ok {
					return true
				}
				if target, ok := assign.Targets[0].(*syntax.Ref); ok && len(target.Steps) == 0 {
					function, _ := in.calledBy(assign.Value)
					if use := uses[target.Name.Text]; use.handles && use.indexed && !use.others && fillsWithNumbers[function.Text] && !in.has("gobjects") {
						s.report(function, "Nelson 1.x cannot store graphics objects among numbers; use `gobjects`", replace(function, "gobjects"))
					}
				}
				return false
			})
		}
	},
}

var dynamicProperty = Mender{
	Name: "dynamic-property", Rule: "NMC0026",
	Doc: "Nelson 1.x takes `h.(name)` only for a struct, so for a graphics object it becomes `get` or `set`.",
	Find: func(s *Source) {
		const message = "Nelson 1.x cannot reach a graphics object's property by `.(name)`; use `get` or `set`"
		for _, in := range s.scopes {
			// To ask for the workspace's variables takes as long as a small call.
			if !strings.Contains(s.Source, ".(") || in.has("get") || in.has("set") {
				continue
			}
			uses := in.handleUses()
			targets := map[syntax.Expr]bool{}
			in.Inspect(func(n syntax.Node) bool {
				switch n := n.(type) {
				case *syntax.Assign:
					for _, target := range n.Targets {
						targets[target] = true
					}
					step, ok := dynamicStep(n.Targets[0], uses)
					if !ok || s.Source[n.Start] == '[' {
						break
					}
					between := syntax.Extent{Start: step.End - 1, End: n.Value.Bounds().Start}
					if !strings.Contains(s.Text(between), "\n") {
						s.report(n, message, s.open(n.Start, "set"), afterObject(step), replace(between, ", "),
							syntax.Insert(n.Value.Bounds().End, ")"))
					}
				case *syntax.Ref:
					if step, ok := dynamicStep(n, uses); ok && !targets[n] {
						s.report(n, message, s.open(n.Start, "get"), afterObject(step))
					}
				}
				return true
			})
		}
	},
}

// dynamicStep returns the ".(name)" that ends "h.(name)" or "h(k).(name)", where h only ever gets graphics objects.
func dynamicStep(x syntax.Expr, uses map[string]handleUse) (syntax.Step, bool) {
	ref, ok := x.(*syntax.Ref)
	if !ok || len(ref.Steps) == 0 {
		return syntax.Step{}, false
	}
	use, last := uses[ref.Name.Text], len(ref.Steps)-1
	step := ref.Steps[last]
	return step, use.handles && !use.others && isIndexedAtMostOnce(ref.Steps[:last]) &&
		step.Kind == syntax.Dot && len(step.Args) == 1 && step.Args[0].Bounds().Start == step.Start+len(".(")
}

// afterObject turns the ".(" of a step into the comma after a first argument.
func afterObject(step syntax.Step) syntax.Edit {
	return replace(syntax.Extent{Start: step.Start, End: step.Start + len(".(")}, ", ")
}
