package install

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"
	"pgregory.net/rapid"
)

var ourEntry = Entry{Command: "/opt/my tools/nelson-mcp", Args: []string{"--nelson-display-mode=gui", "--workspace-root=."}, Timeout: 660}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func clientWith(t *testing.T, name, config string) Client {
	t.Helper()
	client, err := Find(name, filepath.Join(t.TempDir(), "my cönfig"))
	must(t, err)
	must(t, os.WriteFile(client.Config, []byte(config), 0o644))
	return client
}

func wantFile(t *testing.T, path, want string) {
	t.Helper()
	got, err := os.ReadFile(path)
	must(t, err)
	if diff := cmp.Diff(want, string(got)); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", path, diff)
	}
}

// applyOnce applies a plan, checks that a second has nothing to do, and returns the backup.
func applyOnce(t *testing.T, plan func() (Change, error)) string {
	t.Helper()
	change, err := plan()
	must(t, err)
	if !change.Needed() {
		t.Fatal("the first run has nothing to do")
	}
	backup, err := change.Apply()
	must(t, err)
	again, err := plan()
	must(t, err)
	if again.Needed() {
		t.Fatal("a second run would change the file again")
	}
	return backup
}

func installer(client Client) func() (Change, error) {
	return func() (Change, error) { return client.Install(ourEntry) }
}

func TestEditsKeepTheRestOfTheFile(t *testing.T) {
	savedAs := map[string]func(string) string{
		"plain":   func(text string) string { return text },
		"Windows": func(text string) string { return byteOrderMark + strings.ReplaceAll(text, "\n", "\r\n") },
	}
	for _, clientName := range []string{"codex", "json", "vscode", "opencode"} {
		archive, err := txtar.ParseFile(filepath.Join("testdata", clientName+".txtar"))
		must(t, err)
		files := map[string]string{}
		for _, file := range archive.Files {
			files[file.Name] = string(file.Data)
		}
		for name, before := range files {
			uninstalled, differs := files[name+"/uninstalled"]
			if !differs {
				uninstalled = before
			}
			for style, save := range savedAs {
				if strings.Contains(name, "/") || before == "" && style != "plain" {
					continue
				}
				t.Run(clientName+"/"+name+"/"+style, func(t *testing.T) {
					client := clientWith(t, clientName, save(before))
					first := applyOnce(t, installer(client))
					wantFile(t, client.Config, save(files[name+"/installed"]))
					second := applyOnce(t, client.Uninstall)
					wantFile(t, client.Config, save(uninstalled))
					wantFile(t, second, save(files[name+"/installed"]))
					if before != "" {
						wantFile(t, first, save(before))
					}
				})
			}
		}
	}
}

func TestConfigsThatCannotBeEditedAreLeftAlone(t *testing.T) {
	for _, test := range []struct{ client, config, message string }{
		{"codex", "model = 'm'\n[broken\n", "line 2"},
		{"codex", "[a]\n[a]\n", "does not parse"},
		{"codex", "mcp_servers = 3\n", "does not parse"},
		{"codex", "mcp_servers = { other = { command = 'x' } }\n", "by hand:\n\n[mcp_servers.nelson]"},
		{"codex", "[mcp_servers]\nnelson = { command = 'x' }\n", "inline tables"},
		{"codex", "[mcp_servers.nelson]\nurl = 'http://localhost:1'\n", "remote server"},
		{"codex", "[mcp_servers.nelson]\nargs = 'one'\n", "lists of strings"},
		{"codex", "# caf\xe9\n", "not UTF-8"},
		{"codex", "a = " + strings.Repeat("[", 20<<20), "does not parse"},
		{"json", "\xff\xfe{\x00}\x00", "not UTF-8"},
		{"json", "{\n\"a\": }", "line 2"},
		{"claude-code", "{\n\"a\": 1,\n}", "line 3"},
		{"claude-desktop", "// mine\n{}", "neither comments"},
		{"gemini", `{"mcpServers": {"nelson": {"httpUrl": "http://localhost:1"}}}`, "remote server"},
		{"opencode", `{"mcp": {"nelson": {"type": "remote", "url": "http://localhost:1"}}}`, "remote server"},
		{"opencode", `{"mcp": {"nelson": {"command": "one"}}}`, `in the server "nelson"`},
		{"json", "[]", "not a JSON object"},
		{"json", `{"mcpServers": []}`, "mcpServers is not an object"},
		{"json", `{"mcpServers": {"nelson": "x"}}`, `in the server "nelson"`},
		{"json", strings.Repeat("[", 20<<20), "nests more than"},
	} {
		client := clientWith(t, test.client, test.config)
		_, err := client.Install(ourEntry)
		if err == nil || !strings.Contains(err.Error(), test.message) || !strings.Contains(err.Error(), client.Config) {
			t.Errorf("%.40q: got %v; want the path and %q", test.config, err, test.message)
		}
		wantFile(t, client.Config, test.config)
	}
}

func TestRemoteServerOfTheSameNameIsNotOurs(t *testing.T) {
	client := clientWith(t, "json", `{"mcpServers": {"nelson": {"type": "http", "url": "http://localhost:1"}}}`)
	entry, err := client.Registered()
	must(t, err)
	change, err := client.Uninstall()
	must(t, err)
	if entry != nil || change.Needed() {
		t.Errorf("registered as %v; uninstall would remove it: %t", entry, change.Needed())
	}
}

func TestAnyTextStaysText(t *testing.T) {
	for _, f := range []format{tomlFormat{}, commentedJSON, jsonFormat{servers: "mcp", oneList: true}} {
		for seed := range 300 {
			words := rapid.SliceOfN(rapid.StringOf(rapid.RuneFrom([]rune("a é'\"\\\n\r\t\x00\x7f#[]{}=,/*$😀"))), 2, 4).Example(seed)
			want := Entry{Command: "/" + words[0], Args: words[1:]}
			text, err := f.set("", want)
			must(t, err)
			got, err := f.lookup(text)
			must(t, err)
			if got == nil || got.Command != want.Command || !slices.Equal(got.Args, want.Args) {
				t.Fatalf("%q came back as %q from:\n%s", want, got, text)
			}
		}
	}
}

func TestLastLineMayLackItsEnd(t *testing.T) {
	for _, config := range []string{"# comment", "[mcp_servers.nelson]", "[mcp_servers.nelson]\ncommand = 'x'"} {
		client := clientWith(t, "codex", config)
		applyOnce(t, installer(client))
		applyOnce(t, client.Uninstall)
	}
}

func TestAPathThatAClientWouldExpandIsRefused(t *testing.T) {
	for name, variable := range map[string]string{"claude-code": "${x}", "vscode": "${x}", "gemini": "$x", "opencode": "{env:x}"} {
		_, err := clientWith(t, name, "").Install(Entry{Command: "/bin/nelson-mcp", Args: []string{"--workspace-root=/a/" + variable + "/b"}})
		if err == nil || !strings.Contains(err.Error(), variable) {
			t.Errorf("%s: got %v; want a refusal of %s", name, err, variable)
		}
	}
}

func TestCodexWaitsAtLeastAsLongAsTheServer(t *testing.T) {
	for before, want := range map[string]float64{"30": 660, "30.5": 660, "900": 900} {
		client := clientWith(t, "codex", "[mcp_servers.nelson]\ntool_timeout_sec = "+before+"\n")
		applyOnce(t, installer(client))
		if entry, err := client.Registered(); err != nil || entry.Timeout != want {
			t.Errorf("%s became %+v, %v; want %g", before, entry, err, want)
		}
	}
}
