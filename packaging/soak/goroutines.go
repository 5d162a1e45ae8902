//go:build linux

package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync/atomic"
	"time"
)

const traceInterval = 500 * time.Millisecond

var (
	traceLine = regexp.MustCompile(`^(SCHED \d|  [PMG]\d+: )`)
	// Status 6 is a goroutine that has ended, and is kept for reuse.
	liveGoroutine = regexp.MustCompile(`^  G\d+: status=[^6]`)
)

// A census counts the goroutines of an unmodified Go program, from the
// scheduler's trace on its stderr.
type census struct{ latest atomic.Int64 }

// attach must come before the start of cmd.
func (c *census) attach(cmd *exec.Cmd) {
	cmd.Env = append(cmd.Env, fmt.Sprintf("GODEBUG=schedtrace=%d,scheddetail=1", traceInterval.Milliseconds()))
	trace, stderr := io.Pipe()
	cmd.Stderr = stderr
	go func() {
		var count int64
		for lines := bufio.NewScanner(trace); lines.Scan(); {
			switch line := lines.Text(); {
			case strings.HasPrefix(line, "SCHED "):
				c.latest.Store(count)
				count = 0
			case liveGoroutine.MatchString(line):
				count++
			case !traceLine.MatchString(line):
				fmt.Fprintln(os.Stderr, line)
			}
		}
	}()
}
