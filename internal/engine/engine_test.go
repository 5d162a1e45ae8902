package engine_test

import (
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"go.uber.org/goleak"

	"nelson-mcp/internal/engine"
	"nelson-mcp/internal/interp"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/testenv"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func start(t testing.TB, installation library.Installation) *engine.Engine {
	t.Helper()
	started := engine.New(engine.Options{Installation: installation, Folder: t.TempDir(), Figures: true, Log: slog.New(slog.DiscardHandler)})
	t.Cleanup(started.Close)
	return started
}

func TestLiteralStaysText(t *testing.T) {
	testenv.EachEngine(t, func(t *testing.T, installation library.Installation) {
		interpreter := start(t, installation)
		for _, text := range []string{"plain", "it's", "'); error('out", "a\nb\tc", `"%s\n" ... % #`, "測試 é"} {
			var output strings.Builder
			_, err := interpreter.Run(t.Context(), engine.Request{Source: engine.Snippet("fprintf('%s', " + interp.Literal(text) + ");"), Output: &output})
			if err != nil || output.String() != text {
				t.Errorf("%q came back as %q, %v", text, output.String(), err)
			}
		}
	})
}

func TestEngineThatCannotStartSaysWhy(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the faulty engine is a shell script")
	}
	executable := filepath.Join(t.TempDir(), "nelson-adv-cli")
	if err := os.WriteFile(executable, []byte("#!/bin/sh\necho 'libQt6Core.so: cannot open' >&2\nexit 127\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	interpreter := start(t, library.Installation{Kind: library.Nelson, Executable: executable})
	for range 2 {
		_, err := interpreter.Run(t.Context(), engine.Request{Source: engine.Snippet("1")})
		if err == nil || !strings.Contains(err.Error(), "libQt6Core.so") || !strings.Contains(err.Error(), "nelson-mcp doctor") {
			t.Errorf("got %v", err)
		}
	}
}
