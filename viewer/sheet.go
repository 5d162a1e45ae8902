package viewer

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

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
	r.parts = arranged(fyne.Size{}, func(fyne.Size) {})
	r.ExtendBaseWidget(r)
	return r
}

func (r *sheetRow) CreateRenderer() fyne.WidgetRenderer { return renderer(r, r.arrange, r.parts) }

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
			r.links = append(r.links, r.u.newChip(noGlyph, "", "", nil))
		}
		r.links[i].with(chipLook{text: link.text, color: accentColor}).action = link.action
		r.links[i].Refresh()
		r.parts.Objects = append(r.parts.Objects, r.links[i])
	}
	r.arrange(r.Size())
}

func (r *sheetRow) arrange(size fyne.Size) {
	r.parts.Resize(size)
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
