package assets

import (
	"cmp"
	"embed"
	"strings"
)

//go:embed guidelines/*.md prompts/*.md instructions/*.md
var texts embed.FS

// Instructions returns what a model is told before its first call. The engine
// is "nelson", "octave", or "" where none is installed.
func Instructions(engine string) string {
	return text("instructions", cmp.Or(engine, "none")) + "\n" + text("instructions", "tools")
}

// Guideline returns the Markdown of a guideline such as "nelson-coding", or "".
func Guideline(name string) string { return text("guidelines", name) }

// Prompt returns the text of a prompt such as "nelson-plot-agent", or "". It
// holds {{name}} where an argument goes.
func Prompt(name string) string { return text("prompts", name) }

func text(folder, name string) string {
	data, _ := texts.ReadFile(folder + "/" + name + ".md") // fails only for an unknown name
	// A checkout on Windows may have changed the line ends.
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}
