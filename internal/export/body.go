package export

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"nelson-mcp/internal/compat"
	"nelson-mcp/internal/export/internal/session"
	"nelson-mcp/internal/interp"
	"nelson-mcp/internal/journal"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/syntax"
)

// body writes a program's sections. Each is mended by itself, as its call was. place says where a folder is to be found.
func body(program *session.Program, mend func(string, compat.Setting) string, place func(folder string) string) string {
	var text strings.Builder
	folder, variables := "", map[string]bool{}
	for _, section := range program.Sections {
		fmt.Fprintf(&text, "\n%%%% Call %d, %s, %s\n", section.Call, comment(section.Tool), section.Time.Local().Format(time.TimeOnly))
		if section.Folder != "" && section.Folder != folder {
			folder = section.Folder
			fmt.Fprintf(&text, "cd(%s);\n", interp.PathLiteral(place(folder)))
		}
		if section.Library != "" {
			fmt.Fprintf(&text, "addpath(%s);\n", interp.PathLiteral(place(section.Library)))
		}
		if section.MovesFolder {
			folder = ""
		}
		code := mend(section.Code, compat.Setting{IsVariable: func(name string) bool { return variables[name] }})
		text.WriteString(code)
		maps.Copy(variables, syntax.Parse(code).Scopes()[0].Variables)
	}
	return text.String()
}

func readablyMended(code string, setting compat.Setting) string {
	code, _ = compat.Fix(code, setting, func(compat.Mender, int) bool { return true })
	return code
}

// comment keeps a text on one line.
func comment(text string) string { return strings.Join(strings.Fields(text), " ") }

// Session writes all of a session's code as one script, for run_nelson_file. It has the part of each failed call that ran.
func Session(w io.Writer, folder journal.Session, title string) error {
	history, err := session.Read(folder)
	if err != nil {
		return err
	}
	program := history.Whole(session.Setting{Installed: library.Open(history.EngineRoot), Mended: history.Layer})
	mend := func(code string, _ compat.Setting) string { return code }
	if history.Layer {
		mend = readablyMended
	}
	text := fmt.Sprintf("%% %s\n%% The calls of %s, on %s %s.\n", comment(title), history.Started.Local().Format(time.DateTime),
		library.Engine(history.Engine).Title(), comment(history.EngineVersion))
	if history.Layer {
		text += "% Outside run_nelson_file it needs the supplied functions: nelson-mcp install nelson\n"
	}
	text += body(program, mend, func(folder string) string { return folder })
	if len(program.Definitions) > 0 {
		text += "\n%% Functions\n% Outside run_nelson_file, Nelson 1.17 needs each in a file of its own.\n"
	}
	for _, name := range slices.Sorted(maps.Keys(program.Definitions)) {
		text += "\n" + mend(program.Definitions[name], compat.Setting{})
	}
	_, err = io.WriteString(w, text)
	return err
}
