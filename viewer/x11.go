package viewer

import (
	"log"

	"fyne.io/fyne/v2/driver"
	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// x11Request is one that GLFW has no call for.
type x11Request func(conn *xgb.Conn, window xproto.Window) error

// withX11Window reports whether there is an X11 window to make the request for.
func (u *ui) withX11Window(request x11Request) bool {
	var id xproto.Window
	if window, ok := u.window.(driver.NativeWindow); ok {
		window.RunNative(func(context any) {
			if x11, ok := context.(driver.X11WindowContext); ok {
				id = xproto.Window(x11.WindowHandle)
			}
		})
	}
	if id == 0 {
		return false
	}
	conn, err := xgb.NewConn()
	if err == nil {
		defer conn.Close()
		err = request(conn, id)
	}
	if err != nil {
		log.Println("a request to the window manager failed:", err)
	}
	return true
}

func atom(conn *xgb.Conn, name string) (xproto.Atom, error) {
	reply, err := xproto.InternAtom(conn, false, uint16(len(name)), name).Reply()
	if err != nil {
		return 0, err
	}
	return reply.Atom, nil
}

// declineFocus sets or removes the user time of zero, by which a window asks not to be focused when it is mapped.
func declineFocus(decline bool) x11Request {
	return func(conn *xgb.Conn, window xproto.Window) error {
		userTime, err := atom(conn, "_NET_WM_USER_TIME")
		switch {
		case err != nil:
			return err
		case decline:
			return xproto.ChangePropertyChecked(conn, xproto.PropModeReplace, window, userTime, xproto.AtomCardinal, 32, 1, make([]byte, 4)).Check()
		}
		return xproto.DeletePropertyChecked(conn, window, userTime).Check()
	}
}

// restack puts the window above the others, as a pager would.
func restack(conn *xgb.Conn, window xproto.Window) error {
	const fromPager = 2
	kind, err := atom(conn, "_NET_RESTACK_WINDOW")
	if err != nil {
		return err
	}
	message := xproto.ClientMessageEvent{
		Format: 32, Window: window, Type: kind,
		Data: xproto.ClientMessageDataUnionData32New([]uint32{fromPager, 0, xproto.StackModeAbove, 0, 0}),
	}
	root := xproto.Setup(conn).DefaultScreen(conn).Root
	return xproto.SendEventChecked(conn, false, root, xproto.EventMaskSubstructureRedirect|xproto.EventMaskSubstructureNotify, string(message.Bytes())).Check()
}
