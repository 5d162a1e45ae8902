package syntax

import "strings"

// FunctionSpan is a function definition, from its keyword to its "end".
type FunctionSpan struct {
	Name       string
	Start, End int
}

// Functions returns the top-level function definitions of src in order,
// whatever errors lie elsewhere. A function with no "end" counts only where src
// starts with a function, as a function file does: in a script it is a slip,
// and taking it would swallow the code after it.
func Functions(src string) []FunctionSpan {
	var spans []FunctionSpan
	body := Parse(src).Body
	for _, s := range body {
		f, ok := s.(*Function)
		if !ok || f.Name.Text == "" {
			continue
		}
		if _, functionFile := body[0].(*Function); f.Closed || functionFile {
			spans = append(spans, FunctionSpan{f.Name.Text, f.Start, f.End})
		}
	}
	return spans
}

// Class is the colour that a span of source gets.
type Class uint8

// The classes of [Span].
const (
	ClassKeyword Class = iota + 1
	ClassString
	ClassNumber
	ClassComment
)

// Span is a piece of source to colour.
type Span struct {
	Start, End int
	Class      Class
}

// Highlight returns the spans of src to colour, in order and without overlap.
// It takes any input.
func Highlight(src string) []Span {
	var spans []Span
	for _, t := range scan(src, &errorList{}, reading{}).tokens {
		var class Class
		switch k := t.Kind; {
		case k.IsKeyword() || k == EndIndex:
			class = ClassKeyword
		case k == Chars || k == String:
			class = ClassString
		case k == Number:
			class = ClassNumber
		case k == Comment || k == BlockComment || k == Continuation:
			class = ClassComment
		default:
			continue
		}
		spans = append(spans, Span{t.Start, t.End, class})
	}
	return spans
}

// OnlyComments reports whether code has nothing to run.
func OnlyComments(code string) bool {
	from := 0
	for _, span := range Highlight(code) {
		if span.Class != ClassComment || strings.TrimSpace(code[from:span.Start]) != "" {
			return false
		}
		from = span.End
	}
	return strings.TrimSpace(code[from:]) == ""
}
