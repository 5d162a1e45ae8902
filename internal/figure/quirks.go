package figure

import (
	"fmt"
	"slices"
	"strings"
)

// quirks says where Nelson 1.17 draws sound code otherwise than the description
// reads. They are no warnings, as the code has no mistake.
func (p *plot) quirks() []string {
	if file := p.scene.file; p.octave || file.Layer || !strings.HasPrefix(file.Version, "1.") {
		return nil
	}
	var quirks []string
	if p.scene.nodes[1].get("Number").At(0) == 1 && slices.ContainsFunc(p.series, func(s series) bool { return s.kind == "contour" }) {
		quirks = append(quirks, "Nelson 1.17 draws contours in black in figure 1, and filled ones all black. For colours, start the code with figure(2).")
	}
	listed := p.children[:min(len(p.children), len(p.entries))]
	if i := slices.IndexFunc(listed, func(child *node) bool { return child.Type != "line" }); i >= 0 {
		quirks = append(quirks, fmt.Sprintf("Nelson 1.17's legend shows only lines, so the entry %q is blank in the picture. "+
			"Draw points with plot(x, y, 'o'), and name bars or patches with text.", text(p.entries[i]).short()))
	}
	if p.is("XTickLabelMode", "manual") && p.is("XTickMode", "auto") || p.is("YTickLabelMode", "manual") && p.is("YTickMode", "auto") {
		quirks = append(quirks, "Tick labels were set, but not the ticks, so a label may stand by the wrong value. Set XTick with XTickLabel, and YTick with YTickLabel.")
	}
	return quirks
}
