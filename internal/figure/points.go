package figure

import (
	"bufio"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
)

// A points file is what the first release kept in place of a figure file: the
// data of the 2-D series, for notes. It is only read now. It is one
// line of JSON, a pointsHeader, then each series as pairs of x and y in
// little-endian float64.
const pointsFormat = 1

type pointsHeader struct {
	Format int            `json:"format"`
	Series []storedSeries `json:"series"`
}

type storedSeries struct {
	Axes   int    `json:"axes"`
	Series int    `json:"series"`
	Kind   string `json:"kind"`
	Name   string `json:"name,omitempty"`
	Points int    `json:"points"`
}

// Hit is the part of one series that lies inside a box.
type Hit struct {
	// Series counts from 1, in the order of Axes.Series.
	Series int    `json:"series"`
	Kind   string `json:"kind"`
	Name   string `json:"name,omitempty"`
	Count  int    `json:"count"`
	X      Range  `json:"x"`
	Y      Range  `json:"y"`
}

func (h *Hit) include(x, y float64) {
	if h.Count++; h.Count == 1 {
		h.X, h.Y = Range{x, x}, Range{y, y}
	}
	h.X.include(x)
	h.Y.include(y)
}

// PointsInside reads a points file and returns the series of one axes that
// have points within x and y.
func PointsInside(points io.Reader, axes int, x, y Range) ([]Hit, error) {
	reader := bufio.NewReader(points)
	line, err := reader.ReadBytes('\n')
	if err != nil {
		return nil, fmt.Errorf("reading the figure's points: %w", err)
	}
	var header pointsHeader
	if err := json.Unmarshal(line, &header); err != nil {
		return nil, fmt.Errorf("reading the figure's points: %w", err)
	}
	if header.Format > pointsFormat {
		return nil, errors.New("the figure's points were stored by a newer nelson-mcp; upgrade to read them")
	}
	var hits []Hit
	var pair [16]byte
	for _, series := range header.Series {
		hit := Hit{Series: series.Series, Kind: series.Kind, Name: series.Name}
		for range series.Points {
			if _, err := io.ReadFull(reader, pair[:]); err != nil {
				return nil, fmt.Errorf("reading the figure's points: %w", err)
			}
			px := math.Float64frombits(binary.LittleEndian.Uint64(pair[:8]))
			py := math.Float64frombits(binary.LittleEndian.Uint64(pair[8:]))
			if series.Axes == axes && x.Contains(px) && y.Contains(py) {
				hit.include(px, py)
			}
		}
		if hit.Count > 0 {
			hits = append(hits, hit)
		}
	}
	return hits, nil
}
