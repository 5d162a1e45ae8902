//go:build !unix

package stdio

import "io"

// watchReader does nothing here: a lost reader shows at the next write.
func watchReader(io.Writer, func()) (stop func(), err error) {
	return func() {}, nil
}
