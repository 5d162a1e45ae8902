package report

import (
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"time"

	"nelson-mcp/internal/journal"
)

// Script writes the code of the session's successful calls as one .m file.
func Script(w io.Writer, s Session) error {
	_, err := fmt.Fprintf(w, "%% %s\n%% The successful calls of %s, on %s. Run it in %s\n",
		comment(s.Title), s.Started.Local().Format(time.DateTime), comment(s.Engine), comment(s.Workspace))
	if err != nil {
		return err
	}
	// The server closes the figures after create_nelson_plot. The script opens
	// a new one instead, so that they are all there at its end.
	var closed bool
	return s.eachStep(func(call step) error {
		if call.Result == nil || call.Result.Outcome != journal.Succeeded || strings.TrimSpace(call.Code) == "" || call.Tool == "run_nelson_test_file" {
			return nil
		}
		code := strings.TrimRight(strings.ReplaceAll(strings.TrimPrefix(call.Code, "\ufeff"), "\r\n", "\n"), "\n") + "\n"
		if plots := call.Tool == "create_nelson_plot"; plots || closed && len(s.Figures[call.ID]) > 0 {
			if !strings.HasPrefix(strings.TrimSpace(code), "figure") {
				code = "figure();\n" + code
			}
			closed = plots
		}
		if folder := s.folderOf(call); folder != s.Workspace {
			code = "cd(" + literal(folder) + ");\n" + code + "cd(" + literal(s.Workspace) + ");\n"
		}
		_, err := fmt.Fprintf(w, "\n%%%% Call %d, %s, %s\n%s", call.ID, comment(call.Tool), call.Time.Local().Format(time.TimeOnly), code)
		return err
	})
}

// folderOf returns the folder that a call ran in: its script's, else its project's.
func (s Session) folderOf(call step) string {
	var arguments struct {
		Project string `json:"project_path"`
		Script  string `json:"script_path"`
	}
	_ = json.Unmarshal(call.Arguments, &arguments) // the call succeeded, so any that it has are well formed
	folder := arguments.Project
	if arguments.Script != "" {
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
