//go:build !windows && !darwin

package desktop

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// A display that is forwarded over a slow link may need this long.
const greetingTimeout = 20 * time.Second

// TryDisplay connects to the display in our environment as a window would, and
// returns its name. The error says what stands in a window's way, and the remedy.
func TryDisplay() (name string, err error) {
	name = "DISPLAY=" + os.Getenv("DISPLAY")
	answer := make(chan error, 1)
	go func() { answer <- greetServer() }()
	select {
	case err = <-answer:
	case <-time.After(greetingTimeout):
		err = errors.New("its X server does not answer; restart it, or set DISPLAY to another")
	}
	if err != nil {
		return "", fmt.Errorf("no window can open on %s: %w", name, err)
	}
	return name, nil
}

func greetServer() error {
	xgb.Logger.SetOutput(io.Discard) // It remarks on an absent Xauthority, which many servers do not need.
	conn, err := xgb.NewConn()
	if err != nil {
		return fmt.Errorf("%s; run this as the user who is logged in there, or set XAUTHORITY", strings.Join(strings.Fields(err.Error()), " "))
	}
	defer conn.Close()
	const glx = "GLX"
	extension, err := xproto.QueryExtension(conn, uint16(len(glx)), glx).Reply()
	if err == nil && !extension.Present {
		return errors.New("its X server has no OpenGL; turn on its GLX extension, and install Mesa (libgl1-mesa-dri on Debian)")
	}
	return err
}
