package library

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
)

var moduleEntry = regexp.MustCompile(`(?m)^\s*\{\s*'(\w+)'\s*,\s*(\w+)\s*\}`)

// neverLoaded modules may be enabled, but their loaders skip them in the way
// that the server starts Nelson.
var neverLoaded = []string{"ipc", "sio_client"}

func (x *index) readNelson(root string) {
	libraries := gatewayLibraries(root)
	for _, entry := range moduleEntry.FindAllStringSubmatch(readText(filepath.Join(root, "modules", "modules.m")), -1) {
		m := Module{Name: entry[1], Path: filepath.Join(root, "modules", entry[1])}
		functions := append(m.readMacros(m.Path, filepath.Join(m.Path, "functions")), m.readBuiltins(libraries[m.Name])...)

		// The Windows installer leaves out a module's files, not its entry.
		if entry[2] != "true" || !isFile(filepath.Join(m.Path, "loader.m")) || slices.Contains(neverLoaded, m.Name) {
			for _, f := range functions {
				x.disabled[f.Name] = m.Name
			}
			continue
		}
		for _, f := range functions {
			x.define(f)
		}
		m.Tests = filesUnder(filepath.Join(m.Path, "tests"), ".m")
		m.Help = filesUnder(filepath.Join(m.Path, "help", "en_US", "xml"), ".xml")
		x.modules = append(x.modules, m)
	}

	if slices.ContainsFunc(x.modules, func(m Module) bool { return len(m.Help) > 0 }) {
		x.pages = sync.OnceValue(func() map[string]pageSource { return xmlPages(x.modules) })
	} else {
		x.readInstalledHelp(filepath.Join(root, "modules", "help_tools", "help", "nelson_help_en_US.json"))
	}
	for name := range x.functions {
		delete(x.disabled, name)
	}
}

// readInstalledHelp takes the help of an installed tree, which is one file.
// Nelson puts in it only functions that it has, so an unknown name there is a
// builtin of another release.
func (x *index) readInstalledHelp(path string) {
	pages := jsonPages(path)
	x.pages = func() map[string]pageSource { return pages }
	for name, source := range pages {
		if _, known := x.functions[name]; !known && x.disabled[name] == "" && source.topic == name {
			x.define(Function{Name: name, Kind: Builtin, Path: path})
		}
	}
	for i := range x.modules {
		m := &x.modules[i]
		documented := func(name string) bool { return pages[name].path != "" }
		if slices.ContainsFunc(m.BuiltinNames, documented) || slices.ContainsFunc(m.FunctionNames, documented) {
			m.Help = []string{path}
		}
	}
}

// readBuiltins fills in the module's builtins, given its compiled library if known.
func (m *Module) readBuiltins(library string) []Function {
	gateway := filepath.Join(m.Path, "builtin", "cpp", "Gateway.cpp")
	var builtins []Function
	place := m.Path
	if isFile(gateway) {
		builtins, place = parseGateway(readText(gateway)), gateway
		m.Builtins = filesUnder(filepath.Dir(gateway), ".cpp")
	} else {
		builtins = releasedBuiltins(m.Name)
		if library != "" {
			m.Builtins = []string{library}
		}
	}
	if library != "" {
		place = library
	}
	for i := range builtins {
		builtins[i].Module, builtins[i].Path = m.Name, place
		if builtins[i].Kind == Builtin {
			m.BuiltinNames = append(m.BuiltinNames, builtins[i].Name)
		}
	}
	slices.Sort(m.BuiltinNames)
	m.BuiltinNames = slices.Compact(m.BuiltinNames)
	return builtins
}

var gatewayLibrary = regexp.MustCompile(`libnls(\w+)_builtin\.(?:so|dylib|dll)$`)

// gatewayLibraries finds each module's compiled builtins: under the root in a
// source tree and on Windows, else under the prefix that holds share/Nelson.
func gatewayLibraries(root string) map[string]string {
	libraries := map[string]string{}
	prefix := filepath.Dir(filepath.Dir(root))
	for _, place := range [][2]string{{root, "bin/*"}, {prefix, "lib*/Nelson"}, {prefix, "lib/*/Nelson"}} {
		names, _ := fs.Glob(os.DirFS(place[0]), place[1]+"/libnls*_builtin.*") // The pattern is well formed.
		for _, name := range names {
			if match := gatewayLibrary.FindStringSubmatch(name); match != nil {
				libraries[strings.ToLower(match[1])] = filepath.Join(place[0], name)
			}
		}
		if len(libraries) > 0 {
			break
		}
	}
	return libraries
}
