package viewer

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"nelson-mcp/viewer/internal/picture"
)

// still shows a picture that is not a figure of the gallery, fitted as on the stage.
type still struct {
	u         *ui
	root      *fyne.Container
	mat, edge *surround
	image     *canvas.Image
}

func newStill(u *ui, scaling canvas.ImageScale) *still {
	s := &still{u: u, mat: newSurround(stageColor), edge: newSurround(edgeColor), image: &canvas.Image{ScaleMode: scaling}}
	s.root = arranged(fyne.Size{}, s.arrange, s.mat.Container, s.edge.Container, s.image)
	return s
}

func (s *still) ready() bool { return s.image.Image != nil }

// show takes nil for no picture.
func (s *still) show(pixels *image.RGBA) {
	showImage(s.image, pixels)
	rearrange(s.root)
}

func (s *still) arrange(size fyne.Size) {
	if setVisible(s.edge.Container, s.ready()); !s.ready() {
		s.mat.placeAround(fyne.Position{}, size, fyne.Position{}, fyne.Size{})
		return
	}
	view := picture.Viewport{Area: picture.Point{X: float64(size.Width), Y: float64(size.Height)}, Pixels: s.image.Image.Bounds().Size()}
	at, fitted := snap(view.Place(), s.u.scale)
	place(s.image, at.X, at.Y, fitted.Width, fitted.Height)
	s.mat.placeAround(fyne.Position{}, size, at, fitted)
	line := s.u.hairline()
	s.edge.placeAround(at.SubtractXY(line, line), fitted.AddWidthHeight(2*line, 2*line), fyne.NewPos(line, line), fitted)
}
