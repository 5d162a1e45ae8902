// Package gallerytest fills a state folder as servers do, and stands in for the UI thread.
package gallerytest

import (
	"sync"
	"testing"
	"time"
)

// Owner queues what is posted to it, for the test's goroutine to run.
type Owner struct {
	mu    sync.Mutex
	queue []func()
}

// Post may be called from any goroutine.
func (o *Owner) Post(f func()) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.queue = append(o.queue, f)
}

// Until runs what is posted until done is true, and fails the test if it stays false.
func (o *Owner) Until(t testing.TB, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); ; time.Sleep(time.Millisecond) {
		o.mu.Lock()
		queue := o.queue
		o.queue = nil
		o.mu.Unlock()
		for _, f := range queue {
			f()
		}
		if done() {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}
