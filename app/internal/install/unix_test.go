//go:build unix

package install

import (
	"encoding/xml"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func newHome(t *testing.T) string {
	t.Helper()
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("PATH", home)
	for _, name := range []string{"XDG_CONFIG_HOME", "CODEX_HOME", "CLAUDE_CONFIG_DIR"} {
		t.Setenv(name, "")
	}
	return home
}

func TestEveryClientInstallsInANewHome(t *testing.T) {
	home := newHome(t)
	clients, err := Clients()
	must(t, err)
	for _, client := range clients {
		if backup := applyOnce(t, installer(client)); backup != "" || !strings.HasPrefix(client.Config, home) {
			t.Errorf("wrote %s, with the backup %q", client.Config, backup)
		}
		if entry, err := client.Registered(); err != nil || entry == nil || entry.Command != ourEntry.Command {
			t.Errorf("%s has %v, %v", client.Name, entry, err)
		}
	}
}

func TestLinkedConfigStaysALinkAndItsBackupIsPrivate(t *testing.T) {
	target := clientWith(t, "codex", "model = 'm'\n")
	linked, err := Find("codex", filepath.Join(t.TempDir(), "link"))
	must(t, err)
	must(t, os.Symlink(target.Config, linked.Config))
	backup, err := os.Stat(applyOnce(t, installer(linked)))
	must(t, err)
	if entry, err := target.Registered(); entry == nil || backup.Mode().Perm() != 0o600 {
		t.Errorf("the link's target has %v, %v, and the backup's mode is %v", entry, err, backup.Mode())
	}
}

func TestClaudeCodeIsChangedThroughItsOwnCommand(t *testing.T) {
	home := newHome(t)
	client, err := Find("claude-code", "")
	must(t, err)
	const config = `{"mcpServers": {"nelson": {"command": "old", "args": [], "env": {"A": "b"}}}}`
	must(t, os.WriteFile(client.Config, []byte(config), 0o600))
	change, err := client.Install(ourEntry)
	must(t, err)

	claude := filepath.Join(home, "claude")
	must(t, os.WriteFile(claude, []byte("#!/bin/sh\necho \"$*\" >>\"$HOME/calls\"\n"), 0o755))
	_, err = change.Apply()
	must(t, err)
	wantFile(t, client.Config, config)
	wantFile(t, filepath.Join(home, "calls"), `mcp remove --scope user nelson
mcp add-json --scope user nelson {"command":"/opt/my tools/nelson-mcp","args":["--nelson-display-mode=gui","--workspace-root=."],"env":{"A":"b"}}
`)

	must(t, os.WriteFile(claude, []byte("#!/bin/sh\necho blocked by policy; exit 1\n"), 0o755))
	if backup, err := change.Apply(); err == nil || !strings.Contains(err.Error(), "blocked by policy") || !strings.Contains(err.Error(), backup) {
		t.Errorf("got %v; want Claude Code's message and the backup", err)
	}
}

func TestStartAtLogin(t *testing.T) {
	if runtime.GOOS == "darwin" {
		t.Skip("SKIPPED: desktop entries are not used on macOS")
	}
	item := filepath.Join(newHome(t), ".config", "autostart", "nelson-mcp.desktop")
	applyOnce(t, func() (Change, error) { return StartAtLogin([]string{"/a b/100%/$x\"\\\nHidden=true", "viewer"}) })
	wantFile(t, item, `[Desktop Entry]
Type=Application
Name=Nelson MCP
Icon=nelson-mcp
Exec="/a b/100%%/\\$x\\"\\\\\nHidden=true" "viewer"
`)
	applyOnce(t, DoNotStartAtLogin)
	if _, err := os.Stat(item); err == nil {
		t.Error("the item is still there")
	}
}

func TestLaunchAgentKeepsItsArguments(t *testing.T) {
	want := []string{"/Users/zoë/R&D <new>/nelson-mcp", "viewer"}
	var plist struct {
		Arguments []string `xml:"dict>array>string"`
	}
	must(t, xml.Unmarshal([]byte(launchAgent(want)), &plist))
	if !slices.Equal(plist.Arguments, want) {
		t.Errorf("got %q, want %q", plist.Arguments, want)
	}
}
