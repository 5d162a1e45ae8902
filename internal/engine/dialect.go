package engine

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
	args, env []string
	setUp     string
	// run takes a script's path, and the arguments that print a frame around the flag of success.
	// The first is the usual one, and status says when variables have hidden what it needs.
	run []string
	// status is the arguments of a probe: the working folder, the count of
	// figures, the index into run, the path, and the files of the functions in memory.
	// Nothing in it may fail, as pwd does in a folder that has been deleted.
	status string
	// escape leaves the prompt that keyboard or a breakpoint has opened.
	escape string
	// prompts are the functions that wait for a person.
	prompts []string
}

var dialects = map[library.Engine]dialect{
	library.Nelson: {
		// Each version ignores the other's spelling.
		args: []string{"--quiet", "--noipc", "--nouserstartup", "--nousermodules", "--no-ipc", "--no-user-startup", "--no-user-modules"},
		// Without the first, nelson-adv-cli aborts where there is no display and opens windows where there is one.
		env:   []string{"QT_QPA_PLATFORM=offscreen", "QT_SCALE_FACTOR=2"},
		setUp: "history_manager('off'); clear('ans');",
		// run keeps an early return from leaving our line, which execstr does not.
		// It cannot go through builtin, which turns overloading off while it lasts,
		// and feval gets it past a variable named run.
		run: []string{
			"builtin('fprintf', %[2]s, feval('run', %[1]s, 'errcatch', 0 > 1));",
			"builtin('fprintf', %[2]s, run(%[1]s, 'errcatch', 0 > 1));",
			"builtin('fprintf', %[2]s, builtin('run', %[1]s, 'errcatch', 0 > 1));",
		},
		status: "builtin('fullpath', '.'), builtin('numel', builtin('@graphics_object/get', builtin('groot'), 'Children')), " +
			"builtin('isvar', 'feval') * (1 + builtin('isvar', 'run')), builtin('path'), " +
			"builtin('join', builtin('string', [{''}; builtin('inmem', '-completenames')]), builtin('char', 31))",
		escape:  "abort",
		prompts: []string{"input", "waitfor", "waitforbuttonpress", "questdlg", "uigetfile", "uigetdir", "uiputfile", "edit"},
	},
	library.Octave: {
		// Unless it is interactive, Octave exits at the first error.
		args: []string{"--quiet", "--norc", "--no-history", "--no-line-editing", "--interactive"},
		// Where there is a display, it draws with a toolkit that cannot save a hidden figure.
		env: []string{"DISPLAY="},
		setUp: "PS1(''); PS2(''); more('off'); crash_dumps_octave_core(false); confirm_recursive_rmdir(false); " +
			"warning('off', 'Octave:shadowed-function'); warning('off', 'Octave:gnuplot-graphics'); warning('off', 'backtrace'); " +
			"set(0, 'DefaultFigureVisible', 'off');", // gnuplot draws a visible figure as text on stdout
		run:     []string{"try, builtin('source', %[1]s); (@builtin)('fprintf', %[2]s, 1); catch, (@builtin)('fprintf', %[2]s, 0); end"},
		status:  "builtin('canonicalize_file_name', '.'), builtin('numel', builtin('get', 0, 'Children')), 0, builtin('path'), ''",
		escape:  "if builtin('isdebugmode'), builtin('dbquit', 'all'); end",
		prompts: []string{"input", "keyboard", "kbhit", "yes_or_no", "waitfor", "waitforbuttonpress", "ginput"},
	},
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

// flagLiteral spells a logical without true or false, which a variable can hide.
func flagLiteral(flag bool) string {
	if flag {
		return "1 > 0"
	}
	return "0 > 1"
}

func pathLiteral(path string) string { return Literal(filepath.ToSlash(path)) }
