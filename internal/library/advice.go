package library

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"nelson-mcp/assets"
)

// The guidelines' tables of what fails in Nelson are read here, so that a hint
// and the guidelines say the same, and their tests run both.

// A Refusal is a use of one of Nelson's functions that MATLAB takes and Nelson does not.
type Refusal struct {
	// Examples fail, each with a message that holds one of Says.
	Examples, Says []string
	// Write is code to run in their place.
	Write string
}

// Advice is what one edition of the guidelines says of calls that fail.
type Advice struct {
	// Refusals are the rows that quote an error. The caller must not change them.
	Refusals []Refusal
	lacking  map[string]substitute
}

// Substitute returns a call of a function that Nelson lacks, and code to write in its place.
func (a *Advice) Substitute(name string) (call, write string) {
	s := a.lacking[name]
	return s.call, s.write
}

// Lacks reports whether name is a function of MATLAB's that Nelson is known to
// lack, and so no slip of the keys. It need not have a substitute.
func (a *Advice) Lacks(name string) bool {
	_, ok := a.lacking[name]
	return ok
}

type substitute struct{ call, write string }

var (
	plainAdvice     = sync.OnceValue(func() *Advice { return readAdvice(assets.Plain) })
	adviceWithLayer = sync.OnceValue(func() *Advice { return readAdvice(assets.WithLayer) })
)

func readAdvice(edition assets.Edition) *Advice {
	table := regexp.MustCompile(`(?m)^(\|.* \| Write \|.*)\n\|---.*\n((?:\|.*\n)+)`)
	alsoMissing := regexp.MustCompile("Also missing[^:]*:((?:[\\s,]*`\\w+`)+)")
	span := regexp.MustCompile("`([^`]+)`")
	spans := func(markdown string) (code []string) {
		for _, match := range span.FindAllStringSubmatch(markdown, -1) {
			code = append(code, match[1])
		}
		return code
	}
	found := &Advice{lacking: map[string]substitute{}}
	for _, name := range []string{"nelson-coding", "nelson-plotting", "nelson-testing"} {
		for section := range strings.SplitSeq(edition.Guideline(name), "\n## ") {
			for _, t := range table.FindAllStringSubmatch(section, -1) {
				says := slices.Index(cells(t[1]), "Nelson says")
				for line := range strings.Lines(t[2]) {
					row := cells(line)
					examples, write := spans(row[0]), spans(row[1])[0]
					if says >= 0 {
						found.Refusals = append(found.Refusals, Refusal{examples, spans(row[says]), write})
					} else if strings.HasPrefix(section, "Missing functions\n") {
						for _, call := range examples {
							found.lacking[call[:strings.IndexAny(call, ".(")]] = substitute{call, write}
						}
					}
				}
			}
			for _, list := range alsoMissing.FindAllStringSubmatch(section, -1) {
				for _, name := range spans(list[1]) {
					found.lacking[name] = substitute{}
				}
			}
		}
	}
	return found
}

func cells(row string) []string { return strings.Split(strings.Trim(row, "| \n"), " | ") }
