package mcp_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"nelson-mcp/internal/library"
	"nelson-mcp/internal/lint"
	"nelson-mcp/internal/syntax"
	"nelson-mcp/internal/testenv"
)

const (
	checkCodeTool   = "check_nelson_code"
	lintTool        = "lint_nelson_code"
	checkFormatTool = "check_nelson_format"
	formatTool      = "format_nelson_file"

	untidyCode = "if x\ny=1;\nend\n"
)

// sourceData holds the fields of all four source tools.
type sourceData struct {
	Path, Format, Diff string
	Status, Files      int
	Changed            bool
	Diagnostics        []lint.Diagnostic
	Omitted            int  `json:"diagnostics_omitted"`
	HasDiagnostics     bool `json:"has_diagnostics"`
	WouldFormat        bool `json:"would_format"`
	DiffTruncated      bool `json:"diff_truncated"`
}

func sourceDataOf(t *testing.T, result testenv.Result) (data sourceData) {
	t.Helper()
	if err := json.Unmarshal(result.RawData, &data); err != nil {
		t.Fatal(err)
	}
	return data
}

// newEditor starts a server that finds no engine, since the source tools need none.
func newEditor(t *testing.T, options ...string) agent {
	t.Helper()
	user := testenv.NewUser(t)
	user.Env = append(user.Env, "PATH=")
	return agent{Client: user.Connect(t, testenv.Server, library.Nelson, options...), user: user}
}

func sourceArgs(tool, path string) testenv.Args {
	if tool == checkCodeTool || tool == formatTool {
		return testenv.Args{"script_path": path}
	}
	return testenv.Args{"path": path}
}

func wantContent(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want || err != nil {
		t.Errorf("%s holds %.80q (%v), want %.80q", path, got, err, want)
	}
}

func TestCheckCode(t *testing.T) {
	a := newEditor(t)
	clean := a.Must(checkCodeTool, sourceArgs(checkCodeTool, a.user.Write(t, "clean.m", "x = 1;\r\n")))
	if !strings.Contains(clean.Text, `"diagnostics":[]`) || !strings.Contains(clean.Text, "not looked for") {
		t.Errorf("a clean file, with no Nelson to know functions from: %s", clean.Text)
	}

	a.user.Write(t, "broken.m", "a = (1;\nb = 2;\nc = 'open;\nb += 1;\n")
	broken := a.Refused(checkCodeTool, sourceArgs(checkCodeTool, "broken.m"), "broken.m does not parse: line 1, column 5")
	if found := sourceDataOf(t, broken).Diagnostics; len(found) != 3 || found[2].Line != 4 || len(found[2].Fixes) != 1 {
		t.Errorf("want three faults, the last with its fix: %s", broken.Text)
	}

	a.user.Write(t, "spaces.m", strings.Repeat("x = 1; \n", 130))
	many := a.Must(checkCodeTool, sourceArgs(checkCodeTool, "spaces.m"))
	if data := sourceDataOf(t, many); len(data.Diagnostics) != 100 || data.Omitted != 30 || strings.Count(many.Output, "NLS0010") != 130 {
		t.Errorf("%d diagnostics and %d omitted", len(data.Diagnostics), data.Omitted)
	}
}

func TestLintFolder(t *testing.T) {
	a := newEditor(t)
	a.user.Write(t, "src/clean.m", "x = 1;\n")
	path := a.user.Write(t, "src/deep/a.m", "x = 1; \n")
	a.user.Write(t, "quiet.json", `{"version": 2, "rules": {"NLS0010": {"level": "allow"}}}`)

	result := a.Must(lintTool, testenv.Args{"path": "src"})
	var found []lint.Diagnostic
	if err := json.Unmarshal([]byte(result.Output), &found); err != nil || len(found) != 1 || found[0].File != path {
		t.Errorf("%v in %s", err, result.Output)
	}
	if data := sourceDataOf(t, result); data.Status != 1 || !data.HasDiagnostics || data.Files != 2 || data.Format != "json" || data.Path != filepath.Join(a.user.Project, "src") {
		t.Errorf("%+v", data)
	}
	for format, want := range map[string]string{"text": path + ":1:7: warning NLS0010 ", "sarif": `"version":"2.1.0"`} {
		if got := a.Must(lintTool, testenv.Args{"path": path, "format": format}).Output; !strings.Contains(got, want) {
			t.Errorf("%s: %s", format, got)
		}
	}
	for _, args := range []testenv.Args{{"path": "src", "include_subfolders": false}, {"path": "src", "config_path": "quiet.json"}} {
		result := a.Must(lintTool, args)
		if data := sourceDataOf(t, result); data.Status != 0 || data.HasDiagnostics || result.Output != "[]\n" {
			t.Errorf("%v: %s", args, result.Text)
		}
	}
	a.Refused(lintTool, testenv.Args{"path": "src", "format": "xml"}, "json, text or sarif")
}

func TestLintKnowsNelsonAndTheWorkspace(t *testing.T) {
	testenv.Nelson(t)
	a := newAgent(t, library.Nelson)
	a.user.Write(t, "lib/own.m", "function own()\nend\n")
	a.user.Write(t, "app/a.m", "own();\nplot(linspcae(0, 1, 3));\n")
	result := a.Must(checkCodeTool, sourceArgs(checkCodeTool, "app/a.m"))
	if found := sourceDataOf(t, result).Diagnostics; len(found) != 1 || !strings.Contains(found[0].Message, "nearest: linspace") || result.Data.Notices != nil {
		t.Error(result.Text)
	}
}

func TestCheckFormatThenFormat(t *testing.T) {
	a := newEditor(t)
	const before, after = "\uFEFFif x\r\n\ty='é';\r\nend", "\uFEFFif x\r\n  y = 'é';\r\nend\r\n"
	path := a.user.Write(t, "mes données/a.m", before)
	a.user.Write(t, "mes données/tidy.m", "x = 1;\n")

	checked := a.Must(checkFormatTool, testenv.Args{"path": "mes données"})
	planned := sourceDataOf(t, checked)
	if checked.Output != "would format: "+path+"\n" || planned.Status != 1 || !planned.WouldFormat || !strings.Contains(planned.Diff, "+  y = 'é';") {
		t.Error(checked.Text)
	}
	wantContent(t, path, before)

	if done := sourceDataOf(t, a.Must(formatTool, sourceArgs(formatTool, path))); !done.Changed || done.Diff != planned.Diff {
		t.Errorf("%+v", done)
	}
	wantContent(t, path, after)
	for _, tool := range []string{formatTool, checkFormatTool} {
		if again := sourceDataOf(t, a.Must(tool, sourceArgs(tool, path))); again.Changed || again.WouldFormat || again.Status != 0 || again.Diff != "" {
			t.Errorf("%s: %+v", tool, again)
		}
	}

	a.user.Write(t, "wide.json", `{"indentSize": 4}`)
	if wide := sourceDataOf(t, a.Must(checkFormatTool, testenv.Args{"path": path, "config_path": "wide.json"})); !strings.Contains(wide.Diff, "+    y") {
		t.Errorf("%+v", wide)
	}
}

func TestFixWritesOnlyTheMends(t *testing.T) {
	a := newEditor(t)
	path := a.user.Write(t, "mes données/a.m", "\uFEFF% caf\xe9 1./x\r\nif x\r\n\ty=1./x;\r\nend")
	const after = "\uFEFF% caf\xe9 1./x\r\nif x\r\n\ty=1 ./ x;\r\nend"
	for _, changes := range []bool{true, false} {
		result := a.Must(formatTool, testenv.Args{"script_path": path, "fix": true})
		if data := sourceDataOf(t, result); data.Changed != changes || strings.Contains(data.Diff, "+\ty=1 ./ x;") != changes {
			t.Error(result.Text)
		}
		wantContent(t, path, after)
	}

	a.user.Write(t, "map.m", "m = containers.Map();\n")
	if got := a.Must(formatTool, testenv.Args{"script_path": "map.m", "fix": true}).Output; !strings.Contains(got, "needs containers_Map") {
		t.Error(got)
	}
	a.user.Write(t, "bad.m", "y = 1./x;\nz = (;\n")
	a.Refused(formatTool, testenv.Args{"script_path": "bad.m", "fix": true}, "bad.m was left alone: line 2")
}

func TestOldEncodingIsKeptInComments(t *testing.T) {
	a := newEditor(t)
	path := a.user.Write(t, "a.m", "x=1; % caf\xe9\n%{\n\xb5m\n%}\ny = [x ... \xb0\n  2];\n")
	a.Must(formatTool, sourceArgs(formatTool, path))
	wantContent(t, path, "x = 1; % caf\xe9\n%{\n\xb5m\n%}\ny = [x ... \xb0\n     2];\n")

	a.user.Write(t, "a.m", "x = 1; % caf\xe9\n")
	if got := a.Must(lintTool, sourceArgs(lintTool, path)).Output; got != "[]\n" {
		t.Error(got)
	}
	a.user.Write(t, "a.m", "% caf\xe9\ns = 'caf\xe9';\n")
	for _, tool := range []string{checkCodeTool, checkFormatTool, formatTool} {
		a.Refused(tool, sourceArgs(tool, path), "line 2 is not UTF-8")
	}
}

func TestFormatDiffIsBounded(t *testing.T) {
	a := newEditor(t, "--max-output-characters=300")
	path := a.user.Write(t, "a.m", strings.Repeat(untidyCode, 100))
	for _, tool := range []string{checkFormatTool, formatTool} {
		if data := sourceDataOf(t, a.Must(tool, sourceArgs(tool, path))); !data.DiffTruncated || len(data.Diff) > 300 {
			t.Errorf("%s: %+v", tool, data)
		}
	}
}

func TestBadSourceIsNamedAndLeftAlone(t *testing.T) {
	a := newEditor(t)
	for want, content := range map[string]string{
		"not UTF-8":     "\x89PNG\r\n\x1a\n\x00",
		"is not closed": "x=1;\ny='open;\n",
		"limit of 200":  "x=" + strings.Repeat("(", 1000),
		"limit of 4":    strings.Repeat("x=1;", syntax.MaxSize/4+1),
	} {
		path := a.user.Write(t, "bad.m", content)
		for _, tool := range []string{checkCodeTool, checkFormatTool, formatTool} {
			a.Refused(tool, sourceArgs(tool, path), "bad.m", want)
		}
		if got := a.Must(lintTool, sourceArgs(lintTool, path)).Output; !strings.Contains(got, want) {
			t.Errorf("want %q in %s", want, got)
		}
		wantContent(t, path, content)
	}
}

func TestSourceRefusals(t *testing.T) {
	a := newEditor(t)
	outside := a.user.Write(t, "../outside.m", untidyCode)
	testenv.Link(t, outside, filepath.Join(a.user.Project, "link.m"))
	a.user.Write(t, "notes.txt", "")
	misconfigured := a.user.Write(t, "odd/a.m", untidyCode)
	a.user.Write(t, "odd/nelson-lint.json", `{"version": 2,}`)
	a.user.Write(t, "odd/nelson-format.json", `{"indentSize": 2,}`)
	for _, tool := range []string{checkCodeTool, lintTool, checkFormatTool, formatTool} {
		for path, want := range map[string]string{
			"":             "path is required",
			"missing.m":    "path does not exist",
			"notes.txt":    tool + " expects a .m file",
			"../outside.m": tool + " refuses paths outside workspace root",
			"link.m":       tool + " refuses paths outside workspace root",
			"odd/a.m":      ".json: line 1 is not valid JSON",
		} {
			a.Refused(tool, sourceArgs(tool, path), want)
		}
	}

	a.user.Write(t, "../outside.json", `{"version": 2}`)
	a.user.Write(t, "reaching.json", `{"version": 2, "extends": "../outside.json"}`)
	a.Refused(lintTool, testenv.Args{"path": "odd", "config_path": "reaching.json"}, "refuses paths outside workspace root")
	a.Refused(checkFormatTool, testenv.Args{"path": "odd", "config_path": "../outside.json"}, "refuses paths outside workspace root")

	ignored := a.user.Write(t, "vendor/a.m", untidyCode)
	a.user.Write(t, "nelson-format-ignore.json", `{"excludePathContains": ["vendor/"]}`)
	a.Refused(formatTool, sourceArgs(formatTool, ignored), "File is listed in nelson-format-ignore.json")
	for _, path := range []string{outside, misconfigured, ignored} {
		wantContent(t, path, untidyCode)
	}
}

func TestFormatPolicy(t *testing.T) {
	a := newEditor(t, "--allow-format=false", "--allow-execution=false")
	path := a.user.Write(t, "a.m", untidyCode)
	for _, target := range []string{path, "../missing.m"} {
		a.Refused(formatTool, sourceArgs(formatTool, target), "Formatting tools are disabled by server policy")
	}
	a.Refused(formatTool, testenv.Args{"script_path": path, "fix": true}, "Formatting tools are disabled by server policy")
	for _, tool := range []string{checkCodeTool, lintTool, checkFormatTool} {
		a.Must(tool, sourceArgs(tool, path))
	}
	wantContent(t, path, untidyCode)
}
