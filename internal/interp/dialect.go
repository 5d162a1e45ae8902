package interp

import (
	"fmt"
	"path/filepath"
	"strings"

	"nelson-mcp/internal/library"
)

// dialect is how to talk to an interpreter. Its code runs in the
// user's workspace, so it names no variable, leaves ans alone, and reaches
// functions through builtin, which a variable called path or pwd cannot hide.
type dialect struct {
	args  []string
	setUp string
	// run returns a line that runs a script, and then prints with format its
	// success and endDiary. hidden is the third value of status.
	run func(script, format string, hidden int) string
	// resumeDiary turns the diary on again.
	resumeDiary string
	// endDiary is two numbers, of which the first is 1 if the diary was on. It
	// turns the diary off, which would otherwise record our lines and frames.
	endDiary string
	// status is the working folder, the user's own library folder, how many of
	// feval and run are variables, the path, and the files of the functions in memory.
	// Nothing in it may fail, as pwd does in a folder that has been deleted.
	status string
	// escape leaves the prompt that keyboard or a breakpoint has opened.
	escape string
}

const (
	nelsonEndDiary = "builtin('strcmp', builtin('diary', 'get', 'Diary'), 'on'), builtin('execstr', 'builtin(''diary'', ''off'');', 'errcatch')"
	octaveEndDiary = `(@builtin)('diary'), (@builtin)('numel', (@builtin)('evalc', '(@builtin)("diary", "off");'))`
)

var dialects = map[library.Engine]dialect{
	library.Nelson: {
		// Each version ignores the other's spelling.
		// We read its messages, which would be in the language that it was installed in.
		args:        []string{"--quiet", "--language", "en_US", "--noipc", "--nouserstartup", "--nousermodules", "--no-ipc", "--no-user-startup", "--no-user-modules"},
		setUp:       "history_manager('off'); clear('ans');",
		run:         runOnNelson,
		resumeDiary: "builtin('diary', 'on'); ",
		endDiary:    nelsonEndDiary,
		status: "builtin('fullpath', '.'), builtin('userpath'), builtin('isvar', 'feval') * (1 + builtin('isvar', 'run')), builtin('path'), " +
			"builtin('join', builtin('string', [{''}; builtin('inmem', '-completenames')]), builtin('char', 31))",
		// Each fails or does nothing at the other's prompt.
		escape: "builtin('dbclear', 'all'); builtin('dbquit');\nabort",
	},
	library.Octave: {
		// Unless it is interactive, Octave exits at the first error.
		args: []string{"--quiet", "--norc", "--no-history", "--no-line-editing", "--interactive"},
		setUp: "PS1(''); PS2(''); more('off'); crash_dumps_octave_core(false); confirm_recursive_rmdir(false); " +
			"warning('off', 'Octave:shadowed-function'); warning('off', 'Octave:gnuplot-graphics'); warning('off', 'backtrace'); " +
			"if any(strcmp(available_graphics_toolkits(), 'gnuplot')), graphics_toolkit('gnuplot'); end; " + // the others cannot save a hidden figure
			"set(0, 'DefaultFigureVisible', 'off');", // gnuplot draws a visible figure as text on stdout
		run: func(script, format string, _ int) string {
			return fmt.Sprintf("try, builtin('source', %[1]s); (@builtin)('fprintf', %[2]s, 1, %[3]s); catch, (@builtin)('fprintf', %[2]s, 0, %[3]s); end",
				script, format, octaveEndDiary)
		},
		// A diary whose file cannot be opened is on all the same.
		resumeDiary: "try, builtin('diary', 'on'); end; ",
		endDiary:    octaveEndDiary,
		status:      "builtin('canonicalize_file_name', '.'), '', 0, builtin('path'), ''",
		escape:      "if builtin('isdebugmode'), builtin('dbclear', 'all'); builtin('dbquit', 'all'); end",
	},
}

func runOnNelson(script, format string, hidden int) string {
	// run keeps an early return from leaving our line, which execstr does not.
	// It should not go through builtin, which turns overloading off while it lasts.
	run := [...]string{"feval('run', ", "run(", "builtin('run', "}[hidden] + script + ", 'errcatch', 0 > 1)"
	// The script may make a variable named builtin. The outer calls are looked up before it runs.
	report := fmt.Sprintf("try\nbuiltin('fprintf', %[1]s, SUCCESS, %[2]s);\ncatch\nfeval('builtin', 'fprintf', %[1]s, SUCCESS, 0, 0);\nend\n", format, nelsonEndDiary)
	report = strings.ReplaceAll(report, "'", "''")
	return fmt.Sprintf("builtin('execstr', builtin('strrep', builtin('sprintf', '%s'), 'SUCCESS', builtin('sprintf', '%%d', %s)));",
		strings.NewReplacer("%", "%%", "\n", `\n`).Replace(report), run)
}

// Literal returns an expression for text, which stays text whatever it holds.
func Literal(text string) string {
	var literal strings.Builder
	joined := false
	for _, r := range text {
		switch {
		case r == '\'':
			literal.WriteString("''")
		case r < ' ' || r == 0x7f:
			joined = true
			fmt.Fprintf(&literal, "', builtin('char', %d), '", r)
		default:
			literal.WriteRune(r)
		}
	}
	if joined {
		return "['" + literal.String() + "']"
	}
	return "'" + literal.String() + "'"
}

// FlagLiteral spells a logical without true or false, which a variable can hide.
func FlagLiteral(flag bool) string {
	if flag {
		return "1 > 0"
	}
	return "0 > 1"
}

// PathLiteral is Literal for the path of a file.
func PathLiteral(path string) string { return Literal(filepath.ToSlash(path)) }
