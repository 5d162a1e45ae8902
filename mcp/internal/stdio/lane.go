package stdio

import "container/list"

// A lane runs a bounded number of calls at once, and queues the rest in order
// of arrival. Calls in different lanes never wait for one another.
type lane struct {
	width        int
	running      int
	waiting      list.List // of *call
	waitingBytes int
}

// hasRoom reports whether k can enter within the limits.
func (l *lane) hasRoom(k *call) bool {
	return l.waiting.Len() < maxWaiting && l.waitingBytes+k.size() <= maxWaitingBytes
}

// enter admits k, and reports whether it may start at once.
func (l *lane) enter(k *call) bool {
	if l.running < l.width {
		l.running++
		return true
	}
	k.place = l.waiting.PushBack(k)
	l.waitingBytes += k.size()
	return false
}

// withdraw takes a waiting call out of the queue.
func (l *lane) withdraw(k *call) {
	l.waiting.Remove(k.place)
	l.waitingBytes -= k.size()
	k.place = nil
}

// leave frees the place of a running call, and returns the call that takes it, if any.
func (l *lane) leave() *call {
	first := l.waiting.Front()
	if first == nil {
		l.running--
		return nil
	}
	next, _ := first.Value.(*call)
	l.withdraw(next)
	return next
}
