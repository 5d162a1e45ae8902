package engine

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"nelson-mcp/internal/syntax"
)

// nelsonMemory carries persistent variables over when Nelson forgets its functions,
// as it must before each call. It prefers whatever it has loaded under a name to an
// edited file, to a file that has come into reach, and even to a local function, so
// what ran before would decide what runs now.
type nelsonMemory struct {
	// stateful holds the files that have been loaded and declare persistent variables.
	stateful map[string]statefulFile
	keepers  ownFolder
}

type statefulFile struct {
	digest [sha256.Size]byte
	// variables are by the name of their function.
	variables map[string][]string
}

// note takes in files that Nelson has loaded. Those in own need not be read.
func (m *nelsonMemory) note(loaded []string, own *ownFolder) {
	for _, path := range loaded {
		if _, known := m.stateful[path]; known {
			continue
		}
		if text, ours := own.text(path); ours && !strings.Contains(text, "persistent") {
			continue
		}
		if data, err := os.ReadFile(path); err == nil && bytes.Contains(data, []byte("persistent")) {
			m.stateful[path] = statefulFile{digest: sha256.Sum256(data), variables: persistentVariables(string(data))}
		}
	}
}

func persistentVariables(code string) map[string][]string {
	variables := map[string][]string{}
	for _, scope := range syntax.Parse(code).Scopes()[1:] {
		scope.Inspect(func(n syntax.Node) bool {
			if command, ok := n.(*syntax.Command); ok && command.Name.Text == "persistent" {
				for _, variable := range command.Args {
					if functionName.MatchString(variable.Text) {
						variables[scope.Function.Name.Text] = append(variables[scope.Function.Name.Text], variable.Text)
					}
				}
			}
			return true
		})
	}
	return variables
}

// keep writes a keeper for each function with persistent variables, and returns their paths.
// A file loses its variables if it has changed, or if expired says so.
func (m *nelsonMemory) keep(expired func(path string) bool) ([]string, error) {
	maps.DeleteFunc(m.stateful, func(path string, file statefulFile) bool {
		data, err := os.ReadFile(path)
		return err != nil || sha256.Sum256(data) != file.digest || expired(path)
	})
	variables := map[string][]string{}
	for _, file := range m.stateful {
		for function, names := range file.variables {
			variables[function] = append(variables[function], names...)
		}
	}
	texts := map[string]string{}
	var paths []string
	for function, names := range variables {
		texts[function+".m"] = keeperOf(function, slices.Compact(slices.Sorted(slices.Values(names))))
		paths = append(paths, filepath.ToSlash(filepath.Join(m.keepers.dir, function+".m")))
	}
	return paths, m.keepers.update(texts, &fileChanges{})
}

// keeperOf returns a file that copies a function's persistent variables to its
// caller's variable nmcp_values if that is empty, and else back from it. Nelson
// shows them to any function of the same name, and to nothing else.
func keeperOf(function string, variables []string) string {
	var give, take string
	for _, name := range variables {
		give += fmt.Sprintf("nmcp_values.%[1]s = %[1]s;\n", name)
		take += fmt.Sprintf("%[1]s = nmcp_values.%[1]s;\n", name)
	}
	return fmt.Sprintf(`function %s()
persistent %s
nmcp_values = builtin('acquirevar', 'caller', 'nmcp_values');
if builtin('isempty', nmcp_values)
%sbuiltin('assignin', 'caller', 'nmcp_values', nmcp_values);
else
%send
end
`, function, strings.Join(variables, " "), give, take)
}
