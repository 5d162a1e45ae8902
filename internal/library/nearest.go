package library

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Nearest returns up to limit functions whose names are close to name, closest first.
func (l *Library) Nearest(name string, limit int) []string {
	return Nearest(name, l.names(), limit)
}

// names returns the functions worth suggesting: a leading underscore marks an internal one.
func (l *Library) names() []string {
	return slices.DeleteFunc(slices.Collect(maps.Keys(l.index().functions)), func(name string) bool {
		return strings.HasPrefix(name, "_")
	})
}

// Nearest returns up to limit of the candidates that are close to name, closest first.
func Nearest(name string, candidates []string, limit int) []string {
	type suggestion struct {
		name     string
		distance int
	}
	var near []suggestion
	wanted := strings.ToLower(name)
	for _, candidate := range candidates {
		if d, ok := distance(wanted, strings.ToLower(candidate)); ok && candidate != name {
			near = append(near, suggestion{candidate, d})
		}
	}
	slices.SortFunc(near, func(a, b suggestion) int {
		return cmp.Or(cmp.Compare(a.distance, b.distance), strings.Compare(a.name, b.name))
	})
	var names []string
	for _, s := range near[:min(limit, len(near))] {
		names = append(names, s.name)
	}
	return names
}

// distance ranks a candidate: a slip of the keys first, then a name that was cut
// short. A looser likeness, as of summary to summer or of datetick to date, is
// seldom one of meaning.
func distance(wanted, candidate string) (d int, near bool) {
	extra := len(candidate) - len(wanted)
	if allowed := slipsIn(wanted); max(extra, -extra) <= allowed {
		if isSwap(wanted, candidate) {
			return 1, true
		}
		if edits := levenshtein.ComputeDistance(wanted, candidate); edits <= allowed {
			return 2 * edits, true
		}
	}
	if len(wanted) >= 3 && extra <= len(wanted) && strings.HasPrefix(candidate, wanted) {
		return 2 + extra, true
	}
	return 0, false
}

// slipsIn returns how many wrong letters leave a name of this length recognisable.
func slipsIn(name string) int {
	switch {
	case len(name) < 3:
		return 0
	case len(name) < 10:
		return 1
	default:
		return 2
	}
}

// isSwap reports whether a is b with two neighbouring letters exchanged.
func isSwap(a, b string) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range len(a) - 1 {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}
