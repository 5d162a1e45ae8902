package figure

import (
	"bytes"
	"encoding/binary"
	"image/color"
	"image/png"
	"math/rand/v2"
	"testing"
)

func TestEncodePixels(t *testing.T) {
	const width, height = 7, 5
	random := rand.New(rand.NewPCG(1, 2))
	planes := make([]byte, 3*width*height)
	for i := range planes {
		planes[i] = byte(85 * random.IntN(4))
	}
	data := append(binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(nil, height), width), planes...)
	encoded, err := EncodePixels(data, 0, 0)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(encoded))
	if err != nil {
		t.Fatal(err)
	}
	for i := range width * height {
		want := color.RGBA{R: planes[i], G: planes[width*height+i], B: planes[2*width*height+i], A: 0xff}
		if got := picture.At(i/height, i%height); got != want {
			t.Fatalf("pixel (%d, %d) is %v, want %v", i/height, i%height, got, want)
		}
	}
	for length := range len(data) {
		if _, err := EncodePixels(data[:length], 0, 0); err == nil {
			t.Fatalf("%d of %d bytes were taken for a picture", length, len(data))
		}
	}
}
