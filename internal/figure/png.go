package figure

import (
	"bufio"
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io"
	"math"
	"os"

	"github.com/disintegration/imaging"
)

const (
	// MaxSide and MaxPixels bound the PNGs that are decoded.
	MaxSide   = 20_000
	MaxPixels = 64_000_000

	// Clients refuse larger image blocks.
	maxInlineSide  = 1600
	maxInlineBytes = 700_000
)

// Load decodes the PNG at path, unless it is over MaxSide or MaxPixels.
func Load(path string) (image.Image, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return decode(file)
}

// decode calls png itself, as imaging would also accept TIFF and the rest.
func decode(data io.ReadSeeker) (image.Image, error) {
	config, err := png.DecodeConfig(data)
	if err != nil {
		return nil, fmt.Errorf("not a complete PNG file: %w", err)
	}
	if config.Width > MaxSide || config.Height > MaxSide || config.Width*config.Height > MaxPixels {
		return nil, fmt.Errorf("the picture is %d×%d pixels, over the limit of %d a side and %d million in all; save it smaller",
			config.Width, config.Height, MaxSide, MaxPixels/1_000_000)
	}
	if _, err := data.Seek(0, io.SeekStart); err != nil {
		return nil, err
	}
	picture, err := png.Decode(bufio.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("not a complete PNG file: %w", err)
	}
	if _, paletted := picture.(*image.Paletted); paletted {
		// A bad palette index would panic in one of imaging's goroutines, beyond recover.
		direct := image.NewNRGBA(picture.Bounds())
		draw.Draw(direct, direct.Bounds(), picture, picture.Bounds().Min, draw.Src)
		return direct, nil
	}
	return picture, nil
}

// Inline returns a PNG small enough for an image block: data itself if it is.
func Inline(data []byte) ([]byte, error) {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("not a complete PNG file: %w", err)
	}
	longest := max(config.Width, config.Height)
	if longest <= maxInlineSide && base64Size(len(data)) <= maxInlineBytes && bytes.HasSuffix(data, lastChunk) {
		return data, nil
	}
	picture, err := decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	side := min(longest, maxInlineSide)
	picture = imaging.Fit(picture, side, side, imaging.Box)
	for {
		var encoded bytes.Buffer
		if err := png.Encode(&encoded, imaging.Fit(picture, side, side, imaging.Box)); err != nil {
			return nil, err
		}
		excess := float64(base64Size(encoded.Len())) / maxInlineBytes
		if excess <= 1 {
			return encoded.Bytes(), nil
		}
		side = int(0.95 * float64(side) / math.Sqrt(excess))
	}
}

// lastChunk ends every whole PNG file.
var lastChunk = []byte("IEND\xae\x42\x60\x82")

func base64Size(n int) int { return (n + 2) / 3 * 4 }
