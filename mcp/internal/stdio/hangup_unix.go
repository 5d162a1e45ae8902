//go:build unix

package stdio

import (
	"errors"
	"fmt"
	"io"
	"os"
	"sync"

	"golang.org/x/sys/unix"
)

// watchReader calls gone once the pipe or socket behind out has no reader.
// Without it, a server that is idle or in a long call would learn that only at
// its next write.
func watchReader(out io.Writer, gone func()) (stop func(), err error) {
	file, ok := out.(*os.File)
	if !ok {
		return func() {}, nil
	}
	info, err := file.Stat()
	if err != nil {
		return nil, fmt.Errorf("watching stdout: %w", err)
	}
	if info.Mode()&(os.ModeNamedPipe|os.ModeSocket) == 0 {
		return func() {}, nil
	}
	raw, err := file.SyscallConn()
	if err != nil {
		return nil, fmt.Errorf("watching stdout: %w", err)
	}
	woken, wake, err := os.Pipe()
	if err != nil {
		return nil, fmt.Errorf("watching stdout: %w", err)
	}

	var watching sync.WaitGroup
	watching.Go(func() {
		// Control fails only on a closed file, which the next write reports.
		_ = raw.Control(func(fd uintptr) {
			if awaitHangup(fd, woken.Fd()) {
				gone()
			}
		})
	})
	return func() {
		_ = wake.Close()
		watching.Wait()
		_ = woken.Close()
	}, nil
}

// awaitHangup blocks until fd hangs up (true) or wake is readable (false).
func awaitHangup(fd, wake uintptr) bool {
	// Linux reports a hang-up unasked; macOS does not.
	fds := []unix.PollFd{{Fd: int32(fd), Events: unix.POLLHUP}, {Fd: int32(wake), Events: unix.POLLIN}}
	for {
		if _, err := unix.Poll(fds, -1); !errors.Is(err, unix.EINTR) {
			return err == nil && fds[0].Revents&(unix.POLLERR|unix.POLLHUP) != 0
		}
	}
}
