//go:build linux

package main

import (
	"bytes"
	"time"

	"nelson-mcp/internal/testenv/rig"
)

// A prompt is Nelson with nothing between it and the pipes: every baseline.
type prompt struct {
	*rig.Child
	rig *rig.Rig
}

func (b *bench) startNelson(user *rig.User) prompt {
	cmd := user.Command(b.Nelson.Executable, "--quiet", "--noipc", "--nouserstartup", "--nousermodules")
	cmd.Env = append(cmd.Env, "QT_QPA_PLATFORM=offscreen")
	return prompt{b.Run(cmd), b.Rig}
}

// run types a line, and returns what it printed and the time that took.
func (p prompt) run(line string) (output []byte, took time.Duration) {
	sent := time.Now()
	// The marker is on the same line, so an error before it is not timed as a success.
	p.rig.Must(p.Write(line + " fprintf('%s\\n', 'line done');\n"))
	for !bytes.HasSuffix(output, []byte("line done\n")) {
		more, err := p.ReadLine()
		if output = append(output, more...); err != nil {
			p.rig.Fatalf("Nelson did not finish %q: %v\n%s", line, err, output)
		}
	}
	return output, time.Since(sent)
}

func (p prompt) timer(line string) func() time.Duration {
	return func() time.Duration {
		_, took := p.run(line)
		return took
	}
}
