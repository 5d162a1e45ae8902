package lint

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"nelson-mcp/internal/compat"
	"nelson-mcp/internal/syntax"
)

// These keep an error message short.
const maxHints, maxLinesPerHint = 10, 6

// Failure is code that the live session could not run.
type Failure struct {
	Code string
	// Called is set for a file that Nelson came upon by itself. Code that the
	// server handed over may define functions anywhere.
	Called bool
	// Message is what Nelson said.
	Message string
	// Line is where it failed, or 0 if that is not known.
	Line int
}

// Hints returns sentences that may explain a failure: syntax errors, habits from
// other languages, names that nothing defines, arguments that Nelson refuses,
// and code that it misreads.
func Hints(f Failure, env Environment) []string {
	if len(f.Code) > syntax.MaxSize {
		return nil
	}
	p := passAsRun(f.Code, f.Called, env)
	p.snippet, p.lifted = true, !f.Called
	if p.willBeMended = env.Layer.Mends() && !f.Called; p.willBeMended && p.matlab().Err() != nil {
		// The mends wait until the code parses.
		p.Errors = slices.DeleteFunc(slices.Clone(p.matlab().Errors), func(e syntax.Error) bool { return e.Cause == syntax.Quirk })
	}
	if env.Has != nil && env.Lacks != nil {
		// Nelson may have a name only as a method of one class, as it has quantile.
		p.env.Has = func(name string) bool { return env.Has(name) && (!env.Lacks(name) || !isUndefined(f.Message, name)) }
	}
	if p.movesPath {
		// Only Nelson can tell which of the user's functions came into reach.
		p.env.Defined = func(name string) bool {
			offPath := env.OffPath != nil && env.OffPath(name) != ""
			call, _ := p.substitute(name)
			_, isHabit := habits[name]
			return env.Defined != nil && env.Defined(name) || !mentions(f.Message, name) && (offPath || call == "" && !isHabit)
		}
	}
	rules := append([]*rule{syntaxError, foreignSyntax, foreignFunction, unknownName, unformattedMessage}, misreadingRules(env)...)
	return append(p.refusals(f), sentences(p.run(rules))...)
}

func isUndefined(message, name string) bool {
	return strings.HasPrefix(message, "Undefined") && mentions(message, name)
}

func mentions(message, name string) bool {
	return slices.Contains(strings.FieldsFunc(message, separatesWords), name)
}

// Misreadings returns sentences on the parts of code that Nelson ran without
// an error, but not as they were meant. called is as in [Failure].
func Misreadings(code string, called bool, env Environment) []string {
	return sentences(passAsRun(code, called, env).run(misreadingRules(env)))
}

// passAsRun reads code as Nelson was given it. The layer mends no file that Nelson comes upon by itself.
func passAsRun(code string, called bool, env Environment) *pass {
	p := newPass("", code, env, defaultConfig())
	if env.Layer.Mends() && !called {
		if mended, _ := compat.Fix(code, p.setting(), func(compat.Mender, int) bool { return true }); mended != code {
			return newPass("", mended, env, p.config)
		}
	}
	return p
}

func misreadingRules(env Environment) []*rule {
	if env.Layer.Mends() {
		return append([]*rule{misread}, mendRules...)
	}
	return []*rule{misread}
}

// sentences says each message once, with the lines that it is about. What stops
// the parser comes first, since that is why the code failed.
func sentences(diagnostics []Diagnostic) []string {
	stoppers := slices.DeleteFunc(slices.Clone(diagnostics), func(d Diagnostic) bool { return !d.StopsParsing() })
	var messages []string
	found := map[string][]Diagnostic{}
	for _, d := range append(stoppers, slices.DeleteFunc(diagnostics, Diagnostic.StopsParsing)...) {
		message := strings.TrimSuffix(d.Message, overflowNote)
		if found[message] == nil {
			messages = append(messages, message)
		}
		found[message] = append(found[message], d)
	}
	var all []string
	for _, message := range messages[:min(len(messages), maxHints)] {
		all = append(all, placeOf(found[message])+": "+message)
	}
	if len(messages) > maxHints {
		all = append(all, fmt.Sprintf("and %d more", len(messages)-maxHints))
	}
	return all
}

func placeOf(diagnostics []Diagnostic) string {
	var lines []string
	for _, d := range diagnostics {
		lines = append(lines, strconv.Itoa(d.Line))
	}
	switch lines = slices.Compact(lines); {
	case len(lines) > maxLinesPerHint:
		return "lines " + strings.Join(lines[:maxLinesPerHint], ", ") + " and more"
	case len(lines) > 1:
		return "lines " + strings.Join(lines, ", ")
	case diagnostics[0].ID == syntaxErrorID:
		return fmt.Sprintf("line %s, column %d", lines[0], diagnostics[0].Column)
	default:
		return "line " + lines[0]
	}
}
