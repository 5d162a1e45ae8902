package engine

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"

	"nelson-mcp/internal/interp"
	"nelson-mcp/internal/library"
)

// interpreter is the running process, as lines going in and pieces coming out.
type interpreter struct {
	dialect dialect
	token   string
	stdin   io.Writer
	// pieces is closed at the end of the output. While nobody receives, the
	// interpreter blocks in its writes, so memory stays bounded.
	pieces chan []piece

	mu    sync.Mutex
	group *interp.Group // nil once killed

	// exited is closed once the process has ended, for the reason in exit.
	exited chan struct{}
	exit   error
	// abandoned is closed when nobody will receive pieces again.
	abandoned chan struct{}
	abandon   sync.Once

	sequence int
	status   status
}

func startInterpreter(installation library.Installation, folder, scratch string) (*interpreter, error) {
	d := dialects[installation.Kind]
	// For Nelson this is always nelson-adv-cli: nelson-cli holds its output back on a pipe.
	cmd := exec.Command(installation.Executable, d.args...)
	if installation.IsSnap() {
		cmd.Args = append(cmd.Args, "-adv-cli")
	}
	cmd.Dir = folder
	cmd.Env = append(cmd.Environ(), d.env...)
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	output, outputEnd, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, stdin.Close())
	}
	cmd.Stdout, cmd.Stderr = outputEnd, outputEnd // one pipe keeps warnings in their place
	group, err := interp.Start(cmd, scratch)
	_ = outputEnd.Close()
	if err != nil {
		_ = output.Close()
		return nil, fmt.Errorf("starting %s: %w", installation.Executable, err)
	}
	p := &interpreter{
		dialect: d, token: rand.Text()[:10], stdin: stdin, group: group,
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

func (p *interpreter) read(output io.Reader) {
	defer close(p.pieces)
	splitter := newSplitter(p.token)
	buffer := make([]byte, 64<<10)
	for {
		n, err := output.Read(buffer)
		if pieces := splitter.split(buffer[:n]); len(pieces) > 0 {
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

func (p *interpreter) dead() bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
}

func (p *interpreter) interrupt() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.group != nil {
		_ = p.group.Interrupt() // if it does not arrive, the grace period runs out
	}
}

func (p *interpreter) kill() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.group != nil {
		p.group.Kill()
		p.group = nil
	}
}

// stop kills the process and waits for its end. Closing stdin would not do: Nelson spins there.
func (p *interpreter) stop() {
	p.abandon.Do(func() { close(p.abandoned) })
	p.kill()
	<-p.exited
}
