package figure

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"slices"
)

// planes are what assets/engine/nmcp_picture.m wrote: red, green and blue, each column by column.
type planes struct {
	rows, columns int
	data          []byte
}

func readPlanes(data []byte) (planes, error) {
	const header = 8
	if len(data) < header {
		return planes{}, errors.New("the engine wrote no pixels")
	}
	p := planes{int(binary.LittleEndian.Uint32(data)), int(binary.LittleEndian.Uint32(data[4:])), data[header:]}
	if p.rows == 0 || p.columns == 0 || len(p.data)/3/p.rows != p.columns {
		return planes{}, errors.New("the engine's pixels are cut short")
	}
	return p, nil
}

// column repeats the last one beyond the edge.
func (p planes) column(channel, x int) []byte {
	return p.data[(channel*p.columns+min(x, p.columns-1))*p.rows:][:p.rows]
}

// DecodePixels returns the picture that [EncodePixels] would compress.
func DecodePixels(data []byte, width, height int) (*image.RGBA, error) {
	p, err := readPlanes(data)
	if err != nil {
		return nil, err
	}
	picture := image.NewRGBA(image.Rect(0, 0, cmp.Or(width, p.columns), cmp.Or(height, p.rows)))
	for x := range picture.Rect.Dx() {
		red, green, blue := p.column(0, x), p.column(1, x), p.column(2, x)
		for y := range picture.Rect.Dy() {
			i := min(y, p.rows-1)
			binary.LittleEndian.PutUint32(picture.Pix[y*picture.Stride+4*x:], uint32(red[i])|uint32(green[i])<<8|uint32(blue[i])<<16|0xff<<24)
		}
	}
	return picture, nil
}

// EncodePixels makes a PNG of what assets/engine/nmcp_picture.m wrote. A width or
// a height that is not 0 is met by cutting off or repeating the last pixels. image/png
// tries five filters on every row, and so takes longer than drawing the figure.
// One is enough for a plot: each byte less the one above it.
func EncodePixels(data []byte, width, height int) ([]byte, error) {
	const upFilter, word = 2, 8
	p, err := readPlanes(data)
	if err != nil {
		return nil, err
	}
	width, height = cmp.Or(width, p.columns), cmp.Or(height, p.rows)
	stride := 1 + 3*width
	rows := make([]byte, height*stride)
	for y := range height {
		rows[y*stride] = upFilter
	}
	for channel := range 3 {
		for x := range width {
			column, at := p.column(channel, x)[:min(height, p.rows)], 1+3*x+channel
			rows[at] = column[0]
			for y := 1; y < len(column); y++ {
				// Most of a plot is flat, and rows starts as zeros.
				for y+word < len(column) && binary.LittleEndian.Uint64(column[y:]) == binary.LittleEndian.Uint64(column[y-1:]) {
					y += word
				}
				rows[y*stride+at] = column[y] - column[y-1]
			}
		}
	}
	var compressed bytes.Buffer
	compressor, _ := zlib.NewWriterLevel(&compressed, zlib.BestSpeed) // the level is valid
	_, err = compressor.Write(rows)
	if err = errors.Join(err, compressor.Close()); err != nil {
		return nil, err
	}
	const bitsPerChannel, trueColour = 8, 2
	size := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(width)), uint32(height))
	return slices.Concat([]byte("\x89PNG\r\n\x1a\n"),
		pngChunk("IHDR", append(size, bitsPerChannel, trueColour, 0, 0, 0)), pngChunk("IDAT", compressed.Bytes()), pngChunk("IEND", nil)), nil
}

func pngChunk(kind string, content []byte) []byte {
	chunk := slices.Concat(binary.BigEndian.AppendUint32(nil, uint32(len(content))), []byte(kind), content)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
}
