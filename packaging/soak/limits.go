//go:build linux

package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"time"

	"nelson-mcp/internal/figure"
	"nelson-mcp/internal/testenv/rig"
)

const (
	// The time counts from the start of the message that passes the limit.
	maxRefusalTime = 2 * time.Second
	// maxPeak is well under the size of the largest input.
	maxPeak = 256 * rig.Megabyte
	// hugeFile is the size of files that must not be read whole. They are sparse.
	hugeFile = 4 << 30
)

// An excess is input past a limit.
type excess struct {
	name string
	// lines returns the messages that are still within the limit, and then the rest.
	lines input
	// want is a part of the refusal.
	want string
}

type input func(*rig.Server) (within, past []repeated)

type repeated struct {
	text  string
	times int
}

func raw(pieces ...repeated) input {
	return func(*rig.Server) (within, past []repeated) { return nil, pieces }
}

func callOf(tool, argument, value string) input {
	return func(server *rig.Server) (within, past []repeated) {
		line, _ := server.ToolRequest(tool, rig.Args{argument: value})
		return nil, []repeated{{line, 1}}
	}
}

// queueOf holds the engine, and sends calls to wait behind it, of which only so many fit.
func queueOf(code string, calls, fit int) input {
	return func(server *rig.Server) (within, past []repeated) {
		hold, _ := server.ToolRequest("evaluate_nelson_code", rig.Args{"code": "pause(600)"})
		line, _ := server.ToolRequest("evaluate_nelson_code", rig.Args{"code": code})
		return []repeated{{hold, 1}, {line, fit}}, []repeated{{line, calls - fit}}
	}
}

func excesses() []excess {
	const start = `{"jsonrpc":"2.0","id":1,"method":"ping","params":{"a":`
	megabyte := strings.Repeat("x", 1<<20)
	return []excess{
		{"A message of 1 GiB", raw(repeated{start + `"`, 1}, repeated{megabyte, 1024}, repeated{"\"}}\n", 1}), "size limit"},
		{"A million levels of JSON", raw(repeated{start + strings.Repeat("[", 1e6) + strings.Repeat("]", 1e6) + "}}\n", 1}), "nested deeper"},
		{"A batch of a million", raw(repeated{"[" + strings.Repeat("{},", 1e6) + "{}]\n", 1}), "Batch is over the limit"},
		{"60,000 waiting calls", queueOf("x = 1;", 60_000, 50_000), "Waiting calls are at the limit"},
		{"300 MiB of waiting calls", queueOf("% "+megabyte, 300, 63), "Waiting calls are at the limit"},
		{"A symbol of 1 MiB", callOf("find_nelson_symbol", "symbol", megabyte), "over the limit"},
		{"A script of 4 GiB, to run", callOf("run_nelson_file", "script_path", "huge.m"), "limit"},
		{"The same, to check", callOf("check_nelson_code", "script_path", "huge.m"), "limit"},
		{"The same, to format", callOf("format_nelson_file", "script_path", "huge.m"), "limit"},
		{"A million levels of brackets, to check", callOf("check_nelson_code", "script_path", "deep.m"), "nest"},
		{"A PNG file of 4 GiB", callOf("view_nelson_figure", "path", "huge.png"), "over the limit"},
		{"A PNG of too many pixels", callOf("view_nelson_figure", "path", "wide.png"), "over the limit"},
	}
}

func (s *soak) limits() {
	user := s.NewUser()
	for _, name := range []string{"huge.m", "huge.png"} {
		user.Write(name, "")
		s.Must(os.Truncate(filepath.Join(user.Project, name), hugeFile))
	}
	user.Write("deep.m", "x = "+strings.Repeat("(", 1e6)+"1"+strings.Repeat(")", 1e6)+";\n")
	var wide bytes.Buffer
	s.Must(png.Encode(&wide, image.NewGray(image.Rect(0, 0, figure.MaxSide+1, 5000))))
	user.Write("wide.png", wide.String())

	fmt.Print("| Input | Refused in | The server's peak |\n|---|--:|--:|\n")
	for _, e := range excesses() {
		s.exceed(user, e)
	}
}

// exceed sends an excess to a new server, which must refuse it and go on serving.
func (s *soak) exceed(user *rig.User, e excess) {
	server := user.Serve()
	defer server.Stop()
	server.ListTools()
	within, past := e.lines(server)
	s.Must(send(server, within))
	ping, pingID := server.Request("ping", "{}")
	sent, began := make(chan error, 1), time.Now()
	go func() { sent <- send(server, append(past, repeated{ping, 1})) }()

	// A tool's refusal may come before the answer to the ping, or after it.
	var refusal *rig.Reply
	for pinged := false; !pinged || refusal == nil; {
		reply, err := server.Receive()
		if err != nil {
			s.check(false, "%s: %v", e.name, err)
			return
		}
		if reply.ID == pingID {
			pinged = true
		} else if refusal == nil {
			refusal = &reply
		}
	}
	s.Must(<-sent)
	took, peak := refusal.Arrived.Sub(began), server.Peak()
	fmt.Printf("| %s | %s | %v |\n", e.name, rig.Milliseconds(took), peak)
	s.check(strings.Contains(refusal.Failure(), e.want), "%s should be refused with %q, and gave %+v", e.name, e.want, refusal)
	s.check(took <= maxRefusalTime && peak <= maxPeak, "%s took over %v, or over %v", e.name, maxRefusalTime, maxPeak)
}

func send(server *rig.Server, pieces []repeated) error {
	for _, piece := range pieces {
		for range piece.times {
			if err := server.Write(piece.text); err != nil {
				return err
			}
		}
	}
	return nil
}
