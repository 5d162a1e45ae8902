package lint

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"nelson-mcp/internal/testenv"
)

func lintFolder(t *testing.T, files map[string]string) (Report, error) {
	t.Helper()
	dir := testenv.Folder(t, files)
	return Run(t.Context(), Request{Paths: []string{dir}, Subfolders: true, Base: dir, Environment: pretend()})
}

func summary(r Report) []string {
	var lines []string
	for i, d := range r.Diagnostics {
		lines = append(lines, d.File+" "+places(r.Diagnostics)[i]+" "+string(d.Severity))
	}
	return lines
}

func TestConfig(t *testing.T) {
	const code = "x = 123456; \n"
	report, err := lintFolder(t, map[string]string{
		"shared/base.json": `{"version": 2, "rules": {"NLS0012": {"level": "error", "options": {"maxLineLength": 8}}, "NLS0010": {"level": "allow"}}}`,
		"nelson-lint.json": "\uFEFF{\"version\": 2, \"extends\": \"shared/base.json\",\r\n" +
			`"files": {"include": ["**/*.m"], "exclude": ["build", "src/**/gen_*.m"]}, "ci": {"failOn": "error"},
			"rules": {"NLS0012": {"level": "warning"}, "NLS0026": {"level": "error", "options": {"any": []}}}}`,
		"own/nelson-lint.json": `{"version": 2, "files": {"include": ["kept.m"]}, "ci": {"failOn": "never"}}`,
		"a.m":                  code, "src/build/b.m": code, "src/x/gen_c.m": code, ".hidden/d.m": code, "own/kept.m": code, "own/e.m": code,
	})
	want := []string{"a.m 1 NLS0012 warning", "own/kept.m 1 NLS0010 warning"}
	if diff := cmp.Diff(want, summary(report)); diff != "" || err != nil || report.Failed {
		t.Errorf("%v, failed %v\n%s", err, report.Failed, diff)
	}
}

func TestBrokenConfig(t *testing.T) {
	for config, want := range map[string]string{
		`{}`: `"version": 2`,
		`{"version": 2, "extends": ["nelson-lint.json"]}`:                         "circle",
		`{"version": 2, "extends": "gone.json"}`:                                  "gone.json: path does not exist",
		`{"version": 2, "extends": 3}`:                                            `"extends" must be a list`,
		`{"version": 2, "rule": {}}`:                                              `unknown field "rule"`,
		`{"version": 2, "rules": {"NLS0039": {}}}`:                                "no such rule",
		`{"version": 2, "rules": {"NLS0010": "off"}}`:                             "must be an object",
		`{"version": 2, "rules": {"NLS0010": {"level": "off"}}}`:                  "allow, info, warning or error",
		`{"version": 2, "rules": {"NLS0012": {"options": {"max": 1}}}}`:           "maxLineLength",
		`{"version": 2, "rules": {"NLS0012": {"options": {"maxLineLength": 0}}}}`: "at least 1",
		`{"version": 2, "ci": {"failOn": "always"}}`:                              "ci.failOn",
		`{"version": 2, "files": {"exclude": ["[a"]}}`:                            "not a valid pattern",
		"{\"version\": 2,\n// note\n}":                                            "line 2",
	} {
		_, err := lintFolder(t, map[string]string{"nelson-lint.json": config, "a.m": ""})
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "nelson-lint.json") {
			t.Errorf("%s: got %v, want %s", config, err, want)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	report, err := lintFolder(t, map[string]string{
		"binary.m": "\x00\x01", "latin.m": "x = 1; % caf\xe9\ndisp('caf\xe9')\n", "remark.m": "x = 1; % caf\xe9\n", "marked.m": "\uFEFFx = 1;\r\n",
		"caller.m": "disp(callee(1));\n", "lib/callee.m": "function y = callee(x)\n\ty = x; % é\nend\n",
	})
	want := []string{"binary.m 1 NLS0001 error", "latin.m 2 NLS0001 error", "marked.m 1 NMC0005 warning"}
	if diff := cmp.Diff(want, summary(report)); diff != "" || err != nil || !report.Failed {
		t.Errorf("%v, failed %v\n%s", err, report.Failed, diff)
	}
}

func TestRender(t *testing.T) {
	report := Report{Diagnostics: check("my dir/a.m", "x = 1; \n", pretend())}
	const place = `{"startLine":1,"startColumn":7,"endLine":1,"endColumn":8}`
	for format, parts := range map[Format][]string{
		Text: {"my dir/a.m:1:7: warning NLS0010 the line ends in whitespace\n"},
		JSON: {`[{"file":"my dir/a.m","id":"NLS0010","ruleName":"trailing-whitespace","severity":"warning","message":"the line ends in whitespace",` +
			`"line":1,"column":7,"range":` + place + `,"fixes":[{"title":"Remove the whitespace","safe":true,"edits":[{"range":` + place + `,"replacementText":""}]}]}]`},
		SARIF: {`"version":"2.1.0"`, `"rules":[{"id":"NLS0010"`, `"ruleId":"NLS0010","level":"warning"`, `{"artifactLocation":{"uri":"my%20dir/a.m"},"region":` + place},
	} {
		got, err := report.Render(format)
		if err != nil || format != Text && !json.Valid([]byte(got)) {
			t.Errorf("%s: %v in %s", format, err, got)
		}
		for _, part := range parts {
			if !strings.Contains(got, part) {
				t.Errorf("%s lacks %s:\n%s", format, part, got)
			}
		}
	}
}

func TestEveryRuleIsInTheManual(t *testing.T) {
	manual, err := os.ReadFile("../../docs/source-tools.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range allRules {
		if row := "| " + r.id + " | " + r.name + " | " + string(r.level) + " |"; !strings.Contains(string(manual), row) {
			t.Errorf("the manual lacks the row %s", row)
		}
	}
}
