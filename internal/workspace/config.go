package workspace

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"

	"nelson-mcp/internal/syntax"
)

// Nearest finds the config file that governs a folder, loading each file once.
type Nearest[T any] struct {
	Tree Tree
	Name string // of the file
	Load func(path string) (T, error)
	// Default governs where no folder up to the tree's root has the file.
	Default T

	found map[string]T
}

// For returns the config in folder or in the closest folder above it.
func (n *Nearest[T]) For(folder string) (T, error) {
	config, ok := n.found[folder]
	if ok {
		return config, nil
	}
	var err error
	path, parent := filepath.Join(folder, n.Name), filepath.Dir(folder)
	switch _, missing := os.Lstat(path); {
	case missing == nil:
		config, err = n.Load(path)
	case parent == folder || n.Tree.isRoot(folder):
		config = n.Default
	default:
		config, err = n.For(parent)
	}
	if err == nil {
		if n.found == nil {
			n.found = map[string]T{}
		}
		n.found[folder] = config
	}
	return config, err
}

func (t Tree) isRoot(folder string) bool {
	if t.root == nil {
		return false
	}
	_, name, err := t.resolve(folder)
	return err != nil || name == "."
}

// UnknownKeys says what to do with a key that the target has no field for.
type UnknownKeys bool

// The values of [UnknownKeys].
const (
	RefuseUnknown UnknownKeys = true
	IgnoreUnknown UnknownKeys = false
)

// ReadJSON decodes a config file into target, a pointer to a struct.
func ReadJSON[T any](t Tree, path string, target *T, unknown UnknownKeys) error {
	data, err := t.Read(path)
	if err == nil {
		var text string
		if text, err = syntax.Decode(data); err == nil {
			err = decodeJSON([]byte(text), target, unknown)
		}
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// decodeJSON is json.Unmarshal with errors for the person who wrote the JSON.
func decodeJSON[T any](data []byte, target *T, unknown UnknownKeys) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	if unknown == RefuseUnknown {
		decoder.DisallowUnknownFields()
	}
	line := func(offset int64) int { return 1 + bytes.Count(data[:offset], []byte("\n")) }
	err := decoder.Decode(target)
	if bad, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d is not valid JSON (which has no comments or trailing commas): %w", line(bad.Offset), bad)
	}
	if bad, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		subject := "the content"
		if bad.Field != "" {
			subject = fmt.Sprintf("%q", bad.Field)
		}
		return fmt.Errorf("%s must be %s, not a JSON %s", subject, describe(bad.Type), bad.Value)
	}
	switch {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("the JSON is empty or cut short; it must be one object, {…}")
	case err != nil:
		return errors.New(strings.TrimPrefix(err.Error(), "json: "))
	}
	if end := decoder.InputOffset(); len(bytes.TrimSpace(data[end:])) > 0 {
		return fmt.Errorf("there is more text after the JSON object that ends on line %d", line(end))
	}
	return nil
}

func describe(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Bool:
		return "true or false"
	case reflect.Int:
		return "a whole number"
	case reflect.String:
		return "a string"
	case reflect.Slice:
		return "a list"
	default:
		return "an object"
	}
}
