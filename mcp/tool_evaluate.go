package mcp

import (
	"context"

	"nelson-mcp/internal/engine"
)

type codeInput struct {
	Code        string `json:"code" jsonschema:"Nelson code, on any number of lines"`
	ProjectPath string `json:"project_path,omitempty" jsonschema:"The working folder for this call alone"`
}

type scriptInput struct {
	ScriptPath  string `json:"script_path" jsonschema:"A .m file inside the workspace root"`
	ProjectPath string `json:"project_path,omitempty" jsonschema:"The working folder for this call alone; by default the script's folder"`
}

func (s *server) addEvaluationTools() {
	addTool(s, tool[codeInput, executionData]{
		name: "evaluate_nelson_code", title: "Evaluate code",
		description: "Run Nelson (MATLAB-like) code and return what it prints. Variables last from call to call. " +
			"Figures that it draws or changes are captured and described, and stay open for further changes.",
		effect: executes, usesEngine: true, run: evaluateCode,
	})
	addTool(s, tool[scriptInput, executionData]{
		name: "run_nelson_file", title: "Run a script",
		description: "Run a .m script in the same workspace of variables as evaluate_nelson_code, and return its output and figures. " +
			"Edits to .m files take effect at once.",
		effect: executes, usesEngine: true, run: runScript,
	})
	addTool(s, tool[struct{}, struct{}]{
		name: "restart_nelson", title: "Restart the engine",
		description: "Start from a clean slate: discard all variables, open figures, defined functions and changes to the path and working folder.",
		effect:      restarts, usesEngine: true, run: restartEngine,
	})
}

func evaluateCode(ctx context.Context, c *call, in codeInput) (reply[executionData], error) {
	answer, _, err := c.execute(ctx, engine.Request{Source: engine.Snippet(unfence(in.Code))}, in.ProjectPath)
	return answer, err
}

func runScript(ctx context.Context, c *call, in scriptInput) (reply[executionData], error) {
	source, err := c.readScript(in.ScriptPath)
	if err != nil {
		return reply[executionData]{}, err
	}
	answer, _, err := c.execute(ctx, engine.Request{Source: source}, in.ProjectPath)
	return answer, err
}

func restartEngine(_ context.Context, c *call, _ struct{}) (reply[struct{}], error) {
	if c.server.missingEngine != nil {
		return reply[struct{}]{}, c.server.missingEngine
	}
	c.server.engine.Restart()
	return reply[struct{}]{output: "The engine was restarted. All variables and open figures are gone."}, nil
}
