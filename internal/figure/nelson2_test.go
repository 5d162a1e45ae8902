package figure

import (
	"fmt"
	"testing"
)

// The objects have the types and properties that Nelson 2's source gives them.
func TestObjectsOfNelson2(t *testing.T) {
	type properties = map[string]*Value
	file := File{Origin: Origin{Engine: "nelson", Version: "2.0.0", Width: 200, Height: 100, Scale: 2}, Objects: []Object{
		{Type: "figure"},
		{Type: "tiledlayout", Parent: 1},
		{Type: "legend", Parent: 1, Properties: properties{"String": CellValue(TextValue("sales"))}},
		{Type: "heatmap", Parent: 1, Properties: properties{"ColorData": NumberValue(1, 2)}},
		{Type: "uimenu", Parent: 1},
		{Type: "axes", Parent: 2},
		{Type: "bar", Parent: 6, Properties: properties{"XData": NumberValue(1, 2), "YData": NumberValue(3, 4), "DisplayName": TextValue("sales")}},
		{Type: "histogram", Parent: 6, Properties: properties{"BinEdges": NumberValue(0, 1, 2, 3), "Values": NumberValue(5, 6, 7)}},
		{Type: "wordcloud", Parent: 6},
	}}
	description := file.Scene().Analyse().Description
	got := fmt.Sprint(description.OmittedAxes, " omitted")
	for _, axes := range description.Axes {
		for _, series := range axes.Series {
			got += fmt.Sprintf("; %s %q %d %v", series.Kind, series.Name, series.Points, series.Counts)
		}
	}
	if want := `1 omitted; bar "sales" 2 []; histogram "" 3 [5 6 7]; wordcloud "" 0 []`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
