package viewer

import (
	"log"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"nelson-mcp/internal/desktop"
	"nelson-mcp/internal/gallery"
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

// showQuietly brings the window up and leaves the keyboard where it is, as the user may be typing to their agent.
func (u *ui) showQuietly() {
	u.quiet = true
	u.tellWindowManager()
	u.hidden = false
	u.window.Show()
	// A window that is denied the focus opens behind the one that has it, unless it floats for a moment.
	u.withNativeWindow(func(window *glfw.Window) { window.SetAttrib(glfw.Floating, glfw.True) })
	u.applyOnTop()
}

// raise brings the window up for a user who asked for it.
func (u *ui) raise() {
	u.quiet = false
	u.tellWindowManager()
	u.hidden = false
	u.window.Show()
	u.withNativeWindow(func(window *glfw.Window) {
		if window.GetAttrib(glfw.Iconified) == glfw.True {
			window.Restore()
		}
	})
	u.applyOnTop()
	u.window.RequestFocus()
}

// tellWindowManager says whether the window wants the keyboard. The layout
// calls it too, as nothing else runs between the native window's making and its showing.
func (u *ui) tellWindowManager() {
	window, native := u.window.(driver.NativeWindow)
	if !native || u.quiet == u.toldQuiet {
		return
	}
	window.RunNative(func(context any) {
		if x11, ok := context.(driver.X11WindowContext); ok && x11.WindowHandle != 0 {
			u.toldQuiet = u.quiet
			if err := declineFocus(xproto.Window(x11.WindowHandle), u.quiet); err != nil {
				log.Println("the window may take the keyboard:", err)
			}
		}
	})
}

// declineFocus sets the user time of zero by which a window asks not to be focused when it is mapped.
func declineFocus(id xproto.Window, decline bool) error {
	conn, err := xgb.NewConn()
	if err != nil {
		return err
	}
	defer conn.Close()
	const name = "_NET_WM_USER_TIME"
	userTime, err := xproto.InternAtom(conn, false, uint16(len(name)), name).Reply()
	if err != nil {
		return err
	}
	if !decline {
		return xproto.DeletePropertyChecked(conn, id, userTime.Atom).Check()
	}
	return xproto.ChangePropertyChecked(conn, xproto.PropModeReplace, id, userTime.Atom, xproto.AtomCardinal, 32, 1, make([]byte, 4)).Check()
}

// hideOrQuit asks again for the tray, as the panel may have gone since the start.
func (u *ui) hideOrQuit() {
	if u.tray == nil || !desktop.HasTray() {
		u.app.Quit()
		return
	}
	u.hidden, u.dismissed = true, u.gallery.LiveSessions()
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

// pixelsPerPoint includes the factor that macOS applies behind Fyne's scale.
func (u *ui) pixelsPerPoint() float64 {
	const points = 1000
	pixels, _ := u.window.Canvas().PixelCoordinateForPosition(fyne.NewPos(points, 0))
	return float64(pixels) / points
}
