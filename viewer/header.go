package viewer

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"nelson-mcp/internal/journal"
	"nelson-mcp/viewer/internal/gallery"
)

const (
	headerHeight  = 46
	paneBarHeight = 40
)

// header names the selected figure, and has the buttons for it.
type header struct {
	u    *ui
	root *fyne.Container

	title, subtitle, warnings                         *label
	rule                                              *box
	beside, wipe                                      *chip
	frame, note, compare, pin, copy, save, grid, side *chip
}

func newHeader(u *ui, pane *figurePane) *header {
	h := &header{
		u: u, rule: newBox(lineColor, 0),
		title: newLabel("", titleFont, inkColor), subtitle: newLabel("", smallFont, mutedColor), warnings: newLabel("", smallFont, warningColor),
	}
	h.beside = u.newChip(noGlyph, "Side by side", "Show the two figures side by side (W)", func() { pane.setWipe(false) })
	h.wipe = u.newChip(noGlyph, "Wipe", "Lay one figure over the other, with a slider (W)", func() { pane.setWipe(true) })
	h.frame = u.newChip(zoomGlyph, "", "Zoom to a box (Z)", pane.stage.toggleFraming)
	h.note = u.newChip(noteGlyph, "", "Point something out to the agent (N)", pane.togglePointing)
	h.compare = u.newChip(compareGlyph, "", "Compare with the revision before (C)", pane.toggleCompare)
	h.pin = u.newChip(pinGlyph, "", "Pin, so that it is never removed (P)", u.onSelected(u.togglePin))
	h.copy = u.newChip(copyGlyph, "", "Copy the image", u.onSelected(u.copyImage))
	h.save = u.newChip(saveGlyph, "", "Save as PNG, SVG or PDF, or export for print", func() {
		u.popUp(h.save, fyne.NewMenuItem("Save as PNG…", u.onSelected(u.saveView(journal.PNG))), fyne.NewMenuItem("Save as SVG…", u.onSelected(u.saveView(journal.SVG))),
			fyne.NewMenuItem("Save as PDF…", u.onSelected(u.saveView(journal.PDF))), fyne.NewMenuItem("Export…", u.onSelected(u.showExport)))
	})
	h.grid = u.newChip(gridGlyph, "", "All figures (G)", pane.toggleOverview)
	h.side = u.newChip(sideGlyph, "", "Show or hide the details and the log (L)", u.toggleSide)
	h.root = arranged(fyne.Size{}, h.arrange, h.title, h.subtitle, h.warnings, h.rule, h.beside, h.wipe, h.frame, h.note, h.compare, h.pin, h.copy, h.save, h.grid, h.side)
	return h
}

func (h *header) arrange(size fyne.Size) {
	const top = (headerHeight - chipHeight) / 2
	right := placeChips(size.Width-8, top, chipHeight, h.grid, h.side)
	right = placeChips(right-10, top, chipHeight, h.beside, h.wipe, h.frame, h.note, h.compare, h.pin, h.copy, h.save) - 8
	place(h.title, inset, 5, right-inset, 20)
	subtitle := min(h.subtitle.width(), right-inset-h.warnings.width())
	place(h.subtitle, inset, 24, subtitle, 16)
	place(h.warnings, inset+subtitle, 24, h.warnings.width(), 16)
	place(h.rule, 0, size.Height-1, size.Width, 1)
}

func (h *header) refresh() {
	g, pane := h.u.gallery, h.u.figures
	f, comparing := g.Selected(), pane.other != nil && !pane.overview
	h.warnings.setText("")
	switch {
	case pane.overview || f == nil:
		h.title.setText("All figures")
		h.subtitle.setText(counted(len(g.Figures()), "figure"))
	default:
		h.title.setText(f.Title)
		h.subtitle.setText(caption(f) + revisionOf(f, g.Revisions(f)))
		if f.Warnings > 0 {
			h.warnings.setText(" · " + counted(f.Warnings, "warning"))
		}
	}
	for _, c := range []*chip{h.note, h.pin, h.copy, h.save} {
		setVisible(c, f != nil && !comparing && !pane.overview)
	}
	setVisible(h.compare.with(chipLook{active: comparing}), f != nil && !pane.overview)
	setVisible(h.beside.with(chipLook{text: h.beside.text, active: !pane.stage.wipe}), comparing)
	setVisible(h.wipe.with(chipLook{text: h.wipe.text, active: pane.stage.wipe}), comparing)
	setVisible(h.frame.with(chipLook{active: pane.stage.framing}), h.note.Visible() && pane.explorer.Obstacle() == nil)
	h.note.with(chipLook{active: pane.stage.pointing})
	h.pin.with(chipLook{active: f != nil && f.Pinned})
	h.grid.with(chipLook{active: pane.overview})
	rearrange(h.root)
}

func revisionOf(f *gallery.Figure, revisions []*gallery.Figure) string {
	if len(revisions) < 2 {
		return ""
	}
	return fmt.Sprintf(" · revision %d of %d", slices.Index(revisions, f)+1, len(revisions))
}

// filterBar narrows the figures in the strip and the grid.
type filterBar struct {
	u               *ui
	root            *fyne.Container
	search          *field
	session, pinned *chip
	rule            *box
}

func newFilterBar(u *ui) *filterBar {
	b := &filterBar{u: u, rule: newBox(lineColor, 0)}
	b.search = newField("Find in titles and code", func() {
		b.filter(func(f *gallery.FigureFilter) { f.Text = "" })
		u.window.Canvas().Unfocus()
	})
	b.search.OnChanged = func(text string) { b.filter(func(f *gallery.FigureFilter) { f.Text = text }) }
	b.search.OnSubmitted = func(string) { u.window.Canvas().Unfocus() }
	b.session = u.newChip(agentGlyph, "", "Show the figures of one session", func() {
		u.pickSession(b.session, u.gallery.FigureFilter().Session, func(s *gallery.Session) { b.filter(func(f *gallery.FigureFilter) { f.Session = s }) })
	})
	b.pinned = u.newChip(pinGlyph, "", "Show only pinned figures", func() { b.filter(func(f *gallery.FigureFilter) { f.Pinned = !f.Pinned }) })
	b.root = arranged(fyne.Size{}, b.arrange, b.search, b.session, b.pinned, b.rule)
	return b
}

func (b *filterBar) filter(change func(*gallery.FigureFilter)) {
	filter := b.u.gallery.FigureFilter()
	change(&filter)
	b.u.gallery.FilterFigures(filter)
}

func (b *filterBar) arrange(size fyne.Size) {
	const top = (paneBarHeight - chipHeight) / 2
	right := placeChips(size.Width-8, top, chipHeight, b.session, b.pinned)
	place(b.search, 10, top-1, right-16, chipHeight+2)
	place(b.rule, 0, size.Height-1, size.Width, 1)
}

func (b *filterBar) refresh() {
	filter := b.u.gallery.FigureFilter()
	b.search.show(filter.Text)
	session := "All sessions"
	if filter.Session != nil {
		session = filter.Session.Name()
	}
	b.session.with(chipLook{text: session, active: filter.Session != nil})
	b.pinned.with(chipLook{text: "Pinned", active: filter.Pinned})
	rearrange(b.root)
}
