package mcp

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
)

// decodeArguments fills in from a call's arguments, and forgives what small
// models send: null or "" for an argument that they mean to leave out, a
// boolean or a number in quotes, and arguments that the tool does not have.
func decodeArguments[In any](raw json.RawMessage, schema *jsonschema.Schema, in *In) error {
	var given map[string]json.RawMessage
	if len(raw) > 0 && json.Unmarshal(raw, &given) != nil {
		return errors.New("arguments must be a JSON object of names and values")
	}
	kept := make(map[string]json.RawMessage, len(given))
	for name, value := range given {
		property, known := schema.Properties[name]
		if !known || string(value) == "null" || string(value) == `""` {
			continue
		}
		if value[0] == '"' && property.Type != "string" {
			if bare := strings.ToLower(string(value[1 : len(value)-1])); json.Valid([]byte(bare)) {
				value = json.RawMessage(bare)
			}
		}
		kept[name] = value
	}
	for _, name := range schema.Required {
		if kept[name] == nil {
			return fmt.Errorf("%s is required", name)
		}
	}
	cleaned, err := json.Marshal(kept)
	if err != nil {
		return err
	}
	err = json.Unmarshal(cleaned, in)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		want := strings.NewReplacer("float64", "number", "bool", "boolean").Replace(mismatch.Type.String())
		return fmt.Errorf("%s must be a %s, not a JSON %s", mismatch.Field, want, mismatch.Value)
	}
	return err
}

var markdownFence = regexp.MustCompile("(?s)^\\s*```+(?:[\\w+-]*[ \t]*\r?\n)?(.*?)\\s*```+\\s*$")

// unfence returns code without the Markdown fence that a model put around it.
func unfence(code string) string {
	if match := markdownFence.FindStringSubmatch(code); match != nil {
		return match[1]
	}
	return code
}
