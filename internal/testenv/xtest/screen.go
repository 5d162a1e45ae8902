package xtest

import (
	"errors"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"

	"github.com/disintegration/imaging"
	"github.com/jezek/xgb/xproto"

	"nelson-mcp/internal/figure"
)

// thumbnailWidth is more than that of any thumbnail in the viewer.
const thumbnailWidth = 240

// Screenshot returns the whole screen.
func (d *Display) Screenshot() image.Image {
	d.t.Helper()
	return d.Grab(image.Rect(0, 0, int(d.root.WidthInPixels), int(d.root.HeightInPixels)))
}

// Grab returns a part of the screen, in the screen's coordinates.
func (d *Display) Grab(part image.Rectangle) *image.NRGBA {
	d.t.Helper()
	reply, err := xproto.GetImage(d.conn, xproto.ImageFormatZPixmap, xproto.Drawable(d.root.Root),
		int16(part.Min.X), int16(part.Min.Y), uint16(part.Dx()), uint16(part.Dy()), math.MaxUint32).Reply()
	d.must(err)
	pix := reply.Data
	for i := 0; i < len(pix); i += 4 {
		pix[i], pix[i+2], pix[i+3] = pix[i+2], pix[i], 0xff
	}
	return &image.NRGBA{Pix: pix, Stride: 4 * part.Dx(), Rect: part}
}

func (d *Display) keepScreenshot() string {
	file, err := os.CreateTemp("", "screen-*.png")
	d.must(err)
	d.must(errors.Join(png.Encode(file, d.Screenshot()), file.Close()))
	return file.Name()
}

// WaitForPNG waits until Locate finds a PNG file on the screen, and returns where.
func (d *Display) WaitForPNG(path string) image.Rectangle {
	d.t.Helper()
	picture, err := figure.Load(path)
	d.must(err)
	var place image.Rectangle
	d.Until("the pixels of "+path, func() (found bool) {
		place, found = Locate(d.Screenshot(), picture)
		return found
	})
	return place
}

// Locate returns where a screenshot shows the whole of a picture, at any size
// above a thumbnail's. The picture must have a margin of one colour, as a plot has.
func Locate(screen, picture image.Image) (image.Rectangle, bool) {
	want := imaging.Clone(picture)
	margin := want.NRGBAAt(0, 0)
	shot := imaging.Clone(screen)
	for _, place := range patchesOf(shot, margin) {
		height := float64(place.Dx()) * float64(want.Rect.Dy()) / float64(want.Rect.Dx())
		if place.Dx() > thumbnailWidth && math.Abs(height-float64(place.Dy())) <= 3 && alike(imaging.Crop(shot, place), want, margin) {
			return place.Add(screen.Bounds().Min), true
		}
	}
	return image.Rectangle{}, false
}

// patchesOf returns the bounds of each connected area of one colour.
func patchesOf(shot *image.NRGBA, shade color.NRGBA) []image.Rectangle {
	var patches []image.Rectangle
	visited := make([]bool, len(shot.Pix)/4)
	var queue []image.Point
	visit := func(p image.Point) {
		if i := p.Y*shot.Rect.Dx() + p.X; p.In(shot.Rect) && !visited[i] && distance(shot.NRGBAAt(p.X, p.Y), shade) <= 1 {
			visited[i] = true
			queue = append(queue, p)
		}
	}
	for i := range visited {
		var patch image.Rectangle
		for visit(image.Pt(i%shot.Rect.Dx(), i/shot.Rect.Dx())); len(queue) > 0; {
			p := queue[len(queue)-1]
			queue = queue[:len(queue)-1]
			patch = patch.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
			for _, step := range [...]image.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
				visit(p.Add(step))
			}
		}
		if !patch.Empty() {
			patches = append(patches, patch)
		}
	}
	return patches
}

// alike compares at half size, which forgives the way of scaling but not another curve.
func alike(shown, want *image.NRGBA, margin color.NRGBA) bool {
	const visible = 40
	width, height := shown.Rect.Dx()/2, shown.Rect.Dy()/2
	shown, want = imaging.Resize(shown, width, height, imaging.Linear), imaging.Resize(want, width, height, imaging.Linear)
	var ink, wrong int
	for y := range height {
		for x := range width {
			if distance(want.NRGBAAt(x, y), margin) > visible {
				ink++
			}
			if distance(want.NRGBAAt(x, y), shown.NRGBAAt(x, y)) > visible {
				wrong++
			}
		}
	}
	return ink > 0 && wrong <= ink/100
}

func distance(a, b color.NRGBA) uint8 {
	return max(max(a.R, b.R)-min(a.R, b.R), max(a.G, b.G)-min(a.G, b.G), max(a.B, b.B)-min(a.B, b.B))
}
