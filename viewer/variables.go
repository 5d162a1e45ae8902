package viewer

import (
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"nelson-mcp/internal/journal"
	"nelson-mcp/viewer/internal/gallery"
)

const (
	variableRowHeight = 22
	columnGap         = 10
)

// variablesPane lists the variables of one session.
type variablesPane struct {
	u      *ui
	root   *fyne.Container
	status *paragraph
	rows   *cells[*variableRow]

	chosen  *gallery.Session // that of the call that was open when the pane was asked for, if any
	session *gallery.Session
	changed time.Time
	list    gallery.Variables
	err     error
	// The widths that the longest name, and the longest size and class, need.
	nameWidth, kindWidth float32
}

func newVariablesPane(u *ui) *variablesPane {
	v := &variablesPane{u: u, status: newParagraph("", smallFont, mutedColor)}
	v.rows = (&cells[*variableRow]{
		count:    func() int { return len(v.list.Listed) },
		cellSize: func(view fyne.Size) fyne.Size { return fyne.NewSize(view.Width, variableRowHeight) },
		create:   func() *variableRow { return newVariableRow(v) },
		bind:     func(row *variableRow, index int) { row.show(v.list.Listed[index]) },
		padding:  2,
	}).start(container.ScrollVerticalOnly)
	v.root = arranged(fyne.Size{}, v.arrange, v.status.Container, v.rows.scroll)
	v.root.Hide()
	return v
}

func (v *variablesPane) arrange(size fyne.Size) {
	top := v.status.placeAt(inset, 6, size.Width-2*inset) + 8
	v.rows.placeAt(0, top, size.Width, size.Height-top)
}

// wanted is the session that the user has turned to, or else the one that was last at work.
func (v *variablesPane) wanted() *gallery.Session {
	g := v.u.gallery
	switch last := g.LastCall(); {
	case g.LogFilter().Session != nil:
		return g.LogFilter().Session
	case v.chosen != nil:
		return v.chosen
	case v.u.live.shown():
		return v.u.live.call.Session
	case g.Following() && last != nil:
		return last.Session
	}
	return v.u.currentSession()
}

func (v *variablesPane) refresh() {
	if !v.root.Visible() {
		return
	}
	if s := v.wanted(); s != v.session || s != nil && !s.VariablesChanged().Equal(v.changed) {
		v.read(s)
	}
	v.status.text = v.describe()
	rearrange(v.root)
}

func (v *variablesPane) read(s *gallery.Session) {
	if s != v.session {
		v.rows.scrollTo(0)
	}
	v.session, v.list, v.err, v.nameWidth, v.kindWidth = s, gallery.Variables{}, nil, 0, 0
	if s != nil {
		v.changed = s.VariablesChanged()
		v.list, v.err = s.Variables()
	}
	for _, variable := range v.list.Listed {
		v.nameWidth, v.kindWidth = max(v.nameWidth, codeFont.width(variable.Name)+1), max(v.kindWidth, smallFont.width(kindOf(variable))+1)
	}
	v.rows.refresh()
}

func (v *variablesPane) describe() string {
	s := v.session
	switch {
	case s == nil:
		return "No agent has run any code yet."
	case v.err != nil:
		return "The variables cannot be read: " + v.err.Error()
	case v.list.Time.IsZero() && s.Live:
		return s.Name() + " · listed when a call has run code"
	case v.list.Time.IsZero():
		return s.Name() + " · not listed, since it ran no code while the viewer was open"
	}
	count := counted(len(v.list.Listed)+v.list.Omitted, "variable")
	if v.list.Omitted > 0 {
		count = "the first " + strconv.Itoa(len(v.list.Listed)) + " of " + count
	}
	text := s.Name() + " · " + count + " at " + formatTime(v.list.Time)
	if s.RanCodeSince(v.list.Time) {
		text += ", before its last call"
	}
	if !s.Live {
		text += " · ended"
	}
	return text
}

// kindOf is a variable's size and class, as in "3×4 double".
func kindOf(variable journal.Variable) string {
	lengths := make([]string, len(variable.Size))
	for i, length := range variable.Size {
		lengths[i] = strconv.Itoa(length)
	}
	return strings.TrimSpace(strings.Join(lengths, "×") + " " + variable.Class)
}

type variableRow struct {
	widget.BaseWidget
	hoverable
	pane *variablesPane

	background          *box
	name, kind, preview *label
}

func newVariableRow(pane *variablesPane) *variableRow {
	r := &variableRow{
		pane: pane, background: newBox(noColor, 6),
		name: newLabel("", codeFont, inkColor), kind: newLabel("", smallFont, mutedColor), preview: newLabel("", proseFont, inkColor),
	}
	r.onHover = func() {
		if r.background.setFill(noColor); r.hovered {
			r.background.setFill(theme.ColorNameHover)
		}
		pane.u.tooltip.hover(r, strings.Join([]string{r.name.text, r.kind.text, r.preview.text}, "   "), r.hovered && r.cut())
	}
	r.ExtendBaseWidget(r)
	return r
}

func (r *variableRow) cut() bool {
	return r.name.width() > r.name.Size().Width || r.kind.width() > r.kind.Size().Width || r.preview.width() > r.preview.Size().Width
}

func (r *variableRow) CreateRenderer() fyne.WidgetRenderer {
	return renderer(r, r.arrange, r.background, r.name, r.kind, r.preview)
}

func (r *variableRow) show(variable journal.Variable) {
	r.name.setText(variable.Name)
	r.kind.setText(kindOf(variable))
	r.preview.setText(variable.Preview)
	r.arrange(r.Size())
}

func (r *variableRow) arrange(size fyne.Size) {
	room := size.Width - 2*inset
	name, kind := min(r.pane.nameWidth, 0.3*room), min(r.pane.kindWidth, 0.33*room)
	place(r.background, 4, 0, size.Width-8, size.Height)
	place(r.name, inset, 0, name, size.Height)
	place(r.kind, inset+name+columnGap, 0, kind, size.Height)
	left := name + kind + 2*columnGap
	place(r.preview, inset+left, 0, room-left, size.Height)
}

func (r *variableRow) Tapped(*fyne.PointEvent) { r.pane.u.copyText("name", r.name.text) }
