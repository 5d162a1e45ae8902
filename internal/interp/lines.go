package interp

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"nelson-mcp/internal/truncate"
)

// maxRemark bounds what is kept of the output of a line of ours.
const maxRemark = 2000

// LostError is why an interpreter is no more.
type LostError struct{ error }

func (e LostError) Unwrap() error { return e.error }

// LineError is what the interpreter said when a line given to Ask failed.
type LineError string

func (e LineError) Error() string {
	return fmt.Sprintf("the server's own code failed in the engine (%s). Try again, or use restart_nelson", string(e))
}

// Status is what the interpreter said of itself at its last prompt.
type Status struct {
	// Folder is the working folder.
	Folder string
	// Path is the search path, strongest first.
	Path []string
	// UserPath is the one folder that Nelson searches after Path, and that cannot be taken off it.
	UserPath string
	// Loaded are the files of the functions in memory. Only Nelson tells.
	Loaded []string

	hiddenRunners int
}

func parseStatus(fields []string) Status {
	status := Status{Folder: filepath.FromSlash(fields[0]), UserPath: filepath.FromSlash(fields[1])}
	status.hiddenRunners, _ = strconv.Atoi(fields[2])
	status.Path = slices.DeleteFunc(filepath.SplitList(filepath.FromSlash(fields[3])), func(folder string) bool { return folder == status.UserPath })
	for _, file := range fields[4:] {
		if file != "" {
			status.Loaded = append(status.Loaded, filepath.FromSlash(file))
		}
	}
	return status
}

// Status returns the state after the last line. The caller must not change it.
func (p *Process) Status() Status { return p.status }

// Outcome is how a script ended.
type Outcome struct {
	// Succeeded is set if it raised no error.
	Succeeded bool
	// Prompted is set if it tried to read from a person.
	Prompted bool
	// Interrupted is set if it stopped because the context ended.
	Interrupted bool
	// RenamedBuiltin is set if it made a variable named builtin, which is now builtin_.
	RenamedBuiltin bool
}

// Run runs the statements in before, and then a script file in the base
// workspace. When ctx ends it interrupts the script, and returns the cause once
// that has stopped. Any other error is a LostError.
func (p *Process) Run(ctx context.Context, before, script string, output io.Writer) (Outcome, error) {
	if p.diary {
		before = p.dialect.resumeDiary + before
	}
	line := p.dialect.run(PathLiteral(script), "'%c"+p.mark(ranFrame)+"\x1f%d\x1f%d\x1f%d\x1d', 30", p.status.hiddenRunners)
	result, err := p.exchange(ctx, command{line: before + line, script: true}, output)
	p.diary = result.diaryOn
	return result.Outcome, err
}

// DataMark is what the data frames of the next line start with, after RS.
func (p *Process) DataMark() string { return p.mark(dataFrame) }

// Ask runs whole statements of ours, and returns the fields of each data frame
// that they sent. If they fail, the error is a LineError.
func (p *Process) Ask(ctx context.Context, line string) ([][]string, error) {
	return p.AskEach(ctx, line, nil)
}

// AskEach is Ask, and also gives each frame to onData as it comes.
func (p *Process) AskEach(ctx context.Context, line string, onData func(fields []string)) ([][]string, error) {
	said := truncate.Buffer{Limit: maxRemark}
	began := time.Now()
	result, err := p.exchange(ctx, command{line: fmt.Sprintf("%s builtin('fprintf', '%%c%s\x1d', 30);", line, p.mark(ranFrame)), onData: onData}, &said)
	p.log.Debug("the engine ran a line of the server's", "line", line, "took", time.Since(began))
	text, _ := said.Text()
	if text = strings.Join(strings.Fields(text), " "); text != "" {
		p.log.Warn("the engine remarked on a line of the server's", "line", line, "remark", text)
	}
	if err == nil && !result.ran {
		err = LineError(text)
	}
	return result.data, err
}

// Count returns the value of an expression of ours that gives a whole number.
func (p *Process) Count(ctx context.Context, expression string) (int, error) {
	frames, err := p.Ask(ctx, fmt.Sprintf("builtin('fprintf', '%%c%s\x1f%%d\x1d', 30, %s);", p.DataMark(), expression))
	if err != nil {
		return 0, err
	}
	if len(frames) != 1 || len(frames[0]) != 1 {
		return 0, LineError("no value came")
	}
	return strconv.Atoi(frames[0][0])
}
