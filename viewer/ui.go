package viewer

import (
	"runtime/debug"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/dialog"

	"nelson-mcp/viewer/internal/gallery"
	"nelson-mcp/viewer/internal/picture"
)

const (
	pictureCacheBytes = 24 << 20
	// layoutSaveDelay waits for the end of a drag before the layout is stored.
	layoutSaveDelay = time.Second
)

var minWindowSize = fyne.NewSize(600, 400)

// ui is the window. Its panes read the gallery in refresh, and change it from their callbacks.
type ui struct {
	app      fyne.App
	window   fyne.Window
	version  string
	post     func(func()) // runs a function on the UI thread, unless the window has closed by then
	notify   func(title, body string)
	gallery  *gallery.Gallery
	pictures *picture.Cache

	figures   *figurePane
	live      *livePane
	inspector *inspector
	log       *logPane
	tray      *tray // nil where the desktop has none
	tooltip   *tooltip
	commands  []*command

	columns, side *split
	root          *fyne.Container
	dialog        dialog.Dialog // nil unless one is open
	scale         float64       // pixels to a point
	saveFolder    string        // where the user last saved
	savePending   bool
	loaded        bool
	closed        atomic.Bool

	filtersKeys      bool
	hidden           bool
	quiet, toldQuiet bool               // the window does not want the keyboard, and the window manager knows it
	presented        []*gallery.Session // have had the window brought up, or closed on them
}

func newUI(app fyne.App, options Options, post func(func())) *ui {
	u := &ui{app: app, version: options.Version, notify: notifyDesktop, hidden: true, scale: 1}
	u.post = func(f func()) {
		post(func() {
			if !u.closed.Load() {
				f()
			}
		})
	}
	u.pictures = picture.NewCache(pictureCacheBytes, u.post)
	u.gallery = gallery.Open(options.State, gallery.Owner{Post: u.post, Changed: u.refresh, Preload: u.pictures.Preload})
	settings := u.gallery.Settings()
	app.Settings().SetTheme(newTheme(settings.Appearance))
	u.window = app.NewWindow(appName)

	u.live = newLivePane(u)
	u.tooltip, u.figures, u.inspector, u.log = newTooltip(u), newFigurePane(u), newInspector(u), newLogPane(u)
	u.side = newSplit(u.inspector.root, u.log.root, true, settings.DetailShare)
	u.columns = newSplit(u.figures.root, u.side.root, false, settings.FigureShare)
	u.root = arranged(minWindowSize, func(size fyne.Size) {
		u.columns.root.Resize(size)
		u.followScale()
		u.tellWindowManager()
	}, u.columns.root, u.tooltip.root)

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
	u.followScale()
	setVisible(u.side.root, !u.gallery.Settings().HideSide && !u.gallery.Empty())
	rearrange(u.columns.root)
	u.live.refresh()
	u.figures.refresh()
	u.inspector.refresh()
	u.log.refresh()
	u.repaint()
	if u.tray != nil {
		u.tray.refreshSoon()
	}
	u.presentFirstFigure()
	u.announceEnded()
	if !u.loaded && !u.gallery.Loading() {
		u.loaded = true
		u.after(time.Second, func() { go trimHeap() })
	}
}

// trimHeap gives back what reading a long history has left. From then on the
// garbage is decoded pictures, which are cheap to collect often.
func trimHeap() {
	debug.SetGCPercent(25)
	debug.FreeOSMemory()
}

// nothing is in no tree, so to refresh it costs a frame and no texture.
var nothing = &canvas.Line{}

// repaint asks for a frame, which Fyne does not when a part appears that it has not drawn lately.
func (u *ui) repaint() { u.window.Canvas().Refresh(nothing) }

// after runs f on the UI thread.
func (u *ui) after(delay time.Duration, f func()) { time.AfterFunc(delay, func() { u.post(f) }) }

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
		u.refresh()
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
	if size.Width != stored.Width || size.Height != stored.Height || u.columns.share != stored.FigureShare || u.side.share != stored.DetailShare {
		u.gallery.Configure(func(s *gallery.Settings) {
			s.Width, s.Height, s.FigureShare, s.DetailShare = size.Width, size.Height, u.columns.share, u.side.share
		})
	}
}

func (u *ui) close() {
	u.closed.Store(true)
	u.saveLayout()
	u.figures.explorer.Close()
	u.gallery.Close()
}
