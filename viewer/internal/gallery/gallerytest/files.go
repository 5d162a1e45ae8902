package gallerytest

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"testing"
)

// The size of PNG's pictures.
const (
	Width  = 600
	Height = 400
)

// Shade is the colour in the middle of PNG(seed).
func Shade(seed int) color.RGBA {
	return color.RGBA{R: uint8(40 + 70*seed), G: uint8(120 + seed>>8), B: uint8(200 - 50*seed), A: 0xff}
}

// PNG returns a white picture with a block of Shade(seed) in it.
func PNG(seed int) []byte {
	picture := image.NewRGBA(image.Rect(0, 0, Width, Height))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(picture, picture.Rect.Inset(100), image.NewUniform(Shade(seed)), image.Point{}, draw.Src)
	var encoded bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&encoded, picture) // a buffer takes any write
	return encoded.Bytes()
}

// HugePNG returns a file whose header claims 30,000 pixels a side.
func HugePNG() []byte {
	data := PNG(0)
	binary.BigEndian.PutUint32(data[16:], 30_000)
	binary.BigEndian.PutUint32(data[20:], 30_000)
	binary.BigEndian.PutUint32(data[29:], crc32.ChecksumIEEE(data[12:29]))
	return data
}

// CorruptPNG returns a file that is sound at both ends, and damaged between them.
func CorruptPNG() []byte {
	data := PNG(0)
	clear(data[60 : len(data)-20])
	return data
}

// Save writes a file, with the folders above it, and returns its path.
func Save(t testing.TB, folder, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(folder, name)
	Must(t, os.MkdirAll(filepath.Dir(path), 0o700))
	Must(t, os.WriteFile(path, data, 0o600))
	return path
}

// Append adds text to the end of a file.
func Append(t testing.TB, path, text string) {
	t.Helper()
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	Must(t, err)
	_, err = file.WriteString(text)
	Must(t, errors.Join(err, file.Close()))
}

// Read returns a file's content.
func Read(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	Must(t, err)
	return data
}

// Must ends the test at an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
