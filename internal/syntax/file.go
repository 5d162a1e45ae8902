package syntax

import (
	"bytes"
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

// Decode returns a file's text without its byte-order mark.
func Decode(data []byte) (string, error) {
	data = bytes.TrimPrefix(data, []byte(ByteOrderMark))
	if utf8.Valid(data) && bytes.IndexByte(data, 0) < 0 {
		return string(data), nil
	}
	line := 1
	for text := range bytes.Lines(data) {
		if !utf8.Valid(text) || bytes.IndexByte(text, 0) >= 0 {
			break
		}
		line++
	}
	return "", &EncodingError{Line: line}
}

// EncodingError says where a file stops being UTF-8 text.
type EncodingError struct{ Line int }

func (e *EncodingError) Error() string {
	return fmt.Sprintf("line %d is not UTF-8 text: the file is binary or in another encoding, such as Latin-1 or UTF-16; save it as UTF-8", e.Line)
}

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
func Parse(src string) *File {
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
	var errs errorList
	l := scan(src, &errs)
	p := parser{errorList: &errs, src: src, tokens: l.tokens, functionsNest: l.blocks == 0}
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
