package viewer

import (
	"fmt"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
	"pgregory.net/rapid"

	"nelson-mcp/viewer/internal/gallery"
	"nelson-mcp/viewer/internal/gallery/gallerytest"
)

func TestLayoutIsRemembered(t *testing.T) {
	r := newRig(t)
	r.plot("one")
	r.window.Resize(fyne.NewSize(900, 640))
	r.columns.grip.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(-100, 0)}})
	r.press(fyne.KeyF)
	r.choose("Dark")
	stage := r.figures.stage.Size()

	r.start()
	if got := r.figures.stage.Size(); got != stage || stage.Width > 520 || r.figures.strip.scroll.Visible() {
		t.Errorf("the stage was %v, and is %v", stage, got)
	}
	if red, _, _, _ := theme.Color(paperColor).RGBA(); red > 0x4000 {
		t.Error("the window is not dark")
	}
}

func TestEveryButtonIsInsideTheSmallestWindowAndClearOfTheOthers(t *testing.T) {
	r := newRig(t)
	r.plot(strings.Repeat("A long title ", 20), "two")
	r.agent.Start("pause(9)")
	r.awaits(r.log.root, "Stop")
	r.window.Resize(minWindowSize)
	for _, key := range []fyne.KeyName{fyne.KeyHome, fyne.KeyC, fyne.KeyG, fyne.KeyPageDown} {
		r.press(key)
		var taken [][2]fyne.Position
		walk(r.root, func(object fyne.CanvasObject) {
			c, ok := object.(*chip)
			if !ok || c.hint == "" { // a link in a page may be scrolled out of view
				return
			}
			from := r.app.Driver().AbsolutePositionForObject(c)
			to := from.Add(c.Size())
			overlaps := slices.ContainsFunc(taken, func(other [2]fyne.Position) bool {
				return from.X < other[1].X && other[0].X < to.X && from.Y < other[1].Y && other[0].Y < to.Y
			})
			if overlaps || from.X < 0 || to.X > minWindowSize.Width || to.Y > minWindowSize.Height {
				t.Errorf("after %s, %q is at %v", key, c.hint, from)
			}
			taken = append(taken, [2]fyne.Position{from, to})
		})
	}
}

func TestNoTwoCommandsShareAKey(t *testing.T) {
	owners := map[string]string{}
	for _, c := range newRig(t).commands {
		key := fmt.Sprint(c.modifier, c.key)
		if other, taken := owners[key]; taken && c.key != "" {
			t.Errorf("%q has the key of %q", c.label, other)
		}
		owners[key] = c.label
	}
}

func TestAnyOrderOfCommandsAndNewsKeepsTheWindowTrue(t *testing.T) {
	r := newRig(t)
	random := rand.New(rand.NewPCG(1, 2))
	keys := []fyne.KeyName{fyne.KeyEscape, fyne.KeyReturn}
	for _, c := range r.commands {
		if c.key != "" && c.modifier == 0 {
			keys = append(keys, c.key)
		}
	}
	anywhere := func() fyne.Position { return fyne.NewPos(800*random.Float32(), 500*random.Float32()) }
	for step := range 600 {
		switch random.IntN(20) {
		case 0:
			r.agent.Plot(fmt.Sprint(step%3), "plot(x)")
		case 1:
			r.agent.Draw(r.agent.Start("lost"), "corrupt", gallerytest.CorruptPNG())
		case 2:
			r.undo()
		case 3:
			r.gallery.FilterFigures(gallery.FigureFilter{Pinned: step%2 == 0})
		case 4:
			if r.figures.stage.Visible() {
				r.drag(anywhere(), anywhere())
			}
			r.window.Canvas().Unfocus()
		default:
			r.press(keys[random.IntN(len(keys))])
		}
		r.settle()
		if f := r.gallery.Selected(); r.figures.stage.main.figure != f || f != nil && !r.figures.overview && r.figures.header.title.text != f.Title {
			t.Fatalf("after step %d the stage or its title is not of the selected figure", step)
		}
	}
}

func TestTooltip(t *testing.T) {
	r := newRig(t)
	r.plot("one")
	test.MoveMouse(r.window.Canvas(), r.middleOf(r.figures.header.grid))
	r.awaits(r.root, "All figures (G)")
	test.MoveMouse(r.window.Canvas(), r.middleOf(r.figures.stage))
	r.lacks(r.root, "All figures (G)")
}

func TestHistoryLimitDialog(t *testing.T) {
	r := newRig(t)
	r.choose("History and folders…")
	r.typeText("x")
	r.press(fyne.KeyReturn)
	r.sees(r.root, "a whole number of megabytes")
	r.choose("History and folders…")
	r.typeText("200")
	r.press(fyne.KeyReturn)
	if got := r.gallery.Settings().HistoryMB; got != 200 {
		t.Errorf("the limit is %d", got)
	}
}

func TestTrayMenu(t *testing.T) {
	r := newRig(t)
	r.plot("1", "2", "3", "4", "5", "6")
	var labels []string
	for _, item := range r.trayItems() {
		if labels = append(labels, item.Label); strings.HasSuffix(item.Label, "  2") {
			item.Action()
		}
	}
	menu := strings.Join(labels, "|")
	if !strings.Contains(menu, "|Codex in ") || !strings.Contains(menu, " · Nelson 1.17.0|") || strings.Contains(menu, "  1|") {
		t.Errorf("the menu is %q", menu)
	}
	r.settle()
	r.wantShade(r.at(300, 200), gallerytest.Shade(1))
}

func luminance(c color.Color) (sum float64) {
	r, g, b, _ := c.RGBA()
	for weight, channel := range map[float64]uint32{0.2126: r, 0.7152: g, 0.0722: b} {
		sum += weight * math.Pow((float64(channel)/0xffff+0.055)/1.055, 2.4)
	}
	return sum
}

func TestTextHasTheContrastThatWCAGAsks(t *testing.T) {
	for _, appearance := range []gallery.Appearance{gallery.LightAppearance, gallery.DarkAppearance} {
		colors := newTheme(appearance)
		paper := luminance(colors.Color(paperColor, 0)) + 0.05
		for _, name := range []fyne.ThemeColorName{inkColor, mutedColor, accentColor, errorColor, warningColor, successColor, keywordColor, stringColor, numberColor} {
			if ink := luminance(colors.Color(name, 0)) + 0.05; max(ink/paper, paper/ink) < 4.5 {
				t.Errorf("%s %s has a contrast of %.2f", appearance, name, max(ink/paper, paper/ink))
			}
		}
	}
}

func TestFoldedCodeFitsAndLosesNoCharacter(t *testing.T) {
	test.NewTempApp(t)
	rapid.Check(t, func(t *rapid.T) {
		columns, text := rapid.IntRange(16, 60).Draw(t, "columns"), rapid.StringMatching(`[a é漢'%1]{0,200}`).Draw(t, "text")
		var line []cell
		for _, char := range text {
			line = append(line, cell{char, inkColor})
		}
		var p page
		p.fold(line, columns, noColor)
		var joined string
		for _, folded := range p.lines {
			var used int
			for _, r := range folded.runs {
				joined += r.text
				for _, char := range r.text {
					used += cell{char: char}.columns()
				}
			}
			if used > columns {
				t.Fatalf("%v takes %d columns", folded.runs, used)
			}
		}
		if strings.ReplaceAll(joined, " ", "") != strings.ReplaceAll(text, " ", "") {
			t.Fatalf("it became %q", joined)
		}
	})
}

func TestReadingsHaveTheDigitsOfAPixel(t *testing.T) {
	for want, c := range map[string]struct{ value, step float64 }{
		"3.14": {math.Pi, 0.02}, "-1235": {-1234.6, -3}, "1700000000.1": {1700000000.12, 0.5},
		"1.23e-09": {1.234e-9, 2e-11}, "6.02e+23": {6.022e23, 3e21}, "0.000": {-0.0001, 0.002}, "5": {5, 0},
	} {
		if got := toResolution(c.value, c.step); got != want {
			t.Errorf("%v in steps of %v reads %q, want %q", c.value, c.step, got, want)
		}
	}
}
