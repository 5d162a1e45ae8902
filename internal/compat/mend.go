package compat

import (
	"slices"
	"strings"

	"nelson-mcp/internal/syntax"
)

// Setting is what a mend knows beyond the source.
type Setting struct {
	// IsVariable reports whether the workspace that a script is about to run in
	// has this name. It is nil where the source is not about to run.
	IsVariable func(name string) bool
	// IsFunction, which may be nil, tells "a -b" from a command where IsVariable cannot.
	IsFunction func(name string) bool
}

// Mender finds one kind of MATLAB that Nelson 1.x refuses or gets wrong.
type Mender struct {
	Name string
	// Rule is the ID that lint reports it under.
	Rule string
	Doc  string
	// Find must find nothing to edit in what its own edits make.
	Find func(*Source)
	// tolerant is set if Find can work on a source that has a fatal error.
	tolerant bool
}

// Finding is one place to mend.
type Finding struct {
	syntax.Extent
	Message string
	// Edits keep every line where it is. Of several, the last closes what the
	// first opens. There are none where only the author can help.
	Edits []syntax.Edit
	// Precaution marks code that is wrong only for values that we cannot see,
	// and usually right. It is mended on its way to Nelson, but not reported.
	Precaution bool
}

// The lint rules that several mends share.
const (
	RefusedRule = "NLS0001"
	MisreadRule = "NMC0004"
)

// menders run in this order, each on the result of those before it. So the
// first settle how the text is read, and the last see what the others wrote.
var menders = slices.Concat(
	[]Mender{
		blockComment, commandSyntax, shellEscape, pathName, blankSeparator, catchName, emptyLoop,
		punctuation, radixLiteral, ignoredInput, dotAfterDigit, powerOrder, containersMap,
	},
	graphicsMenders,
	[]Mender{
		singleOutput, indexedOutputs, cellContent, outputsSource, callField, uniformOutput, uniformResult, scriptName, functionText, functionSource,
		switchText, stringArgument, emptyMask, firstRow, lastRow, storedClass,
		anonymousParameter, anonymousVarargin, anonymousIndex,
		selfComparison, expansion, square, vectorIndex, objectArrayfun, objectLoop, objectGrowth,
		firstOutput, backslash, endInCall, anonymousBody, fewerInputs,
	},
)

// Menders returns every mend.
func Menders() []Mender { return slices.Clone(menders) }

// Mend returns src as Nelson 1.x has to be given it, with every line where it
// was, and the names of the mends that it took. Precautions are not named, so
// the text may change though there is no name. Code with an error that no
// Nelson accepts is returned as it is.
func Mend(src string, setting Setting) (mended string, applied []string) {
	return MendIf(src, setting, func(Mender, Finding, int) bool { return true })
}

// Fix is [MendIf] for text that people will read. It takes no precaution, save
// that which its own calls of helpers need.
func Fix(src string, setting Setting, wanted func(m Mender, line int) bool) (fixed string, applied []string) {
	return MendIf(src, setting, func(m Mender, f Finding, line int) bool {
		if f.Precaution {
			return m.Name == endInCall.Name
		}
		return wanted(m, line)
	})
}

// IsHelper reports whether a name is one that only mended code and the layer call.
func IsHelper(name string) bool { return strings.HasPrefix(name, "compat_") || name == mapClass }

// HelpersIn returns the helpers that code, or a piece of it, names.
func HelpersIn(code string) []string {
	file := syntax.Parse(code)
	var names []string
	for _, t := range file.Tokens {
		if t.Kind == syntax.Name && IsHelper(file.Text(t)) {
			names = append(names, file.Text(t))
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// maxRounds bounds how often a mend runs, where its edits overlap or uncover more.
const maxRounds = 4

// MendIf is [Mend] for the findings that are wanted, given their line.
func MendIf(src string, setting Setting, wanted func(m Mender, f Finding, line int) bool) (mended string, applied []string) {
	source := Read(src, setting)
	if source.Err() != nil {
		return src, nil
	}
	for _, m := range menders {
		for range maxRounds {
			findings := slices.DeleteFunc(source.Findings(m), func(f Finding) bool {
				return len(f.Edits) == 0 || !wanted(m, f, source.Line(f.Start))
			})
			if len(findings) == 0 {
				break
			}
			next := Read(syntax.Apply(source.Source, merge(findings, len(source.Source))), setting)
			if next.Err() != nil { // the edits took it over a limit of size or nesting
				break
			}
			source = next
			if slices.ContainsFunc(findings, func(f Finding) bool { return !f.Precaution }) {
				applied = append(applied, m.Name)
			}
		}
	}
	return source.Source, slices.Compact(applied)
}

// merge orders the edits of findings, which list outer nodes first, so that
// they nest. A finding that collides with an earlier one is left out whole.
func merge(findings []Finding, size int) []syntax.Edit {
	// A position stands for the gap before a byte, or for the byte.
	replaced, touched := make([]bool, 2*size+2), make([]bool, 2*size+2)
	positions := func(all []bool, e syntax.Edit) []bool {
		if e.Start == e.End {
			return all[2*e.Start : 2*e.Start+1]
		}
		return all[2*e.Start+1 : 2*e.End]
	}
	collides := func(e syntax.Edit) bool {
		if e.Start == e.End {
			return replaced[2*e.Start]
		}
		return slices.Contains(positions(touched, e), true)
	}
	var closers, others []syntax.Edit
	for _, f := range findings {
		if slices.ContainsFunc(f.Edits, collides) {
			continue
		}
		for i, e := range f.Edits {
			fill(positions(touched, e))
			if e.Start < e.End {
				fill(positions(replaced, e))
			}
			if i > 0 && i == len(f.Edits)-1 {
				closers = append(closers, e)
			} else {
				others = append(others, e)
			}
		}
	}
	slices.Reverse(closers)
	return append(closers, others...)
}

func fill(flags []bool) {
	for i := range flags {
		flags[i] = true
	}
}
