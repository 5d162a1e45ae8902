package installed

import (
	"regexp"
	"strings"
	"sync"

	"nelson-mcp/assets"
)

type replacement struct{ call, write string }

// substitutes come from the guidelines' tables of missing functions, so that a
// hint and the guidelines give the same advice, which their tests run on Nelson.
var substitutes = sync.OnceValue(func() map[string]replacement {
	row := regexp.MustCompile("(?m)^\\| (`.+?`) \\| `([^`]+)`")
	call := regexp.MustCompile("`((\\w+)[.(][^`]*)`")
	found := map[string]replacement{}
	for _, guideline := range []string{"nelson-coding", "nelson-plotting"} {
		_, section, _ := strings.Cut(assets.Guideline(guideline), "\n## Missing functions\n")
		section, _, _ = strings.Cut(section, "\n## ")
		for _, cells := range row.FindAllStringSubmatch(section, -1) {
			for _, m := range call.FindAllStringSubmatch(cells[1], -1) {
				found[m[2]] = replacement{m[1], strings.ReplaceAll(cells[2], `\|`, "|")}
			}
		}
	}
	return found
})

func substitute(name string) (call, write string) {
	r := substitutes()[name]
	return r.call, r.write
}
