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

// A points file keeps the data of a figure's 2-D series, since a person may
// point at the picture long after the engine has closed the figure. It is one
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

// maxStoredPoints bounds a points file to 32 MB.
const maxStoredPoints = 2_000_000

type pointsWriter struct {
	series []storedSeries
	data   []byte
}

// add stores the series of a plot, or none of them if that would pass the bound.
func (w *pointsWriter) add(p *plot) bool {
	total := len(w.data) / 16
	for _, s := range p.series {
		if !s.grid {
			total += s.points()
		}
	}
	if total > maxStoredPoints {
		return false
	}
	for i, s := range p.series {
		if s.grid {
			continue
		}
		w.series = append(w.series, storedSeries{Axes: p.number, Series: i + 1, Kind: s.kind, Name: s.name.short(), Points: s.points()})
		for k := range s.points() {
			w.data = appendFloat(appendFloat(w.data, s.x.at(k)), s.y.at(k))
		}
	}
	return true
}

func (w *pointsWriter) file() ([]byte, error) {
	if len(w.data) == 0 {
		return nil, nil
	}
	header, err := json.Marshal(pointsHeader{Format: pointsFormat, Series: w.series})
	return append(append(header, '\n'), w.data...), err
}

func appendFloat(data []byte, v float64) []byte {
	return binary.LittleEndian.AppendUint64(data, math.Float64bits(v))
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
		var count int
		var xs, ys *Range
		for range series.Points {
			if _, err := io.ReadFull(reader, pair[:]); err != nil {
				return nil, fmt.Errorf("reading the figure's points: %w", err)
			}
			px := math.Float64frombits(binary.LittleEndian.Uint64(pair[:8]))
			py := math.Float64frombits(binary.LittleEndian.Uint64(pair[8:]))
			if series.Axes == axes && x.Contains(px) && y.Contains(py) {
				count++
				xs, ys = xs.include(px), ys.include(py)
			}
		}
		if count > 0 {
			hits = append(hits, Hit{Series: series.Series, Kind: series.Kind, Name: series.Name, Count: count, X: *xs, Y: *ys})
		}
	}
	return hits, nil
}
