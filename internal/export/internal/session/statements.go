package session

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"nelson-mcp/internal/interp"
	"nelson-mcp/internal/journal"
	"nelson-mcp/internal/syntax"
)

// statement is the least that is kept or dropped: one at the top level of a call, or several under one try.
type statement struct {
	call *call
	file *syntax.File
	// lead is the comments and blanks before text, which ends with the statement's semicolon and comment.
	lead, text syntax.Extent
	// node is nil but for a single statement.
	node syntax.Stmt
	// guarded statements end in an error, which a try has to catch. note says why, or why the text is only a comment.
	guarded, commented bool
	note               string
	// edits make it run outside its call.
	edits    []syntax.Edit
	mentions map[syntax.Extent]*function
	// closes is set where all figures are closed, and ours for a statement that the server made.
	closes, ours bool
	*effects
}

// reader turns calls into statements.
type reader struct {
	*scope
	// matlab says that the code was mended, and so read as MATLAB reads it.
	matlab     bool
	statements []*statement
}

func newReader(h *History, catalog *catalog, matlab bool) *reader {
	user := &userFunctions{catalog: catalog, workspace: h.Workspace, defined: map[string]*function{}, files: map[string]*function{}}
	return &reader{scope: newScope(user), matlab: matlab}
}

func (r *reader) parse(code string) *syntax.File {
	if r.matlab {
		return syntax.ParseMATLAB(code, func(name string) bool { return r.variables[name] })
	}
	return syntax.Parse(code)
}

// addOurs adds what the server did by itself.
func (r *reader) addOurs(c *call, code string) *statement {
	s := &statement{call: c, file: syntax.Parse(code), text: syntax.Extent{End: len(code)}, ours: true, effects: newEffects()}
	r.statements = append(r.statements, s)
	return s
}

func (r *reader) addCall(c *call) {
	if strings.TrimSpace(c.code) == "" {
		return
	}
	r.user.enter(c)
	file := r.parse(r.withoutFunctions(c))
	// Octave has syntax of its own, so code that we cannot read may have run.
	switch unread := file.Err() != nil; {
	case c.Folder == "" || unread && c.outcome != journal.Succeeded && c.FailedAt == 0:
		r.addComment(c, file, 0, "None of this call ran.")
		return
	case unread:
		s := r.add(c, file, 0, file.Body)
		s.node, s.lead, s.text, s.guarded = nil, syntax.Extent{}, syntax.Extent{End: len(file.Source)}, c.outcome != journal.Succeeded
		s.always, s.readsAll, s.draws, s.graphics["figure"] = true, true, true, true
	default:
		r.addBody(c, file)
	}
	if c.tool == plotTool {
		r.addOurs(c, "close('all');").closes = true
	}
}

// withoutFunctions takes in a call's definitions, and returns the rest with its lines where they were.
func (r *reader) withoutFunctions(c *call) string {
	var rest strings.Builder
	done, spans := 0, syntax.Functions(c.code)
	for _, span := range spans {
		text := c.code[span.Start:span.End]
		r.user.define(span.Name, r.parse(text))
		rest.WriteString(c.code[done:span.Start] + strings.Repeat("\n", strings.Count(text, "\n")))
		done = span.End
	}
	code := rest.String() + c.code[done:]
	if c.script != "" && len(spans) > 0 && syntax.OnlyComments(code) {
		return spans[0].Name // to run a function file is to call it
	}
	return code
}

// addBody adds the statements of a call that ran, as far as they did.
func (r *reader) addBody(c *call, file *syntax.File) {
	body, from := file.Body, 0
	if i := slices.IndexFunc(body, isReturn); i >= 0 {
		body = body[:i]
	}
	// All before sure ran to their end, and none from reached on began.
	sure, reached := len(body), len(body)
	note := "The call failed here. What ran before the error counts."
	switch {
	case c.outcome == journal.Succeeded || c.Completed:
	case c.outcome != journal.Failed || c.LostEngine:
		sure = firstWhere(body[:max(0, len(body)-1)], mayNotEnd)
		reached = sure
	case c.FailedAt == 0:
		sure, note = 0, "The call failed. What ran before the error counts."
	default:
		sure = firstWhere(body, func(n syntax.Stmt) bool { return file.Line(n.Bounds().End) >= c.FailedAt })
		reached = firstWhere(body, func(n syntax.Stmt) bool { return file.Line(n.Bounds().Start) > c.FailedAt })
		if r.mayHavePassed(c, body[sure:max(sure, reached)]) {
			reached, note = len(body), "The call failed here or further on. What ran before the error counts."
		}
	}
	if returns := firstWhere(body, func(n syntax.Stmt) bool { return len(returnsIn(n)) > 0 }); returns < sure {
		sure, note = returns, "The call may return early, which an error stands for here."
	}
	for i := range body[:sure] {
		from = r.add(c, file, from, body[i:i+1]).text.End
	}
	if sure < reached {
		s := r.add(c, file, from, body[sure:reached])
		s.guarded, s.note, from = true, note, s.text.End
		s.settleFailure()
	}
	switch {
	case reached == len(body):
	case c.outcome == journal.Failed && !c.LostEngine:
		r.addComment(c, file, from, "The rest of the call did not run.")
	default:
		r.addComment(c, file, from, "The call was interrupted in what follows, or did not end. Later ones may need a part of it.")
	}
}

// mayHavePassed reports whether an error may have come from after the line that was given for it. After some
// functions have run, such as axis and fplot, Nelson 1.17 goes on giving the line of their call.
func (r *reader) mayHavePassed(c *call, line []syntax.Stmt) bool {
	suspect, named := len(line) == 0, false
	told := strings.FieldsFunc(c.failure, func(r rune) bool { return r == ' ' || r == ':' })
	note := func(name string) {
		suspect = suspect || !r.variables[name] && (r.user.catalog.hasSource(name) || r.user.find(name, nil) != nil)
		named = named || len(told) > 0 && (told[0] == name || told[0] == "Undefined" && told[len(told)-1] == name)
	}
	syntax.InspectAll(line, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.Ref:
			note(n.Name.Text)
		case *syntax.Command:
			note(n.Name.Text)
		}
		return true
	})
	return suspect && !named
}

// settleFailure leaves to a guarded statement only what it can have done.
func (s *statement) settleFailure() {
	for name := range s.replaces {
		s.changes[name] = true
	}
	s.replaces = set{}
	// Alone on its line, a statement that fails assigns nothing.
	if alone := s.node != nil && !isBlock(s.node) && s.call.FailedAt > 0; alone && len(s.functions) == 0 && !s.changes[randomState] && !runsText(s) {
		s.guarded, s.commented, s.note, s.effects = false, true, "This failed.", newEffects()
	}
	s.node = nil
}

func runsText(s *statement) bool { return s.readsAll && len(s.risks) > 0 }

// firstWhere is [slices.IndexFunc], but gives the length where nothing holds.
func firstWhere[T any](body []T, holds func(T) bool) int {
	if i := slices.IndexFunc(body, holds); i >= 0 {
		return i
	}
	return len(body)
}

func isBlock(n syntax.Stmt) bool {
	_, is := n.(*syntax.Block)
	return is
}

func isReturn(n syntax.Stmt) bool {
	jump, ok := n.(*syntax.Jump)
	return ok && jump.Kind == syntax.Return
}

func returnsIn(n syntax.Stmt) (returns []syntax.Extent) {
	syntax.Inspect(n, func(n syntax.Node) bool {
		if isReturn(n) {
			returns = append(returns, n.Bounds())
		}
		return true
	})
	return returns
}

// mayNotEnd reports whether a statement has a loop or a pause, which is where most interrupted calls were.
func mayNotEnd(n syntax.Stmt) (may bool) {
	syntax.Inspect(n, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.Block:
			may = may || n.Kind() == syntax.For || n.Kind() == syntax.While
		case *syntax.Ref:
			may = may || slices.Contains([]string{"exit", "pause", "quit", "sleep"}, n.Name.Text)
		}
		return !may
	})
	return may
}

func (r *reader) addComment(c *call, file *syntax.File, from int, note string) {
	text := syntax.Extent{Start: from, End: len(file.Source)}
	r.statements = append(r.statements, &statement{call: c, file: file, text: text, commented: true, note: note, effects: newEffects()})
}

// add makes one statement of nodes, whose lead starts at from.
func (r *reader) add(c *call, file *syntax.File, from int, nodes []syntax.Stmt) *statement {
	s := &statement{call: c, file: file, mentions: map[syntax.Extent]*function{}}
	s.effects = r.read(file, s.mentions, nodes)
	r.statements = append(r.statements, s)
	if len(nodes) == 0 {
		return s
	}
	s.text = syntax.Extent{Start: nodes[0].Bounds().Start, End: endOf(file, nodes[len(nodes)-1])}
	if s.lead = (syntax.Extent{Start: from, End: s.text.Start}); len(nodes) == 1 {
		s.node = nodes[0]
	}
	for _, n := range nodes {
		for _, at := range returnsIn(n) {
			s.edits = append(s.edits, syntax.Edit{Extent: at, Text: "error('call:return', 'The call returns here.')"})
		}
		s.edits = append(s.edits, ownNames(file, n, c.script)...)
	}
	return s
}

// endOf returns where a statement ends, with its separator and the comment on its line.
func endOf(file *syntax.File, n syntax.Stmt) int {
	end := n.Bounds().End
	for _, token := range file.Tokens[min(file.TokenAt(end), len(file.Tokens)):] {
		if token.Kind != syntax.Semicolon && token.Kind != syntax.Comma && token.Kind != syntax.Comment {
			break
		}
		end = max(end, token.End)
	}
	return end
}

// ownNames returns edits by which code from a script still gets that file from mfilename.
func ownNames(file *syntax.File, n syntax.Node, script string) (edits []syntax.Edit) {
	syntax.Inspect(n, func(n syntax.Node) bool {
		if ref, ok := n.(*syntax.Ref); ok && ref.Name.Text == "mfilename" && script != "" {
			name := stem(script)
			if text := file.Text(ref); strings.Contains(text, "fullpathext") {
				name = script
			} else if strings.Contains(text, "fullpath") {
				name = filepath.Join(filepath.Dir(script), name)
			}
			edits = append(edits, syntax.Edit{Extent: ref.Extent, Text: fmt.Sprintf("(%s)", interp.PathLiteral(name))})
		}
		return script != ""
	})
	return edits
}
