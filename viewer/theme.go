package viewer

import (
	"image/color"

	"codeberg.org/go-fonts/liberation/liberationmonoregular"
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"nelson-mcp/viewer/internal/gallery"
)

// The viewer's own colours, and short names for Fyne's.
const (
	inkColor     = theme.ColorNameForeground
	accentColor  = theme.ColorNamePrimary
	errorColor   = theme.ColorNameError
	warningColor = theme.ColorNameWarning
	successColor = theme.ColorNameSuccess
	paperColor   = theme.ColorNameBackground
	lineColor    = theme.ColorNameSeparator
	mutedColor   = theme.ColorNamePlaceHolder

	noColor      fyne.ThemeColorName = ""
	stageColor   fyne.ThemeColorName = "stage"
	edgeColor    fyne.ThemeColorName = "edge"
	markColor    fyne.ThemeColorName = "mark"
	markTint     fyne.ThemeColorName = "markTint"
	guideColor   fyne.ThemeColorName = "guide"
	guideTint    fyne.ThemeColorName = "guideTint"
	warningTint  fyne.ThemeColorName = "warningTint"
	addedTint    fyne.ThemeColorName = "addedTint"
	removedTint  fyne.ThemeColorName = "removedTint"
	keywordColor fyne.ThemeColorName = "keyword"
	stringColor  fyne.ThemeColorName = "string"
	numberColor  fyne.ThemeColorName = "number"
)

// palette gives each colour as RGBA, in light and in dark.
var palette = map[fyne.ThemeColorName][2]uint32{
	noColor:      {0, 0},
	paperColor:   {0xfafbfcff, 0x1d2026ff},
	stageColor:   {0xe6e9eeff, 0x131519ff},
	inkColor:     {0x1f2530ff, 0xe3e6ebff},
	mutedColor:   {0x667085ff, 0x949dadff},
	lineColor:    {0xdde1e7ff, 0x2e333cff},
	edgeColor:    {0xc5cbd5ff, 0x3d434fff},
	accentColor:  {0x2563d9ff, 0x6ea3ffff},
	errorColor:   {0xc62f3eff, 0xff7b86ff},
	warningColor: {0x9a5b00ff, 0xf0b957ff},
	successColor: {0x1a7f4bff, 0x5cc98bff},
	markColor:    {0xe01b84ff, 0xe01b84ff},
	markTint:     {0xe01b8414, 0xe01b8414},
	guideColor:   {0x2563d9ff, 0x2563d9ff},
	guideTint:    {0x2563d924, 0x2563d924},
	warningTint:  {0xfdf3dcff, 0x382f1cff},
	addedTint:    {0xe0f5e7ff, 0x1c3527ff},
	removedTint:  {0xfde7e9ff, 0x3e2328ff},
	keywordColor: {0x7c3aedff, 0xc4a7ffff},
	stringColor:  {0x1a7f4bff, 0x7fd6a2ff},
	numberColor:  {0xb45309ff, 0xf2b872ff},

	theme.ColorNameForegroundOnPrimary: {0xffffffff, 0x10141cff},
	theme.ColorNameSelection:           {0xdfe9fcff, 0x27364fff},
	theme.ColorNameFocus:               {0x2563d940, 0x6ea3ff40},
	theme.ColorNameHover:               {0x1f253012, 0xffffff14},
	theme.ColorNameButton:              {0xebeef2ff, 0x373d49ff},
	theme.ColorNameDisabled:            {0xaab1bdff, 0x5a6271ff},
	theme.ColorNameInputBackground:     {0xeceff3ff, 0x131519ff},
	theme.ColorNameInputBorder:         {0, 0},
	theme.ColorNameMenuBackground:      {0xfcfdfeff, 0x262a32ff},
	theme.ColorNameOverlayBackground:   {0xfcfdfeff, 0x262a32ff},
	theme.ColorNameScrollBar:           {0x66708570, 0x949dad70},
	theme.ColorNameScrollBarBackground: {0, 0},
	theme.ColorNameShadow:              {0x1f25301c, 0x00000038},
}

// Sizes of text, in points.
const (
	titleSize = 14
	bodySize  = 13
	codeSize  = 12
	smallSize = 11
)

var sizes = map[fyne.ThemeSizeName]float32{
	theme.SizeNameText:         bodySize,
	theme.SizeNameInnerPadding: 6,
	theme.SizeNamePadding:      3,
	theme.SizeNameInlineIcon:   18,
	theme.SizeNameInputRadius:  6,
	theme.SizeNameScrollBar:    10,
}

type viewerTheme struct {
	fyne.Theme
	appearance gallery.Appearance
}

func newTheme(appearance gallery.Appearance) fyne.Theme {
	return &viewerTheme{theme.DefaultTheme(), appearance}
}

func (t *viewerTheme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	dark := t.appearance == gallery.DarkAppearance || t.appearance != gallery.LightAppearance && variant == theme.VariantDark
	pair, ours := palette[name]
	rgba, variant := pair[0], theme.VariantLight
	if dark {
		rgba, variant = pair[1], theme.VariantDark
	}
	if !ours {
		return t.Theme.Color(name, variant)
	}
	shade := color.NRGBA{R: uint8(rgba >> 24), G: uint8(rgba >> 16), B: uint8(rgba >> 8), A: uint8(rgba)}
	if name == inkColor {
		// Fyne's menus draw keys with the low byte of 0.95 of this alpha, which for full opacity is all but clear.
		return color.RGBA64{R: uint16(shade.R) * 0x101, G: uint16(shade.G) * 0x101, B: uint16(shade.B) * 0x101, A: 0xff78}
	}
	return shade
}

func (t *viewerTheme) Size(name fyne.ThemeSizeName) float32 {
	if size, ours := sizes[name]; ours {
		return size
	}
	return t.Theme.Size(name)
}

// monospace replaces Fyne's own, whose underscore falls outside its line and is not drawn.
var monospace = fyne.NewStaticResource("LiberationMono-Regular.ttf", liberationmonoregular.TTF)

func (t *viewerTheme) Font(style fyne.TextStyle) fyne.Resource {
	if style.Monospace {
		return monospace
	}
	return t.Theme.Font(style)
}
