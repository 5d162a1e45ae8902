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
var syntaxErrorPlace = regexp.MustCompile(`(?i)line:? (\d+)(?:, column \d+)? (?:of|in) file:? ([^\n]+\.m)`)

func (s *session) lastFailure(ctx context.Context, v visit) error {
	frames, err := s.callHelper(ctx, "nmcp_error")
	if err != nil {
		return err
	}
	if len(frames) == 0 || len(frames[0]) < 2 {
		return &Failure{Message: "the code failed, and the engine did not say why"}
	}
	fields := frames[0]
	failure := &Failure{Identifier: fields[0], Message: strings.TrimSpace(fields[1])}
	places := fields[2:]
	if match := syntaxErrorPlace.FindStringSubmatch(failure.Message); match != nil {
		places = append([]string{match[2], match[1]}, places...)
		if origin, ok := s.originOf(match[2], v); ok {
			place := strings.TrimSuffix(fmt.Sprintf("line %d of %s", s.lineInOrigin(match[2], match[1]), origin), " of ")
			failure.Message = strings.ReplaceAll(failure.Message, match[0], place)
		}
	}
	for ; len(places) >= 2; places = places[2:] {
		line := s.lineInOrigin(places[0], places[1])
		if origin, ok := s.originOf(places[0], v); ok && line > 0 {
			failure.File, failure.Line = origin, line
			if origin == v.source.Path { // the copy has blank lines at its end
				failure.Line = min(line, strings.Count(strings.TrimRight(v.source.Text, "\r\n"), "\n")+1)
			}
			break
		}
	}
	return failure
}

func (s *session) lineInOrigin(file, number string) int {
	line, _ := strconv.Atoi(number)
	if line > 0 && filepath.Dir(filepath.FromSlash(file)) == s.functions.standInDir {
		line += s.functions.standIns[nameOf(file)].linesBefore
	}
	return line
}

// originOf returns the user's name for a file that the interpreter ran, and false if it is none of theirs.
func (s *session) originOf(file string, v visit) (string, bool) {
	file = filepath.FromSlash(file)
	switch {
	case file == v.script:
		return v.source.Path, true
	case filepath.Dir(file) == s.functions.standInDir:
		return s.functions.standIns[nameOf(file)].origin, true
	default:
		return file, filepath.IsAbs(file) && s.functions.isUsers(file)
	}
}
