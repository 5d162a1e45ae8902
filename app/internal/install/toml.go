package install

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"nelson-mcp/internal/desktop"
)

var (
	tomlTable = []string{"mcp_servers", ServerName}
	errInline = errors.New("its servers are written as inline tables or dotted keys")
)

// tomlFormat is Codex's config.toml.
type tomlFormat struct{}

func (tomlFormat) lookup(text string) (*Entry, error) {
	// A map, since a struct's field would match a server named Nelson too.
	var config struct {
		Servers map[string]map[string]any `toml:"mcp_servers"`
	}
	err := toml.Unmarshal([]byte(text), &config)
	if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, column := syntax.Position()
		return nil, fmt.Errorf("line %d, column %d: %s", line, column, strings.TrimPrefix(err.Error(), "toml: "))
	}
	settings, found := config.Servers[ServerName]
	if err != nil || !found {
		return nil, err
	}
	var entry Entry
	table, err := toml.Marshal(settings)
	if err == nil {
		err = toml.Unmarshal(table, &entry)
	}
	if err != nil {
		return nil, fmt.Errorf("in the server %q, command must be a string, args and env_vars lists of strings, and tool_timeout_sec a number", ServerName)
	}
	return &entry, nil
}

func (f tomlFormat) set(text string, entry Entry) (string, error) {
	old, err := f.lookup(text)
	if err != nil {
		return "", err
	}
	if old == nil {
		old = &Entry{}
	}
	forward := slices.Clone(old.Forward)
	for _, name := range desktop.SessionVariables {
		if !slices.Contains(forward, name) {
			forward = append(forward, name)
		}
	}

	// Keys go in at the top of the table, so the last to be set comes first.
	if old.Timeout < entry.Timeout {
		text = setTOMLKey(text, "tool_timeout_sec", int(math.Ceil(entry.Timeout)))
	}
	if !slices.Equal(old.Forward, forward) {
		text = setTOMLKey(text, "env_vars", forward)
	}
	if !slices.Equal(old.Args, entry.Args) {
		text = setTOMLKey(text, "args", entry.Args)
	}
	if old.Command != entry.Command {
		text = setTOMLKey(text, "command", entry.Command)
	}
	// A table that was defined without a header cannot be given one.
	if _, err := f.lookup(text); err != nil {
		return "", errInline
	}
	return text, nil
}

func setTOMLKey[V int | string | []string](text, key string, value V) string {
	encoded, _ := toml.Marshal(map[string]V{key: value}) // These types always encode.
	line, end := strings.TrimSuffix(string(encoded), "\n"), lineEnd(text)

	statements := ourStatements(text)
	if i := slices.IndexFunc(statements, func(s statement) bool { return slices.Equal(s.key, []string{key}) }); i >= 0 {
		return text[:statements[i].start] + line + text[statements[i].end:]
	}
	if i := slices.IndexFunc(statements, func(s statement) bool { return s.isHeader && len(s.key) == 0 }); i >= 0 {
		_, after := statements[i].lines(text)
		return terminated(text[:after], end) + line + end + text[after:]
	}
	if text != "" {
		text = terminated(text, end) + end
	}
	return text + "[" + strings.Join(tomlTable, ".") + "]" + end + line + end
}

func terminated(text, lineEnd string) string {
	if strings.HasSuffix(text, "\n") {
		return text
	}
	return text + lineEnd
}

func (f tomlFormat) remove(text string) (string, error) {
	var kept strings.Builder
	done := 0
	for _, s := range ourStatements(text) {
		start, end := s.lines(text)
		before, blank := text[done:start], lineEnd(text)
		if s.isHeader && (before == blank || strings.HasSuffix(before, "\n"+blank)) {
			before = strings.TrimSuffix(before, blank)
		}
		kept.WriteString(before)
		done = end
	}
	kept.WriteString(text[done:])
	if entry, err := f.lookup(kept.String()); err != nil || entry != nil {
		return "", errInline
	}
	return kept.String(), nil
}

// A statement is a table header or a key with its value.
type statement struct {
	key        []string // the part of its full key that follows tomlTable
	isHeader   bool
	start, end int // offsets of a key and its value, or of the first word in a header
}

// lines returns the offsets of the whole lines that hold the statement.
func (s statement) lines(text string) (start, end int) {
	_, rest, _ := strings.Cut(text[s.end:], "\n")
	return strings.LastIndexByte(text[:s.start], '\n') + 1, len(text) - len(rest)
}

// ourStatements lists the statements that define the server, in text that parses.
func ourStatements(text string) []statement {
	var (
		parser     unstable.Parser
		table      []string
		statements []statement
	)
	parser.Reset([]byte(text))
	for parser.NextExpression() {
		node := parser.Expression()
		isHeader := node.Kind != unstable.KeyValue
		extent, key := node.Raw, slices.Clone(table)
		if isHeader {
			extent, key = node.Child().Raw, nil
		}
		for parts := node.Key(); parts.Next(); {
			key = append(key, string(parts.Node().Data))
		}
		if isHeader {
			table = key
		}
		if n := len(tomlTable); len(key) >= n && slices.Equal(key[:n], tomlTable) {
			statements = append(statements, statement{key[n:], isHeader, int(extent.Offset), int(extent.Offset + extent.Length)})
		}
	}
	return statements
}
