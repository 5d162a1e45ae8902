package viewer

import (
	"sort"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// font is a size and style of text.
type font struct {
	size  float32
	style fyne.TextStyle
}

var (
	titleFont   = font{titleSize, fyne.TextStyle{Bold: true}}
	headingFont = font{smallSize, fyne.TextStyle{Bold: true}}
	bodyFont    = font{size: bodySize}
	proseFont   = font{size: codeSize}
	smallFont   = font{size: smallSize}
	codeFont    = font{codeSize, fyne.TextStyle{Monospace: true}}
)

func (f font) width(text string) float32 { return fyne.MeasureText(text, f.size, f.style).Width }

// fitting returns how many of the runes fit a width.
func (f font) fitting(runes []rune, width float32) int {
	most := min(len(runes), int(max(width, 0)/2))
	return sort.Search(most, func(n int) bool { return f.width(string(runes[:n+1])) > width })
}

func (f font) truncate(text string, width float32) string {
	if f.width(text) <= width {
		return text
	}
	runes := []rune(text)
	return strings.TrimRight(string(runes[:f.fitting(runes, width-f.width("…"))]), " ") + "…"
}

// wrap breaks text between words, and inside those that are too long.
func (f font) wrap(text string, width float32) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		runes := []rune(paragraph)
		for len(runes) > int(width) || f.width(string(runes)) > width {
			if len(runes) <= 1 {
				break
			}
			end := max(f.fitting(runes, width), 1)
			for space := min(end, len(runes)-1); space > end/3; space-- {
				if runes[space] == ' ' {
					end = space + 1
					break
				}
			}
			lines, runes = append(lines, strings.TrimRight(string(runes[:end]), " ")), runes[end:]
		}
		lines = append(lines, string(runes))
	}
	return lines
}

// label is a line of text with no padding, cut to its width.
type label struct {
	widget.BaseWidget
	text  string
	color fyne.ThemeColorName
	font  font
	drawn canvas.Text
}

func newLabel(text string, font font, color fyne.ThemeColorName) *label {
	l := &label{text: text, font: font, color: color}
	l.ExtendBaseWidget(l)
	return l
}

func (l *label) set(text string, color fyne.ThemeColorName) {
	if text != l.text || color != l.color {
		l.text, l.color = text, color
		l.Refresh()
	}
}

func (l *label) setText(text string) { l.set(text, l.color) }

// width is what the whole text needs.
func (l *label) width() float32 { return l.font.width(l.text) + 1 }

func (l *label) CreateRenderer() fyne.WidgetRenderer {
	return renderer(l, func(size fyne.Size) {
		l.drawn.Text, l.drawn.Color = l.font.truncate(l.text, size.Width), theme.Color(l.color)
		l.drawn.TextSize, l.drawn.TextStyle = l.font.size, l.font.style
		var drop float32
		if l.font.style.Monospace {
			drop = 1 // onto the baseline of the other fonts
		}
		place(&l.drawn, 0, drop, size.Width, size.Height)
	}, &l.drawn)
}

// paragraph is a few lines of wrapped text.
type paragraph struct {
	*fyne.Container
	text      string
	font      font
	color     fyne.ThemeColorName
	alignment fyne.TextAlign
}

const lineHeight = 19

func newParagraph(text string, font font, color fyne.ThemeColorName) *paragraph {
	return &paragraph{Container: arranged(fyne.Size{}, func(fyne.Size) {}), text: text, font: font, color: color}
}

// placeAt wraps the text to a width and returns its height.
func (p *paragraph) placeAt(x, y, width float32) float32 {
	lines := p.font.wrap(p.text, max(width, 50))
	for len(p.Objects) < len(lines) {
		line := newLabel("", p.font, p.color)
		line.drawn.Alignment = p.alignment
		p.Objects = append(p.Objects, line)
	}
	p.Objects = p.Objects[:len(lines)]
	for i, line := range lines {
		p.Objects[i].(*label).setText(line)
		place(p.Objects[i], 0, float32(i)*lineHeight, width, lineHeight)
	}
	height := float32(len(lines)) * lineHeight
	place(p.Container, x, y, width, height)
	return height
}

// field is a text entry that Escape leaves.
type field struct {
	widget.Entry
	onEscape func()
}

func newField(placeholder string, onEscape func()) *field {
	f := &field{onEscape: onEscape}
	f.PlaceHolder, f.Wrapping = placeholder, fyne.TextWrap(fyne.TextTruncateClip)
	f.ExtendBaseWidget(f)
	return f
}

func (f *field) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape {
		f.onEscape()
		return
	}
	f.Entry.TypedKey(event)
}

// show makes the field agree with a filter that something else has changed.
func (f *field) show(text string) {
	if f.Text != text {
		f.Text = text
		f.Refresh()
	}
}
