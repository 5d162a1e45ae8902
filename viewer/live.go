package viewer

import (
	"image"
	"io/fs"
	"os"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"nelson-mcp/viewer/internal/gallery"
	"nelson-mcp/viewer/internal/picture"
)

const frameCheck = 25 * time.Millisecond

// livePane shows the frames of a running call in place of the header and the stage. A call's first
// frame takes the stage if a new figure would, and nobody is busy with it. Otherwise a button offers it.
type livePane struct {
	u    *ui
	root *fyne.Container

	pane            *fyne.Container
	dot, rule       *box
	title, subtitle *label
	stop, back      *chip
	frame           *still
	offer           *chip

	call    *gallery.Call   // nil unless one is being watched
	offered []*gallery.Call // the running calls that have had their chance to take the stage
	watches int             // so that the frames of an earlier watch are left alone
	decoder *picture.Cache  // keeps nothing, since all frames have one path
}

func newLivePane(u *ui) *livePane {
	l := &livePane{
		u: u, decoder: picture.NewCache(0, u.post), dot: newBox(accentColor, 4), rule: newBox(lineColor, 0), frame: newStill(u, canvas.ImageScaleFastest),
		title: newLabel("", codeFont, inkColor), subtitle: newLabel("", smallFont, mutedColor),
	}
	l.stop = u.newStopChip(func() *gallery.Call { return l.call })
	l.back = u.newChip(closeGlyph, "", "Back to the figures (Esc)", l.leave)
	l.offer = u.newChip(playGlyph, "", "Watch what the running call draws (Space)", l.next)
	l.pane = arranged(fyne.Size{}, l.arrangePane, l.frame.root, l.dot, l.title, l.subtitle, l.stop, l.back, l.rule)
	l.root = arranged(fyne.Size{}, l.arrange, l.pane, l.offer)
	return l
}

// shown waits for the first frame to be decoded, so that nothing flashes.
func (l *livePane) shown() bool { return l.call != nil && l.frame.ready() }

func (l *livePane) arrange(size fyne.Size) {
	l.pane.Resize(size)
	placeChips(size.Width-inset, size.Height-inset-chipHeight, chipHeight, l.offer)
}

func (l *livePane) arrangePane(size fyne.Size) {
	right := placeChips(size.Width-8, (headerHeight-chipHeight)/2, chipHeight, l.stop, l.back) - 8
	place(l.dot, inset, 11, 8, 8)
	place(l.title, inset+16, 5, right-inset-16, 20)
	place(l.subtitle, inset+16, 24, right-inset-16, 16)
	place(l.rule, 0, headerHeight-1, size.Width, 1)
	place(l.frame.root, 0, headerHeight, size.Width, size.Height-headerHeight)
}

func (l *livePane) calls() []*gallery.Call {
	return slices.DeleteFunc(l.u.gallery.Computing(), func(c *gallery.Call) bool { return !c.HasFrame() })
}

// refresh comes before the figure pane's, which asks for shown.
func (l *livePane) refresh() {
	calls, figures := l.calls(), l.u.figures
	if l.call != nil && (!l.call.HasFrame() || figures.overview || figures.other != nil || figures.stage.pointing || figures.stage.framing) {
		l.watch(nil)
	}
	for _, call := range calls {
		if l.call == nil && !slices.Contains(l.offered, call) && l.stageIsFree(call) {
			l.watch(call)
		}
	}
	l.offered = calls
	setVisible(l.pane, l.shown())
	setVisible(l.offer, len(calls) > 1 || len(calls) == 1 && l.call == nil)
	showStop(l.stop, l.call)
	l.tick()
}

func (l *livePane) stageIsFree(call *gallery.Call) bool {
	g, figures := l.u.gallery, l.u.figures
	filter := g.FigureFilter()
	if filter.Session == call.Session {
		filter.Session = nil
	}
	return g.Following() && filter == gallery.FigureFilter{} && l.u.dialog == nil &&
		!figures.overview && figures.other == nil && figures.note.figure == nil && !figures.stage.pointing && !figures.stage.framing && figures.stage.view.Fitted()
}

// tick brings the timers up to date.
func (l *livePane) tick() {
	if l.call != nil {
		l.title.setText(callTitle(l.call))
		l.subtitle.setText("Running for " + formatTimer(time.Since(l.call.Time)) + " · " + l.call.Session.Name())
	}
	if other := l.following(); other != nil {
		l.offer.with(chipLook{text: "Watch live · " + formatTimer(time.Since(other.Time)), filled: true})
	}
	rearrange(l.pane)
	rearrange(l.root)
}

// following returns the call with frames that comes after the watched one, or nil if there is no other.
func (l *livePane) following() *gallery.Call {
	calls := l.calls()
	if len(calls) == 0 || len(calls) == 1 && calls[0] == l.call {
		return nil
	}
	return calls[(slices.Index(calls, l.call)+1)%len(calls)]
}

func (l *livePane) watch(call *gallery.Call) {
	l.call = call
	l.watches++
	if l.frame.show(nil); call != nil {
		l.readFrame(l.watches, nil)
	}
}

// open watches a call because the user has asked to.
func (l *livePane) open(call *gallery.Call) {
	figures := l.u.figures
	figures.note.dismiss()
	figures.overview, figures.other, figures.stage.framing, l.u.inspector.call = false, nil, false, nil
	l.watch(call)
	l.u.refresh()
}

// next watches the next call that has frames, or else goes back to the figures.
func (l *livePane) next() {
	switch call := l.following(); {
	case call != nil:
		l.open(call)
	case l.call != nil:
		l.leave()
	default:
		l.u.say("No running call has drawn a frame. Code does so with drawnow or pause.")
	}
}

func (l *livePane) leave() {
	if l.call != nil {
		l.watch(nil)
		l.u.refresh()
	}
}

// leaveFor makes a command act on the stage where it can be seen.
func (l *livePane) leaveFor(action func()) func() {
	return func() {
		l.leave()
		action()
	}
}

// readFrame looks for a new frame until another call is watched. The next look waits
// for the picture, so a slow machine drops frames. A hidden window decodes none.
func (l *livePane) readFrame(watch int, last fs.FileInfo) {
	if watch != l.watches {
		return
	}
	again := func() { l.u.after(frameCheck, func() { l.readFrame(watch, last) }) }
	path := l.call.Session.Folder.FramePath()
	info, err := os.Stat(path)
	if err != nil || l.u.hidden || last != nil && info.ModTime().Equal(last.ModTime()) && info.Size() == last.Size() {
		again()
		return
	}
	last = info
	l.decoder.Load(path, image.Point{}, func(p picture.Picture, err error) {
		if first := !l.frame.ready(); err == nil && watch == l.watches { // else the frame before it stays
			if l.frame.show(p.Image); first {
				l.u.refresh()
			}
		}
		again()
	})
}
