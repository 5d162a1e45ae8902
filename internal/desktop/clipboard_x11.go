//go:build !windows && !darwin

package desktop

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// pieceSize fits one X request.
const pieceSize = 200_000

// CopyPNG copies a PNG file. X11 has no store for it, so it can be pasted for
// as long as this process runs. Wayland programs get it from wl-copy where that is
// installed, and else through XWayland, which under some compositors carries only text.
func CopyPNG(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if os.Getenv("WAYLAND_DISPLAY") != "" && copyOnWayland(data) == nil {
		return nil
	}
	conn, err := xgb.NewConn()
	if err != nil {
		return fmt.Errorf("the clipboard needs an X display: %w", err)
	}
	o := &owner{conn: conn, data: data, transfers: map[destination][]byte{}}
	if err := o.claim(); err != nil {
		conn.Close()
		return fmt.Errorf("taking the clipboard: %w", err)
	}
	go o.serve()
	return nil
}

// copyOnWayland returns once wl-copy has gone into the background, where it serves the picture.
func copyOnWayland(png []byte) error {
	ctx, cancel := context.WithTimeout(context.Background(), probeTimeout)
	defer cancel()
	cmd := exec.CommandContext(ctx, "wl-copy", "--type", "image/png")
	cmd.Stdin, cmd.WaitDelay = bytes.NewReader(png), probeTimeout
	return cmd.Run()
}

// owner answers requests for the selection, as the ICCCM lays down.
type owner struct {
	conn                          *xgb.Conn
	data                          []byte
	clipboard, targets, png, incr xproto.Atom
	transfers                     map[destination][]byte // what is left to send
}

type destination struct {
	window   xproto.Window
	property xproto.Atom
}

func (o *owner) claim() error {
	for name, atom := range map[string]*xproto.Atom{"CLIPBOARD": &o.clipboard, "TARGETS": &o.targets, "image/png": &o.png, "INCR": &o.incr} {
		reply, err := xproto.InternAtom(o.conn, false, uint16(len(name)), name).Reply()
		if err != nil {
			return err
		}
		*atom = reply.Atom
	}
	window, err := xproto.NewWindowId(o.conn)
	if err != nil {
		return err
	}
	root := xproto.Setup(o.conn).DefaultScreen(o.conn).Root
	xproto.CreateWindow(o.conn, 0, window, root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0, 0, nil)
	return xproto.SetSelectionOwnerChecked(o.conn, window, o.clipboard, xproto.TimeCurrentTime).Check()
}

// serve runs until something else is copied.
func (o *owner) serve() {
	for {
		event, err := o.conn.WaitForEvent() // an error is a requestor that has gone
		switch event := event.(type) {
		case nil:
			if err == nil {
				return // the display has closed
			}
		case xproto.SelectionClearEvent:
			o.conn.Close()
			return
		case xproto.SelectionRequestEvent:
			o.answer(event)
		case xproto.PropertyNotifyEvent:
			if event.State == xproto.PropertyDelete {
				o.sendPiece(destination{event.Window, event.Atom})
			}
		}
	}
}

func (o *owner) answer(request xproto.SelectionRequestEvent) {
	to := destination{request.Requestor, request.Property}
	switch {
	case request.Target == o.targets:
		o.setWords(to, xproto.AtomAtom, uint32(o.targets), uint32(o.png))
	case request.Target != o.png:
		to.property = xproto.AtomNone
	case len(o.data) <= pieceSize:
		o.setBytes(to, o.data)
	default:
		xproto.ChangeWindowAttributes(o.conn, to.window, xproto.CwEventMask, []uint32{xproto.EventMaskPropertyChange})
		o.setWords(to, o.incr, uint32(len(o.data)))
		o.transfers[to] = o.data
	}
	reply := xproto.SelectionNotifyEvent{Time: request.Time, Requestor: to.window, Selection: request.Selection, Target: request.Target, Property: to.property}
	xproto.SendEvent(o.conn, false, to.window, xproto.EventMaskNoEvent, string(reply.Bytes()))
}

// sendPiece continues a long transfer, which an empty piece ends.
func (o *owner) sendPiece(to destination) {
	rest, underWay := o.transfers[to]
	if !underWay {
		return
	}
	size := min(len(rest), pieceSize)
	o.setBytes(to, rest[:size])
	if o.transfers[to] = rest[size:]; size == 0 {
		delete(o.transfers, to)
	}
}

func (o *owner) setBytes(to destination, data []byte) {
	xproto.ChangeProperty(o.conn, xproto.PropModeReplace, to.window, to.property, o.png, 8, uint32(len(data)), data)
}

func (o *owner) setWords(to destination, kind xproto.Atom, words ...uint32) {
	data := make([]byte, 4*len(words))
	for i, word := range words {
		xgb.Put32(data[4*i:], word)
	}
	xproto.ChangeProperty(o.conn, xproto.PropModeReplace, to.window, to.property, kind, 32, uint32(len(words)), data)
}
