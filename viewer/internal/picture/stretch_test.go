package picture

import (
	"image"
	"image/color"
	"image/draw"
	"testing"

	"nelson-mcp/internal/figure"
)

func TestStretchMovesOnlyTheInsideOfAnAxes(t *testing.T) {
	paper, data, key, label := color.RGBA{9, 9, 9, 255}, color.RGBA{255, 0, 0, 255}, color.RGBA{0, 255, 0, 255}, color.RGBA{0, 0, 255, 255}
	plot := image.NewRGBA(image.Rect(0, 0, 300, 300))
	draw.Draw(plot, plot.Rect, image.NewUniform(paper), image.Point{}, draw.Src)
	for shade, box := range map[color.RGBA]image.Rectangle{data: image.Rect(100, 100, 110, 110), key: image.Rect(200, 60, 240, 80), label: image.Rect(10, 100, 40, 110)} {
		draw.Draw(plot, box, image.NewUniform(shade), image.Point{}, draw.Src)
	}
	// The second is a picture that was shrunk to be shown.
	for _, scale := range []float64{1, 2} {
		area := func(left, top, right, bottom float64) figure.Area {
			return figure.Area{Left: left * scale, Top: top * scale, Right: right * scale, Bottom: bottom * scale}
		}
		for from, want := range map[figure.Area]map[image.Point]color.RGBA{
			area(50, 50, 150, 150):  {{151, 151}: data, {169, 169}: data, {171, 171}: paper, {105, 105}: paper, {20, 105}: label, {220, 70}: key},
			area(0, 50, 200, 250):   {{155, 105}: data, {70, 105}: paper},
			area(150, 50, 350, 250): {{120, 70}: paper, {220, 70}: key},
		} {
			got := Stretch(Picture{plot, plot.Rect.Max.Mul(int(scale))}, []Stretching{{area(50, 50, 250, 250), from}}, []figure.Area{area(200, 60, 240, 80)})
			for at, shade := range want {
				if got.Image.RGBAAt(at.X, at.Y) != shade {
					t.Errorf("from %v, the pixel at %v is %v, want %v", from, at, got.Image.RGBAAt(at.X, at.Y), shade)
				}
			}
		}
	}
}
