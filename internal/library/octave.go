package library

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// octaveAliases are second names of builtins, which Octave documents only under the first.
var octaveAliases = map[string]string{
	"i": "I", "j": "I", "J": "I", "inf": "Inf", "nan": "NaN", "lower": "tolower", "upper": "toupper",
	"exit": "quit", "chdir": "cd", "gammaln": "lgamma", "home": "clc", "ifelse": "merge", "inverse": "inv",
	"isbool": "islogical", "putenv": "setenv", "dbnext": "dbstep",
}

// readOctave takes each folder of Octave's .m files for a module, and its
// compiled functions for one more.
func (x *index) readOctave(root string) {
	cache := filepath.Join(root, "etc", "doc-cache")
	x.pages = sync.OnceValue(func() map[string]pageSource { return octavePages(cache) })

	docstrings := filepath.Join(root, "etc", "built-in-docstrings")
	compiled := Module{Name: "builtin", Path: filepath.Dir(docstrings), Builtins: []string{docstrings}, Help: []string{cache}}
	for _, entry := range strings.Split(readText(docstrings), "\x1d")[1:] {
		// An entry starts with its name. A function's, unlike a keyword's, repeats it on the next line.
		if head := strings.SplitN(entry, "\n", 3); len(head) == 3 && strings.HasPrefix(head[1], "@c "+head[0]+" ") {
			compiled.BuiltinNames = append(compiled.BuiltinNames, strings.Clone(head[0]))
		}
	}
	for alias := range octaveAliases {
		compiled.BuiltinNames = append(compiled.BuiltinNames, alias)
	}
	slices.Sort(compiled.BuiltinNames)
	for _, name := range compiled.BuiltinNames {
		x.define(Function{Name: name, Kind: Builtin, Module: compiled.Name, Path: docstrings})
	}
	x.modules = append(x.modules, compiled)

	top := filepath.Join(root, "m")
	folders, _ := os.ReadDir(top) // Without it, the builtins are all there is.
	for _, folder := range folders {
		m := Module{Name: folder.Name(), Path: filepath.Join(top, folder.Name()), Help: []string{cache}}
		for _, f := range m.readMacros(top, m.Path) {
			x.define(f)
		}
		if len(m.Functions) > 0 {
			x.modules = append(x.modules, m)
		}
	}
}

// octavePages reads the doc cache: a saved cell array of strings, with a name,
// a text and a first sentence for each function.
func octavePages(path string) map[string]pageSource {
	var cells []string
	for _, element := range strings.Split(readText(path), "# name: <cell-element>\n")[1:] {
		_, text, _ := strings.Cut(element, "# length: ")
		_, text, _ = strings.Cut(text, "\n")
		cells = append(cells, strings.Trim(text, "\n"))
	}
	pages := map[string]pageSource{}
	for ; len(cells) >= 3; cells = cells[3:] {
		p := page{Topic: cells[0], Description: cells[1], Summary: oneLine(cells[2])}
		pages[p.Topic] = pageSource{topic: p.Topic, path: path, read: func() (page, error) { return p, nil }}
	}
	for alias, name := range octaveAliases {
		if source, ok := pages[name]; ok {
			pages[alias] = source
		}
	}
	return pages
}
