package figure

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"
)

// WithResolution returns a whole PNG that records dots per inch, in place of any that it did.
func WithResolution(png []byte, dpi float64) []byte {
	const (
		headerEnd     = 8 + 25 // the signature and IHDR
		metresPerInch = 0.0254
		inMetres      = 1
	)
	density := binary.BigEndian.AppendUint32(nil, uint32(math.Round(dpi/metresPerInch)))
	chunk := pngChunk("pHYs", slices.Concat(density, density, []byte{inMetres}))
	beforePixels, _, _ := bytes.Cut(png, []byte("IDAT"))
	if at := bytes.Index(beforePixels, chunk[:8]); at >= 0 {
		return slices.Concat(png[:at], chunk, png[at+len(chunk):])
	}
	return slices.Concat(png[:headerEnd], chunk, png[headerEnd:])
}
