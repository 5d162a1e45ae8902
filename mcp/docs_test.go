package mcp_test

import (
	"encoding/json"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"

	"nelson-mcp/internal/config"
	"nelson-mcp/internal/testenv"
)

var namedInCode = regexp.MustCompile("`([^`]+)`(\\*?)")

// documented returns the table under a heading of docs/server.md, by the name in each row's first cell.
func documented(t *testing.T, heading string) map[string][]string {
	t.Helper()
	_, section, _ := strings.Cut(string(readFile(t, "../docs/server.md")), "\n## "+heading+"\n")
	section, _, _ = strings.Cut(section, "\n## ")
	rows := map[string][]string{}
	for line := range strings.Lines(section) {
		if cells := strings.Split(line, "|"); strings.HasPrefix(line, "| `") {
			rows[strings.Trim(cells[1], " `")] = cells[2:]
		}
	}
	return rows
}

func namesIn(cell string) (names []string) {
	for _, match := range namedInCode.FindAllStringSubmatch(cell, -1) {
		names = append(names, match[1]+match[2])
	}
	slices.Sort(names)
	return names
}

func fieldsOf(t *testing.T, schema json.RawMessage, err error) *jsonschema.Schema {
	t.Helper()
	var parsed jsonschema.Schema
	if err == nil {
		err = json.Unmarshal(schema, &parsed)
	}
	if err != nil {
		t.Fatal(err)
	}
	return &parsed
}

func TestDocsListTheOptions(t *testing.T) {
	rows := documented(t, "Options")
	for field := range reflect.TypeFor[config.Options]().Fields() {
		name := field.Tag.Get("name")
		if row := rows["--"+name]; row == nil || strings.Trim(row[0], " `") != field.Tag.Get("default") {
			t.Errorf("--%s defaults to %q, and the docs have %q", name, field.Tag.Get("default"), row)
		}
		if want := "NELSON_MCP_SERVER_" + strings.ToUpper(strings.ReplaceAll(name, "-", "_")); field.Tag.Get("env") != want {
			t.Errorf("--%s is not read from %s", name, want)
		}
		delete(rows, "--"+name)
	}
	if len(rows) > 0 {
		t.Errorf("no such options: %q", slices.Collect(maps.Keys(rows)))
	}
}

func TestDocsListTheTools(t *testing.T) {
	rows := documented(t, "Tools")
	for tool, err := range newAgent(t, testenv.AnyEngine(t).Kind).Tools(t.Context(), nil) {
		if err != nil || rows[tool.Name] == nil {
			t.Fatalf("%+v is not in the docs, or %v", tool, err)
		}
		encoded, err := json.Marshal(tool.InputSchema)
		input := fieldsOf(t, encoded, err)
		arguments := slices.Sorted(maps.Keys(input.Properties))
		for i, name := range arguments {
			if slices.Contains(input.Required, name) {
				arguments[i] += "*"
			}
		}
		if listed := namesIn(rows[tool.Name][0]); !slices.Equal(listed, arguments) {
			t.Errorf("%s takes %q, and the docs have %q", tool.Name, arguments, listed)
		}
		if tool.OutputSchema != nil {
			encoded, err := json.Marshal(tool.OutputSchema)
			data := fieldsOf(t, encoded, err).Properties["data"].Properties
			delete(data, "running")
			delete(data, "notices")
			delete(data, "user_feedback")
			if listed, fields := namesIn(rows[tool.Name][1]), slices.Sorted(maps.Keys(data)); !slices.Equal(listed, fields) {
				t.Errorf("%s gives %q, and the docs have %q", tool.Name, fields, listed)
			}
		}
		delete(rows, tool.Name)
	}
	if len(rows) > 0 {
		t.Errorf("no such tools: %q", slices.Collect(maps.Keys(rows)))
	}
}
