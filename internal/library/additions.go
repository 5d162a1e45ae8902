package library

import (
	"maps"
	"path"
	"sync"
)

// Supplier stands in place of a module for the functions that we add to an installation.
const Supplier = "nelson-mcp"

// An Addition is a .m file of ours that code can call beside the installation's.
type Addition struct {
	Name string
	// Path is its place among our files. It is not on the disk.
	Path   string
	Source string
	// Method is set if it serves one class only.
	Method bool
}

// With returns the library as code sees it once functions are added, and with
// the advice that still holds then. additions is called at first use.
func (l *Library) With(additions func() []Addition) *Library {
	extended := &Library{root: l.root, advice: adviceWithLayer}
	extended.index = sync.OnceValue(func() *index {
		x := *l.index()
		x.functions, x.disabled = maps.Clone(x.functions), maps.Clone(x.disabled)
		for _, a := range additions() {
			f := Function{Name: a.Name, Kind: Macro, Module: Supplier, Path: path.Join(Supplier+":", a.Path), source: a.Source, corrects: l.Provides(a.Name)}
			if a.Method {
				f.Kind = Method
				x.define(f)
			} else {
				x.functions[f.Name] = f
				delete(x.disabled, f.Name)
			}
		}
		return &x
	})
	extended.documents = sync.OnceValue(func() []document { return indexWords(extended.index()) })
	return extended
}

// Origin says of a function of ours that plain Nelson differs, and is "" for any other.
func (f Function) Origin() string {
	switch {
	case f.Module != Supplier:
		return ""
	case f.corrects:
		return "corrected by " + Supplier + "; plain Nelson's differs"
	default:
		return "supplied by " + Supplier + "; plain Nelson lacks it"
	}
}

// ownPage returns the help on a function of ours, which is its comment.
func (f Function) ownPage() page {
	h := parseHeader(f.Name, f.source)
	return page{Topic: f.Name, Summary: h.summary() + " (" + f.Origin() + ")", Description: h.comment}
}
