package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"nelson-mcp/viewer/internal/gallery/gallerytest"
)

type rig struct {
	*Cache
	t     *testing.T
	owner gallerytest.Owner
}

func newRig(t *testing.T, limit int) *rig {
	r := &rig{t: t}
	r.Cache = NewCache(limit, r.owner.Post)
	return r
}

func (r *rig) save(data []byte) string { return gallerytest.Save(r.t, r.t.TempDir(), "a.png", data) }

func (r *rig) saveImage(picture image.Image) string {
	var encoded bytes.Buffer
	gallerytest.Must(r.t, png.Encode(&encoded, picture))
	return r.save(encoded.Bytes())
}

func (r *rig) load(path string, box image.Point) (picture Picture, err error) {
	var done bool
	r.Load(path, box, func(p Picture, e error) { picture, err, done = p, e, true })
	r.owner.Until(r.t, path, func() bool { return done })
	return picture, err
}

func TestShrinksToFitAndNeverEnlarges(t *testing.T) {
	r := newRig(t, 8<<20)
	plot, ribbon := r.save(gallerytest.PNG(1)), r.saveImage(image.NewGray(image.Rect(0, 0, 3*MaxSide, 1)))
	for _, c := range []struct {
		path      string
		box, want image.Point
	}{
		{plot, image.Point{}, image.Pt(600, 400)},
		{plot, image.Pt(90, 90), image.Pt(90, 60)},
		{plot, image.Pt(900, 900), image.Pt(600, 400)},
		{ribbon, image.Point{}, image.Pt(MaxSide, 1)},
	} {
		picture, err := r.load(c.path, c.box)
		gallerytest.Must(t, err)
		if got := picture.Image.Rect.Size(); got != c.want {
			t.Errorf("%v in a box of %v is %v, want %v", picture.Pixels, c.box, got, c.want)
		}
	}
}

func TestTransparencyIsWhite(t *testing.T) {
	r := newRig(t, 1<<20)
	picture, err := r.load(r.saveImage(image.NewNRGBA(image.Rect(0, 0, 4, 4))), image.Point{})
	gallerytest.Must(t, err)
	if got := picture.Image.RGBAAt(1, 1); got != (color.RGBA{0xff, 0xff, 0xff, 0xff}) {
		t.Errorf("a clear pixel is %v", got)
	}
}

func TestBadFilesSayWhy(t *testing.T) {
	r := newRig(t, 1<<20)
	for path, want := range map[string]string{
		r.save(gallerytest.HugePNG()):          "30000×30000 pixels, over the limit",
		r.save(gallerytest.CorruptPNG()):       "not a complete PNG",
		r.save(gallerytest.PNG(1)[:100]):       "not a complete PNG",
		filepath.Join(t.TempDir(), "gone.png"): "removed from the history",
	} {
		if _, err := r.load(path, image.Point{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want an error with %q, got %v", want, err)
		}
	}
}

func TestKeepsTheLastUsedWithinItsLimit(t *testing.T) {
	r := newRig(t, 2*4*gallerytest.Width*gallerytest.Height)
	paths := []string{r.save(gallerytest.PNG(0)), r.save(gallerytest.PNG(1)), r.save(gallerytest.PNG(2))}
	for _, i := range []int{0, 1, 0, 2} {
		_, err := r.load(paths[i], image.Point{})
		gallerytest.Must(t, err)
	}
	var cached []bool
	for _, path := range paths {
		gallerytest.Must(t, os.Remove(path))
		_, err := r.load(path, image.Point{})
		cached = append(cached, err == nil)
	}
	if fmt.Sprint(cached) != "[true false true]" {
		t.Errorf("cached: %v", cached)
	}
}

func TestCancelledLoadNeverAnswers(t *testing.T) {
	r := newRig(t, 1<<20)
	r.Load(r.save(gallerytest.PNG(0)), image.Point{}, func(Picture, error) { t.Error("it answered") })()
	_, err := r.load(r.save(gallerytest.PNG(1)), image.Pt(10, 10))
	gallerytest.Must(t, err)
}

func TestFitLeavesAMarginAndNeverBlurs(t *testing.T) {
	v := Viewport{Area: Point{400 + 2*Margin, 1000}, Pixels: image.Pt(800, 600)}
	if got, want := v.Place(), (Rect{Point{Margin, 350}, Point{400, 300}}); got != want {
		t.Errorf("placed at %v, want %v", got, want)
	}
	if v.Area.X = 5000; v.Zoom() != 1 {
		t.Errorf("the zoom in a large area is %v", v.Zoom())
	}
}

func TestZoomKeepsThePixelUnderThePointer(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := Viewport{Area: Point{500, 400}, Pixels: image.Pt(1000, 800)}
		v.ZoomAt(1, v.Middle())
		at := Point{rapid.Float64Range(0, 500).Draw(t, "x"), rapid.Float64Range(0, 400).Draw(t, "y")}
		before := v.Pixel(at)
		v.ZoomAt(rapid.Float64Range(1, maxZoom).Draw(t, "zoom"), at)
		if after := v.Pixel(at); math.Hypot(after.X-before.X, after.Y-before.Y) > 1e-6 {
			t.Fatalf("the pixel was %v, and is %v", before, after)
		}
	})
}

func TestPanStopsAtTheEdgeAndComesBackAtOnce(t *testing.T) {
	v := Viewport{Area: Point{500, 400}, Pixels: image.Pt(1000, 800)}
	v.ZoomAt(1, v.Middle())
	v.Pan(Point{9999, 0})
	v.Pan(Point{-30, 0})
	if got := v.Place().Origin.X; got != Margin-30 {
		t.Errorf("the left edge is at %v", got)
	}
}

func TestThumbnailKeepsAHairline(t *testing.T) {
	plot := image.NewGray(image.Rect(0, 0, 1200, 1200))
	for i := range plot.Pix {
		if i%1200 != 606 {
			plot.Pix[i] = 0xff
		}
	}
	r := newRig(t, 1<<20)
	thumbnail, err := r.load(r.saveImage(plot), image.Pt(100, 100))
	gallerytest.Must(t, err)
	// The mean of a twelfth black would be 234.
	if line, paper := thumbnail.Image.RGBAAt(50, 50).R, thumbnail.Image.RGBAAt(20, 50).R; line > 200 || paper != 0xff {
		t.Errorf("the line is %d on paper of %d", line, paper)
	}
}
