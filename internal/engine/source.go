package engine

import (
	"fmt"
	"io"
	"os"
	"strings"

	"nelson-mcp/internal/syntax"
)

// MaxScriptBytes bounds a script that is run.
const MaxScriptBytes = 16 << 20

// lineEnds replaces a lone CR, after which Nelson would take a comment to run to the end of the file.
var lineEnds = strings.NewReplacer("\r\n", "\r\n", "\r", "\n")

// Source is code to run.
type Source struct {
	Text string
	// Path is the script that Text was read from, or "".
	Path string
	// Libraries are folders to put on the path first.
	Libraries []string
	// cleaned is set if Text differs from the file: in its line ends, or by a
	// byte-order mark, which Nelson takes for an error.
	cleaned bool
}

// Snippet returns code that has no file.
func Snippet(code string) Source {
	return Source{Text: lineEnds.Replace(strings.TrimPrefix(code, syntax.ByteOrderMark))}
}

// ReadScript reads a .m file. It refuses one that is not UTF-8 outside its comments, where Nelson would drop bytes without a word.
func ReadScript(path string) (Source, error) {
	file, err := os.Open(path)
	if err != nil {
		return Source{}, err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, MaxScriptBytes+1))
	if err != nil {
		return Source{}, err
	}
	if len(data) > MaxScriptBytes {
		return Source{}, fmt.Errorf("%s is over the limit of %d MiB for a script; keep its data in a file of their own", path, MaxScriptBytes>>20)
	}
	text, err := syntax.Decode(data)
	if err != nil {
		return Source{}, fmt.Errorf("%s: %w", path, err)
	}
	text = lineEnds.Replace(text)
	return Source{Text: text, Path: path, cleaned: text != string(data)}, nil
}
