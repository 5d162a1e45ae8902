package engine

import (
	"context"
	"slices"
	"strings"
	"sync"

	"nelson-mcp/internal/library"
	"nelson-mcp/internal/syntax"
)

// drawingFunctions start by opening a figure if there is none.
var drawingFunctions = strings.Fields(`bar clf contour contourf fill gca gcf grid hist hold image imagesc loglog mesh pcolor pie
	plot plot3 quiver scatter scatter3 semilogx semilogy stairs stem subplot surf title xlabel ylabel`)

// computingModules have no function that looks at figures or runs code from text.
var computingModules = strings.Fields(`constructors_functions data_analysis display_format double elementary_functions integer
	linear_algebra logical operators polynomial_functions random single special_functions statistics stream_manager string
	trigonometric_functions types`)

// notOnlyComputing are the exceptions: one draws, and one makes variables of any class.
var notOnlyComputing = []string{"peaks", "load"}

var plainClasses = strings.Fields("double single char string logical int8 int16 int32 int64 uint8 uint16 uint32 uint64")

// vocabulary is the installed functions, and which of them only compute.
type vocabulary struct {
	installed *library.Library
	computing func() map[string]bool
}

func newVocabulary(installed *library.Library) vocabulary {
	return vocabulary{installed: installed, computing: sync.OnceValue(func() map[string]bool {
		names := map[string]bool{}
		for _, module := range installed.Modules() {
			if slices.Contains(computingModules, module.Name) {
				for _, name := range slices.Concat(module.BuiltinNames, module.FunctionNames) {
					names[name] = !slices.Contains(notOnlyComputing, name)
				}
			}
		}
		return names
	})}
}

// reach is what can be told of code without running it.
type reach int

const (
	// anywhere is the safe answer, and the only one on Octave.
	anywhere reach = iota
	// variablesOnly code leaves the figures, the folder and the path alone.
	variablesOnly
	// implicitFigure code only computes, up to where it draws on the current figure.
	implicitFigure
)

func (s *session) reachOf(code string) reach {
	if s.vocabulary.installed == nil || s.opaque == nil {
		return anywhere
	}
	file := syntax.Parse(code)
	if len(file.Errors) > 0 {
		return anywhere
	}
	found := variablesOnly
	for _, statement := range file.Body {
		syntax.Inspect(statement, func(node syntax.Node) bool {
			if found == anywhere {
				return false
			}
			if own := s.reachOfNode(node); own != variablesOnly {
				found = own
			}
			return true
		})
		if found == anywhere || opensFigure(statement) {
			break
		}
	}
	return found
}

func (s *session) reachOfNode(node syntax.Node) reach {
	switch node := node.(type) {
	case *syntax.Function:
		return anywhere
	case *syntax.Jump:
		if node.Kind == syntax.Keyboard || node.Kind == syntax.Abort {
			return anywhere
		}
	case *syntax.Assign:
		if slices.ContainsFunc(node.Targets, draws) {
			return anywhere
		}
	}
	switch name := calledBy(node); {
	case name == "":
		return variablesOnly
	case s.opaque[name] || s.functions.defines(name):
		return anywhere
	case slices.Contains(drawingFunctions, name):
		return implicitFigure
	case s.vocabulary.computing()[name] || !s.vocabulary.installed.Has(name):
		return variablesOnly
	}
	return anywhere
}

// findOpaque notes the variables through which code could do more than compute, such as handles.
func (s *session) findOpaque(ctx context.Context) {
	variables, err := s.variables(ctx)
	if err != nil {
		return
	}
	s.opaque = map[string]bool{}
	for _, variable := range variables {
		if !slices.Contains(plainClasses, variable.Class) || slices.Contains(drawingFunctions, variable.Name) {
			s.opaque[variable.Name] = true
		}
	}
}

// calledBy returns the function or variable that a node names, or "".
func calledBy(node syntax.Node) string {
	switch node := node.(type) {
	case *syntax.Ref:
		return node.Name.Text
	case *syntax.Handle:
		return node.Name.Text
	case *syntax.Command:
		return node.Name.Text
	}
	return ""
}

func draws(expression syntax.Expr) bool {
	_, handle := expression.(*syntax.Handle)
	return !handle && slices.Contains(drawingFunctions, calledBy(expression))
}

func opensFigure(statement syntax.Stmt) bool {
	switch statement := statement.(type) {
	case *syntax.ExprStmt:
		return draws(statement.X)
	case *syntax.Assign:
		return draws(statement.Value)
	}
	return draws(statement)
}
