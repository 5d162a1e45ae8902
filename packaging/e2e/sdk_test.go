//go:build linux

package e2e

import (
	"encoding/json"
	"slices"
	"testing"

	"nelson-mcp/internal/library"
	"nelson-mcp/internal/testenv"
)

func TestTypeScriptClientAcceptsEveryResult(t *testing.T) {
	testenv.Long(t)
	client := nodeFile(t, "sdk-client.js")
	type step struct {
		tool, argument, value string
		refused               bool
		want                  string
	}
	steps := []step{
		{"get_nelson_version", "", "", false, "mcp_server_version"},
		{"evaluate_nelson_code", "code", "x = [1 NaN Inf]; plot(x)", false, "figures"},
		{"evaluate_nelson_code", "code", "error('on purpose')", true, "on purpose"},
		{"get_nelson_workspace", "", "", false, `"name":"x"`},
		{"run_nelson_file", "script_path", "total.m", false, "5050"},
		{"run_nelson_file", "script_path", "../outside.m", true, "outside workspace root"},
		{"run_nelson_test_file", "target", "total.m", false, `"passed":1`},
		{"create_nelson_plot", "code", sinePlot, false, "image/png"},
		{"view_nelson_figure", "", "", false, ".png"},
		{"export_nelson_figure", "output_path", "sine.png", false, "Wrote"},
		{"wait_for_nelson", "", "", false, "running"},
		{"stop_nelson", "", "", false, "running"},
		{"get_viewer_feedback", "", "", false, "No note"},
		{"check_nelson_code", "script_path", "total.m", false, "diagnostics"},
		{"lint_nelson_code", "path", ".", false, "NLS0010"},
		{"check_nelson_format", "path", "total.m", false, "would format"},
		{"format_nelson_file", "script_path", "total.m", false, `"changed":true`},
		{"detect_nelson_modules", "", "", false, "modules"},
		{"get_nelson_help", "symbol", "plot", false, "plot"},
		{"get_nelson_help", "symbol", "no_such_thing", true, "symbol not found"},
		{"find_nelson_symbol", "symbol", "total", false, "total.m"},
		{"get_nelson_function_info", "symbol", "plot", false, "nargin"},
		{"restart_nelson", "", "", false, `"success":true`},
	}
	var calls []toolCall
	for _, s := range steps {
		call := toolCall{s.tool, map[string]string{s.argument: s.value}}
		delete(call.Arguments, "")
		calls = append(calls, call)
	}

	testenv.EachEngine(t, func(t *testing.T, installation library.Installation) {
		user := testenv.NewUser(t)
		user.Write(t, "total.m", "disp( sum(1:100) ) \n")
		var report struct {
			Tools, Resources, Prompts []string
			Results                   []struct {
				IsError bool
				Text    string
			}
		}
		output := run(t, user, "node", client, toJSON(calls), testenv.Binary(t, testenv.Full), "--workspace-root=.", "--engine="+string(installation.Kind))
		must(t, json.Unmarshal([]byte(output), &report))

		for i, s := range steps {
			result := report.Results[i]
			wantText(t, s.tool, result.Text, s.want)
			if result.IsError != s.refused {
				t.Errorf("%s: isError is %t: %.1000s", s.tool, result.IsError, result.Text)
			}
		}
		for _, tool := range report.Tools {
			if !slices.ContainsFunc(steps, func(s step) bool { return s.tool == tool }) {
				t.Errorf("%s has no step in this test", tool)
			}
		}
		if len(report.Resources) == 0 || slices.Contains(report.Resources, "") || len(report.Prompts) == 0 {
			t.Errorf("the client read the resources %.40q and the prompts %.40q", report.Resources, report.Prompts)
		}
		for _, prompt := range report.Prompts {
			wantText(t, "a prompt", prompt, "a task")
		}
	})
}
