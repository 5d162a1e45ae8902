package testenv

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/journal"
	"nelson-mcp/internal/library"
)

// Build is a set of build tags.
type Build string

// The builds of the binary. Server is much the quicker to link.
const (
	Full   Build = ""
	Server Build = "nogui"
)

var (
	buildMu  sync.Mutex
	buildDir string
	built    = map[Build]string{}
)

// Main runs a package's tests, and removes the binaries that they built. Call it from TestMain.
func Main(m *testing.M) {
	defer func() { _ = os.RemoveAll(buildDir) }()
	m.Run()
}

// Binary builds nelson-mcp, once for all the tests of a package, and returns its path.
func Binary(t testing.TB, build Build) string {
	t.Helper()
	buildMu.Lock()
	defer buildMu.Unlock()
	if built[build] != "" {
		return built[build]
	}
	if buildDir == "" {
		var err error
		if buildDir, err = os.MkdirTemp("", "nelson-mcp-test-"); err != nil {
			t.Fatal(err)
		}
	}
	path := filepath.Join(buildDir, "bin"+string(build), "nelson-mcp")
	race := fmt.Sprintf("-race=%t", build == Server && raceDetectorIsOn())
	if output, err := exec.Command("go", "build", race, "-tags="+string(build), "-o", path, "nelson-mcp").CombinedOutput(); err != nil {
		t.Fatalf("go build: %v\n%s", err, output)
	}
	built[build] = path
	return path
}

func raceDetectorIsOn() bool {
	info, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

// User is a home directory and a project folder of a test's own.
type User struct {
	Home, Project string
	// Env is all that a process gets: by default HOME, PATH and LANG, as from Codex.
	Env []string
}

// NewUser returns a user who has stored nothing yet.
func NewUser(t testing.TB) *User {
	t.Helper()
	home, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	user := &User{Home: home, Project: filepath.Join(home, "project"), Env: []string{"HOME=" + home, "PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8"}}
	if raceDetectorIsOn() {
		user.Env = append(user.Env, "GORACE=halt_on_error=1 atexit_sleep_ms=0") // so that a race in the server fails the test
	}
	if err := os.Mkdir(user.Project, 0o700); err != nil {
		t.Fatal(err)
	}
	return user
}

// State is the user's state folder.
func (u *User) State() journal.State { return journal.StateIn(u.Home) }

// Write saves a file in the project, and returns its path.
func (u *User) Write(t testing.TB, name, text string) string {
	t.Helper()
	path := filepath.Join(u.Project, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// Command returns the binary, to be run by the user in the project.
func (u *User) Command(t testing.TB, build Build, args ...string) *exec.Cmd {
	t.Helper()
	cmd := exec.Command(Binary(t, build), args...)
	cmd.Dir, cmd.Env = u.Project, u.Env
	return cmd
}

// Client is a real MCP client of one server.
type Client struct {
	*sdk.ClientSession
	Process *os.Process
	t       testing.TB
}

// Connect starts a server on an engine, with the project as its root, until the end of the test.
func (u *User) Connect(t testing.TB, build Build, kind library.Engine, args ...string) *Client {
	t.Helper()
	cmd := u.Command(t, build, append([]string{"--engine=" + string(kind), "--workspace-root=."}, args...)...)
	cmd.Stderr = os.Stderr
	return Attach(t, cmd, nil)
}

// Attach starts any command as a server, until the end of the test.
func Attach(t testing.TB, cmd *exec.Cmd, options *sdk.ClientOptions) *Client {
	t.Helper()
	session, err := sdk.NewClient(&sdk.Implementation{Name: "apptest", Version: "1"}, options).Connect(t.Context(), &sdk.CommandTransport{Command: cmd}, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = session.Close() })
	return &Client{ClientSession: session, Process: cmd.Process, t: t}
}

// Args are a call's arguments, of any JSON type.
type Args = map[string]any

// Result is a tool's result. For a tool without structured content only Success, Text and Images are set.
type Result struct {
	Success         bool
	Output, Error   string
	Image           string
	Duration        float64
	OutputTruncated bool `json:"output_truncated"`
	ErrorTruncated  bool `json:"error_truncated"`
	Data            Data `json:"-"`
	// RawData is for the fields that Data lacks.
	RawData json.RawMessage `json:"data"`
	Text    string          `json:"-"`
	Images  [][]byte        `json:"-"`
}

// Data holds the fields that most tests look at.
type Data struct {
	Figures []struct {
		Path        string
		Description figure.Description
		Warnings    []figure.Warning
	}
	Location *struct {
		File string
		Line int
	}
	Running      bool
	Notices      []string
	Compat       struct{ Supplied, Corrected, Mends []string }
	UserFeedback []figure.Note `json:"user_feedback"`
}

// Try calls a tool. It may be used from any goroutine.
func (c *Client) Try(ctx context.Context, tool string, args Args) (Result, error) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	answer, err := c.CallTool(ctx, &sdk.CallToolParams{Name: tool, Arguments: args})
	if err != nil {
		return Result{}, err
	}
	result := Result{Success: !answer.IsError}
	for _, block := range answer.Content {
		switch block := block.(type) {
		case *sdk.TextContent:
			result.Text += block.Text
		case *sdk.ImageContent:
			result.Images = append(result.Images, block.Data)
		}
	}
	if answer.StructuredContent == nil {
		return result, nil
	}
	if err := json.Unmarshal([]byte(result.Text), &result); err != nil {
		return result, err
	}
	if result.Success == answer.IsError {
		return result, fmt.Errorf("isError is %v in %s", answer.IsError, result.Text)
	}
	return result, json.Unmarshal(result.RawData, &result.Data)
}

// Call calls a tool, and fails the test only on an error of the protocol.
func (c *Client) Call(tool string, args Args) Result {
	c.t.Helper()
	result, err := c.Try(context.Background(), tool, args)
	if err != nil {
		c.t.Fatalf("%s %v: %v", tool, args, err)
	}
	return result
}

// Must calls a tool that has to succeed.
func (c *Client) Must(tool string, args Args) Result {
	c.t.Helper()
	result := c.Call(tool, args)
	if !result.Success {
		c.t.Fatalf("%s %v failed: %s", tool, args, result.Text)
	}
	return result
}

// Refused calls a tool that has to fail, with an error that holds each of the fragments.
func (c *Client) Refused(tool string, args Args, fragments ...string) Result {
	c.t.Helper()
	result := c.Call(tool, args)
	message := result.Error
	if result.RawData == nil {
		message = result.Text
	}
	for _, fragment := range fragments {
		if !strings.Contains(message, fragment) {
			c.t.Errorf("%s %v: want an error with %q, got %s", tool, args, fragment, result.Text)
		}
	}
	if result.Success {
		c.t.Errorf("%s %v succeeded: %s", tool, args, result.Text)
	}
	return result
}

// Eval evaluates code that has to succeed, and returns its output without the space around it.
func (c *Client) Eval(code string) string {
	c.t.Helper()
	return strings.TrimSpace(c.Must("evaluate_nelson_code", Args{"code": code}).Output)
}

// Plot runs plot code that has to succeed.
func (c *Client) Plot(code string) Result {
	c.t.Helper()
	return c.Must("create_nelson_plot", Args{"code": code})
}

// Eventually fails the test unless condition comes true within a generous time.
func Eventually(t testing.TB, what string, condition func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !condition(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}
