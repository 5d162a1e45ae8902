package syntax

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"
)

// Cause says for whom a piece of code is an error.
type Cause uint8

const (
	// Malformed code is wrong in every version of Nelson.
	Malformed Cause = iota
	// Foreign code is Octave, Python or C. The tree holds what it meant.
	Foreign
	// Quirk marks sound MATLAB that Nelson 1.17's parser refuses.
	Quirk
	// NeedsVersion2 marks a feature that arrives with Nelson 2.0.
	NeedsVersion2
	// FunctionInScript is such a feature too, but one that a caller can work
	// around with [Functions].
	FunctionInScript
	causeCount
)

// maxErrorsPerCause keeps a file of noise from producing a report of noise.
const maxErrorsPerCause = 100

// Error is one fault in the source.
type Error struct {
	Extent
	Cause   Cause
	Message string
	// Fix, unless empty, removes the fault and keeps every line where it is.
	Fix []Edit
	// Topic sorts the quirks that have a Fix.
	Topic Topic
}

// Topic is what a [Quirk] is about.
type Topic uint8

// The topics. The last four are only reported by [ParseMATLAB].
const (
	Punctuation   Topic = iota // a separator, a blank or parentheses that only Nelson needs
	CommandWords               // command syntax that Nelson reads otherwise
	BlockComments              // "%{" and "%}" that MATLAB does not take for markers
	Blanks                     // a blank that separates for only one of the two
	PathNames                  // a variable named like cd or dir
)

// Fatal reports whether no version of Nelson accepts the code.
func (e Error) Fatal() bool { return e.Cause == Malformed || e.Cause == Foreign }

type errorList struct {
	list  []Error
	count [causeCount]int
	// allQuirks lifts the limit, for a caller that means to mend them.
	allQuirks bool
}

func (l *errorList) report(cause Cause, at Extent, message string, fix ...Edit) {
	l.add(Error{Extent: at, Cause: cause, Message: message, Fix: fix})
}

func (l *errorList) reportFix(cause Cause, at Extent, message, replacement string) {
	if replacement == "" {
		l.report(cause, at, message)
		return
	}
	l.report(cause, at, message, Edit{at, replacement})
}

func (l *errorList) add(e Error) {
	if l.count[e.Cause] < maxErrorsPerCause || e.Cause == Quirk && l.allQuirks {
		l.count[e.Cause]++
		l.list = append(l.list, e)
	}
}

// sorted returns the errors in source order, without those that merely follow
// from an earlier fault on their line.
func (l *errorList) sorted(src string) []Error {
	slices.SortStableFunc(l.list, func(a, b Error) int { return cmp.Compare(a.Start, b.Start) })
	kept := l.list[:0]
	lastFatal := -1
	for _, e := range l.list {
		if e.Cause == Malformed && lastFatal >= 0 && !strings.Contains(src[lastFatal:e.Start], "\n") {
			continue
		}
		if e.Fatal() {
			lastFatal = e.Start
		}
		kept = append(kept, e)
	}
	return kept
}

// Quote puts a piece of code in backquotes for a message, shortened if long.
func Quote(code string) string {
	const limit = 60
	if len(code) > limit {
		cut := limit
		for cut > 0 && !utf8.RuneStart(code[cut]) {
			cut--
		}
		code = code[:cut] + "…"
	}
	return "`" + strings.Join(strings.Fields(code), " ") + "`"
}
