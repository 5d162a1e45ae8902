package library

import (
	"encoding/xml"
	"fmt"
	"os"
	"regexp"
	"strings"
	"sync"
)

var keywordElement = regexp.MustCompile(`<keyword(?:_alias)?\s*>\s*([^<]*?)\s*<`)

// xmlPages finds the help pages of a source tree. A page answers to its file's
// name first, then to the keywords inside it.
func xmlPages(modules []Module) map[string]pageSource {
	pages := map[string]pageSource{}
	for _, m := range modules {
		for _, path := range m.Help {
			head, _, _ := strings.Cut(readText(path), "<short_description")
			keywords := keywordElement.FindAllStringSubmatch(head, -1)
			if keywords == nil {
				continue // a table of contents
			}
			source := pageSource{topic: stem(path), path: path, read: sync.OnceValues(func() (page, error) { return readXMLPage(path) })}
			pages[source.topic] = source
			for _, keyword := range keywords {
				if _, taken := pages[keyword[1]]; !taken {
					pages[strings.Clone(keyword[1])] = source
				}
			}
		}
	}
	return pages
}

type xmlParameter struct {
	Name        prose `xml:"param_name"`
	Description prose `xml:"param_description"`
}

func readXMLPage(path string) (page, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return page{}, err
	}
	var doc struct {
		Keyword     prose          `xml:"keyword"`
		Summary     prose          `xml:"short_description"`
		Syntax      []prose        `xml:"syntax>syntax_item"`
		Inputs      []xmlParameter `xml:"param_input>param_input_item"`
		Outputs     []xmlParameter `xml:"param_output>param_output_item"`
		Description prose          `xml:"description"`
		Examples    []string       `xml:"examples>example_item>example_item_data"`
		SeeAlso     []prose        `xml:"see_also>see_also_item>link"`
	}
	if err := xml.Unmarshal(data, &doc); err != nil {
		return page{}, fmt.Errorf("reading %s: %w", path, err)
	}
	p := page{
		Topic: string(doc.Keyword), Summary: string(doc.Summary), Description: string(doc.Description),
		Syntax: texts(doc.Syntax), SeeAlso: texts(doc.SeeAlso),
		Inputs: parameters(doc.Inputs), Outputs: parameters(doc.Outputs),
	}
	for _, example := range doc.Examples {
		p.Examples = append(p.Examples, strings.TrimSpace(example))
	}
	return p, nil
}

func texts(elements []prose) (texts []string) {
	for _, element := range elements {
		texts = append(texts, string(element))
	}
	return texts
}

func parameters(elements []xmlParameter) (params []parameter) {
	for _, element := range elements {
		params = append(params, parameter{string(element.Name), string(element.Description)})
	}
	return params
}

// prose is an element's markup as plain text: a line for each paragraph, list
// item and table row.
type prose string

func (p *prose) UnmarshalXML(decoder *xml.Decoder, _ xml.StartElement) error {
	var (
		lines []string
		line  strings.Builder
	)
	endLine := func() {
		if text := strings.TrimSuffix(oneLine(line.String()), " |"); text != "" {
			lines = append(lines, text)
		}
		line.Reset()
	}
	for depth := 1; depth > 0; {
		token, err := decoder.Token()
		if err != nil {
			return err
		}
		switch token := token.(type) {
		case xml.CharData:
			line.Write(token)
		case xml.StartElement:
			depth++
			switch token.Name.Local {
			case "p", "tr", "br", "latex":
				endLine()
			case "li":
				endLine()
				line.WriteString("- ")
			case "b", "code":
				// Many pages were reformatted without the space before these.
				if text := line.String(); text != "" && !strings.ContainsRune(`(['"`, rune(text[len(text)-1])) {
					line.WriteByte(' ')
				}
			}
		case xml.EndElement:
			depth--
			switch token.Name.Local {
			case "p", "tr", "li", "latex":
				endLine()
			case "td", "th":
				line.WriteString(" | ")
			}
		}
	}
	endLine()
	*p = prose(strings.Join(lines, "\n"))
	return nil
}
