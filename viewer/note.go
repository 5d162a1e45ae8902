package viewer

import (
	"image"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"nelson-mcp/viewer/internal/gallery"
	"nelson-mcp/viewer/internal/picture"
)

// markLayer draws the box being dragged, and those of the notes already sent.
type markLayer struct {
	root     *fyne.Container
	draft    image.Rectangle
	draftBox *box
	notes    []image.Rectangle // empty for one that the view does not show
	sent     []sentMark
}

type sentMark struct {
	outline *box
	number  *label
}

func newMarkLayer() *markLayer {
	return &markLayer{root: arranged(fyne.Size{}, func(fyne.Size) {}), draftBox: newBox(markTint, 0).outlined(markColor, 2)}
}

func (m *markLayer) arrange(size fyne.Size, view *picture.Viewport) {
	m.root.Resize(size)
	m.root.Objects = nil
	draw := func(outline *box, pixels image.Rectangle) fyne.Position {
		at, extent := snap(view.Screen(pixels), 1)
		place(outline, at.X, at.Y, extent.Width, extent.Height)
		m.root.Objects = append(m.root.Objects, outline)
		return at
	}
	for i, note := range m.notes {
		if i == len(m.sent) {
			m.sent = append(m.sent, sentMark{newBox(noColor, 0).outlined(markColor, 1), newLabel(strconv.Itoa(i+1), headingFont, markColor)})
		}
		if note.Empty() {
			continue
		}
		at := draw(m.sent[i].outline, note)
		place(m.sent[i].number, at.X+4, at.Y+1, 24, 14)
		m.root.Objects = append(m.root.Objects, m.sent[i].number)
	}
	if !m.draft.Empty() {
		draw(m.draftBox, m.draft)
	}
}

// noteCard takes the words for a box on the figure.
type noteCard struct {
	widget.BaseWidget
	hoverable // so that the stage beneath does not get the pointer
	u         *ui

	card         *box
	where        *label
	text         *field
	send, cancel *chip

	figure  *gallery.Figure // nil unless a note is under way
	resume  bool            // the stage was following when it began
	sending bool
}

var noteCardSize = fyne.NewSize(400, 74)

func newNoteCard(u *ui) *noteCard {
	n := &noteCard{u: u, card: newBox(theme.ColorNameOverlayBackground, 8).outlined(edgeColor, 1), where: newLabel("", smallFont, mutedColor)}
	n.onHover = func() {}
	n.text = newField("", n.close)
	n.text.OnSubmitted = func(string) { n.submit() }
	n.send = u.newChip(noGlyph, "Send", "", n.submit)
	n.cancel = u.newChip(closeGlyph, "", "Discard the note (Esc)", n.close)
	n.ExtendBaseWidget(n)
	n.Hide()
	return n
}

func (n *noteCard) CreateRenderer() fyne.WidgetRenderer {
	return renderer(n, n.arrange, n.card, n.where, n.cancel, n.text, n.send)
}

func (n *noteCard) arrange(size fyne.Size) {
	n.card.Resize(size)
	place(n.where, inset, 4, placeChips(size.Width-6, 4, 24, n.cancel)-inset, 24)
	place(n.text, 10, 32, placeChips(size.Width-10, 33, 30, n.send)-16, 32)
}

// begin keeps new figures off the stage while a box is drawn and its note typed.
func (n *noteCard) begin(f *gallery.Figure) {
	if n.figure == nil {
		n.figure, n.resume = f, n.u.gallery.Following()
		if n.u.gallery.Selected() != f { // the next one was still being decoded
			n.u.gallery.Select(f)
		}
		n.u.gallery.Hold()
	}
	n.Hide()
}

func (n *noteCard) open() {
	n.Show()
	n.u.refresh()
	n.u.window.RequestFocus() // a Shift-drag does not give it the keyboard, and the note would be typed into the agent's terminal
	n.u.window.Canvas().Focus(n.text)
}

func (n *noteCard) refresh() {
	if n.figure == nil {
		return
	}
	if n.figure != n.u.gallery.Selected() {
		n.dismiss() // the words stay in the field, for the next box
		return
	}
	stage := n.u.figures.stage
	n.where.setText(stage.describe(stage.marks.draft))
	action, placeholder := "Copy as text", "No agent is connected; write a note to paste"
	if to := n.u.gallery.Recipient(n.figure); to != nil {
		action, placeholder = "Send", "Note for "+to.Name()
	}
	n.send.with(chipLook{text: action, filled: true})
	if n.text.PlaceHolder != placeholder {
		n.text.SetPlaceHolder(placeholder)
	}
	n.arrange(n.Size())
}

// placeBeside puts the card under the box, or over it where there is no room.
func (n *noteCard) placeBeside(stage *stage) {
	const gap = 8
	at, extent := snap(stage.view.Screen(stage.marks.draft), 1)
	room := stage.Size()
	width, height := min(noteCardSize.Width, room.Width-2*gap), noteCardSize.Height
	y := at.Y + extent.Height + gap
	if above := at.Y - height - gap; y+height+gap > room.Height && above >= gap {
		y = above
	}
	x := min(max(at.X+(extent.Width-width)/2, gap), room.Width-width-gap)
	place(n, stage.Position().X+x, stage.Position().Y+min(max(y, gap), room.Height-height-gap), width, height)
}

func (n *noteCard) submit() {
	text := strings.TrimSpace(n.text.Text)
	if n.sending || n.figure == nil {
		return
	}
	if text == "" {
		n.u.say("Type what you want to say about the box first.")
		return
	}
	stage := n.u.figures.stage
	if !stage.explorer.Settled() {
		n.u.say("The view is still being drawn. Check the box once it is there, and send again.")
		return
	}
	mark := gallery.Mark{Box: stage.marks.draft}
	if shown := stage.explorer.Shown(); stage.viewChanged() {
		mark.Image, mark.Scene = shown.Image, shown.Scene
	}
	n.sending = true
	n.u.gallery.SendNote(n.figure, mark, text, func(note gallery.Note, err error) {
		n.sending = false
		if n.u.fail("The note was not sent", err) {
			return
		}
		if note.State == gallery.Undelivered {
			n.u.copyText("note", note.String())
		} else {
			n.u.say("The note goes with the agent's next result.")
		}
		n.u.inspector.call = nil
		n.close()
		stage.releaseFigure() // so that the agent's answer shows
	})
}

func (n *noteCard) dismiss() {
	n.figure, n.u.figures.stage.marks.draft, n.u.figures.stage.pointing = nil, image.Rectangle{}, false
	if n.u.window.Canvas().Focused() == n.text {
		n.u.window.Canvas().Unfocus()
	}
	n.Hide()
}

// close ends the note, and follows again if that was so before it.
func (n *noteCard) close() {
	resume := n.figure != nil && n.resume && n.u.gallery.Unseen() == 0
	n.dismiss()
	n.text.SetText("")
	if resume {
		n.u.gallery.Step(0)
	}
	n.u.refresh()
}

func (n *noteCard) Tapped(*fyne.PointEvent) { n.u.window.Canvas().Focus(n.text) }
func (n *noteCard) Dragged(*fyne.DragEvent) {}
func (n *noteCard) DragEnd()                {}
