// Package testenv gives tests what they run against: the interpreters of this
// machine, folders of source files, and the built binary over real pipes.
package testenv

import (
	"testing"

	"nelson-mcp/internal/library"
)

// Nelson returns Nelson's installation, or skips the test.
func Nelson(t testing.TB) library.Installation {
	t.Helper()
	return find(t, library.Nelson)
}

// Octave returns Octave's installation, or skips the test.
func Octave(t testing.TB) library.Installation {
	t.Helper()
	return find(t, library.Octave)
}

// AnyEngine returns Nelson's installation or else Octave's, and fails with neither.
func AnyEngine(t testing.TB) library.Installation {
	t.Helper()
	installation, err := library.Discover(library.Auto, "")
	if err != nil {
		t.Fatal(err)
	}
	return installation
}

// EachEngine runs test on Nelson and on Octave, as subtests named after them,
// side by side with other tests. With -short it runs only on the first that is installed.
// One that is not installed is skipped, and both missing is a failure.
func EachEngine(t *testing.T, test func(t *testing.T, installation library.Installation)) {
	t.Helper()
	t.Parallel()
	first := AnyEngine(t).Kind
	for _, kind := range []library.Engine{library.Nelson, library.Octave} {
		if testing.Short() && kind != first {
			continue
		}
		t.Run(string(kind), func(t *testing.T) {
			t.Parallel()
			test(t, find(t, kind))
		})
	}
}

func find(t testing.TB, kind library.Engine) library.Installation {
	t.Helper()
	installation, err := library.Discover(library.Choice(kind), "")
	if err != nil {
		t.Skipf("SKIPPED: NOT TESTED ON %s, which is not installed", kind.Title())
	}
	return installation
}

// Long skips, under -short, a test that takes long for what it adds.
func Long(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("left out by -short")
	}
}
