package compat

// Setting is what a mend knows beyond the source.
type Setting struct {
	// IsVariable reports whether the workspace that a script is about to run in
	// has this name. It is nil where the source is not about to run.
	IsVariable func(name string) bool
}

// Mend returns src as Nelson 1.x has to be given it, with every line where it
// was, and the names of the mends that it took.
func Mend(src string, _ Setting) (mended string, applied []string) {
	return src, nil
}
