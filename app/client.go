package app

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"nelson-mcp/internal/library"
)

// engineFlags are the server's options that choose the engine, for the commands that start a server.
type engineFlags struct {
	Engine     library.Choice `env:"NELSON_MCP_SERVER_ENGINE" enum:"auto,nelson,octave" default:"auto" help:"nelson, octave, or auto for Nelson where it is found."`
	NelsonPath string         `env:"NELSON_MCP_SERVER_NELSON_PATH" placeholder:"PATH" help:"Nelson's executable, or its installation's folder."`
}

// client is a real MCP client of a child server.
type client struct{ *sdk.ClientSession }

// toolResult is the part of a result that the commands read.
type toolResult struct {
	Success bool   `json:"success"`
	Output  string `json:"output"`
	Error   string `json:"error"`
	Image   string `json:"image"`
	Data    struct {
		Notices []string `json:"notices"`
	} `json:"data"`
}

// connect starts a server with further options, and introduces itself by name.
func (f engineFlags) connect(ctx context.Context, name string, v version, options ...string) (client, error) {
	self, err := os.Executable()
	if err != nil {
		return client{}, err
	}
	server := exec.Command(self, append([]string{"serve", "--engine=" + string(f.Engine), "--nelson-path=" + f.NelsonPath}, options...)...)
	server.Stderr = os.Stderr
	session, err := sdk.NewClient(&sdk.Implementation{Name: name, Version: string(v)}, nil).Connect(ctx, &sdk.CommandTransport{Command: server}, nil)
	if err != nil {
		return client{}, fmt.Errorf("the server did not start: %w", err)
	}
	return client{session}, nil
}

// call uses a tool. A result that is no success is an error too.
func (c client) call(ctx context.Context, tool string, arguments map[string]string) (toolResult, error) {
	var result toolResult
	answer, err := c.CallTool(ctx, &sdk.CallToolParams{Name: tool, Arguments: arguments})
	if err != nil {
		return result, err
	}
	structured, err := json.Marshal(answer.StructuredContent)
	if err == nil {
		err = json.Unmarshal(structured, &result)
	}
	if err == nil && !result.Success {
		err = errors.New(result.Error)
	}
	return result, err
}

// makeFolder creates a temporary folder that the engine can reach.
func (f engineFlags) makeFolder() (string, error) {
	installation, _ := library.Discover(f.Engine, f.NelsonPath) // the server says what is wrong
	return installation.MakeScratch()
}
