package lint

import (
	"strconv"
	"strings"

	"nelson-mcp/internal/library"
)

// Installed describes an installation and its library. Octave's names are
// not Nelson's, so for any other installation it describes nothing.
func Installed(installation library.Installation, names *library.Library) Environment {
	if installation.Kind != library.Nelson {
		return Environment{}
	}
	major, _, _ := strings.Cut(installation.Version(), ".")
	var env Environment
	env.Major, _ = strconv.Atoi(major) // 0 where the files do not say
	// An index that could not be read would make every name unknown.
	if names.Has("disp") {
		env.Has, env.IsBuiltin, env.Nearest, env.MissingModule = names.Has, names.IsBuiltin, names.Nearest, names.DisabledModule
		advice := names.Advice()
		env.Substitute, env.Lacks, env.Refusals = advice.Substitute, advice.Lacks, advice.Refusals
	}
	return env
}
