package viewer

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"

	"nelson-mcp/internal/config"
	"nelson-mcp/internal/desktop"
	"nelson-mcp/viewer/internal/gallery"
)

// glfwWindow is Fyne's desktop window, whose context leads to what Fyne has no call for.
type glfwWindow interface{ RunWithContext(func()) }

// withNativeWindow does nothing on another driver, or before the window is first shown.
// It releases the GL context, so no layout may call it.
func (u *ui) withNativeWindow(use func(*glfw.Window)) {
	if window, ok := u.window.(glfwWindow); ok {
		window.RunWithContext(func() { use(glfw.GetCurrentContext()) })
	}
}

// hintWindow must come between the making of Fyne's window and its first showing.
func (u *ui) hintWindow() {
	if _, ok := u.window.(glfwWindow); ok {
		glfw.WindowHint(glfw.FocusOnShow, glfw.False)
		glfw.WindowHintString(glfw.X11ClassName, appName)
		glfw.WindowHintString(glfw.X11InstanceName, commandName)
	}
}

// show brings the window up. A quiet one leaves the keyboard where it is, as the user may be typing to their agent.
func (u *ui) show(quiet bool) {
	u.hidden, u.quiet = false, quiet
	u.tellWindowManager()
	u.window.Show()
	u.applyOnTop()
	if !u.filtersKeys {
		u.filtersKeys = true
		u.withNativeWindow(u.filterKeys)
	}
}

func (u *ui) filterKeys(window *glfw.Window) {
	var forward glfw.KeyCallback
	forward = window.SetKeyCallback(func(w *glfw.Window, key glfw.Key, scancode int, action glfw.Action, mods glfw.ModifierKey) {
		switch {
		case key == glfw.KeyEscape && action == glfw.Press && len(u.window.Canvas().Overlays().List()) == 1 && u.closeDialog():
			// Fyne would give it to the dialog's text field, which ignores it.
		case key == glfw.KeyLeftAlt && action == glfw.Release && w.GetAttrib(glfw.Focused) == glfw.False:
			// After Alt+Tab, Fyne would take it for Alt alone, and open the menu.
		default:
			forward(w, key, scancode, action, mods)
		}
	})
}

// presentFirstFigure counts a frame as a figure.
func (u *ui) presentFirstFigure() {
	for _, f := range u.gallery.Recent(1) {
		u.present(f.Session)
	}
	for _, call := range u.live.offered {
		u.present(call.Session)
	}
}

// present brings the window to the front, without the keyboard, once for each agent that asks for a window.
func (u *ui) present(s *gallery.Session) {
	if s == nil || !s.Live || s.DisplayMode != string(config.Window) || slices.Contains(u.presented, s) {
		return
	}
	u.presented = append(slices.DeleteFunc(u.presented, func(s *gallery.Session) bool { return !s.Live }), s)
	u.show(true)
	if !u.withX11Window(restack) {
		u.withNativeWindow(func(window *glfw.Window) { window.SetAttrib(glfw.Floating, glfw.True) })
		u.applyOnTop()
	}
}

// raise brings the window up for a user who asked for it.
func (u *ui) raise() {
	u.show(false)
	u.withNativeWindow(func(window *glfw.Window) {
		if window.GetAttrib(glfw.Iconified) == glfw.True {
			window.Restore()
		}
	})
	u.window.RequestFocus()
}

// tellWindowManager says whether the window wants the keyboard. The layout
// calls it too, as nothing else runs between the native window's making and its showing.
func (u *ui) tellWindowManager() {
	if u.quiet != u.toldQuiet && u.withX11Window(declineFocus(u.quiet)) {
		u.toldQuiet = u.quiet
	}
}

// hideOrQuit asks again for the tray, as the panel may have gone since the start.
func (u *ui) hideOrQuit() {
	if u.tray == nil || !desktop.HasTray() {
		u.app.Quit()
		return
	}
	u.hidden, u.presented = true, u.gallery.LiveSessions()
	u.window.Hide()
}

func (u *ui) toggleOnTop() {
	u.configure(func(s *gallery.Settings) { s.OnTop = !s.OnTop })
	if u.applyOnTop(); u.gallery.Settings().OnTop {
		u.say("The window stays on top.")
	} else {
		u.say("The window no longer stays on top.")
	}
}

func (u *ui) applyOnTop() {
	floating := glfw.False
	if u.gallery.Settings().OnTop {
		floating = glfw.True
	}
	u.withNativeWindow(func(window *glfw.Window) { window.SetAttrib(glfw.Floating, floating) })
}

// followScale redraws what depends on the screen's pixels, once the window is on a screen of another density.
func (u *ui) followScale() {
	const points = 1000
	pixels, _ := u.window.Canvas().PixelCoordinateForPosition(fyne.NewPos(points, 0)) // unlike Scale, it knows of Retina
	if scale := float64(pixels) / points; scale != u.scale {
		u.scale = scale
		u.post(func() {
			u.root.Refresh()
			u.refresh()
		})
	}
}

// hairline is a whole number of pixels, near to a point.
func (u *ui) hairline() float32 { return float32(max(math.Round(u.scale), 1) / u.scale) }
