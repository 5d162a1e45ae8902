package app

import "os"

// onParentExit calls gone, from another goroutine, once the parent of this process has ended.
func onParentExit(parent int, gone func()) {
	go func() {
		if process, err := os.FindProcess(parent); err == nil {
			_, _ = process.Wait()
		}
		gone()
	}()
}
