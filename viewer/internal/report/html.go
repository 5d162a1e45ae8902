package report

import (
	_ "embed"
	"encoding/base64"
	"html/template"
	"io"
	"os"

	"nelson-mcp/internal/syntax"
)

//go:embed page.html
var pageSource string

// HTML writes the session's calls, output and figures as one page that needs no other file.
func HTML(w io.Writer, s Session) error {
	page, err := template.New("").Funcs(template.FuncMap{"coloured": coloured, "embedded": embedded}).Parse(pageSource)
	if err != nil {
		return err
	}
	if err := page.ExecuteTemplate(w, "head", s); err != nil {
		return err
	}
	return s.eachStep(func(call step) error {
		return page.ExecuteTemplate(w, "call", struct {
			Call    step
			Figures []Figure
		}{call, s.Figures[call.ID]})
	})
}

type piece struct{ Text, Class string }

var classNames = map[syntax.Class]string{
	syntax.ClassKeyword: "keyword", syntax.ClassString: "string", syntax.ClassNumber: "number", syntax.ClassComment: "comment",
}

func coloured(code string) []piece {
	var pieces []piece
	var done int
	for _, span := range syntax.Highlight(code) {
		pieces = append(pieces, piece{Text: code[done:span.Start]}, piece{code[span.Start:span.End], classNames[span.Class]})
		done = span.End
	}
	return append(pieces, piece{Text: code[done:]})
}

// embedded returns a PNG file as a URL, or "" where it cannot be read.
func embedded(path string) template.URL {
	data, err := os.ReadFile(path)
	if err != nil {
		return ""
	}
	return template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(data))
}
