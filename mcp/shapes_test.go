package mcp_test

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"nelson-mcp/internal/testenv"
)

const (
	envelopeFields = "success output error image duration output_truncated error_truncated data"
	setupFields    = "nelsonroot binary_directory workspace_root display_mode max_output_characters allow_execution allow_format engine"
)

// shapes has, for each tool of Nelson's own server, a call and the fields of its
// data. Clients rely on them: fields may be added here, and never dropped.
var shapes = []struct {
	tool     string
	args     testenv.Args
	required string
	readOnly bool
	fields   string
}{
	{"detect_nelson_modules", testenv.Args{"module": "statistics"}, "", true,
		"modules.0.name modules.0.path modules.0.builtins modules.0.functions modules.0.tests modules.0.help"},
	{"check_nelson_code", testenv.Args{"script_path": "sample.m"}, "script_path", true, "diagnostics"},
	{"lint_nelson_code", testenv.Args{"path": "."}, "path", true, "path format status has_diagnostics"},
	{"check_nelson_format", testenv.Args{"path": "sample.m"}, "path", true, "path status would_format diff"},
	{evaluate, code("total = 1; plot(1:3);"), "code", false, "figures.0.path figures.0.description figures.0.warnings"},
	{runFile, testenv.Args{"script_path": "sample.m"}, "script_path", false, "figures"},
	{"run_nelson_test_file", testenv.Args{"target": "sample.m"}, "target", false, "target tests passed failed skipped"},
	{"format_nelson_file", testenv.Args{"script_path": "sample.m"}, "script_path", false, "changed diff"},
	{"get_nelson_help", testenv.Args{"symbol": "plot"}, "symbol", true, ""},
	{"find_nelson_symbol", testenv.Args{"symbol": "plot"}, "symbol", true, "matches.0.path matches.0.name_match matches.0.content_match"},
	{"get_nelson_function_info", testenv.Args{"symbol": "sin"}, "symbol", true, "symbol which nargin nargout matches has_tests has_help workspace_root"},
	{"get_nelson_workspace", nil, "", true, setupFields + " modules_directory temp_directory variables.0.name variables.0.class variables.0.size"},
	{"get_nelson_version", nil, "", true, setupFields + " version_output mcp_server_version"},
	{plot, code("plot(1:3);"), "code", false, "path mimeType size width height figures"},
}

func TestResultShapes(t *testing.T) {
	testenv.Long(t)
	onEachEngine(t, func(t *testing.T, a agent) {
		a.user.Write(t, "sample.m", "x=1;\n")
		declared := map[string]*sdk.Tool{}
		for tool, err := range a.Tools(t.Context(), nil) {
			if err != nil {
				t.Fatal(err)
			}
			declared[tool.Name] = tool
		}
		for _, shape := range shapes {
			tool := declared[shape.tool]
			if tool == nil {
				t.Fatalf("%s is not listed", shape.tool)
			}
			if required := strings.Join(asSchema(t, tool.InputSchema).Required, " "); required != shape.required || tool.Annotations.ReadOnlyHint != shape.readOnly {
				t.Errorf("%s requires %q, and its readOnlyHint is %t", shape.tool, required, tool.Annotations.ReadOnlyHint)
			}
			checkShape(t, a, tool, shape.args, true, shape.fields)
			if shape.required != "" {
				checkShape(t, a, tool, nil, false, "")
			}
		}
		a.user.Write(t, "fault.m", "error('boom');\n")
		checkShape(t, a, declared[runFile], testenv.Args{"script_path": "fault.m"}, false, "location.file location.line")
	})
}

// checkShape calls a tool, and holds its result against its own schema, as strict clients do.
func checkShape(t *testing.T, a agent, tool *sdk.Tool, args testenv.Args, success bool, dataFields string) {
	t.Helper()
	result, err := a.CallTool(t.Context(), &sdk.CallToolParams{Name: tool.Name, Arguments: args})
	if err != nil {
		t.Fatal(err)
	}
	body, _ := result.StructuredContent.(map[string]any)
	first, _ := result.Content[0].(*sdk.TextContent)
	checkTextRepeats(t, first.Text, body)
	if result.IsError == success || body["success"] != success {
		t.Errorf("%s %v: isError is %t in %s", tool.Name, args, result.IsError, first.Text)
	}
	schema, err := asSchema(t, tool.OutputSchema).Resolve(nil)
	if err == nil {
		err = schema.Validate(body)
	}
	if err != nil {
		t.Errorf("%s %v: %v", tool.Name, args, err)
	}
	paths := strings.Fields(envelopeFields)
	for field := range strings.FieldsSeq(dataFields) {
		paths = append(paths, "data."+field)
	}
	for _, path := range paths {
		if !hasField(body, path) {
			t.Errorf("%s %v has no %s: %.2000s", tool.Name, args, path, first.Text)
		}
	}
}

func asSchema(t *testing.T, decoded any) (schema *jsonschema.Schema) {
	t.Helper()
	text, err := json.Marshal(decoded)
	if err == nil {
		err = json.Unmarshal(text, &schema)
	}
	if err != nil || schema == nil {
		t.Fatalf("not a schema: %s: %v", text, err)
	}
	return schema
}

// hasField follows keys and indices, joined by dots, through decoded JSON.
func hasField(value any, path string) (found bool) {
	for step := range strings.SplitSeq(path, ".") {
		object, _ := value.(map[string]any)
		array, _ := value.([]any)
		if i, err := strconv.Atoi(step); err == nil && i < len(array) {
			value = array[i]
		} else if value, found = object[step]; !found {
			return false
		}
	}
	return true
}

func TestSchemasSuitStrictClients(t *testing.T) {
	t.Parallel()
	var check func(path string, value any)
	check = func(path string, value any) {
		list, _ := value.([]any)
		for _, item := range list {
			check(path, item)
		}
		schema, _ := value.(map[string]any)
		if _, isList := schema["type"].([]any); isList || schema["type"] == "object" && schema["properties"] == nil {
			t.Errorf("%s has the type %v and the properties %v", path, schema["type"], schema["properties"])
		}
		for key, inner := range schema {
			check(path+"."+key, inner)
		}
	}
	for tool, err := range newAgent(t, testenv.AnyEngine(t).Kind).Tools(t.Context(), nil) {
		if err != nil {
			t.Fatal(err)
		}
		check(tool.Name, []any{tool.InputSchema, tool.OutputSchema})
	}
}

func TestOutputComesLast(t *testing.T) {
	t.Parallel()
	if text := newAgent(t, testenv.AnyEngine(t).Kind).Call(evaluate, code("fprintf('end'); error('x')")).Text; !strings.HasSuffix(text, `,"output":"end"}`) {
		t.Errorf("got %s", text)
	}
}
