package mcp

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"sync"

	"nelson-mcp/internal/engine"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/lint"
	"nelson-mcp/internal/workspace"
)

// hints says what the linter finds in the code or the file that a call failed
// in: Nelson's own messages seldom name a habit from another language.
func (s *server) hints(ctx context.Context, ran engine.Source, failure *engine.Failure) []string {
	return s.hintsFrom(ctx, s.engine, ran, failure)
}

// hintsFrom is hints for code that ran in the given interpreter.
func (s *server) hintsFrom(ctx context.Context, interpreter *engine.Engine, ran engine.Source, failure *engine.Failure) (hints []string) {
	failed, prefix := lint.Failure{Code: ran.Text, Message: failure.Message, Line: failure.Line}, ""
	if failure.File != "" && failure.File != ran.Path {
		called, err := engine.ReadScript(failure.File)
		if err != nil {
			return []string{err.Error()}
		}
		failed.Code, failed.Called, prefix = called.Text, true, called.Path+", "
	}
	if s.installation.Kind != library.Nelson {
		return nil
	}
	interpreter.WithUserNames(ctx, func(defined func(string) bool) {
		environment := s.lintEnvironment()
		environment.Defined, environment.OffPath = defined, s.projectFunctions()
		for _, hint := range lint.Hints(failed, environment) {
			hints = append(hints, prefix+hint)
		}
	})
	return hints
}

func withHints(err error, hints []string) error {
	if len(hints) == 0 {
		return err
	}
	return fmt.Errorf("%w\nHint: %s", err, strings.Join(hints, "\nHint: "))
}

// projectFunctions returns a search for the folder that would have to be on the
// path for one of the user's functions to be called.
func (s *server) projectFunctions() func(name string) string {
	if s.projectDir == "" {
		return nil
	}
	folders := sync.OnceValue(func() map[string]string { return workspace.Functions(s.projectDir) })
	return func(name string) string {
		folder := folders()[name]
		if base := filepath.Base(folder); base == "private" || strings.ContainsAny(base[:1], "@+") {
			return "" // these cannot be put on the path
		}
		return folder
	}
}
