package figure

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"slices"
)

// EncodePixels makes a PNG of what assets/engine/nmcp_picture.m wrote. A width or
// a height that is not 0 is met by cutting off or repeating the last pixels. image/png
// tries five filters on every row, and so takes longer than drawing the figure.
// One is enough for a plot: each byte less the one above it.
func EncodePixels(data []byte, width, height int) ([]byte, error) {
	const header, upFilter = 8, 2
	if len(data) < header {
		return nil, errors.New("the engine wrote no pixels")
	}
	rowCount, columnCount := int(binary.LittleEndian.Uint32(data)), int(binary.LittleEndian.Uint32(data[4:]))
	planes := data[header:]
	if rowCount == 0 || columnCount == 0 || len(planes)/3/rowCount != columnCount {
		return nil, errors.New("the engine's pixels are cut short")
	}
	width, height = cmp.Or(width, columnCount), cmp.Or(height, rowCount)
	stride := 1 + 3*width
	rows := make([]byte, height*stride)
	for y := range height {
		rows[y*stride] = upFilter
	}
	for channel := range 3 {
		for x := range width {
			var above byte
			for y, value := range planes[(channel*columnCount+min(x, columnCount-1))*rowCount:][:min(height, rowCount)] {
				if value != above { // most of a plot is flat, and rows starts as zeros
					rows[y*stride+1+3*x+channel], above = value-above, value
				}
			}
		}
	}
	var compressed bytes.Buffer
	compressor, _ := zlib.NewWriterLevel(&compressed, zlib.BestSpeed) // the level is valid
	_, err := compressor.Write(rows)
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
