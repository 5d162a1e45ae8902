package figure

import (
	"fmt"
	"slices"
)

// quirks says where Nelson 1.17 draws sound code otherwise than the description
// reads. They are no warnings, as the code has no mistake.
func (p *plot) quirks(figure *object) []string {
	if !p.Nelson {
		return nil
	}
	var quirks []string
	if figure.arrays["Number"].at(0) == 1 && slices.ContainsFunc(p.series, func(s series) bool { return s.kind == "contour" }) {
		quirks = append(quirks, "Nelson 1.17 draws contours in black in figure 1, and filled ones all black. For colours, start the code with figure(2).")
	}
	listed := p.children[:min(len(p.children), len(p.Legend))]
	if i := slices.IndexFunc(listed, func(child *object) bool { return child.Type != "line" }); i >= 0 {
		quirks = append(quirks, fmt.Sprintf("Nelson 1.17's legend shows only lines, so the entry %q is blank in the picture. "+
			"Draw points with plot(x, y, 'o'), and name bars or patches with text.", p.Legend[i].short()))
	}
	if p.XTickLabelMode == "manual" && p.XTickMode == "auto" || p.YTickLabelMode == "manual" && p.YTickMode == "auto" {
		quirks = append(quirks, "Tick labels were set, but not the ticks, so a label may stand by the wrong value. Set XTick with XTickLabel, and YTick with YTickLabel.")
	}
	return quirks
}
