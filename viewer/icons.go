package viewer

import (
	"fmt"
	"hash/crc32"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// glyph is an SVG path of strokes, on a square of iconSize.
type glyph string

const (
	iconSize = 18
	// strokeWidth is in points. Fyne takes it in pixels, whatever the size of the picture.
	strokeWidth = 1.25
)

const (
	noGlyph      glyph = ""
	noteGlyph    glyph = "M2.5 3.5H15.5V12.5H8.5L5.5 15.5V12.5H2.5Z M6 6.5H12 M6 9.5H10"
	compareGlyph glyph = "M9.5 1.5V16.5 M7 3.5H2.5V14.5H7 M12 3.5H16.5V14.5H12"
	pinGlyph     glyph = "M6 2.5H13 M7.5 2.5V8L4.5 11.5H14.5L11.5 8V2.5 M9.5 11.5V16"
	copyGlyph    glyph = "M6.5 6.5H15.5V15.5H6.5Z M4 11.5H2.5V2.5H11.5V4"
	saveGlyph    glyph = "M9.5 2.5V11.5 M6 8L9.5 11.5L13 8 M3.5 12.5V15.5H15.5V12.5"
	exportGlyph  glyph = "M9.5 11.5V2.5 M6 6L9.5 2.5L13 6 M3.5 11.5V15.5H15.5V11.5"
	gridGlyph    glyph = "M2.5 2.5H7.5V7.5H2.5Z M10.5 2.5H15.5V7.5H10.5Z M2.5 10.5H7.5V15.5H2.5Z M10.5 10.5H15.5V15.5H10.5Z"
	sideGlyph    glyph = "M1.5 3.5H16.5V14.5H1.5Z M11.5 3.5V14.5"
	plusGlyph    glyph = "M5 9.5H14 M9.5 5V14"
	minusGlyph   glyph = "M5 9.5H14"
	closeGlyph   glyph = "M5 5L13 13 M13 5L5 13"
	stopGlyph    glyph = "M5.5 5.5H12.5V12.5H5.5Z M6.5 6.5H11.5V11.5H6.5Z M7.5 7.5H10.5V10.5H7.5Z M8.5 8.5H9.5V9.5H8.5Z"
	playGlyph    glyph = "M6.5 4.5L14 9.5L6.5 14.5Z"
	folderGlyph  glyph = "M2.5 4.5H7L8.5 6.5H15.5V14.5H2.5Z"
	alertGlyph   glyph = "M9.5 2.5L16.5 15.5H2.5Z M9.5 7.5V10.5 M9.5 12.9V13.1"
	agentGlyph   glyph = "M6 6A3 3 0 0 1 12 6A3 3 0 0 1 6 6Z M3.5 15.5C3.5 10 14.5 10 14.5 15.5"
	zoomGlyph    glyph = "M2.5 7.5A5 5 0 0 1 12.5 7.5A5 5 0 0 1 2.5 7.5Z M11.3 11.3L15.5 15.5 M5.5 7.5H9.5 M7.5 5.5V9.5"
	wipeGlyph    glyph = "M7 6L4 9L7 12 M11 6L14 9L11 12"
)

// icon draws a glyph in one of the theme's colours. Fyne can only recolour filled shapes.
type icon struct {
	widget.BaseWidget
	u     *ui
	glyph glyph
	color fyne.ThemeColorName
	image canvas.Image
}

func (u *ui) newIcon(glyph glyph, color fyne.ThemeColorName) *icon {
	i := &icon{u: u, glyph: glyph, color: color}
	i.ExtendBaseWidget(i)
	i.Refresh()
	return i
}

func (i *icon) setColor(color fyne.ThemeColorName) {
	if color != i.color {
		i.color = color
		i.Refresh()
	}
}

func (i *icon) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(&i.image) }

func (i *icon) Refresh() {
	r, g, b, _ := theme.Color(i.color).RGBA()
	svg := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %[1]d"><path d="%s" fill="none" stroke="#%02x%02x%02x" `+
		`stroke-width="%.2f" stroke-linecap="round" stroke-linejoin="round"/></svg>`, iconSize, i.glyph, r>>8, g>>8, b>>8, strokeWidth*i.u.scale)
	// Fyne caches the pixels by name.
	if name := fmt.Sprintf("%x.svg", crc32.ChecksumIEEE(svg)); i.image.Resource == nil || i.image.Resource.Name() != name {
		i.image.Resource = fyne.NewStaticResource(name, svg)
		i.image.Refresh()
	}
}
