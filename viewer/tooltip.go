package viewer

import (
	"time"

	"fyne.io/fyne/v2"
)

const tooltipDelay = 450 * time.Millisecond

// tooltip names what the pointer rests on. It is no overlay, as Fyne gives an overlay all of the input.
type tooltip struct {
	u     *ui
	root  *fyne.Container
	plate *box
	text  *label
	turn  int // so that an earlier timer shows nothing
}

func newTooltip(u *ui) *tooltip {
	t := &tooltip{u: u, plate: newBox(inkColor, 5), text: newLabel("", smallFont, paperColor)}
	t.root = arranged(fyne.Size{}, func(size fyne.Size) {
		t.plate.Resize(size)
		place(t.text, 8, 0, size.Width-16, size.Height)
	}, t.plate, t.text)
	t.root.Hide()
	return t
}

// hover follows the pointer into an object, or out of it.
func (t *tooltip) hover(object fyne.CanvasObject, text string, in bool) {
	t.hide()
	if turn := t.turn; in && text != "" {
		t.u.after(tooltipDelay, func() {
			if turn == t.turn && object.Visible() && t.u.window.Canvas().Overlays().Top() == nil {
				t.show(object, text)
			}
		})
	}
}

func (t *tooltip) show(object fyne.CanvasObject, text string) {
	const height, gap = 24, 4
	t.text.setText(text)
	driver, room := t.u.app.Driver(), t.u.root.Size()
	at := driver.AbsolutePositionForObject(object).Subtract(driver.AbsolutePositionForObject(t.u.root))
	width := min(t.text.width()+16, room.Width-2*gap)
	y := at.Y + object.Size().Height + gap
	if y > room.Height/2 {
		y = at.Y - height - gap
	}
	place(t.root, min(max(at.X+(object.Size().Width-width)/2, gap), room.Width-width-gap), y, width, height)
	t.root.Show()
	t.u.repaint()
}

func (t *tooltip) hide() {
	t.turn++
	setVisible(t.root, false)
}
