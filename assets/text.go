package assets

import (
	"cmp"
	"embed"
	"path"
	"strings"
)

//go:embed guidelines prompts instructions
var texts embed.FS

// Edition chooses between the texts for plain Nelson and those that hold with the compatibility layer.
type Edition string

// The editions. A text that the layer does not change is the same in both.
const (
	Plain     Edition = ""
	WithLayer Edition = "compat"
)

// Instructions returns what a model is told before its first call. The engine
// is "nelson", "octave", or "" where none is installed.
func (e Edition) Instructions(engine string) string {
	return e.text("instructions", cmp.Or(engine, "none")) + "\n" + e.text("instructions", "tools")
}

// Guideline returns the Markdown of a guideline such as "nelson-coding", or "".
func (e Edition) Guideline(name string) string { return e.text("guidelines", name) }

// Instructions is [Edition.Instructions] for plain Nelson.
func Instructions(engine string) string { return Plain.Instructions(engine) }

// Guideline is [Edition.Guideline] for plain Nelson.
func Guideline(name string) string { return Plain.Guideline(name) }

// Prompt returns the text of a prompt such as "nelson-plot-agent", or "". It
// holds {{name}} where an argument goes.
func Prompt(name string) string { return Plain.text("prompts", name) }

func (e Edition) text(folder, name string) string {
	data, err := texts.ReadFile(path.Join(folder, string(e), name+".md"))
	if err != nil && e != Plain {
		return Plain.text(folder, name)
	}
	// A checkout on Windows may have changed the line ends.
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}
