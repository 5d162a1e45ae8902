package engine

import (
	"context"
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// Failure is an error that the user's code raised.
type Failure struct {
	Identifier, Message string
	// File and Line are the innermost place in the user's own code. File is
	// empty for a call's code, and Line is 0 where it is not known.
	File string
	Line int
	// OuterLine is the line of the call's own statements that led there, or 0.
	OuterLine int
	// Unread is set if those have a syntax error, so that none of them ran.
	Unread bool
}

func (f *Failure) Error() string {
	switch {
	case f.Line == 0:
		return f.Message
	case f.File == "":
		return fmt.Sprintf("%s\n(line %d)", f.Message, f.Line)
	default:
		return fmt.Sprintf("%s\n(line %d of %s)", f.Message, f.Line, f.File)
	}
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
	places := fields[2:]
	for rest := places; len(rest) >= 2; rest = rest[2:] {
		if filepath.FromSlash(rest[0]) == setup.script {
			failure.OuterLine, _ = strconv.Atoi(rest[1])
		}
	}
	if match := syntaxErrorPlace.FindStringSubmatch(fields[1]); match != nil {
		failure.Unread = filepath.FromSlash(match[3]) == setup.script
		places = append([]string{match[3], match[1]}, places...)
		if origin, line, ok := in.originOf(match[3], match[1], setup); ok {
			column := match[2] // all that Octave 10 says of the fault
			if in.options.Layer.Mends() {
				column = "" // a mend may have moved it
			}
			place := strings.TrimSuffix(fmt.Sprintf("line %d%s of %s", line, column, origin), " of ")
			failure.Message = strings.ReplaceAll(failure.Message, withoutSuffix(match[0]), place)
		}
	}
	for ; len(places) >= 2; places = places[2:] {
		if origin, line, ok := in.originOf(places[0], places[1], setup); ok && line > 0 {
			failure.File, failure.Line = origin, line
			if origin == setup.source.Path { // the copy has blank lines at its end
				failure.Line = min(line, strings.Count(strings.TrimRight(setup.source.Text, "\r\n"), "\n")+1)
			}
			break
		}
	}
	return failure
}

// originOf returns the user's name for a place in a file that the interpreter ran, and false if it is none of theirs.
func (in *instance) originOf(file, number string, setup callSetup) (origin string, line int, ok bool) {
	file = filepath.FromSlash(file)
	line, _ = strconv.Atoi(number)
	if function, defined := in.functions.definitionAt(file); defined && line > 0 {
		return function.origin, line + function.linesBefore, true
	}
	if file == setup.script {
		return setup.source.Path, line, true
	}
	return file, line, in.functions.isUsers(file)
}
