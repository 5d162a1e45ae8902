package figure

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"testing"
)

func TestEncodePixels(t *testing.T) {
	const width, height = 7, 50
	random := rand.New(rand.NewPCG(1, 2))
	planes := make([]byte, 3*width*height)
	for i := 1; i < len(planes); i++ {
		if planes[i] = planes[i-1]; random.IntN(9) == 0 { // runs of all lengths
			planes[i] = byte(85 * random.IntN(4))
		}
	}
	data := append(binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(nil, height), width), planes...)
	for _, size := range []image.Point{{width, height}, {width - 1, height + 2}, {width + 2, height - 1}} {
		encoded, err := EncodePixels(data, size.X, size.Y)
		if err != nil {
			t.Fatal(err)
		}
		compressed, err := png.Decode(bytes.NewReader(encoded))
		if err != nil {
			t.Fatal(err)
		}
		direct, err := DecodePixels(data, size.X, size.Y)
		if err != nil || direct.Rect.Max != size || compressed.Bounds().Max != size {
			t.Fatalf("%v: got %v and %v, %v", size, direct.Bounds(), compressed.Bounds(), err)
		}
		for x := range size.X {
			for y := range size.Y {
				i := min(x, width-1)*height + min(y, height-1)
				want := color.RGBA{R: planes[i], G: planes[width*height+i], B: planes[2*width*height+i], A: 0xff}
				if compressed.At(x, y) != want || direct.At(x, y) != want {
					t.Fatalf("pixel (%d, %d) is %v and %v, want %v", x, y, compressed.At(x, y), direct.At(x, y), want)
				}
			}
		}
	}
	for length := range len(data) {
		if _, err := EncodePixels(data[:length], 0, 0); err == nil {
			t.Fatalf("%d of %d bytes were taken for a picture", length, len(data))
		}
	}
}
