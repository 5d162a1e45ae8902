package figure

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io/fs"
	"os"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/disintegration/imaging"
)

const (
	// MaxNoteText bounds a note, in characters.
	MaxNoteText = 4000
	maxHits     = 20
)

// Note is a remark about a part of a figure, as the agent receives it.
type Note struct {
	ID     string `json:"id"`
	Text   string `json:"note"`
	Figure string `json:"figure"`
	Title  string `json:"title,omitempty"`
	Pixels Pixels `json:"pixels"`
	// Box is absent on a 3-D axes and on a plain PNG.
	Box           *Box  `json:"box,omitempty"`
	Series        []Hit `json:"series,omitempty"`
	OmittedSeries int   `json:"omitted_series,omitempty"`
	// View is set where the person had zoomed or turned the figure, and says how each axes then stood.
	View []AxesView `json:"view,omitempty"`
	// Crop is the path of a PNG of the marked part. Send sets it.
	Crop string `json:"crop"`
}

// Pixels is a box on the picture, from its top left corner.
type Pixels struct {
	Left   int `json:"left"`
	Top    int `json:"top"`
	Width  int `json:"width"`
	Height int `json:"height"`
}

// Box is a box in the data coordinates of one axes, counted from 1.
type Box struct {
	Axes int   `json:"axes"`
	X    Range `json:"x"`
	Y    Range `json:"y"`
	// Y2 is the same box along a second y axis.
	Y2 *Range `json:"y2,omitempty"`
	// XDates and YDates are X and Y along an axis of dates.
	XDates []string `json:"x_dates,omitempty"`
	YDates []string `json:"y_dates,omitempty"`
}

// AxesView is the limits of an axes, and the azimuth and elevation of one that is seen at an angle.
type AxesView struct {
	Axes  int         `json:"axes"`
	X     Range       `json:"x"`
	Y     Range       `json:"y"`
	Y2    *Range      `json:"y2,omitempty"`
	Z     *Range      `json:"z,omitempty"`
	Angle *[2]float64 `json:"angle,omitempty"`
	// XDates and YDates are X and Y along an axis of dates.
	XDates []string `json:"x_dates,omitempty"`
	YDates []string `json:"y_dates,omitempty"`
	// Hidden names the series that the person had hidden.
	Hidden []string `json:"hidden,omitempty"`
}

// NoteSubject is the figure that a note is about. A plain PNG has only Path and Picture.
type NoteSubject struct {
	Path    string
	Picture image.Image
	Title   string
	Frames  []Frame
	// PointsPath is where the first release kept the figure's points. It need not exist.
	// The figure file beside it is read in its place, if there is one.
	PointsPath string
	// View is set where Picture is a changed view of the figure. It takes the place of Frames and of the stored files.
	View *Scene
}

// ComposeNote makes the note for a box of pixels, and the PNG of its crop.
func ComposeNote(subject NoteSubject, box image.Rectangle, text string) (note Note, crop []byte, err error) {
	if length := utf8.RuneCountInString(text); length > MaxNoteText {
		return Note{}, nil, fmt.Errorf("the note has %d characters; shorten it to %d", length, MaxNoteText)
	}
	box = box.Canon().Intersect(subject.Picture.Bounds())
	if box.Empty() {
		return Note{}, nil, errors.New("the box is outside the figure; drag over a part of it")
	}
	note = Note{
		ID:     time.Now().UTC().Format("20060102-150405.000000-") + strings.ToLower(rand.Text()[:4]),
		Text:   text,
		Figure: subject.Path,
		Title:  subject.Title,
		Pixels: Pixels{Left: box.Min.X, Top: box.Min.Y, Width: box.Dx(), Height: box.Dy()},
	}
	if subject.View != nil {
		subject.Frames, note.View = subject.View.Frames(), subject.View.axesViews()
	}
	if frame, ok := FrameUnder(subject.Frames, box); ok {
		note.Box = frame.noteBox(box)
		hits, err := subject.inside(*note.Box)
		if err != nil {
			return Note{}, nil, err
		}
		note.Series = hits[:min(len(hits), maxHits)]
		note.OmittedSeries = len(hits) - len(note.Series)
	}
	var encoded bytes.Buffer
	err = png.Encode(&encoded, markedCrop(subject.Picture, box))
	return note, encoded.Bytes(), err
}

func (f Frame) noteBox(pixels image.Rectangle) *Box {
	x, y := f.DataBox(pixels)
	box := &Box{Axes: f.Axes, X: x, Y: y, XDates: f.X.datesOf(x), YDates: f.Y.datesOf(y)}
	if f.Y2 != nil {
		f.Y = *f.Y2
		_, y2 := f.DataBox(pixels)
		box.Y2 = &y2
	}
	return box
}

func (s *Scene) axesViews() (views []AxesView) {
	for _, p := range s.plots[:min(len(s.plots), maxAxes)] {
		view := AxesView{Axes: p.number, X: *p.x.Limits.rounded(), Y: *p.y.Limits.rounded()}
		view.XDates, view.YDates = p.x.datesOf(p.x.Limits), p.y.datesOf(p.y.Limits)
		for i, one := range p.series {
			if one.hidden() && len(view.Hidden) < maxHits {
				view.Hidden = append(view.Hidden, one.title(i))
			}
		}
		if p.y2 != nil {
			view.Y2 = p.y2.Limits.rounded()
		}
		if angle := p.native("View"); p.threeD && isFinite(angle.At(0)+angle.At(1)) {
			view.Z, view.Angle = p.z.Limits.rounded(), &[2]float64{roundTo(angle.At(0), 4), roundTo(angle.At(1), 4)}
		}
		if !p.isPolar() {
			views = append(views, view)
		}
	}
	return views
}

func (subject NoteSubject) inside(box Box) ([]Hit, error) {
	if subject.View != nil {
		return subject.View.Inside(box), nil
	}
	if subject.PointsPath == "" {
		return nil, nil
	}
	if stored, err := Open(PathBeside(subject.PointsPath)); err == nil {
		return stored.Scene().Inside(box), nil
	} else if !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	file, err := os.Open(subject.PointsPath)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return PointsInside(file, box.Axes, box.X, box.Y)
}

// markedCrop outlines the box, with enough around it to tell where it is.
func markedCrop(picture image.Image, box image.Rectangle) image.Image {
	const margin, stroke = 96, 3
	around := box.Inset(-margin).Intersect(picture.Bounds())
	crop := imaging.Crop(picture, around)
	inner := box.Sub(around.Min)
	draw.Draw(crop, inner.Inset(-stroke), image.NewUniform(color.NRGBA{R: 0xe0, G: 0x1b, B: 0x84, A: 0xff}), image.Point{}, draw.Src)
	draw.Draw(crop, inner, picture, box.Min, draw.Src)
	return crop
}

// String returns the note as text to paste into a conversation.
func (n Note) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s\nFigure: %s", n.Text, n.Figure)
	if n.Title != "" {
		fmt.Fprintf(&text, " (%s)", n.Title)
	}
	if n.Box == nil {
		fmt.Fprintf(&text, "\nMarked: %d×%d pixels, %d from the left and %d from the top", n.Pixels.Width, n.Pixels.Height, n.Pixels.Left, n.Pixels.Top)
	} else {
		fmt.Fprintf(&text, "\nMarked on axes %d: x %s, y %s", n.Box.Axes, rangeText(n.Box.X, n.Box.XDates), rangeText(n.Box.Y, n.Box.YDates))
		if n.Box.Y2 != nil {
			fmt.Fprintf(&text, ", y2 %s", n.Box.Y2)
		}
	}
	for _, view := range n.View {
		fmt.Fprintf(&text, "\nAxes %d was seen with x %s, y %s", view.Axes, rangeText(view.X, view.XDates), rangeText(view.Y, view.YDates))
		if view.Angle != nil {
			fmt.Fprintf(&text, ", z %s, from view(%g, %g)", view.Z, view.Angle[0], view.Angle[1])
		}
		if len(view.Hidden) > 0 {
			fmt.Fprintf(&text, ", without %s", strings.Join(view.Hidden, ", "))
		}
	}
	for _, hit := range n.Series {
		fmt.Fprintf(&text, "\n%s: %d inside, x %s, y %s", SeriesLabel(hit.Series, hit.Kind, hit.Name), hit.Count, hit.X, hit.Y)
	}
	if n.OmittedSeries > 0 {
		fmt.Fprintf(&text, "\nand %d more series", n.OmittedSeries)
	}
	return text.String()
}
