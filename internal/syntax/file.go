package syntax

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	// MaxSize is the largest source that is parsed, in bytes.
	MaxSize = 4 << 20
	// MaxNesting bounds brackets, prefix operators and blocks taken together.
	// Nelson 1.17 itself has room for 256 brackets.
	MaxNesting = 200
	// ByteOrderMark is what some editors put before UTF-8 text.
	ByteOrderMark = "\uFEFF"
)

// ErrTooLarge is the refusal of a source over [MaxSize].
var ErrTooLarge = fmt.Errorf("the source is larger than the limit of %d MiB; split it, or move its data to a data file", MaxSize>>20)

// File is a parsed source.
type File struct {
	Source string
	Tokens []Token
	// Body holds the statements and functions. After an error it holds what
	// could be understood.
	Body   []Stmt
	Errors []Error // in source order

	lineStarts []int
	ascii      bool
}

// Parse reads src. It always returns a File, whose Errors say what was wrong.
func Parse(src string) *File { return parse(src, reading{}) }

// ParseMATLAB reads src as MATLAB does where Nelson 1.17 would read it otherwise.
// It reports every [Quirk], however many, and among them the places that Nelson
// would split into other tokens. isVariable, which may be nil, tells "a -b" from
// a command where the source does not assign a.
func ParseMATLAB(src string, isVariable func(name string) bool) *File {
	return parse(src, reading{matlab: true, isVariable: isVariable})
}

// reading chooses among the ways to read a source.
type reading struct {
	matlab     bool
	isVariable func(name string) bool
	// nelsonCommands leaves out MATLAB's rule for commands, to show what Nelson makes of one.
	nelsonCommands bool
	// midLine is set where the source follows a comma or a keyword.
	midLine bool
}

func parse(src string, how reading) *File {
	f := &File{Source: src}
	if len(src) > MaxSize {
		f.Errors = []Error{{Message: ErrTooLarge.Error()}}
		return f
	}
	if i := strings.IndexByte(src, '\r'); i >= 0 && !strings.Contains(src, "\n") {
		// Nelson would take all of such a file for its first comment.
		f.Errors = []Error{{Extent: Extent{i, i + 1}, Message: bareReturnMessage}}
		return f
	}
	errs := errorList{allQuirks: how.matlab}
	l := scan(src, &errs, how)
	p := parser{errorList: &errs, src: src, tokens: l.tokens, matlab: how.matlab, functionsNest: l.blocks == 0}
	f.Tokens, f.Body = l.tokens, p.file()
	f.Errors = errs.sorted(src)
	return f
}

// Err returns the first error that every version of Nelson would raise, with
// its place, or nil.
func (f *File) Err() error {
	i := slices.IndexFunc(f.Errors, Error.Fatal)
	if i < 0 {
		return nil
	}
	line, column := f.Position(f.Errors[i].Start)
	return fmt.Errorf("line %d, column %d: %s", line, column, f.Errors[i].Message)
}

// Text returns the source of a node or a token.
func (f *File) Text(n Node) string {
	e := n.Bounds()
	return f.Source[e.Start:e.End]
}

// TokenAt returns the index of the first written token that ends after an offset.
func (f *File) TokenAt(offset int) int {
	i, _ := slices.BinarySearchFunc(f.Tokens, offset+1, func(t Token, end int) int { return t.End - end })
	return i
}

// LineBreak returns the line end that the source uses.
func (f *File) LineBreak() string {
	if i := strings.IndexByte(f.Source, '\n'); i > 0 && f.Source[i-1] == '\r' {
		return "\r\n"
	}
	return "\n"
}

// Line returns the line of an offset, from 1. It is not safe for concurrent use.
func (f *File) Line(offset int) int {
	if f.lineStarts == nil {
		f.indexLines()
	}
	line, _ := slices.BinarySearch(f.lineStarts, offset+1)
	return line
}

// Position returns the [File.Line] of an offset and its column, which counts
// characters from 1.
func (f *File) Position(offset int) (line, column int) {
	line = f.Line(offset)
	before := f.Source[f.lineStarts[line-1]:offset]
	if f.ascii {
		return line, len(before) + 1
	}
	return line, utf8.RuneCountInString(before) + 1
}

func (f *File) indexLines() {
	f.ascii = utf8.RuneCountInString(f.Source) == len(f.Source)
	f.lineStarts = []int{0}
	offset := 0
	for line := range strings.Lines(f.Source) {
		offset += len(line)
		if strings.HasSuffix(line, "\n") {
			f.lineStarts = append(f.lineStarts, offset)
		}
	}
}
