package viewer

import (
	"log"
	"time"

	"nelson-mcp/internal/desktop"
	"nelson-mcp/internal/journal"
	"nelson-mcp/viewer/internal/gallery"
)

// longCall is long enough for a person to have turned to something else.
const longCall = 30 * time.Second

// notifyDesktop does not use Fyne's own call, which on Windows pastes the text into a PowerShell
// script, and on Linux blocks, takes the text for markup and shows it for ever.
func notifyDesktop(title, body string) {
	go func() {
		if err := desktop.Notify(appName, title, body); err != nil {
			log.Println("a notification was not shown:", err)
		}
	}()
}

// announceEnded tells of the long calls that have ended, but for those that the user stopped.
func (u *ui) announceEnded() {
	for _, call := range u.gallery.TakeEnded() {
		took, outcome := call.Duration, stateName(call.State)
		switch call.State {
		case gallery.Lost:
			took = time.Since(call.Time)
		case gallery.Succeeded:
			outcome = "Finished"
		}
		if took >= longCall && call.State != gallery.State(journal.Stopped) && !u.gallery.Settings().Silent {
			u.notify(outcome+" after "+formatTimer(took), call.Session.Name()+": "+callTitle(call))
		}
	}
}

func (u *ui) toggleNotifications() { u.configure(func(s *gallery.Settings) { s.Silent = !s.Silent }) }
