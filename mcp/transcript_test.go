package mcp_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	diff "github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"nelson-mcp/assets"
	"nelson-mcp/internal/journal"
	"nelson-mcp/mcp"
)

var updateTranscripts = flag.Bool("update", false, "rewrite the answers in testdata/transcripts")

// TestTranscripts replays testdata/transcripts. Each section "NAME.in [OPTION…]"
// is the whole input of a new server, and NAME.out its answers, in the order of
// their ids. The servers see the files of testdata/machine.txtar, whose Nelson
// cannot be started.
func TestTranscripts(t *testing.T) {
	paths, err := filepath.Glob(filepath.Join("testdata", "transcripts", "*.txtar"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no transcripts: %v", err)
	}
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		replayed := &txtar.Archive{Comment: archive.Comment}
		for _, section := range archive.Files {
			if name, options, ok := strings.Cut(section.Name, ".in"); ok {
				answers := replay(t, section.Data, strings.Fields(options))
				replayed.Files = append(replayed.Files, section, txtar.File{Name: name + ".out", Data: answers})
			}
		}
		got := txtar.Format(replayed)
		if *updateTranscripts {
			if err := os.WriteFile(path, got, 0o600); err != nil {
				t.Fatal(err)
			}
		} else if d := diff.Diff(string(txtar.Format(archive)), string(got)); d != "" {
			t.Errorf("%s (-want +got; -update accepts it):\n%s", path, d)
		}
	}
}

func unpackMachine(t *testing.T) string {
	t.Helper()
	archive, err := txtar.ParseFile(filepath.Join("testdata", "machine.txtar"))
	if err != nil {
		t.Fatal(err)
	}
	dir, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	program := filepath.Join(dir, "nelson", "nelson-adv-cli")
	if runtime.GOOS == "windows" {
		program += ".exe"
	}
	if err := errors.Join(txtar.Write(archive, dir), os.WriteFile(program, nil, 0o700)); err != nil {
		t.Fatal(err)
	}
	return dir
}

// machineConfig is for a server on an unpacked machine, with further options as on its command line.
func machineConfig(t *testing.T, machine string, options ...string) mcp.Config {
	t.Helper()
	cfg := mcp.Config{Version: "1.2.3", State: journal.State(t.TempDir()), Log: slog.New(slog.DiscardHandler)}
	options = append(options, "--engine=nelson", "--nelson-path="+filepath.Join(machine, "nelson"), "--workspace-root="+filepath.Join(machine, "project"))
	if _, err := kong.Must(&cfg.Options).Parse(options); err != nil {
		t.Fatal(err)
	}
	return cfg
}

func replay(t *testing.T, input []byte, options []string) []byte {
	t.Helper()
	var out bytes.Buffer
	machine := unpackMachine(t)
	cfg := machineConfig(t, machine, options...)
	if err := mcp.Serve(t.Context(), cfg, bytes.NewReader(input), &out); err != nil {
		t.Fatal(err)
	}
	var answers []any
	for line := range bytes.Lines(out.Bytes()) {
		var answer any
		if err := json.Unmarshal(line, &answer); err != nil {
			t.Fatalf("%v in %s", err, line)
		}
		answers = append(answers, steady(t, answer, machine))
	}
	slices.SortStableFunc(answers, func(a, b any) int { return cmp.Compare(answerID(a), answerID(b)) })

	out.Reset()
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	for _, answer := range answers {
		encoder.SetIndent("", "")
		if flat, _ := json.Marshal(answer); len(flat) > 240 {
			encoder.SetIndent("", "  ")
		}
		if err := encoder.Encode(answer); err != nil {
			t.Fatal(err)
		}
	}
	return out.Bytes()
}

// answerID orders an answer, or a batch by its first member. One without a number comes first.
func answerID(answer any) float64 {
	if batch, ok := answer.([]any); ok {
		return answerID(batch[0])
	}
	fields, _ := answer.(map[string]any)
	id, _ := fields["id"].(float64)
	return id
}

// steady replaces what differs from run to run, and shortens what is kept elsewhere.
func steady(t *testing.T, value any, machine string) any {
	switch value := value.(type) {
	case string:
		if value == assets.Instructions("nelson") {
			return "(the instructions for Nelson)"
		}
		if title, _, _ := strings.Cut(value, "\n"); strings.HasPrefix(title, "# ") {
			return title + " …"
		}
		if beforeSteps, _, isPrompt := strings.Cut(value, "\n1. Read guidelines://"); isPrompt {
			return beforeSteps + "…"
		}
		if strings.Contains(value, machine) {
			return filepath.ToSlash(strings.ReplaceAll(value, machine, "$DIR"))
		}
	case []any:
		for i := range value {
			value[i] = steady(t, value[i], machine)
		}
	case map[string]any:
		if structured, ok := value["structuredContent"].(map[string]any); ok {
			blocks, _ := value["content"].([]any)
			first, _ := blocks[0].(map[string]any)
			text, _ := first["text"].(string)
			checkTextRepeats(t, text, structured)
			value["content"], structured["duration"] = "(the same JSON)", 0
		}
		for key := range value {
			value[key] = steady(t, value[key], machine)
		}
	}
	return value
}

func checkTextRepeats(t *testing.T, text string, structured map[string]any) {
	t.Helper()
	var repeated map[string]any
	if err := json.Unmarshal([]byte(text), &repeated); err != nil || !diff.Equal(structured, repeated) {
		t.Errorf("the first block is not the structured content: %s", text)
	}
}
