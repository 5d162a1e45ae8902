package gallery

import (
	"cmp"
	"path/filepath"
	"slices"
	"time"

	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/journal"
)

// Session is one run of a server.
type Session struct {
	Folder journal.Session
	journal.Start
	Client  string
	Started time.Time
	Live    bool
	// DamagedLines counts the lines of the journal that could not be read.
	DamagedLines int

	last      time.Time // of the newest record
	read      int64     // how much of the journal the gallery holds
	seenLive  bool
	files     sideFiles
	calls     []*Call // by ID
	figures   []*Figure
	running   map[int]*Call
	notes     []figure.Note
	delivered map[string]bool
}

// Name tells the session from others in a few words.
func (s *Session) Name() string {
	if s.Workspace == "" {
		return s.Agent()
	}
	return s.Agent() + " in " + filepath.Base(s.Workspace)
}

// Agent names the session's client.
func (s *Session) Agent() string { return cmp.Or(clientTitles[s.Client], s.Client, "An agent") }

// clientTitles has the usual names of the clients that give another in the protocol.
var clientTitles = map[string]string{"codex-mcp-client": "Codex", "claude-code": "Claude Code", "claude-ai": "Claude"}

// EngineName is the engine with its version.
func (s *Session) EngineName() string {
	name := s.Engine
	switch name {
	case "":
		return "no engine"
	case "nelson":
		name = "Nelson"
	case "octave":
		name = "Octave"
	}
	if s.EngineVersion != "" {
		name += " " + s.EngineVersion
	}
	return name
}

func (s *Session) call(id int) *Call {
	if i, ok := slices.BinarySearchFunc(s.calls, id, func(c *Call, id int) int { return c.ID - id }); ok {
		return s.calls[i]
	}
	return nil
}

func (s *Session) figure(id int) *Figure {
	if i, ok := slices.BinarySearchFunc(s.figures, id, func(f *Figure, id int) int { return f.id - id }); ok {
		return s.figures[i]
	}
	return nil
}

// State is a call's outcome, or the reason that it has none.
type State string

// The states that are not outcomes in the journal.
const (
	Running State = "running"
	Lost    State = "lost"
)

// Succeeded is the state of a call that did its job.
const Succeeded = State(journal.Succeeded)

// Failure reports whether the call went wrong, as opposed to being called off.
func (s State) Failure() bool {
	return s == Lost || s == State(journal.Failed) || s == State(journal.TimedOut)
}

// Call is one use of a tool. Its texts stay on disk until Detail is asked for.
type Call struct {
	Session *Session
	ID      int
	Time    time.Time
	Tool    string
	Summary string
	// Drew is the title of a plot, which says more of its call than the first line of its code.
	Drew     string
	State    State
	Duration time.Duration
	// Stopping is set once the user has asked for the call to stop.
	Stopping bool

	stoppable    bool
	hasFrame     bool // stays set when the file goes, which is a moment before the result comes
	offset       int64
	resultOffset int64
	output       string // the end of the output so far, until there is a result
}

// Stoppable reports whether Gallery.Stop would have an effect.
func (c *Call) Stoppable() bool { return c.stoppable && c.State == Running && !c.Stopping }

func compareCalls(a, b *Call) int {
	if order := a.Time.Compare(b.Time); order != 0 {
		return order
	}
	return cmp.Or(cmp.Compare(a.Session.Folder, b.Session.Folder), a.ID-b.ID)
}

// Figure is one picture: captured by a server, or copied from a watched folder.
type Figure struct {
	// Session and Call are nil for a file that no agent wrote.
	Session *Session
	Call    *Call
	Time    time.Time
	Title   string
	// Path is the PNG in the state folder. Source is the file that it is a copy of, if any.
	Path   string
	Source string
	// Scale is the number of pixels to a point.
	Scale    int
	Warnings int
	Pinned   bool
	// Problem says why a file has no copy to show.
	Problem string

	id, callID, revisionOf int
	offset                 int64
	written                time.Time // when Source was
	family                 string    // shared by the revisions of one figure
	vectors                *journal.Vectors
	kept                   *journal.CopyRecord // nil unless it is a kept view
	deleted                bool
}

// key names the figure in the stored marks.
func (f *Figure) key() string {
	if f.Source != "" {
		return journal.CopyKey(f.id)
	}
	return f.Session.Folder.FigureKey(f.id)
}

// Origin says where the figure came from.
func (f *Figure) Origin() string {
	if f.Kept() {
		return "Kept view"
	}
	if f.Source != "" {
		return "File in " + filepath.Base(filepath.Dir(f.Source))
	}
	return f.Session.Name()
}

// ShortOrigin is Origin in a word or two.
func (f *Figure) ShortOrigin() string {
	if f.Kept() {
		return "View"
	}
	if f.Source != "" {
		return "File"
	}
	return f.Session.Agent()
}

// UserPath is the path that the user knows the figure by.
func (f *Figure) UserPath() string { return cmp.Or(f.Source, f.Path) }

func compareFigures(a, b *Figure) int {
	if order := a.Time.Compare(b.Time); order != 0 {
		return order
	}
	return cmp.Or(a.id-b.id, cmp.Compare(a.Path, b.Path))
}

// merge adds items to a sorted list, at a cost that grows only with how far back they reach.
func merge[T *Call | *Figure](sorted, added []T, compare func(a, b T) int) []T {
	slices.SortFunc(added, compare)
	old := len(sorted) - 1
	sorted = append(sorted, added...)
	for i, next := len(sorted)-1, len(added)-1; next >= 0; i-- {
		if old >= 0 && compare(sorted[old], added[next]) > 0 {
			sorted[i] = sorted[old]
			old--
		} else {
			sorted[i] = added[next]
			next--
		}
	}
	return sorted
}
