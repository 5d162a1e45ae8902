// Package install registers the server with MCP clients, and the viewer with
// the desktop's list of programs to start at login.
package install

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

// ServerName is the name of our entry in a client's config.
const ServerName = "nelson"

// An Entry tells a client how to start the server.
type Entry struct {
	Command string   `json:"command" toml:"command"`
	Args    []string `json:"args" toml:"args"`
	// Forward names the environment variables that Codex passes on.
	Forward []string `json:"-" toml:"env_vars,omitempty"`
	// Timeout is the number of seconds for which Codex waits for a tool.
	Timeout float64 `json:"-" toml:"tool_timeout_sec,omitempty"`
	// URL is set for a remote server, which is never ours.
	URL string `json:"url,omitempty" toml:"url,omitempty"`
}

// String is the entry's command line, for people to read.
func (e Entry) String() string {
	return strings.Join(append([]string{e.Command}, e.Args...), " ")
}

// A format edits one kind of config file in place, and keeps all the rest of its text.
type format interface {
	// lookup returns nil if there is no entry, and an error if text does not parse.
	lookup(text string) (*Entry, error)
	// set keeps the settings that the user added to the entry.
	set(text string, entry Entry) (string, error)
	remove(text string) (string, error)
}

// A Client is a program that starts MCP servers.
type Client struct {
	// Name is the client's name on our command line.
	Name  string
	Title string
	// Config is the file that lists its servers.
	Config string
	// HasProject says that it starts servers in the folder that the user works in.
	HasProject bool

	format format
	// variables matches what the client replaces in an entry's text. None of them has an escape for it.
	variables *regexp.Regexp
	// program is the client's own command for editing Config, if one can do the job.
	program string
}

// Clients lists the clients whose config is in a known place.
func Clients() ([]Client, error) {
	home, err := os.UserHomeDir()
	if err != nil {
		return nil, err
	}
	settings, err := os.UserConfigDir()
	if err != nil {
		return nil, err
	}
	return []Client{
		{
			// `codex mcp add` cannot forward variables, so we edit the file.
			Name: "codex", Title: "Codex", HasProject: true, format: tomlFormat{},
			Config: filepath.Join(cmp.Or(os.Getenv("CODEX_HOME"), filepath.Join(home, ".codex")), "config.toml"),
		},
		{
			Name: "claude-code", Title: "Claude Code", HasProject: true, format: plainJSON, program: "claude", variables: bracedVariable,
			Config: filepath.Join(cmp.Or(os.Getenv("CLAUDE_CONFIG_DIR"), home), ".claude.json"),
		},
		{
			Name: "claude-desktop", Title: "Claude Desktop", format: plainJSON,
			Config: filepath.Join(claudeDesktopFolder(settings), "claude_desktop_config.json"),
		},
		{
			Name: "vscode", Title: "VS Code", HasProject: true, format: jsonFormat{servers: "servers", kind: "stdio"}, variables: bracedVariable,
			Config: filepath.Join(settings, "Code", "User", "mcp.json"),
		},
		{
			Name: "gemini", Title: "Gemini CLI", HasProject: true, format: commentedJSON, variables: regexp.MustCompile(`\$(\w+|\{[^}]+\})`),
			Config: filepath.Join(cmp.Or(os.Getenv("GEMINI_CLI_HOME"), home), ".gemini", "settings.json"),
		},
		{
			Name: "opencode", Title: "opencode", HasProject: true, format: jsonFormat{servers: "mcp", kind: "local", oneList: true},
			variables: regexp.MustCompile(`\{(env|file):[^}]+\}`), Config: opencodeConfig(home),
		},
	}, nil
}

var bracedVariable = regexp.MustCompile(`\$\{[^}]+\}`)

// opencodeConfig is under .config on every system. Of its two names, opencode lets the one with comments win.
func opencodeConfig(home string) string {
	plain := filepath.Join(cmp.Or(os.Getenv("XDG_CONFIG_HOME"), filepath.Join(home, ".config")), "opencode", "opencode.json")
	if _, err := os.Stat(plain + "c"); err == nil {
		return plain + "c"
	}
	return plain
}

func claudeDesktopFolder(settings string) string {
	if runtime.GOOS == "windows" {
		// An MSIX install sees a private copy of the roaming folder.
		private := filepath.Join(os.Getenv("LOCALAPPDATA"), "Packages", "Claude_*", "LocalCache", "Roaming", "Claude")
		if found, _ := filepath.Glob(private); len(found) == 1 {
			return found[0]
		}
	}
	return filepath.Join(settings, "Claude")
}

// Find returns the client of that name. The name "json" stands for any client
// that reads an mcpServers object. A config that is not empty replaces the
// client's usual file.
func Find(name, config string) (Client, error) {
	clients, err := Clients()
	if err != nil {
		return Client{}, err
	}
	clients = append(clients, Client{Name: "json", Title: "your client", HasProject: true, format: commentedJSON})
	i := slices.IndexFunc(clients, func(c Client) bool { return c.Name == name })
	if i < 0 {
		return Client{}, fmt.Errorf("unknown client %q", name)
	}
	client := clients[i]
	if config != "" {
		client.Config, client.program = config, ""
	}
	return client, nil
}

// Snippet is a config that holds entry alone.
func (c Client) Snippet(entry Entry) (string, error) {
	return c.format.set("", entry)
}

// Registered returns the client's entry for the server, or nil.
func (c Client) Registered() (*Entry, error) {
	_, entry, err := c.read()
	if entry != nil && entry.URL != "" {
		return nil, nil
	}
	return entry, err
}

func (c Client) read() (document, *Entry, error) {
	doc, err := readDocument(c.Config)
	if err != nil {
		return doc, nil, err
	}
	entry, err := c.format.lookup(doc.text)
	if err != nil {
		return doc, nil, fmt.Errorf("%s does not parse, and was left alone; mend it and try again: %w", c.Config, err)
	}
	return doc, entry, nil
}

// Install plans to make entry the client's entry for the server.
func (c Client) Install(entry Entry) (Change, error) {
	doc, old, err := c.read()
	if err != nil {
		return Change{}, err
	}
	if old != nil && old.URL != "" {
		return Change{}, fmt.Errorf("%s already has a remote server named %q; rename it and try again", c.Config, ServerName)
	}
	if c.variables != nil && c.variables.MatchString(entry.String()) {
		return Change{}, fmt.Errorf("%s would take %q in a path for a variable; rename that folder, or use another", c.Title, c.variables.FindString(entry.String()))
	}
	snippet, err := c.Snippet(entry)
	if err != nil {
		return Change{}, err
	}
	text, err := c.format.set(doc.text, entry)
	if err != nil {
		return Change{}, fmt.Errorf("%s was left alone: %w; put these settings there by hand:\n\n%s", c.Config, err, snippet)
	}
	change := c.change(doc, text, old != nil)
	change.Preview = snippet
	if old != nil && old.Command != "" && old.String() != entry.String() {
		change.Replaces = old.String()
	}
	return change, nil
}

// Uninstall plans to remove the client's entry for the server.
func (c Client) Uninstall() (Change, error) {
	doc, old, err := c.read()
	if err != nil || old == nil || old.URL != "" {
		return Change{Place: c.Config}, err
	}
	text, err := c.format.remove(doc.text)
	if err != nil {
		return Change{}, fmt.Errorf("%s was left alone: %w; remove the server %q by hand", c.Config, err, ServerName)
	}
	return c.change(doc, text, true), nil
}

func (c Client) change(doc document, text string, wasRegistered bool) Change {
	if text == doc.text {
		return Change{Place: c.Config}
	}
	return Change{Place: c.Config, apply: func() (string, error) {
		backup, err := doc.backUp()
		if err != nil {
			return "", err
		}
		if claude, ok := findClaude(c.program); ok {
			err = claude.update(text, wasRegistered)
		} else {
			err = doc.write(text)
		}
		if err != nil && backup != "" {
			err = errors.Join(err, fmt.Errorf("the file as it was is in %s", backup))
		}
		return backup, err
	}}
}

// A Change is an edit that has been worked out and not yet made.
type Change struct {
	// Place is the file or registry key that it edits.
	Place string
	// Preview is the text that it puts there, if any.
	Preview string
	// Replaces is the command line that it overwrites, if any.
	Replaces string

	apply func() (backup string, err error)
}

// Needed is false where things already stand as they should.
func (c Change) Needed() bool { return c.apply != nil }

// Apply makes a change that is needed. It returns the path of the backup, if it made one.
func (c Change) Apply() (backup string, err error) {
	return c.apply()
}
