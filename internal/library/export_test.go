package library

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// These are for installation_test.go. It needs the engine package, which imports this one.

var ReleasedTable = releasedTable

func (l *Library) Names() []string { return l.names() }

func (l *Library) HasPages() bool { return len(l.index().pages()) > 0 }

// TableOf returns the text of builtins.txt for a source tree, or "" for any other.
func TableOf(root string) string {
	gateways, _ := filepath.Glob(filepath.Join(root, "modules", "*", "builtin", "cpp", "Gateway.cpp"))
	if len(gateways) == 0 {
		return ""
	}
	var table strings.Builder
	table.WriteString("# Generated from Nelson's gateways; see gateway.go. Name, kind, nargin, nargout.\n")
	for _, path := range gateways {
		fmt.Fprintf(&table, "\n[%s]\n", filepath.Base(filepath.Join(path, "..", "..", "..")))
		var rows []string
		for _, f := range parseGateway(readText(path)) {
			rows = append(rows, fmt.Sprintln(f.Name, f.Kind, f.declared.Inputs, f.declared.Outputs))
		}
		slices.Sort(rows)
		table.WriteString(strings.Join(rows, ""))
	}
	return table.String()
}
