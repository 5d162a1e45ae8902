//go:build linux

// Package rig is what the bench and soak commands share: the built binary, real
// Nelson, a private display, and users whose homes are thrown away.
package rig

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"nelson-mcp/internal/library"
	"nelson-mcp/internal/testenv/xtest"
)

// Patience bounds every wait.
const Patience = 2 * time.Minute

// A Rig lasts until Exit, which ends every process started under it. It is
// also the xtest.T of its display.
type Rig struct {
	Binary  string
	Nelson  library.Installation
	Display *xtest.Display

	dir      string
	mu       sync.Mutex
	cleanups []func()
}

// Start adds the rig's flags to the command's own, parses them, and builds the binary.
func Start() *Rig {
	binary := flag.String("binary", "", "drive this `nelson-mcp` instead of building one")
	nelsonPath := flag.String("nelson-path", "", "Nelson's executable, or its installation's `folder`; by default it is discovered")
	flag.Parse()

	r := &Rig{}
	interrupted := make(chan os.Signal, 1)
	signal.Notify(interrupted, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	go func() {
		for received := range interrupted {
			if received != syscall.SIGPIPE { // a server that was killed on purpose gives those
				r.Fatal(received)
			}
		}
	}()
	if flag.NArg() > 0 {
		r.Fatalf("unexpected argument %q; see -help", flag.Arg(0))
	}
	// Orphans, and the detached viewer, stay our descendants: none can hide.
	r.Must(unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0))

	var err error
	r.Nelson, err = library.Discover(library.Choice(library.Nelson), *nelsonPath)
	r.Must(err)
	r.dir, err = os.MkdirTemp("", "nelson-mcp-rig-")
	r.Must(err)
	if *binary == "" {
		*binary = filepath.Join(r.dir, "nelson-mcp")
		fmt.Fprintln(os.Stderr, "Building nelson-mcp")
		if output, err := exec.Command("go", "build", "-o", *binary, "nelson-mcp").CombinedOutput(); err != nil {
			r.Fatalf("go build: %v\n%s", err, output)
		}
	}
	r.Binary, err = filepath.Abs(*binary)
	r.Must(err)
	r.Display = xtest.Start(r)
	return r
}

// Machine describes what the figures were measured on, and how busy it is.
func (r *Rig) Machine() string {
	load, _ := os.ReadFile("/proc/loadavg")
	lastMinute, _, _ := strings.Cut(string(load), " ")
	return fmt.Sprintf("%d cores of %s, load %s; %s/%s, %s; Nelson %s",
		runtime.NumCPU(), field("/proc/cpuinfo", "model name"), lastMinute, runtime.GOOS, runtime.GOARCH, runtime.Version(), r.Nelson.Version())
}

// Exit cleans up and ends the command.
func (r *Rig) Exit(code int) {
	r.mu.Lock() // for good: other goroutines now fail too, and wait here
	for _, cleanup := range slices.Backward(r.cleanups) {
		cleanup()
	}
	killDescendants()
	if r.dir != "" {
		_ = os.RemoveAll(r.dir)
	}
	os.Exit(code)
}

// Must ends the command at an error.
func (r *Rig) Must(err error) {
	if err != nil {
		r.Fatal(err)
	}
}

// Fatal ends the command, which could not do its work.
func (r *Rig) Fatal(args ...any) {
	if r.mu.TryLock() { // else it is ending already, which is why this failed
		fmt.Fprintln(os.Stderr, append([]any{"error:"}, args...)...)
		r.mu.Unlock()
	}
	r.Exit(2)
}

// Fatalf is Fatal with a format.
func (r *Rig) Fatalf(format string, args ...any) { r.Fatal(fmt.Sprintf(format, args...)) }

// Skipf is Fatalf: a command skips nothing.
func (r *Rig) Skipf(format string, args ...any) { r.Fatalf(format, args...) }

// Helper does nothing, as no line numbers are reported.
func (r *Rig) Helper() {}

// Cleanup adds to what Exit does.
func (r *Rig) Cleanup(cleanup func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.cleanups = append(r.cleanups, cleanup)
}

// TempDir returns a new folder, which Exit removes.
func (r *Rig) TempDir() string {
	dir, err := os.MkdirTemp(r.dir, "")
	r.Must(err)
	return dir
}

// Within polls done, and reports whether it came true in time.
func Within(limit time.Duration, done func() bool) bool {
	for deadline := time.Now().Add(limit); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

// Median returns the middle of some values.
func Median[T ~int | ~int64 | ~float64](values []T) T {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}

// Interleave runs each job in turn, rounds times after a warm-up, and returns
// the median of what each reports. A change in the machine's load then touches all alike.
func Interleave(rounds int, jobs ...func() time.Duration) []time.Duration {
	samples := make([][]time.Duration, len(jobs))
	for round := -1 - rounds/10; round < rounds; round++ {
		for i, job := range jobs {
			if took := job(); round >= 0 {
				samples[i] = append(samples[i], took)
			}
		}
	}
	medians := make([]time.Duration, len(jobs))
	for i := range jobs {
		medians[i] = Median(samples[i])
	}
	return medians
}

// Milliseconds writes a duration with about three digits.
func Milliseconds(d time.Duration) string {
	ms := d.Seconds() * 1000
	if ms >= 100 {
		return fmt.Sprintf("%.0f ms", ms)
	}
	return fmt.Sprintf("%.3g ms", ms)
}
