package engine

import (
	"context"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"nelson-mcp/internal/library"
	"nelson-mcp/internal/syntax"
)

// Failure is an error that the user's code raised.
type Failure struct {
	Identifier, Message string
	// File and Line are the innermost place in the user's own code. File is
	// empty for a call's code, and Line is 0 where it is not known.
	File string
	Line int
	// OtherLine is a line of File that may have failed instead, or 0.
	OtherLine int
	// OuterLine is the line of the call's own statements that led there, or 0.
	OuterLine int
	// Unread is set if those have a syntax error, so that none of them ran.
	Unread bool
}

func (f *Failure) Error() string {
	if f.Line == 0 {
		return f.Message
	}
	place := fmt.Sprint("line ", f.Line)
	if f.OtherLine > 0 && f.OtherLine != f.Line {
		place += fmt.Sprint(" or ", f.OtherLine)
	}
	if f.File != "" {
		place += " of " + f.File
	}
	return fmt.Sprintf("%s\n(%s)", f.Message, place)
}

// A syntax error has its place in its message, and no stack of its own.
var syntaxErrorPlace = regexp.MustCompile(`(?i)line:? (\d+)(, column \d+)? (?:of|in) file:? ([^\n]+\.m)`)

func (in *instance) lastFailure(ctx context.Context, setup callSetup) error {
	frames, err := in.helpers.call(ctx, "nmcp_error")
	if err != nil {
		return err
	}
	if len(frames) == 0 || len(frames[0]) < 2 {
		return &Failure{Message: "the code failed, and the engine did not say why"}
	}
	fields := frames[0]
	failure := &Failure{Identifier: fields[0], Message: withoutSuffix(strings.TrimSpace(fields[1]))}
	var places []stackFrame
	for rest := fields[2:]; len(rest) >= 3; rest = rest[3:] {
		line, _ := strconv.Atoi(rest[2])
		places = append(places, stackFrame{name: rest[0], file: filepath.FromSlash(rest[1]), line: line})
	}
	if in.functions.kind == library.Nelson {
		stack := stackRepair{message: strings.TrimSpace(fields[1]), files: map[string]*syntax.File{}, isUsers: func(file string) bool {
			_, _, ok := in.originOf(stackFrame{file: file, line: 1}, setup)
			return ok
		}}
		places, failure.OtherLine = stack.repair(places)
	}
	for _, place := range places {
		if place.file == setup.script {
			failure.OuterLine = place.line
		}
	}
	if match := syntaxErrorPlace.FindStringSubmatch(fields[1]); match != nil {
		number, _ := strconv.Atoi(match[1])
		places = slices.Insert(places, 0, stackFrame{file: filepath.FromSlash(match[3]), line: number})
		failure.Unread, failure.OtherLine = places[0].file == setup.script, 0
		if origin, line, ok := in.originOf(places[0], setup); ok {
			column := match[2] // all that Octave 10 says of the fault
			if in.options.Layer.Mends() {
				column = "" // a mend may have moved it
			}
			place := strings.TrimSuffix(fmt.Sprintf("line %d%s of %s", line, column, origin), " of ")
			failure.Message = strings.ReplaceAll(failure.Message, withoutSuffix(match[0]), place)
		}
	}
	for _, place := range places {
		if origin, line, ok := in.originOf(place, setup); ok && line > 0 {
			failure.File, failure.Line = origin, line
			if failure.OtherLine > 0 {
				failure.OtherLine += line - place.line
			}
			if origin == setup.source.Path { // the copy has blank lines at its end
				failure.Line = min(line, strings.Count(strings.TrimRight(setup.source.Text, "\r\n"), "\n")+1)
			}
			break
		}
	}
	return failure
}

// originOf returns the user's name for a place in a file that the interpreter ran, and false if it is none of theirs.
func (in *instance) originOf(place stackFrame, setup callSetup) (origin string, line int, ok bool) {
	file, line := place.file, place.line
	if function, defined := in.functions.definitionAt(file); defined && line > 0 {
		return function.origin, line + function.linesBefore, true
	}
	if file == setup.script {
		return setup.source.Path, line, true
	}
	return file, line, in.functions.isUsers(file)
}
