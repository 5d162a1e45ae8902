package figure

import (
	"fmt"
	"strings"
)

// shownText is a text on the picture, as the compatibility layer measured it. Its box is in the figure's own pixels.
type shownText struct {
	words, role string
	axes        *node
	box         Area
	slanted     bool
}

func (s *Scene) shownTexts() []shownText {
	const maxTexts = 2000
	measured := s.file.Measured.Field("texts")
	var texts []shownText
	for i := range min(measured.elements(), maxTexts) {
		box := measured.fieldOf(i, "box")
		one := shownText{
			words: measured.fieldOf(i, "string").words().short(), role: measured.fieldOf(i, "role").String(),
			axes: s.at(measured.fieldOf(i, "axes")), slanted: measured.fieldOf(i, "slanted").isTrue(),
			box: Area{box.At(0), box.At(1), box.At(0) + box.At(2), box.At(1) + box.At(3)},
		}
		if one.words != "" && one.box.size() > 0 {
			texts = append(texts, one)
		}
	}
	return texts
}

// checkTexts returns at most one warning of each code for the whole figure, as texts of different axes meet too.
func (s *Scene) checkTexts() (warnings []Warning) {
	const slack = 2 // the boxes are a little larger than the ink
	canvas := Area{-slack, -slack, float64(s.file.Width)/s.file.Scale + slack, float64(s.file.Height)/s.file.Scale + slack}
	var overlapping, clipped []string
	texts := s.shownTexts()
	for i, a := range texts {
		if !canvas.Contains(a.box.Left, a.box.Top) || !canvas.Contains(a.box.Right, a.box.Bottom) {
			if width, height := canvas.overlap(a.box); a.role != "text" || min(width, height) > 0 {
				clipped = append(clipped, s.nameOf(a))
			}
		}
		for _, b := range texts[:i] {
			width, height := a.box.overlap(b.box)
			if min(width, height) > 1.5*slack && !a.slanted && !b.slanted && (a.words != b.words || a.box != b.box) {
				overlapping = append(overlapping, s.nameOf(b)+" and "+s.nameOf(a))
				break
			}
		}
	}
	if len(overlapping) > 0 {
		warnings = append(warnings, Warning{"overlapping-text", fmt.Sprintf(
			"Text lies over text: %s.%s Shorten or move one, use fewer ticks or a smaller FontSize, or make the figure larger.", overlapping[0], andMore(overlapping))})
	}
	if len(clipped) > 0 {
		warnings = append(warnings, Warning{"clipped-text", fmt.Sprintf(
			"The figure's edge cuts off %s.%s Shorten it, break it into lines with a cell of texts, or make the figure larger.", clipped[0], andMore(clipped))})
	}
	return warnings
}

func andMore(cases []string) string {
	if len(cases) == 1 {
		return ""
	}
	return fmt.Sprintf(" The same holds for %d more.", len(cases)-1)
}

func (s *Scene) nameOf(t shownText) string {
	role := strings.NewReplacer("ticklabel", " tick label", "label", " label").Replace(strings.ToLower(t.role))
	name := "the " + role
	if t.role != "legend" {
		name += quoted(t.words)
	}
	for _, p := range s.plots {
		if t.axes != nil && len(s.plots) > 1 && (t.axes == p.node || t.axes == p.right || t.axes == p.legend || t.axes == p.colorbar) {
			return fmt.Sprintf("%s of axes %d", name, p.number)
		}
	}
	return name
}
