package mcp

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"nelson-mcp/internal/engine"
	"nelson-mcp/internal/workspace"
)

// effect is what a tool does to the world. Policy and annotations follow from it.
type effect int

const (
	reads effect = iota
	executes
	edits
	writes
	restarts
)

// tool declares a tool whose arguments are In and whose result's data is Data.
// A field of In is required unless it is omitempty, and its jsonschema tag describes it.
type tool[In, Data any] struct {
	name, title, description string
	effect                   effect
	// usesEngine tools run one at a time, in order of arrival.
	usesEngine bool
	// unstructured tools answer in plain text and images, which every client shows to its model.
	unstructured bool
	// run may return a reply beside an error, to keep the output and data of a failure.
	run func(context.Context, *call, In) (reply[Data], error)
}

// declaration is a tool without its types and its work.
type declaration struct {
	name, title, description string
	effect                   effect
	usesEngine, unstructured bool
}

func addTool[In, Data any](s *server, t tool[In, Data]) {
	declared := declaration{t.name, t.title, t.description, t.effect, t.usesEngine, t.unstructured}
	addResultTool[In, Data](s, declared, func(ctx context.Context, c *call, in In) result {
		work := func(ctx context.Context) result {
			answer, err := t.run(ctx, c, in)
			return conclude(c, answer, err)
		}
		if !t.usesEngine {
			return work(ctx)
		}
		if err := c.awaitTurn(ctx, t.effect == restarts); err != nil {
			return conclude(c, reply[Data]{}, err)
		}
		return c.runJob(ctx, work)
	})
}

// addResultTool adds a tool that sees to the end of its own call, since it may return another's result.
func addResultTool[In, Data any](s *server, t declaration, run func(context.Context, *call, In) result) {
	input := schemaOf[In]()
	declared := &sdk.Tool{Name: t.name, Title: t.title, Description: t.description, InputSchema: input, Annotations: t.effect.annotations()}
	if !t.unstructured {
		declared.OutputSchema = resultSchema(schemaOf[Data]())
	}
	s.ordered[t.name] = t.usesEngine
	s.sdk.AddTool(declared, func(ctx context.Context, request *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
		c := s.newCall(ctx, request)
		var in In
		err := s.permit(t.effect)
		if err == nil {
			err = decodeArguments(request.Params.Arguments, input, &in)
		}
		// A tool that runs code starts its call itself, once it has the code to journal.
		if t.effect != executes {
			c.start("", false)
		}
		if err != nil {
			return c.respond(ctx, conclude(c, reply[Data]{}, err), t.unstructured)
		}
		return c.respond(ctx, run(ctx, c, in), t.unstructured)
	})
}

func (e effect) annotations() *sdk.ToolAnnotations {
	return &sdk.ToolAnnotations{
		ReadOnlyHint:    e == reads,
		DestructiveHint: new(e != reads),
		IdempotentHint:  e != executes,
		OpenWorldHint:   new(e == executes),
	}
}

func (s *server) permit(e effect) error {
	switch {
	case e == executes && !s.Options.AllowExecution:
		return errors.New("Execution tools are disabled by server policy (--allow-execution=false)") //nolint:staticcheck // clients match this text
	case e == edits && !s.Options.AllowFormat:
		return errors.New("Formatting tools are disabled by server policy (--allow-format=false)") //nolint:staticcheck // clients match this text
	}
	return nil
}

// resolve confines a path argument to the workspace, and returns its real path.
func (c *call) resolve(path string) (string, fs.FileInfo, error) {
	resolved, info, err := c.server.root.Resolve(c.server.installation.Outer(path))
	if errors.Is(err, workspace.ErrOutside) {
		err = fmt.Errorf("%s %w", c.tool, err)
	}
	return resolved, info, err
}

// readScript reads the .m file that an argument names.
func (c *call) readScript(path string) (engine.Source, error) {
	resolved, err := c.resolveSource(path)
	if err != nil {
		return engine.Source{}, err
	}
	return engine.ReadScript(resolved)
}

// resolveSource is resolve for an argument that must be a .m file.
func (c *call) resolveSource(path string) (string, error) {
	resolved, info, err := c.resolve(path)
	wrongName := !strings.EqualFold(filepath.Ext(path), ".m")
	if errors.Is(err, workspace.ErrOutside) || err != nil && !wrongName {
		return "", err
	}
	if wrongName || !info.Mode().IsRegular() {
		return "", fmt.Errorf("%s expects a .m file, not %q", c.tool, path)
	}
	return resolved, nil
}
