package journal

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
)

// Variable is one of a session's variables.
type Variable struct {
	Name  string `json:"name"`
	Class string `json:"class"`
	Size  []int  `json:"size"`
	// Preview is the start of its value, on one line. It is empty for most objects.
	Preview string `json:"preview,omitempty"`
}

// Variables are a session's variables as of its last call, in order of name.
type Variables struct {
	Listed []Variable `json:"variables"`
	// Omitted counts those past the limit of the list.
	Omitted int `json:"omitted,omitempty"`
}

type variablesFile struct {
	Versioned
	Variables
}

// VariablesPath is replaced soon after each call, while a viewer runs.
func (s Session) VariablesPath() string { return filepath.Join(string(s), "variables.json") }

// SaveVariables replaces the session's list of variables.
func (s Session) SaveVariables(variables Variables) error {
	data, err := json.Marshal(variablesFile{Current, variables})
	if err != nil {
		return err
	}
	return WriteWhole(s.VariablesPath(), data)
}

// ReadVariables returns the session's list of variables. The error is fs.ErrNotExist if it has none.
func (s Session) ReadVariables() (Variables, error) {
	data, err := os.ReadFile(s.VariablesPath())
	if err != nil {
		return Variables{}, err
	}
	var file variablesFile
	err = json.Unmarshal(data, &file)
	if newer := file.Check(s.VariablesPath()); newer != nil {
		return Variables{}, newer
	}
	if err != nil {
		return Variables{}, fmt.Errorf("%s: %w", s.VariablesPath(), err)
	}
	return file.Variables, nil
}
