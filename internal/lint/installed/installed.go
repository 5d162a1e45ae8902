// Package installed tells the linter what the Nelson on this machine has.
package installed

import (
	"strconv"
	"strings"

	"nelson-mcp/internal/advice"
	"nelson-mcp/internal/engine"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/lint"
)

// Environment describes an installation and its library. Octave's names are
// not Nelson's, so for any other installation it describes nothing.
func Environment(installation engine.Installation, names *library.Library) lint.Environment {
	if installation.Kind != engine.Nelson {
		return lint.Environment{}
	}
	major, _, _ := strings.Cut(installation.Version(), ".")
	var env lint.Environment
	env.Major, _ = strconv.Atoi(major) // 0 where the files do not say
	// An index that could not be read would make every name unknown.
	if names.Has("disp") {
		env.Has, env.IsBuiltin, env.Nearest, env.MissingModule = names.Has, names.IsBuiltin, names.Nearest, names.DisabledModule
		env.Substitute, env.Lacks, env.Refusals = advice.Substitute, advice.Lacks, advice.Refusals()
	}
	return env
}
