package viewer

import (
	"errors"
	"fmt"
	"time"

	"fyne.io/fyne/v2"

	"nelson-mcp/internal/figure"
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
	status, hint, position         *label
	action, fresh, keep, limited   *chip
	zoomOut, zoom, zoomIn, zoomFit *chip

	message  string
	messages int // so that an old message's timer leaves a new one alone
}

func newFooter(u *ui, stage *stage) *footer {
	f := &footer{u: u, rule: newBox(lineColor, 0), status: newLabel("", proseFont, mutedColor), position: newLabel("", smallFont, mutedColor)}
	f.hint = newLabel("", smallFont, mutedColor)
	f.action = u.newChip(noGlyph, "", "", nil)
	f.action.Hide()
	f.fresh = u.newChip(noGlyph, "", "Go to the newest figure, and follow again (End)", func() { u.figures.step(len(u.gallery.Figures())) })
	f.zoomOut = u.newChip(minusGlyph, "", "Zoom out (-)", stage.zoomOut)
	f.zoom = u.newChip(noGlyph, "", "Show at 100% (1)", stage.actualSize)
	f.zoomIn = u.newChip(plusGlyph, "", "Zoom in (+), or turn the wheel over a detail", stage.zoomIn)
	f.zoomFit = u.newChip(noGlyph, "Fit", "Show the whole figure, as it was drawn (0)", stage.reset)
	f.keep = u.newChip(noGlyph, "Keep view", "Keep this view as a new revision (K)", u.onSelected(u.keepView))
	f.limited = u.newChip(noGlyph, "Picture only", "", func() {
		u.figures.failure = stage.limitation()
		u.refresh()
	})
	f.root = arranged(fyne.Size{}, f.arrange, f.rule, f.status, f.hint, f.action, f.fresh, f.position, f.limited, f.keep, f.zoomOut, f.zoom, f.zoomIn, f.zoomFit)
	return f
}

func (f *footer) arrange(size fyne.Size) {
	const top, height = 4, footerHeight - 7
	place(f.rule, 0, 0, size.Width, 1)
	right := placeChips(size.Width-6, top, height, f.limited, f.keep, f.zoomOut, f.zoom, f.zoomIn, f.zoomFit) - 8 - f.position.width()
	place(f.position, right, top, f.position.width(), height)
	right = placeChips(right-8, top, height, f.fresh) - 6
	if f.action.Visible() {
		right = placeChips(min(right, inset+f.status.width()+f.action.width()+6), top, height, f.action)
	}
	place(f.status, inset, top, right-inset, height)
	place(f.hint, right-f.hint.width()-8, top, f.hint.width(), height)
	setVisible(f.hint, f.hint.Position().X > inset+f.status.width()+16)
}

func (f *footer) refresh() {
	g, stage := f.u.gallery, f.u.figures.stage
	f.hint.setText("")
	switch reading := stage.reading(); {
	case f.message != "":
		f.status.set(f.message, accentColor)
	case reading != "":
		f.status.set(reading, inkColor)
		f.hint.setText(f.advice())
	default:
		f.status.set(f.advice(), mutedColor)
	}
	if f.position.setText(""); g.Selected() != nil {
		f.position.setText(fmt.Sprintf("%d of %d", g.IndexOf(g.Selected())+1, len(g.Figures())))
	}
	unseen := g.Unseen()
	setVisible(f.fresh.with(chipLook{text: fmt.Sprintf("%d new", unseen), filled: true}), unseen > 0)

	f.refreshZoom(stage)
	rearrange(f.root)
}

func (f *footer) refreshZoom(stage *stage) {
	zoomable, limitation := stage.Visible() && stage.main.ready(), stage.limitation()
	for _, c := range []*chip{f.zoomOut, f.zoomIn, f.zoomFit} {
		setVisible(c, zoomable)
	}
	onlyPicture := limitation != "" || stage.comparing()
	setVisible(f.zoom, zoomable && (onlyPicture || !stage.view.Fitted()))
	setVisible(f.keep, zoomable && stage.viewChanged())
	setVisible(f.limited, zoomable && limitation != "")
	if !zoomable {
		return
	}
	f.zoom.with(chipLook{text: fmt.Sprintf("%d%%", stage.percent())})
	if onlyPicture {
		f.zoomFit.with(chipLook{text: "Fit", active: stage.view.Fitted()})
	} else {
		f.zoomFit.with(chipLook{text: "Reset", active: stage.viewChanged(), disabled: !stage.viewChanged() && stage.view.Fitted()})
	}
	look := chipLook{text: f.limited.text}
	if errors.Is(stage.explorer.Obstacle(), figure.ErrDamaged) {
		look.color = warningColor
	}
	f.limited.with(look).hint = limitation
}

// advice says what the pointer would do.
func (f *footer) advice() string {
	pane, stage := f.u.figures, f.u.figures.stage
	switch {
	case f.u.gallery.Loading():
		return "Reading the history…"
	case pane.drawing:
		return "Drawing…"
	case pane.overview && f.u.gallery.Selected() != nil:
		return "Click to open, Shift-click to compare"
	case !stage.Visible() || !stage.main.ready():
		return ""
	case stage.comparing():
		return "Pick another B in the strip, or Shift-click another A"
	case !stage.explorer.Settled() && !stage.gesture.moving:
		return "Drawing…"
	}
	if entry, on := stage.hoveredEntry(); on && entry.Hidden {
		return "Click to show “" + entry.Name + "”"
	} else if on {
		return "Click to hide “" + entry.Name + "”"
	}
	switch drag := stage.nextDrag(); {
	case drag.kind == dragZooms:
		return "Drag a box to zoom to"
	case drag.target.OnlyX && !stage.pointing:
		return "Scroll to zoom x alone"
	case drag.target.OnlyY && !stage.pointing:
		return "Scroll to zoom y alone"
	case drag.kind == dragTurns:
		return "Drag to turn, scroll to zoom, Shift-drag to point"
	case drag.kind != dragMarks:
		return "Drag to pan, Shift-drag to point"
	case drag.target.Axes > 0 && !stage.pointing:
		return "Scroll to zoom, drag to point something out"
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
