// Package format lays out Nelson source. It changes blanks only, keeps every
// line on its line, and refuses a result that Nelson would read differently.
package format

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"nelson-mcp/internal/syntax"
)

// Style is the layout to produce.
type Style struct {
	IndentSize int
	// Full also sets the blanks within lines. Without it only indentation changes.
	Full bool
}

// DefaultStyle applies where no config file says otherwise.
var DefaultStyle = Style{IndentSize: 2, Full: true}

// Source returns src formatted.
func Source(src string, style Style) (string, error) {
	before := syntax.Parse(src)
	if err := before.Err(); err != nil {
		return "", fmt.Errorf("it does not parse: %w", err)
	}
	formatted := layOut(before, style)
	switch {
	case formatted == src:
		return src, nil
	case len(formatted) > syntax.MaxSize:
		return "", fmt.Errorf("once formatted, %w", syntax.ErrTooLarge)
	}
	if err := sameProgram(before, syntax.Parse(formatted)); err != nil {
		return "", err
	}
	return formatted, nil
}

// sameProgram compares the tokens that the grammar sees, implied commas
// included. The tree is built from those alone, so equal tokens mean an equal tree.
func sameProgram(before, after *syntax.File) error {
	want, got := grammarTokens(before), grammarTokens(after)
	for i, t := range want {
		if i >= len(got) || t.Kind != got[i].Kind || before.Source[t.Start:t.End] != after.Source[got[i].Start:got[i].End] {
			return fmt.Errorf("formatting would change how Nelson reads line %d; parentheses or commas there would settle its meaning", before.Line(t.Start))
		}
	}
	if len(got) != len(want) || after.Err() != nil || len(after.Errors) > len(before.Errors) {
		return errors.New("formatting would change how Nelson reads the file")
	}
	return nil
}

// grammarTokens uses up the file's tokens.
func grammarTokens(f *syntax.File) []syntax.Token {
	tokens := slices.DeleteFunc(f.Tokens, func(t syntax.Token) bool { return t.Trivia || t.Kind == syntax.EOF })
	for len(tokens) > 0 && tokens[len(tokens)-1].Kind == syntax.Newline {
		tokens = tokens[:len(tokens)-1]
	}
	return tokens
}

// printer writes the tokens again, choosing the blanks between them.
type printer struct {
	file  *syntax.File
	style Style
	out   strings.Builder
	indenter
	spacer
}

func layOut(file *syntax.File, style Style) string {
	p := &printer{file: file, style: style}
	p.indenter = newIndenter(file, style.IndentSize)
	p.spacer = newSpacer(file)
	p.out.Grow(len(file.Source) + len(file.Source)/8)

	last := syntax.Token{Kind: syntax.Newline} // the last one with any text
	impliedComma := false
	for _, t := range file.Tokens {
		if p.out.Len() > syntax.MaxSize {
			break
		}
		if t.Implied() && t.Kind != syntax.EOF {
			impliedComma = impliedComma || t.Kind == syntax.Comma
			p.passed(t)
			continue
		}
		p.print(last, t, impliedComma)
		last, impliedComma = t, false
	}
	if text := p.out.String(); style.Full && text != "" && !strings.HasSuffix(text, "\n") {
		p.out.WriteString(file.LineBreak())
	}
	return p.out.String()
}

func (p *printer) print(last, t syntax.Token, impliedComma bool) {
	blanks := p.file.Source[last.End:t.Start]
	switch {
	case t.Kind == syntax.Newline || t.Kind == syntax.EOF:
		if p.style.Full {
			blanks = ""
		}
	case last.Kind == syntax.Newline:
		// After "a..." the comma may be implied only because b starts its line.
		pinned := impliedComma && p.previous.Start == last.End
		blanks = p.startLine(t, pinned)
	case p.style.Full:
		blanks = p.between(last, t, blanks, impliedComma)
	}
	p.out.WriteString(blanks)
	text := p.text(t)
	p.out.WriteString(text)
	p.printed(t, blanks, text)
	p.passed(t)
}

func (p *printer) text(t syntax.Token) string {
	text := p.file.Text(t)
	switch t.Kind {
	case syntax.Comment, syntax.Continuation:
		if p.style.Full {
			return strings.TrimRight(text, " \t\r")
		}
	case syntax.BlockComment:
		return p.blockComment(text)
	}
	return text
}

// blockComment lines the closing marker up with the opening one, and leaves
// the indentation of the prose between them alone.
func (p *printer) blockComment(text string) string {
	var b strings.Builder
	for line := range strings.Lines(text) {
		content := strings.TrimRight(line, "\r\n")
		lineEnd := line[len(content):]
		if p.style.Full {
			content = strings.TrimRight(content, " \t")
		}
		if strings.TrimLeft(content, " \t") == "%}" {
			content = strings.Repeat(" ", p.lineIndent) + "%}"
		}
		b.WriteString(content)
		b.WriteString(lineEnd)
	}
	return b.String()
}
