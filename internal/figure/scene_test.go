package figure

import (
	"encoding/json"
	"testing"
)

// FuzzAnalyse holds that whatever an engine writes, the analysis is an error or fit for JSON.
func FuzzAnalyse(f *testing.F) {
	const objects = `[{"Type":"figure"},{"Type":"axes","Depth":1,"Units":"normalized","Legend":["a",["b","c"],4],"Arrays":["Position","XLim","YLim"]},
		{"Type":"line","Depth":2,"Marker":"none","Arrays":["XData","YData"]},{"Type":"patch","Depth":2,"Arrays":["Vertices","Faces"]}]`
	var numbers []byte
	for _, values := range [][]float64{{0.1, 0.1, 0.8, 0.8}, {0, 1}, {0, 1}, {1, 2}, {3, 4}, {0, 1}, {1}} {
		for _, v := range append([]float64{float64(len(values)), 1, float64(len(values))}, values...) {
			numbers = appendFloat(numbers, v)
		}
	}
	f.Add([]byte(objects), numbers)
	f.Add([]byte(objects), numbers[:50])
	f.Add([]byte(`[null]`), numbers)
	f.Add([]byte(`[{"Depth":0},{"Depth":5}]`), numbers)
	f.Fuzz(func(t *testing.T, objects, numbers []byte) {
		analysis, err := Analyse(objects, numbers, 1120, 840)
		if err != nil {
			return
		}
		if _, err := json.Marshal(analysis); err != nil {
			t.Error(err)
		}
	})
}
