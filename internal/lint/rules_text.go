package lint

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"nelson-mcp/internal/syntax"
)

// lines yields the extent of each line, without its line break.
func (p *pass) lines() iter.Seq[syntax.Extent] {
	return func(yield func(syntax.Extent) bool) {
		start := 0
		for line := range strings.Lines(p.Source) {
			content := strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r")
			if !yield(syntax.Extent{Start: start, End: start + len(content)}) {
				return
			}
			start += len(line)
		}
	}
}

// tokenFrom returns the index of the first token that ends after an offset.
func (p *pass) tokenFrom(offset int) int {
	i, _ := slices.BinarySearchFunc(p.Tokens, offset+1, func(t syntax.Token, end int) int { return t.End - end })
	return i
}

func (p *pass) inString(offset int) bool {
	i := p.tokenFrom(offset)
	return i < len(p.Tokens) && p.Tokens[i].Start <= offset && isText(p.Tokens[i].Kind)
}

func isText(k syntax.Kind) bool { return k == syntax.Chars || k == syntax.String }

func isTextLiteral(x syntax.Expr) bool {
	l, ok := x.(*syntax.Literal)
	return ok && isText(l.Kind)
}

var trailingWhitespace = &rule{
	id: "NLS0010", name: "trailing-whitespace", level: Warning,
	doc: "A line ends in spaces or tabs.",
	check: func(p *pass) {
		for line := range p.lines() {
			line.Start += len(strings.TrimRight(p.Text(line), " \t"))
			if line.Start < line.End && !p.inString(line.Start) {
				p.report(line, "the line ends in whitespace", fix{title: "Remove the whitespace", safe: true})
			}
		}
	},
}

var finalNewline = &rule{
	id: "NLS0011", name: "final-newline", level: Warning,
	doc: "The file does not end with a line break.",
	check: func(p *pass) {
		if p.Source != "" && !strings.HasSuffix(p.Source, "\n") {
			end := syntax.Extent{Start: len(p.Source), End: len(p.Source)}
			p.report(end, "the file does not end with a line break", fix{title: "Add a line break", text: p.LineBreak(), safe: true})
		}
	},
}

var longLine = &rule{
	id: "NLS0012", name: "long-line", level: Warning,
	doc: "A line is longer than maxLineLength.",
	check: func(p *pass) {
		limit := p.config.maxLineLength
		for line := range p.lines() {
			if line.End-line.Start <= limit {
				continue
			}
			if n := utf8.RuneCountInString(p.Text(line)); n > limit {
				p.report(line, fmt.Sprintf("the line has %d characters, over the limit of %d; continue it with `...`", n, limit))
			}
		}
	},
}

var directionalCharacter = &rule{
	id: "NLS0016", name: "directional-character", level: Error,
	doc: "An invisible character changes the direction of the text, so the code may not be what it shows.",
	check: func(p *pass) {
		for i, r := range p.Source {
			if r >= utf8.RuneSelf && unicode.Is(unicode.Bidi_Control, r) {
				p.report(syntax.Extent{Start: i, End: i + utf8.RuneLen(r)},
					fmt.Sprintf("the invisible character %U changes the direction of the text, and can hide code", r),
					fix{title: "Remove the character", safe: !p.inString(i)})
			}
		}
	},
}

var longFile = &rule{
	id: "NLS0020", name: "long-file", level: Warning,
	doc: "A file has more lines than maxFileLines.",
	check: func(p *pass) {
		if n := p.Line(max(len(p.Source)-1, 0)); n > p.config.maxFileLines {
			p.report(syntax.Extent{}, fmt.Sprintf("the file has %d lines, over the limit of %d; split it", n, p.config.maxFileLines))
		}
	},
}

var byteOrderMark = &rule{
	id: "NMC0005", name: "byte-order-mark", level: Warning,
	doc: "The file starts with a byte-order mark, which Nelson 1.x cannot read.",
	check: func(p *pass) {
		if p.hasMark && p.env.Major == 1 {
			p.report(syntax.Extent{}, "Nelson 1.x refuses a file that starts with a byte-order mark; save it as UTF-8 without one")
		}
	},
}
