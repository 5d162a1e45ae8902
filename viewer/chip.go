package viewer

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

const (
	chipHeight  = 28
	maxChipText = 150
)

// hoverable tells a widget when the pointer is over it.
type hoverable struct {
	hovered bool
	onHover func()
}

func (h *hoverable) MouseIn(*desktop.MouseEvent)    { h.hovered = true; h.onHover() }
func (h *hoverable) MouseOut()                      { h.hovered = false; h.onHover() }
func (h *hoverable) MouseMoved(*desktop.MouseEvent) {}

// chip is a flat button. It never takes the keyboard, which stays with the figures.
type chip struct {
	widget.BaseWidget
	hoverable
	chipLook
	u      *ui
	hint   string
	action func()

	background *box
	label      *label
	icon       *icon
}

type chipLook struct {
	text     string
	color    fyne.ThemeColorName // muted unless set
	active   bool
	filled   bool
	disabled bool
}

func (u *ui) newChip(glyph glyph, text, hint string, action func()) *chip {
	c := &chip{u: u, chipLook: chipLook{text: text}, hint: hint, action: action, background: newBox(noColor, 6), label: newLabel(text, proseFont, mutedColor)}
	if glyph != noGlyph {
		c.icon = u.newIcon(glyph, mutedColor)
	}
	c.onHover = func() {
		c.paint()
		u.tooltip.hover(c, c.hint, c.hovered)
	}
	c.ExtendBaseWidget(c)
	c.paint()
	return c
}

func (c *chip) with(look chipLook) *chip {
	if look != c.chipLook {
		c.chipLook = look
		c.paint()
	}
	return c
}

func (c *chip) paint() {
	ink, fill := c.color, noColor
	switch {
	case c.disabled:
		ink = theme.ColorNameDisabled
	case c.filled:
		ink, fill = theme.ColorNameForegroundOnPrimary, accentColor
	case c.active:
		ink, fill = accentColor, theme.ColorNameSelection
	case c.hovered:
		ink, fill = cmp.Or(ink, inkColor), theme.ColorNameHover
	}
	if ink == noColor {
		ink = mutedColor
	}
	c.background.setFill(fill)
	c.label.set(c.text, ink)
	if c.icon != nil {
		c.icon.setColor(ink)
	}
	c.arrange(c.Size())
}

func (c *chip) width() float32 {
	switch text := min(c.label.width(), maxChipText); {
	case c.text == "":
		return chipHeight
	case c.icon == nil:
		return text + 16
	default:
		return text + iconSize + 18
	}
}

func (c *chip) arrange(size fyne.Size) {
	c.background.Resize(size)
	x := max((size.Width-c.width())/2, 0) + 8
	if c.icon != nil {
		place(c.icon, x-3, (size.Height-iconSize)/2, iconSize, iconSize)
		x += iconSize + 1
	}
	place(c.label, x, 0, size.Width-x-7, size.Height)
}

func (c *chip) CreateRenderer() fyne.WidgetRenderer {
	if c.icon == nil {
		return renderer(c, c.arrange, c.background, c.label)
	}
	return renderer(c, c.arrange, c.background, c.icon, c.label)
}

func (c *chip) Tapped(*fyne.PointEvent) {
	c.u.tooltip.hide()
	if !c.disabled {
		c.action()
	}
}

// placeChips lines the visible chips up against a right edge, and returns their left edge.
func placeChips(right, y, height float32, chips ...*chip) float32 {
	for i := len(chips) - 1; i >= 0; i-- {
		if c := chips[i]; c.Visible() {
			right -= c.width()
			place(c, right, y, c.width(), height)
			right -= 2
		}
	}
	return right
}

// popUp opens a menu under an object.
func (u *ui) popUp(under fyne.CanvasObject, items ...*fyne.MenuItem) {
	at := u.app.Driver().AbsolutePositionForObject(under).AddXY(0, under.Size().Height)
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", items...), u.window.Canvas(), at)
}
