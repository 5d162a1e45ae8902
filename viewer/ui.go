package viewer

import (
	"runtime/debug"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"github.com/go-gl/glfw/v3.3/glfw"

	"nelson-mcp/internal/desktop"
	"nelson-mcp/internal/gallery"
	"nelson-mcp/internal/picture"
)

const (
	pictureCacheBytes = 32 << 20
	// layoutSaveDelay waits for the end of a drag before the layout is stored.
	layoutSaveDelay = time.Second
)

var minWindowSize = fyne.NewSize(600, 400)

// ui is the window. Its panes read the gallery in refresh, and change it from their callbacks.
type ui struct {
	app      fyne.App
	window   fyne.Window
	version  string
	post     func(func()) // runs a function on the UI thread
	gallery  *gallery.Gallery
	pictures *picture.Cache

	figures   *figurePane
	inspector *inspector
	log       *logPane
	tray      *tray // nil where the desktop has none
	commands  []*command

	columns, side *container.Split
	root          *fyne.Container
	saveFolder    string // where the user last saved
	savePending   bool
	loaded        bool
	hidden        bool
	closed        bool
}

func newUI(app fyne.App, options Options, post func(func())) *ui {
	u := &ui{app: app, version: options.Version, post: post, pictures: picture.NewCache(pictureCacheBytes, post), hidden: true}
	u.gallery = gallery.Open(options.State, post, u.refresh)
	settings := u.gallery.Settings()
	app.Settings().SetTheme(newTheme(settings.Appearance))
	u.window = app.NewWindow(appName)

	u.figures, u.inspector, u.log = newFigurePane(u), newInspector(u), newLogPane(u)
	u.side = container.NewVSplit(u.inspector.root, u.log.root)
	u.columns = container.NewHSplit(u.figures.root, u.side)
	u.side.Offset, u.columns.Offset = min(max(settings.DetailShare, 0), 1), min(max(settings.FigureShare, 0), 1)
	u.root = arranged(minWindowSize, func(size fyne.Size) { u.columns.Resize(size) }, u.columns)

	u.window.SetPadded(false)
	u.window.SetMaster()
	u.window.SetContent(u.root)
	u.installCommands()
	u.window.SetOnDropped(func(_ fyne.Position, dropped []fyne.URI) {
		for _, uri := range dropped {
			u.open([]string{uri.Path()})
		}
	})
	u.window.Resize(fyne.NewSize(min(settings.Width, picture.MaxSide), min(settings.Height, picture.MaxSide)).Max(minWindowSize))
	u.refresh()
	return u
}

// refresh brings every pane up to date with the gallery.
func (u *ui) refresh() {
	if side := !u.gallery.Settings().HideSide && !u.gallery.Empty(); side != u.side.Visible() {
		setVisible(u.side, side)
		u.columns.Refresh()
	}
	u.figures.refresh()
	u.inspector.refresh()
	u.log.refresh()
	if u.tray != nil {
		u.tray.refreshSoon()
	}
	if !u.loaded && !u.gallery.Loading() {
		u.loaded = true
		u.after(time.Second, func() { go debug.FreeOSMemory() }) // reading a long history leaves much garbage
	}
}

// after runs f on the UI thread, unless the window has closed by then.
func (u *ui) after(delay time.Duration, f func()) {
	time.AfterFunc(delay, func() {
		u.post(func() {
			if !u.closed {
				f()
			}
		})
	})
}

// inBackground runs slow work off the UI thread, then says how it went.
func (u *ui) inBackground(success, failure string, work func() error) {
	go func() {
		err := work()
		u.post(func() {
			if !u.fail(failure, err) && success != "" {
				u.say(success)
			}
		})
	}()
}

// say shows a passing message.
func (u *ui) say(message string) { u.figures.footer.say(message, "", nil) }

// fail shows an error until it is dismissed, and reports whether there is one.
func (u *ui) fail(what string, err error) bool {
	if err != nil {
		u.figures.failure = what + ": " + err.Error()
		u.figures.refresh()
	}
	return err != nil
}

func (u *ui) open(paths []string) {
	for _, path := range paths {
		u.fail("Cannot open", u.gallery.OpenPath(path))
	}
}

func (u *ui) configure(change func(*gallery.Settings)) {
	u.gallery.Configure(change)
	u.refreshMenus()
	u.refresh()
}

// layoutChanged stores the layout once it has settled.
func (u *ui) layoutChanged() {
	if !u.savePending {
		u.savePending = true
		u.after(layoutSaveDelay, u.saveLayout)
	}
}

func (u *ui) saveLayout() {
	u.savePending = false
	size, stored := u.window.Canvas().Size(), u.gallery.Settings()
	if size.Width != stored.Width || size.Height != stored.Height || u.columns.Offset != stored.FigureShare || u.side.Offset != stored.DetailShare {
		u.gallery.Configure(func(s *gallery.Settings) {
			s.Width, s.Height, s.FigureShare, s.DetailShare = size.Width, size.Height, u.columns.Offset, u.side.Offset
		})
	}
}

func (u *ui) show() {
	u.hidden = false
	u.window.Show()
	u.applyOnTop()
}

func (u *ui) raise() {
	u.show()
	u.withNativeWindow(func(window *glfw.Window) {
		if window.GetAttrib(glfw.Iconified) == glfw.True {
			window.Restore()
		}
	})
	u.window.RequestFocus()
}

// hideOrQuit asks again for the tray, as the panel may have gone since the start.
func (u *ui) hideOrQuit() {
	if u.tray == nil || !desktop.HasTray() {
		u.app.Quit()
		return
	}
	u.hidden = true
	u.window.Hide()
}

func (u *ui) toggleOnTop() {
	u.configure(func(s *gallery.Settings) { s.OnTop = !s.OnTop })
	u.applyOnTop()
}

func (u *ui) applyOnTop() {
	floating := glfw.False
	if u.gallery.Settings().OnTop {
		floating = glfw.True
	}
	u.withNativeWindow(func(window *glfw.Window) { window.SetAttrib(glfw.Floating, floating) })
}

// withNativeWindow reaches what Fyne has no call for. It does nothing on another driver.
func (u *ui) withNativeWindow(use func(*glfw.Window)) {
	if window, ok := u.window.(interface{ RunWithContext(func()) }); ok {
		window.RunWithContext(func() { use(glfw.GetCurrentContext()) })
	}
}

// pixelsPerPoint includes the factor that macOS applies behind Fyne's scale.
func (u *ui) pixelsPerPoint() float64 {
	const points = 1000
	pixels, _ := u.window.Canvas().PixelCoordinateForPosition(fyne.NewPos(points, 0))
	return float64(pixels) / points
}

func (u *ui) close() {
	u.closed = true
	u.saveLayout()
	u.gallery.Close()
}
