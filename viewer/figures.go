package viewer

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"nelson-mcp/viewer/internal/explore"
	"nelson-mcp/viewer/internal/gallery"
)

const (
	stripHeight        = 124
	compactStripHeight = 64
	// compactHeight is the pane's height below which the strip gives up its captions.
	compactHeight = 580
	maxProblems   = 2
)

// figurePane is the left of the window: the stage or the grid, with what surrounds them.
type figurePane struct {
	u    *ui
	root *fyne.Container

	header      *header
	filter      *filterBar
	stage       *stage
	explorer    *explore.Explorer
	note        *noteCard
	footer      *footer
	strip, grid *cells[*thumbnail]
	stripRule   *box
	welcome     *welcome
	noMatch     *label

	banner     *box
	bannerText *paragraph
	dismiss    *chip
	failure    string // of the user's last action

	drawing  bool // a file or a kept view is being drawn
	overview bool
	other    *gallery.Figure // compared with the selected figure
	revealed revealed
}

// revealed is what was last scrolled into view. Until it changes, the user's own scrolling stands.
type revealed struct {
	figure   *gallery.Figure
	index    int
	overview bool
	size     fyne.Size
}

func newFigurePane(u *ui) *figurePane {
	p := &figurePane{
		u: u, filter: newFilterBar(u), stage: newStage(u), note: newNoteCard(u), strip: newFilmstrip(u), grid: newGrid(u),
		stripRule: newBox(lineColor, 0), welcome: newWelcome(u), noMatch: newLabel("", bodyFont, mutedColor),
		banner: newBox(warningTint, 0), bannerText: newParagraph("", proseFont, inkColor),
	}
	p.explorer, p.header, p.footer = p.stage.explorer, newHeader(u, p), newFooter(u, p.stage)
	p.noMatch.drawn.Alignment = fyne.TextAlignCenter
	p.dismiss = u.newChip(closeGlyph, "", "Dismiss (Esc)", p.dismissBanner)
	p.root = arranged(fyne.NewSize(340, 300), p.arrange,
		p.stage, p.grid.scroll, p.welcome.root, p.noMatch, u.live.root, p.header.root, p.filter.root, p.banner, p.bannerText.Container, p.dismiss,
		p.footer.root, p.stripRule, p.strip.scroll, p.note)
	return p
}

func (p *figurePane) arrange(size fyne.Size) {
	top, bottom := float32(0), size.Height
	if p.header.root.Visible() {
		place(p.header.root, 0, 0, size.Width, headerHeight)
		top += headerHeight
	}
	if p.filter.root.Visible() {
		place(p.filter.root, 0, top, size.Width, paneBarHeight)
		top += paneBarHeight
	}
	if p.banner.Visible() {
		height := p.bannerText.placeAt(inset, top+8, placeChips(size.Width-8, top+4, chipHeight, p.dismiss)-inset) + 16
		place(p.banner, 0, top, size.Width, height)
		top += height
	}
	if p.strip.scroll.Visible() {
		height := float32(stripHeight)
		if size.Height < compactHeight {
			height = compactStripHeight
		}
		bottom -= height
		place(p.stripRule, 0, bottom, size.Width, 1)
		p.strip.placeAt(0, bottom, size.Width, height)
	}
	bottom -= footerHeight
	place(p.footer.root, 0, bottom, size.Width, footerHeight)
	for _, body := range []fyne.CanvasObject{p.stage, p.welcome.root, p.noMatch, p.u.live.root} {
		place(body, 0, top, size.Width, bottom-top)
	}
	p.grid.placeAt(stripPadding, top, size.Width-2*stripPadding, bottom-top)
	p.note.placeBeside(p.stage)
	p.revealSelected()
	p.u.layoutChanged()
}

func (p *figurePane) refresh() {
	g := p.u.gallery
	selected, some := g.Selected(), g.HasFigures()
	if p.other != nil && (selected == nil || !slices.Contains(g.Revisions(p.other), p.other)) {
		p.other = nil // it has been deleted
	}
	p.overview = p.overview && some
	live := p.u.live.shown()
	setVisible(p.header.root, some && !live)
	setVisible(p.footer.rule, some)
	setVisible(p.welcome.root, !some && !live && !g.Loading())
	setVisible(p.filter.root, some && (p.overview || g.FigureFilter() != gallery.FigureFilter{}))
	setVisible(p.stage, selected != nil && !p.overview && !live)
	setVisible(p.grid.scroll, p.overview)
	setVisible(p.strip.scroll, selected != nil && !p.overview && !g.Settings().HideStrip)
	setVisible(p.stripRule, p.strip.scroll.Visible())
	switch {
	case !some || selected != nil:
		p.noMatch.setText("")
	case g.Searching():
		p.noMatch.setText("Searching…")
	default:
		p.noMatch.setText("No figure matches the filter.")
	}
	p.refreshBanner()
	p.note.refresh()
	p.stage.show(selected, p.other)
	p.header.refresh()
	p.filter.refresh()
	p.welcome.refresh()
	p.strip.refresh()
	p.grid.refresh()
	rearrange(p.root)
}

func (p *figurePane) refreshBanner() {
	problems := p.u.gallery.Problems()
	lines := slices.Clone(problems[max(len(problems)-maxProblems, 0):])
	if more := len(problems) - len(lines); more > 0 {
		lines = append(lines, "And "+counted(more, "earlier problem")+".")
	}
	if p.failure != "" {
		lines = append(lines, p.failure)
	}
	p.bannerText.text = strings.Join(lines, "\n")
	for _, part := range []fyne.CanvasObject{p.banner, p.bannerText.Container, p.dismiss} {
		setVisible(part, len(lines) > 0)
	}
}

func (p *figurePane) dismissBanner() {
	p.failure = ""
	p.u.gallery.DismissProblems()
}

// followStage follows a change of the stage's zoom or place.
func (p *figurePane) followStage() {
	p.note.placeBeside(p.stage)
	p.footer.refresh()
}

func (p *figurePane) revealSelected() {
	g := p.u.gallery
	if now := (revealed{g.Selected(), g.IndexOf(g.Selected()), p.overview, p.root.Size()}); now != p.revealed {
		p.revealed = now
		p.strip.reveal(now.index)
		p.grid.reveal(now.index)
	}
}

// pick puts a figure on the stage, with its details beside it.
func (p *figurePane) pick(f *gallery.Figure) {
	p.u.live.leave()
	p.overview, p.u.inspector.call = false, nil
	p.u.gallery.Select(f)
}

func (p *figurePane) step(by int) {
	p.u.live.leave()
	p.u.inspector.call = nil
	p.u.gallery.Step(by)
}

// stepRow moves by a row in the grid, and by a revision on the stage.
func (p *figurePane) stepRow(by int) {
	g := p.u.gallery
	if p.overview {
		p.step(by * p.grid.abreast())
	} else if f := g.Selected(); f != nil {
		revisions := g.Revisions(f)
		p.pick(revisions[min(max(slices.Index(revisions, f)+by, 0), len(revisions)-1)])
	}
}

func (p *figurePane) toggleOverview() {
	p.overview = !p.overview
	p.note.dismiss()
	p.u.refresh()
}

func (p *figurePane) find() {
	if !p.overview {
		p.toggleOverview()
	}
	if p.filter.root.Visible() {
		p.u.window.Canvas().Focus(p.filter.search)
	}
}

func (p *figurePane) compareWith(other *gallery.Figure) {
	p.other, p.overview, p.u.inspector.call = other, false, nil
	p.note.dismiss()
	p.u.refresh()
}

func (p *figurePane) toggleCompare() {
	g := p.u.gallery
	if p.other != nil || g.Selected() == nil {
		p.compareWith(nil)
	} else if other := g.Counterpart(g.Selected()); other != nil {
		if before := g.Selected(); before.Time.Before(other.Time) { // A is the older, so that the changes read forwards
			g.Select(other)
			other = before
		}
		p.compareWith(other)
	} else {
		p.u.say("There is no other figure to compare with yet.")
	}
}

func (p *figurePane) setWipe(wipe bool) {
	p.stage.wipe = wipe
	if p.other == nil {
		p.toggleCompare()
	}
	p.u.refresh()
}

func (p *figurePane) togglePointing() {
	pointing := !p.stage.pointing
	p.compareWith(nil)
	p.stage.pointing, p.stage.framing = pointing, false
	if p.u.refresh(); pointing {
		p.u.say("Drag a box over what you mean.")
	}
}

// escape backs out of one thing, the innermost first.
func (p *figurePane) escape() {
	switch {
	case p.note.figure != nil || p.stage.pointing:
		p.note.close()
	case p.stage.framing:
		p.stage.toggleFraming()
	case p.banner.Visible():
		p.dismissBanner()
	case p.u.inspector.call != nil:
		p.u.inspector.open(nil)
	case p.u.live.shown():
		p.u.live.leave()
	case p.overview:
		p.toggleOverview()
	case p.other != nil:
		p.compareWith(nil)
	default:
		p.u.gallery.FilterFigures(gallery.FigureFilter{})
	}
}
