package explore

import "nelson-mcp/internal/figure"

// tips looks for the nearest point in the background, as that goes through all the data.
type tips struct {
	asked, answered tipQuery
	searching       bool
	tip             figure.Tip
	found           bool
}

type tipQuery struct {
	scene       *figure.Scene
	x, y, reach float64
}

// TipAt returns the point that lies within reach of a pixel. Until the search for it has ended,
// that is the answer for an earlier pixel, and Owner.Changed is then called.
func (e *Explorer) TipAt(x, y, reach float64) (figure.Tip, bool) {
	if e.shown.Scene == nil || !e.Settled() {
		return figure.Tip{}, false
	}
	t := &e.tips
	t.asked = tipQuery{e.shown.Scene, x, y, reach}
	e.search()
	return t.tip, t.found && t.answered.scene == e.shown.Scene
}

func (e *Explorer) search() {
	s, t, query := e.subject, &e.tips, e.tips.asked
	if t.searching || t.answered == query {
		return
	}
	t.searching = true
	e.workers.Go(func() {
		tip, found := query.scene.Nearest(query.x, query.y, query.reach)
		e.owner.Post(func() {
			if s.ctx.Err() != nil {
				return
			}
			same := found == t.found && tip.Object == t.tip.Object && tip.Point == t.tip.Point && query.scene == t.answered.scene
			t.searching, t.answered, t.tip, t.found = false, query, tip, found
			if e.search(); !same {
				e.owner.Changed()
			}
		})
	})
}
