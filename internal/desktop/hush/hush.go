// Package hush silences the standard logger while packages are initialised.
// Under LANG=C.UTF-8 Fyne would start every command with a complaint on stderr.
//
// Go initialises packages in the order of their paths, each once its imports are
// done. With no import but log, this one comes before text/template, which Fyne waits for.
package hush

import (
	"io"
	"log"
)

var output = log.Writer()

func init() { log.SetOutput(io.Discard) }

// End lets the logger write again.
func End() { log.SetOutput(output) }
