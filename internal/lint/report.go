package lint

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
)

// Format is a way to write a report.
type Format string

// The formats.
const (
	Text  Format = "text"
	JSON  Format = "json"
	SARIF Format = "sarif"
)

// ParseFormat checks the name of a format.
func ParseFormat(name string) (Format, error) {
	if f := Format(name); f == Text || f == JSON || f == SARIF {
		return f, nil
	}
	return "", fmt.Errorf("format must be json, text or sarif, not %q", name)
}

// Render writes the report. The text of a clean one is empty.
func (r Report) Render(format Format) (string, error) {
	if format == Text {
		var b strings.Builder
		for _, d := range r.Diagnostics {
			fmt.Fprintf(&b, "%s:%d:%d: %s %s %s\n", d.File, d.Line, d.Column, d.Severity, d.ID, d.Message)
		}
		return b.String(), nil
	}
	var b bytes.Buffer
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	var err error
	if format == SARIF {
		err = encoder.Encode(newSarifLog(r.Diagnostics))
	} else {
		err = encoder.Encode(r.Diagnostics)
	}
	return b.String(), err
}
