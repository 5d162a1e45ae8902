package gallery

import (
	"slices"
	"strings"
)

// FigureFilter narrows the figures. Its zero value lets all through.
type FigureFilter struct {
	Session *Session
	// Text is looked for in titles and code, whatever the case.
	Text   string
	Pinned bool
}

// figureView is which figures are shown, and which of them is on the stage.
type figureView struct {
	figureFilter FigureFilter
	figureSearch *search
	shown        []*Figure
	selected     *Figure
	following    bool
	unseen       map[*Figure]bool
	repeats      repeats
}

// Figures returns those that pass the filter, oldest first. The slice holds until the next change.
func (g *Gallery) Figures() []*Figure { return g.shown }

// FigureFilter returns the filter in force.
func (g *Gallery) FigureFilter() FigureFilter { return g.figureFilter }

// FilterFigures changes the filter.
func (g *Gallery) FilterFigures(filter FigureFilter) {
	g.figureFilter = filter
	g.figureSearch = g.searchFor(g.figureSearch, filter.Text, inCode)
	g.changed()
}

func (g *Gallery) addFigures(figures []*Figure, stored bool) {
	for _, f := range figures {
		key := f.key()
		f.Pinned, f.deleted = g.marks.Pinned[key], g.marks.Deleted[key]
		if !stored && !g.following {
			g.unseen[f] = true
		}
	}
	g.figures = merge(g.figures, figures, compareFigures)
}

func (g *Gallery) dropFigures(drop func(*Figure) bool) {
	g.figures = slices.DeleteFunc(g.figures, drop)
	g.undo = slices.DeleteFunc(g.undo, drop)
}

func (g *Gallery) filterFigures() {
	g.hideRepeats()
	g.shown = g.shown[:0]
	for _, f := range g.figures {
		if !f.deleted && g.passes(f) {
			g.shown = append(g.shown, f)
		}
	}
	switch last := len(g.shown) - 1; {
	case last < 0:
		g.selected, g.following, g.unseen = nil, true, nil
	case g.following:
		g.selected = g.shown[last]
	default:
		if i, found := slices.BinarySearchFunc(g.shown, g.selected, compareFigures); !found {
			g.choose(g.shown[min(i, last)])
		}
	}
}

func (g *Gallery) passes(f *Figure) bool {
	filter, search := g.figureFilter, g.figureSearch
	if filter.Session != nil && f.Session != filter.Session || filter.Pinned && !f.Pinned {
		return false
	}
	return search == nil || search.found(f.Call) || strings.Contains(strings.ToLower(f.Title), search.text)
}

// Selected is the figure on the stage, or nil when Figures is empty.
func (g *Gallery) Selected() *Figure { return g.selected }

// IndexOf returns a figure's place in Figures, or -1.
func (g *Gallery) IndexOf(f *Figure) int {
	if f != nil {
		if i, found := slices.BinarySearchFunc(g.shown, f, compareFigures); found {
			return i
		}
	}
	return -1
}

// Following reports whether a new figure will take the stage.
func (g *Gallery) Following() bool { return g.following }

// Unseen counts the figures that came while the selection stayed put.
func (g *Gallery) Unseen() int {
	var count int
	for f := range g.unseen {
		if g.IndexOf(f) >= 0 {
			count++
		}
	}
	return count
}

// Select puts a figure on the stage, lifting the filter if it hides it. To
// select the newest is to follow again.
func (g *Gallery) Select(f *Figure) {
	if g.IndexOf(f) < 0 {
		g.FilterFigures(FigureFilter{})
	}
	if g.IndexOf(f) >= 0 {
		g.choose(f)
		g.changed()
	}
}

func (g *Gallery) choose(f *Figure) {
	g.selected, g.following = f, f == g.shown[len(g.shown)-1]
	if g.following || g.unseen == nil {
		g.unseen = map[*Figure]bool{}
	}
	delete(g.unseen, f)
}

// Step moves the selection by a number of figures, stopping at either end.
func (g *Gallery) Step(by int) {
	if len(g.shown) > 0 {
		g.Select(g.shown[min(max(g.IndexOf(g.selected)+by, 0), len(g.shown)-1)])
	}
}

// Hold keeps the selection where it is, even on the newest figure, until the next Select.
func (g *Gallery) Hold() {
	if g.selected != nil && g.following {
		g.following, g.unseen = false, map[*Figure]bool{}
	}
}

// Recent returns up to n figures, newest first, whatever the filter.
func (g *Gallery) Recent(n int) []*Figure {
	var recent []*Figure
	for i := len(g.figures) - 1; i >= 0 && len(recent) < n; i-- {
		if !g.figures[i].deleted {
			recent = append(recent, g.figures[i])
		}
	}
	return recent
}

// Revisions returns the versions of a figure, itself included, oldest first.
func (g *Gallery) Revisions(of *Figure) []*Figure {
	return g.figuresWhere(func(f *Figure) bool { return f.family == of.family })
}

// FiguresOf returns what a call drew or saved.
func (g *Gallery) FiguresOf(call *Call) []*Figure {
	return g.figuresWhere(func(f *Figure) bool { return f.Call == call })
}

// FiguresIn returns what a session drew or saved.
func (g *Gallery) FiguresIn(s *Session) []*Figure {
	return g.figuresWhere(func(f *Figure) bool { return f.Session == s })
}

func (g *Gallery) figuresWhere(wanted func(*Figure) bool) []*Figure {
	var figures []*Figure
	for _, f := range g.figures {
		if !f.deleted && wanted(f) {
			figures = append(figures, f)
		}
	}
	return figures
}

// Counterpart is the likeliest figure to compare f with: the revision before it, else a neighbour.
func (g *Gallery) Counterpart(f *Figure) *Figure {
	for _, among := range [][]*Figure{g.Revisions(f), g.shown} {
		switch i := slices.Index(among, f); {
		case i > 0:
			return among[i-1]
		case i == 0 && len(among) > 1:
			return among[1]
		}
	}
	return nil
}

// TogglePin protects a figure from the cap on history, or ends that.
func (g *Gallery) TogglePin(f *Figure) {
	if f.Problem != "" {
		return
	}
	f.Pinned = !f.Pinned
	g.mark(g.marks.Pinned, f, f.Pinned)
}

// Delete hides a figure. Its files in the state folder go once Undo can no longer bring it back.
func (g *Gallery) Delete(f *Figure) {
	f.deleted = true
	g.undo = append(g.undo, f)
	g.mark(g.marks.Deleted, f, true)
}

// Undo restores and selects the figure deleted last, and reports whether there was one.
func (g *Gallery) Undo() bool {
	if len(g.undo) == 0 {
		return false
	}
	f := g.undo[len(g.undo)-1]
	g.undo, f.deleted = g.undo[:len(g.undo)-1], false
	g.mark(g.marks.Deleted, f, false)
	g.Select(f)
	return true
}

func (g *Gallery) mark(set map[string]bool, f *Figure, on bool) {
	if on && f.Problem == "" {
		set[f.key()] = true
	} else {
		delete(set, f.key())
	}
	g.saveMarks()
	g.changed()
}
