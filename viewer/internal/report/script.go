package report

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"nelson-mcp/internal/journal"
	"nelson-mcp/internal/syntax"
)

// Script writes the code of the session's successful calls as one .m file, with that of the others in comments.
func Script(w io.Writer, s Session) error {
	_, err := fmt.Fprintf(w, "%% %s\n%% The successful calls of %s, on %s. Run it in %s\n",
		comment(s.Title), s.Started.Local().Format(time.DateTime), comment(s.Engine), comment(s.Workspace))
	if err != nil {
		return err
	}
	script := script{Session: s, functions: map[string]string{}}
	err = s.eachStep(func(call step) error {
		code := script.codeOf(call)
		if code == "" {
			return nil
		}
		_, err := fmt.Fprintf(w, "\n%%%% Call %d, %s, %s\n%s", call.ID, comment(call.Tool), call.Time.Local().Format(time.TimeOnly), code)
		return err
	})
	if err != nil || len(script.functions) == 0 {
		return err
	}
	text := "\n%% Functions, each as it was last defined\n% Outside run_nelson_file, Nelson 1.17 needs each in a file of its own.\n"
	for _, name := range slices.Sorted(maps.Keys(script.functions)) {
		text += "\n" + script.functions[name] + "\n"
	}
	_, err = io.WriteString(w, text)
	return err
}

// script is what one call's code depends on in those before it.
type script struct {
	Session
	functions map[string]string
	// closed says that the server closed the figures. The script opens a new one
	// instead, so that they are all there at its end.
	closed bool
}

// codeOf returns the lines that repeat a call, if any.
func (s *script) codeOf(call step) string {
	source := strings.Trim(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimPrefix(call.Code, "\ufeff")), "\n")
	succeeded := call.Result != nil && call.Result.Outcome == journal.Succeeded
	switch {
	case succeeded && call.Tool == "restart_nelson":
		return "clear();\n"
	case source == "" || call.Tool == "run_nelson_test_file":
		return ""
	case !succeeded:
		return "% This call did not succeed. Later ones may need what it did before it ended.\n% " + strings.ReplaceAll(source, "\n", "\n% ") + "\n"
	}
	code := strings.Trim(s.withoutFunctions(source), "\n") + "\n"
	if functions := syntax.Functions(source); call.Tool == "run_nelson_file" && len(functions) > 0 && syntax.OnlyComments(code) {
		code = functions[0].Name + "\n" // to run a function file is to call it
	}
	if strings.TrimSpace(code) == "" {
		return ""
	}
	plots := call.Tool == "create_nelson_plot"
	if s.closed && (plots || len(s.Figures[call.ID]) > 0) {
		if s.closed = false; !opensFigure.MatchString(code) {
			code = "figure();\n" + code
		}
	}
	s.closed = s.closed || plots
	if folder := s.folderOf(call); folder != s.Workspace {
		code = "cd(" + literal(folder) + ");\n" + code + "cd(" + literal(s.Workspace) + ");\n"
	}
	return code
}

var opensFigure = regexp.MustCompile(`(?m)^\s*(\w+\s*=\s*)?figure\b`)

// withoutFunctions keeps the definitions in some code for the end of the script, where the language wants them.
func (s *script) withoutFunctions(code string) string {
	var rest strings.Builder
	var done int
	for _, span := range syntax.Functions(code) {
		rest.WriteString(code[done:span.Start])
		s.functions[span.Name], done = code[span.Start:span.End], span.End
	}
	return rest.String() + code[done:]
}

// folderOf returns the folder that a call ran in: its project's, else its script's.
func (s Session) folderOf(call step) string {
	var arguments struct {
		Project string `json:"project_path"`
		Script  string `json:"script_path"`
	}
	_ = json.Unmarshal(call.Arguments, &arguments) // the call succeeded, so any that it has are well formed
	folder := arguments.Project
	if folder == "" && arguments.Script != "" {
		folder = filepath.Dir(arguments.Script)
	}
	if filepath.IsAbs(folder) {
		return filepath.Clean(folder)
	}
	return filepath.Join(s.Workspace, folder)
}

func comment(text string) string { return strings.NewReplacer("\n", " ", "\r", " ").Replace(text) }

func literal(text string) string {
	quoted := "'" + strings.NewReplacer("'", "''", "\n", "', char(10), '", "\r", "', char(13), '").Replace(text) + "'"
	if strings.ContainsAny(text, "\r\n") {
		return "[" + quoted + "]"
	}
	return quoted
}
