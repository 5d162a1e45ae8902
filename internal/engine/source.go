package engine

import (
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"

	"nelson-mcp/internal/syntax"
)

// MaxScriptBytes bounds a script that is run.
const MaxScriptBytes = 16 << 20

var byteOrderMark = []byte("\ufeff")

// lineEnds mends a lone CR, after which Nelson would take a comment to run to the end of the file.
var lineEnds = strings.NewReplacer("\r\n", "\r\n", "\r", "\n")

// Source is code to run.
type Source struct {
	Text string
	// Path is the script that Text was read from, or "".
	Path string
	// Libraries are folders to put on the path first.
	Libraries []string
	// mended is set if Text differs from the file: in its line ends, or by a
	// byte-order mark, which Nelson takes for an error.
	mended bool
}

// Snippet returns code that has no file.
func Snippet(code string) Source {
	return Source{Text: lineEnds.Replace(strings.TrimPrefix(code, string(byteOrderMark)))}
}

// ReadScript reads a .m file. It refuses one that is not UTF-8, where Nelson would drop bytes without a word.
func ReadScript(path string) (Source, error) {
	file, err := os.Open(path)
	if err != nil {
		return Source{}, err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, MaxScriptBytes+1))
	if err != nil {
		return Source{}, err
	}
	if len(data) > MaxScriptBytes {
		return Source{}, fmt.Errorf("%s is over the limit of %d MiB for a script; keep its data in a file of their own", path, MaxScriptBytes>>20)
	}
	text, err := syntax.Decode(data)
	if err != nil {
		return Source{}, fmt.Errorf("%s: %w", path, err)
	}
	text = lineEnds.Replace(text)
	return Source{Text: text, Path: path, mended: text != string(data)}, nil
}

// program is a source as the interpreter can take it.
type program struct {
	// script is run from a copy. It is empty where the file itself can be run.
	script    string
	functions map[string]definition
}

// definition is a function of a source, as the text of a file of its own.
type definition struct {
	text        string
	linesBefore int
}

// split takes the function definitions out of a source, since Nelson 1.17
// refuses them in a script. The rest keeps its line numbers.
func (s Source) split() program {
	spans := syntax.Functions(s.Text)
	functionFile := s.Path != "" && len(spans) > 0 && syntax.OnlyComments(s.Text[:spans[0].Start])
	if s.Path != "" && !s.mended && len(spans) == 0 {
		return program{}
	}
	p := program{functions: map[string]definition{}}
	var script strings.Builder
	from, linesBefore := 0, 0
	for _, span := range spans {
		linesBefore += strings.Count(s.Text[from:span.Start], "\n")
		text := s.Text[span.Start:span.End]
		p.functions[span.Name] = definition{text: s.withOwnName(text) + "\n", linesBefore: linesBefore}
		lines := strings.Count(text, "\n")
		script.WriteString(s.Text[from:span.Start] + strings.Repeat("\n", lines))
		from, linesBefore = span.End, linesBefore+lines
	}
	script.WriteString(s.Text[from:])
	p.script = s.withOwnName(script.String()) + "\n\n" // the second line ends a trailing "..."
	if functionFile && syntax.OnlyComments(p.script) {
		p.script = spans[0].Name + "\n"
	}
	return p
}

var ownNameCall = regexp.MustCompile(`\bmfilename\(\s*['"]fullpath(ext)?['"]\s*\)`)

// withOwnName makes code that will run from a copy still find the folder of its file.
func (s Source) withOwnName(code string) string {
	calls := ownNameCall.FindAllStringSubmatchIndex(code, -1)
	if s.Path == "" || calls == nil {
		return code
	}
	spans := syntax.Highlight(code)
	var result strings.Builder
	from := 0
	for _, call := range calls {
		for len(spans) > 0 && spans[0].End <= call[0] {
			spans = spans[1:]
		}
		if len(spans) > 0 && spans[0].Start <= call[0] {
			continue // in a string or a comment
		}
		name := s.Path
		if call[2] < 0 {
			name = name[:len(name)-len(".m")]
		}
		result.WriteString(code[from:call[0]] + "(" + pathLiteral(name) + ")")
		from = call[1]
	}
	return result.String() + code[from:]
}
