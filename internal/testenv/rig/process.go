//go:build linux

package rig

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// A Process is the ID of a process that was started under the rig.
type Process int

// Self is the command itself, from which all the others descend.
func Self() Process { return Process(os.Getpid()) }

func (p Process) file(name string) string { return fmt.Sprintf("/proc/%d/%s", p, name) }

// field returns a value from one of the kernel's "name: value" files, or "".
func field(path, name string) string {
	text, _ := os.ReadFile(path)
	for line := range strings.Lines(string(text)) {
		if key, value, _ := strings.Cut(line, ":"); strings.TrimSpace(key) == name {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

// Kilobytes is an amount of memory.
type Kilobytes int

// Megabyte is the unit in which memory is reported.
const Megabyte Kilobytes = 1024

func (k Kilobytes) String() string { return fmt.Sprintf("%.1f MB", float64(k)/float64(Megabyte)) }

func (p Process) memory(name string) Kilobytes {
	n, _ := strconv.Atoi(strings.TrimSuffix(field(p.file("status"), name), " kB")) // 0 once it has ended
	return Kilobytes(n)
}

// Resident is the memory that p holds now, mapped files included.
func (p Process) Resident() Kilobytes { return p.memory("VmRSS") }

// Private is the part of Resident that no other process shares.
func (p Process) Private() Kilobytes { return p.memory("RssAnon") }

// Peak is the most that Resident has been.
func (p Process) Peak() Kilobytes { return p.memory("VmHWM") }

// Descriptors counts the open files.
func (p Process) Descriptors() int {
	entries, _ := os.ReadDir(p.file("fd"))
	return len(entries)
}

// Arguments is the command line, with spaces between its words.
func (p Process) Arguments() string {
	text, _ := os.ReadFile(p.file("cmdline"))
	return strings.TrimSpace(strings.ReplaceAll(string(text), "\x00", " "))
}

// Alive reports whether p still runs.
func (p Process) Alive() bool {
	state := field(p.file("status"), "State")
	return state != "" && state[0] != 'Z' && state[0] != 'X'
}

// Kill sends SIGKILL.
func (p Process) Kill() { _ = syscall.Kill(int(p), syscall.SIGKILL) }

// Descendants returns the running processes below p, parents first. It leaves
// out the spared ones and all below them.
func (p Process) Descendants(spared ...Process) []Process {
	children := map[Process][]Process{}
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		if id, err := strconv.Atoi(entry.Name()); err == nil && !slices.Contains(spared, Process(id)) {
			parent, _ := strconv.Atoi(field(Process(id).file("status"), "PPid"))
			children[Process(parent)] = append(children[Process(parent)], Process(id))
		}
	}
	found := children[p]
	for i := 0; i < len(found); i++ {
		found = append(found, children[found[i]]...)
	}
	return slices.DeleteFunc(found, func(q Process) bool { return !q.Alive() })
}

// Find returns the first process below p whose command line holds text.
func (p Process) Find(text string) (Process, bool) {
	for _, q := range p.Descendants() {
		if strings.Contains(q.Arguments(), text) {
			return q, true
		}
	}
	return 0, false
}

func killDescendants() {
	Within(5*time.Second, func() bool {
		left := Self().Descendants()
		for _, p := range left {
			p.Kill()
		}
		return len(left) == 0
	})
	for reaped := 1; reaped > 0; {
		reaped, _ = syscall.Wait4(-1, nil, syscall.WNOHANG, nil)
	}
}
