// Package interp runs one interpreter process, Nelson or Octave, and speaks to it at its prompt.
package interp

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"nelson-mcp/internal/library"
	"nelson-mcp/internal/sandbox"
	"nelson-mcp/internal/truncate"
)

const (
	startTimeout = time.Minute
	defaultScale = 2
)

// Options say what to start.
type Options struct {
	Installation library.Installation
	// Scratch is the first working folder. On Unix it is removed if this process dies.
	Scratch string
	// Scale is how many pixels Nelson paints each way for one of a figure's own. Zero stands for 2.
	Scale float64
	// Env is added to the environment.
	Env []string
	// Sandbox gets Scratch as one of its folders.
	Sandbox sandbox.Policy
	Log     *slog.Logger
}

// Process is a running interpreter. Dead and Stop may be called at any time,
// and the other methods by one goroutine at a time.
type Process struct {
	dialect dialect
	token   string
	stdin   io.Writer
	// pieces is closed at the end of the output. While nobody receives, the
	// interpreter blocks in its writes, so memory stays bounded.
	pieces chan []piece

	mu    sync.Mutex
	group *processGroup // nil once killed

	// exited is closed once the process has ended, for the reason in exit.
	exited chan struct{}
	exit   error
	// abandoned is closed when nobody will receive pieces again.
	abandoned chan struct{}
	abandon   sync.Once

	log      *slog.Logger
	sequence int
	status   Status
	// diary is set while the user's diary is on, which it really is only while a script runs.
	diary bool
	// oneInterrupt is set where a second interrupt would end the process, and interrupted once it has had one.
	oneInterrupt, interrupted bool
}

// Start returns an interpreter that has answered at its prompt.
func Start(ctx context.Context, options Options) (*Process, error) {
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	options.Scale = cmp.Or(options.Scale, defaultScale)
	if options.Installation.HasOnlyCocoa() {
		return startOnCocoa(ctx, options)
	}
	p, err := start(ctx, options)
	if err == nil && runtime.GOOS == "windows" {
		p.allowInterruptsOnWindows(ctx, options.Installation)
	}
	return p, err
}

func start(ctx context.Context, options Options) (*Process, error) {
	p, err := spawn(options)
	if err != nil {
		return nil, err
	}
	// A start is not interrupted but killed: there is nothing to keep.
	defer context.AfterFunc(ctx, p.kill)()
	said := truncate.Buffer{Limit: maxRemark}
	if _, err := p.exchange(context.Background(), command{line: p.dialect.setUp}, &said); err != nil {
		p.Stop()
		text, _ := said.Text()
		if text = strings.TrimSpace(text); text == "" && options.Installation.Kind == library.Nelson && ctx.Err() == nil {
			text = "It gave no reason. Nelson ends like that when Qt lacks its offscreen plugin (qt6-qpa-plugins on Debian)."
		}
		return nil, fmt.Errorf("%s did not start: %v. Check the installation with `nelson-mcp doctor`\n%s", options.Installation.Executable, err, text) //nolint:errorlint // it must not pass for a LostError
	}
	return p, nil
}

func spawn(options Options) (*Process, error) {
	installation := options.Installation
	d := dialects[installation.Kind]
	// For Nelson this is always nelson-adv-cli: nelson-cli holds its output back on a pipe.
	cmd := exec.Command(installation.Executable, d.args...)
	if installation.NeedsMode() {
		cmd.Args = append(cmd.Args, "--adv-cli")
	}
	cmd.Dir = options.Scratch
	cmd.Env = slices.Concat(cmd.Environ(), environment(options), options.Env)
	if options.Sandbox.On() {
		temporary := filepath.Join(options.Scratch, "tmp")
		if err := os.MkdirAll(temporary, 0o700); err != nil {
			return nil, err
		}
		cmd.Env = append(cmd.Env, "TMPDIR="+temporary, "NELSON_PREFERENCES_PATH="+temporary) // Nelson does not start without a folder for those
		options.Sandbox.WithScratch(options.Scratch).Wrap(cmd)
	}
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	output, outputEnd, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, stdin.Close())
	}
	cmd.Stdout, cmd.Stderr = outputEnd, outputEnd // one pipe keeps warnings in their place
	group, err := startGroup(cmd, options.Scratch)
	_ = outputEnd.Close()
	if err != nil {
		_ = output.Close()
		return nil, fmt.Errorf("starting %s: %w", installation.Executable, err)
	}
	p := &Process{
		dialect: d, token: rand.Text()[:10], stdin: stdin, group: group, log: options.Log,
		pieces: make(chan []piece, 8), exited: make(chan struct{}), abandoned: make(chan struct{}),
	}
	drained := make(chan struct{})
	go func() {
		defer close(drained)
		p.read(output)
	}()
	go func() {
		p.exit = cmd.Wait()
		p.kill()
		close(p.exited)
		// Something that left the group may hold the pipe open for ever.
		select {
		case <-drained:
		case <-time.After(time.Second):
		}
		_ = output.Close()
	}()
	return p, nil
}

func (p *Process) read(output io.Reader) {
	defer close(p.pieces)
	splitter := newSplitter(p.token)
	var prompts promptFilter
	buffer := make([]byte, 64<<10)
	for {
		n, err := output.Read(buffer)
		if pieces := prompts.filter(splitter.split(buffer[:n])); len(pieces) > 0 {
			select {
			case p.pieces <- pieces:
			case <-p.abandoned:
				return
			}
		}
		if err != nil {
			return
		}
	}
}

// Dead reports whether the process has ended.
func (p *Process) Dead() bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
}

func (p *Process) interrupt() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.group != nil && (!p.oneInterrupt || !p.interrupted) {
		p.interrupted = true
		_ = p.group.interrupt() // if it does not arrive, the grace period runs out
	}
}

func (p *Process) kill() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.group != nil {
		p.group.kill()
		p.group = nil
	}
}

// Stop ends the process and all that it started, and waits for that.
// It does not just close stdin, since Nelson spins there.
func (p *Process) Stop() {
	p.abandon.Do(func() { close(p.abandoned) })
	p.kill()
	<-p.exited
}
