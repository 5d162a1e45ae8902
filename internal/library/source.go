package library

import (
	"io"
	"os"
	"slices"
	"strings"

	"nelson-mcp/internal/syntax"
)

// Arity counts a function's arguments, as nargin and nargout do for a name: a
// negative count means that the last argument may repeat.
type Arity struct{ Inputs, Outputs int }

// A header is what a .m file says about itself.
type header struct {
	signature string // "" in a script
	arity     *Arity
	comment   string
	selfTests bool // Octave keeps a function's tests in its file
}

func readSource(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, syntax.MaxSize))
	return string(data), err
}

// summary returns the first line of the help comment.
func (h header) summary() string {
	line, _, _ := strings.Cut(h.comment, "\n")
	return strings.TrimSuffix(line, ".")
}

func (f Function) header() (header, error) {
	if f.source != "" {
		return parseHeader(f.Name, f.source), nil
	}
	raw, err := readSource(f.Path)
	if err != nil {
		return header{}, err
	}
	source, err := syntax.Decode([]byte(raw))
	if err != nil {
		return header{}, &os.PathError{Op: "reading", Path: f.Path, Err: err}
	}
	return parseHeader(stem(f.Path), source), nil
}

func parseHeader(name, source string) header {
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(source), "\n")
	h := header{selfTests: strings.Contains(source, "\n%!")}

	first := firstCode(lines)
	above, below := lines[:first], lines[first:]
	length := min(1, len(below))
	for length < len(below) && strings.Contains(below[length-1], "...") {
		length++
	}
	// The declaration is parsed alone, so that neither a mistake in the body nor
	// Octave's own syntax there can hide it.
	if body := syntax.Parse(strings.Join(below[:length], "\n") + "\n").Body; len(body) > 0 {
		if f, ok := body[0].(*syntax.Function); ok {
			h.signature = signature(name, f)
			h.arity = &Arity{count(f.Inputs, "varargin"), count(f.Outputs, "varargout")}
			h.comment = helpComment(below[length : length+firstCode(below[length:])])
		}
	}
	if h.comment == "" {
		h.comment = helpComment(above)
	}
	return h
}

// firstCode returns the index of the first line that is neither blank nor a comment.
func firstCode(lines []string) int {
	inBlock := false
	for i, line := range lines {
		switch line = strings.TrimSpace(line); {
		case line == "%{" || line == "%}":
			inBlock = line == "%{"
		case !inBlock && line != "" && line[0] != '%' && line[0] != '#':
			return i
		}
	}
	return len(lines)
}

// helpComment returns the first paragraph of comment lines that is not a licence.
func helpComment(lines []string) string {
	var paragraph []string
	for _, line := range append(slices.Clone(lines), "") {
		line = strings.TrimSpace(line)
		if line != "" {
			if line != "%{" && line != "%}" && !strings.HasPrefix(line, "%===") {
				paragraph = append(paragraph, strings.TrimPrefix(strings.TrimLeft(line, "%#"), " "))
			}
			continue
		}
		text := strings.TrimSpace(strings.Join(paragraph, "\n"))
		if text != "" && !strings.HasPrefix(text, "Copyright") {
			return text
		}
		paragraph = nil
	}
	return ""
}

func count(names []syntax.Ident, repeating string) int {
	if len(names) > 0 && names[len(names)-1].Text == repeating {
		return -len(names)
	}
	return len(names)
}

// signature takes the name from the file, as the interpreters do.
func signature(name string, f *syntax.Function) string {
	join := func(idents []syntax.Ident) string {
		names := make([]string, len(idents))
		for i, ident := range idents {
			names[i] = ident.Text
		}
		return strings.Join(names, ", ")
	}
	call := name + "(" + join(f.Inputs) + ")"
	switch len(f.Outputs) {
	case 0:
		return call
	case 1:
		return join(f.Outputs) + " = " + call
	default:
		return "[" + join(f.Outputs) + "] = " + call
	}
}
