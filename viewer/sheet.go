package viewer

import (
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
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

// monospace sets text in columns, and folds the lines that are too long.
func (p *page) monospace(runs []run, tint fyne.ThemeColorName) {
	const tab, fold = 4, "  "
	columns := max(int(p.width/(codeFont.width(strings.Repeat("0", 100))/100)), 2*tab)
	line, column := sheetLine{font: codeFont, tint: tint}, 0
	for _, r := range runs {
		var text []rune
		endRun := func() {
			if len(text) > 0 {
				line.runs, text = append(line.runs, run{string(text), r.color}), text[:0]
			}
		}
		endLine := func() {
			endRun()
			p.lines, line.runs, column = append(p.lines, line), nil, 0
		}
		for _, char := range r.text {
			switch {
			case char == '\n':
				endLine()
			case char == '\t':
				spaces := tab - column%tab
				text, column = append(text, []rune(strings.Repeat(" ", spaces))...), column+spaces
			case !unicode.IsControl(char) && char != '\ufeff':
				cells := 1
				if kind := width.LookupRune(char).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
					cells = 2
				}
				if column+cells > columns {
					endLine()
					text, column = append(text, []rune(fold)...), len(fold)
				}
				text, column = append(text, char), column+cells
			}
		}
		endRun()
	}
	p.lines = append(p.lines, line)
}

// sheet shows a page, and sets it again when its width changes.
type sheet struct {
	*cells[*sheetRow]
	write func(*page)
	page  page
}

func newSheet(u *ui) *sheet {
	s := &sheet{write: func(*page) {}}
	s.cells = (&cells[*sheetRow]{
		count:    func() int { return len(s.page.lines) },
		cellSize: func(view fyne.Size) fyne.Size { return fyne.NewSize(view.Width, lineHeight) },
		create:   func() *sheetRow { return newSheetRow(u) },
		bind:     func(row *sheetRow, index int) { row.show(s.page.lines[index]) },
		padding:  10,
	}).start(container.ScrollVerticalOnly)
	return s
}

func (s *sheet) show(write func(*page)) {
	s.write, s.page.lines = write, nil
	if s.page.width > 0 {
		write(&s.page)
	}
	s.refresh()
}

func (s *sheet) placeAt(x, y, width, height float32) {
	s.cells.placeAt(x, y, width, height)
	if text := width - 2*inset; text != s.page.width {
		s.page.width = text
		s.show(s.write)
	}
}

type sheetRow struct {
	widget.BaseWidget
	u      *ui
	line   sheetLine
	tint   *box
	labels []*label
	links  []*chip
	parts  *fyne.Container
}

func newSheetRow(u *ui) *sheetRow {
	r := &sheetRow{u: u, tint: newBox(noColor, 0)}
	r.parts = arranged(fyne.Size{}, r.arrange)
	r.ExtendBaseWidget(r)
	return r
}

func (r *sheetRow) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(r.parts) }

func (r *sheetRow) show(line sheetLine) {
	r.line = line
	r.tint.setFill(line.tint)
	r.parts.Objects = []fyne.CanvasObject{r.tint}
	for i, run := range line.runs {
		if i == len(r.labels) {
			r.labels = append(r.labels, newLabel("", line.font, run.color))
		}
		l := r.labels[i]
		l.text, l.color, l.font = run.text, run.color, line.font
		l.Refresh()
		r.parts.Objects = append(r.parts.Objects, l)
	}
	for i, link := range line.links {
		if i == len(r.links) {
			r.links = append(r.links, r.u.newChip(nil, "", "", nil))
		}
		r.links[i].with(chipLook{text: link.text, color: accentColor}).action = link.action
		r.links[i].Refresh()
		r.parts.Objects = append(r.parts.Objects, r.links[i])
	}
	r.arrange(r.Size())
}

func (r *sheetRow) arrange(size fyne.Size) {
	r.tint.Resize(size)
	right := size.Width
	if len(r.line.links) > 0 {
		right = placeChips(size.Width-inset+6, 0, size.Height, r.links[:len(r.line.links)]...)
	}
	x := float32(inset)
	for _, l := range r.labels[:len(r.line.runs)] {
		place(l, x, 0, min(l.width(), right-x), size.Height)
		x += l.font.width(l.text)
	}
}
