package library

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
)

// A pageSource is where the help on a topic is kept.
type pageSource struct {
	topic string // the page's own, which an alias does not share
	path  string
	read  func() (page, error)
}

// A page is the help on one topic. Its tags are those of an installed Nelson's help file.
type page struct {
	Topic       string          `json:"keyword"`
	Summary     string          `json:"short_description"`
	Syntax      list[string]    `json:"syntax"`
	Inputs      list[parameter] `json:"input_arguments"`
	Outputs     list[parameter] `json:"output_arguments"`
	Description string          `json:"description"`
	Examples    list[string]    `json:"examples"`
	SeeAlso     list[string]    `json:"see_also"`
}

type parameter struct {
	Name        string `json:"name"`
	Description string `json:"description"`
}

// A list is an array as Nelson's jsonencode writes it: a single element stands bare.
type list[T any] []T

func (l *list[T]) UnmarshalJSON(data []byte) error {
	if data[0] == '[' {
		return json.Unmarshal(data, (*[]T)(l))
	}
	*l = make(list[T], 1)
	return json.Unmarshal(data, &(*l)[0])
}

// jsonPages splits an installed Nelson's help file. A tree may have none.
func jsonPages(path string) map[string]pageSource {
	var entries map[string]json.RawMessage
	if data, err := os.ReadFile(path); err != nil || json.Unmarshal(data, &entries) != nil {
		return nil
	}
	pages := make(map[string]pageSource, len(entries))
	for name, entry := range entries {
		read := func() (p page, err error) {
			err = json.Unmarshal(entry, &p)
			return p, err
		}
		pages[name] = pageSource{topic: name, path: path, read: read}
	}
	return pages
}

func (p page) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s - %s\n", p.Topic, p.Summary)
	section := func(title string, lines ...string) {
		if body := strings.Join(lines, "\n"); body != "" {
			fmt.Fprintf(&text, "\n%s:\n%s\n", title, body)
		}
	}
	parameters := func(params []parameter) (lines []string) {
		for _, param := range params {
			lines = append(lines, "  "+param.Name+": "+param.Description)
		}
		return lines
	}
	var forms []string
	for _, form := range p.Syntax {
		forms = append(forms, "  "+form)
	}
	section("Syntax", forms...)
	section("Inputs", parameters(p.Inputs)...)
	section("Outputs", parameters(p.Outputs)...)
	section("Description", p.Description)
	for _, example := range p.Examples {
		section("Example", example)
	}
	section("See also", strings.Join(p.SeeAlso, ", "))
	return text.String()
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
