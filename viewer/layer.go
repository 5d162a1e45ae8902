package viewer

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"nelson-mcp/viewer/internal/gallery"
	"nelson-mcp/viewer/internal/picture"
)

// layer draws one figure on the stage. The graphics card scales it at once, and
// a copy resampled to the screen's own pixels takes over when it is ready.
type layer struct {
	u         *ui
	clip      *container.Clip
	mat, edge *surround
	image     *canvas.Image
	fault     *paragraph
	tag       *label
	tagPlate  *box
	onLoaded  func(previous *gallery.Figure)

	wanted  *gallery.Figure
	figure  *gallery.Figure // stays until the wanted one is decoded, so that nothing flashes
	picture picture.Picture
	pixels  *image.RGBA // those of the picture, or of another view of the figure
	sharp   image.Point // the size that was last asked for

	cancelLoad, cancelSharp func()
}

func newLayer(u *ui, onLoaded func(previous *gallery.Figure)) *layer {
	l := &layer{
		u: u, onLoaded: onLoaded, cancelLoad: func() {}, cancelSharp: func() {},
		mat: newSurround(stageColor), edge: newSurround(edgeColor), image: &canvas.Image{ScaleMode: canvas.ImageScaleFastest},
		fault: newParagraph("", bodyFont, mutedColor), tag: newLabel("", smallFont, inkColor), tagPlate: newBox(paperColor, 6).outlined(edgeColor, 1),
	}
	l.fault.alignment = fyne.TextAlignCenter
	l.clip = clipped(l.mat.Container, l.edge.Container, l.image, l.fault.Container, l.tagPlate, l.tag)
	return l
}

func (l *layer) show(f *gallery.Figure) {
	if f == l.wanted {
		return
	}
	l.cancelLoad()
	l.wanted = f
	switch {
	case f == nil:
		l.set(nil, picture.Picture{}, "")
	case f.Problem != "":
		l.set(f, picture.Picture{}, f.Problem)
	default:
		l.cancelLoad = l.u.pictures.Load(f.Path, image.Point{}, func(p picture.Picture, err error) {
			if err != nil {
				l.set(f, p, err.Error())
			} else {
				l.set(f, p, "")
			}
		})
	}
}

func (l *layer) set(f *gallery.Figure, p picture.Picture, fault string) {
	l.cancelSharp()
	previous := l.figure
	l.figure, l.picture, l.sharp, l.fault.text = f, p, image.Point{}, ""
	if fault != "" {
		l.fault.text = "This figure cannot be shown:\n" + fault + "."
	}
	l.pixels = p.Image
	showImage(l.image, p.Image)
	setVisible(l.edge.Container, p.Image != nil)
	l.onLoaded(previous)
}

// display shows other pixels in the picture's place, from the next arrange.
func (l *layer) display(pixels *image.RGBA) {
	if pixels != l.pixels {
		l.pixels, l.sharp = pixels, image.Point{}
	}
}

func (l *layer) ready() bool { return l.picture.Image != nil }

// arrange shows the layer between two verticals of the stage, with its picture at a place on the stage.
func (l *layer) arrange(left, right, height float32, where picture.Rect, tag string) {
	left, right = float32(math.Round(float64(left))), float32(math.Round(float64(right)))
	place(l.clip, left, 0, right-left, height)
	l.fault.placeAt(2*inset, height/2-1.5*lineHeight, right-left-4*inset)
	l.tag.setText(tag)
	setVisible(l.tagPlate, tag != "")
	width, x := min(l.tag.width(), right-left-32), float32(8)
	if left > 0 {
		x = right - left - width - 24
	}
	place(l.tagPlate, x, 8, width+16, 22)
	place(l.tag, x+8, 8, width, 22)
	if !l.ready() {
		l.mat.placeAround(fyne.Position{}, l.clip.Size(), fyne.Position{}, fyne.Size{})
		return
	}
	scale := l.u.scale
	at, size := snap(where, scale)
	place(l.image, at.X-left, at.Y, size.Width, size.Height)
	l.mat.placeAround(fyne.Position{}, l.clip.Size(), l.image.Position(), size)
	line := l.u.hairline()
	l.edge.placeAround(l.image.Position().SubtractXY(line, line), size.AddWidthHeight(2*line, 2*line), fyne.NewPos(line, line), size)
	l.sharpen(image.Pt(int(math.Round(float64(size.Width)*scale)), int(math.Round(float64(size.Height)*scale))))
}

func (l *layer) sharpen(pixels image.Point) {
	if pixels == l.sharp {
		return
	}
	l.cancelSharp()
	l.sharp = pixels
	showImage(l.image, l.pixels)
	switch {
	case pixels.X <= 0 || pixels.Y <= 0 || pixels.X >= l.pixels.Rect.Dx():
	case l.pixels != l.picture.Image:
		l.cancelSharp = l.u.pictures.Shrink(l.pixels, pixels, func(shrunk *image.RGBA) { showImage(l.image, shrunk) })
	default:
		l.cancelSharp = l.u.pictures.Load(l.figure.Path, pixels, func(p picture.Picture, err error) {
			if err == nil { // else the picture that is there will do
				showImage(l.image, p.Image)
			}
		})
	}
}

func showImage(on *canvas.Image, pixels *image.RGBA) {
	if pixels == nil {
		on.Image = nil
	} else if on.Image != image.Image(pixels) {
		on.Image = pixels
		on.Refresh()
	}
	setVisible(on, pixels != nil)
}

// snap moves a rectangle onto whole pixels of the screen, as a picture between them would blur.
func snap(r picture.Rect, pixelsPerPoint float64) (fyne.Position, fyne.Size) {
	whole := func(v float64) float32 { return float32(math.Round(v*pixelsPerPoint) / pixelsPerPoint) }
	return fyne.NewPos(whole(r.Origin.X), whole(r.Origin.Y)), fyne.NewSize(whole(r.Size.X), whole(r.Size.Y))
}
