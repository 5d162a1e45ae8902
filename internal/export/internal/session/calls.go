package session

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"nelson-mcp/internal/syntax"
)

// invocation is a call of a function, with args in parentheses or with words as a command.
type invocation struct {
	syntax.Node
	name  syntax.Ident
	args  []syntax.Expr
	words []syntax.Ident
	use   use
}

func (c invocation) count() int { return len(c.args) + len(c.words) }

// text returns an argument that is spelt out.
func (w walker) text(c invocation, i int) (string, bool) {
	switch {
	case i < len(c.words):
		return syntax.WordValue(c.words[i].Text), true
	case i < len(c.args):
		return w.textOf(c.args[i])
	}
	return "", false
}

// call notes what a function does. It reports whether the texts among its arguments are to be shown.
func (w walker) call(c invocation) (shows bool) {
	name := c.name.Text
	if w.isLocal(name) {
		return false
	}
	if f := w.user.find(name, w.in); f != nil {
		if f.path == "" {
			w.mentions[c.name.Extent] = f
		}
		w.callUsers(f)
		w.mayUpdateArguments(c)
		return false
	}
	w.callByName(c)
	entry := w.user.catalog.lookUp(name)
	if entry.random && name != "rng" {
		w.out.update(randomState)
	}
	switch {
	case w.useState(c), w.useFiles(c):
	case printing[name]:
		return true
	case computing[name] && c.use == taken:
	case entry.graphics || name == "set" || name == "get" || c.use != taken && (entry.draws || computing[name]):
		w.useGraphics(c)
		return true
	case !entry.known && (c.use == discarded || c.use == displayed && len(c.args) > 0):
		// It may be a script or a function in a file that has gone.
		w.out.always, w.out.readsAll, w.out.usesFolder, w.out.reads[pathState] = true, true, true, true
	case c.use == discarded || updating[name]:
		w.mayUpdateArguments(c)
	}
	return false
}

// isLocal reports whether the user's file that is being read defines a name. All its functions are read anyway.
func (w walker) isLocal(name string) bool {
	return w.in != nil && w.in.path != "" && slices.ContainsFunc(w.file.Body, func(n syntax.Stmt) bool {
		f, ok := n.(*syntax.Function)
		return ok && f.Name.Text == name
	})
}

func (w walker) callUsers(f *function) {
	w.out.add(w.user.effectsOf(f))
	if f.isScript() && !slices.Contains(w.scripts, f) {
		w.scripts = append(w.scripts, f)
		inner := walker{scope: w.scope, file: f.file, in: f, mentions: f.mentions, out: w.out, assigned: set{}}
		inner.statements(f.file.Body)
		w.scripts = w.scripts[:len(w.scripts)-1]
	}
}

// callByName follows a function that is named in a text, as in feval('f') and ode45('f', …).
func (w walker) callByName(c invocation) {
	named, spelt := w.text(c, 0)
	switch name := c.name.Text; {
	case !spelt && (name == "str2func" || name == "builtin"):
		w.noteRisk(c, "calls a function by its name")
	case !spelt || strings.ContainsAny(named, `/\. `) || named == "" || name == "run":
	case takingNames[name]:
		w.call(invocation{Node: c.Node, name: syntax.Ident{Text: named}, use: c.use})
	default:
		if f := w.user.find(named, w.in); f != nil && !f.isScript() {
			w.callUsers(f)
		}
	}
}

// mayUpdateArguments is for a call that is made for its effect, which may be on a handle object such as a map.
func (w walker) mayUpdateArguments(c invocation) {
	for _, argument := range c.args {
		if ref, ok := argument.(*syntax.Ref); ok && c.use != taken && w.variables[ref.Name.Text] {
			w.out.changes[ref.Name.Text] = true
		}
	}
}

func (w walker) noteRisk(c invocation, what string) {
	text := syntax.Quote(w.file.Text(c.Node)) + " " + what
	if w.in != nil {
		text += ", in " + cmp.Or(w.in.path, w.in.name)
	}
	w.out.risk(text)
}

// useState handles the functions that work on the engine's state. It reports whether c is one.
func (w walker) useState(c invocation) bool {
	switch name := c.name.Text; {
	case name == "rng" && c.count() == 0:
		w.out.reads[randomState] = true
	case name == "rng":
		w.out.changes[randomState], w.assigned[randomState] = true, true
	case name == "tic":
		w.out.changes[timerState], w.assigned[timerState] = true, true
	case name == "toc":
		w.out.reads[timerState] = true
	case name == "clear" || name == "clearvars":
		w.clear(c)
	case name == "global" || name == "persistent":
		for _, word := range c.words {
			w.variables[word.Text], w.globals[word.Text] = true, name == "global"
			w.out.update(word.Text)
		}
		w.out.always = w.out.always || w.function == nil
		if name == "persistent" && w.in != nil {
			w.out.update(persistentState + w.in.name)
		}
	case name == "exist" || name == "isvar":
		variable, _ := w.text(c, 0)
		w.out.reads[cmp.Or(variable, name)] = true
		if kind, _ := w.text(c, 1); name == "exist" && kind != "var" {
			w.readFile(c)
		}
	case runningText[name]:
		w.out.always, w.out.readsAll, w.out.usesFolder = true, true, true
		w.noteRisk(c, "runs text as code")
	case callingSystem[name]:
		w.out.usesFolder, w.out.changes[fileState] = true, true
		w.noteRisk(c, "calls the system or the network")
	case lasting[name]:
		w.out.always = true
	default:
		return false
	}
	return true
}

func (w walker) clear(c invocation) {
	w.out.clears = w.in == nil
	var names []string
	for i := range c.count() {
		name, _ := w.text(c, i)
		names = append(names, name)
	}
	if len(names) == 0 || len(names) == 1 && (names[0] == "all" || names[0] == "variables") {
		names = nil
		for name := range w.variables {
			if !w.globals[name] {
				names = append(names, name)
			}
		}
	}
	for _, name := range names {
		if !w.variables[name] { // it may be an option or a pattern
			w.out.always = w.function == nil
			return
		}
	}
	for _, name := range names {
		w.out.changes[name], w.assigned[name] = true, true
		delete(w.variables, name)
		delete(w.handles, name)
		delete(w.carried, name)
	}
}

// useFiles handles the functions that work on files and folders. It reports whether c is one, and no more than that.
func (w walker) useFiles(c invocation) bool {
	name := c.name.Text
	mode, spelt := w.text(c, 1)
	switch {
	case name == "cd" || name == "addpath" || name == "rmpath" || name == "path":
		w.readFile(c)
		if name == "cd" {
			w.out.update(w.folderState())
		} else {
			w.out.update(pathState)
		}
		w.user.reach(w.textsIn(c))
	case name == "run":
		w.runScript(c)
	case name == "pwd":
		w.out.usesFolder, w.out.reads[w.folderState()] = true, true
	case name == "delete" && w.takesHandles(c):
		w.useGraphics(c)
	case deleting[name]:
		w.writeFile(c, "deletes files")
	case writingFiles[name], name == "fopen" && c.count() > 1 && (!spelt || strings.ContainsAny(mode, "wWaA+")):
		w.writeFile(c, "writes a file")
		w.out.readsAll = w.out.readsAll || strings.HasPrefix(name, "save") && name != "saveas"
		return !looking[name]
	case readingFiles[name]:
		w.readFile(c)
		w.out.always = w.out.always || strings.HasPrefix(name, "load") && c.use != taken && w.function == nil
	case usingStreams[name] && len(c.args) > 0:
		stream, ok := c.args[0].(*syntax.Ref)
		if ok && w.variables[stream.Name.Text] {
			w.out.changes[stream.Name.Text], w.out.changes[fileState] = true, true
		}
		return ok
	default:
		return false
	}
	return true
}

func (w walker) folderState() string { return folderState + strconv.Itoa(w.user.call.id) }

// textsIn returns the texts anywhere among a call's arguments.
func (w walker) textsIn(c invocation) set {
	texts := set{}
	for _, word := range c.words {
		texts[syntax.WordValue(word.Text)] = true
	}
	syntax.InspectAll(c.args, func(n syntax.Node) bool {
		if text, ok := w.textOf(n); ok {
			texts[text] = true
		}
		return true
	})
	return texts
}

func (w walker) readFile(c invocation) {
	w.out.usesFolder, w.out.reads[w.folderState()] = true, true
	name, spelt := w.text(c, 0)
	if spelt {
		w.out.texts[name] = true
	}
	if !spelt || strings.ContainsAny(name, "*?") {
		w.out.reads[fileState] = true
	} else {
		w.out.reads[fileState+stem(name)] = true
	}
}

// writeFile takes a call to write the files that it names, if one has an extension, and else any.
func (w walker) writeFile(c invocation, what string) {
	w.out.usesFolder, w.out.reads[w.folderState()] = true, true
	w.noteRisk(c, what)
	named := false
	for i := range c.count() {
		if name, spelt := w.text(c, i); spelt && filepath.Ext(name) != "" && !strings.ContainsAny(name, "*?%") {
			w.out.update(fileState + stem(name))
			named = true
		}
	}
	if !named {
		w.out.changes[fileState] = true
	}
}

func (w walker) runScript(c invocation) {
	w.readFile(c)
	var script *function
	if name, spelt := w.text(c, 0); spelt {
		script = w.user.open(within(w.user.call.Folder, strings.TrimSuffix(name, ".m")+".m"))
	}
	if script != nil {
		w.callUsers(script)
		return
	}
	w.out.always, w.out.readsAll = true, true
	w.noteRisk(c, "runs a script that could not be read")
}

// takesHandles reports whether a call's first argument is surely graphics.
func (w walker) takesHandles(c invocation) bool {
	if len(c.args) == 0 {
		return false
	}
	value := w.valueOf(c.args[0])
	return value.draws || value.looks || len(value.handlesRead) > 0
}

func (w walker) useGraphics(c invocation) {
	name := c.name.Text
	if (name == "set" || name == "get") && len(c.args) > 1 && slices.Contains([]string{"0", "groot", "groot()"}, w.file.Text(c.args[0])) {
		if property, _ := w.text(c, 1); strings.HasPrefix(strings.ToLower(property), "default") || strings.EqualFold(property, "ScreenSize") {
			if name == "set" {
				w.out.changes[defaultsState] = true
			}
			w.out.reads[defaultsState] = true
			return
		}
		w.out.graphics["groot"] = true
	}
	if name == "groot" { // what is done with it tells
		return
	}
	w.out.graphics[name], w.out.reads[defaultsState] = true, true
	if looking[name] || asking[name] && c.count() == 0 {
		w.out.looks = true
	} else {
		w.out.draws = true
	}
}
