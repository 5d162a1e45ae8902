package viewer

import (
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"nelson-mcp/viewer/internal/gallery"
)

const (
	logRowHeight = 44
	timerTick    = 500 * time.Millisecond
	// maxSessionChoices keeps the menu of sessions to a length that a menu can have.
	maxSessionChoices = 40
)

// logPane lists the calls, newest first.
type logPane struct {
	u        *ui
	root     *fyne.Container
	title    *label
	search   *field
	failures *chip
	session  *chip
	more     *chip
	rule     *box
	empty    *label
	rows     *cells[*logRow]
	// running repeats, under the list, a call that runs code while its own row is out of sight.
	running     *logRow
	runningRule *box

	newest  *gallery.Call
	ticking bool
}

func newLogPane(u *ui) *logPane {
	g := u.gallery
	l := &logPane{u: u, title: newLabel("Log", font{bodySize, titleFont.style}, inkColor), rule: newBox(lineColor, 0), empty: newLabel("", proseFont, mutedColor)}
	l.empty.drawn.Alignment = fyne.TextAlignCenter
	l.search = newField("Filter", func() {
		l.filter(func(f *gallery.LogFilter) { f.Text = "" })
		u.window.Canvas().Unfocus()
	})
	l.search.OnChanged = func(text string) { l.filter(func(f *gallery.LogFilter) { f.Text = text }) }
	l.search.OnSubmitted = func(string) { u.window.Canvas().Unfocus() }
	l.failures = u.newChip(alertGlyph, "", "Show only the calls that failed", l.toggleFailures)
	l.session = u.newChip(agentGlyph, "", "Show the calls of one session", func() {
		u.pickSession(l.session, g.LogFilter().Session, func(s *gallery.Session) { l.filter(func(f *gallery.LogFilter) { f.Session = s }) })
	})
	l.more = u.newChip(exportGlyph, "", "Export the session", func() {
		if s := u.currentSession(); s != nil {
			name := &fyne.MenuItem{Label: sessionChoice(s), Disabled: true}
			u.popUp(l.more, name, fyne.NewMenuItem("Export as a script…", u.exportScript), fyne.NewMenuItem("Export as an HTML report…", u.exportHTML))
		}
	})
	l.rows = (&cells[*logRow]{
		count:    func() int { return len(g.Calls()) },
		cellSize: func(view fyne.Size) fyne.Size { return fyne.NewSize(view.Width, logRowHeight) },
		create:   func() *logRow { return newLogRow(u) },
		bind:     func(row *logRow, index int) { row.show(g.Calls()[len(g.Calls())-1-index]) },
		padding:  3,
	}).start(container.ScrollVerticalOnly)
	l.running, l.runningRule = newLogRow(u), newBox(lineColor, 0)
	l.root = arranged(fyne.NewSize(250, paneBarHeight+logRowHeight), l.arrange,
		l.title, l.search, l.failures, l.session, l.more, l.rule, l.rows.scroll, l.empty, l.runningRule, l.running)
	return l
}

func (l *logPane) arrange(size fyne.Size) {
	const top = (paneBarHeight - chipHeight) / 2
	place(l.title, inset, 0, l.title.width(), paneBarHeight)
	left := inset + l.title.width() + inset
	right := placeChips(size.Width-6, top, chipHeight, l.failures, l.session, l.more)
	place(l.search, left, top-1, right-left-4, chipHeight+2)
	place(l.rule, 0, paneBarHeight-1, size.Width, 1)
	place(l.empty, 0, paneBarHeight, size.Width, logRowHeight)
	bottom := size.Height
	if l.running.Visible() {
		bottom -= logRowHeight + 3
		place(l.runningRule, 0, bottom, size.Width, 1)
		place(l.running, 0, bottom+2, size.Width, logRowHeight)
	}
	l.rows.placeAt(0, paneBarHeight, size.Width, bottom-paneBarHeight)
}

// showRunning keeps a long call in sight, though each wait for it pushes its row down.
func (l *logPane) showRunning() {
	var unseen *gallery.Call
	for _, call := range l.u.gallery.Computing() {
		top := float32(l.rowOf(call))*logRowHeight - l.rows.offset()
		if unseen == nil && (top < -logRowHeight/2 || top+logRowHeight > l.root.Size().Height-paneBarHeight) {
			unseen = call
			l.running.show(call)
		}
	}
	setVisible(l.running, unseen != nil)
	setVisible(l.runningRule, unseen != nil)
	rearrange(l.root)
}

func (l *logPane) filter(change func(*gallery.LogFilter)) {
	filter := l.u.gallery.LogFilter()
	change(&filter)
	l.u.gallery.FilterLog(filter)
	l.rows.scrollTo(0)
}

func (l *logPane) toggleFailures() { l.filter(func(f *gallery.LogFilter) { f.Failures = !f.Failures }) }

// rowOf returns a call's row, or -1.
func (l *logPane) rowOf(call *gallery.Call) int {
	if index := l.u.gallery.IndexOfCall(call); index >= 0 {
		return len(l.u.gallery.Calls()) - 1 - index
	}
	return -1
}

func (l *logPane) refresh() {
	g := l.u.gallery
	filter, calls := g.LogFilter(), g.Calls()
	l.search.show(filter.Text)
	l.failures.with(chipLook{active: filter.Failures})
	l.session.with(chipLook{active: filter.Session != nil})
	switch {
	case len(calls) > 0:
		l.empty.setText("")
	case g.Searching():
		l.empty.setText("Searching…")
	case filter != gallery.LogFilter{}:
		l.empty.setText("No call matches the filter.")
	default:
		l.empty.setText("No calls yet.")
	}

	// Rows that arrive above must not push away the ones being read.
	offset, arrived := l.rows.offset(), l.rowOf(l.newest)
	l.rows.refresh()
	if offset > 0 && arrived > 0 {
		l.rows.scrollTo(offset + float32(arrived)*logRowHeight)
	}
	if l.newest = nil; len(calls) > 0 {
		l.newest = calls[len(calls)-1]
	}
	l.showRunning()
	l.keepTicking()
}

func (l *logPane) keepTicking() {
	if l.ticking || len(l.u.gallery.RunningCalls()) == 0 {
		return
	}
	l.ticking = true
	l.u.after(timerTick, func() {
		l.ticking = false
		l.rows.fill(true)
		l.showRunning()
		l.u.live.tick()
		if l.u.tray != nil {
			l.u.tray.refreshSoon()
		}
		l.keepTicking()
	})
}

// reveal opens a call and scrolls to it, lifting the filter if it hides it.
func (l *logPane) reveal(call *gallery.Call) {
	if l.rowOf(call) < 0 {
		l.u.gallery.FilterLog(gallery.LogFilter{})
	}
	if l.u.gallery.Settings().HideSide {
		l.u.toggleSide()
	}
	l.u.inspector.open(call)
	l.rows.reveal(l.rowOf(call))
}

// step opens the call a number of rows below the open one, or else the newest.
func (l *logPane) step(by int) {
	calls := l.u.gallery.Calls()
	if len(calls) == 0 {
		return
	}
	row := l.rowOf(l.u.inspector.call)
	if row >= 0 {
		row += by
	}
	l.reveal(calls[len(calls)-1-min(max(row, 0), len(calls)-1)])
}

func sessionChoice(s *gallery.Session) string {
	if s.Live {
		return s.Name() + " · live"
	}
	return s.Name() + " · " + formatTime(s.Started)
}

func (u *ui) pickSession(under fyne.CanvasObject, chosen *gallery.Session, choose func(*gallery.Session)) {
	items := []*fyne.MenuItem{{Label: "All sessions", Checked: chosen == nil, Action: func() { choose(nil) }}}
	for i, s := range u.gallery.Sessions() {
		if i < maxSessionChoices || s == chosen || s == u.currentSession() {
			items = append(items, &fyne.MenuItem{Label: sessionChoice(s), Checked: s == chosen, Action: func() { choose(s) }})
		}
	}
	u.popUp(under, items...)
}

func (u *ui) newStopChip(call func() *gallery.Call) *chip {
	return u.newChip(stopGlyph, "Stop", "Interrupt this call; the agent is told that you did", func() { u.stop(call()) })
}

func showStop(stop *chip, call *gallery.Call) {
	visible := call != nil && call.State == gallery.Running && (call.Stoppable() || call.Stopping)
	setVisible(stop, visible)
	if visible && call.Stopping {
		stop.with(chipLook{text: "Stopping", disabled: true})
	} else if visible {
		stop.with(chipLook{text: "Stop", color: errorColor})
	}
}

type logRow struct {
	widget.BaseWidget
	hoverable
	u    *ui
	call *gallery.Call

	background, dot         *box
	summary, duration, meta *label
	state                   *label
	stop                    *chip
}

func newLogRow(u *ui) *logRow {
	r := &logRow{
		u: u, background: newBox(noColor, 6), dot: newBox(noColor, 4),
		summary: newLabel("", codeFont, inkColor), duration: newLabel("", smallFont, mutedColor),
		meta: newLabel("", smallFont, mutedColor), state: newLabel("", smallFont, mutedColor),
	}
	r.stop = u.newStopChip(func() *gallery.Call { return r.call })
	r.onHover = func() { r.show(r.call) }
	r.ExtendBaseWidget(r)
	return r
}

func (r *logRow) CreateRenderer() fyne.WidgetRenderer {
	return renderer(r, r.arrange, r.background, r.dot, r.summary, r.duration, r.meta, r.state, r.stop)
}

func (r *logRow) show(call *gallery.Call) {
	r.call = call
	switch {
	case call == r.u.inspector.call:
		r.background.setFill(theme.ColorNameSelection)
	case r.hovered:
		r.background.setFill(theme.ColorNameHover)
	default:
		r.background.setFill(noColor)
	}
	color := stateColor(call.State)
	r.dot.setFill(color)
	if r.summary.font = codeFont; call.Drew != "" {
		r.summary.font = proseFont
	}
	r.summary.setText(callTitle(call))
	meta, state := formatTime(call.Time)+" · ", stateName(call.State)
	if r.summary.text != call.Tool {
		meta += call.Tool + " · "
	}
	meta += call.Session.Agent()
	switch call.State {
	case gallery.Running:
		r.duration.set(formatTimer(time.Since(call.Time)), color)
		if line := lastLine(call.OutputSoFar()); line != "" {
			meta = "› " + line
		}
	case gallery.Lost:
		r.duration.setText("")
	default:
		r.duration.set(formatDuration(call.Duration), mutedColor)
	}
	showStop(r.stop, call)
	if call.State == gallery.Succeeded || r.stop.Visible() {
		state = ""
	}
	r.meta.setText(meta)
	r.state.set(state, color)
	r.arrange(r.Size())
}

func lastLine(output string) string {
	const longest = 200
	output = strings.TrimSpace(output)
	line := output[strings.LastIndexAny(output, "\r\n")+1:]
	return strings.Join(strings.Fields(strings.ToValidUTF8(line[:min(len(line), longest)], "")), " ")
}

func (r *logRow) arrange(size fyne.Size) {
	const left, upper, lower, line = inset + 16, 4, 22, 18
	place(r.background, 4, 1, size.Width-8, size.Height-2)
	place(r.dot, inset, upper+5, 8, 8)
	right := min(placeChips(size.Width-8, (size.Height-chipHeight)/2, chipHeight, r.stop), size.Width-inset)
	place(r.duration, right-r.duration.width(), upper, r.duration.width(), line)
	place(r.summary, left, upper, right-r.duration.width()-left-8, line)
	place(r.state, right-r.state.width(), lower, r.state.width(), line)
	place(r.meta, left, lower, right-r.state.width()-left-6, line)
}

func (r *logRow) Tapped(*fyne.PointEvent) {
	if r.u.inspector.call == r.call {
		r.u.inspector.open(nil)
	} else {
		r.u.inspector.open(r.call)
	}
}
