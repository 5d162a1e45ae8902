//go:build linux

package e2e

import (
	"encoding/base64"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"nelson-mcp/internal/library"
	"nelson-mcp/internal/testenv"
	"nelson-mcp/internal/testenv/xtest"
)

const codexConfig = `model = "scripted"
model_provider = "loopback"
check_for_update_on_startup = false

[analytics]
enabled = false

[feedback]
enabled = false

[features]
plugins = false
apps = false
remote_plugin = false
daemon_auto_start = false
daemon_updates = false

[model_providers.loopback]
name = "loopback"
base_url = "%s/v1"
wire_api = "responses"
`

func TestCodexWithItsOwnRegistration(t *testing.T) {
	testenv.Long(t)
	codex := nodeFile(t, "node_modules/.bin/codex")
	testenv.EachEngine(t, func(t *testing.T, installation library.Installation) {
		d := newDesk(t)
		// The root is Nelson's installation here, so the project's script is run from code.
		model := prepareCodex(d, toolCall{"evaluate_nelson_code", map[string]string{"code": "run('total.m')"}})
		add := []string{"mcp", "add", "nelson"}
		if installation.Kind == library.Octave {
			add = append(add, "--env", "NELSON_MCP_SERVER_ENGINE=octave")
		}
		run(t, d.User, codex, append(add, "--", "nelson-mcp", guiMode)...)
		converse(d, codex, model, installation)
	})
}

func TestCodexAfterInstall(t *testing.T) {
	testenv.Long(t)
	codex := nodeFile(t, "node_modules/.bin/codex")
	testenv.EachEngine(t, func(t *testing.T, installation library.Installation) {
		d := newDesk(t)
		// With a second display, only the forwarded variable can name the right one.
		xtest.Start(t)
		d.export("DISPLAY="+d.Name, "DBUS_SESSION_BUS_ADDRESS=disabled:")
		model := prepareCodex(d, toolCall{"run_nelson_file", map[string]string{"script_path": "total.m"}})
		run(t, d.User, testenv.Binary(t, testenv.Full), "install", "codex", "--engine="+string(installation.Kind))
		converse(d, codex, model, installation)
		wantText(t, "the workspace", string(model.result(0).RawData), `"workspace_root":`+toJSON(d.Project))

		run(t, d.User, testenv.Binary(t, testenv.Full), "uninstall", "codex")
		if servers := run(t, d.User, codex, "mcp", "list", "--json"); strings.TrimSpace(servers) != "[]" {
			t.Errorf("after uninstall Codex lists %s", servers)
		}
	})
}

func prepareCodex(d *desk, runScript toolCall) *scriptedModel {
	model := startModel(d.t, responsesAPI,
		toolCall{"get_nelson_workspace", map[string]string{}},
		toolCall{"get_nelson_help", map[string]string{"symbol": "plot"}},
		runScript,
		toolCall{"create_nelson_plot", map[string]string{"code": sinePlot}},
		toolCall{"view_nelson_figure", map[string]string{}},
	)
	d.Write(d.t, "total.m", "disp(sum(1:100))\n")
	d.Write(d.t, "../.codex/config.toml", fmt.Sprintf(codexConfig, model.URL))
	d.export(model.proxyVariables()...)
	must(d.t, os.Symlink(testenv.Binary(d.t, testenv.Full), filepath.Join(d.bin, "nelson-mcp")))
	return model
}

// converse lets Codex play the model's script, and checks what the model and the user saw.
func converse(d *desk, codex string, model *scriptedModel, installation library.Installation) {
	t := d.t
	run(t, d.User, codex, "exec", "--skip-git-repo-check",
		"--config", `mcp_servers.nelson.default_tools_approval_mode="approve"`,
		// Otherwise Codex waits only a second for the tools, which a loaded machine can miss.
		"--config", "mcp_servers.nelson.required=true", "--config", "mcp_servers.nelson.startup_timeout_sec=60",
		"Plot a sine wave.")

	wantText(t, "the first request", model.request(0), "mcp__nelson", "create_nelson_plot")
	wantText(t, "the workspace", model.result(0).Output, installation.Kind.Title())
	wantText(t, "the help", strings.ToLower(model.result(1).Output), "plot", "line")
	wantText(t, "the script's output", model.result(2).Output, "5050")
	plot := model.result(3)
	if strings.Contains(string(plot.RawData), "No viewer window") {
		t.Errorf("the plot's data is %s", plot.RawData)
	}

	caption, images := model.received(4)
	wantText(t, "the view", caption, plot.Image, "101")
	if len(images) != 1 {
		t.Fatalf("the model was shown %d images", len(images))
	}
	encoded := strings.NewReader(strings.TrimPrefix(images[0], "data:image/png;base64,"))
	seen, err := png.Decode(base64.NewDecoder(base64.StdEncoding, encoded))
	must(t, err)

	// Codex has gone by now.
	d.WaitForPNG(plot.Image)
	d.Until("the window to show the picture that the model saw", func() bool {
		_, shown := xtest.Locate(d.Screenshot(), seen)
		return shown
	})
}

func TestCodexOutlastsItsToolTimeOut(t *testing.T) {
	testenv.Long(t)
	codex := nodeFile(t, "node_modules/.bin/codex")
	t.Parallel()
	user := testenv.NewUser(t)
	// The run takes 4 times what Codex allows a call.
	model := startModel(t, responsesAPI, toolCall{"evaluate_nelson_code", map[string]string{"code": "disp('begun'); pause(20); plot(1:3); disp(6 * 7)"}})
	user.Write(t, "../.codex/config.toml", fmt.Sprintf(codexConfig+`
[mcp_servers.nelson]
command = %q
args = ["--reply-within=2s"]
tool_timeout_sec = 5
startup_timeout_sec = 60
required = true
default_tools_approval_mode = "approve"
`, model.URL, testenv.Binary(t, testenv.Full)))
	user.Env = append(user.Env, model.proxyVariables()...)
	run(t, user, codex, "exec", "--skip-git-repo-check", "Run the simulation.")

	waits := model.calls() - 1
	if result := model.result(waits); waits < 4 || !strings.Contains(result.Output, "42") || result.Image == "" {
		t.Errorf("after %d waits the model got %+v", waits, result)
	}
}
