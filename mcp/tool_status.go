package mcp

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"

	"nelson-mcp/internal/engine"
	"nelson-mcp/internal/library"
)

const maxListedVariables = 200

// setupData is what both status tools tell of the server.
type setupData struct {
	Engine          string `json:"engine" jsonschema:"nelson, octave or none"`
	NelsonRoot      string `json:"nelsonroot"`
	BinaryDirectory string `json:"binary_directory"`
	WorkspaceRoot   string `json:"workspace_root"`
	DisplayMode     string `json:"display_mode"`
	MaxOutput       int    `json:"max_output_characters"`
	AllowExecution  bool   `json:"allow_execution"`
	AllowFormat     bool   `json:"allow_format"`
}

type workspaceData struct {
	setupData
	ModulesDirectory string            `json:"modules_directory"`
	TempDirectory    string            `json:"temp_directory"`
	WorkingFolder    string            `json:"working_folder"`
	Variables        []engine.Variable `json:"variables"`
	OmittedVariables int               `json:"omitted_variables,omitempty"`
}

type versionData struct {
	setupData
	VersionOutput string `json:"version_output"`
	ServerVersion string `json:"mcp_server_version"`
}

func (s *server) addStatusTools() {
	addTool(s, tool[struct{}, workspaceData]{
		name: "get_nelson_workspace", title: "Workspace",
		description: "List the variables (name, class, size), and give the engine in use, the working folder, the workspace root that paths must lie in, and the server's policy.",
		usesEngine:  true, run: getWorkspace,
	})
	addTool(s, tool[struct{}, versionData]{
		name: "get_nelson_version", title: "Version",
		description: "Give the name and version of the engine in use, and the server's version and policy.",
		usesEngine:  true, run: getVersion,
	})
}

func (s *server) setup() setupData {
	data := setupData{
		Engine:         cmp.Or(string(s.installation.Kind), "none"),
		NelsonRoot:     s.installation.Root,
		WorkspaceRoot:  s.root.Dir(),
		DisplayMode:    string(s.Options.DisplayMode),
		MaxOutput:      s.Options.MaxOutput,
		AllowExecution: s.Options.AllowExecution,
		AllowFormat:    s.Options.AllowFormat,
	}
	if executable, err := filepath.EvalSymlinks(s.installation.Executable); err == nil && s.missingEngine == nil {
		data.BinaryDirectory = filepath.Dir(executable)
	}
	return data
}

func (s *server) engineName(version string) string {
	if s.installation.Kind == library.Octave {
		return fmt.Sprintf("GNU Octave %s (not Nelson)", version)
	}
	return "Nelson " + version
}

func getWorkspace(ctx context.Context, c *call, _ struct{}) (reply[workspaceData], error) {
	s := c.server
	data := workspaceData{setupData: s.setup(), TempDirectory: os.TempDir()}
	if root := s.installation.Root; root != "" {
		data.ModulesDirectory = filepath.Join(root, "modules")
		if s.installation.Kind == library.Octave {
			data.ModulesDirectory = filepath.Join(root, "m")
		}
	}
	ctx, done := c.watch(ctx, func() {})
	defer done()
	state, err := s.engine.Inspect(ctx)
	if state.FreshEngine {
		c.notice(variablesGone)
	}
	data.WorkingFolder = state.Folder
	data.Variables = append([]engine.Variable{}, state.Variables[:min(len(state.Variables), maxListedVariables)]...)
	data.OmittedVariables = len(state.Variables) - len(data.Variables)
	name := s.engineName(s.installation.Version())
	if s.missingEngine != nil {
		name = "none: " + s.missingEngine.Error()
	}
	output := fmt.Sprintf("Engine: %s\nWorkspace root: %s\nWorking folder: %s\nVariables: %d\n", name, data.WorkspaceRoot, state.Folder, len(state.Variables))
	return reply[workspaceData]{output: output, data: &data}, err
}

func getVersion(ctx context.Context, c *call, _ struct{}) (reply[versionData], error) {
	s := c.server
	data := versionData{setupData: s.setup(), ServerVersion: s.Version}
	if s.missingEngine != nil {
		return reply[versionData]{data: &data}, s.missingEngine
	}
	ctx, done := c.watch(ctx, func() {})
	defer done()
	version, err := s.engine.Version(ctx)
	if err != nil {
		return reply[versionData]{data: &data}, err
	}
	data.VersionOutput = version
	if s.installation.Kind == library.Octave {
		data.VersionOutput = s.engineName(version)
	}
	return reply[versionData]{output: s.engineName(version) + "\n", data: &data}, nil
}
