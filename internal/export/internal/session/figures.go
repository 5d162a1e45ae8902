package session

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"nelson-mcp/internal/syntax"
)

// head returns the function that a single statement calls, and the text of each argument.
func (s *statement) head() (name string, arguments []string) {
	var value syntax.Expr
	switch n := s.node.(type) {
	case *syntax.Command:
		name = n.Name.Text
		for _, word := range n.Args {
			arguments = append(arguments, syntax.CharsLiteral(syntax.WordValue(word.Text)))
		}
	case *syntax.ExprStmt:
		value = n.X
	case *syntax.Assign:
		value = n.Value
	}
	if ref, ok := value.(*syntax.Ref); ok && len(ref.Steps) <= 1 {
		name = ref.Name.Text
		for _, step := range ref.Steps {
			for _, argument := range step.Args {
				arguments = append(arguments, strings.ReplaceAll(s.file.Text(argument), `"`, "'"))
			}
		}
	}
	if !s.graphics[name] { // it is a variable, or the user's function
		return "", nil
	}
	return name, arguments
}

func (s *statement) closesAll() bool {
	name, arguments := s.head()
	return s.closes || name == "close" && len(arguments) > 0 && arguments[0] == "'all'"
}

// opens reports whether a statement surely opens a new figure.
func (s *statement) opens() bool {
	name, arguments := s.head()
	return name == "figure" && (len(arguments) == 0 || len(arguments)%2 == 0 && arguments[0][0] == '\'')
}

// window is a figure, as far as the statements tell.
type window struct {
	// content is the state that clf or a new chart replaces, and frame is the rest.
	// clf and hold off count as frame, as what they undo may be kept for its numbers.
	frame, content string
	// plain says that it has one axes with nothing but charts and captions, and held that a chart is added to those.
	plain, held bool
}

// period is the statements between two times at which no figure is open.
type period struct {
	statements []*statement
	id         int
	windows    map[int]*window
	current    *window
	// byNumber says that its figures are opened by number.
	byNumber bool
	// owners give the figure that each variable's handles are in. frames are the variables that may hold that figure itself.
	owners map[string]*window
	frames set
	// uses is what each statement does to the figures.
	uses map[*statement]*effects
}

// followFigures makes the figures part of what statements read and change. It returns the
// state that is the figure of this number at their end.
func followFigures(statements []*statement, calls []*call, number int) set {
	var p *period
	for id, rest := 0, statements; p == nil || len(rest) > 0; id++ {
		end := slices.IndexFunc(rest, (*statement).closesAll) + 1
		if end == 0 {
			end = len(rest)
		}
		p = &period{statements: rest[:end], id: id, windows: map[int]*window{}, owners: map[string]*window{}, frames: set{}, uses: map[*statement]*effects{}}
		rest = rest[end:]
		if !p.tellApart() || len(rest) == 0 && (p.windows[number] == nil || len(p.windows) != p.captured(calls)) {
			p.lump(number)
		}
		for s, use := range p.uses {
			maps.Copy(s.reads, use.reads)
			maps.Copy(s.changes, use.changes)
			maps.Copy(s.replaces, use.replaces)
		}
	}
	return set{p.windows[number].frame: true, p.windows[number].content: true}
}

// captured counts the figures that the journal has for the period, which is a check on what the statements seem to say.
func (p *period) captured(calls []*call) (count int) {
	for _, c := range calls[slices.Index(calls, p.statements[0].call):] {
		for _, one := range c.figures {
			if one.first {
				count++
			}
		}
	}
	return count
}

func (p *period) newWindow(number int) *window {
	key := fmt.Sprintf("@figure %d.%d ", p.id, number)
	p.windows[number] = &window{frame: key + "frame", content: key + "content", plain: true}
	return p.windows[number]
}

// lump takes all the period's figures for one, where they cannot be told apart.
func (p *period) lump(number int) {
	all := p.newWindow(number)
	clear(p.uses)
	for _, s := range p.statements {
		if (s.draws || s.looks) && !s.closesAll() {
			p.uses[s] = newEffects()
			p.uses[s].reads[all.content] = true
			// Even gcf opens a figure, and so changes the numbers of the next.
			if s.draws || len(s.handlesMade) > 0 {
				p.uses[s].update(all.content)
			}
		}
	}
}

// tellApart gives each statement to one figure, and reports whether that can be done.
func (p *period) tellApart() bool {
	for _, s := range p.statements {
		if s.closesAll() {
			break
		}
		for name := range s.handlesRead {
			if owner := p.owners[name]; owner != nil && owner != p.current && !s.handlesMade[name] && (s.draws || len(s.handlesMade) > 0) {
				return false
			}
		}
		if s.draws || s.looks && len(s.handlesMade) > 0 {
			if p.uses[s] = newEffects(); !p.draw(s, p.uses[s]) {
				return false
			}
		} else if s.looks {
			p.uses[s] = newEffects()
			for _, w := range p.windows {
				p.uses[s].reads[w.frame], p.uses[s].reads[w.content] = true, true
			}
		}
		for name := range s.handlesMade {
			if owner := p.owners[name]; owner != nil && owner != p.current && !s.replaces[name] {
				p.owners[name] = &window{} // it holds handles of several
				continue
			}
			p.owners[name], p.frames[name] = p.current, s.graphics.meets(ofTheWindow) || s.handlesRead.meets(p.frames)
		}
	}
	return true
}

func (p *period) draw(s *statement, use *effects) bool {
	name, arguments := s.head()
	switch {
	case name == "figure":
		return p.choose(s, arguments, use)
	case s.graphics.meets(reachingFigures):
		return false
	case p.current == nil:
		p.current = p.newWindow(1)
	}
	w := p.current
	use.reads[w.frame] = true
	if s.graphics.meets(ofTheWindow) || s.handlesRead.meets(p.frames) {
		use.changes[w.frame] = true
	}
	switch alone := len(s.graphics) == 1 && len(s.handlesRead) == 0; {
	case name == "clf" && alone:
		w.plain, w.held = true, false
		use.replaces[w.content], use.changes[w.frame] = true, true
	case name == "hold" && slices.Equal(arguments, []string{"'off'"}):
		w.held, use.changes[w.frame] = false, true
	case charts[name] && alone && w.plain && !w.held:
		use.replaces[w.content] = true
	default:
		use.update(w.content)
		w.held = w.held || s.graphics["hold"]
		w.plain = w.plain && !slices.ContainsFunc(slices.Collect(maps.Keys(s.graphics)), func(name string) bool { return !charts[name] && !captions[name] })
	}
	return true
}

// choose follows a call of figure.
func (p *period) choose(s *statement, arguments []string, use *effects) bool {
	number := len(p.windows) + 1
	if !s.opens() {
		var err error
		if number, err = strconv.Atoi(arguments[0]); err != nil {
			return false
		}
	}
	// Where both ways are used, to drop one figure would change the numbers of the others.
	if len(p.windows) > 0 && p.byNumber == s.opens() {
		return false
	}
	p.byNumber = !s.opens()
	if p.current = p.windows[number]; p.current == nil {
		p.current = p.newWindow(number)
	}
	use.update(p.current.frame)
	return true
}
