package engine

import (
	"sync"

	"nelson-mcp/internal/figure"
)

// takePicture returns a figure's PNG, from whichever file the helper wrote.
func takePicture(base string) ([]byte, error) {
	if pixels, err := takeFile(base + ".rgb"); err == nil {
		return figure.EncodePixels(pixels, 0, 0)
	}
	return takeFile(base + ".png")
}

// pendingPictures are the pictures that are being compressed while the engine
// goes on, by the start of their files' names.
type pendingPictures map[string]func() ([]byte, error)

// start begins to take a picture, unless that has begun, and returns what waits for it.
func (p pendingPictures) start(base string) func() ([]byte, error) {
	if p[base] == nil {
		await := sync.OnceValues(func() ([]byte, error) { return takePicture(base) })
		p[base] = await
		go func() { _, _ = await() }() // whoever waits gets the result
	}
	return p[base]
}

// wait sees that none is left to take the next capture's files.
func (p pendingPictures) wait() {
	for _, await := range p {
		_, _ = await()
	}
}
