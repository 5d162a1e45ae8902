package picture

import (
	"image"
	"math"
	"slices"

	"nelson-mcp/internal/figure"
)

// boxLine is how far into an axes its outline may reach, in pixels.
const boxLine = 2

// Stretching fills the inside of an axes from another box on the same picture, which may reach beyond the axes.
type Stretching struct{ Into, From figure.Area }

type pixel = [4]uint8

// Stretch returns a copy of a plot with the insides of some axes scaled, and blank where they had nothing to show.
// What lies in the fixed boxes, such as a legend, stays where it is.
func Stretch(plot Picture, all []Stretching, fixed []figure.Area) Picture {
	if len(all) == 0 {
		return plot
	}
	from, shrink := plot.Image, float64(plot.Image.Rect.Dx())/float64(plot.Pixels.X)
	rectangle := func(a figure.Area) image.Rectangle {
		return image.Rect(int(a.Left*shrink), int(a.Top*shrink), int(math.Ceil(a.Right*shrink)), int(math.Ceil(a.Bottom*shrink)))
	}
	var kept []image.Rectangle
	for _, box := range fixed {
		kept = append(kept, rectangle(box))
	}
	isKept := func(x, y int) bool { return slices.ContainsFunc(kept, image.Pt(x, y).In) }
	to := &image.RGBA{Pix: slices.Clone(from.Pix), Stride: from.Stride, Rect: from.Rect}
	for _, s := range all {
		inside := rectangle(s.Into).Inset(boxLine).Intersect(from.Rect)
		columns := sources(inside.Min.X, inside.Max.X, shrink, s.Into.Left, s.Into.Right, s.From.Left, s.From.Right)
		rows := sources(inside.Min.Y, inside.Max.Y, shrink, s.Into.Top, s.Into.Bottom, s.From.Top, s.From.Bottom)
		blank := commonest(from, inside)
		for i, row := range rows {
			for k, column := range columns {
				x, y, shade := inside.Min.X+k, inside.Min.Y+i, blank
				if isKept(x, y) {
					continue
				}
				if row >= 0 && column >= 0 && !isKept(column, row) {
					shade = pixel(from.Pix[from.PixOffset(column, row):])
				}
				*(*pixel)(to.Pix[to.PixOffset(x, y):]) = shade
			}
		}
	}
	return Picture{to, plot.Pixels}
}

// sources returns where each pixel from first to end comes from, or -1 if that is not one of them.
func sources(first, end int, shrink, intoLow, intoHigh, fromLow, fromHigh float64) []int {
	places := make([]int, end-first)
	for i := range places {
		fraction := ((float64(first+i)+0.5)/shrink - intoLow) / (intoHigh - intoLow)
		places[i] = -1
		if place := (fromLow + fraction*(fromHigh-fromLow)) * shrink; place >= float64(first) && place < float64(end) {
			places[i] = int(place)
		}
	}
	return places
}

// commonest takes an axes' background to be the colour that fills a third of it, and else white.
func commonest(plot *image.RGBA, within image.Rectangle) pixel {
	const step = 23
	counts, samples := map[pixel]int{}, 0
	best := pixel{}
	for y := within.Min.Y; y < within.Max.Y; y += step {
		for x := within.Min.X; x < within.Max.X; x += step {
			shade := pixel(plot.Pix[plot.PixOffset(x, y):])
			if counts[shade], samples = counts[shade]+1, samples+1; counts[shade] > counts[best] {
				best = shade
			}
		}
	}
	if 3*counts[best] <= samples {
		return pixel{0xff, 0xff, 0xff, 0xff}
	}
	return best
}
