package app_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"nelson-mcp/internal/library"
	"nelson-mcp/internal/testenv"
)

func TestOptionsReachTheServer(t *testing.T) {
	testenv.Long(t)
	type setup struct {
		Root      string `json:"workspace_root"`
		Folder    string `json:"working_folder"`
		Mode      string `json:"display_mode"`
		MaxOutput int    `json:"max_output_characters"`
		Execution bool   `json:"allow_execution"`
		Format    bool   `json:"allow_format"`
	}
	user := testenv.NewUser(t)
	spaced := filepath.Dir(user.Write(t, "my data é/readme.txt", ""))
	defaultRoot := user.Project
	if installation := testenv.AnyEngine(t); installation.Kind == library.Nelson {
		defaultRoot = installation.Root
	}
	for name, c := range map[string]struct {
		args, env []string
		want      setup
	}{
		"defaults": {want: setup{defaultRoot, user.Project, "adv-cli", 200000, true, true}},
		"flags": {
			args: []string{"serve", "--workspace-root", "my data é", "--nelson-display-mode=cli", "--max-output-characters=0", "--allow-execution=0", "--allow-format"},
			want: setup{spaced, spaced, "cli", 0, false, true},
		},
		"a flag wins over the environment": {
			args: []string{"--max-output-characters=5000", "--allow-execution=true"},
			env:  []string{"WORKSPACE_ROOT=.", "INITIAL_WORKING_FOLDER=" + spaced, "MAX_OUTPUT_CHARACTERS=7", "ALLOW_EXECUTION=false", "ALLOW_FORMAT=0"},
			want: setup{user.Project, spaced, "adv-cli", 5000, true, false},
		},
		"an entry for the built-in server": {
			args: []string{"--quiet", "--noipc", "--nouserstartup", "--nousermodules", "-e", `mcpserver('--workspace-root="my data é" --nelson-display-mode=gui --allow-format=false')`},
			want: setup{spaced, spaced, "gui", 200000, true, false},
		},
	} {
		t.Run(name, func(t *testing.T) {
			cmd := user.Command(t, testenv.Server, c.args...)
			for _, variable := range c.env {
				cmd.Env = append(cmd.Env, "NELSON_MCP_SERVER_"+variable)
			}
			var got setup
			if err := json.Unmarshal(testenv.Attach(t, cmd, nil).Must("get_nelson_workspace", nil).RawData, &got); err != nil || got != c.want {
				t.Errorf("got %+v, %v; want %+v", got, err, c.want)
			}
		})
	}
}

func TestBadOptionStopsTheStart(t *testing.T) {
	user := testenv.NewUser(t)
	user.Write(t, "file", "")
	for _, option := range []string{
		"nelson-display-mode=window", "workspace-root=missing", "initial-working-folder=missing", "max-output-characters=-1", "max-output-characters=many",
		"allow-execution=maybe", "log-level=loud", "log-folder=file/logs", "engine=matlab", "nelson-path=missing", "call-timeout=soon",
	} {
		name, value, _ := strings.Cut(option, "=")
		byFlag, byVariable := user.Command(t, testenv.Server, "--"+option), user.Command(t, testenv.Server, "serve")
		byVariable.Env = append(byVariable.Env, "NELSON_MCP_SERVER_"+strings.ToUpper(strings.ReplaceAll(name, "-", "_"))+"="+value)
		var stderr bytes.Buffer
		byFlag.Stderr, byVariable.Stderr = &stderr, &stderr
		for _, output := range []func() ([]byte, error){byFlag.Output, byVariable.Output} {
			stderr.Reset()
			if stdout, err := output(); err == nil || len(stdout) > 0 || !strings.Contains(stderr.String(), name) {
				t.Errorf("%s: %v, with %q on stdout and %q on stderr", option, err, stdout, &stderr)
			}
		}
	}
}

func TestServerWithNoEngine(t *testing.T) {
	user := testenv.NewUser(t)
	user.Env = append(user.Env, "PATH="+t.TempDir())
	client := user.Connect(t, testenv.Server, library.Engine(library.Auto))
	for _, tool := range []string{"evaluate_nelson_code", "create_nelson_plot", "get_nelson_version", "restart_nelson"} {
		client.Refused(tool, testenv.Args{"code": "1"}, "Install Nelson", "--nelson-path")
	}
	client.Must("check_nelson_code", testenv.Args{"script_path": user.Write(t, "fine.m", "x = 1;\n")})
}

func TestEngineStartsOnlyWhenNeededOrAsked(t *testing.T) {
	for _, eager := range []bool{false, true} {
		user := testenv.NewUser(t)
		client := user.Connect(t, testenv.Server, testenv.AnyEngine(t).Kind, "--initialize-nelson-on-startup="+strconv.FormatBool(eager), "--log-level=info", "--log-folder=my logs")
		if _, err := client.ListTools(t.Context(), nil); err != nil {
			t.Fatal(err)
		}
		client.Must("get_nelson_workspace", nil) // which waits for an engine that is starting
		logs, _ := filepath.Glob(filepath.Join(user.Project, "my logs", "*.log"))
		if len(logs) != 1 {
			t.Fatalf("the logs are %q", logs)
		}
		if log, err := os.ReadFile(logs[0]); err != nil || strings.Contains(string(log), "the engine has started") != eager {
			t.Errorf("eager is %v, and the log is %q, %v", eager, log, err)
		}
	}
}

func TestCallsSentAtOnceRunInOrder(t *testing.T) {
	testenv.Long(t)
	const calls = 200
	testenv.EachEngine(t, func(t *testing.T, installation library.Installation) {
		var requests strings.Builder
		for id := 1; id <= calls; id++ {
			code := "n = n + 1; fprintf('%d', n);"
			if id == 1 {
				code = "n = 0; " + code
			}
			fmt.Fprintf(&requests, `{"jsonrpc":"2.0","id":%d,"method":"tools/call","params":{"name":"evaluate_nelson_code","arguments":{"code":%q}}}`+"\n", id, code)
		}
		cmd := testenv.NewUser(t).Command(t, testenv.Server, "--engine="+string(installation.Kind), "--nelson-display-mode=gui")
		cmd.Stdin = strings.NewReader(requests.String())
		stdout, err := cmd.Output()
		if err != nil || bytes.Count(stdout, []byte("\n")) != calls {
			t.Fatalf("%v, with\n%s", err, stdout)
		}
		for line := range bytes.Lines(stdout) {
			var answer struct {
				ID     int
				Result struct{ StructuredContent struct{ Output string } }
			}
			if err := json.Unmarshal(line, &answer); err != nil || answer.Result.StructuredContent.Output != strconv.Itoa(answer.ID) {
				t.Fatalf("%v in %s", err, line)
			}
		}
	})
}

func TestDemoPrintsItsFigures(t *testing.T) {
	testenv.Long(t)
	testenv.EachEngine(t, func(t *testing.T, installation library.Installation) {
		stdout, err := testenv.NewUser(t).Command(t, testenv.Server, "demo", "--engine="+string(installation.Kind)).Output()
		lines := strings.Split(strings.TrimSpace(string(stdout)), "\n")
		if err != nil || len(lines) < 4 || !strings.Contains(lines[0], installation.Kind.Title()) {
			t.Fatalf("%v, with\n%s", err, stdout)
		}
		for _, path := range lines[1:] {
			if data, err := os.ReadFile(path); !bytes.HasPrefix(data, []byte("\x89PNG")) {
				t.Errorf("%s is no PNG: %v", path, err)
			}
		}
	})
}
