package session

import (
	"maps"
	"slices"
)

// effects are what a piece of code reads and does.
type effects struct {
	// reads are variables and state. It may give new values to changes, and surely does to replaces.
	reads, changes, replaces set
	// readsAll is for code that may read any variable, and always for code that may change any.
	readsAll, always bool
	// clears is for a statement that itself calls clear.
	clears bool

	// draws is for code that may change a figure, and looks for code that reads one. graphics are the functions that it does so with.
	draws, looks bool
	graphics     set
	// handlesRead and handlesMade are the variables among reads and changes that may hold graphics objects.
	handlesRead, handlesMade set

	// usesFolder is for code that depends on the working folder. texts may be names of files.
	usesFolder bool
	texts      set
	// risks are the pieces that write, delete or call the system, in words.
	risks []string
	// functions are the user's own that it may call.
	functions map[*function]bool
}

func newEffects() *effects {
	return &effects{
		reads: set{}, changes: set{}, replaces: set{}, graphics: set{}, handlesRead: set{}, handlesMade: set{}, texts: set{},
		functions: map[*function]bool{},
	}
}

// add takes in what other may do.
func (e *effects) add(other *effects) {
	maps.Copy(e.reads, other.reads)
	maps.Copy(e.changes, other.changes)
	maps.Copy(e.changes, other.replaces)
	maps.Copy(e.graphics, other.graphics)
	maps.Copy(e.handlesRead, other.handlesRead)
	maps.Copy(e.handlesMade, other.handlesMade)
	maps.Copy(e.texts, other.texts)
	maps.Copy(e.functions, other.functions)
	e.readsAll, e.always = e.readsAll || other.readsAll, e.always || other.always
	e.draws, e.looks, e.usesFolder = e.draws || other.draws, e.looks || other.looks, e.usesFolder || other.usesFolder
	for _, risk := range other.risks {
		e.risk(risk)
	}
}

func (e *effects) risk(text string) {
	if !slices.Contains(e.risks, text) {
		e.risks = append(e.risks, text)
	}
}

// update is for state whose new value depends on the old.
func (e *effects) update(name string) { e.reads[name], e.changes[name] = true, true }

// outside returns what is left of e beyond its own scope, which shares only the variables in globals.
func (e *effects) outside(globals set) *effects {
	left := newEffects()
	left.add(e)
	for _, names := range []set{left.reads, left.changes, left.handlesRead, left.handlesMade} {
		maps.DeleteFunc(names, func(name string, _ bool) bool { return name[0] != '@' && !globals[name] })
	}
	return left
}

// idle reports whether code with these effects does nothing but compute.
func (e *effects) idle() bool {
	return len(e.reads)+len(e.changes)+len(e.risks)+len(e.functions) == 0 && !e.draws && !e.looks && !e.always && !e.usesFolder
}
