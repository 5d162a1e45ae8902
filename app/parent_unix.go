//go:build unix

package app

import (
	"os"
	"time"
)

// onParentExit calls gone, from another goroutine, once the parent of this process has ended.
func onParentExit(parent int, gone func()) {
	go func() {
		for os.Getppid() == parent {
			time.Sleep(250 * time.Millisecond)
		}
		gone()
	}()
}
