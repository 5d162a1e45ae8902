// Package engine runs code in one long-lived interpreter: Nelson, or else Octave.
package engine
