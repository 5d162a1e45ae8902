package engine

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"time"

	"nelson-mcp/assets"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/truncate"
)

const (
	startTimeout = time.Minute
	// nobodyCanType is the error of code that waits for a person.
	nobodyCanType = "nobody can type here, so the code cannot wait for a person. Put the value in the code, and remove input, keyboard or the bare pause"
)

// session is one interpreter process, and all that is known of its state.
type session struct {
	*interpreter
	options Options
	log     *slog.Logger
	// scratch holds the helpers, the code being run, and figures on their way out.
	scratch string
	// home is the working folder of a call that names none.
	home    string
	entered fs.FileInfo
	// frontedPath is the path as it was when the stand-ins were last put first on it.
	frontedPath string
	functions   functionFiles
	figures     figureState
	spare       spareFigure
	vocabulary  vocabulary
	// opaque is the variables that are more than data, or nil until findOpaque has looked.
	opaque map[string]bool
}

func startSession(ctx context.Context, options Options) (*session, error) {
	if ctx.Err() != nil {
		return nil, errClosed
	}
	scratch, err := options.Installation.MakeScratch()
	if err != nil {
		return nil, err
	}
	s := &session{options: options, log: options.Log, scratch: scratch, home: options.Folder}
	if options.Installation.Kind == library.Nelson && options.Library != nil && options.Installation.Root != "" {
		s.vocabulary, s.opaque = newVocabulary(options.Library), map[string]bool{}
	}
	s.functions = newFunctionFiles(options.Installation.Root, scratch)
	if err = s.writeHelpers(); err == nil {
		s.interpreter, err = startInterpreter(options.Installation, scratch, scratch)
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(scratch))
	}
	// A start is not interrupted but killed: there is nothing to keep.
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	defer context.AfterFunc(ctx, s.kill)()
	said := truncate.Buffer{Limit: 2000}
	if _, err := s.exchange(context.Background(), order{line: s.dialect.setUp + " " + s.addOwnFolders()}, &said); err != nil {
		s.stop()
		text, _ := said.Text()
		return nil, fmt.Errorf("%s did not start: %v. Check the installation with `nelson-mcp doctor`\n%s", options.Installation.Executable, err, strings.TrimSpace(text)) //nolint:errorlint // no session was lost
	}
	s.log.Info("the engine has started", "executable", options.Installation.Executable)
	return s, nil
}

func (s *session) stop() {
	s.interpreter.stop()
	if err := os.RemoveAll(s.scratch); err != nil {
		s.log.Warn("cannot remove the engine's temporary folder", "error", err)
	}
}

func (s *session) helpersDir() string { return filepath.Join(s.scratch, "helpers") }

func (s *session) emptyScript() string { return filepath.Join(s.scratch, "empty.m") }

// writeHelpers installs our functions, and those that hide what needs a terminal.
func (s *session) writeHelpers() error {
	err := errors.Join(os.CopyFS(s.helpersDir(), assets.EngineHelpers()), os.Mkdir(s.functions.standInDir, 0o700), os.WriteFile(s.emptyScript(), nil, 0o600))
	refusal := fmt.Sprintf("error('nelson_mcp:prompt', %s);", Literal(nobodyCanType))
	bodies := map[string]string{
		"clc": "", // it would put a terminal's escape codes in the output
		"pause": "if nargin == 0 && nargout == 0\n" + refusal + "\nend\n" +
			"if nargout == 0\nbuiltin('pause', varargin{:});\nelse\nvarargout{1} = builtin('pause', varargin{:});\nend",
	}
	for _, name := range dialects[s.options.Installation.Kind].prompts {
		bodies[name] = refusal
	}
	for name, body := range bodies {
		text := fmt.Sprintf("function varargout = %s(varargin)\nvarargout = {};\n%s\nend\n", name, body)
		err = errors.Join(err, os.WriteFile(filepath.Join(s.helpersDir(), name+".m"), []byte(text), 0o600))
	}
	return err
}

// addOwnFolders returns code that puts our folders on the path, where the user's code has taken them off.
func (s *session) addOwnFolders() string {
	var code string
	for _, dir := range []string{s.helpersDir(), s.functions.standInDir} {
		if !strings.Contains(filepath.ToSlash(s.status.path), filepath.ToSlash(dir)) {
			code += fmt.Sprintf("builtin('addpath', %s); ", pathLiteral(dir))
		}
	}
	return code
}

// ask runs a line of ours, and returns the frames that it sent.
func (s *session) ask(ctx context.Context, line string) ([][]string, error) {
	said := truncate.Buffer{Limit: 2000}
	began := time.Now()
	answer, err := s.exchange(ctx, order{line: s.addOwnFolders() + line + fmt.Sprintf(" builtin('fprintf', '%%c%s\x1d', 30);", s.mark(ranFrame))}, &said)
	s.log.Debug("the engine ran a line of the server's", "line", line, "took", time.Since(began))
	text, _ := said.Text()
	if text = strings.Join(strings.Fields(text), " "); text != "" {
		s.log.Warn("the engine remarked on a line of the server's", "line", line, "remark", text)
	}
	if err == nil && !answer.ran {
		err = helperError(text)
	}
	return answer.data, err
}

// helperError is what the interpreter said when a line of ours failed.
type helperError string

func (e helperError) Error() string {
	return fmt.Sprintf("the server's own code failed in the engine (%s). Rename any .m file of yours that hides one of the engine's functions, or use restart_nelson", string(e))
}

// callHelper calls a function of assets/engine, with the mark of its frames before the other arguments.
func (s *session) callHelper(ctx context.Context, name string, arguments ...string) ([][]string, error) {
	arguments = append([]string{Literal(s.mark(dataFrame))}, arguments...)
	return s.ask(ctx, fmt.Sprintf("%s(%s);", name, strings.Join(arguments, ", ")))
}
