package picture

import "image"

// keepInk shrinks a plot by a whole factor. Each square gives its mean, drawn
// halfway to its pixel least like the paper: the mean alone would fade a thumbnail's thin lines to nothing.
func keepInk(plot *image.RGBA, factor int) *image.RGBA {
	size := plot.Rect.Size().Div(factor)
	if factor < 2 || size.X == 0 || size.Y == 0 {
		return plot
	}
	shrunk := image.NewRGBA(image.Rectangle{Max: size})
	paper := brightness(plot.Pix)
	for y := range size.Y {
		for x := range size.X {
			var sums [4]int
			inkiest, most := 0, -1
			for row := range factor {
				start := (y*factor+row)*plot.Stride + 4*x*factor
				for i := start; i < start+4*factor; i += 4 {
					if ink := brightness(plot.Pix[i:]) - paper; ink*ink > most {
						inkiest, most = i, ink*ink
					}
					for channel := range sums {
						sums[channel] += int(plot.Pix[i+channel])
					}
				}
			}
			for channel, sum := range sums {
				shrunk.Pix[shrunk.PixOffset(x, y)+channel] = uint8((sum/(factor*factor) + int(plot.Pix[inkiest+channel])) / 2)
			}
		}
	}
	return shrunk
}

func brightness(pixel []uint8) int { return int(pixel[0]) + int(pixel[1]) + int(pixel[2]) }
