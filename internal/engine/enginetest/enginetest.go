// Package enginetest runs tests on the interpreters that this machine has.
package enginetest

import (
	"testing"

	"nelson-mcp/internal/engine"
)

// Nelson returns Nelson's installation, or skips the test.
func Nelson(t testing.TB) engine.Installation {
	t.Helper()
	return find(t, engine.Nelson)
}

// Any returns Nelson's installation or else Octave's, and fails with neither.
func Any(t testing.TB) engine.Installation {
	t.Helper()
	installation, err := engine.Discover(engine.Auto, "")
	if err != nil {
		t.Fatal(err)
	}
	return installation
}

// Each runs test on Nelson and on Octave, as subtests named after them.
// One that is not installed is skipped, and both missing is a failure.
func Each(t *testing.T, test func(t *testing.T, installation engine.Installation)) {
	t.Helper()
	Any(t)
	for _, kind := range []engine.Kind{engine.Nelson, engine.Octave} {
		t.Run(string(kind), func(t *testing.T) { test(t, find(t, kind)) })
	}
}

func find(t testing.TB, kind engine.Kind) engine.Installation {
	t.Helper()
	installation, err := engine.Discover(engine.Choice(kind), "")
	if err != nil {
		t.Skipf("SKIPPED: NOT TESTED ON %s, which is not installed", kind.Title())
	}
	return installation
}
