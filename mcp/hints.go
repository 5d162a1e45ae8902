package mcp

import (
	"context"

	"nelson-mcp/internal/engine"
	"nelson-mcp/internal/lint"
	"nelson-mcp/internal/lint/installed"
)

// hints says what the linter finds in code that failed, and in the file that it
// failed in: Nelson's own messages seldom name a habit from another language.
func (s *server) hints(ctx context.Context, source engine.Source, failure *engine.Failure) (hints []string) {
	prefix := ""
	if failure.File != "" && failure.File != source.Path {
		var err error
		if source, err = engine.ReadScript(failure.File); err != nil {
			return []string{err.Error()}
		}
		prefix = failure.File + ", "
	}
	if s.installation.Kind != engine.Nelson {
		return nil
	}
	s.engine.WithUserNames(ctx, func(defined func(string) bool) {
		environment := installed.Environment(s.installation, s.library)
		environment.Defined = defined
		for _, hint := range lint.Hints(source.Text, environment) {
			hints = append(hints, prefix+hint)
		}
	})
	return hints
}
