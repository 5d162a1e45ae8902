package engine

import (
	"fmt"
	"io/fs"

	"nelson-mcp/assets"
	"nelson-mcp/internal/interp"
	"nelson-mcp/internal/library"
)

// nobodyCanType is the error of code that waits for a person.
const nobodyCanType = "nobody can type here, so the code cannot wait for a person. Put the value in the code, and remove input, keyboard or the bare pause"

// prompts are the functions that wait for a person.
var prompts = map[library.Engine][]string{
	library.Nelson: {"input", "waitfor", "waitforbuttonpress", "questdlg", "uigetfile", "uigetdir", "uiputfile", "edit"},
	library.Octave: {"input", "keyboard", "kbhit", "yes_or_no", "waitfor", "waitforbuttonpress", "ginput"},
}

// addpathOverride tells which folders the code has added, where one of them may be on the path already for this call alone.
var addpathOverride = override("addpath", `for k = 1:nargin
nmcp_record('added', [pwd(), pathsep(), char(varargin{k})]);
end
`+callOriginal("addpath"))

// func2strOverride gives a local function the name that the user gave it.
var func2strOverride = override("func2str", "varargout = {regexprep(builtin('func2str', varargin{:}), '"+localSuffix.String()+"', '')};")

// serverFunctions returns, by file name, the helpers and the functions that replace what needs a terminal.
func serverFunctions(kind library.Engine) map[string]string {
	refusal := fmt.Sprintf("error('nelson_mcp:prompt', %s);", interp.Literal(nobodyCanType))
	bodies := map[string]string{
		"clc":    "", // it would put a terminal's escape codes in the output
		"echo":   "", // on Nelson, off hides all results; on Octave, on shows our lines
		"dbstop": "nmcp_record('notice', 'Breakpoints are ignored, since nobody can type at one. Print the values that you want to see.');",
		"pause": "if nargin == 0 && nargout == 0\n" + refusal + "\nend\n" +
			"if nargin == 1 && isnumeric(varargin{1}) && isscalar(varargin{1}) && varargin{1} >= 0\nvarargin{1} = nmcp_frame(double(varargin{1}));\nend\n" + callOriginal("pause"),
		// With two arguments, Octave's saves a figure.
		"drawnow": callOriginal("drawnow") + "\nif nargin < 2\nnmcp_frame(0);\nend",
	}
	for _, name := range prompts[kind] {
		bodies[name] = refusal
	}
	files := map[string]string{}
	for name, body := range bodies {
		files[name+".m"] = override(name, body)
	}
	// Embedded files can always be read.
	helpers, _ := fs.ReadDir(assets.EngineHelpers(), ".")
	for _, helper := range helpers {
		text, _ := fs.ReadFile(assets.EngineHelpers(), helper.Name())
		files[helper.Name()] = string(text)
	}
	return files
}

func override(name, body string) string {
	return fmt.Sprintf("function varargout = %s(varargin)\nvarargout = {};\n%s\nend\n", name, body)
}

func callOriginal(name string) string {
	return fmt.Sprintf("if nargout == 0\nbuiltin('%[1]s', varargin{:});\nelse\nvarargout{1} = builtin('%[1]s', varargin{:});\nend", name)
}
