package testenv

import (
	"encoding/xml"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

// Example is a piece of Nelson's help.
type Example struct{ Name, Code string }

// GraphicsExamples reads the examples of Nelson's graphics help in place.
func GraphicsExamples(t testing.TB) (examples []Example) {
	t.Helper()
	pages, _ := filepath.Glob(filepath.Join(Nelson(t).Root, "modules", "graphics", "help", "en_US", "xml", "*.xml"))
	if len(pages) == 0 {
		t.Skip("SKIPPED: only a source tree of Nelson has the examples of its help")
	}
	// These wait for a person or for time to pass.
	interactive := regexp.MustCompile(`\b(waitfor\w*|uicontrol|movie|pause|sleep|timer)\b`)
	// Nelson alone does not repeat these. is2D depends on whether it has painted
	// yet, and seen from an elevation of 0, an axis line is at an uninitialised place.
	unrepeatable := regexp.MustCompile(`\bis2D\b|\bview\(90, 0\)`)
	for _, page := range pages {
		var parsed struct {
			Examples []string `xml:"examples>example_item>example_item_data"`
		}
		data, err := os.ReadFile(page)
		if err == nil {
			err = xml.Unmarshal(data, &parsed)
		}
		if err != nil {
			t.Fatal(err)
		}
		for i, text := range parsed.Examples {
			if !interactive.MatchString(text) && !unrepeatable.MatchString(text) {
				examples = append(examples, Example{fmt.Sprintf("%s %d", filepath.Base(page), i+1), "rng(1);\n" + text + "\nclear"})
			}
		}
	}
	return examples
}
