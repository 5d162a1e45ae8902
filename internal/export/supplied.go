package export

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"nelson-mcp/assets"
	"nelson-mcp/internal/compat"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/syntax"
	"nelson-mcp/internal/workspace"
)

// implicit are called with no name in the code: by operators, by indexing and by showing a value.
// The makers of objects are called by computed names, and the rest complete a figure on its way to a window or a file.
var implicit = strings.Fields(`and colon ctranspose disp display end eq ge gt horzcat ldivide le lt minus mldivide mpower mrdivide
	mtimes ne not or plus power rdivide subsasgn subsindex subsref times transpose uminus uplus vertcat
	__contour__ __hggroup__ __image__ __line__ __patch__ __scatter__ __surf__ __text__ drawnow saveas compat_ready_windows`)

// supplier gathers the layer's files that some code can reach.
type supplier struct {
	texts map[string]string
	// targets are by the name that reaches them: a function's, a class's, or a method's of one of Nelson's classes.
	targets   map[string][]string
	installed *library.Library
	// classes are the layer's own, and drawing the targets that are for graphics.
	classes, drawing map[string]bool
	seen             map[string]bool
	needed           map[string]string
}

// addSupplied adds the layer's files that sources need, but for those whose names the user's own files have.
func (s *Script) addSupplied(sources, own []string) {
	if s.layer == nil {
		return
	}
	p := supplier{texts: s.layer.Texts(), targets: map[string][]string{}, installed: s.installed, seen: map[string]bool{}, needed: s.files}
	p.classes, p.drawing = map[string]bool{}, map[string]bool{}
	files, _ := compat.Files(assets.Compat()) // embedded files can always be read
	for _, file := range files {
		name, target := file.Name, file.Target()
		if s.layer.Has(file.Class) && !s.installed.Has(file.Class) {
			name, p.classes[file.Class] = file.Class, true
		}
		p.drawing[target] = strings.HasPrefix(file.Subject, "graphics")
		if _, has := p.texts[target]; has && !slices.Contains(own, target) {
			p.targets[name] = append(p.targets[name], target)
		}
	}
	for _, source := range sources {
		for _, name := range namesIn(source, true) {
			p.follow(name)
		}
	}
	for _, name := range implicit {
		p.follow(name)
	}
}

var callsByName = regexp.MustCompile(`\b(feval|str2func)\(`)

// namesIn returns the functions that a source may call. A text may name one too: any text
// in the user's code and in code that calls by name, and elsewhere the name of a helper.
func namesIn(source string, users bool) (names []string) {
	file := syntax.Parse(source)
	anyText := users || callsByName.MatchString(source)
	for _, scope := range file.Scopes() {
		scope.Inspect(func(n syntax.Node) bool {
			switch n := n.(type) {
			case *syntax.Ref:
				if users || !scope.Variables[n.Name.Text] {
					names = append(names, n.Name.Text)
				}
			case *syntax.Command:
				names = append(names, n.Name.Text)
				for _, word := range n.Args {
					names = append(names, words.FindAllString(word.Text, -1)...)
				}
			case *syntax.Handle:
				names = append(names, n.Name.Text)
			case *syntax.Literal:
				if text := file.Text(n); (n.Kind == syntax.Chars || n.Kind == syntax.String) && (anyText || strings.Contains(text, "compat_")) {
					names = append(names, words.FindAllString(text, -1)...)
				}
			}
			return true
		})
	}
	return names
}

var words = regexp.MustCompile(`[A-Za-z_]\w*`)

func (p supplier) follow(name string) {
	if p.seen[name] {
		return
	}
	p.seen[name] = true
	for _, target := range p.targets[name] {
		p.needed[target] = p.texts[target]
		for _, called := range namesIn(p.texts[target], false) {
			// Graphics make a date or a category only if they were given one.
			if !p.drawing[target] || !p.classes[called] {
				p.follow(called)
			}
		}
	}
	if strings.HasPrefix(name, "compat_") && strings.HasSuffix(name, "_") && name != "compat_" { // the code completes it
		for whole := range p.targets {
			if strings.HasPrefix(whole, name) {
				p.follow(whole)
			}
		}
	}
	// Nelson's own functions call the corrected ones too.
	if _, replaced := p.texts[name+".m"]; !replaced && p.installed.Provides(name) && !p.installed.IsBuiltin(name) {
		info, _ := p.installed.Project("").Info(name) // without a path, nothing is read
		files := []string{info.Path}
		if dir := filepath.Dir(info.Path); filepath.Base(dir) == "@"+name {
			files, _ = filepath.Glob(filepath.Join(dir, "*.m"))
		}
		for _, file := range files {
			p.readInstalled(file)
		}
	}
}

func (p supplier) readInstalled(file string) {
	if p.seen[file] {
		return
	}
	p.seen[file] = true
	source, _ := os.ReadFile(file) // most names have no private function
	for _, name := range namesIn(string(source), false) {
		p.readInstalled(filepath.Join(strings.TrimSuffix(filepath.Dir(file), "private"), "private", name+".m"))
		p.follow(name)
	}
}

// sourcesAt returns the text of a .m file, or of those below a folder. What cannot be read is left for the script to fail on.
func sourcesAt(root string) (sources []string) {
	_ = filepath.WalkDir(root, func(path string, _ fs.DirEntry, _ error) error {
		if workspace.IsSource(path) {
			source, _ := os.ReadFile(path)
			sources = append(sources, string(source))
		}
		return nil
	})
	return sources
}
