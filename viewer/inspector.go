package viewer

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"nelson-mcp/internal/figure"
	"nelson-mcp/viewer/internal/gallery"
)

// inspector gives the details of the figure on the stage, of a comparison, or of a call opened in the log.
type inspector struct {
	u     *ui
	root  *fyne.Container
	title *label
	stop  *chip
	back  *chip
	rule  *box
	sheet *sheet
	// variables take the sheet's place while they are asked for, and no call is open.
	variables     *variablesPane
	list          *chip
	listVariables bool

	call  *gallery.Call // nil unless one is open
	shown *inspected    // nil unless the sheet shows it
}

// inspected is all that the page depends on, so that it is read from disk only when that changes.
type inspected struct {
	subject
	state   gallery.State
	output  string
	figures int
	notes   string
}

type subject struct {
	figure, other *gallery.Figure
	call          *gallery.Call
}

func newInspector(u *ui) *inspector {
	i := &inspector{u: u, title: newLabel("", font{bodySize, titleFont.style}, inkColor), rule: newBox(lineColor, 0), sheet: newSheet(u)}
	i.stop = u.newStopChip(func() *gallery.Call { return i.call })
	i.back = u.newChip(closeGlyph, "", "Back to the figure's details (Esc)", func() { i.open(nil) })
	i.variables, i.list = newVariablesPane(u), u.newChip(noGlyph, "Variables", "Show or hide the session's variables (V)", i.toggleVariables)
	i.root = arranged(fyne.NewSize(250, 90), i.arrange, i.title, i.stop, i.list, i.back, i.rule, i.sheet.scroll, i.variables.root)
	return i
}

func (i *inspector) arrange(size fyne.Size) {
	right := placeChips(size.Width-6, (headerHeight-chipHeight)/2, chipHeight, i.stop, i.back, i.list)
	place(i.title, inset, 0, right-inset, headerHeight)
	place(i.rule, 0, headerHeight-1, size.Width, 1)
	i.sheet.placeAt(0, headerHeight, size.Width, size.Height-headerHeight)
	place(i.variables.root, 0, headerHeight, size.Width, size.Height-headerHeight)
	i.u.layoutChanged()
}

func (i *inspector) toggleVariables() {
	hidden := i.u.gallery.Settings().HideSide
	if i.listVariables = hidden || !i.variables.root.Visible(); i.listVariables && i.call != nil {
		i.variables.chosen = i.call.Session
	} else {
		i.variables.chosen = nil
	}
	if i.open(nil); hidden {
		i.u.toggleSide()
	}
}

// open shows a call, or with nil the figure again.
func (i *inspector) open(call *gallery.Call) {
	i.call = call
	i.u.refresh()
}

func (i *inspector) refresh() {
	g := i.u.gallery
	now := inspected{subject: subject{figure: g.Selected(), other: i.u.figures.other}}
	call := i.call
	switch calls := g.Calls(); {
	case call != nil:
	case i.u.live.shown():
		call = i.u.live.call
	case !g.HasFigures() && g.IndexOfCall(g.LastCall()) >= 0:
		call = g.LastCall()
	case !g.HasFigures() && len(calls) > 0:
		call = calls[len(calls)-1]
	}
	switch {
	case call != nil:
		now = inspected{subject: subject{call: call}, state: call.State, output: call.OutputSoFar(), figures: len(g.FiguresOf(call))}
	case now.figure != nil:
		for _, note := range g.Notes(now.figure) {
			now.notes += fmt.Sprint(note.ID, note.State)
		}
		if now.figure.Call != nil {
			now.state = now.figure.Call.State
		}
	}
	setVisible(i.back, i.call != nil)
	showStop(i.stop, i.call)
	listing := i.listVariables && i.call == nil
	i.list.with(chipLook{text: i.list.text, active: listing})
	setVisible(i.variables.root, listing)
	setVisible(i.sheet.scroll, !listing)
	rearrange(i.root)
	if i.variables.refresh(); listing {
		i.title.setText("Variables")
		i.shown = nil
		return
	}
	if i.shown != nil && now == *i.shown {
		return
	}
	before := cmp.Or(i.shown, &inspected{})
	atEnd := i.sheet.offset() >= i.sheet.lastOffset()-1
	title, write := i.pageFor(now.subject)
	i.title.setText(title)
	i.sheet.show(write)
	switch {
	case now.call != nil && now.state == gallery.Running && (atEnd || now.subject != before.subject):
		i.sheet.scrollTo(i.sheet.lastOffset())
	case now.subject != before.subject || now.notes != before.notes:
		i.sheet.scrollTo(0)
	}
	i.shown = &now
}

func (i *inspector) pageFor(s subject) (title string, write func(*page)) {
	switch {
	case s.call != nil:
		return s.call.Tool, i.callPage(s.call)
	case s.figure == nil:
		return "Details", func(p *page) { p.prose("Open a call in the log to see its code and output.", mutedColor) }
	case s.other != nil:
		return "Changes from A to B", i.diffPage(s.other, s.figure)
	}
	return "Details", i.figurePage(s.figure)
}

func (i *inspector) copyLink(what, text string) link {
	return link{"Copy", func() { i.u.copyText(what, text) }}
}

func (i *inspector) figurePage(f *gallery.Figure) func(*page) {
	detail, err := f.Detail()
	var call gallery.CallDetail
	if f.Call != nil && err == nil {
		call, err = f.Call.Detail()
	}
	notes := i.u.gallery.Notes(f)
	return func(p *page) {
		if err != nil {
			p.prose("The details cannot be read: "+err.Error(), errorColor)
		}
		for number, note := range notes {
			i.writeNote(p, number+1, note)
		}
		for _, warning := range detail.Warnings {
			p.heading("Warning · "+warning.Code, warningColor)
			p.prose(warning.Message, inkColor)
		}
		if call.Code != "" {
			p.heading("Code", mutedColor, link{"Show in log", i.u.showInLog}, i.copyLink("code", call.Code))
			p.code(call.Code)
		}
		i.writeOutput(p, call)
		if description := detail.Description.String(); description != "" {
			p.heading("Description", mutedColor, i.copyLink("description", description))
			p.outline(description)
		}
		if f.Kept() {
			p.heading("Kept view", mutedColor)
			p.prose("This view was chosen in the viewer. The code draws the figure as it was before.", inkColor)
		} else if f.Source != "" {
			p.heading("File", mutedColor, i.copyLink("path", f.Source))
			p.prose(f.Source, inkColor)
		}
		if f.Session != nil {
			p.heading("Session", mutedColor)
			p.prose(f.Session.Name()+" · "+f.Session.EngineName(), inkColor)
		}
	}
}

func (i *inspector) writeNote(p *page, number int, note gallery.Note) {
	title := fmt.Sprintf("Note %d · ", number)
	switch note.State {
	case gallery.Waiting:
		p.heading(title+"waiting for the agent", accentColor)
	case gallery.Delivered:
		p.heading(title+"delivered", successColor)
	case gallery.Undelivered:
		p.heading(title+"not delivered", warningColor, link{"Copy as text", func() { i.u.copyText("note", note.String()) }})
		p.prose("The session ended first. Copy the note into a new conversation.", mutedColor)
	}
	p.prose(note.Text, inkColor)
	for _, hit := range note.Series {
		p.prose(counted(hit.Count, "point")+" of "+figure.SeriesLabel(hit.Series, hit.Kind, hit.Name), mutedColor)
	}
}

func (i *inspector) writeOutput(p *page, call gallery.CallDetail) {
	if strings.TrimSpace(call.Output) != "" {
		p.heading("Output", mutedColor, i.copyLink("output", call.Output))
		p.plain(call.Output, inkColor)
	}
	if call.Error != "" {
		p.heading("Error", errorColor, i.copyLink("error", call.Error))
		p.plain(call.Error, errorColor)
	}
}

func (i *inspector) callPage(call *gallery.Call) func(*page) {
	detail, err := call.Detail()
	figures := i.u.gallery.FiguresOf(call)
	return func(p *page) {
		state := stateName(call.State)
		if call.State != gallery.Running && call.State != gallery.Lost {
			state += " · " + formatDuration(call.Duration)
		}
		p.prose(state, stateColor(call.State))
		p.prose(formatTime(call.Time)+" · "+call.Session.Name()+" · "+call.Session.EngineName(), mutedColor)
		if call.State == gallery.Lost {
			p.prose("Its server ended before the call did.", mutedColor)
		}
		if damaged := call.Session.DamagedLines; damaged > 0 {
			p.prose("This session's journal has "+counted(damaged, "damaged line")+", so some of it may be missing.", warningColor)
		}
		if err != nil {
			p.prose("The details cannot be read: "+err.Error(), errorColor)
		}
		if detail.Arguments != "" {
			p.heading("Arguments", mutedColor, i.copyLink("arguments", detail.Arguments))
			p.plain(detail.Arguments, inkColor)
		}
		if detail.Code != "" {
			p.heading("Code", mutedColor, i.copyLink("code", detail.Code))
			p.code(detail.Code)
		}
		i.writeOutput(p, detail)
		if len(figures) > 0 {
			p.heading("Figures", mutedColor)
		}
		for _, f := range figures {
			p.lines = append(p.lines, sheetLine{runs: []run{{f.Title, inkColor}}, font: proseFont, links: []link{{"Show", func() { i.u.figures.pick(f) }}}})
		}
	}
}

func (i *inspector) diffPage(before, after *gallery.Figure) func(*page) {
	diff, err := gallery.CodeDiff(before, after)
	return func(p *page) {
		switch {
		case err != nil:
			p.prose("The code cannot be compared: "+err.Error()+".", mutedColor)
		case diff == "":
			p.prose("The same code drew both.", mutedColor)
		default:
			p.heading("Code", mutedColor, i.copyLink("changes", diff))
			p.diff(diff)
		}
	}
}
