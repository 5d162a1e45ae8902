// Package headstart starts the child server before this process
// initialises Fyne's packages, which would be a third of the time that a client waits
// for its tools. It knows only the usual way to ask for gui mode. Any other way
// starts the child once the command line is parsed.
//
// Go initialises a package once its imports are done, so keep these few.
package headstart

import (
	"os"
	"strconv"
	"time"
)

// childsTurn holds back the rest of this process's start, which would compete with the child's.
const childsTurn = 30 * time.Millisecond

// Server is the child that was started early, or nil.
var Server = early(os.Args[1:])

func early(args []string) *os.Process {
	if !asksForWindow(args) {
		return nil
	}
	server, _ := Start(args) // the usual way tries again, and reports the error
	time.Sleep(childsTurn)
	return server
}

func asksForWindow(args []string) (asks bool) {
	for _, arg := range args {
		switch {
		case arg == "--nelson-display-mode=gui":
			asks = true
		case arg == "-e" || hasPrefix(arg, "--nelson-display-mode") || hasPrefix(arg, "--child-of"):
			return false
		}
	}
	return asks && (args[0] == "serve" || hasPrefix(args[0], "--"))
}

// hasPrefix saves importing strings, which is initialised after a hundred other packages.
func hasPrefix(text, prefix string) bool {
	return len(text) >= len(prefix) && text[:len(prefix)] == prefix
}

// Start starts this program again with a server's arguments, as the child that owns stdin and stdout.
func Start(args []string) (*os.Process, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	argv := append(append([]string{self}, args...), "--child-of="+strconv.Itoa(os.Getpid()))
	return os.StartProcess(self, argv, &os.ProcAttr{Files: []*os.File{os.Stdin, os.Stdout, os.Stderr}})
}
