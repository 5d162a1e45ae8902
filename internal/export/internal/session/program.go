package session

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"nelson-mcp/internal/journal"
	"nelson-mcp/internal/library"
	"nelson-mcp/internal/syntax"
)

// Program is the user's code, in a form that runs by itself.
type Program struct {
	Sections []Section
	// Definitions are the functions that the calls defined, by name.
	Definitions map[string]string
	// UserFunctions and DataFiles are the files and folders that it reads, as far as its text tells.
	UserFunctions, DataFiles []string
	// Risks name the code that writes, deletes or calls the system.
	Risks []string
	// Doubts are reasons for which it may not do what the session did, the likeliest first.
	Doubts []string
}

// Section is what is kept of one call.
type Section struct {
	Call int
	Tool string
	Time time.Time
	Code string
	// Folder is where it has to run, or "" if that makes no difference. MovesFolder says that it may end elsewhere.
	Folder      string
	MovesFolder bool
	// Library is a folder that has to be on the path, or "".
	Library string
}

// Setting is what the session ran on.
type Setting struct {
	Installed *library.Library
	// Mended says that the code went through the mends.
	Mended bool
}

// ForFigure returns the statements that a figure needs. number is the engine's for it.
func (h *History) ForFigure(id, number int, setting Setting) (*Program, error) {
	calls, err := h.upTo(id)
	if err != nil {
		return nil, err
	}
	r := newReader(h, newCatalog(setting.Installed), setting.Mended)
	for _, c := range calls {
		r.addCall(c)
	}
	all := r.statements
	if len(all) > 0 && all[len(all)-1].closes {
		all = all[:len(all)-1]
	}
	if len(all) == 0 {
		return nil, fmt.Errorf("the session's journal does not have the code of call %d", calls[len(calls)-1].id)
	}
	kept := needed(all, followFigures(all, calls, number))
	p := r.program(all, kept)
	p.Doubts = doubts(calls, kept, p)
	return p, nil
}

// needed works back from the state that is wanted at the end.
func needed(all []*statement, live set) (kept []*statement) {
	everything := false // some kept code may read any variable
	for _, s := range slices.Backward(all) {
		wanted := s.always || s.closesAll()
		for _, names := range []set{s.changes, s.replaces} {
			for name := range names {
				wanted = wanted || live[name] || everything && name[0] != '@' && name != "ans" || filesMeet(name, live)
			}
		}
		if wanted {
			kept = append(kept, s)
			maps.DeleteFunc(live, func(name string, _ bool) bool { return s.replaces[name] })
			maps.Copy(live, s.reads)
			everything = everything || s.readsAll
		}
	}
	slices.Reverse(kept)
	// There is nothing to close before something is drawn, or to clear at the start.
	drawn, started := false, false
	return slices.DeleteFunc(kept, func(s *statement) bool {
		closes := s.closesAll()
		idle := closes && !drawn || !started && s.clears && s.node != nil && !isBlock(s.node)
		drawn, started = !closes && (drawn || s.draws || s.looks), started || !idle
		return idle
	})
}

// filesMeet reports whether what is written may be a file that is read.
func filesMeet(written string, live set) bool {
	if written != fileState {
		return strings.HasPrefix(written, fileState) && live[fileState]
	}
	for name := range live {
		if strings.HasPrefix(name, fileState) {
			return true
		}
	}
	return false
}

// Whole returns all the session's code. Where the server closed the figures, it opens a new one
// instead if that does as well, so that they are all there at the end.
func (h *History) Whole(setting Setting) *Program {
	r := newReader(h, newCatalog(setting.Installed), setting.Mended)
	for i, c := range h.calls {
		if c.FreshEngine || i > 0 && h.calls[i-1].restarts() {
			r.restart(c)
		}
		r.addCall(c)
	}
	all := r.statements
	for i, s := range all {
		if !s.closes {
			continue
		}
		next := all[i+1:]
		next = next[:firstWhere(next, (*statement).closesAll)]
		code := "figure();"
		if first := firstWhere(next, func(s *statement) bool { return s.draws || s.looks }); first == len(next) || next[first].opens() {
			code = ""
		}
		if slices.ContainsFunc(next, func(s *statement) bool { return s.graphics.meets(reachingFigures) && !s.opens() }) {
			code = "close('all');"
		}
		s.file, s.text = syntax.Parse(code), syntax.Extent{End: len(code)}
	}
	return r.program(all, all)
}

// restart stands for a new engine before a call.
func (r *reader) restart(c *call) {
	code := "clear('all'); % the engine was restarted"
	if slices.ContainsFunc(r.statements, func(s *statement) bool { return s.changes[randomState] }) {
		code += "\nrng('default');"
	}
	r.addOurs(c, code)
	r.addOurs(c, "").closes = true
	r.scope = newScope(r.user)
	clear(r.user.defined)
}

func (r *reader) program(all, kept []*statement) *Program {
	p := &Program{Definitions: map[string]string{}}
	functions := map[*function]bool{}
	for _, s := range kept {
		maps.Copy(functions, s.functions)
		for _, risk := range s.risks {
			p.Risks = append(p.Risks, fmt.Sprintf("Call %d: %s", s.call.id, risk))
		}
	}
	p.addFunctions(slices.Collect(maps.Keys(functions)), r.user.catalog)
	p.DataFiles = dataFiles(kept, p.UserFunctions)
	isKept := map[*statement]bool{}
	for _, s := range kept {
		isKept[s] = true
	}
	for len(all) > 0 {
		end := firstWhere(all, func(s *statement) bool { return s.call != all[0].call })
		if section := newSection(all[:end], isKept); section.Code != "" {
			p.Sections = append(p.Sections, section)
		}
		all = all[end:]
	}
	return p
}

// addFunctions leaves a name to the last function that has it, unless it would hide one of the engine's.
func (p *Program) addFunctions(functions []*function, catalog *catalog) {
	var definitions []*function
	taken := set{}
	for _, f := range functions {
		if f.path == "" {
			definitions = append(definitions, f)
		} else {
			p.UserFunctions, taken[f.name] = append(p.UserFunctions, f.path), true
		}
	}
	slices.Sort(p.UserFunctions)
	slices.SortFunc(definitions, func(a, b *function) int { return cmp.Compare(b.call.id, a.call.id) })
	for _, f := range definitions {
		if f.finalName = f.name; taken[f.name] || catalog.lookUp(f.name).known {
			f.finalName = fmt.Sprintf("%s_call%d", f.name, f.call.id)
		}
		taken[f.name] = true
	}
	for _, f := range definitions {
		edits := renames(f.mentions)
		for _, n := range f.file.Body {
			if own, ok := n.(*syntax.Function); ok {
				edits = append(edits, syntax.Edit{Extent: own.Name.Extent, Text: f.finalName})
				edits = append(edits, ownNames(f.file, own, f.call.script)...)
			}
		}
		p.Definitions[f.finalName] = strings.TrimSpace(syntax.Apply(f.file.Source, edits)) + "\n"
	}
}

func renames(mentions map[syntax.Extent]*function) (edits []syntax.Edit) {
	for at, f := range mentions {
		if f.finalName != "" && at.End > at.Start {
			edits = append(edits, syntax.Edit{Extent: at, Text: f.finalName})
		}
	}
	return edits
}

// newSection joins those of a call's statements that are kept.
func newSection(statements []*statement, isKept map[*statement]bool) Section {
	c := statements[0].call
	section := Section{Call: c.id, Tool: c.tool, Time: c.time}
	var code strings.Builder
	follows := false // the statement before is there, and as it was written
	for _, s := range statements {
		asWritten := isKept[s] && !s.guarded && !s.commented && !s.ours
		if isKept[s] {
			lead := s.file.Source[s.lead.Start:s.lead.End]
			if !follows || !asWritten {
				if lead = strings.TrimLeft(lead, " \t"); !strings.HasPrefix(lead, "\n") {
					lead = "\n" + lead
				}
			}
			code.WriteString(lead + s.code())
			section.noteFolders(s)
		}
		follows = asWritten
	}
	if text := strings.Trim(code.String(), " \t\n"); text != "" {
		section.Code = text + "\n"
	}
	return section
}

func (section *Section) noteFolders(s *statement) {
	if s.usesFolder {
		section.Folder = s.call.Folder
	}
	section.MovesFolder = section.MovesFolder || s.always || s.changes[fmt.Sprint(folderState, s.call.id)]
	for f := range s.functions {
		if folder := filepath.Dir(f.path); s.call.script != "" && folder == filepath.Dir(s.call.script) && folder != s.call.Folder {
			section.Library = folder
		}
	}
}

func (s *statement) code() string {
	edits := slices.Concat(s.edits, renames(s.mentions))
	for i := range edits {
		edits[i].Start, edits[i].End = edits[i].Start-s.text.Start, edits[i].End-s.text.Start
	}
	code := syntax.Apply(s.file.Source[s.text.Start:s.text.End], edits)
	switch {
	case s.commented:
		return "% " + s.note + "\n%   " + strings.ReplaceAll(strings.TrimSpace(code), "\n", "\n%   ")
	case s.guarded:
		return "try % " + cmp.Or(s.note, "The call failed.") + "\n  " + strings.ReplaceAll(code, "\n", "\n  ") + "\ncatch\nend"
	}
	return code
}

// doubts lists what could make a replay differ from the session.
func doubts(calls []*call, kept []*statement, p *Program) (doubts []string) {
	seeded, clock := false, false
	for _, s := range kept {
		if s.reads[randomState] && !seeded && !s.replaces[randomState] || s.changes[randomState] && s.texts["shuffle"] {
			doubts = []string{"random numbers with no seed; call rng(1) before them"}
		}
		seeded = seeded || s.replaces[randomState]
		clock = clock || s.reads.meets(clocks)
	}
	for _, path := range slices.Concat(p.DataFiles, p.UserFunctions) {
		if changedSince(path, kept) {
			doubts = slices.Insert(doubts, 0, path+" has changed since")
		}
	}
	if clock {
		doubts = append(doubts, "the code reads the clock")
	}
	for _, c := range calls {
		if c.outcome != journal.Succeeded && c.outcome != journal.Failed {
			doubts = append(doubts, fmt.Sprintf("call %d was interrupted, and how far it got is not known", c.id))
		}
	}
	return doubts
}
