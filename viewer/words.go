package viewer

import (
	"cmp"
	"fmt"
	"strconv"
	"time"

	"fyne.io/fyne/v2"

	"nelson-mcp/internal/journal"
	"nelson-mcp/viewer/internal/gallery"
)

// formatTime leaves the date out for today.
func formatTime(t time.Time) string {
	t = t.Local()
	if t.Format(time.DateOnly) == time.Now().Format(time.DateOnly) {
		return t.Format(time.TimeOnly)
	}
	return t.Format("2 Jan 15:04")
}

func formatDuration(d time.Duration) string {
	switch {
	case d < time.Millisecond:
		return "<1 ms"
	case d < time.Second:
		return fmt.Sprintf("%d ms", d.Milliseconds())
	case d < time.Minute:
		return fmt.Sprintf("%.1f s", d.Seconds())
	}
	return formatTimer(d)
}

func formatTimer(d time.Duration) string {
	seconds := max(int(d.Seconds()), 0)
	if d >= time.Hour {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

func callTitle(call *gallery.Call) string { return cmp.Or(call.Drew, call.Summary, call.Tool) }

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

var stateNames = map[gallery.State]string{
	gallery.Running: "Running", gallery.Lost: "Lost", gallery.Succeeded: "Succeeded",
	gallery.State(journal.Failed): "Failed", gallery.State(journal.Stopped): "Stopped",
	gallery.State(journal.Cancelled): "Cancelled", gallery.State(journal.TimedOut): "Timed out",
}

func stateName(state gallery.State) string {
	if name, known := stateNames[state]; known {
		return name
	}
	return string(state)
}

func stateColor(state gallery.State) fyne.ThemeColorName {
	switch {
	case state == gallery.Running:
		return accentColor
	case state == gallery.Succeeded:
		return successColor
	case state.Failure():
		return errorColor
	}
	return warningColor
}

func caption(f *gallery.Figure) string { return formatTime(f.Time) + " · " + f.Origin() }
