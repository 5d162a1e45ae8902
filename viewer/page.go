package viewer

import (
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"golang.org/x/text/width"

	"nelson-mcp/internal/syntax"
)

// maxSheetText bounds what one block shows, in bytes. Copying gives all of it.
const maxSheetText = 256 << 10

var classColors = map[syntax.Class]fyne.ThemeColorName{
	syntax.ClassKeyword: keywordColor, syntax.ClassString: stringColor, syntax.ClassNumber: numberColor, syntax.ClassComment: mutedColor,
}

// run is a stretch of text in one colour.
type run struct {
	text  string
	color fyne.ThemeColorName
}

type link struct {
	text   string
	action func()
}

type sheetLine struct {
	runs  []run
	font  font
	tint  fyne.ThemeColorName
	links []link
}

// page is a document being set in lines of one width.
type page struct {
	width float32
	lines []sheetLine
}

func (p *page) heading(text string, color fyne.ThemeColorName, links ...link) {
	if len(p.lines) > 0 {
		p.lines = append(p.lines, sheetLine{})
	}
	p.lines = append(p.lines, sheetLine{runs: []run{{strings.ToUpper(text), color}}, font: headingFont, links: links})
}

func (p *page) prose(text string, color fyne.ThemeColorName) {
	for _, line := range proseFont.wrap(text, p.width) {
		p.lines = append(p.lines, sheetLine{runs: []run{{line, color}}, font: proseFont})
	}
}

// outline is prose whose lines keep their indent where they wrap.
func (p *page) outline(text string) {
	for line := range strings.SplitSeq(text, "\n") {
		body := strings.TrimLeft(line, " ")
		indent, color := strings.Repeat(" ", len(line)-len(body)), inkColor
		if indent != "" {
			color = mutedColor
		}
		for i, part := range proseFont.wrap(body, p.width-proseFont.width(indent+"    ")) {
			p.lines = append(p.lines, sheetLine{runs: []run{{indent + strings.Repeat("    ", min(i, 1)) + part, color}}, font: proseFont})
		}
	}
}

func (p *page) code(source string) {
	p.bounded(source, func(source string) { p.monospace(highlight(source), noColor) })
}

func (p *page) plain(text string, color fyne.ThemeColorName) {
	p.bounded(text, func(text string) { p.monospace([]run{{text, color}}, noColor) })
}

func (p *page) diff(unified string) {
	p.bounded(unified, func(unified string) {
		for i, line := range strings.Split(unified, "\n") {
			switch sign, code := line[:min(len(line), 1)], line[min(len(line), 1):]; sign {
			case "@":
				if i > 0 {
					p.monospace([]run{{"  …", mutedColor}}, noColor)
				}
			case "+":
				p.monospace(append([]run{{"+ ", successColor}}, highlight(code)...), addedTint)
			case "-":
				p.monospace(append([]run{{"- ", errorColor}}, highlight(code)...), removedTint)
			default:
				p.monospace(append([]run{{"  ", inkColor}}, highlight(code)...), noColor)
			}
		}
	})
}

func (p *page) bounded(text string, set func(string)) {
	text = strings.TrimRight(strings.TrimLeft(text, "\r\n"), "\r\n")
	set(strings.ToValidUTF8(text[:min(len(text), maxSheetText)], "\ufffd"))
	if len(text) > maxSheetText {
		p.prose("The rest is too long to show. Copy gives all of it.", mutedColor)
	}
}

func highlight(source string) []run {
	var runs []run
	var done int
	for _, span := range syntax.Highlight(source) {
		runs = append(runs, run{source[done:span.Start], inkColor}, run{source[span.Start:span.End], classColors[span.Class]})
		done = span.End
	}
	return append(runs, run{source[done:], inkColor})
}

// cell is a character on a line of monospaced text.
type cell struct {
	char  rune
	color fyne.ThemeColorName
}

func (c cell) columns() int {
	if kind := width.LookupRune(c.char).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
		return 2
	}
	return 1
}

const tabColumns = 4

// monospace sets text in columns.
func (p *page) monospace(runs []run, tint fyne.ThemeColorName) {
	columns := max(int(p.width/(codeFont.width(strings.Repeat("0", 100))/100)), 4*tabColumns)
	var line []cell
	for _, r := range runs {
		for _, char := range r.text {
			switch {
			case char == '\n':
				p.fold(line, columns, tint)
				line = line[:0]
			case char == '\t':
				for range tabColumns - len(line)%tabColumns {
					line = append(line, cell{' ', r.color})
				}
			case !unicode.IsControl(char) && char != '\ufeff':
				line = append(line, cell{char, r.color})
			}
		}
	}
	p.fold(line, columns, tint)
}

// fold breaks a line that is too long, at a space where there is one, and indents the rest.
func (p *page) fold(line []cell, columns int, tint fyne.ThemeColorName) {
	var indent int
	for indent < len(line) && line[indent].char == ' ' {
		indent++
	}
	for margin := 0; ; margin = min(indent+tabColumns, columns/2) {
		end, space := 0, 0
		for used := margin; end < len(line); end++ {
			if line[end].char == ' ' && used > columns/2 {
				space = end
			}
			if used += line[end].columns(); used > columns {
				break
			}
		}
		if end < len(line) && space > 0 {
			end = space
		}
		p.lines = append(p.lines, sheetLine{runs: runsOf(line[:end], margin), font: codeFont, tint: tint})
		for line = line[end:]; len(line) > 0 && line[0].char == ' '; {
			line = line[1:]
		}
		if len(line) == 0 {
			return
		}
	}
}

func runsOf(cells []cell, margin int) []run {
	var runs []run
	text := []rune(strings.Repeat(" ", margin))
	for i, c := range cells {
		if text = append(text, c.char); i == len(cells)-1 || cells[i+1].color != c.color {
			runs, text = append(runs, run{string(text), c.color}), text[:0]
		}
	}
	return runs
}
