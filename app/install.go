package app

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"nelson-mcp/app/internal/install"
	"nelson-mcp/internal/config"
	"nelson-mcp/internal/library"
)

const autostart = "autostart"

// installTarget is what install and uninstall have in common.
type installTarget struct {
	Client string `arg:"" enum:"codex,claude-code,claude-desktop,vscode,gemini,opencode,json,autostart,nelson" help:"codex, claude-code, claude-desktop, vscode, gemini or opencode; json for any client that reads mcpServers; autostart, to start the viewer at login; or nelson, to give your own Nelson the supplied functions."`
	Config string `type:"path" placeholder:"FILE" help:"The client's config file, in place of its usual one."`
	Print  bool   `help:"Show the change, and make none."`
}

func (t installTarget) refuseStrayFlags(console *kong.Context) error {
	for _, given := range console.Path {
		if t.Client == autostart && given.Flag != nil && given.Flag.Name != "print" {
			return fmt.Errorf("--%s is for a client, and means nothing to %s", given.Flag.Name, autostart)
		}
	}
	return nil
}

type installCommand struct {
	installTarget
	config.Options `group:"Server options to put in the entry:"`
}

// entryDefaults replace the server's own defaults, and are always in an entry.
var entryDefaults = map[string]string{"nelson-display-mode": string(config.Window), "workspace-root": "."}

// BeforeReset is kong's hook. It runs before defaults are applied or shown.
func (c *installCommand) BeforeReset(console *kong.Context) error {
	for _, flag := range console.Flags() {
		if value, ok := entryDefaults[flag.Name]; ok {
			flag.Default = value
		}
	}
	return nil
}

func (c *installCommand) Run(console *kong.Context) error {
	if c.Client == ownNelson {
		return c.changeOwnNelson(console, c.NelsonPath, true)
	}
	if err := c.refuseStrayFlags(console); err != nil {
		return err
	}
	self, err := lastingExecutable()
	if err != nil {
		return err
	}
	if c.Client == autostart {
		return c.startAtLogin(console, self)
	}
	client, err := install.Find(c.Client, c.Config)
	if err != nil {
		return err
	}
	if !client.HasProject {
		if err := c.fillInForDesktopApp(console, client); err != nil {
			return err
		}
	}
	if err := c.anchorPaths(); err != nil {
		return err
	}
	if _, err := library.Discover(c.Engine, c.NelsonPath); errors.Is(err, library.ErrNotInstalled) {
		note(console, err.Error())
	} else if err != nil {
		return err
	}
	entry := install.Entry{Command: self, Args: c.serverArgs(console), Timeout: c.longestReply().Seconds()}
	if client.Config == "" {
		snippet, err := client.Snippet(entry)
		if err == nil {
			_, err = io.WriteString(console.Stdout, snippet)
		}
		return err
	}
	change, err := client.Install(entry)
	if err != nil {
		return err
	}
	return c.carryOut(console, change, fmt.Sprintf("Restart %s to use the server %q.", client.Title, install.ServerName))
}

// longestReply is how long a client should wait, so that the server is always the first to give up.
func (c *installCommand) longestReply() time.Duration {
	const margin = time.Minute // for the interrupt, and the capture of figures
	limit := cmp.Or(c.CallTimeout, 24*time.Hour)
	if c.ReplyWithin != nil {
		limit = max(limit, *c.ReplyWithin)
	}
	return limit + margin
}

func (c *installCommand) startAtLogin(console *kong.Context, self string) error {
	if _, err := findDisplay(); err != nil {
		note(console, "the viewer could not open now: "+err.Error())
	}
	change, err := install.StartAtLogin([]string{self, "viewer", "--hidden"})
	if err != nil {
		return err
	}
	return c.carryOut(console, change, "The viewer will start when you log in.")
}

var goBuildFolder = regexp.MustCompile(`/go-build\d*/`)

// lastingExecutable is our path, unless it will be gone when a client needs it.
func lastingExecutable() (string, error) {
	self, err := os.Executable()
	if err == nil && goBuildFolder.MatchString(filepath.ToSlash(self)) {
		err = errors.New("`go run` keeps no program for a client to start; use `go install .` and then `nelson-mcp install`")
	}
	return self, err
}

// fillInForDesktopApp supplies what a client lacks that is not started from a
// shell: the user's folder and the user's PATH.
func (c *installCommand) fillInForDesktopApp(console *kong.Context, client install.Client) error {
	if c.WorkspaceRoot == "." && !isGiven(console, "workspace-root") {
		if !stdinIsClient() {
			_, _ = fmt.Fprintf(console.Stderr, "Which folder may %s work in? ", client.Title) // unseen, it goes unanswered
		}
		answer, _ := bufio.NewReader(io.LimitReader(os.Stdin, 4096)).ReadString('\n')
		// Terminals quote a folder that is dragged in.
		if c.WorkspaceRoot = strings.Trim(strings.TrimSpace(answer), `"'`); c.WorkspaceRoot == "" {
			return fmt.Errorf("%s has no project folder; name one with --workspace-root=FOLDER", client.Title)
		}
	}
	if c.WorkspaceRoot == "." {
		c.WorkspaceRoot = kong.ExpandPath(".")
	}
	if onPath, err := exec.LookPath("nelson-adv-cli"); err == nil && c.NelsonPath == "" {
		c.NelsonPath = onPath
	}
	return nil
}

// anchorPaths makes paths absolute, since the client will start elsewhere.
func (c *installCommand) anchorPaths() error {
	for _, path := range []*string{&c.WorkspaceRoot, &c.NelsonPath, &c.LogFolder} {
		if !slices.Contains([]string{"", ".", config.EngineRoot}, *path) {
			*path = kong.ExpandPath(*path)
		}
	}
	if info, err := os.Stat(c.WorkspaceRoot); c.WorkspaceRoot != config.EngineRoot && (err != nil || !info.IsDir()) {
		return fmt.Errorf("the workspace root %s is not a folder; create it, or name another with --workspace-root", c.WorkspaceRoot)
	}
	return nil
}

// serverArgs spells out the options that are not at the server's defaults.
func (c *installCommand) serverArgs(console *kong.Context) []string {
	var args []string
	for _, flag := range console.Flags() {
		_, always := entryDefaults[flag.Name]
		isServerOption := flag.Group != nil
		if isServerOption && (always || isGiven(console, flag.Name) || !flag.HasDefault && !flag.Target.IsZero()) {
			args = append(args, fmt.Sprintf("--%s=%v", flag.Name, reflect.Indirect(flag.Target)))
		}
	}
	return args
}

// isGiven counts environment variables too, which a client would not pass on.
func isGiven(console *kong.Context, name string) bool {
	onCommandLine := slices.ContainsFunc(console.Path, func(p *kong.Path) bool { return p.Flag != nil && p.Flag.Name == name })
	return onCommandLine || slices.ContainsFunc(console.Flags(), func(f *kong.Flag) bool {
		return f.Name == name && len(f.Envs) > 0 && os.Getenv(f.Envs[0]) != ""
	})
}

type uninstallCommand struct {
	installTarget
	NelsonPath string `env:"NELSON_MCP_SERVER_NELSON_PATH" placeholder:"PATH" help:"For nelson: its executable, or its installation's folder."`
}

func (c *uninstallCommand) Run(console *kong.Context) error {
	if c.Client == ownNelson {
		return c.changeOwnNelson(console, c.NelsonPath, false)
	}
	if err := c.refuseStrayFlags(console); err != nil {
		return err
	}
	if c.Client == autostart {
		change, err := install.DoNotStartAtLogin()
		if err != nil {
			return err
		}
		return c.carryOut(console, change, "The viewer will not start when you log in.")
	}
	client, err := install.Find(c.Client, c.Config)
	if err != nil {
		return err
	}
	if client.Config == "" {
		return errors.New("name the client's file with --config=FILE")
	}
	change, err := client.Uninstall()
	if err != nil {
		return err
	}
	return c.carryOut(console, change, fmt.Sprintf("The server %q is gone from %s.", install.ServerName, client.Title))
}

// carryOut makes or shows a change, and then says what comes of it.
func (t installTarget) carryOut(console *kong.Context, change install.Change, outcome string) error {
	var report string
	switch {
	case !change.Needed():
		report = fmt.Sprintf("Nothing to change in %s.\n", change.Place)
	case t.Print && change.Preview == "":
		report = fmt.Sprintf("Would remove the entry from %s.\n", change.Place)
	case t.Print:
		report = fmt.Sprintf("Would put this in %s:\n", change.Place)
	default:
		backup, err := change.Apply()
		if err != nil {
			return err
		}
		report = fmt.Sprintf("Changed %s.\n", change.Place)
		if change.Replaces != "" {
			report += fmt.Sprintf("The entry used to start: %s\n", change.Replaces)
		}
		if backup != "" {
			report += fmt.Sprintf("The file's backup is %s.\n", backup)
		}
		report += outcome + "\n"
	}
	if t.Print && change.Preview != "" {
		report += "\n" + change.Preview
	}
	_, err := io.WriteString(console.Stdout, report)
	return err
}
