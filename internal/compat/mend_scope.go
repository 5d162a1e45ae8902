package compat

import (
	"strings"

	"nelson-mcp/internal/syntax"
)

// scope is a script or a function, with what is known of its variables.
type scope struct {
	syntax.Scope
	source *Source
	nodes  []syntax.Node // in the order of Inspect; most mends look at them all
	// open is set if the scope can gain variables that its text does not show.
	open   bool
	walked *flow
}

// makesVariables are the functions that assign in the scope of their caller.
var makesVariables = words("load loadmat loadnh5 eval evalc evalin execstr assignin run uiimport")

// usualCommands are often a statement of one word, and are no scripts.
var usualCommands = words(`axes axis beep box cla clc clear clearvars clf close colorbar drawnow figure format
	gca gcf grid hold legend nexttile pause rng shg tic toc who whos`)

func words(list string) map[string]bool {
	set := map[string]bool{}
	for _, word := range strings.Fields(list) {
		set[word] = true
	}
	return set
}

func newScope(s *Source, text syntax.Scope) *scope {
	in := &scope{Scope: text, source: s}
	in.Inspect(func(n syntax.Node) bool {
		in.nodes = append(in.nodes, n)
		switch n := n.(type) {
		case *syntax.Command:
			in.open = in.open || makesVariables[n.Name.Text]
		case *syntax.ExprStmt:
			if ref, ok := n.X.(*syntax.Ref); ok && !in.Variables[ref.Name.Text] {
				mayBeScript := len(ref.Steps) == 0 && !usualCommands[ref.Name.Text]
				in.open = in.open || mayBeScript || makesVariables[ref.Name.Text]
			}
		case *syntax.Ref:
			in.open = in.open || n.Name.Text == "evalc" || n.Name.Text == "execstr"
		}
		return true
	})
	return in
}

// inherits reports whether the workspace hands the scope a variable of this name.
func (in *scope) inherits(name string) bool {
	isVariable := in.source.setting.IsVariable
	return in.Function == nil && isVariable != nil && isVariable(name)
}

// has reports whether name is known to be a variable of the scope.
func (in *scope) has(name string) bool { return in.Variables[name] || in.inherits(name) }

// argumentsOf returns the arguments of r if it is a call of this function.
func (in *scope) argumentsOf(r *syntax.Ref, function string) []syntax.Expr {
	if r.Name.Text != function || len(r.Steps) != 1 || r.Steps[0].Kind != syntax.LParen || in.has(function) {
		return nil
	}
	return r.Steps[0].Args
}

// isClosed reports whether [scope.has] knows all of the scope's variables.
func (in *scope) isClosed() bool {
	return !in.open && (in.Function != nil || in.source.setting.IsVariable != nil)
}

func (in *scope) flow() *flow {
	if in.walked == nil {
		in.walked = newFlow(in)
	}
	return in.walked
}
