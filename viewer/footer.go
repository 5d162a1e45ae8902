package viewer

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"
)

const (
	footerHeight = 30
	messageTime  = 3 * time.Second
	// actionTime is for a message with a button, which has to be reached.
	actionTime = 10 * time.Second
)

// footer is the line under the stage: what is under the pointer, passing messages, and the zoom.
type footer struct {
	u    *ui
	root *fyne.Container

	rule                           *box
	status, position               *label
	action, fresh                  *chip
	zoomOut, zoom, zoomIn, zoomFit *chip

	message  string
	messages int // so that an old message's timer leaves a new one alone
}

func newFooter(u *ui, stage *stage) *footer {
	f := &footer{u: u, rule: newBox(lineColor, 0), status: newLabel("", proseFont, mutedColor), position: newLabel("", smallFont, mutedColor)}
	f.action = u.newChip(noGlyph, "", "", nil)
	f.action.Hide()
	f.fresh = u.newChip(noGlyph, "", "Go to the newest figure, and follow again (End)", func() { u.figures.step(len(u.gallery.Figures())) })
	f.zoomOut = u.newChip(minusGlyph, "", "Zoom out (-)", stage.zoomOut)
	f.zoom = u.newChip(noGlyph, "", "Show at 100% (1)", stage.actualSize)
	f.zoomIn = u.newChip(plusGlyph, "", "Zoom in (+), or turn the wheel over a detail", stage.zoomIn)
	f.zoomFit = u.newChip(noGlyph, "Fit", "Fit the figure to the window (0)", stage.fit)
	f.root = arranged(fyne.Size{}, f.arrange, f.rule, f.status, f.action, f.fresh, f.position, f.zoomOut, f.zoom, f.zoomIn, f.zoomFit)
	return f
}

func (f *footer) arrange(size fyne.Size) {
	const top, height = 4, footerHeight - 7
	place(f.rule, 0, 0, size.Width, 1)
	right := placeChips(size.Width-6, top, height, f.zoomOut, f.zoom, f.zoomIn, f.zoomFit) - 8 - f.position.width()
	place(f.position, right, top, f.position.width(), height)
	right = placeChips(right-8, top, height, f.fresh) - 6
	if f.action.Visible() {
		right = placeChips(min(right, inset+f.status.width()+f.action.width()+6), top, height, f.action)
	}
	place(f.status, inset, top, right-inset, height)
}

func (f *footer) refresh() {
	g, stage := f.u.gallery, f.u.figures.stage
	switch reading := stage.reading(); {
	case f.message != "":
		f.status.set(f.message, accentColor)
	case reading != "":
		f.status.set(reading, inkColor)
	default:
		f.status.set(f.advice(), mutedColor)
	}
	if f.position.setText(""); g.Selected() != nil {
		f.position.setText(fmt.Sprintf("%d of %d", g.IndexOf(g.Selected())+1, len(g.Figures())))
	}
	unseen := g.Unseen()
	setVisible(f.fresh.with(chipLook{text: fmt.Sprintf("%d new", unseen), filled: true}), unseen > 0)

	zoomable := stage.Visible() && stage.main.ready()
	for _, c := range []*chip{f.zoomOut, f.zoom, f.zoomIn, f.zoomFit} {
		setVisible(c, zoomable)
	}
	if zoomable {
		f.zoom.with(chipLook{text: fmt.Sprintf("%d%%", stage.percent())})
		f.zoomFit.with(chipLook{text: "Fit", active: stage.view.Fitted()})
	}
	rearrange(f.root)
}

// advice says what a drag would do.
func (f *footer) advice() string {
	stage := f.u.figures.stage
	switch {
	case f.u.gallery.Loading():
		return "Reading the history…"
	case f.u.figures.overview && f.u.gallery.Selected() != nil:
		return "Click to open, Shift-click to compare"
	case !stage.Visible() || !stage.main.ready():
		return ""
	case stage.comparing():
		return "Pick another B in the strip, or Shift-click another A"
	case stage.view.Overflows() && !stage.pointing:
		return "Drag to pan, Shift-drag to point"
	}
	return "Drag a box to point something out"
}

// say shows a message for a while, with a button if there is an action.
func (f *footer) say(message, button string, action func()) {
	f.messages++
	f.message, f.action.action = message, action
	setVisible(f.action.with(chipLook{text: button, active: true}), action != nil)
	f.refresh()
	f.u.repaint()
	lifetime := messageTime
	if action != nil {
		lifetime = actionTime
	}
	if this := f.messages; message != "" {
		f.u.after(lifetime, func() {
			if this == f.messages {
				f.say("", "", nil)
			}
		})
	}
}
