package engine

import (
	"fmt"
	"io/fs"
	"strings"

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

// fopenOverride makes an error of a write that the sandbox refuses. Most code never looks at the -1 that it would get.
var fopenOverride = override("fopen", `if nargout > 2
[varargout{1}, varargout{2}, varargout{3}, varargout{4}] = builtin('fopen', varargin{:});
elseif nargin > 1
[varargout{1}, varargout{2}] = builtin('fopen', varargin{:});
folder = fileparts(char(varargin{1}));
if varargout{1} < 0 && ~isempty(regexp(char(varargin{2}), '[wWaA+]', 'once')) && (isempty(folder) || isfolder(folder))
error('nelson_mcp:sandbox', strrep(['fopen cannot open ', char(varargin{1}), ' for writing: permission denied'], '%', ''));
end
varargout = varargout(1:max(1, nargout));
elseif nargout == 2
[varargout{1}, varargout{2}] = builtin('fopen', varargin{:});
else
varargout{1} = builtin('fopen', varargin{:});
end`)

// saveasOverride gives plain Nelson's size, where the compatibility layer has no saveas to do so.
var saveasOverride = override("saveas", `if nargin < 2 || nargin > 3 || numel(varargin{1}) ~= 1 || ~isgraphics(varargin{1}, 'figure')
builtin('saveas', varargin{:});
return
end
[~, ~, extension] = fileparts(char(varargin{2}));
kinds = [{'png'}, regexp(extension, '[^.]+', 'match'), varargin(3:end)];
nmcp_saveas(varargin{1}, char(varargin{2}), char(kinds{end}));`)

// serverFunctions returns, by file name, the helpers and the functions that replace what needs a terminal.
func serverFunctions(options Options) map[string]string {
	kind := options.Installation.Kind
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
	if options.Layer.Corrects() {
		bodies["drawnow"] = "nmcp_frame(0);" // nobody sees the window, and whatever reads it paints it first
	}
	for _, name := range prompts[kind] {
		bodies[name] = refusal
	}
	files := map[string]string{}
	if kind == library.Nelson && strings.HasPrefix(options.Installation.Version(), "1.") && !options.Layer.Corrects() {
		files["saveas.m"] = saveasOverride
	}
	for name, body := range bodies {
		files[name+".m"] = override(name, body)
	}
	if options.Sandbox.On() {
		files["fopen.m"] = fopenOverride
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
