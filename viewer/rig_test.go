package viewer

import (
	"image/color"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"nelson-mcp/internal/journal"
	"nelson-mcp/viewer/internal/gallery/gallerytest"
)

var must = gallerytest.Must

// rig is the window on Fyne's test driver, with one agent connected.
type rig struct {
	*ui
	t         *testing.T
	owner     gallerytest.Owner
	state     journal.State
	workspace string
	agent     *gallerytest.Agent
	notified  []string
}

func newRig(t *testing.T) *rig {
	r := &rig{t: t, state: journal.State(t.TempDir()), workspace: t.TempDir()}
	r.start()
	r.agent = gallerytest.NewAgent(t, r.state, "codex-mcp-client", r.workspace)
	return r
}

// start opens the window, as a new run of the viewer if one is open.
func (r *rig) start() {
	if r.ui != nil {
		r.close()
	}
	u := newUI(test.NewApp(), Options{State: r.state}, r.owner.Post)
	r.ui, u.notify = u, func(title, body string) { r.notified = append(r.notified, title+"|"+body) }
	r.t.Cleanup(u.gallery.Close)
	r.t.Cleanup(u.figures.explorer.Close)
	u.raise()
	r.until("the history", func() bool { return !u.gallery.Loading() })
}

func (r *rig) until(what string, done func() bool) {
	r.t.Helper()
	r.owner.Until(r.t, what, done)
}

// plot has the agent draw figures, and waits until the stage has caught up.
func (r *rig) plot(titles ...string) {
	r.t.Helper()
	want := len(r.gallery.Figures()) + len(titles)
	for _, title := range titles {
		r.agent.Plot(title, "% "+title+"\nplot(x)")
	}
	r.until("the figures", func() bool { return len(r.gallery.Figures()) == want && len(r.gallery.RunningCalls()) == 0 })
	r.settle()
}

func (r *rig) settle() {
	r.t.Helper()
	stage := r.figures.stage
	r.until("the stage", func() bool { return stage.main.figure == stage.main.wanted && stage.other.figure == stage.other.wanted })
}

func walk(object fyne.CanvasObject, visit func(fyne.CanvasObject)) {
	if !object.Visible() {
		return
	}
	visit(object)
	var children []fyne.CanvasObject
	switch object := object.(type) {
	case *fyne.Container:
		children = object.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(object).Objects()
	}
	for _, child := range children {
		walk(child, visit)
	}
}

// textIn joins the visible words under an object.
func textIn(root fyne.CanvasObject) string {
	var text strings.Builder
	walk(root, func(object fyne.CanvasObject) {
		if l, ok := object.(*label); ok {
			text.WriteString(l.text + " ")
		}
	})
	return strings.Join(strings.Fields(text.String()), " ")
}

func (r *rig) sees(where fyne.CanvasObject, fragments ...string) {
	r.t.Helper()
	for _, fragment := range fragments {
		if text := textIn(where); !strings.Contains(text, fragment) {
			r.t.Errorf("%q is not in %q", fragment, text)
		}
	}
}

func (r *rig) awaits(where fyne.CanvasObject, fragment string) {
	r.t.Helper()
	r.until(fragment, func() bool { return strings.Contains(textIn(where), fragment) })
}

func (r *rig) lacks(where fyne.CanvasObject, fragment string) {
	r.t.Helper()
	if text := textIn(where); strings.Contains(text, fragment) {
		r.t.Errorf("%q is in %q", fragment, text)
	}
}

func (r *rig) middleOf(object fyne.CanvasObject) fyne.Position {
	return r.app.Driver().AbsolutePositionForObject(object).AddXY(object.Size().Width/2, object.Size().Height/2)
}

// click goes through the canvas, so it fails on a button that is covered or out of place.
func (r *rig) click(where fyne.CanvasObject, textOrHint string) {
	r.t.Helper()
	var found fyne.CanvasObject
	walk(where, func(object fyne.CanvasObject) {
		switch object := object.(type) {
		case *chip:
			if found == nil && (object.text == textOrHint || strings.HasPrefix(object.hint, textOrHint)) {
				found = object
			}
		case *label:
			if found == nil && object.text == textOrHint {
				found = object
			}
		}
	})
	if found == nil {
		r.t.Fatalf("there is no %q to click in %q", textOrHint, textIn(where))
	}
	test.TapCanvas(r.window.Canvas(), r.middleOf(found))
	r.settle()
}

func (r *rig) press(keys ...fyne.KeyName) {
	for _, key := range keys {
		canvas := r.window.Canvas()
		switch {
		case canvas.Focused() != nil:
			canvas.Focused().TypedKey(&fyne.KeyEvent{Name: key})
		case len(key) == 1:
			canvas.OnTypedRune()(rune(strings.ToLower(string(key))[0]))
		default:
			canvas.OnTypedKey()(&fyne.KeyEvent{Name: key})
		}
	}
	r.settle()
}

func (r *rig) typeText(text string) { test.Type(r.window.Canvas().Focused(), text) }

func (r *rig) choose(label string) {
	r.t.Helper()
	i := slices.IndexFunc(r.commands, func(c *command) bool { return c.label == label })
	if i < 0 {
		r.t.Fatalf("no menu has %q", label)
	}
	r.commands[i].item.Action()
	r.settle()
}

// pickFromPopUp chooses the item of an open pop-up menu by its place.
func (r *rig) pickFromPopUp(index int) {
	walk(r.window.Canvas().Overlays().Top(), func(object fyne.CanvasObject) {
		if menu, ok := object.(*widget.PopUpMenu); ok {
			test.Tap(menu.Items[index].(fyne.Tappable))
		}
	})
}

// at returns where a pixel of the figure lies on the stage.
func (r *rig) at(x, y float64) fyne.Position {
	view := r.figures.stage.view
	return fyne.NewPos(float32(view.Place().Origin.X+x*view.Zoom()), float32(view.Place().Origin.Y+y*view.Zoom()))
}

func mouseAt(at fyne.Position) *desktop.MouseEvent {
	return &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: at}}
}

func (r *rig) drag(from, to fyne.Position) {
	stage := r.figures.stage
	stage.MouseDown(mouseAt(from))
	stage.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}, Dragged: fyne.NewDelta(to.X-from.X, to.Y-from.Y)})
	stage.DragEnd()
}

// wantShade looks at the painted window, at a place on the stage.
func (r *rig) wantShade(at fyne.Position, want color.RGBA) {
	r.t.Helper()
	at = r.app.Driver().AbsolutePositionForObject(r.figures.stage).Add(at)
	if got := color.RGBAModel.Convert(r.window.Canvas().Capture().At(int(at.X), int(at.Y))); got != want {
		r.t.Errorf("the pixel at %v is %v, want %v", at, got, want)
	}
}
